#pragma once

#include <QMessageBox>

namespace parlour {

// Qt guesses whether text is HTML and reads `&` as a shortcut. These keep users' text as it is.

QString plainToolTip(const QString& text);
/// For menus, buttons and tabs.
QString plainMenuText(const QString& text);
/// For labels. A line that starts with a Hebrew or Arabic word would otherwise be laid out from the right.
QString plainSentences(const QString& text);
/// A heading and its paragraphs, as HTML for a page of rules.
QString plainSection(const QString& heading, const QStringList& paragraphs);

/// A modal question in plain text. The first of `buttons` is the default.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                const QList<QMessageBox::StandardButton>& buttons);

} // namespace parlour
