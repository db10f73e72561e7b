#include "widgets/hangman/school/pupils_page.h"

#include "formats/hangman/class_list.h"
#include "language/common/printable.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace parlour::hangman {
namespace {

constexpr int kMostNewPupils = 200;

} // namespace

PupilsPage::PupilsPage(Library& library, const QString& className)
    : Page(className.isEmpty() ? tr("A new class") : tr("More pupils")), m_pupils(library),
      m_name(new QLineEdit(className)), m_text(new QPlainTextEdit), m_found(new QPlainTextEdit),
      m_add(makeButton("addPupils", {}, true)) {
    setObjectName("class");
    const auto classes = m_pupils.classes();
    QString unused = tr("My class");
    for (int number = 2; classes && classes->contains(unused); ++number) {
        unused = tr("Class %1").arg(number);
    }
    m_name->setObjectName("newClassName");
    m_name->setMaxLength(kLongestName);
    m_name->setPlaceholderText(unused);
    m_text->setObjectName("classText");
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_found->setObjectName("foundPupils");
    m_found->setReadOnly(true);
    m_found->setTabChangesFocus(true);
    auto* grid = new QGridLayout;
    column().addLayout(grid, 1);
    const auto place = [grid](const QString& caption, QWidget* field, int row, int side) {
        QLabel* label = makeLabel(caption);
        label->setBuddy(field);
        grid->addWidget(label, row, side);
        grid->addWidget(field, row + 1, side);
    };
    place(tr("Name of the class:"), m_name, 0, 0);
    place(tr("Paste the class list, or type one name on each line:"), m_text, 2, 0);
    place(tr("To be added:"), m_found, 2, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    auto* foot = new QHBoxLayout;
    column().addLayout(foot);
    foot->addWidget(makeLabel(tr("Only the names are kept. Pupils are not listed under People.")), 1);
    foot->addWidget(m_add);
    connect(m_name, &QLineEdit::textChanged, this, &PupilsPage::preview);
    connect(m_text, &QPlainTextEdit::textChanged, this, &PupilsPage::preview);
    connect(m_add, &QPushButton::clicked, this, &PupilsPage::add);
    setFocusProxy(m_text);
    preview();
}

QString PupilsPage::className() const {
    const QString name = tidiedName(m_name->text());
    return name.isEmpty() ? m_name->placeholderText() : name;
}

Stored<QStringList> PupilsPage::newcomers() const {
    const auto members = m_pupils.of(className());
    if (!members) {
        return members.error();
    }
    const QString text = m_text->toPlainText();
    // Far more than any register is not read at all.
    const bool isHuge = m_text->blockCount() > 5 * kMostNewPupils || text.size() > 500 * kMostNewPupils;
    QStringList names = isHuge ? QStringList() : namesInClassList(text);
    if (isHuge || names.size() > kMostNewPupils) {
        return Problem{
            tr("That is too long for a class list. Up to %1 pupils can be added at once.").arg(kMostNewPupils)};
    }
    for (const Pupil& member : *members) {
        names.removeIf([&member](const QString& name) { return name.compare(member.name, Qt::CaseInsensitive) == 0; });
    }
    return names;
}

void PupilsPage::preview() {
    const auto names = newcomers();
    const int count = names ? static_cast<int>(names->size()) : 0;
    showProblem(names ? QString() : names.error().describe());
    QStringList lines;
    for (int index = 0; index < count; ++index) {
        lines << printable(names->at(index));
    }
    m_found->setPlainText(lines.join(u'\n'));
    m_add->setText(count > 0 ? tr("Add %n Pupil(s)", nullptr, count) : tr("Add Pupils"));
    m_add->setEnabled(count > 0);
    m_add->setToolTip(count > 0 ? QString() : tr("The text has no name that is new to the class."));
}

void PupilsPage::add() {
    if (const auto names = newcomers(); names && !names->isEmpty()) {
        m_pupils.add(className(), *names);
        emit added(className());
    } else {
        preview();
    }
}

} // namespace parlour::hangman
