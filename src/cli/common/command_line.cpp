#include "cli/common/command_line.h"

#include "language/common/literals.h"

#include <algorithm>

namespace parlour {
namespace {

QString spelled(const QString& name) {
    return (name.size() == 1 ? "-" : "--") + name;
}

} // namespace

CommandLine::CommandLine(const QString& game, const QString& description, const QString& fileHelp)
    : m_game(game), m_takesFile(!fileHelp.isEmpty()) {
    m_parser.setApplicationDescription(description);
    add({"h", "help"}, "Show this help.");
    add({"version"}, "Show the version.");
    if (m_takesFile) {
        m_parser.addPositionalArgument("FILE", fileHelp, "[FILE]");
    }
}

void CommandLine::add(const QStringList& names, const QString& help, const QString& valueName) {
    m_parser.addOption(QCommandLineOption(names, help, valueName));
}

void CommandLine::addNumber(const QStringList& names, const QString& help, const QString& valueName, quint64 min,
                            quint64 max) {
    add(names, help, valueName);
    m_numberRules.append({names.last(), min, max});
}

void CommandLine::exclusive(const QStringList& names) {
    m_exclusiveGroups.append(names);
}

std::optional<ExitStatus> CommandLine::parse(const QStringList& arguments, Console& console) {
    const bool parsed = m_parser.parse(QStringList{"parlour-cli"} + arguments);
    if (parsed && has("help")) {
        console.write(helpText());
        return ExitStatus::Success;
    }
    if (parsed && has("version")) {
        console.print("parlour-cli " + QCoreApplication::applicationVersion());
        return ExitStatus::Success;
    }
    const QString error = parsed ? usageError() : m_parser.errorText();
    if (!error.isEmpty()) {
        return console.misuse(u"%1 See \"parlour-cli %2 --help\"."_s.arg(error, m_game));
    }
    return std::nullopt;
}

std::optional<QString> CommandLine::file() const {
    const QStringList files = m_parser.positionalArguments();
    return files.isEmpty() ? std::nullopt : std::optional(files.first());
}

QString CommandLine::helpText() const {
    // Qt's first line names the program's path and leaves out the game.
    return u"Usage: parlour-cli %1 [options]%2\n"_s.arg(m_game, m_takesFile ? " [FILE]" : "") +
           m_parser.helpText().section(u'\n', 1);
}

QString CommandLine::usageError() const {
    const QStringList extra = m_parser.positionalArguments().mid(m_takesFile ? 1 : 0);
    if (!extra.isEmpty()) {
        return u"Unexpected argument \"%1\"."_s.arg(extra.first());
    }
    for (const NumberRule& rule : m_numberRules) {
        bool isNumber = false;
        const quint64 given = value(rule.name).toULongLong(&isNumber);
        if (has(rule.name) && (!isNumber || given < rule.min || given > rule.max)) {
            return u"%1 takes a whole number from %2 to %3, not \"%4\"."_s.arg(
                spelled(rule.name), QString::number(rule.min), QString::number(rule.max), value(rule.name));
        }
    }
    for (QStringList group : m_exclusiveGroups) {
        group.removeIf([this](const QString& name) { return !has(name); });
        if (group.size() > 1) {
            return u"%1 and %2 cannot be used together."_s.arg(spelled(group[0]), spelled(group[1]));
        }
    }
    return {};
}

} // namespace parlour
