#include "widgets/mlstone/decks/card_effect_row.h"

#include "language/mlstone/card_text.h"
#include "ui_mlstone_card_effect_row.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr int kAmountWidth = 80;

/// A value from a file that is not among the choices joins them.
template <class Word>
void fillChoices(QComboBox& box, std::vector<Word> choices, Word current) {
    if (std::ranges::count(choices, current) == 0) {
        choices.push_back(current);
    }
    box.clear();
    for (const Word word : choices) {
        box.addItem(CardText::label(word), static_cast<int>(word));
    }
    box.setCurrentIndex(box.findData(static_cast<int>(current)));
}

} // namespace

CardEffectRow::CardEffectRow(CardEffect effect, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::CardEffectRow>()), m_effect(std::move(effect)) {
    m_ui->setupUi(this);
    setFocusProxy(m_ui->when);
    m_ui->amount->setFixedWidth(scaled(kAmountWidth));
    m_ui->editToken->setIcon(themedIcon("edit"));
    QSizePolicy keepsColumns = m_ui->editToken->sizePolicy();
    keepsColumns.setRetainSizeWhenHidden(true);
    m_ui->editToken->setSizePolicy(keepsColumns);
    m_ui->remove->setIcon(themedIcon("close"));
    for (QComboBox* box : {m_ui->when, m_ui->what, m_ui->whom}) {
        connect(box, &QComboBox::activated, this, &CardEffectRow::takeChoices);
    }
    connect(m_ui->amount, &QSpinBox::valueChanged, this, [this](int amount) {
        m_effect.amount = amount;
        emit changed();
    });
    connect(m_ui->editToken, &QAbstractButton::clicked, this, &CardEffectRow::tokenEditWanted);
    connect(m_ui->remove, &QAbstractButton::clicked, this, &CardEffectRow::removalWanted);
}

CardEffectRow::~CardEffectRow() = default;

void CardEffectRow::offer(bool isSpell, std::vector<std::string> tokens) {
    const bool changesKind = !m_tokens.empty() && isSpell != m_isSpell;
    m_isSpell = isSpell;
    m_tokens = std::move(tokens);
    if (changesKind) {
        makeSensible();
    }
    showEffect();
}

void CardEffectRow::setToken(const std::string& name) {
    m_effect.token = name;
}

void CardEffectRow::takeChoices() {
    if (m_effect.what == What::Summon) {
        m_effect.token = at(m_tokens, m_ui->whom->currentIndex());
    } else {
        m_effect.whom = static_cast<Whom>(m_ui->whom->currentData().toInt());
    }
    m_effect.when = static_cast<When>(m_ui->when->currentData().toInt());
    m_effect.what = static_cast<What>(m_ui->what->currentData().toInt());
    makeSensible();
    showEffect();
    emit changed();
}

void CardEffectRow::makeSensible() {
    if (m_isSpell) {
        m_effect.when = When::Play;
    }
    if (const auto whoms = sensibleWhoms(m_effect.when, m_effect.what, m_isSpell);
        std::ranges::count(whoms, m_effect.whom) == 0) {
        m_effect.whom = whoms.front();
    }
    if (m_effect.what != What::Summon) {
        m_effect.token.clear();
    } else if (m_effect.token.empty()) {
        m_effect.token = m_tokens.front();
    }
    if (m_effect.amount < leastAmount(m_effect.what) || m_effect.what == What::Destroy) {
        m_effect.amount = 1;
    }
}

void CardEffectRow::showEffect() {
    // A screen reader would be told each choice that a box passes while it is filled again.
    const std::array quiet{QSignalBlocker(m_ui->when), QSignalBlocker(m_ui->what), QSignalBlocker(m_ui->whom),
                           QSignalBlocker(m_ui->amount)};
    const bool summons = m_effect.what == What::Summon;
    fillChoices(*m_ui->when, {kWhens.begin(), m_isSpell ? kWhens.begin() + 1 : kWhens.end()}, m_effect.when);
    fillChoices(*m_ui->what, {kWhats.begin(), kWhats.end()}, m_effect.what);
    if (summons) {
        m_ui->whom->clear();
        for (const std::string& token : m_tokens) {
            m_ui->whom->addItem(CardText::name(token));
        }
        m_ui->whom->setCurrentIndex(static_cast<int>(std::ranges::find(m_tokens, m_effect.token) - m_tokens.begin()));
    } else {
        fillChoices(*m_ui->whom, sensibleWhoms(m_effect.when, m_effect.what, m_isSpell), m_effect.whom);
    }
    m_ui->editToken->setVisible(summons);
    m_ui->amount->setRange(leastAmount(m_effect.what), kMaxCardNumber);
    m_ui->amount->setValue(m_effect.amount);
    m_ui->amount->setEnabled(m_effect.what != What::Destroy);
}

} // namespace parlour::mlstone
