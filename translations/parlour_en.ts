<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AnkiReader</name>
    <message numerus="yes">
        <source>%n note(s) with a picture in place of a word were left out.</source>
        <translation>
            <numerusform>%n note with a picture in place of a word was left out.</numerusform>
            <numerusform>%n notes with a picture in place of a word were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message numerus="yes">
        <source>With best play %1 wins in %n move(s).</source>
        <translation>
            <numerusform>With best play %1 wins in %n move.</numerusform>
            <numerusform>With best play %1 wins in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 had a win in %n move(s).</source>
        <translation>
            <numerusform>%1 had a win in %n move.</numerusform>
            <numerusform>%1 had a win in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListLibrary</name>
    <message numerus="yes">
        <source>%n word(s), %1</source>
        <translation>
            <numerusform>%n word, %1</numerusform>
            <numerusform>%n words, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkdownReader</name>
    <message numerus="yes">
        <source>%n line(s) of other text were left out.</source>
        <translation>
            <numerusform>%n line of other text was left out.</numerusform>
            <numerusform>%n lines of other text were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecipeGuesser</name>
    <message numerus="yes">
        <source>%n row(s) at the top were read as a header.</source>
        <translation>
            <numerusform>%n row at the top was read as a header.</numerusform>
            <numerusform>%n rows at the top were read as a header.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message numerus="yes">
        <source>Skipped %n word(s) that cannot be played. %1</source>
        <translation>
            <numerusform>Skipped %n word that cannot be played. %1</numerusform>
            <numerusform>Skipped %n words that cannot be played. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n clue(s), the word itself became a gap.</source>
        <translation>
            <numerusform>In %n clue, the word itself became a gap.</numerusform>
            <numerusform>In %n clues, the word itself became a gap.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::GameRow</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::HomeWindow</name>
    <message numerus="yes">
        <source>Won the last %n game(s)</source>
        <translation>
            <numerusform>Won the last %n game</numerusform>
            <numerusform>Won the last %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MyGamesDialog</name>
    <message numerus="yes">
        <source>Exported %n game(s) to “%1”.</source>
        <translation>
            <numerusform>Exported %n game to “%1”.</numerusform>
            <numerusform>Exported %n games to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n game(s).</source>
        <translation>
            <numerusform>Deleted %n game.</numerusform>
            <numerusform>Deleted %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought back %n game(s).</source>
        <translation>
            <numerusform>Brought back %n game.</numerusform>
            <numerusform>Brought back %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::PlayersButton</name>
    <message numerus="yes">
        <source>%n tie(s)</source>
        <translation>
            <numerusform>%n tie</numerusform>
            <numerusform>%n ties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LearningWays</name>
    <message numerus="yes">
        <source>%n mistake(s) due</source>
        <translation>
            <numerusform>%n mistake due</numerusform>
            <numerusform>%n mistakes due</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) due</source>
        <translation>
            <numerusform>%n position due</numerusform>
            <numerusform>%n positions due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramTrial</name>
    <message numerus="yes">
        <source>%n line(s) of the file could not be used.</source>
        <translation>
            <numerusform>%n line of the file could not be used.</numerusform>
            <numerusform>%n lines of the file could not be used.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Classroom</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %n word(s) of the list.</source>
        <translation>
            <numerusform>The first word of the list.</numerusform>
            <numerusform>The first %n words of the list.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::LadderChart</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListEditor</name>
    <message numerus="yes">
        <source>%n word(s) can be played.</source>
        <translation>
            <numerusform>%n word can be played.</numerusform>
            <numerusform>%n words can be played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) will be skipped.</source>
        <translation>
            <numerusform>%n word will be skipped.</numerusform>
            <numerusform>%n words will be skipped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MarkTableModel</name>
    <message numerus="yes">
        <source>%n weak</source>
        <translation>
            <numerusform>%n weak</numerusform>
            <numerusform>%n weak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MyListsDialog</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Narration</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Openings</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::OverviewPage</name>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n due</numerusform>
            <numerusform>%n due</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n day</numerusform>
            <numerusform>In %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Podium</name>
    <message numerus="yes">
        <source>Place %1: %2, %n point(s)</source>
        <translation>
            <numerusform>Place %1: %2, %n point</numerusform>
            <numerusform>Place %1: %2, %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PracticeOverview</name>
    <message numerus="yes">
        <source>You have learnt %n more word(s)!</source>
        <translation>
            <numerusform>You have learnt %n more word!</numerusform>
            <numerusform>You have learnt %n more words!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) without a slip.</source>
        <translation>
            <numerusform>%1 of %n word without a slip.</numerusform>
            <numerusform>%1 of %n words without a slip.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tomorrow: %n word(s).</source>
        <translation>
            <numerusform>Tomorrow: %n word.</numerusform>
            <numerusform>Tomorrow: %n words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next words come back in %n day(s).</source>
        <translation>
            <numerusform>The next words come back in %n day.</numerusform>
            <numerusform>The next words come back in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more word(s) for today</source>
        <translation>
            <numerusform>%n more word for today</numerusform>
            <numerusform>%n more words for today</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) due</source>
        <translation>
            <numerusform>%n word due</numerusform>
            <numerusform>%n words due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PupilsPage</name>
    <message numerus="yes">
        <source>Add %n Pupil(s)</source>
        <translation>
            <numerusform>Add %n Pupil</numerusform>
            <numerusform>Add %n Pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RoundPlay</name>
    <message numerus="yes">
        <source>%1 of %n word(s) found</source>
        <translation>
            <numerusform>%1 of %n word found</numerusform>
            <numerusform>%1 of %n words found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for %1.</source>
        <translation>
            <numerusform>%n point for %1.</numerusform>
            <numerusform>%n points for %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RungStrip</name>
    <message numerus="yes">
        <source>%n step(s) to go</source>
        <translation>
            <numerusform>%n step to go</numerusform>
            <numerusform>%n steps to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Today</name>
    <message numerus="yes">
        <source>%n word(s) due</source>
        <translation>
            <numerusform>%n word due</numerusform>
            <numerusform>%n words due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Wording</name>
    <message numerus="yes">
        <source>%n miss(es) to spare</source>
        <translation>
            <numerusform>%n miss to spare</numerusform>
            <numerusform>%n misses to spare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s) left</source>
        <translation>
            <numerusform>%n balloon left</numerusform>
            <numerusform>%n balloons left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round of %n word(s)</source>
        <translation>
            <numerusform>A round of %n word</numerusform>
            <numerusform>A round of %n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CostChart</name>
    <message numerus="yes">
        <source>%n card(s) of cost %1.</source>
        <translation>
            <numerusform>%n card of cost %1.</numerusform>
            <numerusform>%n cards of cost %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckBuilder</name>
    <message numerus="yes">
        <source>%n card(s), by cost</source>
        <translation>
            <numerusform>%n card, by cost</numerusform>
            <numerusform>%n cards, by cost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your deck scores %1 in %n game(s). The margins are those of 95% confidence.</source>
        <translation>
            <numerusform>Your deck scores %1 in %n game. The margins are those of 95% confidence.</numerusform>
            <numerusform>Your deck scores %1 in %n games. The margins are those of 95% confidence.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckGallery</name>
    <message numerus="yes">
        <source>%1, %n in the deck</source>
        <translation>
            <numerusform>%1, %n in the deck</numerusform>
            <numerusform>%1, %n in the deck</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckShelf</name>
    <message numerus="yes">
        <source>Your deck of %n card(s).</source>
        <translation>
            <numerusform>Your deck of %n card.</numerusform>
            <numerusform>Your deck of %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Table</name>
    <message numerus="yes">
        <source>%n attack(s) unused</source>
        <translation>
            <numerusform>%n attack unused</numerusform>
            <numerusform>%n attacks unused</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableActivity</name>
    <message numerus="yes">
        <source>You win in %n turn(s).</source>
        <translation>
            <numerusform>You win in %n turn.</numerusform>
            <numerusform>You win in %n turns.</numerusform>
        </translation>
    </message>
</context>
</TS>
