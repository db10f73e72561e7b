#include "formats/mlstone/run_file.h"

#include "formats/mlstone/deck_file.h"
#include "formats/mlstone/sml_parser.h"
#include "formats/mlstone/sml_writer.h"
#include "language/mlstone/wording.h"

namespace parlour::mlstone {
namespace {

constexpr int kRunVersion = 2;

QStringList phaseWords() {
    return {"route", "fighting", "choosing", "treasure", "upgrade", "removal", "won", "lost"};
}

const Datum& runField(Bindings& bindings, const QString& name) {
    const Datum* datum = bindings.find(name);
    if (datum == nullptr) {
        refuse({1, 1}, Bindings::tr("%1 is missing, so this is no run.").arg(name));
    }
    return *datum;
}

auto knownName(const Datum& datum, const QString& what, auto isKnown) {
    if (!isKnown(toText(datum, what))) {
        refuse(datum.place, Bindings::tr("%1: \"%2\" is unknown.").arg(what, toDisplay(datum.text)));
    }
    return datum.text;
}

template <typename IsKnown>
std::vector<std::string> knownNames(Bindings& bindings, const QString& what, IsKnown isKnown) {
    std::vector<std::string> names;
    for (const Datum& item : toList(runField(bindings, what), what)) {
        names.push_back(knownName(item, what, isKnown));
    }
    return names;
}

void readProgress(Bindings& bindings, Run& run) {
    bool isNumber = false;
    const Datum& seed = runField(bindings, "RunSeed");
    run.seed = QString::fromStdString(toText(seed, "RunSeed")).toULongLong(&isNumber);
    if (!isNumber) {
        refuse(seed.place, Bindings::tr("The seed must be a whole number in double quotes."));
    }
    const Datum& word = runField(bindings, "RunPhase");
    const qsizetype phase = phaseWords().indexOf(QString::fromStdString(toText(word, "RunPhase")));
    if (phase < 0) {
        refuse(word.place,
               Bindings::tr("%1: one of these is expected here: %2.").arg("RunPhase", phaseWords().join(u", ")));
    }
    run.phase = static_cast<Run::Phase>(phase);
    const int most = run.phase == Run::Phase::Won ? kRunOpponents : kRunOpponents - 1;
    const int least = run.phase == Run::Phase::Bundle ? 1 : 0;
    run.wins = toNumber(runField(bindings, "RunWins"), "RunWins", run.phase == Run::Phase::Won ? most : least, most);
    run.ties = toNumber(runField(bindings, "RunTies"), "RunTies", 0, kMaxCardNumber);
}

void readBuild(Bindings& bindings, Run& run) {
    const int met = run.wins + (run.phase == Run::Phase::Fighting || run.phase == Run::Phase::Lost ? 1 : 0);
    const Datum* version = bindings.find("ParlourRun");
    if (version == nullptr) {
        // The first version knew no heroes. Its deck has the name of the one that it grew from.
        const HeroDesign* design = heroOfDeck(run.deck.name);
        run.hero = (design != nullptr ? *design : builtInHeroes().front()).hero.name;
        run.path.resize(static_cast<std::size_t>(met));
    } else if (toNumber(*version, "ParlourRun", 1, kMaxNumber) > kRunVersion) {
        throw Problem::fromNewerVersion(version->place.line);
    } else {
        run.hero = knownName(runField(bindings, "RunHero"), "RunHero", heroNamed);
        run.difficulty = static_cast<RunDifficulty>(
            toNumber(runField(bindings, "RunDifficulty"), "RunDifficulty", 1, kRunDifficulties) - 1);
        run.treasures = knownNames(bindings, "RunTreasures", treasureNamed);
        run.bundles = knownNames(bindings, "RunBundles", themeNamed);
        run.path = knownNames(bindings, "RunPath",
                              [](const std::string& name) { return name.empty() || bossNamed(name) != nullptr; });
    }
    if (count(run.path) != met || (!run.isOver() && run.phase != Run::Phase::Fighting && run.options().empty())) {
        refuse({1, 1}, Bindings::tr("The run's path does not fit its wins."));
    }
}

QString nameList(const std::vector<std::string>& names) {
    QStringList items;
    for (const std::string& name : names) {
        items << smlText(QString::fromStdString(name));
    }
    return smlList(items);
}

} // namespace

QString writeRun(const Run& run) {
    SmlWriter writer;
    writer.bind("ParlourRun", smlNumber(kRunVersion));
    writer.bind("RunSeed", smlText(QString::number(run.seed)));
    writer.bind("RunPhase", smlText(phaseWords().at(static_cast<qsizetype>(run.phase))));
    writer.bind("RunWins", smlNumber(run.wins));
    writer.bind("RunTies", smlNumber(run.ties));
    writer.bind("RunHero", smlText(QString::fromStdString(run.hero)));
    writer.bind("RunDifficulty", smlNumber(static_cast<int>(run.difficulty) + 1));
    writer.bind("RunTreasures", nameList(run.treasures));
    writer.bind("RunBundles", nameList(run.bundles));
    writer.bind("RunPath", nameList(run.path));
    return writeDeck(run.deck) + writer.text();
}

ReadResult<Run> readRun(const QString& text) {
    const auto deck = readDeck(text);
    if (!deck) {
        return deck.error();
    }
    if (const auto cause = whyUnplayable(deck->value)) {
        return Problem{*cause};
    }
    Run run{.deck = deck->value};
    try {
        Bindings bindings = parseSml(text);
        readProgress(bindings, run);
        readBuild(bindings, run);
    } catch (const Problem& problem) {
        return problem;
    }
    return Parsed<Run>{run};
}

} // namespace parlour::mlstone
