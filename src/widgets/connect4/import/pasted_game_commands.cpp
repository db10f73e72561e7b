#include "widgets/connect4/import/pasted_game_commands.h"

#include "formats/common/text_decoder.h"
#include "formats/connect4/board_file.h"
#include "formats/connect4/several_games.h"
#include "models/connect4/import/pasted_games.h"
#include "models/connect4/learning/mistake_collector.h"
#include "models/connect4/wording.h"
#include "widgets/common/notice_bar.h"
#include "widgets/connect4/import/sides_dialog.h"
#include "widgets/connect4/window.h"

#include <QAction>

namespace parlour::connect4 {

PastedGameCommands::PastedGameCommands(Window& window, MistakeCollector& collector)
    : QObject(&window), m_window(window), m_collector(collector) {
    connect(&window.files(), &FileCommands::gameOpened, this, &PastedGameCommands::askForSide);
    // For whoever goes on without an answer, the question would only cover the board.
    const auto withdraw = [this] {
        if (m_window.noticeBar().messages().contains(question())) {
            m_window.noticeBar().dismiss();
        }
    };
    connect(&window.model().game(), &MatchBase::moved, this, withdraw);
    connect(&window.model(), &Model::activitySwitched, this, withdraw);
    // The click or key that starts a review puts notices away, just when the side matters.
    connect(window.findChild<QAction*>("actionReview"), &QAction::triggered, this, [this](bool isOn) {
        if (isOn && !m_window.noticeBar().messages().contains(question())) {
            askForSide();
        }
    });
}

void PastedGameCommands::askForSide() {
    constexpr int kShortestGame = 7;
    Model& model = m_window.model();
    if (!model.cameWithoutPlayers() || std::ssize(model.wholeLine().moves) < kShortestGame) {
        return;
    }
    NoticeBar& bar = m_window.noticeBar();
    bar.addNotices({question()});
    for (const Player side : {Player::One, Player::Two}) {
        bar.offer(Wording::colour(side), [this, side, id = model.game().header().id] {
            m_window.noticeBar().dismiss();
            if (m_window.model().game().header().id == id) {
                m_window.model().claimSide(side);
                m_window.review();
            }
        });
    }
}

bool PastedGameCommands::take(const QString& text) {
    const auto games = text.size() > kMaxBoardBytes
                           ? std::nullopt
                           : readSeveralGames(withPlainLineEnds(text), m_window.model().position().size());
    if (!games) {
        return false;
    }
    auto* dialog = new SidesDialog(games->value, games->notices, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, lines = games->value] { keep(lines, dialog->sides()); });
    dialog->open();
    return true;
}

void PastedGameCommands::keep(const std::vector<Line>& games, const std::vector<std::optional<Player>>& sides) {
    QStringList ids;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const GameHeader header = PastedGames::keep(m_window.model().profile(), games[index], sides[index]);
        ids << header.id;
        if (const std::optional<Player> side = sides[index]) {
            m_collector.read({header.id, games[index], *side, header.played});
        }
    }
    if (m_window.openKept(ids.first())) {
        m_window.review();
    }
    m_window.noticeBar().addNotices({tr("The games are in My Games. Your mistakes in them go to My Mistakes.")});
}

} // namespace parlour::connect4
