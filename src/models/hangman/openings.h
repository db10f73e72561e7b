#pragma once

#include "models/hangman/setup.h"

namespace parlour::hangman {

/// Makes a game of each mode before its first move.
class Openings {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::Openings)

public:
    /// `spec` is the alphabet of the setup's list.
    Openings(Setup setup, const AlphabetSpec& spec) : m_setup(std::move(setup)), m_spec(wholeAlphabet(spec)) {}

    const Setup& setup() const { return m_setup; }

    /// These two give a sentence on why the word cannot be played.
    Result<Record, QString> withWord(const Word& word) const;
    Result<Record, QString> withSecret(const QString& secret, const QString& clue) const;
    Record devious(const std::u32string& riddle, const QString& listTitle) const;
    Record againstComputer() const;

    /// Why a setup cannot be played, as a sentence; empty if it can.
    static QString objectionTo(const Setup& setup);

private:
    Record opening(Mode mode, const std::u32string& riddle, const Word& word) const;

    Setup m_setup;
    AlphabetSpec m_spec;
};

} // namespace parlour::hangman
