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
        deliver(m_lists.load(id));
    } else if (m_receivers.size() == 1) {
        m_thread.submit([lists = m_lists, id](const std::stop_token& stop) { return lists.load(id, Progress(stop)); },
                        [this](const ReadResult<SharedList>& list) { deliver(list); });
    }
}

bool WordSource::holdsLatest(const QString& id) const {
    return m_list && m_list->id() == m_lists.resolve(id) && !m_lists.hasChangedSince(id, m_list->stamp());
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
            (topic.isEmpty() ? words.title : topic).left(kLongestRiddle).simplified(),
            list.wordIds().value(words.entries.word(index).toString())};
}

QString idOf(const Word& word, const Alphabet& alphabet) {
    return word.id.isEmpty() ? riddleOf(word.spelling.guessed, alphabet, false) : word.id;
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
