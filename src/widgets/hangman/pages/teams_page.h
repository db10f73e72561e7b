#pragma once

#include "models/hangman/setup.h"
#include "widgets/hangman/pages/page.h"

class QLineEdit;

namespace parlour::hangman {

class Model;

/// Asks how many teams play, what they are called and how many words they get, and starts their round.
class TeamsPage : public Page {
    Q_OBJECT

public:
    TeamsPage(Model& model, Setup setup);

private:
    QWidget* makeLengthChoice();
    void start();

    Model& m_model;
    Setup m_setup;
    QList<QLineEdit*> m_names;
};

} // namespace parlour::hangman
