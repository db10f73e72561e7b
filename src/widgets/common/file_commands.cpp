#include "widgets/common/file_commands.h"

#include "language/common/literals.h"
#include "library/profile.h"
#include "models/common/game_of_file.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"

#include <QDir>
#include <QMenu>

#include <algorithm>

namespace parlour {

FileCommands::FileCommands(GameDocument& document, FileTypes types, NoticeBar& notices, QWidget& window)
    : m_document(document), m_types(std::move(types)), m_notices(notices), m_window(window),
      m_recent(document.model().gameId()) {}

bool FileCommands::confirmLeavingGame() {
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer = ask(&m_window, tr("Save the changes to “%1”?").arg(fileName()),
                            {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

bool FileCommands::confirmClosing() {
    if (!confirmLeavingGame()) {
        return false;
    }
    if (m_document.isModified()) {
        // If the file has gone, the changed game is all that is left, and stays.
        std::ignore = m_document.open(m_document.path());
    }
    return true;
}

bool FileCommands::openWithDialog() {
    const QString path =
        askFileToOpen(&m_window, {tr("Open"), {m_types.openFilter, tr("All files (*)")}, gamesFolder()});
    return !path.isEmpty() && openFile(path);
}

bool FileCommands::openFile(const QString& path) {
    if (m_takeMaterial && m_takeMaterial(path, {})) {
        return true;
    }
    if (!confirmLeavingGame()) {
        return false;
    }
    m_notices.dismiss();
    const auto opened = m_document.open(path);
    if (!opened) {
        const QString own = m_document.model().gameId();
        if (const auto game = gameOfFile(path, own); game && *game != own) {
            emit otherGameRequested(path);
        } else {
            m_notices.addError(notOpened(path, opened.error()));
        }
        return false;
    }
    m_notices.addNotices(opened->notices);
    m_recent.add(path);
    emit gameOpened();
    return true;
}

bool FileCommands::openText(const QString& text) {
    if (m_takeMaterial && m_takeMaterial({}, text)) {
        return true;
    }
    if (!confirmLeavingGame()) {
        return false;
    }
    m_notices.dismiss();
    const bool wasUnderWay = m_document.path().isEmpty() && m_document.model().canUndo();
    const auto opened = m_document.openText(text);
    if (!opened) {
        m_notices.addError(tr("The text was not opened. %1").arg(opened.error().describe()));
        return false;
    }
    m_notices.addNotices(opened->notices);
    if (wasUnderWay) {
        // One slip of a finger pastes.
        m_notices.addNotices({tr("Your game is kept. Previous Game, in the File menu, brings it back.")});
    }
    emit gameOpened();
    return true;
}

bool FileCommands::save() {
    if (m_document.path().isEmpty()) {
        return saveWithDialog();
    }
    QString question;
    if (m_document.isImported()) {
        question = tr("“%1” is not in Parlour’s own form. Saving over it rewrites it, and drops whatever Parlour "
                      "skipped. Save under another name instead?");
    } else if (m_document.wasChangedOutside()) {
        question = tr("“%1” was changed by another program. Saving over it drops those changes. "
                      "Save under another name instead?");
    }
    const auto answer = question.isEmpty() ? QMessageBox::No
                                           : ask(&m_window, question.arg(fileName()),
                                                 {QMessageBox::Yes, QMessageBox::No, QMessageBox::Cancel});
    return answer == QMessageBox::Yes ? saveWithDialog() : answer == QMessageBox::No && saveTo(m_document.path());
}

bool FileCommands::saveWithDialog() {
    QString name = m_document.path().isEmpty() ? m_types.defaultName : fileName();
    if (m_document.isImported()) {
        name = QFileInfo(name).completeBaseName() + "-parlour." + QFileInfo(m_types.defaultName).suffix();
    }
    const QString path =
        askFileToSave(&m_window, {tr("Save As"), {m_types.saveFilter, tr("All files (*)")}, gamesFolder()}, name);
    return !path.isEmpty() && saveTo(path);
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    const QStringList paths = m_recent.paths();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const bool hasNamesake = std::ranges::any_of(paths, [&](const QString& other) {
            return other != path && QFileInfo(other).fileName() == file.fileName();
        });
        const QString name = hasNamesake ? u"%1 (%2)"_s.arg(file.fileName(), file.dir().dirName()) : file.fileName();
        QAction* action = menu.addAction(plainMenuText(name), this, [this, path] { openFile(path); });
        action->setToolTip(plainToolTip(path));
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), this, [this] { m_recent.clear(); })->setEnabled(!paths.isEmpty());
}

QString FileCommands::notOpened(const QString& path, const Problem& problem) {
    return tr("“%1” was not opened. %2").arg(QFileInfo(QDir::cleanPath(path)).fileName(), problem.describe());
}

QString FileCommands::gamesFolder() const {
    QStringList paths = QStringList{m_document.path()} + m_recent.paths();
    const QString own = m_document.model().profile().library().folder() + u'/';
    paths.removeIf([&own](const QString& path) { return path.isEmpty() || path.startsWith(own); });
    return paths.isEmpty() ? QString() : QFileInfo(paths.first()).absolutePath();
}

QString FileCommands::fileName() const {
    return QFileInfo(m_document.path()).fileName();
}

bool FileCommands::saveTo(const QString& path) {
    m_notices.dismiss();
    if (const auto problem = m_document.saveAs(path)) {
        m_notices.addError(tr("“%1” was not saved. %2").arg(QFileInfo(path).fileName(), problem->describe()));
        return false;
    }
    m_recent.add(path);
    return true;
}

} // namespace parlour
