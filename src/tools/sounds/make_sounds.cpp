// Writes the sound effects. See docs/internals/sound.md.

#include "tools/sounds/effects.h"

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    using namespace parlour::sounds;
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "Usage: parlour-make-sounds FOLDER\n";
        return 2;
    }
    for (const Effect& effect : effects()) {
        const std::string path = std::string(argv[1]) + '/' + effect.name + ".wav";
        std::ofstream file(path, std::ios::binary);
        if (!(file << waveFile(render(effect.notes, effect.peak)) << std::flush)) {
            std::cerr << "parlour-make-sounds: cannot write " << path << '\n';
            return 1;
        }
    }
}
