#pragma once

#include "engine/mlstone/match.h"

#include <QWidget>

namespace parlour::mlstone {

/// A deck's score against each built-in deck, as a dot within its margin of error.
class DeckBalanceChart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// In the order of builtInDecks(); empty before a test.
    void setTallies(const std::vector<Tally>& tallies);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Tally> m_tallies;
};

} // namespace parlour::mlstone
