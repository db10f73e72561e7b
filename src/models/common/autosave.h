#pragma once

#include "library/keeper.h"
#include "models/common/game_document.h"

namespace parlour {

/// Ties a window's game to the library: keeps it after every change, resumes it, and opens others from there.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// The game is that of the model's person.
    explicit Autosave(GameDocument& document);

    /// Loads `snapshot`, or without one that person's waiting game that no other copy holds. Starts keeping.
    void resume(const QJsonObject& snapshot = {});
    [[nodiscard]] std::optional<Problem> open(const QString& id);
    /// The id of the game that this one replaced, or else of the latest other one. Empty if there is none.
    QString previousGame() const;

    QJsonObject layout() const;
    void setLayout(const QJsonObject& layout);

signals:
    void notice(const QString& message);

private:
    void resumeWaitingGame();
    void keep();

    GameDocument& m_document;
    MatchBase& m_match;
    Profile& m_profile;
    Library& m_library;
    Keeper m_keeper;
    /// The last two games here that had a move.
    QString m_latestId;
    QString m_earlierId;
};

} // namespace parlour
