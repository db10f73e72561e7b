#include "widgets/hangman/school/class_view.h"

#include "language/common/printable.h"
#include "library/profile.h"
#include "models/hangman/model.h"
#include "models/hangman/school/classroom.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/hangman/school/mark_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace parlour::hangman {
namespace {

QComboBox* makeClassCombo(const char* name, const QString& spokenName) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setAccessibleName(spokenName);
    combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return combo;
}

QPushButton* makeClassButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    return button;
}

/// Untouched if it has these already, so that an open one stays open.
void offerItems(QComboBox& combo, const QList<ListInfo>& items, const QString& chosen) {
    bool isSame = combo.count() == items.size();
    for (int index = 0; isSame && index < combo.count(); ++index) {
        isSame = combo.itemData(index) == items[index].id && combo.itemText(index) == printable(items[index].title);
    }
    if (!isSame) {
        combo.clear();
        for (const ListInfo& item : items) {
            combo.addItem(printable(item.title), item.id);
        }
    }
    combo.setCurrentIndex(std::max(0, combo.findData(chosen)));
}

} // namespace

ClassView::ClassView(Model& model)
    : m_model(model), m_class(makeClassCombo("className", tr("Class"))),
      m_list(makeClassCombo("classList", tr("Word list"))), m_topic(makeClassCombo("classTopic", tr("Topic"))),
      m_table(new MarkTable), m_round(makeClassButton("weakRound", tr("Round of the Weak Words"))),
      m_sheet(makeClassButton("weakSheet", tr("Sheet of the Weak Words"))) {
    auto* top = new QHBoxLayout;
    auto* bottom = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    top->addWidget(m_class, 2);
    top->addWidget(makeClassMenu());
    top->addWidget(m_list, 3);
    top->addWidget(m_topic, 2);
    column->addWidget(m_table);
    column->addLayout(bottom);
    bottom->addWidget(m_round);
    bottom->addWidget(m_sheet);
    bottom->addStretch();
    setFocusProxy(m_table);

    for (QComboBox* combo : {m_class, m_list, m_topic}) {
        connect(combo, &QComboBox::activated, this, [this, combo] {
            room().show(m_class->currentData().toString(), m_list->currentData().toString(),
                        combo == m_list ? QString() : m_topic->currentData().toString());
        });
    }
    connect(m_table, &MarkTable::chosen, this,
            [this](int pupil, std::optional<int> word) { room().tick(pupil, word); });
    connect(m_round, &QPushButton::clicked, this, &ClassView::roundWanted);
    connect(m_sheet, &QPushButton::clicked, this, &ClassView::sheetWanted);
}

Classroom& ClassView::room() const {
    return *m_model.uppermost<Classroom>();
}

Pupils ClassView::pupils() const {
    return Pupils(m_model.profile().library());
}

