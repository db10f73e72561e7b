#include "widgets/hangman/lists/list_preview.h"

#include "language/common/printable.h"
#include "ui_list_preview.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/hangman/lists/list_preview_corrections.h"

#include <QPushButton>
#include <QScreen>

namespace parlour::hangman {

ListPreview::ListPreview(const ListImport& import, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ListPreview>()), m_import(import),
      m_corrections(new ListCorrections(import, this)), m_riddles(ListPreviewModel::Part::Riddles, import),
      m_skipped(ListPreviewModel::Part::Skipped, import) {
    m_ui->setupUi(this);
    m_ui->name->setText(import.suggestedName());
    QPushButton* play = m_ui->buttons->button(QDialogButtonBox::Ok);
    play->setText(tr("Play"));
    m_riddles.attachTo(*m_ui->riddles);
    m_skipped.attachTo(*m_ui->skipped);
    m_ui->sides->insertWidget(0, m_corrections, 4);
    m_ui->sides->setStretch(1, 3);
    m_corrections->followInTabOrder(m_ui->results);
    showResults();
    offerUpdate();

    connect(m_ui->name, &QLineEdit::textChanged, this, &ListPreview::offerUpdate);
    connect(m_ui->notRight, &QPushButton::toggled, this, &ListPreview::showCorrections);
    connect(m_corrections, &ListCorrections::changed, this, &ListPreview::reread);
    connect(m_ui->guessAgain, &QPushButton::clicked, this, [this] { reread(std::nullopt); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ListPreview::accept);
    m_corrections->hide();
    m_ui->guessAgain->hide();
    play->setFocus();
    fitToScreen(*this);
    m_ui->notRight->setChecked(import.words() == nullptr);
}

ListPreview::~ListPreview() = default;

QString ListPreview::name() const {
    return m_ui->name->text();
}

QString ListPreview::updatedList() const {
    return m_ui->updates->isChecked() ? m_namesake : QString();
}

void ListPreview::offerUpdate() {
    const QString id = m_import.namesake(name());
    if (std::exchange(m_namesake, id) != id) {
        m_ui->updates->setChecked(!id.isEmpty() && m_import.corrects(id));
    }
    m_ui->updates->setVisible(!id.isEmpty());
}

void ListPreview::showCorrections(bool isShown) {
    m_corrections->setVisible(isShown);
    m_ui->guessAgain->setVisible(isShown);
    if (isShown && !isMaximized()) {
        const QRect room = screen()->availableGeometry().adjusted(4, 2 * fontMetrics().height(), -4, -4);
        const QSize wanted(fontMetrics().averageCharWidth() * 140, fontMetrics().height() * 42);
        QRect grown({}, size().expandedTo(wanted).boundedTo(room.size()));
        grown.moveCenter(geometry().center());
        grown.moveTo(std::clamp(grown.left(), room.left(), room.right() + 1 - grown.width()),
                     std::clamp(grown.top(), room.top(), room.bottom() + 1 - grown.height()));
        isVisible() ? setGeometry(grown) : resize(grown.size());
    }
}

void ListPreview::showResults() {
    const WordList* words = m_import.words();
    const QLocale locale;
    m_ui->results->setTabText(0, tr("Words (%1)").arg(locale.toString(words != nullptr ? words->entries.size() : 0)));
    m_ui->results->setTabText(1, tr("Skipped (%1)").arg(locale.toString(m_import.skippedCount())));
    m_ui->results->setTabVisible(1, m_import.skippedCount() > 0);
    QStringList notices = m_import.notices();
    if (m_import.sheet().table.rowCount() > ListImport::kMostListed) {
        notices << tr("The first %1 rows are shown.").arg(locale.toString(ListImport::kMostListed));
    }
    m_ui->notices->setText(plainSentences(printable(notices.join(u' '))));
    m_ui->problem->setText(plainSentences(m_import.problem().describe()));
    setAccessibleDescription(m_ui->results->tabText(0) + ", " + m_ui->results->tabText(1));
    m_ui->notices->setVisible(words != nullptr && !notices.isEmpty());
    m_ui->problem->setVisible(words == nullptr);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(words != nullptr);
}

/// With a fresh guess if there is no recipe.
void ListPreview::reread(const std::optional<Recipe>& recipe) {
    m_isUpToDate = false;
    workWithProgress(
        m_worker,
        [import = m_import, recipe](const Progress& progress) {
            return recipe ? import.with(*recipe, progress) : import.withGuess(progress);
        },
        [this](int percent) { m_ui->results->setTabText(0, tr("Reading… %1%").arg(percent)); },
        [this](const ListImport& import) { take(import); });
}

void ListPreview::take(const ListImport& import) {
    m_import = import;
    m_isUpToDate = true;
    m_riddles.show(import);
    m_skipped.show(import);
    m_corrections->follow(import);
    showResults();
    announce(*this, import.words() != nullptr ? accessibleDescription() : import.problem().describe());
    if (std::exchange(m_wasAccepted, false)) {
        accept();
    }
}

void ListPreview::accept() {
    // Enter ends the name of an encoding or a separator, whose effect is yet to be seen.
    if (m_corrections->finishTyping()) {
        return;
    }
    if (!m_isUpToDate) {
        m_wasAccepted = true;
    } else if (m_import.words() != nullptr && isVisible()) {
        QDialog::accept();
    }
}

} // namespace parlour::hangman
