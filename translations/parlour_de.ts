<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BoardComments</name>
    <message>
        <source>The history of moves in the comments does not fit the board. The board stands as it is.</source>
        <translation>Die Zugfolge in den Kommentaren passt nicht zum Brett. Das Brett bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>The players named in the comments are not known and were ignored.</source>
        <translation>Die in den Kommentaren genannten Spieler sind unbekannt und wurden ignoriert.</translation>
    </message>
    <message>
        <source>The size must be a width and a height from 4 to 9, such as 7x6.</source>
        <translation>Die Größe muss aus Breite und Höhe von 4 bis 9 bestehen, etwa 7x6.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>The board&apos;s size is %1x%2, not the usual 7x6.</source>
        <translation>Das Brett misst %1x%2, nicht wie üblich 7x6.</translation>
    </message>
    <message>
        <source>There are too many lines for one board.</source>
        <translation>Das sind zu viele Zeilen für ein Brett.</translation>
    </message>
    <message>
        <source>There is no board: the text is empty, or all comments.</source>
        <translation>Es gibt kein Brett: Der Text ist leer oder enthält nur Kommentare.</translation>
    </message>
</context>
<context>
    <name>BoardGrid</name>
    <message>
        <source>The disc in column %1 floats: the cell below it is empty.</source>
        <translation>Der Stein in Spalte %1 schwebt: Das Feld darunter ist leer.</translation>
    </message>
    <message>
        <source>The first row was read as the bottom of the board.</source>
        <translation>Die erste Reihe wurde als unterste Reihe des Bretts gelesen.</translation>
    </message>
    <message>
        <source>Each line was read as a column, top cell first.</source>
        <translation>Jede Zeile wurde als Spalte gelesen, das oberste Feld zuerst.</translation>
    </message>
    <message>
        <source>No turn is stated; by the disc counts it is player %1&apos;s.</source>
        <translation>Wer am Zug ist, steht nicht da; nach der Zahl der Steine ist es Spieler %1.</translation>
    </message>
    <message>
        <source>No game reaches disc counts of %1 and %2 with player %3 to move. The board was read as it is.</source>
        <translation>Kein Spiel führt zu %1 und %2 Steinen mit Spieler %3 am Zug. Das Brett wurde gelesen, wie es ist.</translation>
    </message>
    <message>
        <source>No game reaches disc counts of %1 and %2, so the turn must be stated. Add a line with 1 or 2.</source>
        <translation>Kein Spiel führt zu %1 und %2 Steinen, daher muss dastehen, wer am Zug ist. Ergänze eine Zeile mit 1 oder 2.</translation>
    </message>
    <message>
        <source>The board is %1 wide and %2 high, but each must be from 4 to 9.</source>
        <translation>Das Brett ist %1 breit und %2 hoch, beides muss aber zwischen 4 und 9 liegen.</translation>
    </message>
    <message>
        <source>Both players have four in a line.</source>
        <translation>Beide Spieler haben vier in einer Reihe.</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Win in</source>
        <extracomment>Very short: these stand above a column of the board, with a number below them.</extracomment>
        <translation>Sieg in</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lose in</source>
        <translation>Verlust in</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Geschätzt</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>Line %1 (&quot;%2&quot;) is not part of the board and was skipped.</source>
        <translation>Zeile %1 („%2“) gehört nicht zum Brett und wurde übersprungen.</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>It is a tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Brett ist voll.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Four in a line.</source>
        <translation>Vier in einer Reihe.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer gewinnt</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>Stufe: %1.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>Der Computer ist am Zug</translation>
    </message>
    <message>
        <source>The computer waits while you look back.</source>
        <translation>Der Computer wartet, während du zurückblickst.</translation>
    </message>
    <message>
        <source>Redo goes on with the game; a new move starts another line.</source>
        <translation>Wiederholen setzt das Spiel fort; ein neuer Zug beginnt eine andere Variante.</translation>
    </message>
    <message>
        <source>Click a column, or press 1 to %1.</source>
        <translation>Klicke auf eine Spalte oder drücke 1 bis %1.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Der beste Zug wird gesucht…</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Die Suche läuft noch…</translation>
    </message>
    <message>
        <source>Searched to depth %1.</source>
        <translation>Bis Tiefe %1 gesucht.</translation>
    </message>
    <message>
        <source>Play column %1</source>
        <translation>Spiele Spalte %1</translation>
    </message>
    <message>
        <source>Try column %1</source>
        <translation>Versuche Spalte %1</translation>
    </message>
    <message>
        <source>It makes four in a line and wins now.</source>
        <translation>Das ergibt vier in einer Reihe und gewinnt sofort.</translation>
    </message>
    <message>
        <source>It stops %1 from making four.</source>
        <translation>Das hindert %1 an einer Viererreihe.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and %1 can stop only one.</source>
        <translation>Das schafft zwei Drohungen zugleich, und %1 kann nur eine abwehren.</translation>
    </message>
    <message>
        <source>It is the only move that does not lose.</source>
        <translation>Das ist der einzige Zug, der nicht verliert.</translation>
    </message>
    <message>
        <source>It is the only move that wins.</source>
        <translation>Das ist der einzige Zug, der gewinnt.</translation>
    </message>
    <message>
        <source>A disc in column %1 would let %2 win on top of it.</source>
        <translation>Ein Stein in Spalte %1 ließe %2 direkt darüber gewinnen.</translation>
    </message>
    <message>
        <source>Estimate: %1, where more is better for Red.</source>
        <translation>Schätzung: %1; mehr ist besser für Rot.</translation>
    </message>
    <message>
        <source>With best play it is a tie.</source>
        <translation>Bei bestem Spiel endet es unentschieden.</translation>
    </message>
    <message>
        <source>With best play %1 wins in %2.</source>
        <translation>Bei bestem Spiel gewinnt %1 in %2.</translation>
    </message>
    <message>
        <source>Column %1 was better.</source>
        <translation>Spalte %1 war besser.</translation>
    </message>
    <message>
        <source>%1 had a win in %2.</source>
        <translation>%1 hatte einen Sieg in %2.</translation>
    </message>
    <message>
        <source>%1 could have held a tie.</source>
        <translation>%1 hätte ein Remis halten können.</translation>
    </message>
    <message>
        <source>Another column looks much better.</source>
        <translation>Eine andere Spalte sieht viel besser aus.</translation>
    </message>
    <message>
        <source>Move %1 was best</source>
        <translation>Zug %1 war der beste</translation>
    </message>
    <message>
        <source>Move %1 was good</source>
        <translation>Zug %1 war gut</translation>
    </message>
    <message>
        <source>Move %1 was a mistake</source>
        <translation>Zug %1 war ein Fehler</translation>
    </message>
    <message>
        <source>Move %1 was the deciding mistake</source>
        <translation>Zug %1 war der entscheidende Fehler</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 zieht und gewinnt in %2</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Eine Aufgabe entsteht…</translation>
    </message>
    <message>
        <source>Only one column wins.</source>
        <translation>Nur eine Spalte gewinnt.</translation>
    </message>
    <message>
        <source>Right. Keep going.</source>
        <translation>Richtig. Weiter so.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Diese nicht</translation>
    </message>
    <message>
        <source>It does not win in %1.</source>
        <translation>Das gewinnt nicht in %1.</translation>
    </message>
    <message>
        <source>Find a better move for %1</source>
        <translation>Finde einen besseren Zug für %1</translation>
    </message>
    <message>
        <source>The game stays as it was.</source>
        <translation>Das Spiel bleibt, wie es war.</translation>
    </message>
    <message>
        <source>That is the best move</source>
        <translation>Das ist der beste Zug</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>Das ist ein guter Zug</translation>
    </message>
    <message>
        <source>Click to add a disc, or to take one out.</source>
        <translation>Klicke, um einen Stein zu setzen oder zu entfernen.</translation>
    </message>
    <message>
        <source>This game would be over already. Take a disc out.</source>
        <translation>Dieses Spiel wäre schon vorbei. Entferne einen Stein.</translation>
    </message>
    <message>
        <source>No game reaches these disc counts, but you can play from here.</source>
        <translation>Kein Spiel führt zu diesen Steinzahlen, aber du kannst von hier aus spielen.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Move %1 shortened a game that was lost already</source>
        <translation>Zug %1 verkürzte ein schon verlorenes Spiel</translation>
    </message>
