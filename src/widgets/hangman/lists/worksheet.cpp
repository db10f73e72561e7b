#include "widgets/hangman/lists/worksheet.h"

#include "widgets/common/look/painting.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>

namespace parlour::hangman {
namespace {

using MarkKind = Worksheet::Mark::Kind;

constexpr double kPageMargin = 50;
constexpr double kNumberWidth = 30;
constexpr double kSmallestBox = 24;
constexpr double kLargestBox = 44;
constexpr double kBoxGap = 3;
constexpr int kLongestPrintedClue = 400;
constexpr int kWrapping = Qt::AlignTop | Qt::TextWordWrap;

QFont sheetFont(MarkKind kind) {
    QFont font = kind == MarkKind::Heading ? pixelFont(20, QFont::Bold) : pixelFont(kind == MarkKind::Text ? 12 : 14);
    font.setHintingPreference(QFont::PreferNoHinting); // So that the printer breaks lines where they were measured.
    return font;
}

QSizeF sizeOnSheet(const QString& text, MarkKind kind, double width) {
    return QFontMetricsF(sheetFont(kind)).boundingRect(QRectF(0, 0, width, 0), kWrapping, text).size();
}

} // namespace

/// Stacks blocks of marks down the pages, and never splits one.
class Worksheet::Pager {
public:
    explicit Pager(QSizeF size) : m_room(size.shrunkBy({kPageMargin, kPageMargin, kPageMargin, kPageMargin})) {}

    double width() const { return m_room.width(); }
    const QList<Page>& pages() const { return m_pages; }

    void newPage() {
        m_pages.append(Page());
        m_used = 0;
    }

    Mark text(const QString& text, double left = 0, MarkKind kind = MarkKind::Text) const {
        return {kind, {left, 0, width() - left, sizeOnSheet(text, kind, width() - left).height()}, text};
    }

    Mark number(int index) const {
        return {MarkKind::Text, {0, 0, kNumberWidth, text("1").place.height()}, QString::number(index + 1) + u'.'};
    }

