<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>TextListReader</name>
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
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message numerus="yes">
        <source>Point here for %n more notice(s).</source>
        <translation>
            <numerusform>Point here for %n more notice.</numerusform>
            <numerusform>Point here for %n more notices.</numerusform>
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
    <name>parlour::hangman::Scene</name>
    <message numerus="yes">
        <source>%n miss(es) to spare</source>
        <translation>
            <numerusform>%n miss to spare</numerusform>
            <numerusform>%n misses to spare</numerusform>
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
    <name>parlour::mlstone::DealEditor</name>
    <message numerus="yes">
        <source>%n card(s), by cost</source>
        <translation>
            <numerusform>%n card, by cost</numerusform>
            <numerusform>%n cards, by cost</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Face</name>
    <message numerus="yes">
        <source>A deck of %n card(s).</source>
        <translation>
            <numerusform>A deck of %n card.</numerusform>
            <numerusform>A deck of %n cards.</numerusform>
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
    <name>parlour::mlstone::Window</name>
    <message numerus="yes">
        <source>You win in %n turn(s).</source>
        <translation>
            <numerusform>You win in %n turn.</numerusform>
            <numerusform>You win in %n turns.</numerusform>
        </translation>
    </message>
</context>
</TS>
