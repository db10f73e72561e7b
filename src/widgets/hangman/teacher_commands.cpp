#include "widgets/hangman/teacher_commands.h"

#include "formats/hangman/spreadsheet_text.h"
#include "library/profile.h"
#include "models/hangman/activities/round_play.h"
#include "models/hangman/model.h"
#include "models/hangman/wording.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/notice_bar.h"
#include "widgets/hangman/lists/worksheet.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QRandomGenerator>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// Such as "Unit 3 results 2026-03-09".
QString datedFileName(const Model& model, const QString& listName, const QString& kind) {
    const QString day = model.profile().now().toLocalTime().date().toString(Qt::ISODate);
    return u"%1 %2 %3"_qs.arg(ListLibrary::fileNameFor(listName), kind, day).simplified();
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

QString TeacherCommands::headingOf(const LoadedList& list) const {
    if (m_model.details().level == ReadingLevel::Any) {
        return list.words().title;
    }
    const QString level = Wording::readingLevelName(m_model.details().level);
    const bool hasEveryTopic = list.id() == ListLibrary::allWordsId(ListLibrary::shelfOf(list.id()));
    return hasEveryTopic ? level : u"%1 · %2"_qs.arg(list.words().title, level);
}

std::optional<Worksheet> TeacherCommands::worksheetOf(const LoadedList& list) {
    constexpr int kPrintedWhole = 40;
    constexpr int kOffered = 20;
    constexpr int kMostPrinted = 500;
    std::vector<int> entries = entriesAt(list.words(), m_model.details().level);
    if (const auto count = static_cast<int>(entries.size()); count > kPrintedWhole) {
        bool isAccepted = false;
        const int wanted = QInputDialog::getInt(
            &m_window, tr("Worksheet"), tr("The list has %n word(s). How many go on the sheet?", nullptr, count),
            kOffered, 1, std::min(count, kMostPrinted), 1, &isAccepted);
        if (!isAccepted) {
            return std::nullopt;
        }
        Random(QRandomGenerator::global()->generate64()).shuffle(entries);
        entries.resize(wanted);
    }
    return Worksheet(list.words(), entries, headingOf(list));
}

void TeacherCommands::printWorksheet(const LoadedList& list) {
    const auto sheet = worksheetOf(list);
    if (!sheet) {
        return;
    }
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(headingOf(list));
    QPrintDialog dialog(&printer, &m_window);
    dialog.setOption(QPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted && !sheet->print(printer)) {
        m_notices.addError(tr("The worksheet could not be printed."));
    }
}

void TeacherCommands::saveWorksheet(const LoadedList& list) {
    if (const auto sheet = worksheetOf(list)) {
        save(tr("Save Worksheet"), tr("PDF documents (*.pdf)"),
             datedFileName(m_model, headingOf(list), tr("worksheet")) + ".pdf", sheet->pdf());
    }
}

void TeacherCommands::exportResults() {
    if (const auto* play = m_model.uppermost<RoundPlay>()) {
        save(tr("Export Results"), tr("Spreadsheets (*.csv)"),
             datedFileName(m_model, listNameOf(m_model.profile().library(), play->round(), m_model.details()),
                           tr("results")) +
                 ".csv",
             spreadsheetText(play->round().table()).toUtf8());
    }
}

void TeacherCommands::save(const QString& title, const QString& filter, const QString& name, const QByteArray& bytes) {
    const QString path = askFileToSave(&m_window, {title, {filter}}, name);
    if (path.isEmpty()) {
        return;
    }
    m_notices.dismiss();
    const QString fileName = QFileInfo(path).fileName();
    if (const auto problem = saveFile(path, bytes)) {
        m_notices.addError(tr("“%1” was not saved. %2").arg(fileName, problem->describe()));
    } else {
        m_notices.addNotices({tr("Saved as “%1”.").arg(fileName)});
    }
}

} // namespace parlour::hangman
