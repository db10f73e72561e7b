#pragma once

#include <QHash>
#include <QString>

#include <optional>

namespace parlour::hangman {

/// What a style says about its text. What it leaves open, it takes from its parent.
struct Style {
    QString parent = {};
    std::optional<bool> isHidden = {};
    std::optional<bool> isHeading = {};
    std::optional<bool> isContents = {}; ///< A line of a table of contents.
};

/// The styles of a document, by name.
class Styles {
public:
    Style& operator[](const QString& name) { return m_styles[name]; }
    bool defines(const QString& name) const { return m_styles.contains(name); }

    bool says(QString name, std::optional<bool> Style::* property) const {
        constexpr int kLongestDescent = 32; // A damaged file's styles may be based on each other.
        for (int step = 0; step < kLongestDescent && defines(name); ++step) {
            const Style style = m_styles.value(name);
            if (const std::optional<bool> answer = style.*property) {
                return *answer;
            }
            name = style.parent;
        }
        return false;
    }

private:
    QHash<QString, Style> m_styles;
};

} // namespace parlour::hangman
