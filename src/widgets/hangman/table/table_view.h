#pragma once

#include "models/common/activity.h"

#include <QWidget>

#include <memory>

namespace parlour::hangman {

class Model;
struct Round;

namespace Ui {
class Table;
}

/// All below the banner: the picture, the riddle and the keys, or else a round's summary or the field for a secret
/// word. Its text scales with it.
class TableView : public QObject {
    Q_OBJECT

public:
    TableView(Model& model, QWidget& content);
    ~TableView() override;

    /// The form, for its actions.
    const Ui::Table& ui() const { return *m_ui; }
    void present();
    /// Shows `widget` while an activity of this class covers the table. A page that is added later is asked first.
    template <class Shown>
    void addPage(QWidget* widget, const std::function<void(const Shown&)>& fill) {
        addPage({widget, [fill](const Activity& activity) {
                     const auto* shown = dynamic_cast<const Shown*>(&activity);
                     if (shown != nullptr) {
                         fill(*shown);
                     }
                     return shown != nullptr;
                 }});
    }
    /// Puts the focus where typing is meant to go. Someone who is reading the word may type there too.
    void takeFocus();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Page {
        QWidget* widget = nullptr;
        std::function<bool(const Activity&)> present; ///< False for another's activity.
    };

    void addPage(const Page& page);
    void setUpSummary();
    void setUpWordField();
    void showWordField(bool shown);
    void presentRiddle();
    void presentSummary(const Round& round);
    void scaleText();
    void makeRoomForRiddle();

    std::unique_ptr<Ui::Table> m_ui;
    Model& m_model;
    QWidget& m_content;
    QList<Page> m_pages;
    bool m_isNewGame = true; ///< Since the focus was last placed.
    bool m_hasMoved = false; ///< Since the tiles were last presented.
};

} // namespace parlour::hangman
