#include "widgets/hangman/ladder/spelling_card.h"

#include "language/common/printable.h"
#include "models/common/voice.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace parlour::hangman {
namespace {

QLabel* makeCardLabel(const char* name, Qt::TextFormat format = Qt::PlainText) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(format);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    // A long clue is cut off before the window has to grow.
    label->setMinimumSize(1, 1);
    return label;
}

/// The line through or under a letter says what its colour does.
QString markedHtml(const CheckedAnswer::Marked& marked, const QColor& colour, const QColor& tint, const char* line) {
    QString html;
    for (std::size_t place = 0; place < marked.text.size(); ++place) {
        const QString letter = printable(toText(marked.text[place])).toHtmlEscaped();
        html += marked.differs[place]
                    ? QStringLiteral("<span style=\"color: %1; background-color: %2; text-decoration: %3\">%4</span>")
                          .arg(colour.name(), tint.name(), line, letter == u" " ? "&nbsp;" : letter)
                    : letter;
    }
    return html;
}

} // namespace

SpellingCard::SpellingCard(Voice& voice, QWidget* parent)
    : QFrame(parent), m_voice(voice), m_clue(makeCardLabel("cardClue")),
      m_written(makeCardLabel("cardWord", Qt::RichText)), m_mistyped(makeCardLabel("cardMistyped", Qt::RichText)),
      m_note(makeCardLabel("cardNote")), m_field(new QLineEdit), m_listen(new QPushButton(tr("&Listen"))),
      m_keyRows(new QGridLayout) {
    setObjectName("spellingCard");
    setProperty("panel", true);
    m_note->setProperty("muted", true);
    m_mistyped->setProperty("muted", true);
    m_field->setObjectName("cardField");
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setMaxLength(kLongestRiddle);
    m_field->setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
    m_listen->setObjectName("cardListen");
    m_listen->setFocusPolicy(Qt::TabFocus);
    m_keyRows->setSpacing(4);
    m_keyRows->setAlignment(Qt::AlignHCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 10, 18, 12);
    column->addStretch();
    for (QLabel* label : {m_clue, m_written, m_mistyped}) {
        column->addWidget(label);
    }
    column->addWidget(m_field, 0, Qt::AlignHCenter);
    column->addLayout(m_keyRows);
    column->addSpacing(4);
    column->addWidget(m_listen, 0, Qt::AlignHCenter);
    column->addWidget(m_note);
    column->addStretch();

    connect(m_listen, &QPushButton::clicked, this, &SpellingCard::listen);
    connect(&voice, &Voice::changed, this, &SpellingCard::present);
    connect(m_field, &QLineEdit::textEdited, this, [this] {
        m_isCovered = true;
        present();
    });
}

void SpellingCard::meet(const AskedWord& word) {
    setWord(word, Stage::Meeting);
}

void SpellingCard::ask(const AskedWord& word, bool isShown) {
    m_isShown = isShown;
    setWord(word, Stage::Asking);
}

void SpellingCard::setWord(const AskedWord& word, Stage stage) {
    const bool hasOtherKeys = word.keys != m_word.keys;
    m_word = word;
    m_stage = stage;
    m_isCovered = false;
    m_start.clear();
    m_field->clear();
    m_wasListenedFor = false;
    if (hasOtherKeys) {
        makeKeys();
    }
    scaleText();
    present();
}

void SpellingCard::showStart(const QString& start) {
    m_start = start;
    present();
}

void SpellingCard::showAnswer(const CheckedAnswer& answer) {
    m_answer = answer;
    m_stage = Stage::Checked;
    present();
}

QString SpellingCard::typed() const {
    return m_field->text().trimmed();
}

