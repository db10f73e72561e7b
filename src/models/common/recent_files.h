#pragma once

#include <QStringList>

namespace parlour {

/// The files last opened or saved in one game, newest first.
class RecentFiles {
public:
    explicit RecentFiles(const QString& gameId);

    QStringList paths() const;
    void add(const QString& path);
    void clear();

private:
    QByteArray m_key;
};

} // namespace parlour
