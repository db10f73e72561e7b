#include "models/hangman/lists/word_source.h"

#include <numeric>
#include <utility>

namespace parlour::hangman {

void WordSource::fetch(const QString& id, const Receiver& receive) {
    if (holdsLatest(id)) {
        receive(Parsed<SharedList>{m_list});
        return;
    }
    if (id != m_wanted) {
        cancel();
    }
    m_wanted = id;
    m_receivers << receive;
    if (ListLibrary::isBuiltIn(id)) {
        deliver(ListLibrary::load(id));
    } else if (m_receivers.size() == 1) {
        m_thread.submit([load = ListLibrary::loader(id)](const std::stop_token& stop) { return load(Progress(stop)); },
                        [this](const ReadResult<SharedList>& list) { deliver(list); });
    }
}

void WordSource::hold(const SharedList& list) {
    m_list = list;
    m_note = ListLibrary::noteOn(list->id());
}

bool WordSource::holdsLatest(const QString& id) const {
    if (!m_list || m_list->id() != id || ListLibrary::hasChangedSince(id, m_list->stamp())) {
        return false;
    }
    return ListLibrary::stampOf(id).isEmpty() || ListLibrary::noteOn(id) == m_note;
}

void WordSource::cancel() {
    m_thread.cancel();
    m_receivers.clear();
}

void WordSource::deliver(const ReadResult<SharedList>& list) {
    if (list) {
        hold(list->value);
    }
    for (const Receiver& receive : std::exchange(m_receivers, {})) {
        receive(list);
    }
}

std::vector<int> entriesAt(const WordList& words, ReadingLevel level) {
    std::vector<int> all(words.entries.size());
    std::iota(all.begin(), all.end(), 0);
    if (level == ReadingLevel::Any) {
        return all;
    }
    std::vector<int> chosen = all;
    std::erase_if(chosen, [&](int index) {
        return words.entries.level(index) != level && words.entries.level(index) != ReadingLevel::Any;
    });
    return chosen.empty() ? all : chosen;
}

Word wordOf(const LoadedList& list, int index) {
    const WordList& words = list.words();
    const QString topic = words.entries.topic(index);
    return {words.spelling(index), words.entries.clue(index).left(kLongestClue).toString(),
            (topic.isEmpty() ? words.title : topic).left(kLongestRiddle).simplified()};
}

std::shared_ptr<const Lexicon> lexiconFor(const SharedList& list, ReadingLevel level, const QString& topic) {
    const WordList& words = list->words();
    std::vector<int> indices = entriesAt(words, level);
    if (!topic.isEmpty()) {
        std::erase_if(indices, [&](int index) {
            const QString own = words.entries.topic(index);
            return !own.isEmpty() && own != topic;
        });
    }
    if (std::ssize(indices) == words.entries.size()) {
        return {list, &list->lexicon()};
    }
    auto lexicon = std::make_shared<Lexicon>();
    for (const int index : indices) {
        lexicon->add(words.riddle(index));
    }
    return lexicon;
}

} // namespace parlour::hangman
