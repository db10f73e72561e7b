#pragma once

#include "formats/common/parsed.h"
#include "models/mlstone/decks/balance_test.h"
#include "models/mlstone/decks/deck_gallery.h"
#include "widgets/mlstone/decks/snapshot_undo.h"

#include <QDialog>

#include <memory>

namespace parlour::mlstone {

namespace Ui {
class DeckBuilder;
}

/// Builds the user's decks, which it saves as they change. Accepting the dialog means: play with deckKey().
class DeckBuilder : public QDialog {
    Q_OBJECT

public:
    /// Opens the user's deck of `key` if there is one, or else the one that changed last.
    DeckBuilder(Library& library, QWidget* parent, const QString& key = {});
    ~DeckBuilder() override;

    /// The deck's key on the DeckShelf.
    QString deckKey() const { return m_draft.key(); }
    /// Puts a copy of a deck file on the shelf and opens it, or says why not.
    void importDeck(const QString& path);
    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpFilters();
    void setUpViews();
    void connectControls();
    void fillDeckMenu();
    void applyFilters();

    void commitName();
    void takeDeck(const Parsed<DeckList>& read);
    void pasteDeck();
    void copyDeck();
    void exportDeck();
    void deleteDeck();
    void step(const CardKit& kit, int copies);
    std::optional<CardKit> selectedCard() const;
    void editCard(const std::optional<CardKit>& edited);
    void toggleTest();

    /// Shows the message, and has it spoken.
    void say(const QString& message, bool isError);
    void showStatus(const QString& message, bool isError);
    void refresh();
    void refreshBalance();

    std::unique_ptr<Ui::DeckBuilder> m_ui;
    Library& m_library;
    DeckDraft m_draft{m_library};
    DeckGallery m_gallery{m_draft};
    DeckGallery m_contents{m_draft};
    SnapshotUndo<DeckDraft> m_undo{m_draft};
    BalanceTest m_balance;
    bool m_isTesting = false;
    DeckList m_tested; ///< what the balance test's tallies are of
};

} // namespace parlour::mlstone