void SpellingCard::makeKeys() {
    constexpr int kLongestRow = 18;
    qDeleteAll(std::exchange(m_keys, {}));
    const auto count = static_cast<int>(m_word.keys.size()) + 1;
    const int rows = (count + kLongestRow - 1) / kLongestRow;
    const int columns = (count + rows - 1) / rows;
    for (int index = 0; index < count && count > 1; ++index) {
        auto* key = new QPushButton(this);
        key->setFocusPolicy(Qt::TabFocus);
        key->setStyleSheet("padding: 0");
        setTabOrder(m_keys.isEmpty() ? static_cast<QWidget*>(m_listen) : m_keys.last(), key);
        m_keyRows->addWidget(key, index / columns, index % columns);
        m_keys << key;
    }
    if (m_keys.isEmpty()) {
        return;
    }
    QPushButton* shift = m_keys.last();
    shift->setText("⇧");
    shift->setAccessibleName(tr("Capital letters"));
    shift->setCheckable(true);
    connect(shift, &QPushButton::toggled, this, &SpellingCard::present);
    for (QPushButton* key : m_keys.first(count - 1)) {
        connect(key, &QPushButton::clicked, this, [this, key, shift] {
            shift->setChecked(shift->isChecked() || QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
            m_field->insert(key->text().remove(u'◌'));
            shift->setChecked(false);
            m_field->setFocus();
        });
    }
}

void SpellingCard::listen() {
    m_wasListenedFor = true;
    present();
    if (const QString why = m_voice.whyNot(m_word.language); !why.isEmpty()) {
        announce(*this, why);
    } else {
        m_voice.say(m_word.spoken(), m_word.language);
        emit listened();
    }
}

void SpellingCard::present() {
    const Theme& theme = Theme::current();
    const QString silence = m_voice.whyNot(m_word.language);
    const bool isAsking = m_stage == Stage::Asking;
    const bool hasClue = !m_word.word.clue.isEmpty();
    const bool isLookedAt = m_isShown || (!m_isDictated && !hasClue && !silence.isEmpty());
    const bool isWrong = m_stage == Stage::Checked && !m_answer.isRight() && !m_answer.typed.text.empty();

    QString written = printable(m_word.word.written()).toHtmlEscaped();
    if (isWrong) {
        written = markedHtml(m_answer.right, theme.good, theme.goodSoft, "underline");
    } else if (isAsking && (!isLookedAt || m_isCovered)) {
        // The line keeps its place, so that the field stays where it is.
        written = m_start.isEmpty() ? "&nbsp;" : printable(m_start).toHtmlEscaped() + "…";
    }
    m_written->setText(written);
    m_clue->setText(printable(m_word.word.clue));
    m_clue->setVisible(hasClue);
    m_mistyped->setText(isWrong ? markedHtml(m_answer.typed, theme.bad, theme.badSoft, "line-through") : QString());
    m_mistyped->setVisible(isWrong);
    m_note->setText(silence);
    m_note->setVisible(m_wasListenedFor && !silence.isEmpty());
    m_listen->setVisible(m_voice.exists());
    m_listen->setIcon(themedIcon("listen", silence.isEmpty() ? &Theme::accent : &Theme::outline));
    m_listen->setToolTip(silence.isEmpty() ? QString() : plainToolTip(silence));
    m_listen->setAccessibleDescription(silence);
    presentInput();
}

void SpellingCard::presentInput() {
    const bool isAsking = m_stage == Stage::Asking;
    const auto alphabet = buildAlphabet({m_word.language, "A"});
    for (qsizetype index = 0; index < m_keys.size(); ++index) {
        if (index < m_word.keys.size()) {
            const char32_t letter = m_word.keys[index].toStdU32String().front();
            m_keys[index]->setText(letterLabel(m_keys.last()->isChecked() ? alphabet->upper(letter) : letter));
        }
        m_keys[index]->setVisible(isAsking);
    }
    const bool hadFocus = hasFocus() || isAncestorOf(window()->focusWidget());
    setAccessibleName(isAsking ? QString() : printable(m_word.word.written()));
    m_field->setAccessibleName(!m_word.word.clue.isEmpty() ? tr("The word for: %1").arg(printable(m_word.word.clue))
                                                           : tr("The word"));
    if (m_field->isHidden() == isAsking || (focusProxy() != nullptr) != isAsking) {
        setFocusPolicy(isAsking ? Qt::NoFocus : Qt::StrongFocus);
        setFocusProxy(isAsking ? m_field : nullptr);
        m_field->setVisible(isAsking);
        if (hadFocus) {
            setFocus();
        }
    }
}

void SpellingCard::scaleText() {
    const double pixels = std::max(13.0, std::min(width() / 48.0, height() / 23.0));
    const auto fitting = [&](const QString& text, double factor, double lines) {
        const double room = width() * lines / (0.62 * static_cast<double>(std::max<qsizetype>(1, text.size())));
        return std::clamp(room, pixels * 0.9, pixels * factor);
    };
    const double large = fitting(m_word.word.written(), 2.8, 0.9);
    m_clue->setFont(pixelFont(fitting(m_word.word.clue, 1.7, 1.7)));
    m_written->setFont(pixelFont(large, QFont::DemiBold));
    m_mistyped->setFont(pixelFont(large * 0.75));
    m_field->setFont(pixelFont(pixels * 1.8));
    m_field->setFixedWidth(qRound(pixels * 26));
    m_note->setFont(pixelFont(pixels * 0.9));
    m_listen->setFont(pixelFont(pixels));
    m_listen->setIconSize(QSize(1, 1) * (pixels * 1.3));
    for (QPushButton* key : std::as_const(m_keys)) {
        key->setFont(pixelFont(pixels * 1.15));
        key->setFixedSize(QSize(1, 1) * (pixels * 2.1));
    }
}

void SpellingCard::resizeEvent(QResizeEvent* /*event*/) {
    scaleText();
}

void SpellingCard::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        QMetaObject::invokeMethod(this, &SpellingCard::present, Qt::QueuedConnection);
    }
}

/// The field hands Enter on.
void SpellingCard::keyPressEvent(QKeyEvent* event) {
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || event->isAutoRepeat()) {
        QFrame::keyPressEvent(event);
    } else if (auto* button = qobject_cast<QPushButton*>(focusWidget()); button != nullptr && button->hasFocus()) {
        button->click();
    } else if (m_stage != Stage::Asking) {
        emit confirmed();
    } else if (!typed().isEmpty()) {
        emit answered(typed());
    }
}

} // namespace parlour::hangman
