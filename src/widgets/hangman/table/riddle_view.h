#pragma once

#include "widgets/hangman/table/tile_group.h"

namespace parlour::hangman {

class Model;

/// The riddle, a tile for each character, wrapped between words.
class RiddleView : public TileGroup {
    Q_OBJECT

public:
    explicit RiddleView(QWidget* parent = nullptr);

    void present(const Model& model);

protected:
    void arrange() override;
    bool enterPressesTile() const override { return false; }

private:
    std::u32string m_pattern;
};

} // namespace parlour::hangman
