#include "widgets/common/look/plain_text.h"

#include "language/common/literals.h"
#include "language/common/printable.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"

#include <QAbstractButton>
#include <QGuiApplication>

namespace parlour {

QString plainToolTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    return "<p style='white-space:pre-wrap'>" + printableLines(text).toHtmlEscaped() + "</p>";
}

QString plainMenuText(const QString& text) {
    return printable(text).replace(u'&', u"&&"_s);
}

QString plainSentences(const QString& text) {
    constexpr char16_t kLeftToRightMark = u'\u200E';
    QStringList lines = printableLines(text).split(u'\n');
    for (QString& line : lines) {
        if (line.isRightToLeft()) {
            line.prepend(QChar(kLeftToRightMark));
        }
    }
    return lines.join(u'\n');
}

QString plainSection(const QString& heading, const QStringList& paragraphs) {
    QString html = "<h3>" + heading.toHtmlEscaped() + "</h3>";
    for (const QString& paragraph : paragraphs) {
        html += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    }
    return html;
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                const QList<QMessageBox::StandardButton>& buttons) {
    QMessageBox box(parent);
    box.setWindowTitle(QGuiApplication::applicationDisplayName());
    box.setIconPixmap(themedIcon("help", &Theme::accent).pixmap(QSize(40, 40) * fontScale(), box.devicePixelRatio()));
    box.setTextFormat(Qt::PlainText);
    box.setText(plainSentences(question));
    for (const auto button : buttons) {
        box.addButton(button);
    }
    box.setDefaultButton(buttons.first());
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace parlour
