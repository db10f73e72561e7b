#pragma once

#include <QColor>

namespace parlour {

/// Every colour of the program. Widgets read it when they paint; a change of theme repaints them all.
///
/// `text`, `mutedText`, `accent`, `good`, `bad` and `warning` are readable (4.5:1) on `window`, `surface`, `sunken`
/// and the four soft tints. `onAccent` is readable on `accent`, `good`, `bad` and `warning`.
struct Theme {
    bool dark;
    QColor window;  ///< Behind everything.
    QColor surface; ///< Cards, keys, panels.
    QColor sunken;  ///< Wells and empty places.
    QColor border;  ///< Quiet outlines.
    QColor outline; ///< Outlines that carry meaning: 3:1 against `window` and `surface`.
    QColor text;
    QColor mutedText;
    QColor accent; ///< What can be done; the focus ring.
    QColor good;
    QColor bad;
    QColor warning;
    QColor onAccent;
    QColor accentSoft;
    QColor goodSoft;
    QColor badSoft;
    QColor warningSoft;

    // The colours of pieces and pictures, which make the three games one family.
    QColor blue;
    QColor deepBlue;
    QColor coral;
    QColor gold;
    QColor green;
    QColor teal;
    QColor violet;
    QColor ink;   ///< Dark in both themes.
    QColor paper; ///< Light in both themes.

    static const Theme& current();
    static const Theme& of(bool dark);
    /// Styles the application, and keeps following the preference. PARLOUR_THEME=light|dark overrides it.
    static void install();
};

/// From `from` at 0 to `to` at 1.
QColor mix(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);
/// The WCAG contrast ratio, from 1 to 21.
double contrast(const QColor& first, const QColor& second);

} // namespace parlour
