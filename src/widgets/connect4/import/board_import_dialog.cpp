#include "widgets/connect4/import/board_import_dialog.h"

#include "language/common/printable.h"
#include "ui_board_import_dialog.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/common/look/theme.h"
#include "widgets/connect4/board/board_painter.h"
#include "widgets/connect4/board/pieces.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace parlour::connect4 {

/// Only to look at. Without a position it is a pale, empty board.
class ImportedBoardView : public QWidget {
public:
    void present(const std::optional<Position>& position) {
        m_position = position;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const BoardScene scene{m_position.value_or(Position())};
        paintBoard(painter, BoardGeometry(scene.position.size(), rect()), scene);
        if (!m_position) {
            painter.fillRect(rect(), withAlpha(Theme::current().window, 0.8));
        }
    }

private:
    std::optional<Position> m_position;
};

BoardImportDialog::BoardImportDialog(std::unique_ptr<BoardImport> question, const QString& fileName, QWidget* parent)
    : QDialog(parent), m_import(std::move(question)), m_ui(std::make_unique<Ui::BoardImportDialog>()),
      m_board(new ImportedBoardView) {
    m_ui->setupUi(this);
    m_ui->boardColumn->insertWidget(0, m_board, 1);
    if (!fileName.isEmpty()) {
        m_ui->heading->setText(plainSentences(tr("Is this the board in “%1”?").arg(printable(fileName))));
    }
    m_ui->turn->addItem(discIcon(Player::One), tr("Red"));
    m_ui->turn->addItem(discIcon(Player::Two), tr("Yellow"));
    for (QSpinBox* side : {m_ui->columns, m_ui->rows}) {
        side->setRange(Size::kMinSide, Size::kMaxSide);
    }
    const Size size = m_import->style().size.value_or(Size{});
    m_ui->columns->setValue(size.width);
    m_ui->rows->setValue(size.height);
    m_ui->layoutForm->setRowVisible(m_ui->sizeRow, m_import->survey().isUneven);
    fillLines();
    fillSymbols();
    refresh();
    connectChoices();
    fitToScreen(*this);
    m_ui->buttons->button(QDialogButtonBox::Open)->setDefault(true);
    m_ui->buttons->button(QDialogButtonBox::Open)->setFocus();
}

BoardImportDialog::~BoardImportDialog() = default;

std::array<QComboBox*, 3> BoardImportDialog::symbolBoxes() const {
    return {m_ui->emptySymbol, m_ui->redSymbol, m_ui->yellowSymbol};
}

std::array<QRadioButton*, kGridLayouts.size()> BoardImportDialog::layoutButtons() const {
    return {m_ui->rowsDown, m_ui->rowsUp, m_ui->columnsDown, m_ui->columnsUp};
}

void BoardImportDialog::fillLines() {
    constexpr int kLongestShown = 200;
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    const QStringList& lines = m_import->survey().lines;
    const qsizetype digits = QString::number(lines.size()).size();
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString shown = printable(lines[index].left(kLongestShown).replace(u'\t', u'→'));
        auto* item =
            new QListWidgetItem(QString::number(index + 1).rightJustified(digits + 1) + " │ " + shown, m_ui->lines);
        item->setFont(fixed);
        // The whole line is the tick's target.
        item->setFlags(Qt::ItemIsEnabled);
    }
}

void BoardImportDialog::fillSymbols() {
    QStringList cells = m_import->survey().cells + m_import->style().symbols;
    cells.removeDuplicates();
    for (QComboBox* box : symbolBoxes()) {
        for (const QString& cell : std::as_const(cells)) {
            if (cell.isEmpty()) {
                box->addItem(tr("none here"), cell);
            } else {
                box->addItem(cell == kBlankCell ? tr("a blank") : printable(cell), cell);
            }
        }
    }
}

void BoardImportDialog::connectChoices() {
    BoardImport* import = m_import.get();
    for (int owner = 0; owner < 3; ++owner) {
        QComboBox* box = symbolBoxes().at(owner);
        connect(box, &QComboBox::activated, import, [=] { import->setSymbol(owner, box->currentData().toString()); });
    }
    for (std::size_t index = 0; index < kGridLayouts.size(); ++index) {
        connect(layoutButtons().at(index), &QRadioButton::clicked, import,
                [=] { import->setLayout(kGridLayouts.at(index)); });
    }
    for (QSpinBox* side : {m_ui->columns, m_ui->rows}) {
        connect(side, &QSpinBox::valueChanged, this,
                [this] { m_import->setSize({m_ui->columns->value(), m_ui->rows->value()}); });
    }
    connect(m_ui->turn, &QComboBox::activated, import,
            [import](int index) { import->setTurn(index == 0 ? Player::One : Player::Two); });
    const auto toggle = [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            m_import->setSkipped(m_ui->lines->row(item) + 1, item->checkState() == Qt::Checked);
        }
    };
    connect(m_ui->lines, &QListWidget::itemClicked, this, toggle);
    QAction* space =
        m_ui->lines->addAction(QString(), Qt::Key_Space, this, [=, this] { toggle(m_ui->lines->currentItem()); });
    space->setShortcutContext(Qt::WidgetShortcut);
    connect(import, &BoardImport::changed, this, [this] {
        refresh();
        announce(*this, m_ui->outcome->text());
    });
}

void BoardImportDialog::refresh() {
    const GridStyle& chosen = m_import->style();
    for (int owner = 0; owner < 3; ++owner) {
        symbolBoxes().at(owner)->setCurrentIndex(symbolBoxes().at(owner)->findData(chosen.symbols[owner]));
    }
    layoutButtons().at(static_cast<std::size_t>(chosen.layout.value_or(GridLayout::RowsDown)))->setChecked(true);
    refreshLines();
    const Result<Position, Problem>& board = m_import->board();
    m_board->present(board ? std::optional(*board) : std::nullopt);
    if (board) {
        m_ui->turn->setCurrentIndex(playerNumber(board->toMove()) - 1);
        m_ui->outcome->setText(tr("%1 columns, %2 rows. Discs: Red %3, Yellow %4.")
                                   .arg(board->width())
                                   .arg(board->height())
                                   .arg(board->discCount(Player::One))
                                   .arg(board->discCount(Player::Two)));
    } else {
        m_ui->outcome->setText(plainSentences(board.error().describe()));
    }
    m_ui->outcome->setProperty("error", !board);
    style()->polish(m_ui->outcome);
    m_ui->buttons->button(QDialogButtonBox::Open)->setEnabled(board.ok());
}

void BoardImportDialog::refreshLines() {
    const Theme& theme = Theme::current();
    const QSet<int> skipped = m_import->style().skipped.value_or(QSet<int>());
    const int faulty = m_import->board() ? 0 : m_import->board().error().line;
    for (int number = 1; number <= m_ui->lines->count(); ++number) {
        QListWidgetItem* item = m_ui->lines->item(number - 1);
        item->setCheckState(skipped.contains(number) ? Qt::Unchecked : Qt::Checked);
        const QColor& usual = skipped.contains(number) ? theme.mutedText : theme.text;
        item->setForeground(number == faulty ? theme.bad : usual);
    }
}

} // namespace parlour::connect4