</context>
<context>
    <name>DataForms</name>
    <message>
        <source>The number of cells is %1, but should be %2.</source>
        <translation>Die Zahl der Felder ist %1, müsste aber %2 sein.</translation>
    </message>
    <message>
        <source>The JSON has no &quot;board&quot; list of 4 to 9 rows and columns.</source>
        <translation>Das JSON hat keine Liste &quot;board&quot; mit 4 bis 9 Reihen und Spalten.</translation>
    </message>
    <message>
        <source>Cell %1 of the board is not 0, 1 or 2.</source>
        <translation>Feld %1 des Bretts ist nicht 0, 1 oder 2.</translation>
    </message>
    <message>
        <source>The JSON cannot be read (%1).</source>
        <translation>Das JSON ist nicht lesbar (%1).</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Four in a line wins. Learn from a perfect coach.</source>
        <translation>Vier in einer Reihe. Lerne von einem perfekten Trainer.</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Guess the word, in any language and from any list.</source>
        <translation>Errate das Wort, in jeder Sprache und aus jeder Liste.</translation>
    </message>
    <message>
        <source>A card duel with creatures and spells.</source>
        <translation>Ein Kartenduell mit Kreaturen und Zaubern.</translation>
    </message>
</context>
<context>
    <name>GridReader</name>
    <message>
        <source>Unknown symbol &quot;%1&quot; in the row &quot;%2&quot;.</source>
        <translation>Unbekanntes Zeichen „%1“ in der Reihe „%2“.</translation>
    </message>
    <message>
        <source>There is no board here: neither rows of cells nor a string of moves.</source>
        <translation>Hier steht kein Brett: weder Reihen von Feldern noch eine Zugfolge.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write 0 for an empty cell.</source>
        <translation>Ein Feld ist ausgelassen. Schreibe 0 für ein leeres Feld.</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the others have a length of %2.</source>
        <translation>Diese Reihe hat die Länge %1, die anderen aber die Länge %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a row, but there are rows before and after it.</source>
        <translation>„%1“ ist keine Reihe, aber davor und danach stehen Reihen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. The turn is 1 or 2.</source>
        <translation>„%1“ ist kein Spieler. Am Zug ist 1 oder 2.</translation>
    </message>
    <message>
        <source>The turn is stated twice, for different players.</source>
        <translation>Wer am Zug ist, steht zweimal da, mit verschiedenen Spielern.</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>How to Play %1</source>
        <translation>So geht %1</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Version %1, mit Qt %2</translation>
    </message>
</context>
<context>
    <name>KvtmlReader</name>
    <message>
        <source>This XML file is not a KVTML word list.</source>
        <translation>Diese XML-Datei ist keine KVTML-Wortliste.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>Das XML ist beschädigt: %1</translation>
    </message>
</context>
<context>
    <name>ListLibrary</name>
    <message>
        <source>All topics</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>The word list “%1” is no longer there.</source>
        <translation>Die Wortliste „%1“ ist nicht mehr da.</translation>
    </message>
    <message>
        <source>made in Parlour</source>
        <translation>in Parlour erstellt</translation>
    </message>
</context>
<context>
    <name>MoveString</name>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Die Züge enthalten eine 0, daher wurden die Spalten ab 0 gezählt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a column number.</source>
        <translation>„%1“ ist keine Spaltennummer.</translation>
    </message>
    <message>
        <source>Move %1 cannot be played. %2</source>
        <translation>Zug %1 ist nicht möglich. %2</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>Das Brett hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>Spalte %1 ist voll.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Das Spiel ist schon vorbei.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This file is from a newer version of Parlour. Update Parlour to open it.</source>
        <translation>Diese Datei stammt von einer neueren Version von Parlour. Aktualisiere Parlour, um sie zu öffnen.</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>This word cannot be played. %1</source>
        <translation>Dieses Wort ist nicht spielbar. %1</translation>
    </message>
    <message>
        <source>Say how many letters your word has, from 1 to %1.</source>
        <translation>Gib an, wie viele Buchstaben dein Wort hat, von 1 bis %1.</translation>
    </message>
</context>
<context>
    <name>SavedGameReader</name>
    <message>
        <source>This is not a saved game of Hangman.</source>
        <translation>Das ist kein gespeichertes Galgenmännchen-Spiel.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>„%1“ wird hier nicht erwartet.</translation>
    </message>
    <message>
        <source>The line “%1” is missing.</source>
        <translation>Die Zeile „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The value of “%1” is not valid.</source>
        <translation>Der Wert von „%1“ ist ungültig.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>The statistics in %1 were not updated. %2</source>
        <translation>Die Statistik in %1 wurde nicht aktualisiert. %2</translation>
    </message>
    <message>
        <source>The file is in use, or its folder cannot be written to.</source>
        <translation>Die Datei wird gerade benutzt, oder ihr Ordner ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>The statistics could not be read and start afresh. The old file was kept as %1.</source>
        <translation>Die Statistik war nicht lesbar und beginnt neu. Die alte Datei wurde als %1 aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>StoredJson</name>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>TextDecoder</name>
    <message>
        <source>The text is not UTF-8, so it was read as Latin-1.</source>
        <translation>Der Text ist kein UTF-8 und wurde daher als Latin-1 gelesen.</translation>
    </message>
    <message>
        <source>The text is damaged: it ends or breaks in the middle of a character.</source>
        <translation>Der Text ist beschädigt: Er bricht mitten in einem Zeichen ab.</translation>
    </message>
    <message>
        <source>This is a binary file, not text.</source>
        <translation>Das ist eine Binärdatei, kein Text.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei ist nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>Die Datei ist zu groß: Die Grenze liegt bei %1 MiB.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Nothing was overwritten.</source>
        <translation>Die Datei lässt sich nicht schreiben (%1). Nichts wurde überschrieben.</translation>
    </message>
