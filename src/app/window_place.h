#pragma once

#include <QTimer>
#include <QWidget>

namespace parlour {

/// The one size, place and state that the home window and the games share, also across restarts.
class WindowPlace : public QObject {
    Q_OBJECT

public:
    WindowPlace();
    ~WindowPlace() override;

    /// Brings the window forward. If it was not shown, it goes where the last one was left.
    void show(QWidget& window);
    void save();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QByteArray m_geometry;
    QTimer m_pause;
};

} // namespace parlour
