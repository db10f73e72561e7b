#pragma once

#include "cli/common/command_line.h"
#include "formats/hangman/list_file.h"

namespace parlour::hangman {

/// The options that say how a word list is read.
class ListOptions {
public:
    explicit ListOptions(const CommandLine& options) : m_options(options) {}

    /// What is wrong with them; empty if nothing is.
    QString mistake() const;
    /// The list that --words names.
    ReadResult<ListFile> read(QIODevice& standardInput) const;
    /// Applies --level.
    void keepLevel(Entries& entries) const;

private:
    /// The column that an option names, from 0; nothing if it names none.
    std::optional<int> column(const QString& option) const;

    Decoding decoding() const;

    const CommandLine& m_options;
};

} // namespace parlour::hangman
