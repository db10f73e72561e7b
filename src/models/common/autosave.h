#pragma once

#include "models/common/game_document.h"

#include <QLockFile>

#include <memory>

namespace parlour {

/// Saves a game and its window's layout after every change, and resumes them.
///
/// Each running copy of Parlour locks a file of its own, so copies never write over one another.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(GameDocument& document, QString folder);

    /// Loads the latest game that no other copy is playing, if there is one, and starts saving.
    void resume();

    QJsonObject layout() const { return m_layout; }
    void setLayout(const QJsonObject& layout);

signals:
    void trouble(const QString& message);

private:
    QStringList candidatePaths() const;
    bool adopt(const QString& path);
    std::optional<Problem> restoreFrom(const QString& path);
    void save();

    GameDocument& m_document;
    QString m_folder;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QJsonObject m_layout;
    QJsonObject m_written;
    bool m_failing = false;
};

} // namespace parlour
