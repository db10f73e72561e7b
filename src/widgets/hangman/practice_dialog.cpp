#include "widgets/hangman/practice_dialog.h"

#include "language/common/printable.h"
#include "library/library.h"
#include "models/hangman/wording.h"
#include "ui_practice_dialog.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/screen_fit.h"

#include <QPushButton>

namespace parlour::hangman {

PracticeDialog::PracticeDialog(SharedList list, ReadingLevel level, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PracticeDialog>()), m_list(std::move(list)), m_level(level) {
    m_ui->setupUi(this);
    const QString& title = m_list->words().title;
    m_ui->listName->setText(
        printable(level == ReadingLevel::Any ? title : u"%1 · %2"_qs.arg(title, Wording::readingLevelName(level))));
    m_ui->words->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Practise"));
    findProgress();
    connect(m_ui->learner, &SeatPicker::participantChanged, this, &PracticeDialog::findProgress);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(520, 520);
    fitToScreen(*this);
}

PracticeDialog::~PracticeDialog() = default;

PersonId PracticeDialog::learner() const {
    return Library::shared().people().find(m_ui->learner->participant()).value_or(Person()).id;
}

void PracticeDialog::findProgress() {
    Profile profile(Library::shared());
    profile.become(learner());
    Practice::find(profile, m_list, m_level, m_thread, [this](const Stored<Practice>& practice) {
        if (practice) {
            showProgress(*practice);
        } else {
            m_ui->due->setText(practice.error().describe());
        }
    });
}

void PracticeDialog::showProgress(const Practice& practice) {
    const int learnt = practice.learntCount();
    const auto played = static_cast<int>(practice.seen().size());
    m_ui->due->setText(Wording::dueToday(static_cast<int>(practice.due().size())));
    m_ui->counts->setText(
        tr("Learnt: %1 · Learning: %2 · New: %3").arg(learnt).arg(played - learnt).arg(practice.total() - played));
    m_ui->learnt->setRange(0, practice.total() * 2);
    m_ui->learnt->setValue(played + learnt);
    // A screen reader reads the labels itself when the dialog opens.
    if (isVisible()) {
        announce(*this, m_ui->due->text() + u'\n' + m_ui->counts->text());
    }
    m_ui->words->clear();
    for (const Practice::SeenWord& card : practice.seen()) {
        const QString stage = card.isLearnt() ? tr("Learnt") : tr("Learning");
        auto* row = new QTreeWidgetItem(m_ui->words, {printable(m_list->words().entries.word(card.entry).toString()),
                                                      stage, dueIn(card.schedule.dueDay - practice.today())});
        if (card.isLearnt()) {
            row->setIcon(1, themedIcon("check", &Theme::good));
        }
    }
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setText(practice.due().empty() ? tr("Practise Anyway") : tr("Practise"));
}

QString PracticeDialog::dueIn(std::int64_t days) {
    if (days <= 1) {
        return days <= 0 ? tr("Today") : tr("Tomorrow");
    }
    return tr("In %n day(s)", nullptr, static_cast<int>(days));
}

} // namespace parlour::hangman
