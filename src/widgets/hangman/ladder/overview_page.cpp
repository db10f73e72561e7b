#include "widgets/hangman/ladder/overview_page.h"

#include "language/common/printable.h"
#include "library/schedules.h"
#include "models/hangman/activities/practice_overview.h"
#include "models/hangman/model.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/hangman/ladder/ladder_chart.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace parlour::hangman {

OverviewPage::OverviewPage(Model& model)
    : m_model(model), m_chart(new LadderChart), m_words(new QTreeWidget), m_newWords(new QSpinBox),
      m_meanings(new QCheckBox(tr("Ask &meanings too"))), m_listMenu(new QMenu(this)),
      m_stop(new QPushButton(tr("&Stop List"))) {
    setObjectName("practiceOverview");
    m_chart->setObjectName("ladderChart");
    m_chart->setFocusPolicy(Qt::TabFocus);
    m_words->setObjectName("practisedWords");
    m_words->setAccessibleName(tr("Your lists and words"));
    m_words->setHeaderLabels({tr("Word"), tr("Clue"), tr("Stage"), tr("Next")});
    m_words->setUniformRowHeights(true);
    m_words->header()->setStretchLastSection(false);
    m_words->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_words->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_words->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_newWords->setObjectName("newWords");
    m_newWords->setRange(0, PracticeChoices::kMostNewWords);
    m_newWords->setToolTip(tr("From each list"));
    m_meanings->setObjectName("asksMeanings");
    m_stop->setObjectName("stopList");
    m_stop->setToolTip(tr("Its words no longer come up. What you know of them is kept."));
    auto* add = new QPushButton(tr("&Add List…"));
    add->setObjectName("addList");
    connect(add, &QPushButton::clicked, this, [this, add] { m_listMenu->popup(add->mapToGlobal(QPoint())); });
    auto* newWords = new QLabel(tr("New words a &day:"));
    newWords->setBuddy(m_newWords);

    auto* choices = new QHBoxLayout;
    choices->addWidget(add);
    choices->addWidget(m_stop);
    choices->addStretch();
    choices->addWidget(newWords);
    choices->addWidget(m_newWords);
    choices->addSpacing(8);
    choices->addWidget(m_meanings);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(m_chart);
    column->addWidget(m_words, 1);
    column->addLayout(choices);
    // Its row of choices must not widen the window while a game is shown.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(m_words);

    connect(m_listMenu, &QMenu::aboutToShow, this, &OverviewPage::fillListMenu);
    connect(m_words, &QTreeWidget::currentItemChanged, this, [this] { m_stop->setEnabled(!selectedList().isEmpty()); });
    connect(m_stop, &QPushButton::clicked, this,
            [this] { choose([this](const PracticeChoices& own) { own.stop(selectedList()); }); });
    connect(m_newWords, &QSpinBox::valueChanged, this,
            [this](int count) { choose([count](const PracticeChoices& own) { own.setNewWordsADay(count); }); });
    connect(m_meanings, &QCheckBox::clicked, this,
            [this](bool asks) { choose([asks](const PracticeChoices& own) { own.setAsksMeanings(asks); }); });
}

void OverviewPage::choose(const std::function<void(const PracticeChoices&)>& change) {
    if (auto* overview = m_model.uppermost<PracticeOverview>()) {
        change(PracticeChoices(m_model.profile()));
        overview->reread();
    }
}

QString OverviewPage::selectedList() const {
    const QTreeWidgetItem* row = m_words->currentItem();
    return row == nullptr ? QString()
                          : (row->parent() != nullptr ? row->parent() : row)->data(0, Qt::UserRole).toString();
}

