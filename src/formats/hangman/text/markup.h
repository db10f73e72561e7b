#pragma once

#include <QString>

namespace parlour::hangman {

/// The text of a piece of HTML: no tags, entities decoded, and a slash between lines.
QString withoutHtml(QString text);
/// The text of a piece of Markdown: no emphasis, links or tags.
QString withoutMarkdown(QString text);

} // namespace parlour::hangman
