#include "widgets/hangman/table/table_view.h"

#include "language/common/printable.h"
#include "models/hangman/activities/practising.h"
#include "models/hangman/activities/round_play.h"
#include "models/hangman/activities/taking_turns.h"
#include "models/hangman/model.h"
#include "models/hangman/settings.h"
#include "models/hangman/wording.h"
#include "ui_table.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/hangman/table/podium.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace parlour::hangman {

TableView::TableView(Model& model, QWidget& content)
    : m_ui(std::make_unique<Ui::Table>()), m_model(model), m_content(content) {
    m_ui->setupUi(&content);
    m_ui->clueButton->setDefaultAction(m_ui->actionClue);
    m_ui->wordButton->setDefaultAction(m_ui->actionWord);
    m_ui->summary->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_ui->keyboard, &Keyboard::typed, &model, &Model::guess);
    connect(m_ui->riddle, &RiddleView::typed, &model, &Model::guess);
    connect(m_ui->riddle, &RiddleView::pressed, &model, &Model::toggleMark);
    connect(m_ui->riddle, &RiddleView::confirmed, this, [this] { m_model.answer(!m_model.marks().empty()); });
    setUpWordField();
    connect(m_ui->secretPage, &SecretForm::chosen, this, [this](const Record& game) { m_model.match().start(game); });
    connect(m_ui->secretPage, &SecretForm::cancelled, &model, &Model::returnToGame);
    setUpSummary();
    connect(&model.match(), &MatchBase::moved, this, [this](NodeId node) {
        m_hasMoved = true;
        m_ui->scene->animateTo(Moment::of(m_model.match().tree().state(node).game, false));
    });
    connect(&model, &Model::replaced, this, [this] {
        m_isNewGame = true;
        m_ui->inputs->setCurrentWidget(m_ui->keyboard);
    });
    content.installEventFilter(this);
    m_ui->riddlePanel->installEventFilter(this);
}

TableView::~TableView() = default;

void TableView::setUpSummary() {
    auto* page = new QWidget;
    auto* podium = new Podium;
    podium->setObjectName("podium");
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(podium, 2);
    column->addWidget(m_ui->summary, 1);
    m_ui->summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_ui->summary->setHeaderHidden(true);
    m_ui->summary->show();
    page->setFocusProxy(m_ui->summary);
    addPage<RoundPlay>(page, [this, podium](const RoundPlay& play) {
        podium->present(play.scoreboard());
        m_ui->score->setVisible(podium->isHidden());
        presentSummary(play.round());
    });
}

void TableView::setUpWordField() {
    const auto guess = [this] {
        if (m_model.guessWord(m_ui->wholeWord->text())) {
            showWordField(false);
        }
    };
    connect(m_ui->actionWord, &QAction::triggered, this, [this] { showWordField(true); });
    connect(m_ui->wholeWord, &QLineEdit::returnPressed, this, guess);
    connect(m_ui->guessWord, &QPushButton::clicked, this, guess);
    connect(m_ui->cancelWord, &QPushButton::clicked, this, [this] { showWordField(false); });
}

void TableView::showWordField(bool shown) {
    m_ui->wholeWord->clear();
    m_ui->inputs->setCurrentWidget(shown ? m_ui->wordPage : m_ui->keyboard);
    if (m_model.isOpenToGuesses()) {
        takeFocus();
    }
}

void TableView::present() {
    m_ui->score->present(m_model.showsGame() ? m_model.scoreboard() : Scoreboard());
    const auto* secret = m_model.uppermost<SecretWord>();
    m_ui->secretPage->setOpenings(secret != nullptr ? std::optional(secret->openings()) : std::nullopt);
    if (secret != nullptr) {
        m_ui->pages->setCurrentWidget(m_ui->secretPage);
    } else if (m_model.showsTable()) {
        m_ui->pages->setCurrentWidget(m_ui->playPage);
        presentRiddle();
    } else {
        const auto page =
            std::ranges::find_if(m_pages, [this](const Page& own) { return own.present(m_model.anyActivity()); });
        Q_ASSERT(page != m_pages.end());
        m_ui->pages->setCurrentWidget(page->widget);
    }
}

void TableView::addPage(const Page& page) {
    m_ui->pages->addWidget(page.widget);
    m_pages.prepend(page);
}

void TableView::presentRiddle() {
    m_ui->scene->present(Moment::of(m_model.game(), m_model.match().isGivenUp()));
    m_ui->scene->setCaption(Wording::chancesLeft(m_model));
    m_ui->riddle->present(m_model);
    m_ui->keyboard->present(m_model);
    if (std::exchange(m_hasMoved, false)) {
        for (Tile* tile : m_ui->riddle->tiles() + m_ui->keyboard->tiles()) {
            tile->popIfChanged();
        }
    }
    m_ui->topic->setText(printable(Wording::topic(m_model)));
    const Word& word = m_model.details().word;
    m_ui->asides->setText(printable(word.spelling.before + u'…' + word.spelling.after));
    m_ui->asides->setVisible(word.written() != word.spelling.guessed);
    m_ui->clue->setText(m_model.showsClue() ? printable(word.clue) : QString());
    m_ui->clue->setVisible(!word.clue.isEmpty());
    m_ui->playColumn->setStretch(1, Preferences::get(kKeyboardRowsSetting) ? 4 : 3);
    m_ui->clueButton->setVisible(m_model.canShowClue());
    m_ui->wordButton->setVisible(m_model.isOpenToGuesses());
    if (!m_model.isOpenToGuesses()) {
        m_ui->inputs->setCurrentWidget(m_ui->keyboard);
    }
    makeRoomForRiddle();
}

