#pragma once

#include "widgets/mlstone/cards/face.h"

#include <QWidget>

namespace parlour::mlstone {

/// One card, as large as there is room for. Pointing at it or tapping it shows its full text.
class CardPreview : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    const Face& face() const { return m_face; }
    void setFace(const Face& face);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
};

} // namespace parlour::mlstone
