#pragma once

#include "models/common/game_document.h"
#include "models/common/recent_files.h"

class QMenu;
class QWidget;

namespace parlour {

class NoticeBar;

struct FileTypes {
    QString openFilter; ///< For QFileDialog; "All files" is added.
    QString saveFilter;
    QString defaultName;
};

/// Open, Save and Save As for one window, with their dialogs, prompts and messages.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(GameDocument& document, FileTypes types, NoticeBar& notices, QWidget& window);

    /// Offers to save changes to a named file. False means that the user wants to stay with this game.
    bool confirmLeavingGame();
    /// The same before the window closes. Discarded changes are then not resumed either.
    bool confirmClosing();

    // Each of these tells whether it happened.
    bool openWithDialog();
    bool openFile(const QString& path);
    bool openText(const QString& text);
    bool save();
    bool saveWithDialog();
    bool saveTo(const QString& path);

    /// Sees a file's path, or else a text, before it is read as a game, and tells whether it has taken it.
    using MaterialTaker = std::function<bool(const QString& path, const QString& text)>;
    void setMaterialTaker(MaterialTaker taker) { m_takeMaterial = std::move(taker); }

    void fillRecentMenu(QMenu& menu);

    static QString notOpened(const QString& path, const Problem& problem);

signals:
    /// A file or a text has replaced the game, and its notices are shown.
    void gameOpened();
    /// The file that was chosen is not for this window's game.
    void otherGameRequested(const QString& path);

private:
    /// Where this game's file is, or else its most recent one. Empty if there is none.
    QString gamesFolder() const;
    QString fileName() const;

    GameDocument& m_document;
    FileTypes m_types;
    NoticeBar& m_notices;
    QWidget& m_window;
    RecentFiles m_recent;
    MaterialTaker m_takeMaterial;
};

} // namespace parlour
