#pragma once

#include <QJsonObject>
#include <QList>

#include <functional>

namespace parlour {

class Profile;

/// One thing that a person is practising, such as a word list, their mistakes or a run.
struct PracticeItem {
    QString game;
    /// The same in every language, unless a person chose it: "mistakes", "run", or a list's title.
    QString name;
    int due = 0;
    int seen = 0;
    int total = 0;
    /// What the home window offers while anything is due: "17 words due".
    QString words = {};
    /// Tells it from others with such words, such as the list's title. It is plain text, and may be empty.
    QString detail = {};
    /// The activity that does it, and the state that this begins with.
    QString kind = {};
    QJsonObject state = {};

    bool operator==(const PracticeItem&) const = default;
};

/// What a person is practising in one game. It only reads, and may be called on any thread.
using PracticeFinder = std::function<QList<PracticeItem>(const Profile& profile)>;

} // namespace parlour
