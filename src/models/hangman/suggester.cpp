#include "models/hangman/suggester.h"

#include "models/hangman/known_words.h"

namespace parlour::hangman {

std::optional<Suggestion> Suggester::suggestFor(const Question& question, const std::stop_token& stop) {
    const auto alphabet = buildAlphabet(question.spec);
    const Sight sight = question.seen.sight();
    if (question.list && (question.mode == Mode::Solo || question.mode == Mode::Devious)) {
        const auto expected = lexiconFor(question.list, question.level, question.topic);
        Lexicon possible;
        for (const auto word : expected->fitting(sight, *alphabet)) {
            if (!question.seen.rulesOut(word)) {
                possible.add(word);
            }
        }
        if (possible.size() > 0) {
            return suggest(possible, sight, *alphabet, stop);
        }
    }
    return suggest(everyWord(question, *alphabet, stop), sight, *alphabet, stop);
}

const Lexicon& Suggester::everyWord(const Question& question, const Alphabet& alphabet, const std::stop_token& stop) {
    if (m_builtFor && m_builtFor->spec == question.spec && m_builtFor->mode == question.mode &&
        m_builtFor->list == question.list) {
        return m_everyWord;
    }
    const KnownWords known{question.spec.language, question.list ? &question.list->words().entries : nullptr,
                           question.mode == Mode::Computer};
    m_everyWord = known.lexicon(alphabet, stop);
    m_builtFor = stop.stop_requested() ? std::nullopt : std::optional(question);
    return m_everyWord;
}

} // namespace parlour::hangman
