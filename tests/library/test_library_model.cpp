#include "cli/common/standard_streams.h"
#include "library/backup/backup_file.h"
#include "library/running_copy.h"
#include "support/full_disk.h"
#include "support/scratch_home.h"

#include <QProcess>
#include <QTest>

using namespace parlour;
using test::Copy;

namespace {

/// What has been made, such as "game ID", and how it stands. A null value is something that was replaced.
using Facts = QMap<QString, QString>;

Facts factsIn(Library& library) {
    Facts facts;
    for (const QVariantList& row :
         library.database()
             .read({"SELECT 'game ' || id, text FROM games JOIN texts USING (id) WHERE made UNION ALL "
                    "SELECT 'result ' || results.id, name FROM results JOIN people ON people.id = person UNION ALL "
                    "SELECT 'attempt ' || item, name FROM attempts JOIN people ON people.id = person UNION ALL "
                    "SELECT 'person ' || name, 'here' FROM people UNION ALL "
                    "SELECT 'body ' || substr(body, 1, 12), length(body) FROM things JOIN bodies USING (id)"})
             .value()) {
        facts[row[0].toString()] = row[1].toString();
    }
    return facts;
}

/// A running copy, and a person at it who remembers what they do.
class Writer {
public:
    Writer(const Clock& clock, Random& random) : m_copy(dataFolder(), clock), m_random(random) {
        // After a kill the computer may have owed a move in the game that was resumed.
        if (const auto resumed = library().games().find(m_copy.id()); resumed && resumed->isPlayed) {
            const Facts facts = factsIn(library());
            for (const QString& key : {"game " + m_copy.id(), "result " + m_copy.id()}) {
                m_unsaved.insert(facts.contains(key) ? Facts{{key, facts[key]}} : Facts());
            }
        }
        newGame();
    }

    Library& library() { return m_copy.library; }
    /// What it has made since it was last asked, if that is on disk.
    Facts takeSaved() { return library().database().flush() ? std::exchange(m_unsaved, {}) : Facts(); }

    void act() {
        const QString word = QString::number(m_random.next() | (1ULL << 63), 16).left(12);
        const int choice = m_random.below(20);
        if (choice < 12) {
            play(choice < 2 ? word : QString());
        } else if (choice < 15) {
            m_copy.game.profile().addAttempt("words", {word, true});
            m_unsaved["attempt " + word] = m_copy.game.profile().person().name;
        } else if (choice < 19) {
            editList(word + QString(m_random.below(6000), u'x'));
        } else {
            m_unsaved["person " + library().people().add(word).name] = "here";
        }
    }

private:
    void newGame() {
        const QList<Person> people = library().people().all();
        m_name = people[m_random.below(static_cast<int>(people.size()))].name;
        m_copy.game.restart(test::against("easy", m_name));
    }

    void play(const QString& note) {
        if (m_copy.game.match().isOver()) {
            newGame();
        }
        m_copy.game.step(1 + m_random.below(2));
        m_copy.game.match().setNote(m_copy.game.match().current(), note);
        m_unsaved["game " + m_copy.id()] = m_copy.game.saveText();
        if (m_copy.game.match().isOver()) {
            m_unsaved["result " + m_copy.id()] = m_name;
        }
    }

    /// It saves over the list as it last saw it, whatever the other writer has done to it since.
    void editList(const QString& body) {
        Things& things = library().things();
        if (!m_list) {
            m_list = things.read(things.add({.kind = "list", .id = "shared"}, "the original").id).value();
        }
        m_unsaved["body " + m_list->body.left(12)] = QString();
        m_unsaved["body " + body.left(12)] = QString::number(body.size());
        m_list = {things.save(m_list->thing, {.body = body}), body};
    }

    Copy m_copy;
    Random& m_random;
    QString m_name;
    std::optional<WholeThing> m_list;
    Facts m_unsaved;
};

constexpr auto kAsWriter = "--write-until-killed";

/// In a process of its own. It says after each step what it has saved.
int writeUntilKilled(quint64 seed, int daysOff) {
    const StandardStreams streams = openStandardStreams();
    Random random(seed);
    Writer writer([daysOff] { return QDateTime::currentDateTimeUtc().addDays(daysOff); }, random);
    for (int step = 0; step < 1000; ++step) {
        writer.act();
        QByteArray report;
        QDataStream stream(&report, QIODevice::WriteOnly);
        stream << writer.takeSaved();
        streams.out->write(report.toBase64() + '\n');
    }
    return 1;
}

/// Two writers on one folder, what befalls them, and the model of what the library must hold.
class Household {
public:
    explicit Household(quint64 seed) : m_random(seed) {
        Library(dataFolder()).people().rename(kFirstPerson, "Kim");
        restart();
        compare();
    }

    const QStringList& faults() const { return m_faults; }
    const Facts& model() const { return m_model; }
    int repairs() const { return m_repairs; }

    void befall(int event) {
        work(4);
        switch (event) {
        case 0:
            fillDisk();
            break;
        case 1:
            killWhileWriting();
            break;
        case 2:
            damagePage();
            break;
        default:
            jumpClock();
        }
    }

private:
    Clock clock() {
        return [this] { return QDateTime::currentDateTimeUtc().addDays(m_daysOff); };
    }

    void restart() {
        for (std::optional<Writer>& writer : m_writers) {
            note(writer.emplace(clock(), m_random).takeSaved());
        }
    }

