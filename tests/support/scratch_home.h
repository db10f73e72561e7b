#pragma once

#include <QTemporaryDir>

namespace parlour::test {

/// Points the settings and the data folder at a new, empty folder, so that tests never touch the user's own.
class ScratchHome {
public:
    ScratchHome();

    /// A place for the test's own files.
    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

} // namespace parlour::test
