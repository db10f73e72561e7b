#pragma once

#include "engine/hangman/ladder.h"

#include <QWidget>

namespace parlour::hangman {

class Sitting;

/// Above the table during practice: the word's list, its rung, and how far the sitting has come.
class RungStrip : public QWidget {
    Q_OBJECT

public:
    /// Of one that is not over.
    void present(const Sitting& sitting);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_list;
    QStringList m_rungs;
    int m_rung = 0;
    double m_progress = 0;
};

} // namespace parlour::hangman
