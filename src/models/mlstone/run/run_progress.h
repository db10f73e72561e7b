#pragma once

#include "engine/mlstone/run.h"
#include "library/things.h"
#include "records/mlstone/record.h"

namespace parlour {
class Library;
class Profile;
} // namespace parlour

namespace parlour::mlstone {

/// A person's run, as the library keeps it. Its games are ordinary kept games.
struct RunProgress {
    static constexpr auto kKind = "mlstone/run";
    using Found = Stored<std::optional<RunProgress>>;

    Run run;
    QString gameId = {};   ///< of its latest game
    bool isCounted = true; ///< that game's result is in `run`
    bool isHelped = false;
    Thing thing = {kKind}; ///< without an id until it is saved
    bool isLeft = false;   ///< for another run

    static RunProgress fresh(const Profile& profile, Run start);
    static Found read(Library& library, const QString& id);
    /// The person's latest run that is not over, or else their latest.
    static Found currentOf(const Profile& profile);
    /// The person's runs that are over, latest first.
    static Stored<std::vector<RunProgress>> pastOf(const Profile& profile);
    /// The run, whoever's it is, whose latest game this is.
    static Found ofGame(Library& library, const QString& id);
    void save(Library& library);
    /// The most wins of any of the person's finished runs without help.
    static int mostWins(const Profile& profile);

    bool isOver() const { return isLeft || run.isOver(); }
    /// The next game. It belongs to the run once gameId names it.
    Record deal(const Participant& runner) const;
    /// Takes in the result of the latest game, once, and saves.
    void count(Library& library, const GameHeader& game);
};

} // namespace parlour::mlstone
