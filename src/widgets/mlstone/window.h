#pragma once

#include "models/mlstone/model.h"
#include "widgets/common/game_window.h"

namespace parlour::mlstone {

class RunPage;
class Table;
struct KeptDeal;

namespace Ui {
class Window;
}

/// The card table, with the log beside it.
class Window : public GameWindow {
    Q_OBJECT

public:
    explicit Window(Library& library);
    ~Window() override;

    Model& model() const { return static_cast<Model&>(gameModel()); }
    Table& table() const { return *m_table; }
    void review() override;

protected:
    void offerGames(NewGamePage& page) override;
    void presentGame() override;
    Prompt prompt() const override;
    QIcon seatIcon(int seat) const override;
    void changePlayers() override;
    std::optional<QString> whatToBring(int seat) override;
    bool takeMaterial(const QString& path, const QString& text) override;
    QJsonObject panelLayout() const override;
    void restorePanelLayout(const QJsonObject& layout) override;
    QString rules() const override;
    QList<KeyHelp> gameKeys() const override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static FileTypes fileTypes();
    void setUpActions();
    void setUpDeckMenu();
    void welcome();
    void showActivity();
    QList<QAction*> panelActions() const;
    /// With a path, the builder takes in that deck file first.
    void buildDeck(const QString& imported = {});
    void fillDealMenu(QMenu& menu);
    void editDeal(const KeptDeal& kept);
    void playAgain(Record record, bool isNewlyDealt);
    void runCommand();
    void saveTo(const QString& path);

    std::unique_ptr<Ui::Window> m_ui;
    Table* m_table = nullptr;
    RunPage* m_runPage = nullptr;
    QString m_refusal; ///< stands in the banner until anything else happens
};

} // namespace parlour::mlstone
