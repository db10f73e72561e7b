#include "widgets/mlstone/run/run_page.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/hero_text.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/model.h"
#include "models/mlstone/run/run_overview.h"
#include "models/mlstone/setup.h"
#include "widgets/common/game_window.h"
#include "widgets/common/look/painting.h"
#include "widgets/mlstone/cards/hero_pictures.h"
#include "widgets/mlstone/run/run_path.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace parlour::mlstone {
namespace {

constexpr QSize kRunCardSize(104, 152);
constexpr int kRunTileWidth = 230;

QString themesText(const std::vector<std::string>& names) {
    QStringList words;
    std::ranges::transform(names, std::back_inserter(words), &HeroText::name);
    return words.join(u", ");
}

RunTile::Entry bossEntry(const RunOpponent& rival) {
    const Hero& hero = rival.boss->hero;
    const std::array<QString, kLevels.size()> skills{RunPage::tr("Plays carelessly"), RunPage::tr("Plays well"),
                                                     RunPage::tr("Plays like an expert")};
    const QString plays =
        RunPage::tr("%1 health · %2").arg(rival.health).arg(skills.at(static_cast<std::size_t>(rival.level)));
    const QString deck = RunPage::tr("Deck: %1").arg(themesText(rival.boss->themes));
    return {HeroText::name(hero.name), (QStringList{plays, deck} + HeroText::description(hero)).join(u'\n'),
            faceFile(hero.name)};
}

RunTile::Entry treasureEntry(const std::string& name) {
    return {HeroText::name(name), HeroText::rule(treasureNamed(name)->rule), ruleFile(name)};
}

QList<RunTile::Entry> bundleEntries(const Run& run, const std::string& theme) {
    QList<RunTile::Entry> entries;
    for (const CardDesign& design : run.bundleOf(theme)) {
        const Face face = Face::ofDesign(design, cardPool().tokens);
        const QStringList lines = Wording::abilityNames(face.abilities) + face.effects;
        entries.append({face.name, lines.join(u'\n'), {}, face});
    }
    return entries;
}

QString upgradeText(const CardDesign& design) {
    const Card& before = design.card;
    const Card after = upgraded(design).card;
    if (!before.spell) {
        return QStringLiteral("%1/%2 → %3/%4")
            .arg(before.attack)
            .arg(before.health)
            .arg(after.attack)
            .arg(after.health);
    }
    if (after.attack != before.attack) {
        return RunPage::tr("Damage %1 → %2").arg(before.attack).arg(after.attack);
    }
    return after.cost != before.cost ? RunPage::tr("Cost %1 → %2").arg(before.cost).arg(after.cost)
                                     : RunPage::tr("Effects +1");
}

} // namespace

RunPage::RunPage(RunOverview& overview, Model& model, GameWindow& window)
    : m_overview(overview), m_model(model), m_window(window), m_zoom(new CardZoom(&window)),
      m_difficulty(static_cast<int>(overview.hardestOpen())) {
    setObjectName("runPage");
    setAccessibleName(tr("The run"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&overview, &RunOverview::fightWanted, this, [this] { fight(0); });
    connect(&overview, &Activity::changed, this, &RunPage::rebuild);
    rebuild();
}

RunPage::~RunPage() {
    delete m_zoom;
}

int RunPage::grown(int pixels) const {
    return qRound(scaled(pixels) * m_growth);
}

int RunPage::columnsOf(int pixels) const {
    return std::max(1, (width() - grown(30)) / grown(pixels));
}

void RunPage::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    const double room = std::min(width() / 800.0, height() / 520.0) / fontScale();
    const double growth = std::clamp(std::floor(room * 8) / 8, 1.0, 3.0);
    if ((std::exchange(m_growth, growth) != growth || columnsOf(kRunCardSize.width()) != m_cardColumns) &&
        isVisible()) {
        rebuild();
    }
}

void RunPage::rebuild() {
    const bool takesFocus = m_window.focusWidget() == nullptr || isAncestorOf(m_window.focusWidget());
    setFocusProxy(nullptr);
    // One of its buttons may be the cause.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    auto* sheet = new QWidget;
    QFont text = font();
    text.setPointSizeF(QFontInfo(text).pointSizeF() * (1 + ((m_growth - 1) * 0.6)));
    sheet->setFont(text);
    m_column = new QVBoxLayout(sheet);
    m_column->setContentsMargins(4, 4, 4, 4);
    m_column->setSpacing(grown(10));
    m_cardColumns = columnsOf(kRunCardSize.width());
    if (m_overview.view() == RunOverview::View::Heroes) {
        addHeroes();
    } else if (m_overview.view() == RunOverview::View::PastRuns) {
        addPastRuns();
    } else if (m_overview.view() == RunOverview::View::Run) {
        addRun();
    }
    m_column->addStretch();
    setWidget(sheet);
    sheet->show();
    setFocusProxy(sheet->findChild<QWidget*>("runChoice0"));
    if (takesFocus && isVisible()) {
        setFocus();
    }
}

