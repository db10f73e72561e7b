#pragma once

#include "models/hangman/lists/list_library.h"

namespace parlour::hangman {

/// A file or pasted text on its way to being one of the user's lists: its table, a recipe, and what that yields.
/// A value that is cheap to copy. Reading and accepting belong on a worker's thread.
class ListImport {
    Q_DECLARE_TR_FUNCTIONS(ListImport)

public:
    struct Skipped {
        QString word;
        QString reason;
    };

    /// So many of the skipped words are listed.
    static constexpr int kMostListed = 5000;

    /// The recipe is guessed unless the note has one. Refuses what has no table, but not what has no riddles yet.
    static Result<ListImport, Problem> fromFile(const QString& path, const ListNote& note, const Progress& progress);
    static Result<ListImport, Problem> fromText(const QString& text, const Progress& progress);

    /// Another encoding or separator gives another table, whose rows and columns are guessed afresh.
    ListImport with(const Recipe& recipe, const Progress& progress) const;
    ListImport withGuess(const Progress& progress) const;

    const Sheet& sheet() const { return m_sheet->value; }
    const Recipe& recipe() const { return m_recipe; }
    /// What was guessed; nothing once the recipe is a person's.
    const QStringList& notices() const { return m_notices; }
    /// Null if there is nothing to play, and then problem() says why.
    const WordList* words() const { return m_words ? &m_words->value : nullptr; }
    const Problem& problem() const { return m_problem; }
    const QList<Skipped>& skipped() const { return m_skipped; }
    int skippedCount() const { return m_skippedCount; }

    /// Whether this choice of the recipe is made, or would change some of the words.
    bool isWorthOffering(bool Recipe::* choice) const;

    const QString& suggestedName() const { return m_name; }
    /// Whether it is a file that leaves nothing to choose.
    bool isPlain() const { return m_isPlain; }

    void offerUpdatesIn(Library& library) { m_library = &library; }
    /// The kept list that pasted text could update under this name; empty if there is none.
    QString namesake(const QString& name) const;
    /// Whether it has most words of that list, as a correction does.
    bool corrects(const QString& id) const;

    /// Adds the list, which must have words, to the user's. Pasted text may take the place of the `updated` list's.
    ReadResult<SharedList> accept(Library& library, const QString& name, const QString& updated = {}) const;

private:
    Result<ListImport, Problem> begin(const ListNote& note, const Progress& progress);
    bool readTable(const Decoding& decoding, const Progress& progress);
    void guess();
    void guessTrimming();
    QString titleFor(const QString& name) const;
    void cook(const Progress& progress);
    bool leavesNothingToChoose() const;

    Library* m_library = nullptr;
    QString m_path; ///< Empty for pasted text.
    QString m_stamp;
    QByteArray m_bytes;
    QString m_name;
    std::shared_ptr<const Parsed<Sheet>> m_sheet;
    Recipe m_recipe;
    QStringList m_notices;
    std::shared_ptr<const ListFile> m_file;
    std::shared_ptr<const Parsed<WordList>> m_words;
    Problem m_problem;
    QList<Skipped> m_skipped;
    int m_skippedCount = 0;
    bool m_isDecoded = false;
    bool m_isPlain = false;
};

} // namespace parlour::hangman
