#include "models/connect4/programs/trial_log.h"

#include "formats/connect4/saved_game.h"
#include "language/common/printable.h"
#include "library/library.h"
#include "models/connect4/wording.h"

#include <QJsonArray>
#include <QUuid>

#include <algorithm>

namespace parlour::connect4 {
namespace {

constexpr auto kTrialMemos = "connect4/trials";

} // namespace

void TrialLog::add(const Entry& entry) const {
    const TrialReport& report = entry.report;
    QJsonArray stages;
    for (const auto [right, asked] : report.stages) {
        stages.append(QJsonObject{{"right", right}, {"asked", asked}});
    }
    m_library.memos(kTrialMemos)
        .setObject(QUuid::createUuid().toString(QUuid::Id128), {{"name", entry.name},
                                                                {"command", entry.command},
                                                                {"level", entry.level},
                                                                {"file", entry.file},
                                                                {"at", m_library.now().toUTC().toString(Qt::ISODate)},
                                                                {"lost", report.count(Fate::Loss)},
                                                                {"tied", report.count(Fate::Tie)},
                                                                {"won", report.count(Fate::Win)},
                                                                {"stages", stages},
                                                                {"moves", report.pace.moves},
                                                                {"totalMs", report.pace.totalMs},
                                                                {"slowestMs", report.pace.slowestMs}});
}

QList<TrialLog::Entry> TrialLog::entries() const {
    QList<Entry> all;
    for (const Memo& memo : m_library.memos(kTrialMemos).all()) {
        const QJsonObject kept = storedObject(memo.value);
        TrialReport report;
        report.games = {kept["lost"].toInt(), kept["tied"].toInt(), kept["won"].toInt()};
        report.pace = {kept["moves"].toInt(), kept["totalMs"].toInteger(), kept["slowestMs"].toInteger()};
        for (int index = 0; index < std::ssize(report.stages); ++index) {
            const QJsonValue stage = kept["stages"][index];
            report.stages.at(index) = {stage["right"].toInt(), stage["asked"].toInt()};
        }
        all.append({kept["name"].toString(), kept["command"].toString(), kept["level"].toString(),
                    kept["file"].toString(), report, QDateTime::fromString(kept["at"].toString(), Qt::ISODate)});
    }
    std::ranges::stable_sort(all, std::ranges::greater(), &Entry::at);
    return all;
}

QString TrialLog::describe(const Entry& entry) {
    const TrialReport& report = entry.report;
    QString task = entry.file.isEmpty() ? tr("Graded") : tr("Graded on %1").arg(printable(entry.file));
    if (const std::optional<Level> level = levelNamed(entry.level)) {
        task = tr("%1: %2 won, %3 tied, %4 lost")
                   .arg(Wording::level(*level))
                   .arg(report.count(Fate::Win))
                   .arg(report.count(Fate::Tie))
                   .arg(report.count(Fate::Loss));
    }
    qint64 right = 0;
    qint64 asked = 0;
    for (const TrialReport::Stage& stage : report.stages) {
        right += stage.right;
        asked += stage.asked;
    }
    QStringList lines{printable(entry.name) + ", " + QLocale().toString(entry.at.toLocalTime(), QLocale::ShortFormat),
                      task, tr("Kept the result: %1 of %2").arg(right).arg(asked), describe(report.pace)};
    lines.removeAll({});
    return lines.join(u'\n');
}

QString TrialLog::describe(const Pace& pace) {
    return pace.moves <= 0 ? QString()
                           : tr("%L1 ms a move, %L2 at most").arg(pace.totalMs / pace.moves).arg(pace.slowestMs);
}

} // namespace parlour::connect4
