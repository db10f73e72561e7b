#include "widgets/mlstone/decks/card_editor.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/wording.h"
#include "ui_mlstone_card_editor.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/mlstone/decks/card_effect_row.h"
#include "widgets/mlstone/decks/card_picture_picker.h"

#include <QCheckBox>
#include <QStyle>

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// More would not be readable on a card. A card from a file keeps all that it has.
constexpr int kMostEffectRows = 4;

const std::string& tokenName(const CardDesign& token) {
    return token.card.name;
}

} // namespace

CardEditor::CardEditor(Library& library, const std::optional<CardKit>& kit, const std::vector<CardDesign>& otherTokens,
                       QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CardEditor>()), m_library(library),
      m_opened(kit.value_or(CardKit{{{2, false, "", 2, 2}}})) {
    m_ui->setupUi(this);
    m_ui->preview->setMinimumWidth(scaled(m_ui->preview->minimumWidth()));
    fitToScreen(*this);
    m_ui->addEffect->setIcon(themedIcon("plus"));
    for (const auto& tokens : {m_opened.tokens, otherTokens, cardPool().tokens}) {
        learnTokens(tokens, false);
    }
    showCard(m_opened.design);
    connectControls();
    refresh();
    m_ui->name->setFocus();
}

CardEditor::~CardEditor() = default;

void CardEditor::setCheck(Check check) {
    m_check = std::move(check);
    refresh();
}

void CardEditor::showCard(const CardDesign& design) {
    const Card& card = design.card;
    m_picture = design.traits.picture;
    m_ui->name->setText(CardText::name(card.name));
    m_ui->kind->setCurrentIndex(card.spell ? 1 : 0);
    for (const auto& [box, value] : {std::pair(m_ui->cost, card.cost), std::pair(m_ui->attack, card.attack),
                                     std::pair(m_ui->health, card.health)}) {
        box->setRange(0, kMaxCardNumber);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, &CardEditor::refresh);
    }
    for (const AbilityCode& ability : kAbilityCodes) {
        auto* box = findChild<QCheckBox*>(ability.code.toString());
        box->setText(Wording::abilityName(ability.flag));
        box->setToolTip(Wording::abilityRule(ability.flag));
        box->setChecked(design.traits.abilities.*ability.flag);
        connect(box, &QCheckBox::toggled, this, &CardEditor::refresh);
    }
    for (const CardEffect& effect : design.traits.effects) {
        addEffect(effect);
    }
}

void CardEditor::connectControls() {
    connect(m_ui->name, &QLineEdit::textChanged, this, &CardEditor::refresh);
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, [this] {
        offerChoices();
        refresh();
    });
    connect(m_ui->addEffect, &QAbstractButton::clicked, this, [this] {
        addEffect({When::Play, What::Damage, Whom::EnemyHero});
        m_rows.last()->setFocus();
        refresh();
    });
    connect(m_ui->picture, &QAbstractButton::clicked, this, &CardEditor::choosePicture);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void CardEditor::learnTokens(const std::vector<CardDesign>& tokens, bool replacesNamesakes) {
    for (const CardDesign& token : tokens) {
        if (const auto known = std::ranges::find(m_tokens, token.card.name, tokenName); known == m_tokens.end()) {
            m_tokens.push_back(token);
        } else if (replacesNamesakes) {
            *known = token;
        }
    }
}

void CardEditor::offerChoices() {
    std::vector<std::string> names;
    std::ranges::transform(m_tokens, std::back_inserter(names), tokenName);
    for (CardEffectRow* row : std::as_const(m_rows)) {
        row->offer(m_ui->kind->currentIndex() == 1, names);
    }
}

void CardEditor::addEffect(const CardEffect& effect) {
    auto* row = new CardEffectRow(effect, m_ui->effects);
    m_ui->rows->insertWidget(count(m_rows), row);
    m_rows << row;
    offerChoices();
    QWidget* previous = m_ui->picture;
    for (const CardEffectRow* each : std::as_const(m_rows)) {
        for (QWidget* part : each->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            setTabOrder(std::exchange(previous, part), part);
        }
    }
    connect(row, &CardEffectRow::changed, this, &CardEditor::refresh);
    connect(row, &CardEffectRow::tokenEditWanted, this, [this, row] { editToken(*row); });
    connect(row, &CardEffectRow::removalWanted, this, [this, row] {
        m_rows.removeOne(row);
        row->hide();
        m_ui->addEffect->setEnabled(true);
        m_ui->addEffect->setFocus();
        row->deleteLater();
        refresh();
    });
}

