#include "engine/connect4/exact/opening_book.h"
#include "tools/repertoire/chooser.h"

#include <ctime>
#include <iostream>
#include <iterator>

using namespace parlour::connect4;
using namespace parlour::connect4::tools;

namespace {

constexpr const char* kUsage = R"(Usage: parlour-make-repertoire BOOK JOURNAL OUTPUT PASSES

Makes a repertoire for Red, and shrinks it until the journal has seen PASSES passes. BOOK is the 7x6 opening book.
OUTPUT always holds the smallest so far. End it at any time: a new run goes on from OUTPUT and JOURNAL.
)";

void save(const std::vector<RepertoireEntry>& entries, const std::filesystem::path& path) {
    const std::filesystem::path draft = path.string() + ".new";
    std::ofstream file(draft, std::ios::binary);
    file << "// Made by parlour-make-repertoire. RepertoireEntry describes a line.\n";
    int facts = 0;
    for (const RepertoireEntry& entry : entries) {
        file << '"' << entry.toLine() << "\",\n";
        facts += entry.move.factCount();
    }
    file.close();
    if (!file) {
        throw std::runtime_error("cannot write " + draft.string());
    }
    std::filesystem::rename(draft, path);
    std::cerr << std::clock() / CLOCKS_PER_SEC << " s: " << entries.size() << " positions, " << facts << " facts\n";
}

void takeUp(Chooser& chooser, const std::string& path) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("//")) {
            continue;
        }
        std::erase_if(line, [](char character) { return character == '"' || character == ','; });
        const std::optional<RepertoireEntry> entry = RepertoireEntry::fromLine(line);
        if (!entry) {
            throw std::runtime_error(path + " is no repertoire");
        }
        chooser.prefer(*entry);
    }
}

void run(const std::vector<std::string>& arguments) {
    const int passes = std::stoi(arguments[3]);
    std::ifstream file(arguments[0], std::ios::binary);
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    const auto opened = BoardBook::open(bytes);
    if (!opened.ok() || opened.value().board() != Size{}) {
        throw std::runtime_error(arguments[0] + " is no book for 7x6");
    }
    const OpeningBook book({opened.value()});
    Solver solver({.threads = 1, .memoryMegabytes = 512, .book = &book});
    GameGraph graph(arguments[1], solver);

    // While gains come quickly, writing each would take longer than finding it.
    std::clock_t due = 0;
    Chooser chooser(graph, solver, "", [&](const Chooser& improved) {
        if (std::clock() >= due) {
            save(improved.entries(), arguments[2]);
            due = std::clock() + CLOCKS_PER_SEC;
        }
    });
    takeUp(chooser, arguments[2]);
    chooser.complete();
    while (graph.passes() < passes) {
        chooser.shrink();
        save(chooser.entries(), arguments[2]);
        std::cerr << "pass " << graph.passes() << " is done\n";
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 5) {
        std::cerr << kUsage;
        return 2;
    }
    try {
        run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "parlour-make-repertoire: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
