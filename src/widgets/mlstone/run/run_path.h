#pragma once

#include "engine/mlstone/run.h"

#include <QWidget>

namespace parlour::mlstone {

/// The eight fights of a run in a row, with the faces of the bosses met.
class RunPath : public QWidget {
    Q_OBJECT

public:
    explicit RunPath(Run run);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF stopAt(int stage) const;
    QString wordsFor(int stage) const;
    void drawStop(QPainter& painter, int stage) const;

    Run m_run;
};

} // namespace parlour::mlstone
