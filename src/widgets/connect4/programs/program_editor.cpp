#include "widgets/connect4/programs/program_editor.h"

#include "models/connect4/programs/program_shelf.h"
#include "ui_program_editor.h"
#include "widgets/common/file_dialogs.h"

#include <QFileInfo>

namespace parlour::connect4 {

std::optional<QString> ProgramEditor::edit(QWidget& parent, const ProgramShelf& shelf, const QString& name) {
    QDialog dialog(&parent);
    Ui::ProgramEditor ui;
    ui.setupUi(&dialog);
    const Program old = shelf.find(name).value_or(Program{});
    ui.name->setText(name);
    ui.command->setText(old.command);
    ui.seconds->setRange(1, Program::kMostSeconds);
    ui.seconds->setValue(old.seconds);
    QObject::connect(ui.browse, &QPushButton::clicked, &dialog, [&] {
        if (QString path = askFileToOpen(&dialog, {tr("Choose the Program")}); !path.isEmpty()) {
            ui.name->setText(ui.name->text().isEmpty() ? QFileInfo(path).completeBaseName() : ui.name->text());
            ui.command->setText(u'\'' + path.replace("'", "'\\''") + u'\'');
        }
    });
    QString chosen;
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const Program program{ui.command->text().trimmed(), ui.seconds->value()};
        chosen = tidiedName(ui.name->text());
        if (chosen.isEmpty() || (chosen != name && shelf.find(chosen))) {
            ui.problem->setText(chosen.isEmpty() ? tr("Give it a name.") : tr("Another solver has that name."));
        } else if (const QString objection = program.objection(); !objection.isEmpty()) {
            ui.problem->setText(objection);
        } else {
            shelf.remove(name);
            shelf.put(chosen, program);
            dialog.accept();
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(chosen) : std::nullopt;
}

} // namespace parlour::connect4