    void add(const Page& block, double gap) {
        double height = 0;
        for (const Mark& mark : block) {
            height = std::max(height, mark.place.bottom());
        }
        if (m_used > 0 && m_used + height > m_room.height()) {
            newPage();
        }
        for (const Mark& mark : block) {
            m_pages.last().append({mark.kind, mark.place.translated(kPageMargin, kPageMargin + m_used), mark.text});
        }
        m_used += height + gap;
    }

private:
    QSizeF m_room;
    QList<Page> m_pages;
    double m_used = 0;
};

Worksheet::Worksheet(const WordList& list, const std::vector<int>& indices, const QString& title)
    : m_title(title.left(100)), m_isRightToLeft(toText(list.alphabet->letters()).isRightToLeft()) {
    for (const int index : indices) {
        const QString written = list.entries.word(index).toString();
        const Spelling spelling = list.spelling(index);
        const std::u32string characters = toRiddle(spelling.guessed);
        Task task{list.entries.clue(index).left(kLongestPrintedClue).toString(),
                  written,
                  spelling.before.trimmed(),
                  spelling.after.trimmed(),
                  {}};
        int letters = 0;
        for (const char32_t character : characters) {
            if (list.alphabet->isGiven(character)) {
                task.boxes.append({MarkKind::Given, {}, toText(character)});
            } else {
                // Without a clue there would be nothing to go on, so every other letter is filled in.
                const bool shows = task.clue.isEmpty() && letters++ % 2 == 0 && characters.size() > 1;
                task.boxes.append({MarkKind::Box, {}, shows ? letterLabel(character) : QString()});
            }
        }
        m_tasks << task;
    }
}

double Worksheet::boxSizeFor(double width) const {
    double size = kLargestBox;
    for (const Task& task : m_tasks) {
        const double asides = sizeOnSheet(task.before + task.after, MarkKind::Given, width).width();
        const double room = width - (2 * kNumberWidth) - asides;
        size = std::min(size, (room / static_cast<double>(task.boxes.size())) - kBoxGap);
    }
    return std::max(size, kSmallestBox);
}

void Worksheet::addTask(Pager& pager, int number, double boxSize) const {
    const Task& task = m_tasks[number];
    Page block{pager.number(number)};
    QPointF next(kNumberWidth, 0);
    if (task.clue.isEmpty()) {
        block.first().place.translate(0, (boxSize - block.first().place.height()) / 2);
    } else {
        block << pager.text(task.clue, kNumberWidth);
        next.setY(block.last().place.bottom() + kBoxGap);
    }
    const auto wrapBefore = [&](double width) {
        if (next.x() > kNumberWidth && next.x() + width > pager.width()) {
            next = {kNumberWidth, next.y() + boxSize + (2 * kBoxGap)};
        }
    };
    const auto place = [&](MarkKind kind, const QString& text, double width) {
        wrapBefore(width);
        const double left = m_isRightToLeft ? pager.width() + kNumberWidth - next.x() - width : next.x();
        block.append({kind, {left, next.y(), width, boxSize}, text});
        next.rx() += width + kBoxGap;
    };
    const auto placeGiven = [&](const QString& text) {
        if (const double room = pager.width() - kNumberWidth; !text.isEmpty()) {
            place(MarkKind::Given, text, std::min(room, sizeOnSheet(text, MarkKind::Given, room).width() + 8));
        }
    };
    placeGiven(task.before);
    for (auto box = task.boxes.begin(); box != task.boxes.end(); ++box) {
        place(box->kind, box->text, box->kind == MarkKind::Box ? boxSize : boxSize / 2);
        if (box->text == u' ') {
            const auto wordEnd = std::ranges::find(box + 1, task.boxes.end(), u" "_qs, &Mark::text);
            wrapBefore(static_cast<double>(wordEnd - box - 1) * (boxSize + kBoxGap));
        }
    }
    placeGiven(task.after);
    pager.add(block, 14);
}

QList<Worksheet::Page> Worksheet::pages(QSizeF size) const {
    Pager pager(size);
    pager.newPage();
    pager.add({pager.text(m_title, 0, MarkKind::Heading)}, 16);
    pager.add({pager.text(tr("Name: %1     Date: %2").arg(QString(34, u'_'), QString(16, u'_')))}, 14);
    pager.add({pager.text(tr("Write one letter in each empty box."))}, 16);
    const double boxSize = boxSizeFor(pager.width());
    for (int number = 0; number < m_tasks.size(); ++number) {
        addTask(pager, number, boxSize);
    }
    pager.newPage();
    pager.add({pager.text(tr("Answers: %1").arg(m_title), 0, MarkKind::Heading)}, 16);
    for (int number = 0; number < m_tasks.size(); ++number) {
        pager.add({pager.number(number), pager.text(m_tasks[number].answer, kNumberWidth)}, 5);
    }
    return pager.pages();
}

bool Worksheet::print(QPagedPaintDevice& device) const {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const double scale = device.logicalDpiX() / 72.0;
    painter.scale(scale, scale);
    painter.setPen(QPen(Qt::black, 0.7));
    const QList<Page> all = pages(QSizeF(device.width(), device.height()) / scale);
    for (const Page& page : all) {
        if (&page != &all.first() && !device.newPage()) {
            return false;
        }
        for (const Mark& mark : page) {
            if (mark.kind == MarkKind::Box) {
                painter.drawRoundedRect(mark.place, 3, 3);
            }
            const bool isCentred = mark.kind == MarkKind::Box || mark.kind == MarkKind::Given;
            painter.setFont(mark.kind == MarkKind::Box ? pixelFont(mark.place.height() * 0.58) : sheetFont(mark.kind));
            painter.drawText(mark.place, Qt::TextDontClip | (isCentred ? int{Qt::AlignCenter} : kWrapping), mark.text);
        }
    }
    return painter.end();
}

QByteArray Worksheet::pdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({});
    print(writer);
    return buffer.data();
}

} // namespace parlour::hangman
