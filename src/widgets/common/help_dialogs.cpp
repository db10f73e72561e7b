#include "widgets/common/help_dialogs.h"

#include "language/common/literals.h"
#include "ui_about_dialog.h"
#include "ui_page_dialog.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"

#include <QAction>

namespace parlour {
namespace {

QDialog* replaceDialog(QWidget& window, const QString& name) {
    delete window.findChild<QDialog*>(name, Qt::FindDirectChildrenOnly);
    auto* dialog = new QDialog(&window);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void showPage(QWidget& window, const QString& name, const QString& title, const QString& html) {
    QDialog* dialog = replaceDialog(window, name);
    Ui::PageDialog ui;
    ui.setupUi(dialog);
    fitToScreen(*dialog);
    dialog->setWindowTitle(title);
    // A screen reader follows the caret.
    ui.page->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    ui.page->setAccessibleName(title);
    ui.page->document()->setDocumentMargin(20);
    ui.page->document()->setDefaultStyleSheet("p, li { line-height: 125%; } td { padding: 4px 18px 4px 0; }");
    ui.page->setHtml("<h2>" + title.toHtmlEscaped() + "</h2>" + html);
    dialog->show();
}

QString tableOf(const QList<KeyHelp>& lines) {
    QString rows;
    for (const KeyHelp& line : lines) {
        rows += u"<tr><td width='36%'><b>%1</b></td><td>%2</td></tr>"_s.arg(line.keys.toHtmlEscaped(),
                                                                            line.effect.toHtmlEscaped());
    }
    return "<table width='100%'>" + rows + "</table>";
}

} // namespace

void HelpDialogs::showRules(QWidget& window, const QString& game, const QString& html) {
    showPage(window, "rulesDialog", tr("Rules of %1").arg(game), html);
}

void HelpDialogs::showShortcuts(QWidget& window, const QList<KeyHelp>& gameKeys) {
    QList<KeyHelp> commands;
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty() && !action->text().isEmpty()) {
            commands << KeyHelp{action->shortcut().toString(QKeySequence::NativeText),
                                action->text().remove(u'&').remove(u'…')};
        }
    }
    showPage(window, "shortcutsDialog", tr("Keyboard Shortcuts"),
             "<h3>" + tr("Playing") + "</h3>" + tableOf(gameKeys) + "<h3>" + tr("Commands") + "</h3>" +
                 tableOf(commands));
}

void HelpDialogs::showNotices(QWidget& window, const QStringList& notices) {
    showPage(window, "noticesDialog", tr("Notices"), plainSection({}, notices));
}

void HelpDialogs::showAbout(QWidget& window) {
    QDialog* dialog = replaceDialog(window, "aboutDialog");
    Ui::AboutDialog ui;
    ui.setupUi(dialog);
    ui.logo->setPixmap(themedIcon("parlour").pixmap(QSize(96, 96), window.devicePixelRatio()));
    ui.version->setText(tr("Version %1, on Qt %2").arg(QCoreApplication::applicationVersion(), qVersion()));
    dialog->show();
}

} // namespace parlour
