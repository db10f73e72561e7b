#pragma once

#include "widgets/mlstone/face.h"

#include <QWidget>

namespace parlour::mlstone {

/// One card, as large as there is room for.
class CardPreview : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setFace(const Face& face);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
};

} // namespace parlour::mlstone
