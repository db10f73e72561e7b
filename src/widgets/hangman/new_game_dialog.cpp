#include "widgets/hangman/new_game_dialog.h"

#include "language/common/printable.h"
#include "library/library.h"
#include "models/hangman/openings.h"
#include "models/hangman/practice.h"
#include "models/hangman/settings.h"
#include "models/hangman/wording.h"
#include "ui_new_game_dialog.h"
#include "widgets/common/announcer.h"
#include "widgets/common/name_dialog.h"

#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QStandardItemModel>

namespace parlour::hangman {

NewGameDialog::NewGameDialog(const Setup& last, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NewGameDialog>()) {
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Play"));
    fillChoices();
    offer(last);
    connect(&m_ways, &QButtonGroup::idClicked, this, &NewGameDialog::showRowsOfWay);
    connect(m_ui->language, &QComboBox::currentIndexChanged, this, &NewGameDialog::fillLists);
    connect(m_ui->list, &QComboBox::currentIndexChanged, this, &NewGameDialog::showRowsOfWay);
    connect(m_ui->level, &QComboBox::currentIndexChanged, this, &NewGameDialog::findDueWords);
    connect(m_ui->learner, &SeatPicker::participantChanged, this, &NewGameDialog::findDueWords);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &NewGameDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &NewGameDialog::reject);
    showRowsOfWay();
    if (way() == Way::Computer) {
        m_ui->lengths->setFocus();
    } else {
        m_ways.checkedButton()->setFocus();
    }
}

NewGameDialog::~NewGameDialog() = default;

void NewGameDialog::fillChoices() {
    // In the order of Way.
    for (auto* button : {m_ui->solo, m_ui->practice, m_ui->teams, m_ui->withFriend, m_ui->computer, m_ui->devious}) {
        m_ways.addButton(button, static_cast<int>(m_ways.buttons().size()));
    }
    for (const auto difficulty : {Difficulty::Any, Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
        m_ui->difficulty->addItem(Wording::difficultyName(difficulty));
    }
    for (const auto level : {ReadingLevel::Any, ReadingLevel::First, ReadingLevel::Everyday, ReadingLevel::Hard}) {
        m_ui->level->addItem(Wording::readingLevelName(level));
    }
    m_ui->roundLength->addItem(tr("None: one word after another"), 0);
    for (const int length : {5, 10, 15, 20, 30}) {
        m_ui->roundLength->addItem(tr("%n word(s)", nullptr, length), length);
    }
    m_ui->roundLength->addItem(tr("The whole list, up to %1 words").arg(kLongestRound), kLongestRound);
    m_ui->lengths->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9 ]*"), this));
    if (!drawsGallows()) {
        m_losingMiss = 1;
        m_ui->missesLabel->setText(tr("&Balloons:"));
        m_ui->misses->setSuffix(u' ' + tr("(each miss pops one)"));
    }
    m_ui->misses->setRange(m_losingMiss, kMostMissesAllowed + m_losingMiss);
    fillLanguages();
}

void NewGameDialog::offer(const Setup& last) {
    m_ui->language->setCurrentIndex(std::max(0, m_ui->language->findData(ListLibrary::shelfOf(last.list))));
    fillLists();
    m_ui->list->setCurrentIndex(std::max(0, m_ui->list->findData(last.list)));
    m_ui->difficulty->setCurrentIndex(static_cast<int>(last.difficulty));
    m_ui->level->setCurrentIndex(static_cast<int>(hasLevels() ? last.level : kFirstLevel));
    m_ui->roundLength->setCurrentIndex(std::max(0, m_ui->roundLength->findData(last.roundLength)));
    m_ui->misses->setValue(last.missesAllowed + m_losingMiss);
    m_ways.button(static_cast<int>(last.way))->setChecked(true);

    QStringList teams = Preferences::get(kTeamsSetting);
    if (teams.isEmpty()) {
        teams = {tr("Owls"), tr("Foxes")};
    }
    for (int team = 0; team < kMostTeams; ++team) {
        QLineEdit* field = teamFields().at(team);
        field->setText(teams.value(team));
        field->setMaxLength(kLongestName);
        field->setPlaceholderText(tr("Team %1").arg(team + 1));
        field->setAccessibleName(field->placeholderText());
    }
    for (const Person& person : Library::shared().people().all()) {
        if (m_ui->setter->participant() == m_ui->guesser->participant()) {
            m_ui->setter->setParticipant(person.seated());
        }
    }
    if (last.friends[kGuesser].isPerson() && last.friends[kHost].isPerson()) {
        m_ui->guesser->setParticipant(last.friends[kGuesser]);
        m_ui->setter->setParticipant(last.friends[kHost]);
    }
}

void NewGameDialog::fillLanguages() {
    if (!ListLibrary::userLists().isEmpty()) {
        m_ui->language->addItem(tr("My lists"), u""_qs);
        m_ui->language->insertSeparator(1);
    }
    for (const QString& code : builtInLanguages()) {
        m_ui->language->addItem(languageName(code), code);
    }
    const QStringList installed = ListLibrary::installedLanguages();
    if (!installed.isEmpty()) {
        m_ui->language->insertSeparator(m_ui->language->count());
    }
    for (const QString& code : installed) {
        m_ui->language->addItem(languageName(code), code);
    }
}

