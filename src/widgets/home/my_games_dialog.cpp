#include "widgets/home/my_games_dialog.h"

#include "formats/common/text_file.h"
#include "language/common/literals.h"
#include "ui_my_games_dialog.h"
#include "widgets/common/announcer.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"

#include <QDir>
#include <QShortcut>

namespace parlour {

MyGamesDialog::MyGamesDialog(const QList<GameCover>& covers, const QString& game, Library& library, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MyGamesDialog>()), m_library(library), m_row(covers, library),
      m_model(library, [this](const GameSummary& summary) { return m_row.describe(summary); }) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    m_ui->list->setModel(&m_model);
    m_ui->list->setItemDelegate(&m_row);
    m_ui->list->viewport()->setAttribute(Qt::WA_Hover);
    m_ui->deleteButton->setIcon(themedIcon("trash"));
    fillFilters(covers, game);
    connectCommands();
    applyFilter();
    m_ui->list->setFocus();
    if (!hasGames()) {
        for (QWidget* useless : QWidgetList{m_ui->search, m_ui->game, m_ui->person, m_ui->ending, m_ui->exportButton,
                                            m_ui->deleteButton, m_ui->reviewButton, m_ui->openButton}) {
            useless->hide();
        }
    }
}

MyGamesDialog::~MyGamesDialog() {
    // The view refers to members that go before it.
    delete m_ui->list;
}

void MyGamesDialog::fillFilters(const QList<GameCover>& covers, const QString& game) {
    m_ui->game->addItem(tr("All games"), u""_s);
    for (const GameCover& cover : covers) {
        m_ui->game->addItem(cover.title, cover.id);
        m_levels += cover.levels;
    }
    m_ui->game->setCurrentIndex(std::max(0, m_ui->game->findData(game)));

    const QList<Person> people = m_library.people().all();
    m_ui->person->addItem(tr("Everyone"));
    for (const Person& person : people) {
        m_ui->person->addItem(person.label(), person.id);
    }
    m_ui->person->setVisible(people.size() > 1);
    m_ui->person->setCurrentIndex(people.size() > 1 ? m_ui->person->findData(m_library.people().current().id) : 0);
    m_ui->ending->addItems({tr("Any result"), tr("Not finished"), tr("Won"), tr("Lost"), tr("Tied")});
    m_ui->ending->insertSeparator(m_ui->ending->count());
    m_ui->ending->addItem(tr("Only looked at"));
}

void MyGamesDialog::connectCommands() {
    constexpr int kTypingPauseMs = 150;
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(kTypingPauseMs);
    connect(&m_typingPause, &QTimer::timeout, this, &MyGamesDialog::applyFilter);
    connect(m_ui->search, &QLineEdit::textChanged, this, [this] { m_typingPause.start(); });
    for (const QComboBox* box : {m_ui->game, m_ui->person, m_ui->ending}) {
        connect(box, &QComboBox::currentIndexChanged, this, &MyGamesDialog::applyFilter);
    }
    connect(&m_model, &GameListModel::modelReset, this, &MyGamesDialog::showFound);
    connect(m_ui->list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &MyGamesDialog::refresh);
    connect(m_ui->list, &QListView::doubleClicked, this, [this] { openSelected(false); });
    connect(m_ui->openButton, &QPushButton::clicked, this, [this] { openSelected(false); });
    connect(m_ui->reviewButton, &QPushButton::clicked, this, [this] { openSelected(true); });
    connect(m_ui->exportButton, &QPushButton::clicked, this, &MyGamesDialog::exportSelected);
    connect(m_ui->deleteButton, &QPushButton::clicked, this, &MyGamesDialog::deleteSelected);
    connect(m_ui->undoButton, &QPushButton::clicked, this, &MyGamesDialog::undoDelete);
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    new QShortcut(QKeySequence::Delete, m_ui->list, this, &MyGamesDialog::deleteSelected, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Undo, this, this, &MyGamesDialog::undoDelete);
    new QShortcut(QKeySequence::Find, this, this, [this] { m_ui->search->setFocus(Qt::ShortcutFocusReason); });
}

void MyGamesDialog::applyFilter() {
    m_typingPause.stop();
    const QVariant person = m_ui->person->currentData();
    m_model.setFilter(
        {m_ui->game->currentData().toString(), person.isValid() ? std::optional(person.toInt()) : std::nullopt,
         showsLookedAt() ? GameFilter::Ending::Any : static_cast<GameFilter::Ending>(m_ui->ending->currentIndex()),
         m_ui->search->text(), m_levels, showsLookedAt() ? GameFilter::Use::LookedAt : GameFilter::Use::Played});
}

bool MyGamesDialog::showsLookedAt() const {
    return m_ui->ending->currentIndex() == m_ui->ending->count() - 1;
}

