#include "cli/mlstone/terminal_game.h"

#include "cli/mlstone/text_table.h"
#include "engine/mlstone/deals.h"
#include "formats/common/text_file.h"
#include "formats/mlstone/commands.h"
#include "language/common/literals.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/wording.h"
#include "play/match.h"
#include "records/mlstone/game_writer.h"

namespace parlour::mlstone {
namespace {

constexpr auto kHelp = R"(Play "card" [on "target"]         put a creature on the table, or cast a spell
Attack "target" with "creature"   attack with one of your minions
Power [on "target"]               use your hero's power, if it has one
End                               end your turn
Hint                              show a good turn
Undo                              take back your last command
Save "file"                       save the game
Give up                           end the game as lost
Help                              show this list
Quit                              leave the game
The heroes are "Player" and "AI". "name"#2 is the second of that name.)";

/// Two computers may both be content to wait.
constexpr int kLongestWatchedGame = 1000;
constexpr int kScreenLines = 60;

class TerminalGame : public QObject {
public:
    TerminalGame(Record record, Console& console)
        : m_console(console),
          m_match(std::move(record), [this](const Participant& player) { return seatFor(player); }) {
        connect(&m_match, &MatchBase::moved, this, &TerminalGame::tell);
        connect(&m_match, &MatchBase::replaced, this, &TerminalGame::showTable);
    }

    void welcome() {
        m_console.print("MLStone. Type Help for the commands.");
        showTable();
    }

    ExitStatus run(const MatchRunner& runner) {
        const ExitStatus status = runner(m_match, m_console, [this] { return takeTurn(); });
        if (m_match.isGivenUp()) {
            const Side winner = m_match.winner() == Winner::First ? Side::Player : Side::Ai;
            m_console.print(Wording::surrender(other(winner), view()) + u' ' + Wording::victory(winner, view()));
        } else if (m_match.isOver()) {
            m_console.print(Wording::result(m_match.state(), view()));
        }
        return status;
    }

private:
    std::unique_ptr<Seat<Duel>> seatFor(const Participant& player) const {
        const auto level = levelOf(player);
        if (!level) {
            return nullptr;
        }
        return std::make_unique<InstantSeat<Duel>>([this, chosen = *level](const State& seen) -> Seat<Duel>::Answer {
            if (!m_match.header().has(Participant::Kind::Person) &&
                seen.turn > m_match.record().start().turn + kLongestWatchedGame) {
                return u"The game does not end."_s;
            }
            return planUntilDraw(seen, chosen, m_match.record().details.seed);
        });
    }

    /// Commands call the heroes Player and AI whoever plays them, so here the sentences do too.
    Viewpoint view() const {
        Viewpoint seen = viewpointOf(m_match.header(), m_reader.value_or(m_match.state().toMove));
        seen.names = {sideCode(Side::Player), sideCode(Side::Ai)};
        return seen;
    }

    bool needsHandOver() const {
        return sharesScreen(m_match.header()) && m_match.state().hasDecks() && m_reader != m_match.state().toMove;
    }

    void showTable() {
        if (!needsHandOver()) {
            m_console.print(u'\n' + tableText(m_match.state(), view()));
        }
    }

    void tell(NodeId node) {
        const State& before = m_match.tree().state(m_match.shape().parent(node));
        const Action& action = m_match.tree().move(node);
        if (!m_match.header().seats.at(seatOf(before.toMove)).isPerson()) {
            m_console.print(sideCode(before.toMove) + "> " + commandText(before, action));
        }
        const QStringList sentences =
            QStringList{Wording::report(before, action, view())} + Wording::consequences(before, action, view());
        m_console.print(sentences.join(u' '));
        if (node == m_match.current()) {
            showTable();
        }
    }

    QString prompt() const {
        const QString& name = m_match.header().seats.at(m_match.seatToMove()).name;
        const QString seat = sideCode(m_match.state().toMove);
        return m_match.header().isBetweenPeople() && !name.isEmpty() ? u"%1 (%2)"_s.arg(name, seat) : seat;
    }

    bool takeTurn() {
        if (needsHandOver()) {
            m_console.write(QString(kScreenLines, u'\n') + u"Over to %1. Press Enter when ready. "_s.arg(prompt()));
            if (!m_console.readLine()) {
                return false;
            }
            m_reader = m_match.state().toMove;
            showTable();
        }
        m_console.write(prompt() + "> ");
        const auto line = m_console.readLine();
        if (!line) {
            m_console.print({});
            return false;
        }
        const auto command = parseCommand(m_match.state(), *line);
        if (line->simplified().compare(u"give up", Qt::CaseInsensitive) == 0) {
            m_match.giveUp(m_match.seatToMove());
        } else if (command) {
            obey(*command);
        } else if (!line->trimmed().isEmpty()) {
            m_console.notice(command.error());
        }
        return !command || command->kind != Command::Kind::Quit;
    }

    void obey(const Command& command) {
        if (command.kind == Command::Kind::Act) {
            if (const auto refusal = m_match.play(command.action)) {
                m_console.notice(*refusal);
            }
        } else if (command.kind == Command::Kind::Hint) {
            hint();
        } else if (command.kind == Command::Kind::Save) {
            save(command.path);
        } else if (command.kind == Command::Kind::Help) {
            m_console.print(kHelp);
        } else if (command.kind == Command::Kind::Undo && m_match.canUndo()) {
            m_match.undo();
            showTable();
        } else if (command.kind == Command::Kind::Undo) {
            m_console.notice("There is nothing to undo.");
        }
    }

    void hint() {
        if (!m_match.allowsHelp()) {
            m_console.notice("There are no hints against someone elsewhere.");
            return;
        }
        m_match.markAssisted();
        m_console.print(adviceText(m_match.state(), advise(m_match.state())));
    }

    void save(const QString& path) {
        if (path.isEmpty()) {
            m_console.notice(R"(Name a file: Save "file".)");
        } else if (const auto problem = saveTextFile(path, writeGame(m_match.record()))) {
            m_console.fail(path, *problem);
        } else {
            m_console.print(u"Saved \"%1\"."_s.arg(path));
        }
    }

    Console& m_console;
    Match<Duel> m_match;
    std::optional<Side> m_reader; ///< which of two people with hidden cards is at the screen
};

} // namespace

ExitStatus playOnTerminal(Record record, Console& console) {
    Duel::admit(record);
    TerminalGame game(std::move(record), console);
    game.welcome();
    return game.run(playMatchOnTerminal);
}

ExitStatus playFriendOnTerminal(const MatchRunner& run, Console& console) {
    return TerminalGame(Record(makeDeal(Deal::Standard, 0)), console).run(run);
}

} // namespace parlour::mlstone
