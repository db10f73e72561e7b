#include "models/common/activity.h"

namespace parlour {

QString Activity::objectionTo(Command command) const {
    if (role() != Role::Visitor || command == Command::Hint) {
        return {};
    }
    return command == Command::Save ? tr("Nothing was saved. Go back to your game first.")
                                    : tr("Go back to the game first.");
}

Offer Activity::backToGame() const {
    return offer("actionBackToGame", tr("Back to Game"), &Activity::leave);
}

} // namespace parlour
