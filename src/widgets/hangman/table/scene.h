#pragma once

#include "widgets/hangman/table/pictures.h"

#include <QVariantAnimation>
#include <QWidget>

namespace parlour::hangman {

/// The picture that shows how the game stands, and how many misses are left.
class Scene : public QWidget {
    Q_OBJECT

public:
    explicit Scene(QWidget* parent = nullptr);

    void present(const Moment& next);
    void setCaption(const QString& caption);
    /// The same for a move that was just made.
    void animateTo(const Moment& next);
    /// What is on show at this instant.
    Moment moment() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCaption(QPainter& painter) const;

    Moment m_from;
    Moment m_to{.chances = 1};
    QVariantAnimation m_change;
};

} // namespace parlour::hangman
