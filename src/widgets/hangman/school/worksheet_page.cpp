#include "widgets/hangman/school/worksheet_page.h"

#include "language/hangman/paper.h"
#include "widgets/common/look/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QPaintEvent>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QPushButton>
#include <QRadioButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSpinBox>

namespace parlour::hangman {

/// The pages under one another, in its middle.
class SheetPreview : public QWidget {
public:
    void present(QList<Worksheet::Page> pages, QSizeF paper) {
        m_pages = std::move(pages);
        m_paper = paper;
        fitHeight();
        update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitHeight(); }

    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int number = 0; number < m_pages.size(); ++number) {
            const QRectF place(QPointF((width() - m_paper.width() * scale()) / 2, number * step()), m_paper * scale());
            if (place.intersects(event->rect())) {
                painter.resetTransform();
                painter.setPen(Theme::current().outline);
                painter.setBrush(Qt::white);
                painter.drawRect(place.adjusted(0, 1, 0, 0));
                painter.translate(place.topLeft());
                painter.scale(scale(), scale());
                Worksheet::paint(painter, m_pages[number]);
            }
        }
    }

private:
    static constexpr int kGap = 10;

    double scale() const { return std::min(1.6, (width() - (2 * kGap)) / m_paper.width()); }
    double step() const { return (m_paper.height() * scale()) + kGap; }
    void fitHeight() { setMinimumHeight(std::max(0, qRound(step() * static_cast<double>(m_pages.size())))); }

    QList<Worksheet::Page> m_pages;
    QSizeF m_paper{1, 1};
};

WorksheetPage::WorksheetPage(SharedList list, const QString& title, std::vector<int> entries,
                             QList<Worksheet::Copy> own)
    : Page(tr("Worksheet")), m_list(std::move(list)), m_heading(title), m_entries(std::move(entries)),
      m_own(std::move(own)), m_kinds(new QButtonGroup(this)), m_answers(new QCheckBox(tr("With the answers"))),
      m_eachOwn(new QCheckBox(tr("Each pupil’s own words"))), m_count(new QSpinBox), m_paper(new QComboBox),
      m_preview(new SheetPreview) {
    constexpr int kPrintedWhole = 40;
    constexpr int kOffered = 20;
    constexpr int kMostPrinted = 500;
    setObjectName("worksheet");
    auto* row = new QHBoxLayout;
    column().addLayout(row, 1);
    row->addLayout(makeChoices());
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setAccessibleName(tr("Preview"));
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroll->setWidgetResizable(true);
    scroll->setWidget(m_preview);
    row->addWidget(scroll, 1);

    const auto count = static_cast<int>(m_entries.size());
    const bool isPicked = count > kPrintedWhole && m_own.isEmpty();
    if (isPicked) {
        Random(QRandomGenerator::global()->generate64()).shuffle(m_entries);
    }
    m_count->setRange(1, std::min(count, kMostPrinted));
    m_count->setValue(isPicked ? kOffered : count);
    m_eachOwn->setVisible(!m_own.isEmpty());
    m_answers->setChecked(true);
    const bool hasClues = std::ranges::any_of(std::span(m_entries).first(m_count->value()), [this](int entry) {
        return !m_list->words().entries.clue(entry).isEmpty();
    });
    m_kinds->button(static_cast<int>(hasClues ? Worksheet::Kind::Clues : Worksheet::Kind::LookCoverWrite))
        ->setChecked(true);
    setFocusProxy(m_kinds->checkedButton());
    offerPapers();

    connect(m_kinds, &QButtonGroup::idToggled, this, &WorksheetPage::present);
    connect(m_answers, &QCheckBox::toggled, this, &WorksheetPage::present);
    connect(m_eachOwn, &QCheckBox::toggled, this, &WorksheetPage::present);
    connect(m_count, &QSpinBox::valueChanged, this, &WorksheetPage::present);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &WorksheetPage::present);
    present();
}

QBoxLayout* WorksheetPage::makeChoices() {
    auto* choices = new QVBoxLayout;
    for (const auto& [name, text] :
         {std::pair("sheetClues", tr("Clues")), std::pair("sheetBank", tr("Word bank")),
          std::pair("sheetScrambled", tr("Scrambled letters")), std::pair("sheetCover", tr("Look, cover, write"))}) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        m_kinds->addButton(button, static_cast<int>(m_kinds->buttons().size()));
        choices->addWidget(button);
    }
    choices->addSpacing(8);
    m_answers->setObjectName("sheetAnswers");
    m_eachOwn->setObjectName("sheetEachOwn");
    m_count->setPrefix(tr("Words:") + u' ');
    m_count->setAccessibleName(tr("Number of words"));
    m_paper->setObjectName("sheetPaper");
    m_paper->setAccessibleName(tr("Paper"));
    for (QWidget* choice : QWidgetList{m_answers, m_eachOwn, m_count, m_paper}) {
        choices->addWidget(choice);
    }
    choices->addStretch();
    QPushButton* toPrinter = makeButton("sheetPrint", tr("Print…"), true);
    QPushButton* toFile = makeButton("sheetPdf", tr("Save as PDF…"));
    choices->addWidget(toPrinter);
    choices->addWidget(toFile);
    connect(toPrinter, &QPushButton::clicked, this, &WorksheetPage::print);
    connect(toFile, &QPushButton::clicked, this, [this] { emit pdfMade(sheet().pdf(paper())); });
    return choices;
}

/// The first is the default printer's, or else the country's.
void WorksheetPage::offerPapers() {
    for (const QPageSize& size :
         {QPrinterInfo::defaultPrinter().defaultPageSize(), QPageSize(localPaperSize(), QPageSize::Millimeter),
          QPageSize(QPageSize::A4), QPageSize(QPageSize::Letter)}) {
        // The default printer may be one for labels.
        const bool isSheet =
            size.isValid() && size.sizePoints().width() >= QPageSize(QPageSize::A5).sizePoints().width();
        if (isSheet && size.id() != QPageSize::Custom && m_paper->findData(static_cast<int>(size.id())) < 0) {
            m_paper->addItem(QPageSize::name(size.id()), static_cast<int>(size.id()));
        }
    }
}

QPageSize WorksheetPage::paper() const {
    return QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()));
}

Worksheet WorksheetPage::sheet() const {
    const Worksheet::Copy forAll{{m_entries.begin(), m_entries.begin() + m_count->value()}};
    return {m_list->words(), m_eachOwn->isChecked() ? m_own : QList{forAll}, m_heading,
            static_cast<Worksheet::Kind>(m_kinds->checkedId()), m_answers->isChecked()};
}

void WorksheetPage::present() {
    const bool showsWords = m_kinds->checkedId() == static_cast<int>(Worksheet::Kind::LookCoverWrite);
    m_answers->setEnabled(!showsWords);
    m_answers->setToolTip(showsWords ? tr("This sheet shows its words.") : QString());
    m_count->setEnabled(!m_eachOwn->isChecked());
    m_preview->present(sheet().pages(paper().sizePoints()), paper().sizePoints());
}

void WorksheetPage::print() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(m_heading);
    printer.setPageSize(paper());
    printer.setFullPage(true);
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted) {
        showProblem(sheet().print(printer) ? QString() : tr("The worksheet could not be printed."));
    }
}

} // namespace parlour::hangman
