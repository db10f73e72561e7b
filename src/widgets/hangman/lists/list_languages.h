#pragma once

#include <QCoreApplication>

class QComboBox;

namespace parlour::hangman {

struct ListLanguages {
    Q_DECLARE_TR_FUNCTIONS(ListLanguages)

public:
    /// Offers the languages that a list can name, with their codes as data, and selects `current`.
    static void fill(QComboBox& box, const QString& current);
};

} // namespace parlour::hangman
