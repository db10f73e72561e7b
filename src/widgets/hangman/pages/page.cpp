#include "widgets/hangman/pages/page.h"

#include "language/common/printable.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace parlour::hangman {

Page::Page(const QString& title) : m_column(new QVBoxLayout(this)), m_title(makeLabel({})), m_problem(makeLabel({})) {
    setTitle(title);
    m_title->setProperty("title", true);
    m_problem->setObjectName("pageProblem");
    m_problem->setProperty("error", true);
    QPushButton* back = makeButton("backButton", tr("Back"));
    back->setIcon(themedIcon("previous"));
    connect(back, &QPushButton::clicked, this, &Page::goBack);
    auto* head = new QHBoxLayout;
    head->addWidget(m_title, 1);
    head->addWidget(back);
    m_column->setContentsMargins(14, 10, 14, 4);
    m_column->setSpacing(10);
    m_column->addLayout(head);
    m_column->addWidget(m_problem);
    m_problem->hide();
}

void Page::setTitle(const QString& title) {
    m_title->setText(printable(title));
    setAccessibleName(title);
}

void Page::showProblem(const QString& problem) {
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    if (!problem.isEmpty()) {
        announce(*this, problem);
    }
}

QLabel* Page::makeLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QPushButton* Page::makeButton(const char* name, const QString& text, bool isPrimary) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("primary", isPrimary);
    button->setAutoDefault(true);
    return button;
}

/// No key gets through to the game behind the page.
void Page::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        goBack();
    }
}

} // namespace parlour::hangman
