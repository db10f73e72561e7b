#include "models/hangman/school/spelling_check.h"

#include "models/hangman/model.h"
#include "models/hangman/school/classroom.h"

namespace parlour::hangman {

SpellingCheck::SpellingCheck(Model& model, Markbook markbook, QJsonObject classroom)
    : m_model(model), m_markbook(std::move(markbook)), m_classroom(std::move(classroom)) {
    model.voice().prepare();
    connect(&model.voice(), &Voice::changed, this, &Activity::changed);
}

void SpellingCheck::setDictated(bool isDictated) {
    m_isDictated = isDictated;
    emit changed();
}

bool SpellingCheck::isShown(const AskedWord& word) const {
    return !m_isDictated && word.word.clue.isEmpty() && !m_model.voice().whyNot(word.language).isEmpty();
}

bool SpellingCheck::showsWords() const {
    for (int word = 0; word < m_markbook.wordCount(); ++word) {
        if (isShown(AskedWord::of(*m_markbook.list(), m_markbook.entry(word)))) {
            return true;
        }
    }
    return false;
}

QList<int> SpellingCheck::wordsLeft(int pupil) const {
    return m_markbook.wordsOf(
        pupil, [this](const Mark& mark) { return !mark.isTypedToday && (!m_asksOnlyNeeded || mark.isNeeded()); });
}

void SpellingCheck::setAsksOnlyNeeded(bool only) {
    m_asksOnlyNeeded = only;
    emit changed();
}

void SpellingCheck::beginTurn(int pupil) {
    m_pupil = pupil;
    m_words = isDone(pupil) ? m_markbook.wordsOf(pupil, [](const Mark& mark) { return mark.kind == Mark::Kind::Wrong; })
                            : wordsLeft(pupil);
    if (!m_isDictated) {
        // The next in the queue may be watching.
        m_model.supply().random().shuffle(m_words);
    }
    m_index = 0;
    m_rightCount = 0;
    ask();
}

void SpellingCheck::ask() {
    if (m_index == m_words.size()) {
        endTurn();
        return;
    }
    m_answer.reset();
    m_asked = AskedWord::of(*m_markbook.list(), m_markbook.entry(m_words[m_index]));
    emit changed();
    if (!m_isDictated) {
        m_model.voice().say(m_asked->spoken(), m_asked->language);
    }
}

void SpellingCheck::submit(const QString& typed) {
    if (!m_asked || m_answer) {
        return;
    }
    m_answer = checkAnswer(typed, *m_asked);
    m_rightCount += m_answer->isRight() ? 1 : 0;
    m_markbook.noteTyped(m_pupil, m_words[m_index], typed, m_answer->grade(false));
    emit m_model.sounded(m_answer->isRight() ? Sound::Right : Sound::Wrong);
    emit changed();
}

void SpellingCheck::next() {
    if (m_answer) {
        ++m_index;
        ask();
    }
}

void SpellingCheck::endTurn() {
    // No score, which the next in the queue would see.
    m_farewell =
        (m_asked ? tr("Thank you, %1.") : tr("%1 has no words left today.")).arg(m_markbook.pupils()[m_pupil].name);
    m_asked.reset();
    m_answer.reset();
    emit changed();
}

void SpellingCheck::finish() {
    m_model.beginWay(Classroom::kKind, m_classroom);
}

Prompt SpellingCheck::prompt() const {
    if (!m_asked) {
        Offer end = offer("actionEndCheck", tr("End the Check"), &SpellingCheck::finish);
        end.isQuiet = true;
        return {.headline = tr("Who is next? Choose your name"),
                .detail = m_farewell,
                .sign = Prompt::Sign::Question,
                .offers = {end}};
    }
    const Offer stop = offer("actionEndTurn", tr("Stop"), &SpellingCheck::endTurn);
    if (!m_answer) {
        const int number = (m_isDictated ? m_words[m_index] : m_index) + 1;
        const qsizetype count = m_isDictated ? m_markbook.wordCount() : m_words.size();
        return {
            .headline = tr("%1: word %2 of %3")
                            .arg(m_markbook.pupils()[m_pupil].name, QString::number(number), QString::number(count)),
            .detail = isShown(*m_asked) ? tr("Look at it well. It is covered when you type.")
                                        : tr("Type it, then press Enter."),
            .sign = Prompt::Sign::Edit,
            .offers = {{"actionSubmitSpelling"}, offer("actionPass", tr("I Don’t Know"), &SpellingCheck::pass), stop}};
    }
    return {.headline = m_answer->headline(),
            .detail = m_index + 1 < m_words.size()
                          ? tr("Enter goes on.")
                          : tr("That was the last: %1 of %2 right.").arg(m_rightCount).arg(m_words.size()),
            .sign = m_answer->isRight() ? Prompt::Sign::Right : Prompt::Sign::Wrong,
            .offers = {offer("actionGoOn", tr("Go On"), &SpellingCheck::next), stop},
            .spoken = m_answer->headline() + ". " + m_answer->differenceInWords()};
}

} // namespace parlour::hangman
