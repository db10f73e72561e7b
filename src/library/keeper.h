#pragma once

#include "library/profile.h"
#include "play/match_base.h"

class QLockFile;

namespace parlour {

/// Keeps whatever game a match holds in the library, and counts its result.
///
/// It locks that game, so two running copies never write over one another: the second goes on with a copy.
class Keeper : public QObject {
    Q_OBJECT

public:
    /// The game belongs to the profile's person.
    Keeper(MatchBase& match, Profile& profile);
    /// With a profile of its own, for a terminal.
    Keeper(MatchBase& match, Library& library);
    ~Keeper() override;

    /// Call it after every change; it writes only what is new. With `state`, the game waits for its window's return.
    void keep(const std::optional<QJsonObject>& state = {});
    /// Whether another window or terminal is playing this game.
    static bool isHeld(const Library& library, const QString& id);

signals:
    void notice(const QString& message);

private:
    void begin();
    void adopt();
    bool lock();
    void joinKept();
    void followNames();

    MatchBase& m_match;
    std::unique_ptr<Profile> m_ownProfile;
    Profile& m_profile;
    Library& m_library;
    std::unique_ptr<QLockFile> m_lock;
    QString m_id;
    PersonId m_person = kFirstPerson;
    /// The game as this keeper wrote it last, and as it last knew it to be in the library.
    QString m_text;
    QString m_stored;
    bool m_isPlayed = false;
    std::optional<QJsonObject> m_state;
    QList<Statement> m_results;
};

} // namespace parlour
