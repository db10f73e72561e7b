#include "widgets/common/manual/manual.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace parlour {
namespace {

const QRegularExpression& linkTarget() {
    static const QRegularExpression target(R"(\]\(([^)]*)\))");
    return target;
}

/// As GitHub makes it, so that one link works there and here.
QString anchorOf(const QString& title) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return title.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace

Manual::Manual() {
    const QString first = "README.md";
    read(first);
    for (const QString& link : linksIn(markdownOf(first))) {
        if (const QString page = link.section(u'#', 0, 0); follow(first, page) < 0) {
            read(page);
        }
    }
}

void Manual::read(const QString& page) {
    static const QRegularExpression heading("^#+ (.+)");
    static const QRegularExpression topics("^<!-- F1: (.+) -->");
    QFile file(":/manual/" + page);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return;
    }
    const qsizetype top = m_sections.size();
    bool inCode = false;
    for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n')) {
        inCode = inCode != line.startsWith(u"```");
        if (const QString title = heading.match(line).captured(1); !inCode && !title.isEmpty()) {
            m_sections.append({page, m_sections.size() == top ? QString() : anchorOf(title), title});
        }
        if (m_sections.size() == top) {
            continue;
        }
        if (const auto comment = topics.match(line); comment.hasMatch()) {
            m_sections.last().topics += comment.captured(1).split(u' ');
        } else {
            m_sections.last().markdown += line + u'\n';
        }
    }
}

QString Manual::markdownOf(const QString& page) const {
    QString markdown;
    for (const Section& section : m_sections) {
        markdown += section.page == page ? section.markdown : QString();
    }
    return markdown;
}

int Manual::find(const QStringList& topics) const {
    for (const QString& topic : topics) {
        for (const QString& name : {topic, topic.section(u'/', 1), topic.section(u'/', 0, 0)}) {
            for (int index = 0; index < m_sections.size(); ++index) {
                if (m_sections[index].topics.contains(name)) {
                    return index;
                }
            }
        }
    }
    return 0;
}

int Manual::follow(const QString& page, const QString& link) const {
    const QString named = link.section(u'#', 0, 0);
    const auto found = std::ranges::find_if(m_sections, [&](const Section& section) {
        return section.page == (named.isEmpty() ? page : named) && section.anchor == link.section(u'#', 1);
    });
    return found == m_sections.end() ? -1 : static_cast<int>(found - m_sections.begin());
}

QList<int> Manual::search(const QStringList& words) const {
    constexpr int kLongestShortWord = 6;
    QList<int> found;
    QString pageTitle;
    for (int index = 0; index < m_sections.size(); ++index) {
        const Section& section = m_sections[index];
        pageTitle = section.anchor.isEmpty() ? section.title : pageTitle;
        // So "hangman teams" finds the section, which need not name its game.
        const QString text = pageTitle + u'\n' + QString(section.markdown).remove(linkTarget()).simplified();
        // And "fullscreen" finds "full screen".
        const QString joined = QString(text).remove(u' ');
        if (std::ranges::all_of(words, [&](const QString& word) {
                return (word.size() > kLongestShortWord ? joined : text).contains(word, Qt::CaseInsensitive);
            })) {
            found << index;
        }
    }
    return found;
}

QStringList Manual::linksIn(const QString& markdown) {
    QStringList links;
    for (const QRegularExpressionMatch& match : linkTarget().globalMatch(markdown)) {
        links << match.captured(1);
    }
    return links;
}

} // namespace parlour
