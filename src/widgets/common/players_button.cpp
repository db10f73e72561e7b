#include "widgets/common/players_button.h"

#include "language/common/literals.h"
#include "library/profile.h"
#include "models/common/seat_names.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"

#include <QAction>
#include <QEvent>
#include <QMenuBar>

namespace parlour {

PlayersButton::PlayersButton(const GameModel& model, QAction& change, QWidget* parent)
    : QToolButton(parent), m_model(model) {
    setObjectName("playersButton");
    setIcon(themedIcon("people", &Theme::mutedText));
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QToolButton::clicked, &change, &QAction::trigger);
    // Later, so that a game that has just ended is in the score.
    connect(&model, &GameModel::changed, this, &PlayersButton::follow, Qt::QueuedConnection);
    parent->installEventFilter(this);
    follow();
}

void PlayersButton::setTeams(const QStringList& teams) {
    if (std::exchange(m_teams, teams) != teams) {
        m_words.clear();
        follow();
    }
}

void PlayersButton::follow() {
    const GameHeader& header = m_model.anyMatch().header();
    const Profile& profile = m_model.profile();
    const QString visiting = m_model.showsGame() ? QString() : profile.person().label();
    if (!m_words.isEmpty() && header.id == m_shown.id && header.seats == m_shown.seats &&
        header.winner == m_shown.winner && visiting == m_visiting) {
        return;
    }
    m_shown = header;
    m_visiting = visiting;
    Library& library = profile.library();
    const Score score = header.isBetweenPeople() && m_model.showsGame()
                            ? library.results().between(header.seats, m_model.gameId(), library.people())
                            : Score();
    m_words = score.played() > 0
                  ? u"%1  %2 : %3  %4"_s.arg(m_model.seatName(0), QString::number(score.won),
                                             QString::number(score.lost), m_model.seatName(1))
                  : SeatNames::pairing(header.seats, [this](const QString& level) { return m_model.levelName(level); });
    for (qsizetype team = 0; team < m_teams.size(); ++team) {
        m_words = team == 0 ? m_teams[team] : SeatNames::tr("%1 vs %2").arg(m_words, m_teams[team]);
    }
    // A puzzle or a lesson is for one person, whoever plays the game behind it.
    m_words = m_model.showsGame() ? m_words : visiting;
    const QString ties = score.tied > 0 ? tr("%n tie(s)", nullptr, score.tied) : QString();
    setAccessibleName(m_words);
    // Never empty, or the tooltip's HTML would be read out.
    setAccessibleDescription(ties.isEmpty() ? tr("Changes the players.") : ties);
    setToolTip(plainToolTip((m_words + u'\n' + ties).trimmed()));
    fit();
}

void PlayersButton::fit() {
    auto& bar = *static_cast<QMenuBar*>(parentWidget());
    int room = bar.width() - scaled(80);
    for (const QAction* menu : bar.actions()) {
        room -= menu->isVisible() ? bar.fontMetrics().horizontalAdvance(menu->iconText()) + 26 : 0;
    }
    setText(plainMenuText(fontMetrics().elidedText(plainSentences(m_words), Qt::ElideMiddle, std::max(room, 80))));
    // With a large font the menus need the room more.
    setToolButtonStyle(room < scaled(40) ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    // The menu bar measures its corner only when that is set.
    bar.setCornerWidget(this);
}

bool PlayersButton::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return QToolButton::eventFilter(watched, event);
}

} // namespace parlour
