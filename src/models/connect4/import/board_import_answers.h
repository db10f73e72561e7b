#pragma once

#include "library/profile.h"
#include "models/connect4/import/board_import.h"

#include <memory>

namespace parlour::connect4 {

/// Reads boards with the help of what people have said about texts of the same look.
class BoardImportAnswers {
    Q_DECLARE_TR_FUNCTIONS(BoardImportAnswers)

public:
    explicit BoardImportAnswers(const Profile& profile) : m_profile(profile) {}

    /// As readBoard(). An earlier answer counts only where that refuses the text, or has to assume something.
    ReadResult<SavedGame> read(const QString& text, Size size = {}) const;
    /// Whether a person might want to say how a text was meant that read() made this of.
    static bool isUnsure(const ReadResult<SavedGame>& game);

    /// Null unless the text looks like a grid. It starts from the earlier answer, if there is one that fits.
    std::unique_ptr<BoardImport> ask(const QString& text) const;
    void remember(const BoardImport& answer);

private:
    Memos memos() const { return m_profile.library().memos("connect4/looks"); }
    std::optional<GridStyle> recall(const QString& text, const GridSurvey& survey) const;

    const Profile& m_profile;
    /// The last answer holds for its text with its turn, and even while the library cannot be written.
    QString m_lastText;
    GridStyle m_lastStyle;
};

} // namespace parlour::connect4
