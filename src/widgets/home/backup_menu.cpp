#include "widgets/home/backup_menu.h"

#include "library/backup/backup_file.h"
#include "library/release/any_record.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"

#include <algorithm>

namespace parlour {

BackupMenu::BackupMenu(Library& library, NoticeBar& notices, QWidget& window)
    : QMenu(tr("&Backups"), &window), m_library(library), m_notices(notices),
      m_days(tr("Restore from an &Earlier Day"), this) {
    connect(this, &QMenu::aboutToShow, this, &BackupMenu::fill);
}

void BackupMenu::fill() {
    clear();
    addAction(tr("&Back Up Everything…"), this,
              [this] { tell(BackupCommands::backUp(*parentWidget(), m_library, {}, "Parlour")); });
    if (const Person person = m_library.people().current(); m_library.people().all().size() > 1) {
        addAction(tr("Back Up &Only %1…").arg(plainMenuText(person.label())), this, [this, person] {
            tell(BackupCommands::backUp(*parentWidget(), m_library, {.person = person.id}, person.label()));
        });
    }
    addSeparator();
    addAction(tr("&Restore…"), this, [this] { restore({}); });
    m_days.clear();
    for (const DailyBackup& backup : dailyBackups(m_library.folder())) {
        m_days.addAction(QLocale().toString(backup.day), this, [this, backup] { offerToRestore(backup.path); });
    }
    if (!m_days.isEmpty()) {
        addMenu(&m_days);
    }
}

void BackupMenu::offerToRestore(const QString& path) {
    const QString question =
        tr("Add what “%1” holds to what is here? Nothing is removed.").arg(QFileInfo(path).fileName());
    if (ask(parentWidget(), question, {QMessageBox::Yes, QMessageBox::Cancel}) == QMessageBox::Yes) {
        restore(path);
    }
}

void BackupMenu::restore(const QString& path) {
    constexpr int kMostOffered = 3;
    const QList<Person> before = m_library.people().all();
    tell(BackupCommands::restore(*parentWidget(), m_library, recordOf, path));
    QList<Person> added = m_library.people().all();
    added.removeIf([&](const Person& person) {
        return person.id == m_library.people().current().id ||
               std::ranges::count(before, person.name, &Person::name) > 0;
    });
    if (!added.isEmpty()) {
        m_notices.addNotices({tr("Each person sees their own games and practice. Choose who you are.")});
    }
    for (const Person& person : added.mid(0, kMostOffered)) {
        m_notices.offer(tr("I Am %1").arg(plainMenuText(person.label())), [this, id = person.id] {
            m_library.people().setCurrent(id);
            m_notices.dismiss();
        });
    }
}

void BackupMenu::tell(const BackupCommands::Outcome& outcome) {
    m_notices.dismiss();
    if (!outcome) {
        m_notices.addError(outcome.error().cause);
    } else if (!outcome->isEmpty()) {
        m_notices.addNotices({*outcome});
    }
}

} // namespace parlour
