#pragma once

#include "widgets/hangman/table/tile_group.h"

#include <string>
#include <vector>

namespace parlour::hangman {

class Model;

/// A key for each letter of the alphabet, as large as will fit.
class Keyboard : public TileGroup {
    Q_OBJECT

public:
    explicit Keyboard(QWidget* parent = nullptr);

    void present(const Model& model);

protected:
    void arrange() override;
    bool enterPressesTile() const override { return true; }

private:
    /// Rows that make the keys as large as can be, in the alphabet's order.
    std::vector<std::u32string> evenRows() const;

    std::u32string m_letters;
    std::vector<std::u32string> m_keyboardRows; ///< Empty for the alphabet's order.
};

} // namespace parlour::hangman
