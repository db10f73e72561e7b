#include "formats/mlstone/commands.h"
#include "language/common/printable.h"
#include "ui_mlstone_window.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"
#include "widgets/mlstone/window.h"

#include <QFileInfo>

// The line of typed commands.

namespace parlour::mlstone {

void Window::runCommand() {
    if (m_ui->command->text().trimmed().isEmpty()) {
        return;
    }
    model().showPresent();
    const auto command = parseCommandAs(model().viewpoint().near, model().shown(), m_ui->command->text());
    noticeBar().dismiss();
    if (model().phase() == Model::Phase::Waiting && (!command || command->kind == Command::Kind::Act)) {
        noticeBar().addError(tr("It is not your turn yet."));
        return;
    }
    if (!command) {
        noticeBar().addError(command.error());
        return;
    }
    m_ui->command->clear();
    switch (command->kind) {
    case Command::Kind::Act:
        return model().act(command->action);
    case Command::Kind::Hint:
        return model().canHint() ? askForHint() : noticeBar().addError(model().whyNot(Activity::Command::Hint));
    case Command::Kind::Undo:
        return model().undo();
    case Command::Kind::Save:
        return saveTo(command->path);
    case Command::Kind::Help:
        return HelpDialogs::showRules(*this, "MLStone", rules());
    case Command::Kind::Quit:
        close();
    }
}

void Window::saveTo(const QString& path) {
    const QFileInfo file(path);
    if (const QString objection = model().whyNot(Activity::Command::Save); !objection.isEmpty()) {
        noticeBar().addError(objection);
    } else if (path.isEmpty() || file.absoluteFilePath() == document().path()) {
        files().save();
    } else if (!file.exists() || ask(this, tr("Replace “%1”?").arg(printable(file.fileName())),
                                     {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) {
        files().saveTo(file.absoluteFilePath());
    }
}

} // namespace parlour::mlstone
