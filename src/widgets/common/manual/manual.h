#pragma once

#include <QStringList>

namespace parlour {

/// The pages of docs/manual, cut at their headings.
class Manual {
public:
    struct Section {
        QString page;   ///< Its file's name.
        QString anchor; ///< Empty for the top of a page.
        QString title;
        /// What it explains, from a comment such as `<!-- F1: connect4/puzzle -->` under the heading: an activity,
        /// a game, or the object name of a dialog.
        QStringList topics = {};
        QString markdown = {};
    };

    /// README.md, and then the pages that it links to.
    Manual();

    const QList<Section>& sections() const { return m_sections; }
    QString markdownOf(const QString& page) const;

    /// The section for the first topic that has one. For "GAME/KIND" that may be the one for KIND, or else for GAME.
    /// Without any it is the very first.
    int find(const QStringList& topics) const;
    /// The section that a link on `page` leads to, or -1.
    int follow(const QString& page, const QString& link) const;
    /// The sections that have all these words.
    QList<int> search(const QStringList& words) const;

    static QStringList linksIn(const QString& markdown);

private:
    void read(const QString& page);

    QList<Section> m_sections;
};

} // namespace parlour
