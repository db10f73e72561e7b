#pragma once

#include <QFrame>

#include <memory>

namespace parlour {

class Meeting;

namespace Ui {
class FriendBar;
}

/// The strip above a game with a friend elsewhere: how the link stands, and what the friend asks.
class FriendBar : public QFrame {
    Q_OBJECT

public:
    explicit FriendBar(QWidget* parent);
    ~FriendBar() override;

    /// Null hides the bar. Call it again after every change of the meeting.
    void present(Meeting* meeting);

signals:
    void playRequested();
    void leaveRequested();

private:
    QString words() const;

    std::unique_ptr<Ui::FriendBar> m_ui;
    Meeting* m_meeting = nullptr;
    QString m_spoken;
};

} // namespace parlour