void RunPage::addHeading(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    m_column->addWidget(label);
    QFont bold = m_column->parentWidget()->font();
    bold.setWeight(QFont::DemiBold);
    label->setFont(bold);
}

QGridLayout* RunPage::addGrid(const QWidgetList& widgets, int columns) {
    auto* grid = new QGridLayout;
    m_column->addLayout(grid);
    for (int index = 0; index < count(widgets); ++index) {
        grid->addWidget(widgets[index], index / columns, index % columns);
    }
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    return grid;
}

QAbstractButton* RunPage::offer(QAbstractButton* button, int option, const std::function<void()>& effect) {
    button->setObjectName(QStringLiteral("runChoice%1").arg(option));
    connect(button, &QAbstractButton::clicked, this, effect);
    return button;
}

void RunPage::addHeroes() {
    QWidgetList tiles;
    for (const HeroDesign& design : builtInHeroes()) {
        RunTile::Entry entry{HeroText::name(design.hero.name), CardText::description(*builtInDeck(design.deck)),
                             faceFile(design.hero.name)};
        if (const auto& power = design.hero.power) {
            entry.text += u'\n' + tr("Power: %1").arg(HeroText::power(*power));
        }
        if (const QString best = m_overview.bestOf(design.hero.name); !best.isEmpty()) {
            entry.text.prepend(best + u'\n');
        }
        tiles << offer(new RunTile({}, {entry}, grown(88), true), count(tiles), [this, &design] {
            m_overview.startRun(design, static_cast<RunDifficulty>(m_difficulty), Setup::freshSeed());
        });
    }
    if (!m_overview.pastRuns().empty()) {
        addHeading(m_overview.goal());
    }
    addDifficulties();
    addGrid(tiles, std::min(2, columnsOf(kRunTileWidth + 60)));
}

void RunPage::addDifficulties() {
    const int hardest = static_cast<int>(m_overview.hardestOpen());
    m_difficulty = std::min(m_difficulty, hardest);
    if (hardest == 0) {
        return;
    }
    auto* box = new QComboBox;
    box->setObjectName("runDifficulty");
    box->setAccessibleName(tr("Difficulty"));
    auto* hardships = new QLabel;
    hardships->setWordWrap(true);
    for (int level = 0; level <= hardest; ++level) {
        box->addItem(tr("Difficulty %1").arg(level + 1));
    }
    const auto choose = [this, box, hardships](int chosen) {
        QStringList all;
        for (int level = 1; level <= chosen; ++level) {
            all << RunOverview::hardship(static_cast<RunDifficulty>(level));
        }
        m_difficulty = chosen;
        hardships->setText(all.join(u' '));
        box->setAccessibleDescription(hardships->text());
    };
    box->setCurrentIndex(m_difficulty);
    choose(m_difficulty);
    connect(box, &QComboBox::currentIndexChanged, this, choose);
    auto* row = new QHBoxLayout;
    m_column->addLayout(row);
    row->addWidget(box);
    row->addWidget(hardships, 1);
}

void RunPage::addPastRuns() {
    QWidgetList tiles;
    for (const RunProgress& past : m_overview.pastRuns()) {
        const Run& run = past.run;
        QStringList lines{tr("%1 · Difficulty %2 · %3 cards")
                              .arg(QLocale().toString(past.thing.changed.toLocalTime().date(), QLocale::ShortFormat))
                              .arg(static_cast<int>(run.difficulty) + 1)
                              .arg(run.deck.size()),
                          RunOverview::build(run), themesText(run.treasures)};
        lines.removeAll(QString());
        const int index = count(tiles);
        tiles << offer(
            new RunTile({}, {{RunOverview::title(past), lines.join(u'\n'), faceFile(run.hero)}}, grown(64), true),
            index, [this, index] { m_overview.showPastRun(index); });
    }
    addGrid(tiles, std::min(2, columnsOf(kRunTileWidth + 60)));
}

