#include "widgets/hangman/rules_page.h"

#include "widgets/common/look/plain_text.h"

namespace parlour::hangman {

QString RulesPage::html() {
    return plainSection(
               tr("The game"),
               {tr("Find the hidden word, one letter at a time. A right letter shows wherever it stands. A wrong "
                   "one is a miss. Five misses are allowed and the sixth loses, unless you choose another number "
                   "under New Game.")}) +
           plainSection(
               tr("Letters"),
               {tr("Spaces, hyphens, digits and punctuation show from the start. A letter also finds its accented "
                   "forms, unless they have keys of their own. Repeating a letter costs nothing.")}) +
           plainSection(tr("The whole word"),
                        {tr("If you think that you know the word, use Guess the Word. A wrong guess is one miss.")}) +
           plainSection(tr("Help"),
                        {tr("Hint helps a little more each time: first the clue, then a letter that is likely, and "
                            "then a letter of the word. Skip Word shows the word, and counts it as missed.")}) +
           plainSection(
               tr("Rounds, teams and practice"),
               {tr("A round is so many words of a list, and ends with the ones that you missed."),
                tr("Teams take turns to guess. Each tile that a team turns is a point, and finishing the "
                   "word is three more."),
                tr("In practice you meet a word, find it as Hangman, and then type it whole. A word that you miss "
                   "comes back at once, and one that you know after ever more days.")}) +
           plainSection(
               tr("Other ways to play"),
               {tr("A friend can type a word for you. The computer can guess your word while you mark where its "
                   "letters stand. In a Devious game the computer keeps changing its word, but only to one that "
                   "fits all it has told you.")}) +
           plainSection(
               tr("Your own words"),
               {tr("Open, drop or paste a list with one word a line, or write one under Words. A clue may follow "
                   "each word after a tab. KHangMan’s lists work too.")});
}

} // namespace parlour::hangman