</context>
<context>
    <name>TextListReader</name>
    <message>
        <source>Columns other than the word and its clue were left out.</source>
        <translation>Andere Spalten als das Wort und sein Hinweis wurden weggelassen.</translation>
    </message>
    <message>
        <source>The file is one long line, so it was read as a list of words.</source>
        <translation>Die Datei ist eine einzige lange Zeile und wurde daher als Liste von Wörtern gelesen.</translation>
    </message>
    <message>
        <source>What follows “%1” on a line was read as the clue.</source>
        <translation>Was in einer Zeile auf „%1“ folgt, wurde als Hinweis gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the top were read as a header.</source>
        <translation>
            <numerusform>%n Zeile am Anfang wurde als Kopfzeile gelesen.</numerusform>
            <numerusform>%n Zeilen am Anfang wurden als Kopfzeilen gelesen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordCheck</name>
    <message>
        <source>That word does not fit: its length is %1, not %2.</source>
        <translation>Das Wort passt nicht: Seine Länge ist %1, nicht %2.</translation>
    </message>
    <message>
        <source>All your answers were right.</source>
        <translation>Alle deine Antworten waren richtig.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 holds “%2”, but you did not mark it.</source>
        <translation>Eine Antwort war falsch: An Stelle %1 steht „%2“, aber du hast sie nicht markiert.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 holds “%2”, not “%3”.</source>
        <translation>Eine Antwort war falsch: An Stelle %1 steht „%2“, nicht „%3“.</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>It is longer than %1 characters.</source>
        <translation>Es ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not in the alphabet.</source>
        <translation>„%1“ gehört nicht zum Alphabet.</translation>
    </message>
    <message>
        <source>It has no letter to guess.</source>
        <translation>Es hat keinen Buchstaben zum Raten.</translation>
    </message>
    <message>
        <source>The first has no word.</source>
        <translation>Dem ersten Eintrag fehlt das Wort.</translation>
    </message>
    <message>
        <source>The first is “%1”: %2</source>
        <translation>Der erste Eintrag ist „%1“: %2</translation>
    </message>
    <message>
        <source>The list has no words.</source>
        <translation>Die Liste hat keine Wörter.</translation>
    </message>
    <message>
        <source>No entry can be played. %1</source>
        <translation>Kein Eintrag ist spielbar. %1</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n word(s) that cannot be played. %1</source>
        <translation>
            <numerusform>%n nicht spielbares Wort wurde übersprungen. %1</numerusform>
            <numerusform>%n nicht spielbare Wörter wurden übersprungen. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>move</comment>
        <translation>Bester</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>move</comment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Sieg in %1</translation>
    </message>
    <message>
        <source>Lose in %1</source>
        <translation>Verlust in %1</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Estimate %1</source>
        <translation>Geschätzt %1</translation>
    </message>
    <message>
        <source>Pick a letter</source>
        <translation>Wähle einen Buchstaben</translation>
    </message>
    <message>
        <source>You have tried %1 already. That cost nothing.</source>
        <translation>%1 hast du schon versucht. Das kostet nichts.</translation>
    </message>
    <message>
        <source>“%1” is not a letter here. That cost nothing.</source>
        <translation>„%1“ ist hier kein Buchstabe. Das kostet nichts.</translation>
    </message>
    <message>
        <source>Looking for a good letter…</source>
        <translation>Ein guter Buchstabe wird gesucht…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Versuche %1</translation>
    </message>
    <message>
        <source>Click it below, or type it.</source>
        <translation>Klicke ihn unten an oder tippe ihn.</translation>
    </message>
    <message>
        <source>Yes, %1 is there.</source>
        <translation>Ja, %1 kommt vor.</translation>
    </message>
    <message>
        <source>No, there is no %1.</source>
        <translation>Nein, %1 kommt nicht vor.</translation>
    </message>
    <message>
        <source>No known word fits, but %1 is common in places like these.</source>
        <translation>Kein bekanntes Wort passt, aber %1 ist an solchen Stellen häufig.</translation>
    </message>
    <message>
        <source>%1 is in the only known word that still fits.</source>
        <translation>%1 steht im einzigen bekannten Wort, das noch passt.</translation>
    </message>
    <message>
        <source>%1 is in %2% of the %3 words that still fit.</source>
        <translation>%1 steht in %2&#xa0;% der %3 Wörter, die noch passen.</translation>
    </message>
    <message>
        <source>%1 is in %2% of the %3 words that fit one part of the phrase.</source>
        <translation>%1 steht in %2&#xa0;% der %3 Wörter, die zu einem Teil der Wendung passen.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Der Computer denkt nach…</translation>
    </message>
    <message>
        <source>The answers contradict each other</source>
        <translation>Die Antworten widersprechen sich</translation>
    </message>
    <message>
        <source>Every letter has been asked, but some places are empty.</source>
        <translation>Alle Buchstaben wurden gefragt, aber einige Stellen sind leer.</translation>
    </message>
    <message>
        <source>Does your word have %1?</source>
        <translation>Kommt %1 in deinem Wort vor?</translation>
    </message>
    <message>
        <source>No known word fits your answers. If one was wrong, use Undo.</source>
        <translation>Kein bekanntes Wort passt zu deinen Antworten. War eine falsch, mach sie rückgängig.</translation>
    </message>
    <message>
        <source>Click every place where it stands, then answer.</source>
        <translation>Klicke auf jede Stelle, an der es steht, und antworte dann.</translation>
    </message>
    <message>
        <source>You beat the computer!</source>
        <translation>Du hast den Computer geschlagen!</translation>
    </message>
    <message>
        <source>It could not find your word.</source>
        <translation>Er hat dein Wort nicht gefunden.</translation>
    </message>
    <message>
        <source>The computer found it</source>
        <translation>Der Computer hat es gefunden</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>Du hast es gefunden!</translation>
    </message>
    <message>
        <source>Your friend’s word</source>
        <translation>Das Wort deines Mitspielers</translation>
    </message>
    <message>
        <source>Devious: the word keeps changing</source>
        <translation>Tückisch: Das Wort ändert sich ständig</translation>
    </message>
    <message>
        <source>Your word</source>
        <translation>Dein Wort</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Find the hidden word, one letter at a time. A right letter shows wherever it stands. A wrong one is a miss. Five misses are allowed and the sixth loses, unless you choose another number under New Game.</source>
        <translation>Finde das versteckte Wort, Buchstabe für Buchstabe. Ein richtiger Buchstabe erscheint überall, wo er steht. Ein falscher ist ein Fehlversuch. Fünf Fehlversuche sind erlaubt, der sechste verliert, außer du wählst unter Neues Spiel eine andere Zahl.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Spaces, hyphens, digits and punctuation show from the start. A letter also finds its accented forms, unless they have keys of their own. Repeating a letter costs nothing.</source>
        <translation>Leerzeichen, Bindestriche, Ziffern und Satzzeichen sind von Anfang an zu sehen. Ein Buchstabe findet auch seine Formen mit Akzent, außer sie haben eigene Tasten. Einen Buchstaben zu wiederholen kostet nichts.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Show Clue tells you something about the word. Hint suggests the letter that gives you the best chance of winning. It does not peek at the word.</source>
        <translation>Hinweis zeigen verrät dir etwas über das Wort. Tipp schlägt den Buchstaben mit der besten Gewinnchance vor, ohne auf das Wort zu schauen.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <translation>Andere Spielarten</translation>
    </message>
    <message>
        <source>A friend can type a word for you. The computer can guess your word while you mark where its letters stand. In a Devious game the computer keeps changing its word, but only to one that fits all it has told you.</source>
        <translation>Jemand kann ein Wort für dich eintippen. Der Computer kann dein Wort raten, während du markierst, wo die Buchstaben stehen. Im tückischen Spiel wechselt der Computer ständig sein Wort, aber nur zu einem, das zu allem passt, was er dir gesagt hat.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Eigene Wörter</translation>
    </message>
    <message>
        <source>Open, drop or paste a list with one word a line, or write one under Words. A clue may follow each word after a tab. KHangMan’s lists work too.</source>
        <translation>Öffne eine Liste mit einem Wort pro Zeile, ziehe sie ins Fenster, füge sie ein oder schreibe eine unter Wörter. Nach einem Tabulator kann auf jedes Wort ein Hinweis folgen. Auch die Listen von KHangMan funktionieren.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Die Lösung: %1</translation>
    </message>
</context>
<context>
    <name>parlour::AboutDialog</name>
    <message>
        <source>About Parlour</source>
        <translation>Über Parlour</translation>
    </message>
    <message>
        <source>Connect Four with a coach that is provably right, Hangman in any language, and the card duel MLStone.</source>
        <translation>Vier gewinnt mit einem Trainer, der nachweislich recht hat, Galgenmännchen in jeder Sprache und das Kartenduell MLStone.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The word lists and translations are model-written.</source>
        <translation>Freie Software unter der MIT-Lizenz. Wortlisten und Übersetzungen wurden von einem Sprachmodell geschrieben.</translation>
    </message>
</context>
<context>
    <name>parlour::Autosave</name>
    <message>
        <source>This game cannot save itself, because the folder %1 cannot be written to.</source>
        <translation>Dieses Spiel kann sich nicht selbst speichern, weil der Ordner %1 nicht beschreibbar ist.</translation>
    </message>
    <message>
        <source>A game kept by a newer version of Parlour was left as it is, in %1.</source>
        <translation>Ein Spiel einer neueren Version von Parlour bleibt unverändert in %1.</translation>
    </message>
    <message>
        <source>The last game cannot be resumed, and was kept as %1. %2</source>
        <translation>Das letzte Spiel lässt sich nicht fortsetzen und wurde als %1 aufbewahrt. %2</translation>
    </message>
    <message>
        <source>The game could not save itself to %1. %2</source>
        <translation>Das Spiel konnte sich nicht in %1 speichern. %2</translation>
    </message>