void OverviewPage::fillListMenu() {
    qDeleteAll(m_listMenu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_listMenu->clear();
    const auto offer = [this](QMenu& menu, const QList<ListInfo>& lists) {
        for (const ListInfo& list : lists) {
            menu.addAction(plainMenuText(printable(list.title)), this, [this, id = list.id] {
                const ReadingLevel level = ListLibrary::isBuiltIn(id) ? kFirstLevel : ReadingLevel::Any;
                choose([&](const PracticeChoices& own) { own.practise(id, level); });
            });
        }
    };
    offer(*m_listMenu, ListLibrary(m_model.profile().library()).userLists());
    m_listMenu->addSeparator();
    auto* others = new QMenu(tr("Other Languages"), m_listMenu);
    for (const QString& language : builtInLanguages() + ListLibrary::installedLanguages()) {
        QMenu* menu = (builtInLanguages().contains(language) ? m_listMenu : others)
                          ->addMenu(plainMenuText(languageName(language)));
        connect(menu, &QMenu::aboutToShow, this, [menu, language, offer] {
            menu->clear();
            offer(*menu, ListLibrary::listsIn(language));
        });
    }
    m_listMenu->addMenu(others)->setVisible(!others->isEmpty());
}

void OverviewPage::present(const PracticeOverview& overview) {
    if (std::exchange(m_shown, overview.agenda()) == overview.agenda()) {
        return;
    }
    const Agenda agenda = m_shown ? *m_shown : Agenda();
    const QString selected = selectedList().isEmpty() ? overview.firstList() : selectedList();
    m_chart->present(agenda);
    m_chart->setVisible(
        std::ranges::any_of(agenda.lists, [](const Agenda::List& list) { return !list.practice.seen().empty(); }));
    if (m_shown && !m_newWords->hasFocus()) {
        const QSignalBlocker quiet(m_newWords);
        m_newWords->setValue(agenda.newWordsADay);
        m_meanings->setChecked(agenda.asksMeanings);
    }
    m_words->clear();
    for (const Agenda::List& list : agenda.lists) {
        const int learnt = list.practice.countOn(Practice::Stage::Learnt);
        auto* row = new QTreeWidgetItem(
            m_words, {printable(ListLibrary::fullTitleOf(*list.words)),
                      list.choice.isChosen ? QString() : tr("Words that you missed in games"),
                      list.choice.isChosen ? tr("%1 of %2 learnt").arg(learnt).arg(list.practice.total()) : QString(),
                      list.dueCount() > 0 ? tr("%n due", nullptr, list.dueCount()) : QString()});
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        row->setFont(0, bold);
        row->setData(0, Qt::UserRole, list.choice.id);
        row->setExpanded(agenda.lists.size() == 1);
        addWords(*row, list, overview);
        if (list.choice.id == selected || m_words->currentItem() == nullptr) {
            m_words->setCurrentItem(row);
        }
    }
    m_stop->setEnabled(!agenda.lists.empty());
}

/// Those of the last sitting stand first, and open their list.
void OverviewPage::addWords(QTreeWidgetItem& row, const Agenda::List& list, const PracticeOverview& overview) {
    constexpr int kMostRows = 1000;
    const Entries& entries = list.words->words().entries;
    const auto rowFor = [&entries](const Practice::SeenWord& word, const QString& next) {
        return new QTreeWidgetItem({printable(entries.word(word.entry).toString()),
                                    printable(entries.clue(word.entry).left(kLongestClue).toString()),
                                    LadderChart::stageNames().at(static_cast<int>(word.stage())), next});
    };
    for (const Practice::SeenWord& word : list.practice.seen()) {
        const bool isLatest = overview.justPractised(list, word) != nullptr;
        if (!isLatest && (row.childCount() >= kMostRows || !(list.choice.isChosen || word.foothold.wasEverMissed))) {
            continue;
        }
        QTreeWidgetItem* child = rowFor(word, dueIn(word.schedule.dueDay - list.practice.today()));
        if (word.stage() == Practice::Stage::Learnt) {
            child->setIcon(2, themedIcon("check", &Theme::good));
        } else if (word.foothold.wasEverMissed) {
            child->setIcon(2, themedIcon("warning", &Theme::warning));
            child->setToolTip(2, tr("This word has slipped."));
            child->setData(2, Qt::AccessibleDescriptionRole, child->toolTip(2));
        }
        row.insertChild(isLatest ? 0 : row.childCount(), child);
        row.setExpanded(row.isExpanded() || isLatest);
    }
    if (list.choice.isChosen) {
        auto room = std::ssize(list.fresh());
        for (const int entry : list.practice.unseen()) {
            row.addChild(rowFor({entry}, room-- > 0 ? dueIn(0) : QString()));
        }
    }
}

QString OverviewPage::dueIn(Day days) {
    if (days <= 1) {
        return days <= 0 ? tr("Today") : tr("Tomorrow");
    }
    return tr("In %n day(s)", nullptr, static_cast<int>(days));
}

void OverviewPage::resizeEvent(QResizeEvent* /*event*/) {
    m_chart->setFixedHeight(std::min(height() / 4, width() / 7));
    m_words->setFont(pixelFont(std::max<double>(QFontInfo(font()).pixelSize(), std::min(width() / 70, height() / 38))));
}

bool OverviewPage::event(QEvent* event) {
    // The window may have been left open overnight.
    if (event->type() == QEvent::WindowActivate && m_shown && m_shown->today != dayOf(m_model.profile().now())) {
        choose([](const PracticeChoices& /*own*/) {});
    }
    return QWidget::event(event);
}

} // namespace parlour::hangman
