#pragma once

#include "models/common/prompt.h"

#include <QIcon>
#include <QTimer>
#include <QWidget>

#include <memory>

class QPushButton;

namespace parlour {

namespace Ui {
class StatusBanner;
}

/// The strip above the game, which shows a prompt and speaks it. It keeps its height when it becomes the end-of-game
/// banner, so the board stays put.
class StatusBanner : public QWidget {
    Q_OBJECT

public:
    explicit StatusBanner(QWidget* parent = nullptr);
    ~StatusBanner() override;

    const Prompt& prompt() const { return m_prompt; }
    /// Those of the prompt's offers.
    const QList<QAction*>& offered() const { return m_offered; }
    /// A screen reader hears it unless it is silent or was the last one said. `seatIcon` is for a seat's sign.
    void present(const Prompt& prompt, const std::function<QIcon(int seat)>& seatIcon);
    /// Says the prompt, silent or not, once the window is up to date.
    void sayAloud();
    /// The next prompt is news even if it was said before.
    void forgetSaid() { m_said.clear(); }

    /// All that it shows, whether or not that is spoken.
    QString words() const { return m_prompt.headline + u'\n' + m_prompt.detail; }
    /// Enlarges the words, the icon and the buttons, as for a projector. 1 is the usual size.
    void setScale(double scale);
    QPushButton* buttonFor(const QAction* action) const;

signals:
    /// The button with the focus is about to go.
    void focusLost();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* actionFor(const Offer& offer);
    void rebuildButtons();
    void placeButtons();
    void speak();

    std::unique_ptr<Ui::StatusBanner> m_ui;
    Prompt m_prompt;
    QIcon m_icon;
    QList<QAction*> m_offered;
    QHash<QString, QAction*> m_ownActions;
    QTimer m_speechTimer;
    QString m_said;
    bool m_saysAnyway = false;
    QList<QPushButton*> m_buttons;
};

} // namespace parlour
