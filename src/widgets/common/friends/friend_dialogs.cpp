#include "widgets/common/friends/friend_dialogs.h"

#include "models/common/friends/friend_play.h"
#include "models/common/preferences.h"
#include "network/guest_listener.h"
#include "ui_invite_dialog.h"
#include "ui_join_dialog.h"
#include "widgets/common/announcer.h"

#include <QPushButton>

namespace parlour {
namespace {

const Setting<QString> kHostAddress{"hostAddress", {}};

QPushButton* wireButtons(QDialog& dialog, QDialogButtonBox& buttons, const QString& text) {
    QObject::connect(&buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(&buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    buttons.button(QDialogButtonBox::Ok)->setText(text);
    return buttons.button(QDialogButtonBox::Ok);
}

} // namespace

std::optional<FriendDialogs::Hosting> FriendDialogs::askHosting(QWidget& parent, const QString& name) {
    QDialog dialog(&parent);
    Ui::InviteDialog ui;
    ui.setupUi(&dialog);
    wireButtons(dialog, *ui.buttons, tr("Invite"));
    ui.name->setText(name);
    for (const QHostAddress& address : GuestListener::ownAddresses()) {
        const QString text = address.toString().section(u'%', 0, 0);
        ui.address->addItem(address.isLoopback() ? tr("%1 (this computer only)").arg(text) : text, text);
    }
    ui.address->setCurrentIndex(std::max(0, ui.address->findData(Preferences::get(kHostAddress))));
    QPushButton* more = ui.buttons->addButton(tr("More"), QDialogButtonBox::ResetRole);
    more->setObjectName("moreButton");
    more->setCheckable(true);
    QObject::connect(more, &QPushButton::toggled, ui.morePanel, &QWidget::setVisible);
    // An unusual address must not be used unseen.
    more->setChecked(ui.address->currentIndex() > 0);
    ui.morePanel->setVisible(more->isChecked());
    if (dialog.exec() != QDialog::Accepted || ui.address->count() == 0) {
        return std::nullopt;
    }
    Preferences::set(kHostAddress, ui.address->currentData().toString());
    return Hosting{ui.name->text(), QHostAddress(ui.address->currentData().toString()),
                   static_cast<quint16>(ui.port->value())};
}

QString FriendDialogs::objectionTo(const QString& text) {
    const std::optional<Invitation> invitation = Invitation::find(text);
    if (!invitation) {
        return text.isEmpty() ? QString() : tr("This is not a whole invitation. One begins with parlour://.");
    }
    return FriendPlay::titles().contains(invitation->game)
               ? QString()
               : tr("This invitation is for a game that this Parlour does not have.");
}

std::optional<Appointment> FriendDialogs::askJoining(QWidget& parent, const QString& name, const QString& text) {
    QDialog dialog(&parent);
    Ui::JoinDialog ui;
    ui.setupUi(&dialog);
    QPushButton* join = wireButtons(dialog, *ui.buttons, tr("Join"));
    const auto check = [&, hint = ui.about->text()] {
        const QString objection = objectionTo(ui.invitation->text());
        const auto typed = objection.isEmpty() ? Invitation::find(ui.invitation->text()) : std::nullopt;
        const QString question =
            typed ? tr("Connect to %1 and play %2?").arg(typed->address, FriendPlay::titles().value(typed->game))
                  : QString();
        if (dialog.isVisible() && (objection != ui.problem->text() || (typed && question != ui.about->text()))) {
            announce(dialog, objection + question);
        }
        ui.about->setText(typed ? question : hint);
        ui.problem->setText(objection);
        ui.problem->setVisible(!objection.isEmpty());
        join->setEnabled(typed.has_value());
    };
    QObject::connect(ui.invitation, &QLineEdit::textChanged, &dialog, check);
    ui.name->setText(name);
    if (const std::optional<Invitation> found = Invitation::find(text)) {
        ui.invitation->setText(found->text());
    } else if (text.startsWith(u"parlour:", Qt::CaseInsensitive)) {
        ui.invitation->setText(text);
    }
    ui.invitation->setCursorPosition(0);
    (name.isEmpty() ? ui.name : ui.invitation)->setFocus();
    check();
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    const std::optional<Invitation> invitation = Invitation::find(ui.invitation->text());
    return isAccepted && invitation ? std::optional(Appointment{ui.name->text(), *invitation}) : std::nullopt;
}

} // namespace parlour
