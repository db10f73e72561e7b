#include "models/hangman/school/classroom.h"

#include "library/profile.h"
#include "models/hangman/model.h"
#include "models/hangman/school/spelling_check.h"

namespace parlour::hangman {
namespace {

Memos classroomMemos(const Model& model) {
    return model.profile().library().memos("hangman/class");
}

} // namespace

Classroom::Classroom(Model& model) : m_model(model), m_source(model.profile().library()) {}

std::unique_ptr<Activity> Classroom::make(Model& model, const QJsonObject& state) {
    Library& library = model.profile().library();
    if (const auto classes = Pupils(library).classes(); classes && classes->isEmpty()) {
        return nullptr;
    }
    const QJsonObject last = classroomMemos(model).getObject("shown");
    const QList<ListInfo> own = ListLibrary(library).userLists();
    const auto isOwn = [&own](const QString& id) { return std::ranges::count(own, id, &ListInfo::id) > 0; };
    QString list = model.setup().list;
    if (!isOwn(list) && !own.isEmpty()) {
        list = isOwn(last["list"].toString()) ? last["list"].toString() : own.first().id;
    }
    list = state["list"].toString(list);
    std::unique_ptr<Classroom> room(new Classroom(model));
    room->show(state["class"].toString(last["class"].toString()), list,
               state["topic"].toString(list == last["list"].toString() ? last["topic"].toString() : QString()));
    return room;
}

void Classroom::show(const QString& className, const QString& list, const QString& topic) {
    const auto classes = Pupils(m_model.profile().library()).classes();
    if (classes && classes->isEmpty()) {
        emit left();
        return;
    }
    m_className = !classes || classes->contains(className) ? className : classes->first();
    m_list = list;
    m_topic = topic;
    m_markbook = {};
    m_problem.clear();
    classroomMemos(m_model).setObject("shown", state());
    m_source.fetch(m_list, [this](const ReadResult<SharedList>& read) { take(read); });
    emit changed();
}

void Classroom::take(const ReadResult<SharedList>& list) {
    const auto book = list ? Markbook::of(m_model.profile().library(), m_className, list->value, m_topic)
                           : Stored<Markbook>(list.error());
    if (book && !m_topic.isEmpty() && !book->topics().contains(m_topic)) {
        m_topic.clear();
        take(list);
        return;
    }
    m_markbook = book ? *book : Markbook();
    m_problem = book ? QString() : book.error().describe();
    emit changed();
}

void Classroom::tick(int pupil, std::optional<int> word) {
    if (!m_isTicking) {
        return;
    }
    if (word) {
        m_markbook.tick(pupil, *word);
    } else {
        m_markbook.tickAll(pupil);
    }
    emit changed();
}

void Classroom::toggleTicking() {
    m_isTicking = !m_isTicking;
    emit changed();
}

void Classroom::beginCheck() {
    m_model.voice().prepare();
    m_model.begin(std::make_unique<SpellingCheck>(m_model, m_markbook, state()));
}

Prompt Classroom::prompt() const {
    if (!m_problem.isEmpty()) {
        return {.headline = m_className, .detail = m_problem, .sign = Prompt::Sign::Warning, .offers = {backToGame()}};
    }
    if (!m_markbook.list()) {
        return Prompt{m_className, tr("Reading the word list…"), Prompt::Sign::Info}.silent();
    }
    if (m_isTicking) {
        return {.headline = tr("Click each word that is wrong"),
                .detail =
                    tr("The pupil’s other words count as right. The first column ticks a test without a fault, or "
                       "takes a test back."),
                .sign = Prompt::Sign::Edit,
                .offers = {offer("actionTicked", tr("Done"), &Classroom::toggleTicking)}};
    }
    return {.headline = tr("%n pupil(s)", nullptr, m_markbook.pupilCount()),
            .detail = findings(),
            .sign = Prompt::Sign::Look,
            .offers = {offer("actionCheck", tr("Spelling Check"), &Classroom::beginCheck),
                       offer("actionTick", tr("Tick a Paper Test"), &Classroom::toggleTicking), backToGame()}};
}

QString Classroom::findings() const {
    QStringList hardest;
    for (const int word : m_markbook.weakWords().mid(0, 3)) {
        hardest << m_markbook.written(word);
    }
    if (!hardest.isEmpty()) {
        return tr("Hardest: %1").arg(hardest.join(", "));
    }
    return m_markbook.isCut() ? tr("The first %n word(s) of the list.", nullptr, Markbook::kMostWords)
                              : tr("No weak words in checks or paper tests so far.");
}

} // namespace parlour::hangman
