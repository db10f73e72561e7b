#pragma once

#include "widgets/common/backup_commands.h"

#include <QMenu>

namespace parlour {

class NoticeBar;

/// Back Up and Restore, with the daily backups.
class BackupMenu : public QMenu {
    Q_OBJECT

public:
    BackupMenu(Library& library, NoticeBar& notices, QWidget& window);

    /// For a backup that was opened or dropped like any file. It asks first, for there is no way back.
    void offerToRestore(const QString& path);

private:
    void fill();
    void restore(const QString& path);
    void tell(const BackupCommands::Outcome& outcome);

    Library& m_library;
    NoticeBar& m_notices;
    QMenu m_days;
};

} // namespace parlour