void MyGamesDialog::showFound() {
    const bool wasEmpty = m_ui->pages->currentWidget() == m_ui->emptyText;
    select(0);
    if (m_model.rowCount() == 0 && !wasEmpty && isVisible()) {
        announce(*this, m_ui->emptyText->text());
    }
}

void MyGamesDialog::select(int row) {
    m_ui->list->setCurrentIndex(m_model.index(std::max(0, std::min(row, m_model.rowCount() - 1))));
    refresh();
}

void MyGamesDialog::refresh() {
    const QList<GameSummary> games = selected();
    const bool isOne = games.size() == 1;
    m_ui->openButton->setEnabled(isOne);
    m_ui->openButton->setText(isOne && !games.first().header.winner ? tr("Co&ntinue") : tr("&Open"));
    m_ui->reviewButton->setEnabled(isOne && m_row.coverOf(games.first()).hasReview);
    m_ui->exportButton->setEnabled(!games.isEmpty());
    m_ui->deleteButton->setEnabled(!games.isEmpty());
    m_ui->undoButton->setVisible(!m_model.lastRemoved().isEmpty());
    m_ui->pages->setCurrentIndex(m_model.rowCount() > 0 ? 0 : 1);
    if (m_model.rowCount() == 0) {
        m_ui->emptyText->setText(whyEmpty());
    }
}

bool MyGamesDialog::hasGames() const {
    return !m_library.games().list({}, 1).isEmpty();
}

QString MyGamesDialog::whyEmpty() const {
    if (m_library.database().isUnreadable()) {
        return plainSentences(m_library.database().trouble());
    }
    if (!hasGames()) {
        return tr("Every game that you play is kept here, from its first move.");
    }
    const QString none = tr("No game fits these choices.");
    return showsLookedAt() ? none
                           : none + u'\n' + tr("What you opened or pasted without playing is under “Only looked at”.");
}

QList<GameSummary> MyGamesDialog::selected() const {
    QList<GameSummary> games;
    for (const QModelIndex& index : m_ui->list->selectionModel()->selectedIndexes()) {
        games << m_model.game(index.row());
    }
    return games;
}

void MyGamesDialog::openSelected(bool forReview) {
    // Enter may follow the last letter of a search at once.
    if (m_typingPause.isActive()) {
        applyFilter();
    }
    if (m_model.isSearching()) {
        connect(
            &m_model, &GameListModel::modelReset, this, [this, forReview] { openSelected(forReview); },
            Qt::SingleShotConnection);
    } else if (const QList<GameSummary> games = selected(); games.size() == 1) {
        m_chosen = games.first();
        m_wantsReview = forReview;
        accept();
    }
}

void MyGamesDialog::exportSelected() {
    const QList<GameSummary> games = selected();
    const auto nameOf = [this](const GameSummary& game, const QString& mark) {
        const QString day = game.header.played.toLocalTime().date().toString(Qt::ISODate);
        return u"%1-%2%3.%4"_s.arg(game.game, day, mark, m_row.coverOf(game).suffix);
    };
    const GameCover cover = m_row.coverOf(games.first());
    const bool isOne = games.size() == 1;
    const QString place = isOne ? askFileToSave(this, {tr("Export"), {u"%1 (*.%2)"_s.arg(cover.title, cover.suffix)}},
                                                nameOf(games.first(), {}))
                                : askFolder(this, tr("Export to a Folder"));
    if (place.isEmpty()) {
        return;
    }
    int number = 0;
    for (const GameSummary& game : games) {
        QString path = place;
        while (!isOne && QFileInfo::exists(path)) {
            path = QDir(place).filePath(nameOf(game, u'-' + QString::number(++number)));
        }
        if (const auto problem = saveTextFile(path, m_library.games().text(game.header.id))) {
            tell(tr("“%1” was not saved. %2").arg(QFileInfo(path).fileName(), problem->describe()));
            return;
        }
    }
    tell(tr("Exported %n game(s) to “%1”.", nullptr, static_cast<int>(games.size())).arg(QFileInfo(place).fileName()));
}

void MyGamesDialog::deleteSelected() {
    QStringList ids;
    for (const GameSummary& game : selected()) {
        ids << game.header.id;
    }
    if (!ids.isEmpty()) {
        const int row = m_ui->list->currentIndex().row();
        m_model.remove(ids);
        tell(tr("Deleted %n game(s).", nullptr, static_cast<int>(ids.size())));
        select(row);
        m_ui->list->setFocus();
    }
}

void MyGamesDialog::undoDelete() {
    if (const QStringList ids = m_model.lastRemoved(); !ids.isEmpty()) {
        m_model.undoRemove();
        tell(tr("Brought back %n game(s).", nullptr, static_cast<int>(ids.size())));
        select(m_model.rowOf(ids.first()));
        m_ui->list->setFocus();
    }
}

void MyGamesDialog::tell(const QString& message) {
    m_ui->message->setText(plainSentences(message));
    announce(*this, message);
}

} // namespace parlour
