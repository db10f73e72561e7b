#pragma once

#include "widgets/hangman/tile_group.h"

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
    std::u32string m_letters;
};

} // namespace parlour::hangman
