#pragma once

#include <QFrame>

#include <memory>

namespace parlour {

namespace Ui {
class NoticeBar;
}

/// Tells what was assumed, skipped or refused, without stopping the game. Hidden while it has nothing to say.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    ~NoticeBar() override;

    /// These add to what is shown. An empty list changes nothing.
    void addNotices(const QStringList& messages);
    void addError(const QString& message);
    void dismiss();

    QStringList messages() const { return m_messages; }
    bool showsError() const { return m_error; }

private:
    void refresh();

    std::unique_ptr<Ui::NoticeBar> m_ui;
    QStringList m_messages;
    bool m_error = false;
};

} // namespace parlour
