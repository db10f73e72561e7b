#include "widgets/mlstone/decks/card_picture_picker.h"

#include "language/mlstone/card_text.h"
#include "ui_mlstone_card_picture_picker.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/cards/card_pictures.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace parlour::mlstone {
namespace {

constexpr int kEnglishNameRole = Qt::UserRole;

/// Draws only the pictures that are in sight, where icons would all be loaded at once.
class PictureDelegate : public QStyledItemDelegate {
public:
    PictureDelegate(Face byName, QObject* parent) : QStyledItemDelegate(parent), m_byName(std::move(byName)) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {scaled(96), scaled(110)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const QRect picture = option.rect.adjusted(6, 6, -6, -scaled(20));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            drawFocusRing(*painter, option.rect, 6);
        }
        painter->setPen(theme.text);
        painter->setFont(pixelFont(scaled(12)));
        drawFittedText(*painter, QRect(picture.left(), picture.bottom(), picture.width(), scaled(18)),
                       index.data().toString());
        painter->setClipRect(picture, Qt::IntersectClip);
        if (const QString file = pictureFile(index.data(kEnglishNameRole).toString().toStdString()); !file.isEmpty()) {
            drawPicture(*painter, picture, file);
        } else {
            drawArt(*painter, picture, m_byName);
        }
        painter->restore();
    }

private:
    Face m_byName;
};

} // namespace

CardPicturePicker::CardPicturePicker(const CardDesign& design, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CardPicturePicker>()) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    QListWidget* list = m_ui->pictures;
    list->setItemDelegate(new PictureDelegate(Face::ofDesign({design.card}, {}), list));
    QListWidgetItem* current = nullptr;
    const QString currentFile = pictureFile(design.traits.picture);
    for (const std::string& name : picturedCards()) {
        auto* item = new QListWidgetItem(CardText::name(name), list);
        item->setData(kEnglishNameRole, QString::fromStdString(name));
        current = pictureFile(name) == currentFile ? item : current;
    }
    list->sortItems();
    list->insertItem(0, tr("By its name"));
    list->setCurrentItem(current == nullptr ? list->item(0) : current);
    connect(m_ui->search, &QLineEdit::textChanged, this, &CardPicturePicker::showMatches);
    connect(list, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

CardPicturePicker::~CardPicturePicker() = default;

std::string CardPicturePicker::picture() const {
    return m_ui->pictures->currentIndex().data(kEnglishNameRole).toString().toStdString();
}

void CardPicturePicker::showMatches(const QString& words) {
    QListWidget* list = m_ui->pictures;
    const QList<QListWidgetItem*> matches = list->findItems(words.trimmed(), Qt::MatchContains);
    for (int row = 0; row < list->count(); ++row) {
        list->setRowHidden(row, !matches.contains(list->item(row)));
    }
    if (!matches.isEmpty() && !matches.contains(list->currentItem())) {
        list->setCurrentItem(matches.first());
    }
}

} // namespace parlour::mlstone