QPushButton* ClassView::makeClassMenu() {
    QPushButton* button = makeClassButton("classMenu", tr("Pupils"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [this, menu](const char* name, const QString& text, auto effect) {
        QAction* action = menu->addAction(text, this, effect);
        action->setObjectName(name);
        return action;
    };
    add("actionAddPupils", tr("&Add Pupils…"), [this] { emit pupilsWanted(room().className()); });
    QAction* rename = add("actionRenamePupil", {}, &ClassView::renamePupil);
    QAction* remove = add("actionRemovePupil", {}, &ClassView::removePupil);
    menu->addSeparator();
    add("actionNewClass", tr("&New Class…"), [this] { emit pupilsWanted({}); });
    add("actionRenameClass", tr("Rename the &Class…"), &ClassView::renameClass);
    add("actionRemoveClass", tr("Remove the C&lass…"), &ClassView::removeClass);
    connect(menu, &QMenu::aboutToShow, this, [this, rename, remove] {
        const auto pupil = m_table->currentPupil();
        const QString name = pupil ? plainMenuText(printable(pupil->name)) : QString();
        rename->setText(pupil ? tr("&Rename %1…").arg(name) : tr("Rename a Pupil (click their row first)"));
        rename->setEnabled(pupil.has_value());
        remove->setText(tr("Re&move %1…").arg(name));
        remove->setVisible(pupil.has_value());
    });
    return button;
}

void ClassView::present(const Classroom& room) {
    const Markbook& book = room.markbook();
    fillChoices(room);
    m_table->present(book, room.isTicking());
    for (QPushButton* button : {m_round, m_sheet}) {
        button->setVisible(!book.weakWords().isEmpty() && !room.isTicking());
    }
}

void ClassView::fillChoices(const Classroom& room) {
    QList<ListInfo> classes;
    if (const auto names = pupils().classes()) {
        for (const QString& name : *names) {
            classes.append({name, name});
        }
    }
    offerItems(*m_class, classes, room.className());

    const ListLibrary library(m_model.profile().library());
    const QString shelf = ListLibrary::shelfOf(room.list());
    QList<ListInfo> lists =
        library.userLists() + ListLibrary::listsIn(shelf.isEmpty() ? ListLibrary::defaultLanguage() : shelf);
    if (std::ranges::count(lists, room.list(), &ListInfo::id) == 0) {
        lists.prepend({room.list(), library.titleOf(room.list())});
    }
    offerItems(*m_list, lists, room.list());

    QList<ListInfo> topics{{"", tr("All topics")}};
    for (const QString& topic : room.markbook().topics()) {
        topics.append({topic, topic});
    }
    offerItems(*m_topic, topics, room.topic());
    // Each topic of Parlour's own words is among the lists already.
    m_topic->setVisible(topics.size() > 2 && (!ListLibrary::isBuiltIn(room.list()) || !room.topic().isEmpty()));
}

QString ClassView::askName(const QString& present, const QStringList& taken) {
    QString question = tr("Name:");
    for (;;) {
        const QString name =
            tidiedName(QInputDialog::getText(this, tr("Rename"), question, QLineEdit::Normal, present));
        if (name.compare(present, Qt::CaseInsensitive) == 0 || !taken.contains(name, Qt::CaseInsensitive)) {
            return name;
        }
        question = tr("That name is taken. Name:");
    }
}

void ClassView::renamePupil() {
    QStringList taken;
    for (const Pupil& other : room().markbook().pupils()) {
        taken << other.name;
    }
    auto pupil = m_table->currentPupil();
    if (const QString name = pupil ? askName(pupil->name, taken) : QString(); pupil && !name.isEmpty()) {
        pupil->name = name;
        pupils().update(*pupil);
        room().show(room().className(), room().list(), room().topic());
    }
}

void ClassView::removePupil() {
    const auto pupil = m_table->currentPupil();
    if (pupil && ask(this, tr("Remove %1 and all their marks? This cannot be undone.").arg(printable(pupil->name)),
                     {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes) {
        pupils().remove(pupil->id);
        room().show(room().className(), room().list(), room().topic());
    }
}

void ClassView::renameClass() {
    const auto taken = pupils().classes();
    const auto members = pupils().of(room().className());
    if (const QString name = taken && members ? askName(room().className(), *taken) : QString(); !name.isEmpty()) {
        for (const Pupil& pupil : *members) {
            pupils().update({pupil.id, pupil.name, name});
        }
        room().show(name, room().list(), room().topic());
    }
}

void ClassView::removeClass() {
    const auto members = pupils().of(room().className());
    const QString question = tr("Remove “%1”, its pupils and all their marks? This cannot be undone.");
    if (members && ask(this, question.arg(printable(room().className())), {QMessageBox::No, QMessageBox::Yes}) ==
                       QMessageBox::Yes) {
        for (const Pupil& pupil : *members) {
            pupils().remove(pupil.id);
        }
        room().show({}, room().list(), room().topic());
    }
}

} // namespace parlour::hangman
