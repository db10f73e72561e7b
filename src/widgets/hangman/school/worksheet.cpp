#include "widgets/hangman/school/worksheet.h"

#include "engine/common/random.h"
#include "widgets/common/look/painting.h"

#include <QBuffer>
#include <QCollator>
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

/// Each word of a phrase by itself, and never in the right order if it has another. The same every time.
QString scrambled(const QString& phrase, const Alphabet& alphabet) {
    QStringList words;
    for (const QString& word : phrase.split(u' ', Qt::SkipEmptyParts)) {
        std::u32string right = alphabet.upper(toRiddle(word));
        std::erase_if(right, [&alphabet](char32_t character) { return alphabet.isGiven(character); });
        std::vector<char32_t> letters(right.begin(), right.end());
        Random(qHash(word)).shuffle(letters);
        if (!letters.empty() && std::ranges::equal(letters, right)) {
            std::ranges::rotate(letters, letters.begin() + 1);
        }
        QStringList labels;
        for (const char32_t letter : letters) {
            labels << letterLabel(letter);
        }
        words << labels.join(u' ');
    }
    words.removeAll(QString());
    return words.join("   /   ");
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

Worksheet::Worksheet(const WordList& list, const QList<Copy>& copies, const QString& title, Kind kind, bool hasAnswers)
    : m_title(title.left(100)), m_kind(kind), m_hasAnswers(hasAnswers && kind != Kind::LookCoverWrite),
      m_isRightToLeft(toText(list.alphabet->letters()).isRightToLeft()) {
    for (const Copy& copy : copies) {
        m_parts.append({copy.pupil});
        for (const int entry : copy.entries) {
            m_parts.last().tasks << taskFor(list, entry);
        }
    }
}

Worksheet::Task Worksheet::taskFor(const WordList& list, int entry) const {
    const Spelling spelling = list.spelling(entry);
    const std::u32string characters = toRiddle(spelling.guessed);
    Task task{list.entries.clue(entry).left(kLongestPrintedClue).toString(),
              list.entries.word(entry).toString(),
              spelling.before.trimmed(),
              spelling.after.trimmed(),
              {}};
    if (m_kind == Kind::Scrambled) {
        task.clue = (task.clue + u'\n' + scrambled(spelling.guessed, *list.alphabet)).trimmed();
    }
    // Without a clue there would be nothing to go on, so some letters are filled in.
    const int step = m_kind == Kind::WordBank ? 3 : 2;
    int letters = 0;
    for (const char32_t character : characters) {
        if (list.alphabet->isGiven(character)) {
            task.boxes.append({MarkKind::Given, {}, toText(character)});
        } else {
            const bool shows = task.clue.isEmpty() && letters++ % step == 0 && characters.size() > 1;
            task.boxes.append({MarkKind::Box, {}, shows ? letterLabel(character) : QString()});
        }
    }
    return task;
}

double Worksheet::boxSizeFor(const Part& part, QSizeF paper) const {
    constexpr double kRoomyBox = 28;
    constexpr double kStep = 4;
    const double width = Pager(paper).width();
    double size = kLargestBox;
    for (const Task& task : part.tasks) {
        const double asides = sizeOnSheet(task.before + task.after, MarkKind::Given, width).width();
        const double room = width - (2 * kNumberWidth) - asides;
        size = std::min(size, (room / static_cast<double>(task.boxes.size())) - kBoxGap);
    }
    const auto pagesWith = [&](double boxSize) {
        Pager trial(paper);
        addPart(trial, part, boxSize);
        return trial.pages().size();
    };
    const qsizetype fewest = pagesWith(kRoomyBox);
    while (size > kRoomyBox && pagesWith(size) > fewest) {
        size = std::max(kRoomyBox, size - kStep);
    }
    return std::max(size, kSmallestBox);
}

void Worksheet::addTask(Pager& pager, int number, const Task& task, double boxSize) const {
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
            const auto wordEnd = std::ranges::find(box + 1, task.boxes.end(), QStringLiteral(" "), &Mark::text);
            wrapBefore(static_cast<double>(wordEnd - box - 1) * (boxSize + kBoxGap));
        }
    }
    placeGiven(task.after);
    pager.add(block, 14);
}

/// In alphabetical order, which gives nothing away. A long bank is several, so that each fits on a page.
void Worksheet::addWordBank(Pager& pager, const Part& part) {
    constexpr double kPadding = 10;
    constexpr qsizetype kMostInFrame = 40;
    QStringList words;
    for (const Task& task : part.tasks) {
        words << task.answer;
    }
    std::ranges::sort(words, QCollator());
    for (qsizetype first = 0; first < words.size(); first += kMostInFrame) {
        const QString text = words.mid(first, kMostInFrame).join("  ·  ");
        const double width = pager.width() - (2 * kPadding);
        const QRectF inside(kPadding, kPadding, width, sizeOnSheet(text, MarkKind::Text, width).height());
        pager.add({{MarkKind::Frame, inside.adjusted(-kPadding, -kPadding, kPadding, kPadding), {}},
                   {MarkKind::Text, inside, text}},
                  16);
    }
}

