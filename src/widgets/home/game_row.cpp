#include "widgets/home/game_row.h"

#include "language/common/literals.h"
#include "language/common/printable.h"
#include "models/common/seat_names.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/theme.h"

#include <QPainter>
#include <QPixmapCache>

#include <algorithm>

namespace parlour {
namespace {

constexpr int kRowMargin = 8;

QColor colourOfResult(const GameHeader& header) {
    const Theme& theme = Theme::current();
    const std::optional<int> seat = header.solePerson();
    if (!header.winner) {
        return theme.accent;
    }
    if (!seat || header.winner == Winner::Nobody) {
        return theme.text;
    }
    return header.winner == winnerIn(*seat) ? theme.good : theme.bad;
}

} // namespace

GameRow::GameRow(QList<GameCover> covers, Library& library) : m_covers(std::move(covers)), m_library(library) {}

GameCover GameRow::coverOf(const GameSummary& game) const {
    const auto found = std::ranges::find(m_covers, game.game, &GameCover::id);
    return found == m_covers.end() ? GameCover{game.game, game.game, {}} : *found;
}

QString GameRow::resultOfSeries(const GameSummary& game) const {
    const auto resultOf = coverOf(game).resultOfSeries;
    return resultOf ? printable(resultOf(m_library.games().text(game.header.id))) : QString();
}

QString GameRow::describe(const GameSummary& game) const {
    QStringList parts{pairing(game), result(game), remark(game), details(game)};
    parts.removeAll(QString());
    return parts.join(u". ");
}

QString GameRow::pairing(const GameSummary& game) const {
    const GameCover cover = coverOf(game);
    return cover.players(game.header, cover.ownPlayers ? m_library.games().text(game.header.id) : QString());
}

QString GameRow::details(const GameSummary& game) const {
    const QDateTime played = game.header.played.toLocalTime();
    const qint64 daysAgo = played.date().daysTo(m_library.now().toLocalTime().date());
    const QString time = QLocale().toString(played.time(), QLocale::ShortFormat);
    //: A date's format, in Qt's letters.
    QString when = QLocale().toString(played.date(), tr("d MMM yyyy"));
    if (daysAgo == 0 || daysAgo == 1) {
        when = (daysAgo == 0 ? tr("Today, %1") : tr("Yesterday, %1")).arg(time);
    }
    const QString moves = resultOfSeries(game).isEmpty() ? tr("%n move(s)", nullptr, game.moves) : QString();
    QStringList parts{coverOf(game).title, when, moves, printable(game.caption)};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString GameRow::result(const GameSummary& game) const {
    if (QString ofSeries = resultOfSeries(game); !ofSeries.isEmpty()) {
        return ofSeries;
    }
    const GameHeader& header = game.header;
    if (!header.winner || header.winner == Winner::Nobody) {
        return header.winner ? tr("Tied") : tr("Not finished");
    }
    if (const std::optional<int> seat = header.solePerson()) {
        return header.winner == winnerIn(*seat) ? tr("Won") : tr("Lost");
    }
    return tr("%1 won").arg(SeatNames::of(header.seats, header.winner == Winner::First ? 0 : 1,
                                          [&](const QString& key) { return coverOf(game).levelName(key); }));
}

QString GameRow::remark(const GameSummary& game) const {
    if (!resultOfSeries(game).isEmpty()) {
        return {};
    }
    if (game.gaveUp) {
        return tr("given up");
    }
    return game.header.assisted ? tr("with help") : QString();
}

QPixmap GameRow::picture(const GameSummary& game, int side, double ratio) const {
    const QString text = m_library.games().text(game.header.id);
    const QString key = u"game %1 %2 %3"_s.arg(qHash(text)).arg(side * ratio).arg(Theme::current().dark ? 1 : 0);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(QSize(side, side) * ratio);
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        if (const auto paintGame = coverOf(game).paintGame) {
            QPainter painter(&pixmap);
            painter.setRenderHint(QPainter::Antialiasing);
            paintGame(painter, QRectF(0, 0, side, side), text);
        }
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

void GameRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const GameSummary& game = static_cast<const GameListModel*>(index.model())->game(index.row());
    const Theme& theme = Theme::current();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(isSelected ? QPen(theme.accent, 1) : Qt::NoPen);
        painter->setBrush(isSelected ? theme.accentSoft : theme.window);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 1.5, -2.5, -1.5), 8, 8);
    }
    const QRect inner = option.rect.adjusted(kRowMargin, kRowMargin, -2 * kRowMargin, -kRowMargin);
    painter->drawPixmap(inner.topLeft(), picture(game, inner.height(), painter->device()->devicePixelRatio()));

    QFont bold = option.font;
    bold.setWeight(QFont::DemiBold);
    const int lineHeight = option.fontMetrics.lineSpacing() + 4;
    QRect line(inner.left() + inner.height() + 14, inner.center().y() - lineHeight, 0, lineHeight);
    line.setRight(inner.right());
    // The right part has its say first, in up to two fifths of the line.
    const auto drawLine = [&](const QFont& font, const QString& left, const QColor& leftColour, const QString& right,
                              const QColor& rightColour) {
        const QFontMetrics metrics(font);
        const QString end = metrics.elidedText(plainSentences(right), Qt::ElideRight, line.width() * 2 / 5);
        const int room = line.width() - metrics.horizontalAdvance(end) - (2 * kRowMargin);
        painter->setFont(font);
        painter->setPen(rightColour);
        painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter, end);
        painter->setPen(leftColour);
        painter->drawText(line, Qt::AlignVCenter, metrics.elidedText(plainSentences(left), Qt::ElideRight, room));
        line.translate(0, lineHeight);
    };
    drawLine(bold, pairing(game), theme.text, result(game),
             resultOfSeries(game).isEmpty() ? colourOfResult(game.header) : theme.text);
    drawLine(option.font, details(game), theme.mutedText, remark(game), theme.mutedText);
    painter->restore();
}

QSize GameRow::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, (option.fontMetrics.lineSpacing() * 7 / 2) + (2 * kRowMargin)};
}

} // namespace parlour
