#pragma once

#include <QAbstractButton>

namespace parlour {

/// A choice with a picture, a title and a sentence. A large one has the picture on top, a small one at its side.
class ChoiceCard : public QAbstractButton {
    Q_OBJECT

public:
    ChoiceCard(const QString& title, const QIcon& icon, bool isLarge, QWidget* parent = nullptr);

    void setSummary(const QString& summary);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Parts {
        QRect picture;
        QRect title;
        QRect summary;
    };

    Parts partsIn(int width) const;
    QFont titleFont() const;
    int textFlags() const { return Qt::TextWordWrap | (m_isLarge ? Qt::AlignHCenter : Qt::AlignLeft); }

    QString m_title;
    QString m_summary;
    bool m_isLarge;
};

} // namespace parlour
