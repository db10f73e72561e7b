#include "widgets/home/game_column.h"

#include "language/common/printable.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"

#include <QPushButton>

namespace parlour {
namespace {

constexpr double kHeightPerWidth = 1.36;

QString wordsOf(const PracticeItem& item) {
    return item.detail.isEmpty() ? item.words : item.words + " · " + printable(item.detail);
}

} // namespace

GameColumn::GameColumn(const GameCover& cover, QWidget* parent) : QWidget(parent), m_tile(new GameTile(cover, this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (int index = 0; index < kMostOffers; ++index) {
        auto* button = m_buttons.at(index) = new QPushButton(this);
        button->setObjectName(cover.id + "Offer" + QString::number(index + 1));
        button->setProperty("offer", true);
        button->setCursor(Qt::PointingHandCursor);
        button->setAutoDefault(true);
        button->setAccessibleDescription(cover.title);
        button->hide();
        connect(button, &QPushButton::clicked, this, [this, index] {
            // A copy, since the offers change when the window does.
            const PracticeItem item = m_offers.at(index);
            emit offerChosen(item);
        });
    }
}

QList<QWidget*> GameColumn::stops() const {
    return QList<QWidget*>{m_tile} + QList<QWidget*>(m_buttons.begin(), m_buttons.end());
}

void GameColumn::offer(const QList<PracticeItem>& items) {
    QList<PracticeItem> due = items;
    due.removeIf([](const PracticeItem& item) { return item.due <= 0; });
    if (std::exchange(m_offers, due) != due) {
        arrange();
    }
}

void GameColumn::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void GameColumn::arrange() {
    const double roomy = std::min<double>(width(), height() / (kHeightPerWidth + 0.3));
    const QFont letters = pixelFont(std::max<double>(scaled(13), 0.052 * roomy), QFont::DemiBold);
    const int rowHeight = QFontMetrics(letters).height() + std::max(12, qRound(0.05 * roomy));
    const int step = rowHeight + std::max(5, qRound(0.02 * roomy));
    // Where the tile would lose its words, one offer must do.
    const int rows = height() - (kMostOffers * step) >= scaled(120) ? kMostOffers : 1;
    const int tallest = height() - (rows * step);
    // The tile keeps its shape, but is never so narrow that its words would have to be small.
    const int side = std::min(width(), std::max(qRound(tallest / kHeightPerWidth), scaled(240)));
    const int tileHeight = std::min(tallest, qRound(side * kHeightPerWidth));
    m_tile->setGeometry((width() - side) / 2, (tallest - tileHeight) / 2, side, tileHeight);

    QRect row(m_tile->x() + 2, m_tile->geometry().bottom() + 1 + step - rowHeight, side - 4, rowHeight);
    for (int index = 0; index < kMostOffers; ++index, row.translate(0, step)) {
        QPushButton& button = *m_buttons.at(index);
        const QString words = wordsOf(m_offers.value(index));
        const int room = row.width() - 14;
        QFont fitted = letters;
        while (QFontMetrics(fitted).horizontalAdvance(words) > room && fitted.pixelSize() > 0.9 * letters.pixelSize()) {
            fitted.setPixelSize(fitted.pixelSize() - 1);
        }
        const QString shown = QFontMetrics(fitted).elidedText(words, Qt::ElideRight, room);
        button.setFont(fitted);
        button.setText(plainMenuText(shown));
        button.setAccessibleName(words);
        button.setToolTip(shown == words ? QString() : plainToolTip(words));
        button.setGeometry(row);
        button.setVisible(index < rows && index < m_offers.size());
    }
}

} // namespace parlour
