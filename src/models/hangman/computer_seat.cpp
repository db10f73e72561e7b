#include "models/hangman/computer_seat.h"

#include "engine/hangman/devious.h"
#include "models/hangman/dealing.h"

#include <QPointer>

namespace parlour::hangman {

void ComputerSeat::ask(const State& view, Reply reply) {
    if (view.asked) {
        m_source.fetch(m_details.list, [seat = QPointer(this), game = view.game, guess = *view.asked,
                                        reply](const ReadResult<SharedList>& list) {
            if (!list || guess.kind == Guess::Kind::Revealed) {
                reply(std::vector{Move{.answer = game.riddle()}});
            } else if (seat) {
                seat->answerDeviously(game, guess, list->value, reply);
            }
        });
        return;
    }
    m_adviser.ask(view.game, m_details, [reply](const std::optional<Suggestion>& suggestion) {
        if (suggestion) {
            reply(std::vector{Move{Guess{Guess::Kind::Letter, {suggestion->letter}}}});
        } else {
            reply(tr("Every letter has been asked, but some places are empty."));
        }
    });
}

void ComputerSeat::cancel() {
    m_adviser.cancel();
    m_thread.cancel();
}

void ComputerSeat::answerDeviously(const Game& game, const Guess& guess, const SharedList& list, const Reply& reply) {
    const auto dodge = [game, guess, list, level = m_details.level,
                        recent = recentDeviousWords(m_source.library(), *list, m_details.level),
                        seed = m_random.next()] {
        const auto lexicon = lexiconFor(list, level);
        Random random(seed);
        DeviousHost host(*lexicon, recent, random);
        const std::u32string riddle = guess.kind == Guess::Kind::Word
                                          ? host.dodgeWord(game, guess.text)
                                          : host.dodge(game, game.alphabet().plain(guess.text).front());
        // The list may have gained letters since the game began.
        return game.alphabet().firstStranger(riddle) ? game.riddle() : riddle;
    };
    workOn(*list, m_thread, dodge,
           [reply](const std::u32string& riddle) { reply(std::vector{Move{.answer = riddle}}); });
}

} // namespace parlour::hangman
