#include "widgets/hangman/pages/teams_page.h"

#include "models/hangman/model.h"
#include "models/hangman/settings.h"
#include "models/hangman/wording.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace parlour::hangman {

TeamsPage::TeamsPage(Model& model, Setup setup)
    : Page(tr("How many teams?")), m_model(model), m_setup(std::move(setup)) {
    const QStringList last = Preferences::get(kTeamsSetting);
    QStringList names = last + QStringList{tr("Owls"),  tr("Foxes"),  tr("Bears"),  tr("Otters"),
                                           tr("Lions"), tr("Whales"), tr("Tigers"), tr("Bees")};
    names.removeDuplicates();
    auto* counts = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    auto* grid = new QGridLayout;
    column().addLayout(row);
    column().addLayout(grid);
    for (int count = 2; count <= kMostTeams; ++count) {
        QPushButton* button = makeButton(qPrintable("teams" + QString::number(count)), QString::number(count));
        button->setCheckable(true);
        counts->addButton(button, count);
        row->addWidget(button);
    }
    QPushButton* play = makeButton("play", tr("Play"), true);
    for (int team = 0; team < kMostTeams; ++team) {
        auto* field = new QLineEdit(names.value(team));
        field->setObjectName("team" + QString::number(team + 1));
        field->setMaxLength(kLongestName);
        field->setPlaceholderText(tr("Team %1").arg(team + 1));
        field->setAccessibleName(field->placeholderText());
        connect(field, &QLineEdit::returnPressed, play, &QPushButton::click);
        grid->addWidget(field, team / 2, team % 2);
        m_names << field;
    }
    column().addWidget(makeLabel(tr("Teams take turns to guess. Each tile that a team turns is a point, and finishing "
                                    "the word is three more.")));
    auto* foot = new QHBoxLayout;
    column().addLayout(foot);
    if (m_setup.words.isEmpty()) {
        foot->addWidget(makeLengthChoice());
    }
    foot->addStretch();
    foot->addWidget(play);
    column().addStretch();
    connect(counts, &QButtonGroup::idToggled, this, [this, counts] {
        for (int team = 0; team < kMostTeams; ++team) {
            m_names[team]->setVisible(team < counts->checkedId());
        }
    });
    counts->button(std::clamp(static_cast<int>(last.size()), 2, kMostTeams))->setChecked(true);
    connect(play, &QPushButton::clicked, this, &TeamsPage::start);
    setFocusProxy(play);
}

QWidget* TeamsPage::makeLengthChoice() {
    constexpr int kUsualLength = 10;
    auto* choice = new QComboBox;
    choice->setObjectName("roundLength");
    choice->setAccessibleName(tr("Number of words"));
    for (const auto& [length, name] : Wording::roundLengths()) {
        choice->addItem(name, length);
    }
    const int last = m_model.setup().roundLength;
    m_setup.roundLength = choice->findData(last) >= 0 ? last : kUsualLength;
    choice->setCurrentIndex(choice->findData(m_setup.roundLength));
    connect(choice, &QComboBox::currentIndexChanged, this,
            [this, choice] { m_setup.roundLength = choice->currentData().toInt(); });
    return choice;
}

void TeamsPage::start() {
    m_setup.teams.clear();
    for (const QLineEdit* field : std::as_const(m_names)) {
        if (const QString name = tidiedName(field->text()); !field->isHidden()) {
            m_setup.teams << (name.isEmpty() ? field->placeholderText() : name);
        }
    }
    const QString objection = Openings::objectionTo(m_setup);
    showProblem(objection);
    if (objection.isEmpty()) {
        Preferences::set(kTeamsSetting, m_setup.teams);
        m_model.supply().start(m_setup);
        emit finished();
    }
}

} // namespace parlour::hangman
