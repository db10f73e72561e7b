#pragma once

#include "cli/common/console.h"

#include <QCommandLineParser>

namespace parlour {

/// A game's options. Unlike QCommandLineParser::process() it never exits, and wrong usage is status 2.
class CommandLine {
public:
    /// With `fileHelp` the command takes one optional FILE.
    CommandLine(const QString& game, const QString& description, const QString& fileHelp = {});

    /// An option that takes a value if `valueName` is given.
    void add(const QStringList& names, const QString& help, const QString& valueName = {});
    /// An option whose value must be a whole number from `min` to `max`.
    void addNumber(const QStringList& names, const QString& help, const QString& valueName, quint64 min, quint64 max);
    /// At most one of these options may be given.
    void exclusive(const QStringList& names);

    /// Gives the exit status when the command is over: after --help, --version or wrong usage.
    std::optional<ExitStatus> parse(const QStringList& arguments, Console& console);

    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString value(const QString& name) const { return m_parser.value(name); }
    QStringList values(const QString& name) const { return m_parser.values(name); }
    template <class Number>
    Number number(const QString& name, Number fallback) const {
        return has(name) ? static_cast<Number>(value(name).toULongLong()) : fallback;
    }
    std::optional<QString> file() const;

private:
    struct NumberRule {
        QString name;
        quint64 min;
        quint64 max;
    };

    QString helpText() const;
    QString usageError() const;

    QString m_game;
    bool m_takesFile;
    QCommandLineParser m_parser;
    QList<NumberRule> m_numberRules;
    QList<QStringList> m_exclusiveGroups;
};

} // namespace parlour
