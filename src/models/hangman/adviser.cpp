#include "models/hangman/adviser.h"

namespace parlour::hangman {

void Adviser::ask(const Game& game, const Details& details, const Receiver& receive) {
    const Suggester::Question asked{game.withRiddle(game.sight().pattern), details.mode, details.spec, details.level,
                                    details.mode == Mode::Solo ? details.word.topic : QString()};
    m_source.fetch(details.list, [this, asked, receive, number = ++m_latest](const ReadResult<SharedList>& list) {
        if (number != m_latest) {
            return;
        }
        Suggester::Question question = asked;
        question.list = list ? list->value : nullptr;
        m_thread.submit(
            [this, question](const std::stop_token& stop) { return m_suggester.suggestFor(question, stop); },
            [this, receive, sight = asked.seen.sight()](const std::optional<Suggestion>& suggestion) {
                if (suggestion && suggestion->basis == Suggestion::Basis::Statistics) {
                    m_stumping = sight;
                }
                receive(suggestion);
            });
    });
}

void Adviser::cancel() {
    ++m_latest;
    m_thread.cancel();
}

} // namespace parlour::hangman
