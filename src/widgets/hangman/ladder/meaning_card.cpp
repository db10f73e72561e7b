#include "widgets/hangman/ladder/meaning_card.h"

#include "language/common/printable.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace parlour::hangman {

MeaningCard::MeaningCard() : m_word(new QLabel) {
    constexpr int kChoices = 4;
    setObjectName("meaningCard");
    setProperty("panel", true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 10, 18, 18);
    grid->setSpacing(12);
    grid->addWidget(m_word, 0, 0, 1, 2);
    m_word->setObjectName("meaningWord");
    for (int index = 0; index < kChoices; ++index) {
        m_buttons << new QPushButton;
        m_labels << new QLabel;
        // A button's own text cannot wrap.
        (new QVBoxLayout(m_buttons.last()))->addWidget(m_labels.last());
        m_labels.last()->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_buttons.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_buttons.last()->setAutoDefault(true);
        grid->addWidget(m_buttons.last(), 1 + (index / 2), index % 2);
        connect(m_buttons.last(), &QPushButton::clicked, this, [this, index] { emit chosen(index); });
    }
    for (QLabel* label : m_labels + QList{m_word}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    // Not a choice, which the Enter that led here could take.
    setFocusPolicy(Qt::StrongFocus);
}

void MeaningCard::ask(const QString& word, const QStringList& meanings) {
    m_word->setText(printable(word));
    QStringList spoken;
    for (int index = 0; index < m_buttons.size(); ++index) {
        const QString text = QStringLiteral("%1. %2").arg(index + 1).arg(printable(meanings.value(index)));
        m_labels[index]->setText(text);
        m_buttons[index]->setAccessibleName(text);
        m_buttons[index]->setStyleSheet({});
        m_buttons[index]->setVisible(index < meanings.size());
        spoken << text;
    }
    setAccessibleName(spoken.mid(0, meanings.size()).join(u'\n'));
    scaleText();
}

void MeaningCard::showAnswer(int right, int chosen) {
    const auto mark = [this](int index, const QString& sign, const QColor& edge, const QColor& fill) {
        m_labels[index]->setText(sign + m_buttons[index]->accessibleName().section(u'.', 1));
        m_buttons[index]->setStyleSheet(
            QStringLiteral("QPushButton { border: 2px solid %1; background: %2 }").arg(edge.name(), fill.name()));
    };
    const Theme& theme = Theme::current();
    if (chosen >= 0) {
        mark(chosen, "✗", theme.bad, theme.badSoft);
    }
    if (right >= 0) {
        mark(right, "✓", theme.good, theme.goodSoft);
    }
    scaleText();
}

void MeaningCard::resizeEvent(QResizeEvent* /*event*/) {
    scaleText();
}

/// Also after a button has got another style sheet, which takes its label's font away.
void MeaningCard::scaleText() {
    const double pixels = std::max(13.0, std::min(width() / 48.0, height() / 23.0));
    m_word->setFont(pixelFont(pixels * 2.6, QFont::DemiBold));
    for (QLabel* label : std::as_const(m_labels)) {
        label->setFont(pixelFont(pixels * 1.2));
    }
}

void MeaningCard::keyPressEvent(QKeyEvent* event) {
    if (const int number = event->text().toInt(); number >= 1 && number <= m_buttons.size()) {
        emit chosen(number - 1);
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace parlour::hangman
