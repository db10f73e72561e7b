#include "language/common/printable.h"
#include "library/profile.h"
#include "models/mlstone/setup.h"
#include "ui_mlstone_window.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"
#include "widgets/mlstone/decks/deal_editor.h"
#include "widgets/mlstone/decks/deck_builder.h"
#include "widgets/mlstone/window.h"

#include <QMenu>

// The Decks menu.

namespace parlour::mlstone {

void Window::setUpDeckMenu() {
    QMenu* menu = insertMenu(tr("&Decks"));
    menu->addActions({m_ui->actionBuildDeck, m_ui->actionEditDeal});
    QMenu* deals = menu->addMenu(tr("&My Deals"));
    deals->setObjectName("myDeals");
    connect(menu, &QMenu::aboutToShow, this, [this, deals] { fillDealMenu(*deals); });
}

void Window::fillDealMenu(QMenu& menu) {
    const DealShelf shelf(model().profile().library());
    const auto list = [this, shelf](QMenu& into, const Stored<QList<Thing>>& deals) {
        if (!deals) {
            into.addAction(plainMenuText(deals.error().describe()))->setEnabled(false);
        }
        for (const Thing& thing : deals ? *deals : QList<Thing>()) {
            into.addAction(plainMenuText(printable(thing.name)), this, [this, shelf, id = thing.id] {
                const auto kept = shelf.open(id);
                kept ? editDeal(*kept) : noticeBar().addError(kept.error().describe());
            });
        }
    };
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    list(menu, shelf.all());
    if (const auto deleted = shelf.deleted(); deleted && !deleted->isEmpty()) {
        list(*menu.addMenu(tr("&Bring Back")), deleted);
    }
    menu.setEnabled(!menu.isEmpty());
}

void Window::buildDeck(const QString& imported) {
    Setup setup = Setup::remembered(model().profile());
    DeckBuilder builder(model().profile().library(), this, setup.decks[0]);
    if (!imported.isEmpty()) {
        builder.importDeck(imported);
    }
    if (builder.exec() == QDialog::Accepted) {
        setup.withDecks = true;
        setup.decks[0] = builder.deckKey();
        setup.remember();
        newGame();
    }
}

void Window::editDeal(const KeptDeal& kept) {
    DealEditor editor(model().profile().library(), kept, fileTypes().saveFilter, this);
    if (editor.exec() == QDialog::Accepted && confirmLeavingGame()) {
        State deal = editor.deal();
        deal.numberPieces();
        const Setup setup = Setup::remembered(model().profile());
        const GameHeader& last = model().anyMatch().header();
        Record record(deal, last.has(Participant::Kind::Remote) ? setup.players : last.seats, {setup.seed});
        Duel::admit(record);
        record.header.assisted = record.header.assisted || deal.hasDecks();
        model().start(std::move(record));
        content()->setFocus();
    }
    if (const std::optional<Thing>& thing = editor.kept().thing; thing && thing->isDeleted) {
        noticeBar().addNotices({tr("“%1” is deleted. Decks ▸ My Deals brings it back.").arg(printable(thing->name))});
    } else if (thing && !kept.thing) {
        noticeBar().addNotices({tr("Your deal is kept as “%1”, under Decks ▸ My Deals.").arg(printable(thing->name))});
    }
}

} // namespace parlour::mlstone
