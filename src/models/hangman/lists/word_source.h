#pragma once

#include "models/common/worker.h"
#include "models/hangman/lists/list_library.h"
#include "records/hangman/record.h"

namespace parlour::hangman {

/// Holds the list in use. It reads another in the background when that is asked for, and the same one again when its
/// file or its name has changed.
class WordSource {
public:
    using Receiver = std::function<void(const ReadResult<SharedList>&)>;

    /// Calls `receive` at once for the list that is held and for a built-in one, and otherwise later. Those who
    /// still wait for another list are forgotten.
    void fetch(const QString& id, const Receiver& receive);
    void hold(const SharedList& list);
    /// Forgets all who wait.
    void cancel();
    bool isReading() const { return !m_receivers.isEmpty(); }

private:
    bool holdsLatest(const QString& id) const;
    void deliver(const ReadResult<SharedList>& list);

    SharedList m_list;
    std::optional<ListNote> m_note;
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

/// The entries that are dealt at a level. If the list has none of it, all of them.
std::vector<int> entriesAt(const WordList& words, ReadingLevel level);
Word wordOf(const LoadedList& list, int index);
/// The entries that a player can expect who is told the level and, unless that is empty, the topic.
std::shared_ptr<const Lexicon> lexiconFor(const SharedList& list, ReadingLevel level, const QString& topic = {});

} // namespace parlour::hangman