void TableView::presentSummary(const Round& round) {
    m_ui->summary->clear();
    for (const bool wasFound : {false, true}) {
        for (int place = 0; place < round.played.size(); ++place) {
            if (const Round::Played& played = round.played[place]; played.wasFound() == wasFound) {
                const Word& word = round.words[place];
                auto* row = new QTreeWidgetItem(
                    m_ui->summary, {printable(word.written()), Round::endingName(played.ending), printable(word.clue)});
                row->setIcon(0, wasFound ? themedIcon("check", &Theme::good) : themedIcon("close", &Theme::bad));
            }
        }
    }
    m_ui->summary->setColumnHidden(2, std::ranges::all_of(round.words, &QString::isEmpty, &Word::clue));
}

void TableView::takeFocus() {
    const bool isNewGame = std::exchange(m_isNewGame, false);
    const bool isReading = m_ui->riddle->hasFocus() && !isNewGame;
    QWidget* target = m_ui->keyboard;
    if (isReading || m_model.details().mode == Mode::Computer) {
        target = m_ui->riddle;
    }
    if (m_ui->pages->currentWidget() != m_ui->playPage) {
        target = m_ui->pages->currentWidget();
    } else if (m_ui->inputs->currentWidget() == m_ui->wordPage) {
        target = m_ui->wholeWord;
    }
    m_content.setFocusProxy(target);
    m_content.setFocus();
    if (isNewGame) {
        m_ui->riddle->rewind();
    }
}

bool TableView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_ui->riddlePanel) {
        if (event->type() == QEvent::Resize) {
            makeRoomForRiddle();
        }
    } else if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        scaleText();
    } else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
               m_ui->wordPage->isVisible()) {
        showWordField(false);
        return true;
    }
    return false;
}

void TableView::scaleText() {
    // The system's font counts as far as it leaves room for the tiles. The topic is one line, and always follows it.
    const double system = QFontInfo(m_content.font()).pixelSize();
    const double pixels = std::max({14.0, std::min(system, m_content.height() / 18.0),
                                    std::min(m_content.width() / 52.0, m_content.height() / 30.0)});
    const double roomy = std::max(1.0, system / pixels);
    const auto scale = [pixels](const QWidgetList& widgets, double factor, QFont::Weight weight = QFont::Normal) {
        for (QWidget* widget : widgets) {
            widget->setFont(pixelFont(pixels * factor, weight));
        }
    };
    scale({m_ui->topic}, roomy, QFont::DemiBold);
    scale({m_ui->asides, m_ui->wholeWord}, 1.5, QFont::DemiBold);
    scale({m_ui->guessWord, m_ui->cancelWord}, 1);
    scale({m_ui->summary}, roomy);
    m_ui->secretPage->setTextSize(pixels);
    scale({m_ui->clueButton, m_ui->wordButton}, 0.9);
    const QSize iconSize = QSize(1, 1) * (pixels * 1.25);
    m_ui->clueButton->setIconSize(iconSize);
    m_ui->wordButton->setIconSize(iconSize);
    m_ui->summary->setIconSize(iconSize);
    m_ui->clue->setFixedHeight(qRound(pixels * 2.9));
    m_ui->helpRow->setFixedHeight(qRound(pixels * 1.4) + 14);
    // Two rows of keys whose letters are as large as the system's.
    m_ui->inputs->setMinimumHeight(qRound(std::min(system * 4.4, m_content.height() * 0.36)));
    m_ui->score->setFixedHeight(qRound(pixels * 2.3));
    makeRoomForRiddle();
}

/// In a low window the margins give way to the word, then the two buttons, which the menus also have, then the topic.
void TableView::makeRoomForRiddle() {
    constexpr int kAmpleHeight = 96;
    constexpr int kLeastHeight = 56;
    // In practice the clue is the question, and the strip above names the list.
    const bool isPractice = m_model.uppermost<Practising>() != nullptr;
    const QFont large = m_ui->asides->font();
    const bool fitsLarge = QFontMetrics(large).horizontalAdvance(m_ui->clue->text()) < m_ui->riddlePanel->width() - 40;
    m_ui->clue->setFont(isPractice && fitsLarge ? large : m_ui->guessWord->font());
    int room = m_ui->riddlePanel->height() - m_ui->helpRow->minimumHeight();
    room -= isPractice ? 0 : m_ui->topic->sizeHint().height();
    room -= m_ui->asides->isHidden() ? 0 : m_ui->asides->sizeHint().height();
    room -= m_ui->clue->isHidden() ? 0 : m_ui->clue->minimumHeight();
    m_ui->riddleColumn->setContentsMargins(room < kAmpleHeight ? QMargins(10, 4, 10, 2) : QMargins(18, 18, 18, 8));
    m_ui->helpRow->setVisible(room >= kLeastHeight);
    m_ui->topic->setVisible(!isPractice && room + m_ui->helpRow->minimumHeight() >= kLeastHeight * 2 / 3);
}

} // namespace parlour::hangman
