#include "widgets/connect4/import/board_import_commands.h"

#include "formats/common/file_kind.h"
#include "formats/common/text_decoder.h"
#include "widgets/common/game_window.h"
#include "widgets/common/notice_bar.h"
#include "widgets/connect4/import/board_import_dialog.h"

#include <QFileInfo>

namespace parlour::connect4 {
namespace {

/// Empty for what the usual way of opening explains better.
QString textToOpen(const QString& path, const QString& pasted) {
    if (path.isEmpty()) {
        return pasted.size() > kMaxBoardBytes ? QString() : withPlainLineEnds(pasted);
    }
    // A pipe can be read only once.
    const ReadResult<QString> text = QFileInfo(path).isFile() ? readTextFile(path, kMaxBoardBytes) : Problem{};
    const QString game = text ? markedGameOf(path, text->value) : QString();
    return text && (game.isEmpty() || game == u"connect4") ? text->value : QString();
}

} // namespace

BoardImportCommands::BoardImportCommands(GameWindow& window, BoardImportAnswers& answers)
    : QObject(&window), m_window(window), m_answers(answers) {
    connect(&window.files(), &FileCommands::gameOpened, this, &BoardImportCommands::offerToAsk);
}

bool BoardImportCommands::take(const QString& path, const QString& pasted) {
    const QString text = textToOpen(path, pasted);
    const ReadResult<SavedGame> game = m_answers.read(text);
    const bool isAskable = BoardImportAnswers::isUnsure(game) && m_answers.ask(text) != nullptr;
    m_path = path;
    m_unsureText = isAskable ? text : QString();
    if (isAskable && !game) {
        ask(path, text);
    }
    return isAskable && !game;
}

void BoardImportCommands::offerToAsk() {
    if (!m_unsureText.isEmpty()) {
        m_window.noticeBar().offer(tr("Not Right?"), [this, path = m_path, text = m_unsureText] { ask(path, text); });
    }
}

void BoardImportCommands::ask(const QString& path, const QString& text) {
    auto* dialog = new BoardImportDialog(m_answers.ask(text), QFileInfo(path).fileName(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, path, text] {
        m_answers.remember(dialog->answer());
        path.isEmpty() ? m_window.files().openText(text) : m_window.files().openFile(path);
    });
    dialog->open();
}

} // namespace parlour::connect4