</context>
<context>
    <name>parlour::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The text was not opened. %1</source>
        <translation>Der Text wurde nicht geöffnet. %1</translation>
    </message>
    <message>
        <source>“%1” is not in Parlour’s own form. Saving over it rewrites it, and drops whatever Parlour skipped. Save under another name instead?</source>
        <translation>„%1“ hat nicht Parlours eigenes Format. Beim Überschreiben wird die Datei umgeschrieben, und was Parlour übersprungen hat, geht verloren. Stattdessen unter anderem Namen speichern?</translation>
    </message>
    <message>
        <source>“%1” was changed by another program. Saving over it drops those changes. Save under another name instead?</source>
        <translation>„%1“ wurde von einem anderen Programm geändert. Beim Überschreiben gehen diese Änderungen verloren. Stattdessen unter anderem Namen speichern?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>„%1“ wurde nicht geöffnet. %2</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>„%1“ wurde nicht gespeichert. %2</translation>
    </message>
    <message>
        <source>To get your game back, choose Previous Game in the File menu.</source>
        <translation>Dein Spiel bekommst du mit „Voriges Spiel“ im Menü „Datei“ zurück.</translation>
    </message>
</context>
<context>
    <name>parlour::GameWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>All &amp;Games</source>
        <translation>&amp;Alle Spiele</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>Über &amp;Parlour</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Hints are for when it is your move in a game.</source>
        <translation>Tipps gibt es, wenn du in einem Spiel am Zug bist.</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>&amp;Voriges Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::HomeWindow</name>
    <message>
        <source>What would you like to play?</source>
        <translation>Was möchtest du spielen?</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Open a Game or a Word List</source>
        <translation>Spiel oder Wortliste öffnen</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>The preferences are from a newer version of Parlour, so changes to them are not kept.</source>
        <translation>Die Einstellungen stammen von einer neueren Version von Parlour, daher werden Änderungen nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message numerus="yes">
        <source>Point here for %n more notice(s).</source>
        <translation>
            <numerusform>Zeige hierher für %n weitere Meldung.</numerusform>
            <numerusform>Zeige hierher für %n weitere Meldungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation>Züge &amp;animieren</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Mark the discs with &amp;shapes</source>
        <translation>Steine mit &amp;Formen kennzeichnen</translation>
    </message>
    <message>
        <source>Solver &amp;memory:</source>
        <translation>Speicher des &amp;Lösers:</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Computer’s s&amp;peed:</source>
        <translation>&amp;Tempo des Computers:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
