#include "formats/mlstone/commands.h"

#include "language/common/literals.h"
#include "language/common/printable.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// `"name"#2`
struct Reference {
    QString name;
    int ordinal = 1;
    bool wellFormed = true; ///< false for the halves of a quoted name that was cut at a keyword inside it

    QString spelled() const {
        return u'"' + printable(name) + u'"' + (ordinal == 1 ? QString() : u"#%1"_s.arg(ordinal));
    }
};

/// One way to cut the words after Play or Attack into a card or attacker and a target.
struct Reading {
    Reference source;
    std::optional<Reference> target;
};

QString unescaped(QStringView text) {
    constexpr int kDigits = 3;
    QString plain;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QStringView rest = text.mid(index + 1, kDigits);
        bool isCode = false;
        const ushort code = rest.toUShort(&isCode);
        if (text[index] == u'\\' && isCode && rest.size() == kDigits) {
            plain += QChar(code);
            index += kDigits;
        } else {
            index += text[index] == u'\\' && (rest.startsWith(u'"') || rest.startsWith(u'\\')) ? 1 : 0;
            plain += text[index];
        }
    }
    return plain;
}

/// The meanings of some words: without quotes, `C#2` may be a whole name or the second C.
std::vector<Reference> referencesIn(const QString& words) {
    static const QRegularExpression quoted(QStringLiteral(R"re(\A"((?:[^"\\]++|\\.)*+)"\s*(?:#(\d{1,9}))?\z)re"));
    static const QRegularExpression counted(QStringLiteral(R"(#(\d{1,9})\z)"));
    const QString text = words.trimmed();
    if (const auto match = quoted.match(text); match.hasMatch()) {
        return {{unescaped(match.capturedView(1)), match.hasCaptured(2) ? match.captured(2).toInt() : 1}};
    }
    const bool wellFormed = !text.contains(u'"');
    std::vector<Reference> references{{text, 1, wellFormed}};
    if (const auto match = counted.match(text); match.hasMatch()) {
        references.push_back({text.left(match.capturedStart()).trimmed(), match.captured(1).toInt(), wellFormed});
    }
    return references;
}

std::vector<Reading> readingsOf(Action::Kind kind, const QString& words) {
    constexpr std::size_t kMostReadings = 200;
    static const QRegularExpression on(uR"((?<=[\s"])on(?=[\s"]))"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression with(uR"((?<=[\s"])with(?=[\s"]))"_s, QRegularExpression::CaseInsensitiveOption);
    const bool isPlay = kind == Action::Kind::Play;
    std::vector<Reading> readings;
    for (auto cuts = (isPlay ? on : with).globalMatch(words); cuts.hasNext() && readings.size() < kMostReadings;) {
        const auto cut = cuts.next();
        for (const Reference& left : referencesIn(words.left(cut.capturedStart()))) {
            for (const Reference& right : referencesIn(words.mid(cut.capturedEnd()))) {
                readings.push_back(isPlay ? Reading{left, right} : Reading{right, left});
            }
        }
    }
    if (isPlay) {
        for (const Reference& card : referencesIn(words)) {
            readings.push_back({card, std::nullopt});
        }
    }
    return readings;
}

bool sameName(const QString& left, const QString& right) {
    const auto form = QString::NormalizationForm_C;
    return left.normalized(form).compare(right.normalized(form), Qt::CaseInsensitive) == 0;
}

/// A built-in card also answers to the name under which it is shown.
bool answersTo(const std::string& card, const QString& name) {
    return sameName(decodedName(card), name) || sameName(CardText::name(card), name);
}

const std::string& sourceName(const State& state, Action::Kind kind, int source) {
    return kind == Action::Kind::Play ? at(state.mover().hand, source).name : at(state.mover().creatures, source).name;
}

std::string targetName(const State& state, Target target) {
    return target.isHero() ? sideCode(target.side).toStdString()
                           : at(state.camps[target.side].creatures, target.index).name;
}

std::vector<int> sourcesNamed(const State& state, Action::Kind kind, const QString& name) {
    std::vector<int> sources;
    const int all = kind == Action::Kind::Play ? count(state.mover().hand) : count(state.mover().creatures);
    for (int source = 0; source < all; ++source) {
        if (answersTo(sourceName(state, kind, source), name)) {
            sources.push_back(source);
        }
    }
    return sources;
}

std::vector<int> usable(const State& state, Action::Kind kind, std::vector<int> sources) {
    std::erase_if(sources, [&](int source) { return legalUses(state, kind, source).empty(); });
    return sources;
}

std::vector<Target> targetsNamed(const State& state, const QString& name) {
    auto targets = allTargets(state);
    std::erase_if(targets, [&](Target target) { return !answersTo(targetName(state, target), name); });
    return targets;
}

std::vector<Target> legal(const State& state, const Action& action, std::vector<Target> targets) {
    std::erase_if(targets,
                  [&](Target target) { return whyIllegal(state, {action.kind, action.source, target}).has_value(); });
    return targets;
}

template <class Item>
std::optional<Item> nth(const std::vector<Item>& items, int ordinal) {
    return ordinal >= 1 && ordinal <= count(items) ? std::optional(at(items, ordinal - 1)) : std::nullopt;
}

/// The action that a reading names. It may be illegal, and then the rules can say why.
Result<Action, QString> resolve(const State& state, Action::Kind kind, const Reading& reading) {
    const auto named = sourcesNamed(state, kind, reading.source.name);
    auto source = nth(usable(state, kind, named), reading.source.ordinal);
    source = source ? source : nth(named, reading.source.ordinal);
    if (!source) {
        return (kind == Action::Kind::Play ? Command::tr("You have no card %1 in your hand.")
                                           : Command::tr("You have no creature %1 on the table."))
            .arg(reading.source.spelled());
    }
    Action action{kind, *source, std::nullopt};
    if (!reading.target) {
        const Card& card = at(state.mover().hand, *source);
        return takesTarget(state, card) ? Action::play(*source, defaultTarget(state, card)) : action;
    }
    const auto targets = targetsNamed(state, reading.target->name);
    const auto allowed = legal(state, action, targets);
    action.target = allowed.empty() ? nth(targets, count(targets)) : nth(allowed, reading.target->ordinal);
    if (!action.target) {
        return Command::tr("There is no target %1.").arg(reading.target->spelled());
    }
    return action;
}

Result<Action, QString> findAction(const State& state, Action::Kind kind, const QString& words) {
    std::vector<Action> actions;
    std::optional<QString> failure;
    for (const Reading& reading : readingsOf(kind, words)) {
        const auto action = resolve(state, kind, reading);
        if (action && std::ranges::find(actions, *action) == actions.end()) {
            actions.push_back(*action);
        } else if (!action && !failure && reading.source.wellFormed &&
                   (!reading.target || reading.target->wellFormed)) {
            failure = action.error();
        }
    }
    if (actions.size() > 1) {
        return Command::tr("This can be read in more than one way. Put the names in double quotes.");
    }
    if (actions.empty()) {
        const QString form =
            kind == Action::Kind::Play ? R"(Play "card" [on "target"])" : R"(Attack "target" with "creature")";
        return failure && !words.isEmpty() ? *failure : Command::tr("Write this command as: %1").arg(form);
    }
    return actions.front();
}

/// The words after Power: none, or `on "target"`.
Result<Action, QString> findPower(const State& state, const QString& words) {
    static const QRegularExpression on(QStringLiteral(R"(\Aon(?=[\s"]))"), QRegularExpression::CaseInsensitiveOption);
    if (words.isEmpty()) {
        return Action::power(defaultPowerTarget(state));
    }
    if (!words.contains(on)) {
        return Command::tr("Write this command as: %1").arg(R"(Power [on "target"])");
    }
    const auto references = referencesIn(words.mid(2));
    for (const Reference& reference : references) {
        if (const auto target = nth(targetsNamed(state, reference.name), reference.ordinal)) {
            return Action::power(target);
        }
    }
    return Command::tr("There is no target %1.").arg(references.front().spelled());
}

Result<Command, QString> checked(const State& state, const Result<Action, QString>& action) {
    if (isOver(state)) {
        return Wording::refusal(state, Action::end(), Illegal::GameOver);
    }
    if (!action) {
        return action.error();
    }
    if (const auto illegal = whyIllegal(state, *action)) {
        return Wording::refusal(state, *action, *illegal);
    }
    return Command{Command::Kind::Act, *action};
}

template <class Item>
QString counted(const std::string& name, const std::vector<Item>& items, const Item& item) {
    const auto before = std::ranges::find(items, item) - items.begin();
    return quotedName(name) + (before == 0 ? QString() : u"#%1"_s.arg(before + 1));
}

} // namespace

Result<Command, QString> parseCommand(const State& state, const QString& line) {
    const QString text = line.trimmed();
    const auto verbLength =
        std::ranges::find_if_not(text, [](QChar letter) { return letter.isLetter(); }) - text.begin();
    const QString verb = text.left(verbLength).toLower();
    const QString rest = text.mid(verbLength).trimmed();
    if (verb == u"play" || verb == u"attack") {
        return checked(state, findAction(state, verb == u"play" ? Action::Kind::Play : Action::Kind::Attack, rest));
    }
    if (verb == u"power") {
        return checked(state, findPower(state, rest));
    }
    if (verb == u"end" && (rest.isEmpty() || rest.toLower() == u"turn")) {
        return checked(state, Action::end());
    }
    if (verb == u"save") {
        const bool isQuoted = rest.size() >= 2 && rest.startsWith(u'"') && rest.endsWith(u'"');
        return Command{Command::Kind::Save, {}, isQuoted ? rest.mid(1, rest.size() - 2) : rest};
    }
    using Word = std::pair<QStringView, Command::Kind>;
    for (const auto& [word, kind] : {Word{u"hint", Command::Kind::Hint}, Word{u"undo", Command::Kind::Undo},
                                     Word{u"help", Command::Kind::Help}, Word{u"quit", Command::Kind::Quit}}) {
        if (verb == word && rest.isEmpty()) {
            return Command{kind};
        }
    }
    return Command::tr("\"%1\" is not a command. The commands are: %2.")
        .arg(printable(text), QStringLiteral("Play, Attack, %1End, Hint, Undo, Save, Help, Quit")
                                  .arg(state.hero(state.toMove).power ? "Power, " : ""));
}

QString commandText(const State& state, const Action& action) {
    if (action.kind == Action::Kind::End) {
        return "End";
    }
    if (action.kind == Action::Kind::Power && !action.target) {
        return "Power";
    }
    if (action.kind == Action::Kind::Power) {
        const std::string aim = targetName(state, *action.target);
        return "Power on " + counted(aim, targetsNamed(state, decodedName(aim)), *action.target);
    }
    const std::string& name = sourceName(state, action.kind, action.source);
    const QString source =
        counted(name, usable(state, action.kind, sourcesNamed(state, action.kind, decodedName(name))), action.source);
    if (!action.target) {
        return "Play " + source;
    }
    const std::string aim = targetName(state, *action.target);
    const QString target = counted(aim, legal(state, action, targetsNamed(state, decodedName(aim))), *action.target);
    return action.kind == Action::Kind::Play ? "Play " + source + " on " + target
                                             : "Attack " + target + " with " + source;
}

QString quotedName(const std::string& name) {
    return u'"' + printable(decodedName(name).replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s)) + u'"';
}

Result<Command, QString> parseCommandAs(Side side, State state, const QString& line) {
    if (side == Side::Player) {
        return parseCommand(state, line);
    }
    state.setLore({state.loreOf(Side::Ai), state.loreOf(Side::Player)},
                  {state.hero(Side::Ai), state.hero(Side::Player)});
    std::swap(state.camps.player, state.camps.ai);
    state.toMove = other(state.toMove);
    auto command = parseCommand(state, line);
    if (command && command->action.target) {
        command->action.target->side = other(command->action.target->side);
    }
    return command;
}

} // namespace parlour::mlstone
