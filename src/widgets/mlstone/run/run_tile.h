#pragma once

#include "widgets/mlstone/cards/card_zoom.h"

#include <QAbstractButton>
#include <QPointer>

namespace parlour::mlstone {

/// A hero, a boss, a treasure, a bundle or a past run: pictures with words beside them.
class RunTile : public QAbstractButton {
    Q_OBJECT

public:
    struct Entry {
        QString heading;
        QString text = {};
        QString picture = {};
        std::optional<Face> card = {}; ///< in place of the picture
    };

    /// One that is no choice only shows. `title` may be empty.
    RunTile(QString title, QList<Entry> entries, int pictureSide, bool isChoice);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Parts {
        QRect picture;
        QRect heading;
        QRect text;
    };

    QList<Parts> partsIn(int width) const;
    QFont boldFont(double scale) const;
    int margin() const { return m_isChoice ? fontMetrics().height() * 2 / 3 : 2; }

    QString m_title;
    QList<Entry> m_entries;
    int m_pictureSide;
    bool m_isChoice;
};

/// A card of the run's deck, with its number of copies. Pointing at it or moving to it shows it large.
class RunCard : public QAbstractButton {
    Q_OBJECT

public:
    RunCard(Face face, int copies, bool isChoice, CardZoom& zoom);

    // What choosing it does, written under it.
    void showGain(const QString& words);
    void showLoss(const QString& words);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
    QString m_caption;
    bool m_isLoss = false;
    bool m_isChoice;
    QPointer<CardZoom> m_zoom;
};

} // namespace parlour::mlstone
