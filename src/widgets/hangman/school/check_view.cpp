#include "widgets/hangman/school/check_view.h"

#include "language/common/printable.h"
#include "models/hangman/model.h"
#include "models/hangman/school/spelling_check.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/hangman/ladder/spelling_card.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace parlour::hangman {
namespace {

/// A long name gets two lines, so that four buttons fit side by side.
QString nameOnButton(QString name) {
    constexpr qsizetype kLine = 17;
    if (const qsizetype blank = name.lastIndexOf(u' ', std::min(kLine, name.size() - 1));
        name.size() > kLine && blank > 0) {
        name[blank] = u'\n';
    }
    QStringList lines = name.split(u'\n');
    for (QString& line : lines) {
        line = plainMenuText(line.size() > kLine ? line.left(kLine - 1) + u'…' : line);
    }
    return lines.join(u'\n');
}

} // namespace

CheckView::CheckView(Model& model)
    : m_model(model), m_card(new SpellingCard(model.voice())),
      m_onlyNeeded(new QCheckBox(tr("Leave out the words that a pupil knows"))),
      m_shownNote(new QLabel(tr("There is no voice, so a word without a clue is shown until the pupil types."))),
      m_dictated(new QCheckBox(tr("The teacher reads the words aloud, in the list’s order"))), m_grid(new QGridLayout) {
    auto* names = new QWidget;
    auto* column = new QVBoxLayout(names);
    column->setContentsMargins({});
    column->addLayout(m_grid, 1);
    column->addStretch();
    column->addWidget(m_shownNote);
    column->addWidget(m_dictated);
    column->addWidget(m_onlyNeeded);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(names);
    addWidget(scroll);
    addWidget(m_card);
    m_shownNote->setObjectName("shownNote");
    m_shownNote->setWordWrap(true);
    m_dictated->setObjectName("dictated");
    connect(m_dictated, &QCheckBox::clicked, this, [this](bool isOn) { check().setDictated(isOn); });
    m_onlyNeeded->setObjectName("onlyNeeded");
    connect(m_onlyNeeded, &QCheckBox::clicked, this, [this](bool isOn) { check().setAsksOnlyNeeded(isOn); });
    connect(m_card, &SpellingCard::answered, this, [this](const QString& typed) { check().submit(typed); });
    auto* submit = new QAction(tr("Check"), this);
    submit->setObjectName("actionSubmitSpelling");
    connect(submit, &QAction::triggered, this, [this] {
        if (m_card->typed().isEmpty()) {
            m_card->setFocus();
        } else {
            check().submit(m_card->typed());
        }
    });
    connect(m_card, &SpellingCard::confirmed, this, [this] { check().next(); });
}

SpellingCheck& CheckView::check() const {
    return *m_model.uppermost<SpellingCheck>();
}

void CheckView::present(const SpellingCheck& check) {
    const bool wasAsking = std::exchange(m_isAsking, check.asked() && !check.answer());
    if (!check.asked()) {
        presentNames(check);
        return;
    }
    if (check.answer()) {
        m_card->showAnswer(*check.answer());
    } else if (!wasAsking) {
        m_card->setDictated(check.isDictated());
        m_card->ask(*check.asked());
    }
    setCurrentWidget(m_card);
    setFocusProxy(m_card);
}

void CheckView::presentNames(const SpellingCheck& check) {
    const QList<Pupil>& pupils = check.markbook().pupils();
    if (m_names.size() != pupils.size()) {
        qDeleteAll(std::exchange(m_names, {}));
        const int columns = pupils.size() > 12 ? 4 : 3;
        for (int pupil = 0; pupil < pupils.size(); ++pupil) {
            auto* button = new QPushButton;
            button->setObjectName("pupil" + QString::number(pupil + 1));
            button->setAutoDefault(true);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            button->setMaximumHeight(scaled(96));
            connect(button, &QPushButton::clicked, this, [this, pupil] { this->check().beginTurn(pupil); });
            m_grid->addWidget(button, pupil / columns, pupil % columns);
            if (!m_names.isEmpty()) {
                setTabOrder(m_names.last(), button);
            }
            m_names << button;
        }
        setTabOrder(m_names.last(), m_dictated);
        setTabOrder(m_dictated, m_onlyNeeded);
    }
    for (int pupil = 0; pupil < pupils.size(); ++pupil) {
        const QString name = printable(pupils[pupil].name);
        const bool isDone = check.isDone(pupil);
        m_names[pupil]->setText(nameOnButton(name));
        m_names[pupil]->setIcon(isDone ? themedIcon("check", &Theme::good) : QIcon());
        m_names[pupil]->setAccessibleName(isDone ? tr("%1, done").arg(name) : name);
    }
    m_shownNote->setVisible(check.showsWords());
    m_dictated->setAccessibleDescription(m_shownNote->isHidden() ? QString() : m_shownNote->text());
    m_dictated->setChecked(check.isDictated());
    m_onlyNeeded->setChecked(check.asksOnlyNeeded());
    const bool wasInTurn = currentWidget() == m_card;
    // Not on a name: one Enter too many would start the next pupil's turn.
    setFocusProxy(nullptr);
    setCurrentIndex(0);
    if (wasInTurn) {
        setFocus();
    }
}

} // namespace parlour::hangman
