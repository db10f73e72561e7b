#include "widgets/hangman/school/teacher_commands.h"

#include "formats/hangman/spreadsheet_text.h"
#include "library/profile.h"
#include "models/hangman/activities/round_play.h"
#include "models/hangman/model.h"
#include "models/hangman/school/classroom.h"
#include "models/hangman/school/spelling_check.h"
#include "models/hangman/wording.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/game_window.h"
#include "widgets/common/notice_bar.h"
#include "widgets/hangman/pages/teams_page.h"
#include "widgets/hangman/school/check_view.h"
#include "widgets/hangman/school/class_view.h"
#include "widgets/hangman/school/pupils_page.h"
#include "widgets/hangman/school/worksheet_page.h"
#include "widgets/hangman/table/table_view.h"

#include <QFileInfo>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// Such as "Unit 3 results 2026-03-09".
QString datedFileName(const Model& model, const QString& listName, const QString& kind) {
    const QString day = model.profile().now().toLocalTime().date().toString(Qt::ISODate);
    return QString("%1 %2 %3").arg(ListLibrary::fileNameFor(listName), kind, day).simplified();
}

/// Found without reading the list, which may have gone.
QString listNameOf(Library& library, const Round& round, const Details& details) {
    if (ListLibrary::shelfOf(details.list).isEmpty()) {
        return ListLibrary(library).titleOf(details.list);
    }
    const QString& topic = round.words.first().topic;
    const bool isOneTopic = std::ranges::count(round.words, topic, &Word::topic) == round.words.size();
    return isOneTopic ? topic : Wording::readingLevelName(details.level);
}

} // namespace

TeacherCommands::TeacherCommands(Model& model, GameWindow& window, TableView& table)
    : m_model(model), m_window(window) {
    auto* grid = new ClassView(model);
    auto* turns = new CheckView(model);
    table.addPage<Classroom>(grid, [grid](const Classroom& room) { grid->present(room); });
    table.addPage<SpellingCheck>(turns, [turns](const SpellingCheck& check) { turns->present(check); });
    connect(grid, &ClassView::pupilsWanted, this, &TeacherCommands::askForPupils);
    connect(grid, &ClassView::roundWanted, this, &TeacherCommands::playWeakWords);
    connect(grid, &ClassView::sheetWanted, this, &TeacherCommands::printWeakWords);
}

void TeacherCommands::openClass() {
    if (!m_model.beginWay(Classroom::kKind)) {
        askForPupils({});
    }
}

void TeacherCommands::askForPupils(const QString& className) {
    auto* page = new PupilsPage(m_model.profile().library(), className);
    connect(page, &PupilsPage::added, this, [this](const QString& name) {
        const auto* room = m_model.uppermost<Classroom>();
        QJsonObject state = room != nullptr ? room->state() : QJsonObject();
        state["class"] = name;
        m_model.beginWay(Classroom::kKind, state);
    });
    emit pageWanted(page);
}

const Markbook& TeacherCommands::markbook() const {
    return m_model.uppermost<Classroom>()->markbook();
}

void TeacherCommands::playWeakWords() {
    if (!m_window.confirmLeavingGame()) {
        return;
    }
    const Markbook& book = markbook();
    Setup setup{
        .list = book.list()->id(), .missesAllowed = m_model.game().missesAllowed(), .roundLength = kLongestRound};
    for (const int word : book.weakWords()) {
        setup.words << wordOf(*book.list(), book.entry(word));
    }
    emit pageWanted(new TeamsPage(m_model, setup));
}

void TeacherCommands::printWeakWords() {
    const Markbook& book = markbook();
    const auto entriesOf = [&book](const QList<int>& words) {
        std::vector<int> entries(words.size());
        std::ranges::transform(words, entries.begin(), std::bind_front(&Markbook::entry, &book));
        return entries;
    };
    QList<Worksheet::Copy> own;
    for (int pupil = 0; pupil < book.pupilCount(); ++pupil) {
        if (const QList<int> weak = book.wordsOf(pupil, &Mark::isWeak); !weak.isEmpty()) {
            own.append({entriesOf(weak), book.pupils()[pupil].name});
        }
    }
    showSheet(book.list(), book.list()->words().title, entriesOf(book.weakWords()), own);
}

QString TeacherCommands::headingOf(const LoadedList& list) const {
    if (m_model.details().level == ReadingLevel::Any) {
        return list.words().title;
    }
    const QString level = Wording::readingLevelName(m_model.details().level);
    const bool hasEveryTopic = list.id() == ListLibrary::allWordsId(ListLibrary::shelfOf(list.id()));
    return hasEveryTopic ? level : QString("%1 · %2").arg(list.words().title, level);
}

void TeacherCommands::openWorksheet(const SharedList& list) {
    if (m_model.uppermost<Classroom>() == nullptr || !markbook().list()) {
        showSheet(list, headingOf(*list), entriesAt(list->words(), m_model.details().level));
        return;
    }
    std::vector<int> shown(markbook().wordCount());
    for (int word = 0; word < markbook().wordCount(); ++word) {
        shown[word] = markbook().entry(word);
    }
    showSheet(markbook().list(), markbook().list()->words().title, shown);
}

void TeacherCommands::showSheet(const SharedList& list, const QString& title, std::vector<int> entries,
                                QList<Worksheet::Copy> own) {
    auto* page = new WorksheetPage(list, title, std::move(entries), std::move(own));
    connect(page, &WorksheetPage::pdfMade, this, [this, title](const QByteArray& pdf) {
        save(tr("Save Worksheet"), tr("PDF documents (*.pdf)"), datedFileName(m_model, title, tr("worksheet")) + ".pdf",
             pdf);
    });
    emit pageWanted(page);
}

void TeacherCommands::exportResults() {
    if (m_model.uppermost<Classroom>() != nullptr && markbook().pupilCount() > 0) {
        saveTable(markbook().pupils().first().className + u' ' + markbook().list()->words().title, markbook().table());
    } else if (const auto* play = m_model.uppermost<RoundPlay>()) {
        saveTable(listNameOf(m_model.profile().library(), play->round(), m_model.details()), play->round().table());
    }
}

void TeacherCommands::saveTable(const QString& subject, const QList<QStringList>& rows) {
    save(tr("Export Results"), tr("Spreadsheets (*.csv)"), datedFileName(m_model, subject, tr("results")) + ".csv",
         spreadsheetText(rows).toUtf8());
}

void TeacherCommands::save(const QString& title, const QString& filter, const QString& name, const QByteArray& bytes) {
    const QString path = askFileToSave(&m_window, {title, {filter}}, name);
    if (path.isEmpty()) {
        return;
    }
    m_window.noticeBar().dismiss();
    const QString fileName = QFileInfo(path).fileName();
    if (const auto problem = saveFile(path, bytes)) {
        m_window.noticeBar().addError(tr("“%1” was not saved. %2").arg(fileName, problem->describe()));
    } else {
        m_window.noticeBar().addNotices({tr("Saved as “%1”.").arg(fileName)});
    }
}

} // namespace parlour::hangman
