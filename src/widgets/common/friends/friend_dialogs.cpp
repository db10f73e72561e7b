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
    const auto check = [&] {
        if (const QString objection = objectionTo(ui.invitation->text()); objection != ui.problem->text()) {
            ui.problem->setText(objection);
            announce(dialog, objection);
        }
        join->setEnabled(!ui.invitation->text().isEmpty() && ui.problem->text().isEmpty());
    };
    QObject::connect(ui.invitation, &QLineEdit::textChanged, &dialog, check);
    ui.name->setText(name);
    if (const std::optional<Invitation> found = Invitation::find(text)) {
        ui.invitation->setText(found->text());
    }
    (name.isEmpty() ? ui.name : ui.invitation)->setFocus();
    check();
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    const std::optional<Invitation> invitation = Invitation::find(ui.invitation->text());
    return isAccepted && invitation ? std::optional(Appointment{ui.name->text(), *invitation}) : std::nullopt;
}

} // namespace parlour