    void note(const Facts& facts) {
        for (auto fact = facts.cbegin(); fact != facts.cend(); ++fact) {
            m_sinceBackup << fact.key();
            if (fact->isNull()) {
                m_replaced << fact.key();
            } else {
                m_model[fact.key()] = *fact;
            }
        }
    }

    void work(int steps) {
        for (int step = 0; step < steps; ++step) {
            Writer& writer = *m_writers.at(m_random.below(2));
            writer.act();
            note(writer.takeSaved());
        }
    }

    /// Whatever differs must be excused, and is the truth from then on.
    void compare(const std::function<bool(const QString&)>& isExcused = {}) {
        Library library(dataFolder());
        const Facts found = factsIn(library);
        for (const QString& key : m_model.keys() + found.keys()) {
            if (found.value(key) != m_model.value(key) && !m_replaced.contains(key) && !(isExcused && isExcused(key))) {
                m_faults << key + ": " + m_model.value(key, "nothing") + " became " + found.value(key, "nothing");
            }
        }
        m_model = found;
    }

    void fillDisk() {
        const int victim = m_random.below(4);
        {
            const test::FullDisk full;
            work(8);
            if (victim < 2) {
                // What it could not write goes with it, and nothing else.
                m_writers.at(victim).reset();
            }
        }
        for (std::optional<Writer>& writer : m_writers) {
            note((writer ? *writer : writer.emplace(clock(), m_random)).takeSaved());
        }
        compare();
    }

    void killWhileWriting() {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(),
                    {kAsWriter, QString::number(m_random.next()), QString::number(m_daysOff)});
        m_faults += QStringList(child.waitForReadyRead(120'000) ? 0 : 1, "No child.");
        child.waitForFinished(m_random.below(20));
        m_faults += QStringList(child.state() == QProcess::Running ? 0 : 1, "The child had ended.");
        child.kill();
        child.waitForFinished();
        for (const QByteArray& line : child.readAllStandardOutput().split('\n')) {
            Facts facts;
            QDataStream stream(QByteArray::fromBase64(line));
            stream >> facts;
            note(facts);
        }
        // The step in flight may have arrived: a game and its result, or a body in the place of another.
        QSet<QString> inFlight;
        compare([&](const QString& key) {
            m_sinceBackup << key;
            return (inFlight << key).size() <= 2;
        });
    }

    void damagePage() {
        constexpr int kPage = 4096;
        QFile file(test::libraryFile());
        if (!file.open(QIODevice::ReadWrite) ||
            !file.seek(qint64{m_random.below(static_cast<int>(file.size() / kPage))} * kPage) ||
            file.write(QByteArray(kPage, '\0')) != kPage) {
            m_faults << "No damage.";
        }
        file.close();
        work(m_random.below(3));
        m_faults += QStringList(m_writers[0]->library().database().snapshot() ? 0 : 1, "It was not repaired.");
        QString told;
        for (std::optional<Writer>& writer : m_writers) {
            told += writer->library().database().takeNotices().join(u' ');
        }
        m_repairs += told.contains("repaired") ? 1 : 0;
        const bool admitsLoss = told.contains("Missing") || told.contains("backup");
        const bool wasListSaved =
            std::ranges::any_of(m_sinceBackup, [](const QString& key) { return key.startsWith(u"body"); });
        compare([&](const QString& key) {
            const bool isLater = m_sinceBackup.contains(key) || !m_model.contains(key);
            return admitsLoss && (isLater || (wasListSaved && key.startsWith(u"body")));
        });
        restart();
    }

    void jumpClock() {
        constexpr std::array kJumps{1, 1, 0, -2, 3650, -3650};
        m_daysOff += kJumps.at(m_random.below(kJumps.size()));
        const int last = dailyBackups(dataFolder()).value(0).number;
        if (const auto problem = backUpDaily(m_writers[1]->library())) {
            m_faults << problem->cause;
        }
        if (dailyBackups(dataFolder()).value(0).number > last) {
            m_sinceBackup.clear();
        }
        compare();
    }

    Random m_random;
    int m_daysOff = 0;
    std::array<std::optional<Writer>, 2> m_writers;
    Facts m_model{{"person Kim", "here"}};
    QSet<QString> m_replaced;
    QSet<QString> m_sinceBackup;
    QStringList m_faults;
    int m_repairs = 0;
};

} // namespace

class TestLibraryModel : public QObject {
    Q_OBJECT

private slots:
    void whatWasMadeSurvives_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(3, qEnvironmentVariableIntValue("PARLOUR_LIBRARY_SEEDS")); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void whatWasMadeSurvives() {
        QFETCH(int, seed);
        const test::ScratchHome home;
        Household household(seed);
        Random events(seed);
        for (int step = 0; step < 40; ++step) {
            const int event = step < 4 ? step : events.below(4);
            household.befall(event);
            QVERIFY2(household.faults().isEmpty(),
                     qPrintable(QString("Step %1, event %2: ").arg(step).arg(event) + household.faults().join(u'\n')));
        }
        QVERIFY(household.repairs() > 0 && household.model().size() > 50);

        QVERIFY(!exportBackup(home.library(), home.path("all")));
        Library other(home.path("other"));
        QVERIFY(importBackup(other, home.path("all"), test::countingRecord).ok());
        const Facts arrived = factsIn(other);
        QCOMPARE(arrived.keys(), household.model().keys());
        QCOMPARE(arrived, household.model());
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == kAsWriter) {
        return writeUntilKilled(words.value(2).toULongLong(), words.value(3).toInt());
    }
    TestLibraryModel test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_library_model.moc"