void NewGameDialog::fillLists() {
    const QString language = m_ui->language->currentData().toString();
    m_ui->list->clear();
    for (const ListInfo& list : language.isEmpty() ? ListLibrary::userLists() : ListLibrary::listsIn(language)) {
        m_ui->list->addItem(printable(list.title), list.id);
    }
}

PersonId NewGameDialog::learner() const {
    return Library::shared().people().find(m_ui->learner->participant()).value_or(Person()).id;
}

bool NewGameDialog::hasLevels() const {
    return ListLibrary::isBuiltIn(m_ui->list->currentData().toString());
}

QList<QLineEdit*> NewGameDialog::teamFields() const {
    return {m_ui->team1, m_ui->team2, m_ui->team3, m_ui->team4};
}

void NewGameDialog::showRowsOfWay() {
    const bool isDealt = way() == Way::Solo || way() == Way::Class;
    m_ui->form->setRowVisible(m_ui->level, hasLevels() && way() != Way::Friend && way() != Way::Computer);
    m_ui->form->setRowVisible(m_ui->difficulty, isDealt && !hasLevels());
    m_ui->form->setRowVisible(m_ui->roundLength, isDealt);
    m_ui->form->setRowVisible(m_ui->learner, way() == Way::Practice);
    m_ui->form->setRowVisible(m_ui->due, way() == Way::Practice);
    m_ui->form->setRowVisible(m_ui->teamNames, way() == Way::Class);
    m_ui->form->setRowVisible(m_ui->guesser, way() == Way::Friend);
    m_ui->form->setRowVisible(m_ui->setter, way() == Way::Friend);
    m_ui->form->setRowVisible(m_ui->lengths, way() == Way::Computer);
    // Teams need an end, to have a winner.
    static_cast<QStandardItemModel*>(m_ui->roundLength->model())->item(0)->setEnabled(way() != Way::Class);
    if (way() == Way::Class && m_ui->roundLength->currentIndex() == 0) {
        m_ui->roundLength->setCurrentIndex(m_ui->roundLength->findData(10));
    }
    m_ui->problem->hide();
    findDueWords();
}

void NewGameDialog::findDueWords() {
    m_source.cancel();
    m_thread.cancel();
    m_ui->due->setText(u"…"_qs);
    if (const Setup chosen = setup(); way() == Way::Practice && !chosen.list.isEmpty()) {
        m_source.fetch(chosen.list, [this, level = chosen.level](const ReadResult<SharedList>& list) {
            if (!list) {
                showDueWords(list.error().describe());
                return;
            }
            Practice::find(list->value, level, learner(), m_thread, [this](const Practice& practice) {
                showDueWords(Wording::dueToday(static_cast<int>(practice.due().size())));
            });
        });
    }
}

void NewGameDialog::showDueWords(const QString& text) {
    m_ui->due->setText(text);
    // The label is no stop for Tab.
    if (std::exchange(m_dueSaid, text) != text && isVisible()) {
        announce(*this, text);
    }
}

Setup NewGameDialog::setup() const {
    Setup chosen{.way = way(),
                 .list = m_ui->list->currentData().toString(),
                 .difficulty =
                     hasLevels() ? Difficulty::Any : static_cast<Difficulty>(m_ui->difficulty->currentIndex()),
                 .level = hasLevels() ? static_cast<ReadingLevel>(m_ui->level->currentIndex()) : ReadingLevel::Any,
                 .missesAllowed = m_ui->misses->value() - m_losingMiss,
                 .roundLength = m_ui->roundLength->currentData().toInt(),
                 .friends = {m_ui->guesser->participant(), m_ui->setter->participant()}};
    for (const QString& number : m_ui->lengths->text().split(u' ', Qt::SkipEmptyParts)) {
        chosen.wordLengths << number.toInt();
    }
    for (const QLineEdit* field : teamFields()) {
        chosen.teams << tidiedName(field->text());
    }
    chosen.teams.removeAll(QString());
    return chosen;
}

bool NewGameDialog::seatTwoPeople() {
    if (m_ui->guesser->participant() != m_ui->setter->participant()) {
        return true;
    }
    const auto other = NameDialog::addPerson(Library::shared().people(), this);
    if (other) {
        m_ui->setter->setParticipant(other->seated());
    }
    return other.has_value();
}

void NewGameDialog::accept() {
    if (const QString objection = Openings::objectionTo(setup()); !objection.isEmpty()) {
        m_ui->problem->setText(objection);
        m_ui->problem->show();
        (way() == Way::Class ? m_ui->team2 : m_ui->lengths)->setFocus();
        announce(*this, objection);
        return;
    }
    if (way() == Way::Class) {
        Preferences::set(kTeamsSetting, setup().teams);
    }
    if (way() == Way::Practice) {
        Library::shared().people().setCurrent(learner());
    }
    if (way() != Way::Friend || seatTwoPeople()) {
        QDialog::accept();
    }
}

} // namespace parlour::hangman
