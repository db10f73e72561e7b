#include "widgets/hangman/pages/word_length_page.h"

#include "models/hangman/model.h"
#include "widgets/common/look/painting.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace parlour::hangman {

WordLengthPage::WordLengthPage(Model& model, Setup setup)
    : Page(tr("How long is your word?")), m_model(model), m_setup(std::move(setup)) {
    constexpr int kShortest = 3;
    constexpr int kInRow = 5;
    auto* numbers = new QGridLayout;
    column().addLayout(numbers, 3);
    numbers->setSpacing(12);
    for (int place = 0; place < 2 * kInRow; ++place) {
        const QString length = QString::number(kShortest + place);
        QPushButton* button = makeButton(qPrintable("length" + length), length);
        button->setFont(pixelFont(scaled(40), QFont::DemiBold));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        numbers->addWidget(button, place / kInRow, place % kInRow);
        connect(button, &QPushButton::clicked, this, [this, length] { start(length); });
    }
    auto* lengths = new QLineEdit;
    lengths->setObjectName("lengths");
    lengths->setPlaceholderText(tr("Such as 7, or 3 5 for two words"));
    lengths->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9 ]*"), this));
    auto* label = new QLabel(tr("&Number of letters:"));
    label->setBuddy(lengths);
    QPushButton* play = makeButton("play", tr("Play"), true);
    auto* row = new QHBoxLayout;
    column().addLayout(row);
    column().addStretch(1);
    row->addWidget(label);
    row->addWidget(lengths);
    row->addWidget(play);
    connect(lengths, &QLineEdit::returnPressed, play, &QPushButton::click);
    connect(play, &QPushButton::clicked, this, [this, lengths] { start(lengths->text()); });
    setFocusProxy(lengths);
}

void WordLengthPage::start(const QString& lengths) {
    m_setup.mode = Mode::Computer;
    m_setup.wordLengths.clear();
    for (const QString& number : lengths.split(u' ', Qt::SkipEmptyParts)) {
        m_setup.wordLengths << number.toInt();
    }
    const QString objection = Openings::objectionTo(m_setup);
    showProblem(objection);
    if (objection.isEmpty()) {
        m_model.supply().start(m_setup);
        emit finished();
    }
}

} // namespace parlour::hangman
