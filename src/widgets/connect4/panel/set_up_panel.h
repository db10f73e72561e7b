#pragma once

#include <QWidget>

namespace parlour::connect4 {

class Model;

/// The colours and the turn, while a position is set up.
class SetUpPanel : public QWidget {
public:
    explicit SetUpPanel(Model& model);
};

} // namespace parlour::connect4
