#pragma once

#include <QFrame>
#include <QPointer>
#include <QTimer>

#include <functional>
#include <memory>

namespace parlour {

class Database;

namespace Ui {
class NoticeBar;
}

/// Tells what was assumed, skipped or refused, without stopping the game. Hidden while it has nothing to say.
/// Notices go by themselves once there was time to read them; errors stay.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    ~NoticeBar() override;

    /// These add to what is shown. An empty list changes nothing.
    void addNotices(const QStringList& messages);
    void addError(const QString& message);
    /// Adds a button beside the notices that are shown, which goes with them.
    void offer(const QString& label, const std::function<void()>& effect);
    void dismiss();
    /// Tells what happens to the library's file. That outlasts dismiss(), and goes on to the next window until
    /// the person closes it.
    void follow(Database& database);

    /// Lies over the top of its parent, below `above` while that is shown, and so takes no room from a board.
    void floatBelow(QWidget& above);
    /// Who gets the focus if the bar goes while it has it.
    void setFocusHeir(QWidget* heir) { m_heir = heir; }

    QStringList messages() const { return m_standing + m_news + m_messages; }
    bool showsError() const { return m_error || !m_standing.isEmpty() || !m_news.isEmpty(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void handOnNews();
    void refresh();
    bool goesOnElsewhere(const QObject& watched, const QEvent& event) const;
    void place();

    std::unique_ptr<Ui::NoticeBar> m_ui;
    QWidget* m_heir = nullptr;
    QWidget* m_above = nullptr;
    QWidgetList m_offers;
    QTimer m_readingTime{this};
    QPointer<Database> m_database;
    QStringList m_standing;
    QStringList m_news; ///< Of the library, which tells each only once.
    QStringList m_messages;
    QStringList m_shown; ///< These have been spoken.
    bool m_error = false;
};

} // namespace parlour
