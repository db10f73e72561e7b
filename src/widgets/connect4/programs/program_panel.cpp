#include "widgets/connect4/programs/program_panel.h"

#include "formats/connect4/move_string.h"
#include "language/common/literals.h"
#include "library/profile.h"
#include "models/connect4/programs/program_shelf.h"
#include "models/connect4/wording.h"
#include "ui_program_panel.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"
#include "widgets/connect4/programs/program_editor.h"
#include "widgets/connect4/window.h"

#include <QFileInfo>

namespace parlour::connect4 {
namespace {

QString asPercent(double share) {
    return ProgramPanel::tr("%1%").arg(qRound(100 * share));
}

QString lossInWords(const GradedAnswer& answer) {
    if (!answer.column) {
        return Program::gistOf(answer.column.error());
    }
    if (answer.before == Fate::Tie) {
        return ProgramPanel::tr("A tie became a loss");
    }
    return answer.after == Fate::Tie ? ProgramPanel::tr("A win became a tie") : ProgramPanel::tr("A win became a loss");
}

} // namespace

ProgramPanel::ProgramPanel(Window& window, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ProgramPanel>()), m_window(window) {
    m_ui->setupUi(this);
    m_ui->hideSolver->setIcon(themedIcon("close"));
    m_ui->change->setIcon(themedIcon("edit"));
    m_ui->remove->setIcon(themedIcon("trash"));
    for (const Level level : kLevels) {
        m_ui->level->addItem(Wording::level(level));
    }
    m_ui->level->setCurrentIndex(static_cast<int>(Level::Medium));
    connectButtons();
    connect(&m_trial, &ProgramTrial::changed, this, &ProgramPanel::refresh);
    connect(&m_trial, &ProgramTrial::ended, this, &ProgramPanel::keepTrial);
    listPastTrials();
    listPrograms({});
}

ProgramPanel::~ProgramPanel() {
    m_trial.disconnect(this);
}

void ProgramPanel::connectButtons() {
    const auto on = [this](QAbstractButton* button, auto effect) {
        connect(button, &QAbstractButton::clicked, this, effect);
    };
    const auto name = [this] { return m_ui->programs->currentText(); };
    on(m_ui->add, [this] { edit({}); });
    on(m_ui->change, [this, name] { edit(name()); });
    on(m_ui->remove, [this, name] {
        const QString question = tr("Remove %1 from the list? Its command is: %2").arg(name(), program().command);
        if (ask(this, question, {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) {
            m_window.model().programs().remove(name());
            listPrograms({});
        }
    });
    on(m_ui->watch, &ProgramPanel::watch);
    on(m_ui->match, [this, name] {
        m_subject = tr("%1 against %2").arg(name(), m_ui->level->currentText());
        m_tried = {name(), program().command, levelKey(level())};
        m_trial.startMatch(program(), level(), m_ui->games->value());
    });
    on(m_ui->grade, [this, name] {
        m_subject = name();
        m_tried = {name(), program().command};
        m_trial.startGrading(program(), m_ui->positions->value());
    });
    on(m_ui->gradeFile, [this, name] {
        if (const QString path = askFileToOpen(this, {tr("Positions, One Move String a Line")}); !path.isEmpty()) {
            m_subject = name();
            m_tried = {name(), program().command, {}, QFileInfo(path).fileName()};
            m_trial.startGrading(program(), path);
        }
    });
    on(m_ui->cancel, &ProgramPanel::cancelTrial);
    on(m_ui->hideSolver, &ProgramPanel::finished);
    on(m_ui->anotherTrial, [this] {
        m_subject.clear();
        refresh();
    });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_ui->wrongAnswers, signal, this, [this](const QModelIndex& index) { showAnswer(index.row()); });
    }
}

void ProgramPanel::listPrograms(const QString& chosen) {
    m_ui->programs->clear();
    m_ui->programs->addItems(m_window.model().programs().names());
    m_ui->programs->setCurrentIndex(std::max(m_ui->programs->findText(chosen), 0));
    refresh();
}

void ProgramPanel::edit(const QString& name) {
    if (const std::optional<QString> chosen = ProgramEditor::edit(*this, m_window.model().programs(), name)) {
        listPrograms(*chosen);
    }
}

Program ProgramPanel::program() const {
    return m_window.model().programs().find(m_ui->programs->currentText()).value_or(Program{});
}

Level ProgramPanel::level() const {
    return kLevels.at(m_ui->level->currentIndex());
}

void ProgramPanel::watch() {
    if (m_window.files().confirmLeavingGame()) {
        m_window.model().startGame(Position(),
                                   {ProgramShelf::seated(m_ui->programs->currentText()), computerAt(level())});
        emit finished();
    }
}

void ProgramPanel::showAnswer(int row) {
    const GradedAnswer answer = m_trial.report().wrong.at(row);
    if (!m_window.files().confirmLeavingGame()) {
        return;
    }
    // People in both seats, so that the position waits.
    Record record = recordOf(answer.line, {});
    if (answer.column) {
        record.append(*answer.column);
    }
    record.header.assisted = true;
    m_window.model().game().start(std::move(record));
    if (answer.column) {
        m_window.review();
        return;
    }
    // There is no move of the program's to review.
    const QString& failure = answer.column.error();
    m_window.noticeBar().addNotices({tr("%1: no move in this position. %2").arg(m_subject, Program::gistOf(failure))});
    if (failure.contains(u'\n')) {
        m_window.noticeBar().offer(tr("Show Traceback"),
                                   [this, failure] { HelpDialogs::showNotices(m_window, failure.split(u'\n')); });
    }
}

void ProgramPanel::keepTrial() {
    if (m_trial.done() > 0) {
        m_tried.report = m_trial.report();
        TrialLog(m_window.model().profile().library()).add(m_tried);
        listPastTrials();
    }
}

void ProgramPanel::listPastTrials() {
    m_ui->pastTrials->clear();
    for (const TrialLog::Entry& entry : TrialLog(m_window.model().profile().library()).entries()) {
        auto* item = new QListWidgetItem(TrialLog::describe(entry), m_ui->pastTrials);
        item->setToolTip(plainToolTip(entry.command));
    }
}

void ProgramPanel::refresh() {
    const QWidget* focused = window()->focusWidget();
    const bool reports = !m_subject.isEmpty();
    const bool isRunning = m_trial.isRunning();
    m_ui->add->setVisible(!reports);
    m_ui->controls->setVisible(!reports && m_ui->programs->count() > 0);
    m_ui->report->setVisible(reports);
    m_ui->trialProgress->setRange(0, m_trial.total());
    m_ui->trialProgress->setValue(m_trial.done());
    m_ui->trialProgress->setVisible(isRunning);
    m_ui->cancel->setVisible(isRunning);
    m_ui->anotherTrial->setVisible(!isRunning);
    m_ui->summary->setText(plainSentences(summary()));
    m_ui->summary->setVisible(!summary().isEmpty());
    m_ui->trouble->setText(plainSentences(m_trial.trouble()));
    m_ui->trouble->setVisible(reports && !m_trial.trouble().isEmpty());
    m_ui->pace->setText(TrialLog::describe(m_trial.report().pace));
    m_ui->pace->setVisible(m_trial.report().pace.moves > 0);
    m_ui->pastLabel->setVisible(!reports && m_ui->pastTrials->count() > 0);
    m_ui->pastTrials->setVisible(!m_ui->pastLabel->isHidden());
    listStages();
    listWrongAnswers();

    // The button that was pressed has gone, so the focus goes to the next step, which says how things stand.
    QWidget* onward = isRunning ? m_ui->cancel : m_ui->anotherTrial;
    QWidget* first = reports ? onward : m_ui->add;
    // Set again, even the same words would be read out after each game.
    if (const QString words = isRunning ? m_subject : summary(); words != first->accessibleDescription()) {
        first->setAccessibleDescription(words);
    }
    setFocusProxy(first);
    if (focused != nullptr && isAncestorOf(focused) && !focused->isVisibleTo(this)) {
        setFocus();
    }
}

QString ProgramPanel::summary() const {
    const TrialReport& report = m_trial.report();
    if (m_subject.isEmpty()) {
        return m_ui->programs->count() > 0 ? QString()
                                           : tr("Add a program that is given a board file and prints a column. New "
                                                "Game then offers it as an opponent.");
    }
    if (report.gameCount() == 0) {
        return tr("%1: %2 of %3 done.")
            .arg(m_subject, QString::number(m_trial.done()), QString::number(m_trial.total()));
    }
    const auto [least, most] = report.scoreRange();
    const QString forfeits =
        report.forfeits == 0 ? QString() : u' ' + tr("Forfeited for want of a legal move: %1.").arg(report.forfeits);
    return tr("%1: %2 won, %3 tied, %4 lost. The score is %5; with 95% confidence, between %6 and %7.")
               .arg(m_subject, QString::number(report.count(Fate::Win)), QString::number(report.count(Fate::Tie)),
                    QString::number(report.count(Fate::Loss)), asPercent(report.score()), asPercent(least),
                    asPercent(most)) +
           forfeits;
}

void ProgramPanel::listStages() {
    const std::array labels{m_ui->opening, m_ui->middle, m_ui->ending};
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto [right, asked] = m_trial.report().stages.at(index);
        labels.at(index)->setText(
            asked == 0 ? u"–"_s : tr("%1 of %2 (%3)").arg(right).arg(asked).arg(asPercent(double(right) / asked)));
    }
}

void ProgramPanel::listWrongAnswers() {
    const std::vector<GradedAnswer>& wrong = m_trial.report().wrong;
    QListWidget& list = *m_ui->wrongAnswers;
    if (wrong.empty()) {
        list.clear();
    }
    for (int row = list.count(); row < std::ssize(wrong); ++row) {
        const GradedAnswer& answer = wrong[row];
        const QString moves = writeMoveString(answer.line.moves);
        const QString place = moves.isEmpty() ? tr("The empty board") : moves;
        const QString played = answer.column ? Wording::column(*answer.column) + u": "_s : QString();
        list.addItem(place + u'\n' + played + lossInWords(answer));
    }
}

} // namespace parlour::connect4
