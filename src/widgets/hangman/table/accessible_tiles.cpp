#include "widgets/hangman/table/accessible_tiles.h"

#include "widgets/hangman/ladder/meaning_card.h"
#include "widgets/hangman/ladder/spelling_card.h"
#include "widgets/hangman/table/tile_group.h"

#include <QAccessibleWidget>
#include <QStackedWidget>

namespace parlour::hangman {
namespace {

class AccessibleTile : public QAccessibleWidget {
public:
    explicit AccessibleTile(Tile* tile) : QAccessibleWidget(tile, QAccessible::Button) {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? tile().spokenName() : QString();
    }

    QStringList actionNames() const override { return QStringList(pressAction()) + QAccessibleWidget::actionNames(); }

    void doAction(const QString& name) override {
        if (name == pressAction()) {
            tile().click();
        } else {
            QAccessibleWidget::doAction(name);
        }
    }

private:
    Tile& tile() const { return *static_cast<Tile*>(widget()); }
};

QAccessibleInterface* accessibleTileOrGroup(const QString& /*className*/, QObject* object) {
    if (auto* tile = qobject_cast<Tile*>(object)) {
        return new AccessibleTile(tile);
    }
    if (auto* stack = qobject_cast<QStackedWidget*>(object); stack != nullptr && stack->property("silent").toBool()) {
        // Orca would say "layered pane" whenever the focus comes into it.
        return new QAccessibleWidget(stack, QAccessible::Client);
    }
    // As a frame, a card would be taken for a window.
    const bool isCard = qobject_cast<SpellingCard*>(object) != nullptr || qobject_cast<MeaningCard*>(object) != nullptr;
    if (isCard || qobject_cast<TileGroup*>(object) != nullptr) {
        return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Grouping);
    }
    return nullptr;
}

} // namespace

void installAccessibleTiles() {
    QAccessible::installFactory(accessibleTileOrGroup);
}

} // namespace parlour::hangman
