#pragma once

#include <QWidget>

#include <array>

namespace parlour::hangman {

struct Agenda;

/// How many words are at each stage, as stairs, and on which of the last seven days there was practice.
class LadderChart : public QWidget {
    Q_OBJECT

public:
    /// In the order of Practice::Stage.
    static QStringList stageNames();

    void present(const Agenda& agenda);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStairs(QPainter& painter, const QRectF& box) const;
    void paintWeek(QPainter& painter, const QRectF& box) const;

    std::array<int, 4> m_counts{};
    std::array<bool, 7> m_week{}; ///< It ends today.
    qint64 m_today = 0;
    QString m_streak;
};

} // namespace parlour::hangman
