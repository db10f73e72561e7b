#include "models/connect4/programs/program_shelf.h"

#include "library/library.h"
#include "models/common/worker.h"

#include <QDeadlineTimer>
#include <QJsonObject>

#include <algorithm>

namespace parlour::connect4 {
namespace {

class ProgramSeat : public Seat<Rules> {
public:
    ProgramSeat(const ProgramShelf& shelf, QString name) : m_shelf(shelf), m_name(std::move(name)) {}

    void ask(const Position& view, Reply reply) override {
        // Looked up for each move, so that a mended command takes effect in the game that it failed in.
        const Program program = m_shelf.find(m_name).value_or(Program{});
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
    ProgramShelf m_shelf;
    QString m_name;
    Worker m_thread;
};

} // namespace

Memos ProgramShelf::memos() const {
    return m_library.memos("connect4/programs");
}

QStringList ProgramShelf::names() const {
    QStringList names;
    for (const Memo& memo : memos().all()) {
        names << memo.key;
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

std::optional<Program> ProgramShelf::find(const QString& name) const {
    const QJsonObject object = memos().getObject(name);
    if (object.isEmpty()) {
        return std::nullopt;
    }
    return Program{object["command"].toString(), std::clamp(object["seconds"].toInt(), 1, Program::kMostSeconds)};
}

void ProgramShelf::put(const QString& name, const Program& program) const {
    memos().setObject(name, {{"command", program.command}, {"seconds", program.seconds}});
}

void ProgramShelf::remove(const QString& name) const {
    memos().remove(name);
}

std::unique_ptr<Seat<Rules>> ProgramShelf::seatFor(const Participant& participant) const {
    if (participant.kind != Participant::Kind::Program || !find(participant.name)) {
        return nullptr;
    }
    return std::make_unique<ProgramSeat>(*this, participant.name);
}

} // namespace parlour::connect4
