#include "models/connect4/program_shelf.h"

#include "library/library.h"
#include "models/common/worker.h"

#include <QDeadlineTimer>
#include <QJsonObject>

#include <algorithm>

namespace parlour::connect4 {
namespace {

Memos shelfMemos() {
    return Library::shared().memos("connect4/programs");
}

class ProgramSeat : public Seat<Rules> {
public:
    explicit ProgramSeat(QString name) : m_name(std::move(name)) {}

    void ask(const Position& view, Reply reply) override {
        // Looked up for each move, so that a mended command takes effect in the game that it failed in.
        const Program program = ProgramShelf::find(m_name).value_or(Program{});
        const auto run = [program, view](const std::stop_token& stop) {
            // The disc before this one lands first.
            const QDeadlineTimer earliest(std::chrono::milliseconds(300));
            const Result<int, QString> column = program.choose(view, stop);
            QThread::msleep(stop.stop_requested() ? 0 : earliest.remainingTime());
            return column ? Answer(std::vector{*column}) : Answer(column.error());
        };
        m_thread.submit(run, reply);
    }
    void cancel() override { m_thread.cancel(); }

private:
    QString m_name;
    Worker m_thread;
};

} // namespace

QStringList ProgramShelf::names() {
    QStringList names;
    for (const Memo& memo : shelfMemos().all()) {
        names << memo.key;
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

std::optional<Program> ProgramShelf::find(const QString& name) {
    const QJsonObject object = shelfMemos().getObject(name);
    if (object.isEmpty()) {
        return std::nullopt;
    }
    return Program{object["command"].toString(), std::clamp(object["seconds"].toInt(), 1, Program::kMostSeconds)};
}

void ProgramShelf::put(const QString& name, const Program& program) {
    shelfMemos().setObject(name, {{"command", program.command}, {"seconds", program.seconds}});
}

void ProgramShelf::remove(const QString& name) {
    shelfMemos().remove(name);
}

std::unique_ptr<Seat<Rules>> ProgramShelf::seatFor(const Participant& participant) {
    if (participant.kind != Participant::Kind::Program || !find(participant.name)) {
        return nullptr;
    }
    return std::make_unique<ProgramSeat>(participant.name);
}

} // namespace parlour::connect4
