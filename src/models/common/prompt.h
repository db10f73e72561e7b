#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace parlour {

/// A button in the banner.
struct Offer {
    QString name; ///< Of its QAction, such as "actionTryAgain". Without an effect, the window's own action is meant.
    QString text{};
    std::function<void()> effect{};
    bool enabled = true;
    bool isQuiet = false; ///< It does not stand out, even as the first.
};

/// What the banner says. It has room for a headline, two lines of detail and three buttons. All text is plain.
struct Prompt {
    /// First and Second are the game's own pictures of its seats.
    enum class Sign {
        First,
        Second,
        Question,
        Info,
        Right,
        Wrong,
        Warning,
        Trophy,
        Flag,
        Tie,
        Hint,
        Look,
        Puzzle,
        Edit
    };
    enum class Tone { Playing, Won, Lost, Tied };

    QString headline;
    QString detail{};
    Sign sign = Sign::Hint;
    Tone tone = Tone::Playing;
    /// The first stands out, and takes the focus when a game ends.
    std::vector<Offer> offers{};
    /// What a screen reader says when this prompt comes, if not the headline and the detail. Empty for nothing.
    std::optional<QString> spoken{};

    QString words() const;
    /// For a prompt that is no news, such as whose turn it is.
    Prompt silent() const;

    static Sign signOf(int seat) { return seat == 0 ? Sign::First : Sign::Second; }
};

} // namespace parlour
