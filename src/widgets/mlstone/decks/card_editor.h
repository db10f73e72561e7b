#pragma once

#include "models/mlstone/decks/own_cards.h"

#include <QDialog>

#include <functional>
#include <memory>

namespace parlour::mlstone {

namespace Ui {
class CardEditor;
}

class CardEffectRow;

/// Designs one card, and the tokens that it summons.
class CardEditor : public QDialog {
    Q_OBJECT

public:
    /// Says why a card cannot be taken.
    using Check = std::function<std::optional<QString>(const CardKit&)>;

    /// Without `kit` the card is new. It may summon its own tokens, `otherTokens` and the built-in ones.
    CardEditor(Library& library, const std::optional<CardKit>& kit, const std::vector<CardDesign>& otherTokens,
               QWidget* parent);
    ~CardEditor() override;

    void setCheck(Check check);
    CardKit kit() const;
    void reject() override;
    void done(int result) override;

private:
    void showCard(const CardDesign& design);
    void connectControls();
    void learnTokens(const std::vector<CardDesign>& tokens, bool replacesNamesakes);
    void offerChoices();
    void addEffect(const CardEffect& effect);
    void editToken(CardEffectRow& row);
    void choosePicture();
    std::optional<QString> problem() const;
    void keepUnfinished(CardKit edited);
    void refresh();

    std::unique_ptr<Ui::CardEditor> m_ui;
    Library& m_library;
    OwnCards m_cards{m_library};
    QList<CardEffectRow*> m_rows;
    std::vector<CardDesign> m_tokens;
    std::string m_picture;
    CardKit m_opened;
    Check m_check;
    bool m_isToken = false;
};

} // namespace parlour::mlstone
