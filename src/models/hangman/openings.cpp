#include "models/hangman/openings.h"

#include <QSet>

#include <algorithm>

namespace parlour::hangman {
namespace {

std::u32string blanksFor(const QList<int>& wordLengths) {
    std::u32string riddle;
    for (const int length : wordLengths) {
        riddle.append(riddle.empty() ? 0 : 1, U' ').append(std::clamp(length, 0, kLongestRiddle + 1), kHidden);
    }
    return riddle;
}

} // namespace

Record Openings::opening(Mode mode, const std::u32string& riddle, const Word& word) const {
    const Details details{mode, m_spec, m_setup.list, m_setup.difficulty, m_setup.level, word};
    Record record =
        recordOf(Game::start(buildAlphabet(m_spec), riddle, m_setup.missesAllowed).value(), details, m_setup.player);
    if (mode == Mode::Friend) {
        record.header.seats = m_setup.friends;
    } else if (mode == Mode::Solo && !m_setup.teams.isEmpty()) {
        // Not the person at the computer, whose statistics and practice these words are no part of.
        const QString all = m_setup.teams.join(", ");
        record.header.seats[kGuesser] = Participant::person(
            all.size() <= kLongestName ? all : tr("%n team(s)", nullptr, static_cast<int>(m_setup.teams.size())));
    }
    return record;
}

Result<Record, QString> Openings::withWord(const Word& word) const {
    const QString objection = WordList::objectionTo(word.spelling.guessed, *buildAlphabet(m_spec));
    if (!objection.isEmpty()) {
        return tr("This word cannot be played. %1").arg(objection);
    }
    return opening(m_setup.mode == Mode::Friend ? Mode::Friend : Mode::Solo, toRiddle(word.spelling.guessed), word);
}

Result<Record, QString> Openings::withSecret(const QString& secret, const QString& clue) const {
    const Word word{{{}, tidied(secret), {}}, tidied(clue)};
    const bool isSpelt = !buildAlphabet(m_spec)->firstStranger(toRiddle(word.spelling.guessed));
    return Openings(m_setup, isSpelt ? m_spec : alphabetForRiddle(m_spec.language, secret)).withWord(word);
}

Record Openings::devious(const std::u32string& riddle, const QString& listTitle) const {
    return opening(Mode::Devious, riddle, {.spelling = {}, .topic = listTitle.left(kLongestRiddle)});
}

Record Openings::againstComputer() const {
    return opening(Mode::Computer, blanksFor(m_setup.wordLengths), {});
}

QString Openings::objectionTo(const Setup& setup) {
    if (setup.mode == Mode::Computer && (setup.wordLengths.isEmpty() || std::ranges::min(setup.wordLengths) < 1 ||
                                         blanksFor(setup.wordLengths).size() > kLongestRiddle)) {
        return tr("Say how many letters your word has, from 1 to %1.").arg(kLongestRiddle);
    }
    const QSet<QString> names(setup.teams.begin(), setup.teams.end());
    if (names.size() == 1 || names.size() < setup.teams.size()) {
        return tr("Name at least two teams, each differently.");
    }
    return {};
}

} // namespace parlour::hangman
