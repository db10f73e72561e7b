#include "widgets/mlstone/table/row.h"

#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/table/piece.h"

#include <QToolButton>

namespace parlour::mlstone {
namespace {

constexpr int kScrollerWidth = 40;
constexpr int kNarrowestCard = 58;
constexpr int kNarrowestCreature = 46;
constexpr int kLowestRank = 40;
constexpr double kRankAspect = 1.4;
constexpr double kSlimmestAspect = 0.64;

QToolButton* makeScroller(QWidget& table, const QString& icon, const QString& name) {
    auto* button = new QToolButton(&table);
    button->setObjectName(icon + "Cards");
    button->setIcon(themedIcon(icon));
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::NoFocus);
    button->hide();
    return button;
}

void showScroller(QToolButton& button, const QRect& box, int hiddenCards) {
    button.setText(QString::number(hiddenCards));
    button.setGeometry(box);
    button.setVisible(hiddenCards > 0);
}

} // namespace

Row::Row(QWidget& table, Kind kind)
    : m_kind(kind), m_earlier(makeScroller(table, "previous", tr("More cards to the left"))),
      m_later(makeScroller(table, "next", tr("More cards to the right"))) {
    connect(m_earlier, &QToolButton::clicked, this, [this] { scrollBy(-m_shown); });
    connect(m_later, &QToolButton::clicked, this, [this] { scrollBy(m_shown); });
}

void Row::arrange(const QList<Piece*>& pieces, const QRect& area, bool glides) {
    m_pieces = pieces;
    m_area = area;
    place(glides);
}

QRect Row::vacancy() const {
    QRect box(0, m_area.top(), qRound(m_area.height() * kCardAspect), m_area.height());
    const int first =
        m_pieces.isEmpty() ? m_area.center().x() - (box.width() / 2) : m_pieces.last()->destination().right();
    box.moveLeft(std::min(first, m_area.right() - (box.width() / 2)));
    return box;
}

void Row::scrollBy(int places) {
    m_first += places;
    place(true);
    emit scrolled();
}

void Row::reveal(const Piece* piece) {
    if (const int index = static_cast<int>(m_pieces.indexOf(piece)); index >= 0 && piece->isHidden()) {
        scrollBy(index < m_first ? index - m_first : index - (m_first + m_shown - 1));
    }
}

bool Row::needsTwoRanks() const {
    const int all = count(m_pieces);
    const int narrowest = std::max(kNarrowestCreature, m_area.height() * 2 / 5);
    return m_kind == Kind::Creatures && m_area.height() >= 2 * kLowestRank && all * narrowest > m_area.width() &&
           (all + 1) / 2 * kNarrowestCreature <= m_area.width();
}

void Row::placeInTwoRanks(bool glides) {
    m_first = 0;
    m_shown = count(m_pieces);
    const int columns = (m_shown + 1) / 2;
    const int height = m_area.height() / 2;
    const int width = std::min(m_area.width() / columns, qRound(height * kRankAspect));
    const QPoint corner(m_area.center().x() - (columns * width / 2), m_area.top());
    for (int index = 0; index < m_shown; ++index) {
        const QPoint offset((index % columns) * width, (index / columns) * height);
        m_pieces[index]->moveTo({corner + offset, QSize(width, height)}, glides);
        m_pieces[index]->show();
    }
    m_earlier->hide();
    m_later->hide();
}

void Row::place(bool glides) {
    if (needsTwoRanks()) {
        placeInTwoRanks(glides);
        return;
    }
    const int all = count(m_pieces);
    const int widest = std::max(1, qRound(m_area.height() * kCardAspect));
    const int narrowest = std::min(widest, m_kind == Kind::Hand ? scaled(kNarrowestCard) : kNarrowestCreature);
    const bool scrolls = all * narrowest > m_area.width();
    const int room = m_area.width() - (scrolls ? 2 * kScrollerWidth : 0);
    const int scrolledWidth = m_kind == Kind::Hand ? narrowest : (narrowest + widest) / 2;
    m_shown = scrolls ? std::min(all, std::max(1, room / scrolledWidth)) : all;
    m_first = std::clamp(m_first, 0, all - m_shown);

    const int width = std::clamp(room / std::max(1, m_shown), 1, widest);
    QRect box(0, 0, width, std::min(m_area.height(), qRound(width / kSlimmestAspect)));
    box.moveCenter(m_area.center());
    const int left = m_area.left() + ((m_area.width() - (m_shown * width)) / 2);
    for (int index = 0; index < all; ++index) {
        // A piece that is out of sight lies at its end of the row, where arrows then point.
        const int slot = index - m_first;
        const bool isShown = slot >= 0 && slot < m_shown;
        const int hiddenLeft = slot < 0 ? left - ((kScrollerWidth + width) / 2)
                                        : left + (m_shown * width) + ((kScrollerWidth - width) / 2);
        box.moveLeft(isShown ? left + (slot * width) : hiddenLeft);
        m_pieces[index]->moveTo(box, glides && isShown);
        m_pieces[index]->setVisible(isShown);
    }
    const QRect scroller(0, m_area.center().y() - 28, kScrollerWidth, 56);
    showScroller(*m_earlier, scroller.translated(left - kScrollerWidth, 0), m_first);
    showScroller(*m_later, scroller.translated(left + (m_shown * width), 0), all - m_first - m_shown);
}

} // namespace parlour::mlstone
