#pragma once

#include "models/common/worker.h"
#include "models/hangman/lists/list_library.h"
#include "records/hangman/record.h"

namespace parlour::hangman {

/// Holds the list in use. It reads another in the background when that is asked for, and the same one again when it
/// has changed.
class WordSource {
public:
    using Receiver = std::function<void(const ReadResult<SharedList>&)>;

    explicit WordSource(Library& library) : m_library(library), m_lists(library) {}

    Library& library() const { return m_library; }
    /// Calls `receive` at once for the list that is held and for a built-in one, and otherwise later. Those who
    /// still wait for another list are forgotten.
    void fetch(const QString& id, const Receiver& receive);
    void hold(const SharedList& list) { m_list = list; }
    /// Forgets all who wait.
    void cancel();
    bool isReading() const { return !m_receivers.isEmpty(); }

private:
    bool holdsLatest(const QString& id) const;
    void deliver(const ReadResult<SharedList>& list);

    Library& m_library;
    ListLibrary m_lists;
    SharedList m_list;
    QString m_wanted;
    QList<Receiver> m_receivers;
    Worker m_thread;
};

/// Calls `done(work())`: at once if the list is too short for any work on it to be felt, else by way of `thread`.
template <class Work, class Done>
void workOn(const LoadedList& list, Worker& thread, const Work& work, const Done& done) {
    constexpr int kShortList = 3000;
    if (list.words().entries.size() <= kShortList) {
        thread.cancel();
        done(work());
    } else {
        thread.submit([work](const std::stop_token& /*stop*/) { return work(); }, done);
    }
}

/// Calls `work(progress)` on the thread, `report(percent)` here as it goes, and `done(result)` unless it is cancelled.
template <class Work, class Done>
void workWithProgress(Worker& thread, Work work, const std::function<void(int)>& report, Done done) {
    thread.submit([work = std::move(work), report, done = std::move(done)](const Worker::Request& request) {
        const Progress progress(request.stopToken(),
                                [&](int percent) { request.post(std::bind_front(report, percent)); });
        request.post([done, result = work(progress)] { done(result); });
    });
}

/// The entries that are dealt at a level. If the list has none of it, all of them.
std::vector<int> entriesAt(const WordList& words, ReadingLevel level);
Word wordOf(const LoadedList& list, int index);
/// What its practice and dealing go by.
QString idOf(const Word& word, const Alphabet& alphabet);
/// The entries that a player can expect who is told the level and, unless that is empty, the topic.
std::shared_ptr<const Lexicon> lexiconFor(const SharedList& list, ReadingLevel level, const QString& topic = {});

} // namespace parlour::hangman