/// The word, and lines to write it on: three beside it, or one under it if it is long.
void Worksheet::addWritingRow(Pager& pager, const QString& word) const {
    constexpr double kRowHeight = 34;
    constexpr double kGap = 12;
    const QSizeF size = sizeOnSheet(word, MarkKind::Given, pager.width());
    const int columns = std::min(4, static_cast<int>(pager.width() / ((size.width() * 1.3) + kGap)));
    if (columns < 2) {
        const Mark text = pager.text(word);
        pager.add({text, {MarkKind::Rule, {0, text.place.height(), pager.width(), kRowHeight}, {}}}, 10);
        return;
    }
    const double width = pager.width() / columns;
    Page block;
    for (int column = 0; column < columns; ++column) {
        const QRectF cell((m_isRightToLeft ? columns - 1 - column : column) * width, 0, width - kGap, kRowHeight);
        block.append({column == 0 ? MarkKind::Frame : MarkKind::Rule, cell, column == 0 ? word : QString()});
    }
    pager.add(block, 10);
}

void Worksheet::addPart(Pager& pager, const Part& part, double boxSize) const {
    const QStringList instructions{tr("Write one letter in each empty box."),
                                   tr("Find each word in the frame, and write one letter in each empty box."),
                                   tr("Put the letters in order, one in each box."),
                                   tr("Look at the word and say it. Cover it, write it on a line, and check.")};
    const QString name = part.pupil.isEmpty() ? QString(34, u'_') : part.pupil;
    pager.newPage();
    pager.add({pager.text(m_title, 0, MarkKind::Heading)}, 16);
    pager.add({pager.text(tr("Name: %1     Date: %2").arg(name, QString(16, u'_')))}, 14);
    pager.add({pager.text(instructions.at(static_cast<int>(m_kind)))}, 16);
    if (m_kind == Kind::WordBank) {
        addWordBank(pager, part);
    }
    for (int number = 0; number < part.tasks.size(); ++number) {
        if (m_kind == Kind::LookCoverWrite) {
            addWritingRow(pager, part.tasks[number].answer);
        } else {
            addTask(pager, number, part.tasks[number], boxSize);
        }
    }
}

void Worksheet::addAnswers(Pager& pager) const {
    pager.newPage();
    pager.add({pager.text(tr("Answers: %1").arg(m_title), 0, MarkKind::Heading)}, 16);
    for (const Part& part : m_parts) {
        for (int number = 0; number < part.tasks.size(); ++number) {
            if (number == 0 && !part.pupil.isEmpty()) {
                pager.add({pager.text(part.pupil)}, 5);
            }
            pager.add({pager.number(number), pager.text(part.tasks[number].answer, kNumberWidth)},
                      number + 1 < part.tasks.size() ? 5 : 16);
        }
    }
}

QList<Worksheet::Page> Worksheet::pages(QSizeF size) const {
    Pager pager(size);
    for (const Part& part : m_parts) {
        addPart(pager, part, boxSizeFor(part, size));
    }
    if (m_hasAnswers) {
        addAnswers(pager);
    }
    return pager.pages();
}

void Worksheet::paint(QPainter& painter, const Page& page) {
    painter.setPen(QPen(Qt::black, 0.7));
    painter.setBrush(Qt::NoBrush);
    for (const Mark& mark : page) {
        if (mark.kind == MarkKind::Box || mark.kind == MarkKind::Frame) {
            painter.drawRoundedRect(mark.place, 3, 3);
        } else if (mark.kind == MarkKind::Rule) {
            painter.drawLine(mark.place.bottomLeft(), mark.place.bottomRight());
        }
        const bool isProse = mark.kind == MarkKind::Heading || mark.kind == MarkKind::Text;
        painter.setFont(mark.kind == MarkKind::Box ? pixelFont(mark.place.height() * 0.58) : sheetFont(mark.kind));
        painter.drawText(mark.place, Qt::TextDontClip | (isProse ? kWrapping : int{Qt::AlignCenter}), mark.text);
    }
}

bool Worksheet::print(QPagedPaintDevice& device) const {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const double scale = device.logicalDpiX() / 72.0;
    painter.scale(scale, scale);
    const QList<Page> all = pages(QSizeF(device.width(), device.height()) / scale);
    for (const Page& page : all) {
        if (&page != &all.first() && !device.newPage()) {
            return false;
        }
        paint(painter, page);
    }
    return painter.end();
}

QByteArray Worksheet::pdf(const QPageSize& paper) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setPageSize(paper);
    writer.setPageMargins({});
    print(writer);
    return buffer.data();
}

} // namespace parlour::hangman