</context>
<context>
    <name>parlour::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>With hints or undo</source>
        <translation>Mit Tipps oder Rücknahme</translation>
    </message>
    <message>
        <source>Finish a game, and it is counted here.</source>
        <translation>Beende ein Spiel, dann wird es hier gezählt.</translation>
    </message>
    <message>
        <source>Forget all results of this game?</source>
        <translation>Alle Ergebnisse dieses Spiels löschen?</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>From the bottom: %1.</source>
        <translation>Von unten: %1.</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Spalte %1, Reihe %2: %3</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>Der letzte Zug</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Model</name>
    <message>
        <source>There is not enough memory for exact answers. Give the solver less in Preferences.</source>
        <translation>Für exakte Antworten reicht der Speicher nicht. Gib dem Löser in den Einstellungen weniger.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Move %1: %2 in column %3</source>
        <translation>Zug %1: %2 in Spalte %3</translation>
    </message>
    <message>
        <source>This move: %1. The best move: %2.</source>
        <translation>Dieser Zug: %1. Der beste Zug: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlayersDialog</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Red:</source>
        <translation>&amp;Rot:</translation>
    </message>
    <message>
        <source>&amp;Yellow:</source>
        <translation>&amp;Gelb:</translation>
    </message>
    <message>
        <source>&amp;First move:</source>
        <translation>&amp;Erster Zug:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>&amp;Spalten:</translation>
    </message>
    <message>
        <source>Ro&amp;ws:</source>
        <translation>Rei&amp;hen:</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Beginner takes a win that it sees, but often misses your threats.</source>
        <translation>Anfänger nutzt einen Sieg, den er sieht, übersieht aber oft deine Drohungen.</translation>
    </message>
    <message>
        <source>Easy blocks your threats, but does not plan ahead.</source>
        <translation>Leicht wehrt deine Drohungen ab, plant aber nicht voraus.</translation>
    </message>
    <message>
        <source>Medium sees simple traps, and sets some.</source>
        <translation>Mittel erkennt einfache Fallen und stellt selbst welche.</translation>
    </message>
    <message>
        <source>Hard looks several moves ahead.</source>
        <translation>Schwer denkt mehrere Züge voraus.</translation>
    </message>
    <message>
        <source>Expert looks far ahead and seldom slips.</source>
        <translation>Experte denkt weit voraus und irrt selten.</translation>
    </message>
    <message>
        <source>Perfect never makes a mistake on the 7×6 board. On larger boards it plays the opening like Expert.</source>
        <translation>Perfekt macht auf dem 7×6-Brett nie einen Fehler. Auf größeren Brettern spielt es die Eröffnung wie Experte.</translation>
    </message>
    <message>
        <source>Two people take turns at this window.</source>
        <translation>Zwei Menschen wechseln sich an diesem Fenster ab.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ReviewGraph</name>
    <message>
        <source>Who stood to win after each move</source>
        <translation>Wer nach jedem Zug auf Gewinn stand</translation>
    </message>
    <message>
        <source>Who stood to win after each move. A longer bar is a nearer win; a pale one is an estimate.</source>
        <translation>Wer nach jedem Zug auf Gewinn stand. Ein längerer Balken ist ein näherer Sieg, ein blasser eine Schätzung.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Red can win</source>
        <translation>Rot kann gewinnen</translation>
    </message>
    <message>
        <source>Yellow can win</source>
        <translation>Gelb kann gewinnen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SidePanel</name>
    <message>
        <source>Best line</source>
        <translation>Beste Variante</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>A wrong move ends the streak. After a hint, a puzzle does not count.</source>
        <translation>Ein falscher Zug beendet die Serie. Nach einem Tipp zählt die Aufgabe nicht.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Disc to add</source>
        <translation>Stein zum Setzen</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Clear Board</source>
        <translation>Brett leeren</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Sieg in %1</translation>
    </message>
    <message>
        <source>Best line: %1 of %2</source>
        <translation>Beste Variante: %1 von %2</translation>
    </message>
    <message>
        <source>Shown on your move.</source>
        <translation>Erscheint, wenn du am Zug bist.</translation>
    </message>
    <message>
        <source>Exact values.</source>
        <translation>Exakte Werte.</translation>
    </message>
    <message>
        <source>Estimates so far…</source>
        <translation>Bisher Schätzungen…</translation>
    </message>
    <message>
        <source>Estimates, at depth %1.</source>
        <translation>Schätzungen, bei Tiefe %1.</translation>
    </message>
    <message>
        <source>An estimate above 0 is good for Red, and one below 0 for Yellow.</source>
        <translation>Eine Schätzung über 0 ist gut für Rot, eine unter 0 für Gelb.</translation>
    </message>
    <message>
        <source>Deciding Move: %1</source>
        <translation>Entscheidender Zug: %1</translation>
    </message>
    <message>
        <source>No move has changed the result.</source>
        <translation>Kein Zug hat das Ergebnis geändert.</translation>
    </message>
    <message>
        <source>The early moves are estimates.</source>
        <translation>Die frühen Züge sind geschätzt.</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Go back a move to see it.</source>
        <translation>Geh einen Zug zurück, um sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Table</name>
    <message>
        <source>Live &amp;Analysis</source>
        <translation>Laufende &amp;Analyse</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>Auf&amp;gaben</translation>
    </message>
    <message>
        <source>Solve puzzles while your game waits</source>
        <translation>Löse Aufgaben, während dein Spiel wartet</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Zugliste</translation>
    </message>
    <message>
        <source>&amp;Earlier Move</source>
        <translation>&amp;Voriger Zug</translation>
    </message>
    <message>
        <source>&amp;Later Move</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Spieler…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>&amp;Stellung aufbauen</translation>
    </message>
    <message>
        <source>&amp;Copy Board</source>
        <translation>&amp;Brett kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Moves</source>
        <translation>&amp;Züge kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Board or Moves</source>
        <translation>Brett oder Züge &amp;einfügen</translation>
    </message>
    <message>
        <source>E&amp;xport Picture…</source>
        <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Window</name>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Connect Four boards (*.txt *.csv *.json)</source>
        <translation>Vier-gewinnt-Bretter (*.txt *.csv *.json)</translation>
    </message>
    <message>
        <source>Connect Four boards (*.txt)</source>
        <translation>Vier-gewinnt-Bretter (*.txt)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>Search &amp;Depth</source>
        <translation>Such&amp;tiefe</translation>
    </message>
    <message>
        <source>Two Threats at Once</source>
        <translation>Zwei Drohungen zugleich</translation>
    </message>
    <message>
        <source>The Only Defence</source>
        <translation>Die einzige Verteidigung</translation>
    </message>
    <message>
        <source>A Waiting Game</source>
        <translation>Ein Geduldsspiel</translation>
    </message>
    <message>
        <source>A Small Board</source>
        <translation>Ein kleines Brett</translation>
    </message>
    <message>
        <source>A Game to Review</source>
        <translation>Ein Spiel für den Rückblick</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>Beis&amp;piele</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Go back to the game first.</source>
        <translation>Kehre zuerst zum Spiel zurück.</translation>
    </message>
    <message>
        <source>Show what every column is worth</source>
        <translation>Zeigt, was jede Spalte wert ist</translation>
    </message>
    <message>
        <source>Judge every move of the game</source>
        <translation>Bewertet jeden Zug des Spiels</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>The picture was not saved. %1</source>
        <translation>Das Bild wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>Drop a disc into that column</source>
        <translation>Einen Stein in diese Spalte werfen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Choose a column, or a cell when setting up</source>
        <translation>Eine Spalte wählen, beim Aufbauen ein Feld</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Eingabe oder Leertaste</translation>
    </message>
    <message>
        <source>Play the chosen column</source>
        <translation>Die gewählte Spalte spielen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hide the hint, or go back to the game</source>
        <translation>Den Tipp ausblenden oder zum Spiel zurückkehren</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Red and Yellow take turns to drop a disc into a column. The first with four discs in a line, across, up or slanting, wins. A full board is a tie.</source>
        <translation>Rot und Gelb werfen abwechselnd einen Stein in eine Spalte. Wer zuerst vier Steine in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt. Ein volles Brett ist ein Remis.</translation>
    </message>
    <message>
        <source>Hints and analysis</source>
        <translation>Tipps und Analyse</translation>
    </message>
    <message>
        <source>Hint marks the best column and says why. Analysis shows what every column is worth: “Win in 5” means that you win with your fifth disc from now, whatever the other side does. Where the end is too far to see you get an estimate: above 0 is good for Red, below 0 for Yellow.</source>
        <translation>Tipp markiert die beste Spalte und sagt, warum. Analyse zeigt, was jede Spalte wert ist: „Sieg in 5“ heißt, dass du mit deinem fünften Stein von jetzt an gewinnst, was die Gegenseite auch tut. Wo das Ende zu fern ist, bekommst du eine Schätzung: Über 0 ist gut für Rot, unter 0 für Gelb.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>A good move keeps the result but is not the best. A mistake turns a win into a tie or a loss, or a tie into a loss. Choose one in the list to try it again.</source>
        <translation>Ein guter Zug hält das Ergebnis, ist aber nicht der beste. Ein Fehler macht aus einem Sieg ein Remis oder eine Niederlage, oder aus einem Remis eine Niederlage. Wähle einen in der Liste, um es neu zu versuchen.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Win in the given number of moves. Only one first move wins, and the computer defends as long as it can. Your game waits meanwhile.</source>
        <translation>Gewinne in der angegebenen Zahl von Zügen. Nur ein erster Zug gewinnt, und der Computer wehrt sich, so lange er kann. Dein Spiel wartet so lange.</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose Play first, to make this position the game.</source>
        <translation>Es wurde nichts gespeichert. Wähle zuerst „Spielen“, damit diese Stellung zum Spiel wird.</translation>
    </message>
    <message>
        <source>Nothing was saved. Go back to the game first, or copy this board from the Edit menu.</source>
        <translation>Es wurde nichts gespeichert. Kehre zuerst zum Spiel zurück oder kopiere dieses Brett im Menü „Bearbeiten“.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Keyboard</name>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>%1: in the word</source>
        <translation>%1: im Wort</translation>
    </message>
    <message>
        <source>%1: not in the word</source>
        <translation>%1: nicht im Wort</translation>
    </message>
    <message>
        <source>%1: suggested</source>
        <translation>%1: vorgeschlagen</translation>
    </message>
    <message>
        <source>The computer is the one who guesses.</source>
        <translation>Hier rät der Computer.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListEditor</name>
    <message>
        <source>Word List</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Wörter und Hinweise</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>Save and Play</source>
        <translation>Speichern und spielen</translation>
    </message>
    <message>
        <source>Tell from the words</source>
        <translation>An den Wörtern erkennen</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) can be played.</source>
        <translation>
            <numerusform>%n Wort ist spielbar.</numerusform>
            <numerusform>%n Wörter sind spielbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) will be skipped.</source>
        <translation>
            <numerusform>%n Wort wird übersprungen.</numerusform>
            <numerusform>%n Wörter werden übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a word in the empty row, or paste a list.</source>
        <translation>Tippe ein Wort in die leere Zeile oder füge eine Liste ein.</translation>
    </message>
    <message>
        <source>Word lists (*.txt)</source>
        <translation>Wortlisten (*.txt)</translation>
    </message>
    <message>
        <source>The copy was saved.</source>
        <translation>Die Kopie wurde gespeichert.</translation>
    </message>
    <message>
        <source>Discard the changes to this list?</source>
        <translation>Die Änderungen an dieser Liste verwerfen?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListTableModel</name>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Why it cannot be played</source>
        <translation>Warum es nicht spielbar ist</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Model</name>
    <message>
        <source>The word list could not be read, so this word is a built-in one.</source>
        <translation>Die Wortliste war nicht lesbar, daher stammt dieses Wort aus den eingebauten Listen.</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Tückisch</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zwei Spieler</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>The list could not be kept for next time. %1</source>
        <translation>Die Liste konnte nicht fürs nächste Mal aufbewahrt werden. %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Guess a word from a list</source>
        <translation>Ein Wort aus einer Liste &amp;raten</translation>
    </message>
    <message>
        <source>Two players: a &amp;friend types the word</source>
        <translation>&amp;Zwei Spieler: Jemand tippt das Wort ein</translation>
    </message>
    <message>
        <source>The &amp;computer guesses my word</source>
        <translation>Der &amp;Computer rät mein Wort</translation>
    </message>
    <message>
        <source>De&amp;vious: the computer keeps changing its word</source>
        <translation>&amp;Tückisch: Der Computer wechselt ständig sein Wort</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Wörter:</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Takes the list off this menu. Its file stays.</source>
        <translation>Nimmt die Liste aus diesem Menü. Ihre Datei bleibt.</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Schwierigkeit:</translation>
    </message>
    <message>
        <source>&amp;Secret word:</source>
        <translation>&amp;Geheimes Wort:</translation>
    </message>
    <message>
        <source>Cl&amp;ue:</source>
        <translation>&amp;Hinweis:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Freiwillig</translation>
    </message>
    <message>
        <source>&amp;Number of letters:</source>
        <translation>Zahl der &amp;Buchstaben:</translation>
    </message>
    <message>
        <source>Such as 7, or 3 5 for two words</source>
        <translation>Etwa 7, oder 3 5 für zwei Wörter</translation>
    </message>
    <message>
        <source>&amp;Misses allowed:</source>
        <translation>Erlaubte &amp;Fehlversuche:</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>Bi&amp;ld:</translation>
    </message>
    <message>
        <source>Bear with balloons</source>
        <translation>Bär mit Ballons</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Galgen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Show the word</source>
        <translation>Das Wort zeigen</translation>
    </message>
    <message>
        <source>My lists</source>
        <translation>Meine Listen</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RiddleView</name>
    <message>
        <source>The word</source>
        <translation>Das Wort</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Stelle %1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Scene</name>
    <message>
        <source>Last chance</source>
        <translation>Letzte Chance</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es) to spare</source>
        <translation>
            <numerusform>Noch %n Fehlversuch</numerusform>
            <numerusform>Noch %n Fehlversuche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Table</name>
    <message>
        <source>Show &amp;Clue</source>
        <translation>Hinweis &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Next Word</source>
        <translation>&amp;Nächstes Wort</translation>
    </message>
    <message>
        <source>Check My &amp;Word…</source>
        <translation>Mein Wort &amp;prüfen…</translation>
    </message>
    <message>
        <source>Check My Word</source>
        <translation>Mein Wort prüfen</translation>
    </message>
    <message>
        <source>Draw the &amp;Gallows</source>
        <translation>Den &amp;Galgen zeichnen</translation>
    </message>
    <message>
        <source>&amp;Open List…</source>
        <translation>Liste ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste List</source>
        <translation>Liste &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <translation>&amp;Neue Liste…</translation>
    </message>
    <message>
        <source>&amp;Edit This List…</source>
        <translation>Diese Liste &amp;bearbeiten…</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Window</name>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Games and word lists (*.hangman *.txt *.csv *.tsv *.kvtml)</source>
        <translation>Spiele und Wortlisten (*.hangman *.txt *.csv *.tsv *.kvtml)</translation>
    </message>
    <message>
        <source>Hangman games (*.hangman)</source>
        <translation>Galgenmännchen-Spiele (*.hangman)</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Wörter</translation>
    </message>
    <message>
        <source>No, It Does Not</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes, as Marked</source>
        <translation>Ja, wie markiert</translation>
    </message>
    <message>
        <source>What is your word?</source>
        <translation>Wie lautet dein Wort?</translation>
    </message>
    <message>
        <source>Any letter</source>
        <translation>Ein Buchstabe</translation>
    </message>
    <message>
        <source>Guess that letter</source>
        <translation>Diesen Buchstaben raten</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move among the letters, or among the places of your word</source>
        <translation>Zwischen den Buchstaben oder den Stellen deines Wortes wechseln</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Guess the letter, or mark the place</source>
        <translation>Den Buchstaben raten oder die Stelle markieren</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Guess the letter, or answer the computer</source>
        <translation>Den Buchstaben raten oder dem Computer antworten</translation>
    </message>
    <message>
        <source>The list was saved as a new file, %1. New Game has it under “My lists”.</source>
        <translation>Die Liste wurde als neue Datei gespeichert: %1. In „Neues Spiel“ steht sie unter „Meine Listen“.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Bindings</name>
    <message>
        <source>%1 must be a plain value, but here is an expression or a misplaced comma or bracket.</source>
        <translation>%1 muss ein einfacher Wert sein, hier steht aber ein Ausdruck oder ein Komma oder eine Klammer am falschen Ort.</translation>
    </message>
    <message>
        <source>Unknown names were skipped: %1.</source>
        <translation>Unbekannte Namen wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>Functions and other code were skipped, first on line %1.</source>
        <translation>Funktionen und anderer Code wurden übersprungen, zuerst in Zeile %1.</translation>
    </message>
    <message>
        <source>%1: a whole number from %2 to %3 is expected here.</source>
        <translation>%1: Hier wird eine ganze Zahl von %2 bis %3 erwartet.</translation>
    </message>
    <message>
        <source>%1: true or false is expected here.</source>
        <translation>%1: Hier wird true oder false erwartet.</translation>
    </message>
    <message>
        <source>%1: a list is expected here.</source>
        <translation>%1: Hier wird eine Liste erwartet.</translation>
    </message>
    <message>
        <source>%1: a tuple of the shape %2 is expected here.</source>
        <translation>%1: Hier wird ein Tupel der Form %2 erwartet.</translation>
    </message>
    <message>
        <source>A side has more than %1 cards in hand, in its deck and on the table.</source>
        <translation>Eine Seite hat mehr als %1 Karten auf der Hand, im Deck und auf dem Tisch.</translation>
    </message>
    <message>
        <source>With the cards left, health could rise above %1.</source>
        <translation>Mit den übrigen Karten könnte das Leben über %1 steigen.</translation>
    </message>
    <message>
        <source>The names of the cards are too long.</source>
        <translation>Die Namen der Karten sind zu lang.</translation>
    </message>
    <message>
        <source>The opponent &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>Der Gegner „%1“ ist unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>The seed must be a whole number in double quotes.</source>
        <translation>Der Startwert muss eine ganze Zahl in doppelten Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not get the abilities of &quot;%2&quot;: the names differ in case.</source>
        <translation>„%1“ erhält nicht die Fähigkeiten von „%2“: Die Namen unterscheiden sich in der Großschreibung.</translation>
    </message>
    <message>
        <source>The saved actions do not lead to this position, so they were left out.</source>
        <translation>Die gespeicherten Aktionen führen nicht zu dieser Stellung und wurden weggelassen.</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>Die Fähigkeit „%1“ ist unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>%1 is missing: a game needs both hands.</source>
        <translation>%1 fehlt: Ein Spiel braucht beide Hände.</translation>
    </message>
    <message>
        <source>%1: text in double quotes is expected here.</source>
        <translation>%1: Hier wird Text in doppelten Anführungszeichen erwartet.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Command</name>
    <message>
        <source>You have no card %1 in your hand.</source>
        <translation>Du hast keine Karte %1 auf der Hand.</translation>
    </message>
    <message>
        <source>You have no creature %1 on the table.</source>
        <translation>Du hast keine Kreatur %1 auf dem Tisch.</translation>
    </message>
    <message>
        <source>There is no target %1.</source>
        <translation>Es gibt kein Ziel %1.</translation>
    </message>
    <message>
        <source>This can be read in more than one way. Put the names in double quotes.</source>
        <translation>Das ist mehrdeutig. Setze die Namen in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write this command as: %1</source>
        <translation>Schreibe diesen Befehl so: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. The commands are: %2.</source>
        <translation>„%1“ ist kein Befehl. Die Befehle sind: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CostChart</name>
    <message numerus="yes">
        <source>%n card(s) of cost %1.</source>
        <translation>
            <numerusform>%n Karte mit Kosten %1.</numerusform>
            <numerusform>%n Karten mit Kosten %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DealEditor</name>
    <message>
        <source>Deal Editor</source>
        <translation>Karteneditor</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Verdoppeln</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Load a Deck</source>
        <translation>Deck laden</translation>
    </message>
    <message>
        <source>Cost curve</source>
        <translation>Kostenkurve</translation>
    </message>
    <message>
        <source>&amp;Health:</source>
        <translation>&amp;Leben:</translation>
    </message>
    <message>
        <source>&amp;First turn:</source>
        <translation>&amp;Erste Runde:</translation>
    </message>
    <message>
        <source>&amp;Draws from a deck</source>
        <translation>Zieht von einem &amp;Deck</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>The deal was not saved. %1</source>
        <translation>Die Verteilung wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>This deal has changes that are not saved.</source>
        <translation>Diese Verteilung hat ungespeicherte Änderungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), by cost</source>
        <translation>
            <numerusform>%n Karte, nach Kosten</numerusform>
            <numerusform>%n Karten, nach Kosten</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop &amp;Test</source>
        <translation>&amp;Test beenden</translation>
    </message>
    <message>
        <source>&amp;Test Balance</source>
        <translation>Balance &amp;testen</translation>
    </message>
    <message>
        <source>The expert plays this deal against itself.</source>
        <translation>Der Experte spielt diese Verteilung gegen sich selbst.</translation>
    </message>
    <message>
        <source>The Player scores %1%: won %2, tied %3, lost %4.</source>
        <translation>Der Spieler erzielt %1&#xa0;%: %2 gewonnen, %3 remis, %4 verloren.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DealModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>A card needs a name.</source>
        <translation>Eine Karte braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 is a spell and cannot stand on the table.</source>
        <translation>%1 ist ein Zauber und kann nicht auf dem Tisch stehen.</translation>
    </message>
    <message>
        <source>%1 is a creature and needs health.</source>
        <translation>%1 ist eine Kreatur und braucht Leben.</translation>
    </message>
    <message>
        <source>%1 has too much health for a card.</source>
        <translation>%1 hat zu viel Leben für eine Karte.</translation>
    </message>
    <message>
        <source>Neither side can win with these cards.</source>
        <translation>Mit diesen Karten kann keine Seite gewinnen.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Face</name>
    <message>
        <source>%1: health %2.</source>
        <translation>%1: Leben %2.</translation>
    </message>
    <message>
        <source>%1: creature, cost %2, attack %3, health %4.</source>
        <translation>%1: Kreatur, Kosten %2, Angriff %3, Leben %4.</translation>
    </message>
    <message>
        <source>%1: spell, cost %2, damage %3, healing %4.</source>
        <translation>%1: Zauber, Kosten %2, Schaden %3, Heilung %4.</translation>
    </message>
    <message>
        <source>%1: your minion, attack %2, health %3.</source>
        <translation>%1: dein Diener, Angriff %2, Leben %3.</translation>
    </message>
    <message>
        <source>%1: enemy monster, attack %2, health %3.</source>
        <translation>%1: gegnerisches Monster, Angriff %2, Leben %3.</translation>
    </message>
    <message numerus="yes">
        <source>A deck of %n card(s).</source>
        <translation>
            <numerusform>Ein Deck mit %n Karte.</numerusform>
            <numerusform>Ein Deck mit %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty deck: the next draw costs %1 health.</source>
        <translation>Ein leeres Deck: Das nächste Ziehen kostet %1 Leben.</translation>
    </message>
    <message>
        <source>A hidden card.</source>
        <translation>Eine verdeckte Karte.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::LogModel</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>You draw %1.</source>
        <translation>Du ziehst %1.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Classic: eight open cards a side</source>
        <translation>&amp;Klassisch: acht offene Karten je Seite</translation>
    </message>
    <message>
        <source>Dec&amp;ks: drawing, hidden hands and abilities</source>
        <translation>&amp;Decks: Ziehen, verdeckte Hände und Fähigkeiten</translation>
    </message>
    <message>
        <source>&amp;Deal:</source>
        <translation>&amp;Verteilung:</translation>
    </message>
    <message>
        <source>&amp;Your deck:</source>
        <translation>D&amp;ein Deck:</translation>
    </message>
    <message>
        <source>&amp;AI’s deck:</source>
        <translation>Deck der K&amp;I:</translation>
    </message>
    <message>
        <source>&amp;Opponent:</source>
        <translation>&amp;Gegner:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Startwert:</translation>
    </message>
    <message>
        <source>Share the seed to share the game.</source>
        <translation>Teile den Startwert, um das Spiel zu teilen.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Row</name>
    <message>
        <source>More cards to the left</source>
        <translation>Mehr Karten links</translation>
    </message>
    <message>
        <source>More cards to the right</source>
        <translation>Mehr Karten rechts</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Setup</name>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Standard, seats swapped</source>
        <translation>Standard, Plätze getauscht</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Küche</translation>
    </message>
    <message>
        <source>Orchestra</source>
        <translation>Orchester</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>You play C against Lisp.</source>
        <translation>Du spielst C gegen Lisp.</translation>
    </message>
    <message>
        <source>You play Lisp against C.</source>
        <translation>Du spielst Lisp gegen C.</translation>
    </message>
    <message>
        <source>A ship’s crew against the creatures of the deep.</source>
        <translation>Eine Schiffsmannschaft gegen die Wesen der Tiefe.</translation>
    </message>
    <message>
        <source>The cooks against the pests.</source>
        <translation>Die Köche gegen das Ungeziefer.</translation>
    </message>
    <message>
        <source>The strings against the brass.</source>
        <translation>Die Streicher gegen die Blechbläser.</translation>
    </message>
    <message>
        <source>The gardener against the weeds.</source>
        <translation>Der Gärtner gegen das Unkraut.</translation>
    </message>
    <message>
        <source>Eight new cards a side. The same seed gives the same deal.</source>
        <translation>Acht neue Karten je Seite. Derselbe Startwert ergibt dieselbe Verteilung.</translation>
    </message>
    <message>
        <source>Wolf Pack</source>
        <translation>Wolfsrudel</translation>
    </message>
    <message>
        <source>Stone Keep</source>
        <translation>Steinfeste</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Uhrwerk</translation>
    </message>
    <message>
        <source>Cheap creatures that strike at once.</source>
        <translation>Billige Kreaturen, die sofort zuschlagen.</translation>
    </message>
    <message>
        <source>Walls that hold until the giants come.</source>
        <translation>Mauern, die halten, bis die Riesen kommen.</translation>
    </message>
    <message>
        <source>Spells that clear the table and heal you.</source>
        <translation>Zauber, die den Tisch räumen und dich heilen.</translation>
    </message>
    <message>
        <source>Shields that win every first fight.</source>
        <translation>Schilde, die jeden ersten Kampf gewinnen.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Gierig</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Aims at random.</source>
        <translation>Zielt zufällig.</translation>
    </message>
    <message>
        <source>Plays the best single turn.</source>
        <translation>Spielt die beste einzelne Runde.</translation>
    </message>
    <message>
        <source>Thinks several turns ahead.</source>
        <translation>Denkt mehrere Runden voraus.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Source</name>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Diese Klammer schließt nichts.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This string is never closed.</source>
        <translation>Diese Zeichenkette wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation>Die Klammern sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>This escape is unknown. Write two backslashes for one.</source>
        <translation>Diese Escape-Folge ist unbekannt. Schreibe zwei Backslashes für einen.</translation>
    </message>
    <message>
        <source>Here is a control character, such as a terminal&apos;s colour code.</source>
        <translation>Hier steht ein Steuerzeichen, etwa ein Farbcode eines Terminals.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Table</name>
    <message>
        <source>End Turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Kartentisch</translation>
    </message>
    <message>
        <source>Can be played.</source>
        <translation>Kann gespielt werden.</translation>
    </message>
    <message>
        <source>Ready to attack.</source>
        <translation>Bereit zum Angriff.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) unused</source>
        <translation>
            <numerusform>%n Angriff ungenutzt</numerusform>
            <numerusform>%n Angriffe ungenutzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableBackdrop</name>
    <message>
        <source>Turn %1, with %2 energy left.</source>
        <translation>Runde %1, noch %2 Energie.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Your energy</source>
        <translation>Deine Energie</translation>
    </message>
    <message>
        <source>AI’s energy</source>
        <translation>Energie der KI</translation>
    </message>
    <message>
        <source>Your hand is empty</source>
        <translation>Du hast keine Karten auf der Hand</translation>
    </message>
    <message>
        <source>The AI’s hand is empty</source>
        <translation>Die KI hat keine Karten auf der Hand</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Window</name>
    <message>
        <source>Log</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>&amp;End Turn</source>
        <translation>Zug &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Play the Hint</source>
        <translation>Tipp &amp;spielen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Same Deal &amp;Again</source>
        <translation>&amp;Gleiche Karten noch einmal</translation>
    </message>
    <message>
        <source>&amp;Deal Editor…</source>
        <translation>&amp;Karteneditor…</translation>
    </message>
    <message>
        <source>Deal Editor</source>
        <translation>Karteneditor</translation>
    </message>
    <message>
        <source>&amp;Type a Command</source>
        <translation>Befehl &amp;eingeben</translation>
    </message>
    <message>
        <source>MLStone games (%1)</source>
        <translation>MLStone-Spiele (%1)</translation>
    </message>
    <message>
        <source>The AI is still thinking.</source>
        <translation>Die KI denkt noch nach.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>Gegner: %1</translation>
    </message>
    <message>
        <source>The AI’s turn</source>
        <translation>Die KI ist am Zug</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>Playing the hint</source>
        <translation>Der Tipp wird gespielt</translation>
    </message>
    <message>
        <source>Click to skip.</source>
        <translation>Klicke zum Überspringen.</translation>
    </message>
    <message>
        <source>Looking back at turn %1</source>
        <translation>Rückblick auf Runde %1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>Mehr geht nicht: Beende deinen Zug.</translation>
    </message>
    <message>
        <source>Drop %1 on the table.</source>
        <translation>Lege %1 auf den Tisch.</translation>
    </message>
    <message>
        <source>Choose a target for %1. Esc cancels.</source>
        <translation>Wähle ein Ziel für %1. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Choose a lit card or creature, or end your turn.</source>
        <translation>Wähle eine leuchtende Karte oder Kreatur, oder beende deinen Zug.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>You win in this turn.</source>
        <translation>Du gewinnst in dieser Runde.</translation>
    </message>
    <message numerus="yes">
        <source>You win in %n turn(s).</source>
        <translation>
            <numerusform>Du gewinnst in %n Runde.</numerusform>
            <numerusform>Du gewinnst in %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The expert rates this turn %1; above 0 is good for you.</source>
        <translation>Der Experte bewertet diesen Zug mit %1; über 0 ist gut für dich.</translation>
    </message>
    <message>
        <source>With best play this is a tie.</source>
        <translation>Bei bestem Spiel endet es unentschieden.</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>Bei bestem Spiel gewinnst du.</translation>
    </message>
    <message>
        <source>With best play the AI wins.</source>
        <translation>Bei bestem Spiel gewinnt die KI.</translation>
    </message>
    <message>
        <source>The game ended in turn %1.</source>
        <translation>Das Spiel endete in Runde %1.</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>Das Duell</translation>
    </message>
    <message>
        <source>Bring the AI’s health down to 0 before it does the same to you. In each turn you have as much energy as the turn’s number, and pay for cards from it. A card’s cost is at its top left.</source>
        <translation>Bringe das Leben der KI auf 0, bevor sie das mit dir tut. In jeder Runde hast du so viel Energie, wie die Nummer der Runde angibt, und bezahlst damit Karten. Die Kosten einer Karte stehen oben links.</translation>
    </message>
    <message>
        <source>A creature has attack (bottom left) and health (bottom right). From the turn after it is played, it may attack once a turn. Two creatures that fight each lose the other’s attack in health. A hero does not hit back.</source>
        <translation>Eine Kreatur hat Angriff (unten links) und Leben (unten rechts). Ab der Runde nach dem Ausspielen darf sie einmal pro Runde angreifen. Kämpfen zwei Kreaturen, verliert jede so viel Leben, wie die andere Angriff hat. Ein Held schlägt nicht zurück.</translation>
    </message>
    <message>
        <source>A spell on an enemy deals its damage there, and heals your hero by its healing. A spell without damage may heal one of your creatures instead. Health has no upper limit.</source>
        <translation>Ein Zauber auf einen Gegner richtet dort seinen Schaden an und heilt deinen Helden um seine Heilung. Ein Zauber ohne Schaden kann stattdessen eine deiner Kreaturen heilen. Leben hat keine Obergrenze.</translation>
    </message>
    <message>
        <source>The game is a tie once neither side has the cards to win.</source>
        <translation>Das Spiel endet unentschieden, sobald keine Seite mehr die Karten zum Sieg hat.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>With decks, you draw a card at the start of each turn, and neither side sees the other’s hand. Drawing from an empty deck costs 1 health, then 2, and so on.</source>
        <translation>Mit Decks ziehst du zu Beginn jeder Runde eine Karte, und keine Seite sieht die Hand der anderen. Von einem leeren Deck zu ziehen kostet 1 Leben, dann 2, und so weiter.</translation>
    </message>
    <message>
        <source>Typed commands</source>
        <translation>Getippte Befehle</translation>
    </message>
    <message>
        <source>The line under the log takes these commands, in English. The heroes are called %1 and %2, and %3 is the second target of that name.</source>
        <translation>Die Zeile unter dem Verlauf nimmt diese Befehle an, auf Englisch. Die Helden heißen %1 und %2, und %3 ist das zweite Ziel dieses Namens.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move between cards, creatures and targets</source>
        <translation>Zwischen Karten, Kreaturen und Zielen wechseln</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Eingabe oder Leertaste</translation>
    </message>
    <message>
        <source>Choose a card, a creature or a target</source>
        <translation>Eine Karte, eine Kreatur oder ein Ziel wählen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, close the hint, or skip the AI’s turn</source>
        <translation>Abbrechen, den Tipp schließen oder den Zug der KI überspringen</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Den Zug beenden</translation>
    </message>
    <message>
        <source>With the built-in decks, the AI gets an extra card and more health, since it moves second.</source>
        <translation>Mit den mitgelieferten Decks erhält die KI eine zusätzliche Karte und mehr Leben, weil sie als Zweite zieht.</translation>
    </message>
    <message>
        <source>My deal</source>
        <translation>Meine Verteilung</translation>
    </message>
    <message>
        <source>The deal was not saved. %1</source>
        <translation>Die Verteilung wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Your deal is kept as “%1”, among the recent files.</source>
        <translation>Deine Verteilung liegt als „%1“ bei den zuletzt geöffneten Dateien.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Wording</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>KI</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>%1 costs %2 energy, and you have %3.</source>
        <translation>%1 kostet %2 Energie, und du hast %3.</translation>
    </message>
    <message>
        <source>%1 cannot attack until your next turn.</source>
        <translation>%1 kann erst in deinem nächsten Zug angreifen.</translation>
    </message>
    <message>
        <source>%1 is a creature and takes no target.</source>
        <translation>%1 ist eine Kreatur und braucht kein Ziel.</translation>
    </message>
    <message>
        <source>%1 can only be aimed at the enemy.</source>
        <translation>%1 kann nur auf den Gegner zielen.</translation>
    </message>
    <message>
        <source>%1 has Taunt and must be attacked first.</source>
        <translation>%1 hat Spott und muss zuerst angegriffen werden.</translation>
    </message>
    <message>
        <source>There is no such card or creature.</source>
        <translation>Diese Karte oder Kreatur gibt es nicht.</translation>
    </message>
    <message>
        <source>You end your turn.</source>
        <translation>Du beendest deinen Zug.</translation>
    </message>
    <message>
        <source>The AI ends its turn.</source>
        <translation>Die KI beendet ihren Zug.</translation>
    </message>
    <message>
        <source>%1 enters the table.</source>
        <translation>%1 kommt auf den Tisch.</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 greift %2 an.</translation>
    </message>
    <message>
        <source>%1 is cast on %2.</source>
        <translation>%1 wird auf %2 gewirkt.</translation>
    </message>
    <message>
        <source>End the turn.</source>
        <translation>Beende den Zug.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Spiele %1.</translation>
    </message>
    <message>
        <source>Attack %2 with %1.</source>
        <translation>Greife %2 mit %1 an.</translation>
    </message>
    <message>
        <source>Cast %1 on %2.</source>
        <translation>Wirke %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 fällt.</translation>
    </message>
    <message>
        <source>%1 loses its shield.</source>
        <translation>%1 verliert den Schild.</translation>
    </message>
    <message>
        <source>%1 loses %2 health to an empty deck.</source>
        <translation>%1 verliert %2 Leben durch ein leeres Deck.</translation>
    </message>
    <message>
        <source>%1 loses %2 health.</source>
        <translation>%1 verliert %2 Leben.</translation>
    </message>
    <message>
        <source>%1 gains %2 health.</source>
        <translation>%1 erhält %2 Leben.</translation>
    </message>
    <message>
        <source>It is a tie: neither side can win.</source>
        <translation>Unentschieden: Keine Seite kann gewinnen.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>The AI wins.</source>
        <translation>Die KI gewinnt.</translation>
    </message>
    <message>
        <source>Taunt</source>
        <translation>Spott</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ansturm</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Taunt: enemy creatures must attack this one first.</source>
        <translation>Spott: Gegnerische Kreaturen müssen zuerst diese angreifen.</translation>
    </message>
    <message>
        <source>Charge: may attack in the turn it is played.</source>
        <translation>Ansturm: Darf schon in der Runde angreifen, in der sie gespielt wird.</translation>
    </message>
    <message>
        <source>Shield: ignores the first damage it would take.</source>
        <translation>Schild: Ignoriert den ersten Schaden, den sie erleiden würde.</translation>
    </message>
</context>
</TS>
