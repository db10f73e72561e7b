#pragma once

#include "engine/mlstone/rulebook.h"

#include <QWidget>

#include <memory>

namespace parlour::mlstone {

namespace Ui {
class CardEffectRow;
}

/// Edits one effect, and offers only the choices that go together.
class CardEffectRow : public QWidget {
    Q_OBJECT

public:
    CardEffectRow(CardEffect effect, QWidget* parent);
    ~CardEffectRow() override;

    const CardEffect& effect() const { return m_effect; }
    /// `tokens` names what can be summoned, and is not empty.
    void offer(bool isSpell, std::vector<std::string> tokens);
    void setToken(const std::string& name);

signals:
    void changed();
    void tokenEditWanted();
    void removalWanted();

private:
    void takeChoices();
    void makeSensible();
    void showEffect();

    std::unique_ptr<Ui::CardEffectRow> m_ui;
    CardEffect m_effect;
    bool m_isSpell = false;
    std::vector<std::string> m_tokens;
};

} // namespace parlour::mlstone
