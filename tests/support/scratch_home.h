#pragma once

#include <QTemporaryDir>

#include <memory>

namespace parlour {
class Library;
}

namespace parlour::test {

/// The library of the latest ScratchHome, for helpers that are not handed one.
Library& library();

/// Points the settings and the data folder at a new, empty folder, so that tests never touch the user's own.
/// No window or model of the previous one may be alive.
class ScratchHome {
public:
    ScratchHome();

    /// A place for the test's own files.
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// The one in the data folder. It opens nothing until it is used.
    Library& library() const { return *m_library; }
    /// Moves the library's clock.
    void passDays(int days);

private:
    std::shared_ptr<qint64> m_offset = std::make_shared<qint64>(0);
    QTemporaryDir m_folder;
    Library* m_library = nullptr;
};

} // namespace parlour::test