void CardEditor::editToken(CardEffectRow& row) {
    const CardDesign& token = *std::ranges::find(m_tokens, row.effect().token, tokenName);
    CardEditor editor(m_library, CardKit::of(token, m_tokens), m_tokens, this);
    editor.m_isToken = true;
    editor.setWindowTitle(tr("Summoned Creature"));
    editor.m_ui->fields->setRowVisible(editor.m_ui->kind, false);
    editor.m_ui->fields->setRowVisible(editor.m_ui->cost, false);
    editor.refresh();
    if (editor.exec() == QDialog::Accepted) {
        const CardKit edited = editor.kit();
        learnTokens(edited.tokens, true);
        learnTokens({edited.design}, true);
        row.setToken(edited.name());
        offerChoices();
        refresh();
    }
}

void CardEditor::choosePicture() {
    CardPicturePicker picker(kit().design, this);
    if (picker.exec() == QDialog::Accepted) {
        m_picture = picker.picture();
        refresh();
    }
}

CardKit CardEditor::kit() const {
    const bool isSpell = m_ui->kind->currentIndex() == 1;
    // A name that is left alone keeps its English form, and with that its picture and its translations.
    const bool isRenamed = m_ui->name->text() != CardText::name(m_opened.name()).left(m_ui->name->maxLength());
    CardDesign design{{m_ui->cost->value(), isSpell,
                       isRenamed ? m_ui->name->text().simplified().toStdString() : m_opened.name(),
                       m_ui->attack->value(), m_ui->health->value()}};
    design.traits.picture = m_picture;
    for (const AbilityCode& ability : kAbilityCodes) {
        design.traits.abilities.*ability.flag = !isSpell && findChild<QCheckBox*>(ability.code.toString())->isChecked();
    }
    for (const CardEffectRow* row : m_rows) {
        design.traits.effects.push_back(row->effect());
    }
    return CardKit::of(design, m_tokens);
}

std::optional<QString> CardEditor::problem() const {
    const CardKit edited = kit();
    const Card& card = edited.design.card;
    if (card.name.empty()) {
        return tr("A card needs a name.");
    }
    if (!card.spell && card.health == 0) {
        return tr("A creature needs health.");
    }
    return m_check ? m_check(edited) : std::nullopt;
}

void CardEditor::reject() {
    if (kit() == m_opened || ask(this, tr("This card has changes that are not saved."),
                                 {QMessageBox::Cancel, QMessageBox::Discard}) == QMessageBox::Discard) {
        QDialog::reject();
    }
}

void CardEditor::done(int result) {
    m_cards.dropUnfinished();
    QDialog::done(result);
}

void CardEditor::keepUnfinished(CardKit edited) {
    if (edited == m_opened) {
        m_cards.dropUnfinished();
        return;
    }
    Card& card = edited.design.card;
    card.name = card.name.empty() ? tr("Unfinished card").toStdString() : card.name;
    card.health = card.spell ? card.health : std::max(card.health, 1);
    m_cards.keepUnfinished(edited);
}

void CardEditor::refresh() {
    const CardKit edited = kit();
    if (isVisible()) {
        keepUnfinished(edited);
    }
    const bool isSpell = edited.design.card.spell;
    Face face = Face::ofDesign(edited.design, edited.tokens);
    face.isToken = m_isToken;
    m_ui->preview->setFace(face);
    m_ui->attackLabel->setText(isSpell ? tr("&Damage:") : tr("&Attack:"));
    m_ui->healthLabel->setText(isSpell ? tr("&Healing:") : tr("&Health:"));
    m_ui->abilities->setEnabled(!isSpell);
    m_ui->addEffect->setEnabled(m_rows.size() < kMostEffectRows);
    const std::optional<QString> cause = problem();
    const QString shown = plainSentences(cause.value_or(QString()));
    if (cause && isVisible() && shown != m_ui->problem->text()) {
        announce(*this, *cause);
    }
    m_ui->problem->setText(shown);
    // A blank card is no mistake yet.
    m_ui->problem->setProperty("error", edited != m_opened);
    m_ui->problem->style()->polish(m_ui->problem);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!cause);
}

} // namespace parlour::mlstone