void RunPage::addRun() {
    const Run& run = m_overview.progress().run;
    auto* path = new RunPath(run);
    path->setFixedHeight(grown(58));
    m_column->addWidget(path);
    const bool isOpen = !m_overview.progress().isOver();
    if (isOpen && (run.phase == Run::Phase::Upgrade || run.phase == Run::Phase::Removal)) {
        addDeck(run, true);
        addTreasures(run);
        return;
    }
    if (isOpen) {
        addChoices(run);
    }
    addTreasures(run);
    const QString build = RunOverview::build(run);
    const QString title = tr("Your deck of %1 cards").arg(run.deck.size());
    // The cards matter when some are chosen. Before a fight they would only crowd the bosses.
    if (isOpen && !m_showsDeck && (run.phase == Run::Phase::Route || run.phase == Run::Phase::Fighting)) {
        auto* show = new QPushButton(title);
        show->setObjectName("showRunDeck");
        show->setAutoDefault(true);
        m_column->addWidget(show, 0, Qt::AlignLeft);
        connect(show, &QPushButton::clicked, this, [this] {
            m_showsDeck = true;
            rebuild();
        });
        return;
    }
    addHeading(build.isEmpty() ? title : tr("Your deck of %1 cards: %2").arg(run.deck.size()).arg(build));
    addDeck(run, false);
}

void RunPage::addChoices(const Run& run) {
    QWidgetList tiles;
    for (const std::string& name : run.isAgainstBoss() ? std::vector{run.path.back()} : run.options()) {
        const int option = count(tiles);
        const auto take = [this, option] { m_overview.choose(option); };
        if (run.phase == Run::Phase::Bundle) {
            tiles << offer(new RunTile(HeroText::name(name), bundleEntries(run, name), grown(68), true), option, take);
        } else if (run.phase == Run::Phase::Treasure) {
            tiles << offer(new RunTile({}, {treasureEntry(name)}, grown(64), true), option, take);
        } else {
            tiles << offer(new RunTile({}, {bossEntry(run.opponent(name))}, grown(104), true), option,
                           [this, option] { fight(option); });
        }
    }
    if (!tiles.isEmpty()) {
        addGrid(tiles, columnsOf(kRunTileWidth) < count(tiles) ? 1 : count(tiles));
    }
}

void RunPage::addTreasures(const Run& run) {
    const HeroDesign& design = *heroNamed(run.hero);
    const RunTile::Entry hero{tr("%1, %2 health").arg(HeroText::name(run.hero)).arg(design.runHealth),
                              HeroText::description(design.hero).join(u'\n'), faceFile(run.hero)};
    QWidgetList tiles{new RunTile({}, {hero}, grown(40), false)};
    for (const std::string& name : run.treasures) {
        tiles << new RunTile({}, {treasureEntry(name)}, grown(40), false);
    }
    addGrid(tiles, std::min(count(tiles), columnsOf(kRunTileWidth)));
}

void RunPage::addDeck(const Run& run, bool isChoice) {
    const auto options = isChoice ? run.options() : std::vector<std::string>{};
    std::vector<DeckEntry> entries = run.deck.entries;
    std::ranges::sort(entries, {},
                      [](const DeckEntry& entry) { return std::tie(entry.design.card.cost, entry.design.card.name); });
    QWidgetList cards;
    for (const auto& [design, copies] : entries) {
        const int option = static_cast<int>(std::ranges::find(options, design.card.name) - options.begin());
        if (isChoice && option == count(options)) {
            continue;
        }
        const bool isUpgrade = isChoice && run.phase == Run::Phase::Upgrade;
        Face face = Face::ofDesign(isUpgrade ? upgraded(design) : design, run.deck.tokens);
        face.compareWith(design.card);
        auto* card = new RunCard(face, copies, isChoice, *m_zoom);
        if (isUpgrade) {
            card->showGain(upgradeText(design));
        } else if (isChoice) {
            card->showLoss(copies > 1 ? tr("Remove 1 of %1").arg(copies) : tr("Remove"));
        }
        card->setFixedHeight(grown(kRunCardSize.height()));
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        cards << (isChoice ? offer(card, count(cards), [this, option] { m_overview.choose(option); }) : card);
    }
    addGrid(cards, m_cardColumns)->setSpacing(grown(2));
}

void RunPage::fight(int option) {
    if (!m_overview.isUpToDate()) {
        return;
    }
    if (m_overview.hasOpenFight()) {
        if (m_window.openKept(QString(m_overview.progress().gameId))) {
            m_model.returnToGame();
        }
    } else if (m_window.confirmLeavingGame()) {
        m_overview.dealNextGame(option);
    }
}

} // namespace parlour::mlstone
