<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>This is an old Excel or Word file (.xls, .doc), or one with a password. Save it as .xlsx, .docx or CSV without a password, and open that.</source>
        <translation>Das ist eine alte Excel- oder Word-Datei (.xls, .doc) oder eine mit Kennwort. Speichere sie ohne Kennwort als .xlsx, .docx oder CSV und öffne die neue Datei.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its words in a PDF viewer and paste them here, or open the document that it was made from.</source>
        <translation>Das ist ein PDF. Kopiere die Wörter in einem PDF-Programm und füge sie hier ein, oder öffne das Originaldokument.</translation>
    </message>
    <message>
        <source>This is rich text (.rtf). Save it as .docx or as plain text, and open that.</source>
        <translation>Das ist eine Rich-Text-Datei (.rtf). Speichere sie als .docx oder reinen Text und öffne die neue Datei.</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it, and open the list inside.</source>
        <translation>Diese Datei ist komprimiert. Entpacke sie und öffne die Liste darin.</translation>
    </message>
    <message>
        <source>This is a saved game, not a word list.</source>
        <translation>Das ist ein gespeichertes Spiel, keine Wortliste.</translation>
    </message>
    <message>
        <source>This is a Kindle’s vocabulary database. Open it in a program such as DB Browser for SQLite, export the table WORDS as CSV, and open that.</source>
        <translation>Das ist die Vokabeldatenbank eines Kindle. Öffne sie in einem Programm wie DB Browser for SQLite, exportiere die Tabelle WORDS als CSV und öffne die neue Datei.</translation>
    </message>
    <message>
        <source>This is an SQLite database. Export the table with the words as CSV, and open that.</source>
        <translation>Das ist eine SQLite-Datenbank. Exportiere die Tabelle mit den Wörtern als CSV und öffne die neue Datei.</translation>
    </message>
    <message>
        <source>This is a web page. Open it in a browser, copy its words, and paste them here.</source>
        <translation>Das ist eine Webseite. Öffne sie im Browser, kopiere die Wörter und füge sie hier ein.</translation>
    </message>
    <message>
        <source>These are the rules of a spelling dictionary. Its words are in the .dic file beside it: open that.</source>
        <translation>Das sind die Regeln eines Rechtschreibwörterbuchs. Seine Wörter stehen in der .dic-Datei daneben: Öffne diese.</translation>
    </message>
    <message>
        <source>This is a file of Apple’s Numbers or Pages. There, choose File, Export To, Excel or Word, and open that file.</source>
        <translation>Das ist eine Datei aus Numbers oder Pages von Apple. Wähle dort „Ablage“, „Exportieren“, „Excel“ oder „Word“ und öffne dann diese Datei.</translation>
    </message>
    <message>
        <source>This archive is no spreadsheet or text document that Parlour can read. Unpack it, or export the list as .xlsx, .docx or CSV.</source>
        <translation>Dieses Archiv ist keine Tabelle und kein Textdokument, das Parlour lesen kann. Entpacke es oder exportiere die Liste als .xlsx, .docx oder CSV.</translation>
    </message>
    <message>
        <source>This is a presentation or a drawing. Copy its words, and paste them here.</source>
        <translation>Das ist eine Präsentation oder eine Zeichnung. Kopiere die Wörter und füge sie hier ein.</translation>
    </message>
    <message>
        <source>This is an Anki package. In Anki, choose File, Export, “Notes in Plain Text”, and open that file.</source>
        <translation>Das ist ein Anki-Paket. Wähle in Anki „Datei“, „Exportieren“, „Notizen als einfacher Text“ und öffne dann diese Datei.</translation>
    </message>
    <message>
        <source>These are Mnemosyne’s cards. In Mnemosyne, choose File, Export, “Tab-separated text files”, and open that file.</source>
        <translation>Das sind Karten aus Mnemosyne. Wähle dort „Datei“, „Exportieren“, dann Textdateien mit Tabulatoren („Tab-separated text files“) und öffne diese Datei.</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>This was read as notes from Anki.</source>
        <translation>Der Text wurde als Anki-Export gelesen.</translation>
    </message>
    <message>
        <source>These Anki notes are pictures, and have no words to guess. Export a deck whose notes have text.</source>
        <translation>Diese Anki-Notizen sind Bilder und enthalten keine Wörter zum Raten. Exportiere einen Stapel, dessen Notizen Text enthalten.</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) with a picture in place of a word were left out.</source>
        <translation>
            <numerusform>%n Notiz mit einem Bild statt eines Wortes wurde weggelassen.</numerusform>
            <numerusform>%n Notizen mit einem Bild statt eines Wortes wurden weggelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The file is damaged or incomplete: it cannot be unpacked.</source>
        <translation>Die Datei ist beschädigt oder unvollständig und lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>The file has a password. Save a copy without one, and open that.</source>
        <translation>Die Datei ist kennwortgeschützt. Speichere eine Kopie ohne Kennwort und öffne diese.</translation>
    </message>
    <message>
        <source>The file is too large: unpacked, it is over the limit of %1 MiB.</source>
        <translation>Die Datei ist zu groß: Entpackt überschreitet sie die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb). Save it as .xlsx, and open that.</source>
        <translation>Das ist eine binäre Arbeitsmappe (.xlsb). Speichere sie als .xlsx und öffne die neue Datei.</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Parlour backups (*.%1)</source>
        <translation>Parlour-Sicherungen (*.%1)</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>„%1“ wurde nicht gespeichert. %2</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>“%1” was not restored. %2</source>
        <translation>„%1“ wurde nicht wiederhergestellt. %2</translation>
    </message>
    <message>
        <source>What was made since then is lost when Parlour ends. Save a backup on another disk first?</source>
        <translation>Was seitdem entstanden ist, geht beim Beenden von Parlour verloren. Vorher eine Sicherung auf einem anderen Laufwerk speichern?</translation>
    </message>
    <message>
        <source>Saved “%1”. More ▸ Backups ▸ Restore, in the home window, adds it to Parlour on any computer.</source>
        <translation>„%1“ wurde gespeichert. Mit „Mehr ▸ Sicherungen ▸ Wiederherstellen“ in der Spielauswahl holst du den Inhalt auf jedem Computer in Parlour.</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>Die Sicherung ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The backup names a path outside the library, which no backup of Parlour’s does.</source>
        <translation>Die Sicherung nennt einen Pfad außerhalb der Sammlung. Das tut keine Sicherung von Parlour.</translation>
    </message>
    <message>
        <source>The library cannot be read (%1).</source>
        <translation>Die Sammlung ist nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>This is not a backup of Parlour’s.</source>
        <translation>Das ist keine Sicherung von Parlour.</translation>
    </message>
</context>
<context>
    <name>BadgePainter</name>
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
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Geschätzt</translation>
    </message>
</context>
<context>
    <name>BatchFile</name>
    <message>
        <source>Some moves are 0, so columns were counted from 0 on every line.</source>
        <translation>Manche Züge sind 0, daher wurden die Spalten in allen Zeilen ab 0 gezählt.</translation>
    </message>
</context>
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
    <name>BoardForms</name>
    <message>
        <source>The board&apos;s size is %1x%2, not the usual 7x6.</source>
        <translation>Das Brett misst %1x%2, nicht wie üblich 7x6.</translation>
    </message>
    <message>
        <source>&quot;parlour-cli connect4 --batch&quot; scores them all.</source>
        <translation>„parlour-cli connect4 --batch“ wertet alle aus.</translation>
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
        <translation>Es ist nicht angegeben, wer am Zug ist; nach der Zahl der Steine ist es Spieler %1.</translation>
    </message>
    <message>
        <source>No game reaches disc counts of %1 and %2 with player %3 to move. The board was read as it is.</source>
        <translation>Kein Spiel führt zu %1 und %2 Steinen mit Spieler %3 am Zug. Das Brett wurde gelesen, wie es ist.</translation>
    </message>
    <message>
        <source>No game reaches disc counts of %1 and %2, so the turn must be stated. Add a line with 1 or 2.</source>
        <translation>Kein Spiel führt zu %1 und %2 Steinen, daher muss angegeben sein, wer am Zug ist. Ergänze eine Zeile mit 1 oder 2.</translation>
    </message>
    <message>
        <source>The board is %1 wide and %2 high, but each must be from 4 to 9.</source>
        <translation>Das Brett ist %1 breit und %2 hoch, beides muss aber zwischen 4 und 9 liegen.</translation>
    </message>
    <message>
        <source>Both players have four in a line.</source>
        <translation>Beide Spieler haben vier in einer Reihe.</translation>
    </message>
    <message>
        <source>The number of cells is %1, but should be %2.</source>
        <translation>Die Zahl der Felder ist %1, müsste aber %2 sein.</translation>
    </message>
    <message>
        <source>There are %1 columns of up to %2 cells, which do not fit a board of %3x%4.</source>
        <translation>Hier stehen %1 Spalten mit bis zu %2 Feldern. Das passt nicht auf ein Brett von %3x%4.</translation>
    </message>
    <message>
        <source>There is only one line of cells. Put each row on a line of its own.</source>
        <translation>Hier steht nur eine Zeile mit Feldern. Schreibe jede Reihe in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>There are several games or positions here. Keep one of them.</source>
        <translation>Hier stehen mehrere Spiele oder Stellungen. Behalte nur eine davon.</translation>
    </message>
</context>
<context>
    <name>BoardImportAnswers</name>
    <message>
        <source>It was read in the way chosen for boards of this look.</source>
        <translation>Es wurde so gelesen, wie du es für Bretter dieser Art gewählt hast.</translation>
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
    <name>BoardWords</name>
    <message>
        <source>%1 in column %2, row %3.</source>
        <extracomment>Spoken when a disc lands. %1 is Red or Yellow.</extracomment>
        <translation>%1 in Spalte %2, Reihe %3.</translation>
    </message>
    <message>
        <source>The last move: %1</source>
        <extracomment>%1 is a sentence such as &quot;Red in column 4, row 1.&quot;</extracomment>
        <translation>Letzter Zug: %1</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Das Brett ist leer.</translation>
    </message>
    <message>
        <source>Each column with discs, from the bottom:</source>
        <translation>Die Spalten mit Steinen, jeweils von unten:</translation>
    </message>
    <message>
        <source>%1 threatens %2</source>
        <extracomment>%1 is Red or Yellow, and %2 a cell such as &quot;d3&quot;.</extracomment>
        <translation>%1 droht auf %2</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;a1, b1, c1&quot;.</extracomment>
        <translation>Umkreist: %1.</translation>
    </message>
    <message>
        <source>Numbered discs: %1.</source>
        <extracomment>%1 is a list of moves, such as &quot;Red a1, Yellow b1&quot;.</extracomment>
        <translation>Nummerierte Steine: %1.</translation>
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
        <source>The last move.</source>
        <translation>Letzter Zug.</translation>
    </message>
    <message>
        <source>The lit four: %1.</source>
        <translation>Der leuchtende Vierer: %1.</translation>
    </message>
    <message>
        <source>Linked to %1.</source>
        <extracomment>Of a cell in a plan. %1 is the cell that answers it, such as &quot;d3&quot;.</extracomment>
        <translation>Brücke zu %1.</translation>
    </message>
    <message>
        <source>Number %1.</source>
        <translation>Zahl %1.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Acorn</source>
        <translation>Eichel</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Hinterhalt</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Ameise</translation>
    </message>
    <message>
        <source>Aphid</source>
        <translation>Blattlaus</translation>
    </message>
    <message>
        <source>Apple Tree</source>
        <translation>Apfelbaum</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Atom</source>
        <translation>Atom</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Polarlicht</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Badger</source>
        <translation>Dachs</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Bäcker</translation>
    </message>
    <message>
        <source>Basilisk</source>
        <translation>Basilisk</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Beanstalk</source>
        <translation>Bohnenranke</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Bienenstock</translation>
    </message>
    <message>
        <source>Beekeeper</source>
        <translation>Imker</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>Bindweed</source>
        <translation>Ackerwinde</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Biss</translation>
    </message>
    <message>
        <source>Black Cat</source>
        <translation>Schwarze Katze</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Schneesturm</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Keiler</translation>
    </message>
    <message>
        <source>Bone Dragon</source>
        <translation>Knochendrache</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Bücherwurm</translation>
    </message>
    <message>
        <source>Bosun</source>
        <translation>Bootsmann</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Dornbusch</translation>
    </message>
    <message>
        <source>Brass Owl</source>
        <translation>Messingeule</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Breitseite</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>Bug</translation>
    </message>
    <message>
        <source>Bugle</source>
        <translation>Signalhorn</translation>
    </message>
    <message>
        <source>Bus Error Fireball</source>
        <translation>Busfehler-Feuerball</translation>
    </message>
    <message>
        <source>Butcher</source>
        <translation>Metzger</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Falter</translation>
    </message>
    <message>
        <source>C slug</source>
        <translation>C-Schnecke</translation>
    </message>
    <message>
        <source>Cabin Boy</source>
        <translation>Schiffsjunge</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitän</translation>
    </message>
    <message>
        <source>Carrier Pigeon</source>
        <translation>Brieftaube</translation>
    </message>
    <message>
        <source>Castellan</source>
        <translation>Burgvogt</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Katapult</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Kessel</translation>
    </message>
    <message>
        <source>Cello</source>
        <translation>Cello</translation>
    </message>
    <message>
        <source>Centipede</source>
        <translation>Tausendfüßer</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Talisman</translation>
    </message>
    <message>
        <source>Child Process</source>
        <translation>Kindprozess</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Uhrturm</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>Wolkenbruch</translation>
    </message>
    <message>
        <source>Cocoon</source>
        <translation>Kokon</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>Kaffee</translation>
    </message>
    <message>
        <source>Coffin</source>
        <translation>Sarg</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Zahnrad</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Cons Cell</source>
        <translation>Cons-Zelle</translation>
    </message>
    <message>
        <source>Core Dump</source>
        <translation>Core Dump</translation>
    </message>
    <message>
        <source>Coyote</source>
        <translation>Kojote</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Armbrust</translation>
    </message>
    <message>
        <source>Crumbs</source>
        <translation>Krümel</translation>
    </message>
    <message>
        <source>Crystal Ball</source>
        <translation>Glaskugel</translation>
    </message>
    <message>
        <source>Cub</source>
        <translation>Welpe</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <translation>Kuckuck</translation>
    </message>
    <message>
        <source>Daemon</source>
        <translation>Daemon</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dolch</translation>
    </message>
    <message>
        <source>Deckhand</source>
        <translation>Matrose</translation>
    </message>
    <message>
        <source>Deep Breath</source>
        <translation>Durchatmen</translation>
    </message>
    <message>
        <source>Deep Roots</source>
        <translation>Tiefe Wurzeln</translation>
    </message>
    <message>
        <source>Dishwasher</source>
        <translation>Tellerwäscher</translation>
    </message>
    <message>
        <source>Double Bass</source>
        <translation>Kontrabass</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libelle</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Finsternis</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>Falke</translation>
    </message>
    <message>
        <source>Fanfare</source>
        <translation>Fanfare</translation>
    </message>
    <message>
        <source>Ferret</source>
        <translation>Frettchen</translation>
    </message>
    <message>
        <source>Fiddle</source>
        <translation>Fiedel</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>Flambe</source>
        <translation>Flambieren</translation>
    </message>
    <message>
        <source>Flytrap</source>
        <translation>Fliegenfalle</translation>
    </message>
    <message>
        <source>Fog Bank</source>
        <translation>Nebelbank</translation>
    </message>
    <message>
        <source>Fork Bomb</source>
        <translation>Forkbombe</translation>
    </message>
    <message>
        <source>Fortissimo</source>
        <translation>Fortissimo</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Garbage Collector</source>
        <translation>Garbage Collector</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Gärtner</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Wasserspeier</translation>
    </message>
    <message>
        <source>Gatekeeper</source>
        <translation>Torwächter</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Giant Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Glimmer</source>
        <translation>Schimmer</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globus</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Wichtel</translation>
    </message>
    <message>
        <source>Golem</source>
        <translation>Golem</translation>
    </message>
    <message>
        <source>Grasshopper</source>
        <translation>Grashüpfer</translation>
    </message>
    <message>
        <source>Gravedigger</source>
        <translation>Totengräber</translation>
    </message>
    <message>
        <source>Grey Wolf</source>
        <translation>Grauwolf</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>Hagel</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Harfe</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpune</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Ernte</translation>
    </message>
    <message>
        <source>Head Chef</source>
        <translation>Chefkoch</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Heron</source>
        <translation>Reiher</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Fluch</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Flut</translation>
    </message>
    <message>
        <source>Honey Pot</source>
        <translation>Honigtopf</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Wabe</translation>
    </message>
    <message>
        <source>Hot Cocoa</source>
        <translation>Heißer Kakao</translation>
    </message>
    <message>
        <source>Hot Soup</source>
        <translation>Heiße Suppe</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>Eiszapfen</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Kobold</translation>
    </message>
    <message>
        <source>Inkwell</source>
        <translation>Tintenfass</translation>
    </message>
    <message>
        <source>Iron Butler</source>
        <translation>Blechbutler</translation>
    </message>
    <message>
        <source>Jackal</source>
        <translation>Schakal</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>Late Frost</source>
        <translation>Spätfrost</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Lullaby</source>
        <translation>Wiegenlied</translation>
    </message>
    <message>
        <source>Lynx</source>
        <translation>Luchs</translation>
    </message>
    <message>
        <source>ML Monster</source>
        <translation>ML-Monster</translation>
    </message>
    <message>
        <source>Magic Number</source>
        <translation>Magische Zahl</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Elster</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mammut</translation>
    </message>
    <message>
        <source>Mantis</source>
        <translation>Fangschrecke</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Memory Leak</source>
        <translation>Speicherleck</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Trugbild</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Maulwurf</translation>
    </message>
    <message>
        <source>Moray</source>
        <translation>Muräne</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Mumie</translation>
    </message>
    <message>
        <source>Narwhal</source>
        <translation>Narwal</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>Navigator</translation>
    </message>
    <message>
        <source>Nettle</source>
        <translation>Nessel</translation>
    </message>
    <message>
        <source>Newt</source>
        <translation>Molch</translation>
    </message>
    <message>
        <source>Nibble</source>
        <translation>Knabbern</translation>
    </message>
    <message>
        <source>Null Pointer</source>
        <translation>Nullzeiger</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Oger</translation>
    </message>
    <message>
        <source>Oil Can</source>
        <translation>Ölkanne</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>Alte Eiche</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Omen</translation>
    </message>
    <message>
        <source>Otter</source>
        <translation>Otter</translation>
    </message>
    <message>
        <source>Pack Leader</source>
        <translation>Leitwolf</translation>
    </message>
    <message>
        <source>Paper Plane</source>
        <translation>Papierflieger</translation>
    </message>
    <message>
        <source>Parenthesis</source>
        <translation>Klammer</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>Pfeffer</translation>
    </message>
    <message>
        <source>Petrel</source>
        <translation>Sturmvogel</translation>
    </message>
    <message>
        <source>Pikeman</source>
        <translation>Pikenier</translation>
    </message>
    <message>
        <source>Pizzicato</source>
        <translation>Pizzicato</translation>
    </message>
    <message>
        <source>Polar Bear</source>
        <translation>Eisbär</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Kürbis</translation>
    </message>
    <message>
        <source>Queen Bee</source>
        <translation>Bienenkönigin</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Federkiel</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Rat King</source>
        <translation>Rattenkönig</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Rabe</translation>
    </message>
    <message>
        <source>Robin</source>
        <translation>Rotkehlchen</translation>
    </message>
    <message>
        <source>Rolling Pin</source>
        <translation>Nudelholz</translation>
    </message>
    <message>
        <source>Rubber Duck</source>
        <translation>Gummiente</translation>
    </message>
    <message>
        <source>Rune</source>
        <translation>Rune</translation>
    </message>
    <message>
        <source>Sapling</source>
        <translation>Setzling</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Vogelscheuche</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Schriftrolle</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Sense</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Robbe</translation>
    </message>
    <message>
        <source>Shears</source>
        <translation>Gartenschere</translation>
    </message>
    <message>
        <source>Ship&apos;s Biscuit</source>
        <translation>Zwieback</translation>
    </message>
    <message>
        <source>Sigil</source>
        <translation>Siegel</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Schädel</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Snow Leopard</source>
        <translation>Schneeleopard</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Schneeball</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>Spaghetti Code</source>
        <translation>Spaghetticode</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Funke</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Brille</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Spilt Milk</source>
        <translation>Milchpfütze</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Fee</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>Stack Overflow</source>
        <translation>Stack Overflow</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>Stag Beetle</source>
        <translation>Hirschkäfer</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Knistern</translation>
    </message>
    <message>
        <source>Steam Jet</source>
        <translation>Dampfstrahl</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Stich</translation>
    </message>
    <message>
        <source>Stoat</source>
        <translation>Hermelin</translation>
    </message>
    <message>
        <source>Stone Giant</source>
        <translation>Steinriese</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>Sunshine</source>
        <translation>Sonnenschein</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Schwertfisch</translation>
    </message>
    <message>
        <source>Tadpole</source>
        <translation>Kaulquappe</translation>
    </message>
    <message>
        <source>Tail Call</source>
        <translation>Tail Call</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Fernrohr</translation>
    </message>
    <message>
        <source>Thorn</source>
        <translation>Dorn</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>Donnervogel</translation>
    </message>
    <message>
        <source>Tin Soldier</source>
        <translation>Zinnsoldat</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>Tüftler</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Fliegenpilz</translation>
    </message>
    <message>
        <source>Tombstone</source>
        <translation>Grabstein</translation>
    </message>
    <message>
        <source>Toot</source>
        <translation>Tröööt</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>Tremolo</source>
        <translation>Tremolo</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Trombone</source>
        <translation>Posaune</translation>
    </message>
    <message>
        <source>Trumpet</source>
        <translation>Trompete</translation>
    </message>
    <message>
        <source>Tuba</source>
        <translation>Tuba</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>Sog</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampir</translation>
    </message>
    <message>
        <source>Viola</source>
        <translation>Bratsche</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Walross</translation>
    </message>
    <message>
        <source>Wasp</source>
        <translation>Wespe</translation>
    </message>
    <message>
        <source>Watchman</source>
        <translation>Wachmann</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <translation>Gießkanne</translation>
    </message>
    <message>
        <source>Weather Witch</source>
        <translation>Wetterhexe</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Flüstern</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Wolverine</source>
        <translation>Vielfraß</translation>
    </message>
    <message>
        <source>Worker Bee</source>
        <translation>Arbeitsbiene</translation>
    </message>
    <message>
        <source>Wyvern</source>
        <translation>Lindwurm</translation>
    </message>
    <message>
        <source>Yeti</source>
        <translation>Yeti</translation>
    </message>
    <message>
        <source>Zephyr</source>
        <translation>Zephyr</translation>
    </message>
    <message>
        <source>Zombie Process</source>
        <translation>Zombieprozess</translation>
    </message>
    <message>
        <source>Squire</source>
        <translation>Knappe</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Four in a line.</source>
        <translation>Vier in einer Reihe.</translation>
    </message>
    <message>
        <source>Estimate: %1, where more is better for Red.</source>
        <translation>Schätzung: %1. Je höher, desto besser für Rot.</translation>
    </message>
    <message>
        <source>With best play it is a tie.</source>
        <translation>Bei bestem Spiel endet es remis.</translation>
    </message>
    <message>
        <source>Column %1 was better.</source>
        <translation>Spalte %1 war besser.</translation>
    </message>
    <message>
        <source>%1 could have held a tie.</source>
        <translation>%1 hätte das Remis halten können.</translation>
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
        <source>Move %1 shortened a game that was lost already</source>
        <translation>Zug %1 beschleunigte nur die Niederlage</translation>
    </message>
    <message>
        <source>The game was lost already, but this made it easy.</source>
        <translation>Schon verloren, aber so ging es leicht.</translation>
    </message>
    <message>
        <source>Move %1 missed a win</source>
        <translation>Zug %1 ließ den Sieg aus</translation>
    </message>
    <message>
        <source>Move %1 missed a block</source>
        <translation>Zug %1 übersah eine Drohung</translation>
    </message>
    <message>
        <source>Move %1 allowed a four on top of it</source>
        <translation>Zug %1 ließ direkt darüber einen Vierer zu</translation>
    </message>
    <message>
        <source>The numbered discs show how.</source>
        <translation>Die nummerierten Steine zeigen, wie.</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>Very short: these stand in a cell that would complete a four.</extracomment>
        <translation>sofort</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>ungerade</translation>
    </message>
    <message>
        <source>even</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>useless</source>
        <translation>nutzlos</translation>
    </message>
    <message>
        <source>No cell would complete a four yet.</source>
        <translation>Noch ergäbe kein Feld einen Vierer.</translation>
    </message>
    <message>
        <source>Each marked cell would complete a four.</source>
        <translation>Jedes markierte Feld ergäbe einen Vierer.</translation>
    </message>
    <message>
        <source>When the last column fills up, the odd rows fall to %1 and the even rows to %2.</source>
        <translation>Wenn sich die letzte Spalte füllt, gehen die ungeraden Reihen an %1 und die geraden an %2.</translation>
    </message>
    <message>
        <source>Move %1 allowed a quick win</source>
        <translation>Zug %1 ließ einen schnellen Sieg zu</translation>
    </message>
    <message>
        <source>%1’s best reply is now column %2.</source>
        <translation>Die beste Antwort für %1 ist jetzt Spalte %2.</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <extracomment>A colour and its accuracy.</extracomment>
        <translation>%1 %2&#xa0;%</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>Genauigkeit: %1</translation>
    </message>
    <message>
        <source>Accuracy, partly estimated: %1</source>
        <translation>Genauigkeit, teils geschätzt: %1</translation>
    </message>
    <message numerus="yes">
        <source>With best play %1 wins in %n move(s).</source>
        <translation>
            <numerusform>Bei bestem Spiel gewinnt %1 in %n Zug.</numerusform>
            <numerusform>Bei bestem Spiel gewinnt %1 in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had three discs of a four, and can now drop the last.</source>
        <translation>%1 hatte schon drei Steine eines Vierers und kann jetzt den letzten setzen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had a win in %n move(s).</source>
        <translation>
            <numerusform>%1 konnte in %n Zug gewinnen.</numerusform>
            <numerusform>%1 konnte in %n Zügen gewinnen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Containers</name>
    <message>
        <source>The table is too large: the limit is %1 cells and %2 MiB of text.</source>
        <translation>Die Tabelle ist zu groß: Die Grenze liegt bei %1 Zellen und %2 MiB Text.</translation>
    </message>
</context>
<context>
    <name>Cook</name>
    <message>
        <source>It is a possessive.</source>
        <translation>Es ist eine Genitivform.</translation>
    </message>
    <message>
        <source>It starts with a capital, as names do.</source>
        <translation>Es ist großgeschrieben wie ein Name.</translation>
    </message>
    <message>
        <source>It is a note below the numbered words.</source>
        <translation>Es ist eine Anmerkung unter den nummerierten Wörtern.</translation>
    </message>
    <message>
        <source>You left its row out.</source>
        <translation>Du hast seine Zeile weggelassen.</translation>
    </message>
</context>
<context>
    <name>CoverWords</name>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Four in a line wins. Learn from a perfect coach.</source>
        <translation>Vier in einer Reihe. Lerne vom perfekten Trainer.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Aufgabenwertung</translation>
    </message>
</context>
<context>
    <name>DataForms</name>
    <message>
        <source>The last value was taken for the result, and skipped.</source>
        <translation>Der letzte Wert wurde als Ergebnis gedeutet und übersprungen.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The library %1 cannot be read (%2).</source>
        <translation>Die Sammlung %1 ist nicht lesbar (%2).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>Die Sammlung hat eine Änderung abgelehnt (%1).</translation>
    </message>
    <message>
        <source>another copy of Parlour is repairing it</source>
        <translation>eine andere Parlour-Instanz repariert sie gerade</translation>
    </message>
    <message>
        <source>The library was missing. %1</source>
        <translation>Die Sammlung fehlte. %1</translation>
    </message>
    <message>
        <source>The library was damaged, and has been repaired. %1 The damaged file was kept as %2.</source>
        <translation>Die Sammlung war beschädigt und wurde repariert. %1 Die beschädigte Datei liegt unter %2.</translation>
    </message>
    <message>
        <source>it is from a newer version of Parlour</source>
        <translation>sie stammt von einer neueren Version von Parlour</translation>
    </message>
    <message>
        <source>Games are not being kept: the library %1 is from a newer version of Parlour, and was left as it is.</source>
        <translation>Spiele werden nicht gespeichert: Die Sammlung %1 stammt von einer neueren Version von Parlour und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Games are not being kept: %1 cannot be written (%2). Parlour tries again after every move.</source>
        <translation>Spiele werden nicht gespeichert: %1 lässt sich nicht schreiben (%2). Parlour versucht es nach jedem Zug erneut.</translation>
    </message>
</context>
<context>
    <name>DelimitedReader</name>
    <message>
        <source>A line has too many fields. Put each word on a line of its own.</source>
        <translation>Eine Zeile hat zu viele Felder. Schreibe jedes Wort in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>Lines that end in a colon were read as topics.</source>
        <translation>Zeilen mit Doppelpunkt am Ende wurden als Themen gelesen.</translation>
    </message>
    <message>
        <source>The lines were cut at “%1”.</source>
        <translation>Die Zeilen wurden bei „%1“ getrennt.</translation>
    </message>
    <message>
        <source>Each number in a line was read as the start of an entry.</source>
        <translation>Jede Nummer in einer Zeile wurde als Anfang eines Eintrags gelesen.</translation>
    </message>
</context>
<context>
    <name>DrawnBoard</name>
    <message>
        <source>Every line is skipped.</source>
        <translation>Alle Zeilen werden übersprungen.</translation>
    </message>
    <message>
        <source>There is no board: the text is empty, or all comments.</source>
        <translation>Es gibt kein Brett: Der Text ist leer oder enthält nur Kommentare.</translation>
    </message>
    <message>
        <source>There are too many lines for one board.</source>
        <translation>Das sind zu viele Zeilen für ein Brett.</translation>
    </message>
    <message>
        <source>These look like columns of uneven length. Give the empty cells too, so that every line is as long as the others.</source>
        <translation>Das sieht nach ungleich langen Spalten aus. Gib auch die leeren Felder an, damit alle Zeilen gleich lang sind.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The library cannot be read (%1).</source>
        <translation>Die Sammlung ist nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>This is the library itself. Choose another name.</source>
        <translation>Das ist die Sammlung selbst. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>FieldReader</name>
    <message>
        <source>An entry for “%1” does not fit this game, and was left out.</source>
        <translation>Ein Eintrag für „%1“ passt nicht zu diesem Spiel und wurde weggelassen.</translation>
    </message>
</context>
<context>
    <name>FirstRelease</name>
    <message>
        <source>%1 could not be taken into the library, and was left as it is.</source>
        <translation>%1 ließ sich nicht in die Sammlung übernehmen und bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>GridReader</name>
    <message>
        <source>Unknown symbol &quot;%1&quot; in the row &quot;%2&quot;.</source>
        <translation>Unbekanntes Zeichen „%1“ in der Reihe „%2“.</translation>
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
        <source>There is no board here: neither rows of cells nor a string of moves. Write a line for each row, such as 0012000, or the columns played, such as 4453.</source>
        <translation>Hier steht kein Brett: weder Reihen von Feldern noch eine Zugfolge. Schreibe für jede Reihe eine Zeile, etwa 0012000, oder die gespielten Spalten, etwa 4453.</translation>
    </message>
    <message>
        <source>A cell is left blank, though the board has a symbol for empty. Write that there.</source>
        <translation>Ein Feld ist ausgelassen, obwohl das Brett ein Zeichen für leere Felder hat. Trage es dort ein.</translation>
    </message>
    <message>
        <source>The size above the grid is %1, but the grid has %2 lines of %3 cells.</source>
        <translation>Über dem Raster steht die Größe %1, es hat aber %2 Zeilen mit je %3 Feldern.</translation>
    </message>
    <message>
        <source>The turn is stated twice, for different players. Remove the wrong line.</source>
        <translation>Wer am Zug ist, wird zweimal angegeben, und die Angaben widersprechen sich. Entferne die falsche Zeile.</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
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
    <message>
        <source>Notices</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Rules of %1</source>
        <translation>Regeln: %1</translation>
    </message>
</context>
<context>
    <name>Heroes</name>
    <message>
        <source>Apiarist</source>
        <translation>Bienenhüter</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Barbed Harpoon</source>
        <translation>Hakenharpune</translation>
    </message>
    <message>
        <source>Battle Fiddle</source>
        <translation>Kampffiedel</translation>
    </message>
    <message>
        <source>Black Omen</source>
        <translation>Dunkles Omen</translation>
    </message>
    <message>
        <source>Blessings</source>
        <translation>Segen</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>Leibwache</translation>
    </message>
    <message>
        <source>Bone Collection</source>
        <translation>Knochensammlung</translation>
    </message>
    <message>
        <source>Bottled Spark</source>
        <translation>Flaschenfunke</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>Case Law</source>
        <translation>Präzedenzfall</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Eishauch</translation>
    </message>
    <message>
        <source>Comet Shard</source>
        <translation>Kometensplitter</translation>
    </message>
    <message>
        <source>Conjurer</source>
        <translation>Zauberkünstler</translation>
    </message>
    <message>
        <source>Crown of Thorns</source>
        <translation>Dornenkrone</translation>
    </message>
    <message>
        <source>Cutlasses</source>
        <translation>Entermesser</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druide</translation>
    </message>
    <message>
        <source>Echo Stone</source>
        <translation>Echostein</translation>
    </message>
    <message>
        <source>Elder Tree</source>
        <translation>Uralter Baum</translation>
    </message>
    <message>
        <source>Endless Host</source>
        <translation>Endloses Heer</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Polarforscher</translation>
    </message>
    <message>
        <source>Fiery Breath</source>
        <translation>Feueratem</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Fresh Straw</source>
        <translation>Frisches Stroh</translation>
    </message>
    <message>
        <source>Frog Spell</source>
        <translation>Froschzauber</translation>
    </message>
    <message>
        <source>Frostbite</source>
        <translation>Frostbeule</translation>
    </message>
    <message>
        <source>Giants</source>
        <translation>Riesen</translation>
    </message>
    <message>
        <source>Glimmering Lamp</source>
        <translation>Schimmerlampe</translation>
    </message>
    <message>
        <source>Goblin Cook</source>
        <translation>Koboldkoch</translation>
    </message>
    <message>
        <source>Golden Harp</source>
        <translation>Goldene Harfe</translation>
    </message>
    <message>
        <source>Golden Shears</source>
        <translation>Goldene Schere</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Growth Rings</source>
        <translation>Jahresringe</translation>
    </message>
    <message>
        <source>Hacker</source>
        <translation>Hacker</translation>
    </message>
    <message>
        <source>Harvest Basket</source>
        <translation>Erntekorb</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Hut-Trick</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>Ausbrüten</translation>
    </message>
    <message>
        <source>Hex Doll</source>
        <translation>Fluchpuppe</translation>
    </message>
    <message>
        <source>Ice Empress</source>
        <translation>Eiskaiserin</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Hofnarr</translation>
    </message>
    <message>
        <source>Last Laugh</source>
        <translation>Wer zuletzt lacht</translation>
    </message>
    <message>
        <source>Leech</source>
        <translation>Aderlass</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Knochenfürst</translation>
    </message>
    <message>
        <source>Lucky Charm</source>
        <translation>Glücksbringer</translation>
    </message>
    <message>
        <source>Mainframe</source>
        <translation>Großrechner</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>Minotaurus</translation>
    </message>
    <message>
        <source>Mire</source>
        <translation>Morast</translation>
    </message>
    <message>
        <source>Moth Mother</source>
        <translation>Mottenmutter</translation>
    </message>
    <message>
        <source>Nettle Bed</source>
        <translation>Nesselbeet</translation>
    </message>
    <message>
        <source>Northern Lights</source>
        <translation>Nordlicht</translation>
    </message>
    <message>
        <source>Nurture</source>
        <translation>Aufpäppeln</translation>
    </message>
    <message>
        <source>Old Sigil</source>
        <translation>Altes Siegel</translation>
    </message>
    <message>
        <source>Overclock</source>
        <translation>Übertakten</translation>
    </message>
    <message>
        <source>Owl Judge</source>
        <translation>Richterin Eule</translation>
    </message>
    <message>
        <source>Pepper Mill</source>
        <translation>Pfeffermühle</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Pharao</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Pirate Queen</source>
        <translation>Piratenkönigin</translation>
    </message>
    <message>
        <source>Provisions</source>
        <translation>Proviant</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Raserei</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Schlachtruf</translation>
    </message>
    <message>
        <source>Red Dragon</source>
        <translation>Roter Drache</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Forschen</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Reißende Flut</translation>
    </message>
    <message>
        <source>Royal Jelly</source>
        <translation>Gelée royale</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Opfer</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Vogelscheuche</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Gelehrter</translation>
    </message>
    <message>
        <source>Sea Tyrant</source>
        <translation>Meerestyrann</translation>
    </message>
    <message>
        <source>Seed Packet</source>
        <translation>Samentütchen</translation>
    </message>
    <message>
        <source>Sexton</source>
        <translation>Küster</translation>
    </message>
    <message>
        <source>Silver Can</source>
        <translation>Silberkanne</translation>
    </message>
    <message>
        <source>Soul Tax</source>
        <translation>Seelensteuer</translation>
    </message>
    <message>
        <source>Soup Kettle</source>
        <translation>Suppenkessel</translation>
    </message>
    <message>
        <source>Spare Parts</source>
        <translation>Ersatzteile</translation>
    </message>
    <message>
        <source>Spellcraft</source>
        <translation>Zauberkunst</translation>
    </message>
    <message>
        <source>Split Atom</source>
        <translation>Atomspaltung</translation>
    </message>
    <message>
        <source>Stampede</source>
        <translation>Wilde Herde</translation>
    </message>
    <message>
        <source>Stockpot</source>
        <translation>Eintopf</translation>
    </message>
    <message>
        <source>Storm Djinn</source>
        <translation>Sturmdschinn</translation>
    </message>
    <message>
        <source>Swamp Hag</source>
        <translation>Sumpfhexe</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>Schwärme</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Rückenwind</translation>
    </message>
    <message>
        <source>Taproot</source>
        <translation>Pfahlwurzel</translation>
    </message>
    <message>
        <source>The Hunt</source>
        <translation>Die Jagd</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>Donnerschlag</translation>
    </message>
    <message>
        <source>Tin General</source>
        <translation>Zinngeneral</translation>
    </message>
    <message>
        <source>Toad Baron</source>
        <translation>Krötenbaron</translation>
    </message>
    <message>
        <source>Undying</source>
        <translation>Untote</translation>
    </message>
    <message>
        <source>Vengeance</source>
        <translation>Rache</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>War Bugle</source>
        <translation>Kriegshorn</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>Wolf Lord</source>
        <translation>Wolfsfürst</translation>
    </message>
</context>
<context>
    <name>HintWords</name>
    <message>
        <source>Complete the ringed discs to a four.</source>
        <translation>Ergänze die umkreisten Steine zum Vierer.</translation>
    </message>
    <message>
        <source>%1 threatens to make four</source>
        <translation>%1 droht einen Vierer zu bilden</translation>
    </message>
    <message>
        <source>Find the cell that the ringed discs need.</source>
        <translation>Finde das Feld, das den umkreisten Steinen fehlt.</translation>
    </message>
    <message>
        <source>%1 can stop only one of them.</source>
        <translation>%1 kann nur eine davon abwehren.</translation>
    </message>
    <message>
        <source>Keep making threes that %1 has to block.</source>
        <translation>Bilde immer neue Dreier, die %1 abwehren muss.</translation>
    </message>
    <message>
        <source>%1 is about to win by force</source>
        <translation>%1 droht den Sieg zu erzwingen</translation>
    </message>
    <message>
        <source>The numbered discs show how, if it were their turn. Break that up.</source>
        <translation>Die nummerierten Steine zeigen, was passiert, wenn du nichts tust. Durchkreuze diesen Plan.</translation>
    </message>
    <message>
        <source>After the right move, fixed answers are enough to the end.</source>
        <translation>Nach dem richtigen Zug genügen feste Antworten bis zum Schluss.</translation>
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
        <source>It makes four in a line and wins now.</source>
        <translation>Das ergibt einen Vierer und gewinnt sofort.</translation>
    </message>
    <message>
        <source>It stops %1 from making four.</source>
        <translation>Das verhindert einen Vierer von %1.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and %1 can stop only one.</source>
        <translation>Das schafft zwei Drohungen zugleich, und %1 kann nur eine abwehren.</translation>
    </message>
    <message>
        <source>It starts the numbered sequence, in which %1 has to block every time.</source>
        <translation>Damit beginnt die nummerierte Zugfolge, in der %1 jedes Mal abwehren muss.</translation>
    </message>
    <message>
        <source>It makes an odd threat at %1, and the odd rows are yours.</source>
        <translation>Das schafft eine ungerade Drohung auf %1, und die ungeraden Reihen gehören dir.</translation>
    </message>
    <message>
        <source>It makes an even threat at %1, and the even rows are yours.</source>
        <translation>Das schafft eine gerade Drohung auf %1, und die geraden Reihen gehören dir.</translation>
    </message>
    <message>
        <source>It spoils an odd threat at %1, and the odd rows belong to %2.</source>
        <translation>Das vereitelt eine ungerade Drohung auf %1, und die ungeraden Reihen gehören %2.</translation>
    </message>
    <message>
        <source>It spoils an even threat at %1, and the even rows belong to %2.</source>
        <translation>Das vereitelt eine gerade Drohung auf %1, und die geraden Reihen gehören %2.</translation>
    </message>
    <message>
        <source>It stops %1 from winning by a series of threes.</source>
        <translation>Das verhindert, dass %1 mit einer Serie von Dreiern gewinnt.</translation>
    </message>
    <message>
        <source>It begins a plan that wins against every reply.</source>
        <translation>Damit beginnt ein Plan, der gegen jede Antwort gewinnt.</translation>
    </message>
    <message>
        <source>It begins a plan that holds the tie against every reply.</source>
        <translation>Damit beginnt ein Plan, der gegen jede Antwort das Remis hält.</translation>
    </message>
    <message>
        <source>When the last column fills up, the odd rows fall to %1.</source>
        <translation>Wenn sich die letzte Spalte füllt, gehen die ungeraden Reihen an %1.</translation>
    </message>
    <message>
        <source>When the last column fills up, the even rows fall to %1.</source>
        <translation>Wenn sich die letzte Spalte füllt, gehen die geraden Reihen an %1.</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Der beste Zug wird gesucht…</translation>
    </message>
    <message>
        <source>The numbered discs show how.</source>
        <translation>Die nummerierten Steine zeigen, wie.</translation>
    </message>
    <message>
        <source>Hint for %1: %2</source>
        <extracomment>%1 is Red or Yellow, and %2 a hint&apos;s headline, such as &quot;play column 4&quot;.</extracomment>
        <translation>Tipp für %1: %2</translation>
    </message>
    <message>
        <source>the plan leaves it to you</source>
        <translation>Der Plan lässt dir die Wahl</translation>
    </message>
    <message>
        <source>play column %1</source>
        <translation>Spiele Spalte %1</translation>
    </message>
    <message>
        <source>you can win now</source>
        <translation>Du kannst sofort gewinnen</translation>
    </message>
    <message>
        <source>make two threats at once</source>
        <translation>Stelle zwei Drohungen zugleich auf</translation>
    </message>
    <message>
        <source>you can win by force</source>
        <translation>Du kannst den Sieg erzwingen</translation>
    </message>
    <message>
        <source>make an odd threat</source>
        <translation>Stelle eine ungerade Drohung auf</translation>
    </message>
    <message>
        <source>make an even threat</source>
        <translation>Stelle eine gerade Drohung auf</translation>
    </message>
    <message>
        <source>spoil an odd threat of %1</source>
        <translation>Vereitle eine ungerade Drohung von %1</translation>
    </message>
    <message>
        <source>spoil an even threat of %1</source>
        <translation>Vereitle eine gerade Drohung von %1</translation>
    </message>
    <message>
        <source>a plan wins from here</source>
        <translation>Ab hier gibt es einen Siegplan</translation>
    </message>
    <message>
        <source>a plan holds the tie</source>
        <translation>Ab hier gibt es einen Remisplan</translation>
    </message>
    <message>
        <source>Best play leads to a plan that holds the tie by answering on top.</source>
        <translation>Bestes Spiel führt zu einem Plan, der obendrauf antwortet und so das Remis hält.</translation>
    </message>
    <message>
        <source>play for the lit four</source>
        <translation>Spiele auf den leuchtenden Vierer</translation>
    </message>
    <message>
        <source>%1 plays for the lit four</source>
        <translation>%1 spielt auf den leuchtenden Vierer</translation>
    </message>
    <message>
        <source>It takes %1 for the lit four.</source>
        <translation>Das sichert %1 für den leuchtenden Vierer.</translation>
    </message>
    <message>
        <source>It prepares the lit four.</source>
        <translation>Das bereitet den leuchtenden Vierer vor.</translation>
    </message>
    <message>
        <source>It holds out longest against the lit four.</source>
        <translation>Das hält am längsten gegen den leuchtenden Vierer stand.</translation>
    </message>
    <message>
        <source>It begins a plan.</source>
        <translation>Damit beginnt ein Plan.</translation>
    </message>
    <message>
        <source>Column %1 begins a plan.</source>
        <translation>Mit Spalte %1 beginnt ein Plan.</translation>
    </message>
    <message>
        <source>only one column wins</source>
        <translation>Nur eine Spalte gewinnt</translation>
    </message>
    <message>
        <source>only one column does not lose</source>
        <translation>Nur eine Spalte rettet dich</translation>
    </message>
    <message>
        <source>the natural move is not the best</source>
        <translation>Der naheliegende Zug ist nicht der beste</translation>
    </message>
    <message>
        <source>some columns are worse than others</source>
        <translation>Manche Spalten sind schlechter als andere</translation>
    </message>
    <message>
        <source>only column %1 wins</source>
        <translation>Nur Spalte %1 gewinnt</translation>
    </message>
    <message>
        <source>only column %1 does not lose</source>
        <translation>Nur Spalte %1 rettet dich</translation>
    </message>
    <message>
        <source>try column %1</source>
        <translation>Probiere Spalte %1</translation>
    </message>
    <message>
        <source>the win takes %1 moves</source>
        <translation>dauert der Sieg %1 Züge</translation>
    </message>
    <message>
        <source>%1 wins in %2</source>
        <translation>gewinnt %1 in %2</translation>
    </message>
    <message>
        <source>%1 holds a tie</source>
        <translation>hält %1 das Remis</translation>
    </message>
    <message>
        <source>Column %1 is tempting, but then %2.</source>
        <extracomment>%2 is an outcome such as &quot;Red wins in 3&quot;.</extracomment>
        <translation>Spalte %1 ist verlockend, aber dann %2.</translation>
    </message>
    <message>
        <source>After column %1, for one, %2.</source>
        <translation>Nach Spalte %1 zum Beispiel %2.</translation>
    </message>
    <message>
        <source>The long-term goal is four in a line on %1.</source>
        <translation>Das Fernziel ist eine Viererreihe auf %1.</translation>
    </message>
    <message>
        <source>Later the four needs %1.</source>
        <translation>Später braucht die Viererreihe %1.</translation>
    </message>
    <message>
        <source>Later the four needs %1: as the board fills up, %2 gets the odd rows.</source>
        <translation>Später braucht die Viererreihe %1: Füllt sich das Brett, bekommt %2 die ungeraden Reihen.</translation>
    </message>
    <message>
        <source>Later the four needs %1: as the board fills up, %2 gets the even rows.</source>
        <translation>Später braucht die Viererreihe %1: Füllt sich das Brett, bekommt %2 die geraden Reihen.</translation>
    </message>
    <message>
        <source>the course Beat Perfect plays column %1</source>
        <translation>Der Kurs Besiege „Perfekt“ spielt Spalte %1</translation>
    </message>
    <message>
        <source>play for a tie</source>
        <translation>Spiele auf Remis</translation>
    </message>
    <message>
        <source>It leads to a plan that holds the tie by answering on top.</source>
        <translation>Das führt zu einem Plan, der obendrauf antwortet und so das Remis hält.</translation>
    </message>
</context>
<context>
    <name>Hunspell</name>
    <message>
        <source>This is a spelling dictionary, so its stems were read.</source>
        <translation>Das ist ein Rechtschreibwörterbuch, daher wurden die Wortstämme gelesen.</translation>
    </message>
    <message>
        <source>Its misspellings, and the stems that never stand alone, were left out.</source>
        <translation>Falsche Schreibweisen und Wortstämme, die nie allein stehen, wurden weggelassen.</translation>
    </message>
</context>
<context>
    <name>JsonForms</name>
    <message>
        <source>The JSON has no &quot;board&quot; list of 4 to 9 rows and columns.</source>
        <translation>Das JSON hat keine Liste &quot;board&quot; mit 4 bis 9 Reihen und Spalten.</translation>
    </message>
    <message>
        <source>Cell %1 of the board is not 0, 1 or 2.</source>
        <translation>Feld %1 des Bretts ist nicht 0, 1 oder 2.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>No single move leads to the board of step %1.</source>
        <translation>Kein einzelner Zug führt zum Brett von Schritt %1.</translation>
    </message>
    <message>
        <source>The JSON cannot be read (%1).</source>
        <translation>Das JSON ist nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>&quot;inarow&quot; is %1, so this is another game: here four in a row win.</source>
        <translation>&quot;inarow&quot; ist %1, das ist also ein anderes Spiel: Hier gewinnen vier in einer Reihe.</translation>
    </message>
</context>
<context>
    <name>JsonReader</name>
    <message>
        <source>The JSON is nested too deeply to be a word list.</source>
        <translation>Das JSON ist für eine Wortliste zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>Das JSON ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>This was read as JSON.</source>
        <translation>Der Text wurde als JSON gelesen.</translation>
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
    <name>LearnSections</name>
    <message>
        <source>To suit my rating</source>
        <translation>Passend zur Wertung</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Sieg in %1</translation>
    </message>
    <message>
        <source>Streak: %1. Best so far: %2.</source>
        <translation>Serie: %1. Beste Serie: %2.</translation>
    </message>
    <message>
        <source>Due today: %1 of the %2 found so far.</source>
        <translation>Heute fällig: %1. Bisher gesammelt: %2.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Win or block</source>
        <translation>Gewinnen oder abwehren</translation>
    </message>
    <message>
        <source>An empty cell that would complete a four is a threat. Before every move, ask two questions. Can I make four? If not, can the other side?

Slanting lines are the ones that get overlooked.</source>
        <translation>Ein leeres Feld, das einen Vierer ergäbe, ist eine Drohung. Stelle dir vor jedem Zug zwei Fragen: Schaffe ich einen Vierer? Wenn nicht, schafft ihn die Gegenseite?

Die Diagonalen übersieht man am leichtesten.</translation>
    </message>
    <message>
        <source>You can make four. Look along the slanting lines.</source>
        <translation>Du kannst einen Vierer bilden. Achte auf die Diagonalen.</translation>
    </message>
    <message>
        <source>e3 completes the line.</source>
        <translation>e3 macht den Vierer komplett.</translation>
    </message>
    <message>
        <source>Yellow has three in a line. Stop the fourth.</source>
        <translation>Gelb hat drei in einer Reihe. Verhindere den vierten Stein.</translation>
    </message>
    <message>
        <source>Yellow would have made four in d3.</source>
        <translation>Gelb hätte auf d3 einen Vierer gebildet.</translation>
    </message>
    <message>
        <source>Both sides have three in a line. What comes first?</source>
        <translation>Beide Seiten haben drei in einer Reihe. Was geht vor?</translation>
    </message>
    <message>
        <source>Winning comes first. Blocking in g4 would only have led to a tie.</source>
        <translation>Gewinnen geht vor. Die Abwehr auf g4 hätte nur zum Remis geführt.</translation>
    </message>
    <message>
        <source>Never play underneath</source>
        <translation>Nie darunter spielen</translation>
    </message>
    <message>
        <source>A threat in the air cannot be played until the cell under it is filled. So do not be the one who fills it: the other side would drop the winning disc on top of yours.</source>
        <translation>Eine Drohung, die in der Luft hängt, ist erst spielbar, wenn das Feld darunter besetzt ist. Besetze es also nicht selbst: Die Gegenseite würde den Siegstein auf deinen werfen.</translation>
    </message>
    <message>
        <source>Yellow’s threat in d4 is marked. Play any column that does not lose.</source>
        <translation>Die Drohung von Gelb auf d4 ist markiert. Spiele irgendeine Spalte, die nicht verliert.</translation>
    </message>
    <message>
        <source>Every column but 4 holds the tie.</source>
        <translation>Jede Spalte außer 4 hält das Remis.</translation>
    </message>
    <message>
        <source>Now nothing is marked. Two columns lose at once: play any other.</source>
        <translation>Jetzt ist nichts markiert. Zwei Spalten verlieren sofort: Spiele eine andere.</translation>
    </message>
    <message>
        <source>Red waits for c2 and g2, so columns 3 and 7 were the ones to avoid.</source>
        <translation>Rot lauert auf c2 und g2, also waren die Spalten 3 und 7 tabu.</translation>
    </message>
    <message>
        <source>The open three</source>
        <translation>Der offene Dreier</translation>
    </message>
    <message>
        <source>Three in a row with room at both ends cannot be stopped: one end is blocked, and the other wins.

So two in the bottom row with room on both sides are already a danger.</source>
        <translation>Drei in einer Reihe mit Platz an beiden Enden sind nicht aufzuhalten: Wird ein Ende blockiert, gewinnt das andere.

Schon zwei Steine in der untersten Reihe sind also gefährlich, wenn auf beiden Seiten Platz ist.</translation>
    </message>
    <message>
        <source>Make three in the bottom row with both ends free, and then win.</source>
        <translation>Bilde in der untersten Reihe einen Dreier mit zwei freien Enden und gewinne dann.</translation>
    </message>
    <message>
        <source>Yellow could block only one end.</source>
        <translation>Gelb konnte nur ein Ende blockieren.</translation>
    </message>
    <message>
        <source>Red is about to do the same to you. Prevent it.</source>
        <translation>Rot hat dasselbe mit dir vor. Verhindere es.</translation>
    </message>
    <message>
        <source>Only a disc right beside the two, in c1 or f1, is in time.</source>
        <translation>Nur ein Stein direkt neben den beiden, auf c1 oder f1, kommt noch rechtzeitig.</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>Zwei Drohungen zugleich</translation>
    </message>
    <message>
        <source>One threat is simply blocked. Look for a cell that lies on two of your lines, and makes a threat in each that can be played at once.</source>
        <translation>Eine einzelne Drohung wird einfach abgewehrt. Suche ein Feld, in dem sich zwei deiner Linien kreuzen und das in beiden eine sofort spielbare Drohung schafft.</translation>
    </message>
    <message>
        <source>One disc makes two threats. Find it, and then win.</source>
        <translation>Ein Stein schafft zwei Drohungen. Finde ihn und gewinne dann.</translation>
    </message>
    <message>
        <source>Column 6 threatened both e2 and g1.</source>
        <translation>Nach Spalte 6 drohten e2 und g1 zugleich.</translation>
    </message>
    <message>
        <source>Again one disc makes two threats, this time higher up.</source>
        <translation>Wieder schafft ein Stein zwei Drohungen, diesmal weiter oben.</translation>
    </message>
    <message>
        <source>Column 4 threatened both c3 and e4.</source>
        <translation>Nach Spalte 4 drohten c3 und e4 zugleich.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Gestapelte Drohungen</translation>
    </message>
    <message>
        <source>Two threats, one directly on top of the other, win as surely as two side by side. Blocking the lower one is what lets you play the upper one.</source>
        <translation>Zwei Drohungen direkt übereinander gewinnen so sicher wie zwei nebeneinander: Wird die untere abgewehrt, kannst du die obere spielen.</translation>
    </message>
    <message>
        <source>Make a threat whose block helps you, and then win.</source>
        <translation>Stelle eine Drohung auf, deren Abwehr dir hilft, und gewinne dann.</translation>
    </message>
    <message>
        <source>Yellow had to block in f1, which let you into f2.</source>
        <translation>Gelb musste auf f1 abwehren und hat dir so f2 geöffnet.</translation>
    </message>
    <message>
        <source>Yellow’s threat in d2 need not stop you, if Yellow has to play under it.</source>
        <translation>Die Drohung von Gelb auf d2 muss dich nicht stören, wenn Gelb selbst darunter spielen muss.</translation>
    </message>
    <message>
        <source>Yellow had to block in d1, and d2 was your winning cell too.</source>
        <translation>Gelb musste auf d1 abwehren, und d2 war auch dein Gewinnfeld.</translation>
    </message>
    <message>
        <source>Forcing moves</source>
        <translation>Zwingende Züge</translation>
    </message>
    <message>
        <source>While you make threats that must be blocked, you choose both sides’ moves. Use that to fill the cells you need, and work the line out to its end before you begin.</source>
        <translation>Solange du Drohungen aufstellst, die abgewehrt werden müssen, bestimmst du die Züge beider Seiten. Fülle so die Felder, die du brauchst, und rechne die Variante bis zum Ende durch, bevor du anfängst.</translation>
    </message>
    <message>
        <source>Force a block that lifts you to where you need to be.</source>
        <translation>Erzwinge eine Abwehr, die dich auf die richtige Höhe bringt.</translation>
    </message>
    <message>
        <source>Yellow had to block every time.</source>
        <translation>Gelb musste jedes Mal abwehren.</translation>
    </message>
    <message>
        <source>A longer one: make a threat with every move.</source>
        <translation>Jetzt eine längere Zugfolge: Stelle mit jedem Zug eine Drohung auf.</translation>
    </message>
    <message>
        <source>Yellow never had a free move.</source>
        <translation>Gelb hatte nie die Wahl.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Nobody may pass. When the harmless cells run out, someone has to play under a threat. That is zugzwang, and it decides most games between careful players.

Count the harmless cells that are left.</source>
        <translation>Aussetzen darf niemand. Gehen die harmlosen Felder aus, muss jemand unter eine Drohung spielen. Das ist Zugzwang, und er entscheidet die meisten Spiele zwischen aufmerksamen Gegnern.

Zähle, wie viele harmlose Felder noch übrig sind.</translation>
    </message>
    <message>
        <source>Your threat in b2 needs Red to play under it. Count the cells that are left elsewhere.</source>
        <translation>Für deine Drohung auf b2 muss Rot darunter spielen. Zähle die Felder, die sonst noch frei sind.</translation>
    </message>
    <message>
        <source>You took the last harmless cell, and Red had to move.</source>
        <translation>Du hast das letzte harmlose Feld genommen, und Rot musste ziehen.</translation>
    </message>
    <message>
        <source>Leave Yellow with only moves that lose.</source>
        <translation>Lass Gelb nur noch Züge, die verlieren.</translation>
    </message>
    <message>
        <source>You threatened nothing at once, but Yellow had to move.</source>
        <translation>Du hattest keine direkte Drohung, aber Gelb musste ziehen.</translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation>Ungerade Reihen</translation>
    </message>
    <message>
        <source>Count the rows from the bottom. When all the other columns are full, the starter is to move in an empty column, and gets rows 1, 3 and 5.

So the starter wants a threat on an odd row.</source>
        <translation>Zähle die Reihen von unten. Sind alle anderen Spalten voll, muss die Seite, die begonnen hat, in die leere Spalte ziehen und bekommt die Reihen 1, 3 und 5.

Wer beginnt, braucht also eine Drohung in einer ungeraden Reihe.</translation>
    </message>
    <message>
        <source>Your threat in f3 is on an odd row. Stay out of its column, and wait.</source>
        <translation>Deine Drohung auf f3 liegt in einer ungeraden Reihe. Meide diese Spalte und warte ab.</translation>
    </message>
    <message>
        <source>Waiting won the game.</source>
        <translation>Das Abwarten hat sich gelohnt.</translation>
    </message>
    <message>
        <source>Make a threat on an odd row. It is the only move that wins.</source>
        <translation>Stelle eine Drohung in einer ungeraden Reihe auf. Nur dieser Zug gewinnt.</translation>
    </message>
    <message>
        <source>Your threat in d3 is on an odd row. Every other move loses.</source>
        <translation>Deine Drohung auf d3 liegt in einer ungeraden Reihe. Jeder andere Zug verliert.</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>Gerade Reihen</translation>
    </message>
    <message>
        <source>The second player gets the other rows of the last column: 2, 4 and 6.

So the second player wants a threat on an even row.</source>
        <translation>Wer nicht begonnen hat, bekommt die übrigen Reihen der letzten Spalte: 2, 4 und 6.

Diese Seite braucht also eine Drohung in einer geraden Reihe.</translation>
    </message>
    <message>
        <source>Your threat in f4 is on an even row. Wait for it.</source>
        <translation>Deine Drohung auf f4 liegt in einer geraden Reihe. Warte, bis sie spielbar wird.</translation>
    </message>
    <message>
        <source>Make a threat on an even row. It is the only move that wins.</source>
        <translation>Stelle eine Drohung in einer geraden Reihe auf. Nur dieser Zug gewinnt.</translation>
    </message>
    <message>
        <source>Your threat in d4 is on an even row. Every other move loses.</source>
        <translation>Deine Drohung auf d4 liegt in einer geraden Reihe. Jeder andere Zug verliert.</translation>
    </message>
    <message>
        <source>Useless threats</source>
        <translation>Nutzlose Drohungen</translation>
    </message>
    <message>
        <source>In one column, the lower threat comes first. A threat directly above the other side’s is useless: you must block theirs, and then they take yours.

So meet a threat by making one under it.</source>
        <translation>In einer Spalte kommt die untere Drohung zuerst. Eine Drohung direkt über einer gegnerischen ist nutzlos: Du musst die untere abwehren, und dann besetzt die Gegenseite dein Feld.

Kontere eine Drohung also mit einer eigenen darunter.</translation>
    </message>
    <message>
        <source>Yellow has an even threat in c4. Make it useless.</source>
        <translation>Gelb hat eine gerade Drohung auf c4. Entschärfe sie.</translation>
    </message>
    <message>
        <source>Your threat in c3 comes first. Every other move loses.</source>
        <translation>Deine Drohung auf c3 kommt zuerst. Jeder andere Zug verliert.</translation>
    </message>
    <message>
        <source>Yellow’s threat in f5 is useless above yours in f4. But yours is on Yellow’s row, so you need a second.</source>
        <translation>Die Drohung von Gelb auf f5 ist über deiner auf f4 nutzlos. Deine liegt aber in einer Reihe von Gelb, also brauchst du eine zweite.</translation>
    </message>
    <message>
        <source>Now you have f4 and f5, one on top of the other. Every other move only ties.</source>
        <translation>Jetzt hast du f4 und f5 direkt übereinander. Jeder andere Zug reicht nur zum Remis.</translation>
    </message>
    <message>
        <source>Answer on top</source>
        <translation>Obendrauf antworten</translation>
    </message>
    <message>
        <source>When every column has an even number of empty cells after your move, you can answer each disc in its own column. All the empty cells of the even rows then fall to you.

Check first that they give you a four, and that the odd ones do not give the other side one sooner.</source>
        <translation>Hat nach deinem Zug jede Spalte eine gerade Zahl leerer Felder, kannst du jeden Stein in derselben Spalte beantworten. Dann bekommst du alle leeren Felder der geraden Reihen.

Prüfe vorher, ob sie dir einen Vierer bringen und ob die ungeraden der Gegenseite nicht schon früher einen bescheren.</translation>
    </message>
    <message>
        <source>Play on top of Red’s last disc, every time.</source>
        <translation>Spiele jedes Mal auf den letzten Stein von Rot.</translation>
    </message>
    <message>
        <source>You won without looking ahead.</source>
        <translation>Du hast gewonnen, ohne vorauszurechnen.</translation>
    </message>
    <message>
        <source>The first moves</source>
        <translation>Die ersten Züge</translation>
    </message>
    <message>
        <source>More lines of four pass through the centre column than through any other. With best play the starter wins by beginning there, ties by beginning next to it, and loses by beginning further out.</source>
        <translation>Durch die mittlere Spalte laufen mehr Vierer als durch jede andere. Wer dort beginnt, gewinnt bei bestem Spiel. Ein Beginn direkt daneben führt zum Remis, weiter außen zur Niederlage.</translation>
    </message>
    <message>
        <source>Play the only first move that wins.</source>
        <translation>Spiele den einzigen ersten Zug, der gewinnt.</translation>
    </message>
    <message>
        <source>The centre, and nothing else.</source>
        <translation>Die Mitte und sonst nichts.</translation>
    </message>
    <message>
        <source>Yellow has answered on top. Again only one column keeps the win.</source>
        <translation>Gelb hat obendrauf geantwortet. Wieder gewinnt nur eine Spalte.</translation>
    </message>
    <message>
        <source>The centre again. Every other move loses.</source>
        <translation>Wieder die Mitte. Jeder andere Zug verliert.</translation>
    </message>
    <message>
        <source>Red has begun too far out. One column wins for you, and it is not the centre.</source>
        <translation>Rot hat zu weit außen begonnen. Eine Spalte gewinnt für dich, und es ist nicht die Mitte.</translation>
    </message>
    <message>
        <source>Column 3 wins; the centre would only tie.</source>
        <translation>Spalte 3 gewinnt; die Mitte reicht nur zum Remis.</translation>
    </message>
    <message>
        <source>Reading a plan</source>
        <translation>Einen Plan lesen</translation>
    </message>
    <message>
        <source>Yellow’s new disc has a short link to the cell above it. Answer there.</source>
        <translation>Vom neuen gelben Stein führt eine kurze Brücke zum Feld darüber. Antworte dort.</translation>
    </message>
    <message>
        <source>A short link means: answer on top.</source>
        <translation>Eine kurze Brücke heißt: obendrauf antworten.</translation>
    </message>
    <message>
        <source>This time Yellow’s disc is on a long link. Take its other end.</source>
        <translation>Diesmal liegt der gelbe Stein an einer langen Brücke. Nimm ihr anderes Ende.</translation>
    </message>
    <message>
        <source>A long link works in the same way.</source>
        <translation>Eine lange Brücke funktioniert genauso.</translation>
    </message>
    <message>
        <source>Yellow took number 1, and 2 is still in the air, so it was 3.</source>
        <translation>Gelb hat die 1 genommen, und die 2 hängt noch in der Luft. Also war es die 3.</translation>
    </message>
    <message>
        <source>Whatever the marks say, winning and blocking come first. Look before you answer.</source>
        <translation>Egal, was die Zeichen sagen: Gewinnen und Abwehren gehen vor. Schau hin, bevor du antwortest.</translation>
    </message>
    <message>
        <source>Yellow would have made four.</source>
        <translation>Gelb hätte einen Vierer gebildet.</translation>
    </message>
    <message>
        <source>Follow the plan to the end. With no link to answer and no number in reach, any column will do.</source>
        <translation>Folge dem Plan bis zum Ende. Ist keine Brücke zu beantworten und keine Zahl erreichbar, passt jede Spalte.</translation>
    </message>
    <message>
        <source>That is all there is to it. Coach ▸ Plan finds one in your own games.</source>
        <translation>Das ist schon alles. „Trainer ▸ Plan“ findet Pläne in deinen eigenen Spielen.</translation>
    </message>
    <message>
        <source>A plan wins without looking ahead. It has two marks.

A link joins two cells: when the other side takes one, take the other.

Numbers are for when there is nothing to answer: take the smallest number that you can reach.</source>
        <translation>Ein Plan gewinnt, ohne dass du vorausrechnen musst. Er hat zwei Arten von Zeichen.

Eine Brücke verbindet zwei Felder: Nimmt die Gegenseite das eine, nimm das andere.

Die Zahlen gelten, wenn es nichts zu beantworten gibt: Nimm die kleinste, die du erreichst.</translation>
    </message>
    <message>
        <source>Yellow’s disc has no link. Take the smallest number that you can reach.</source>
        <translation>Der gelbe Stein hat keine Brücke. Nimm die kleinste Zahl, die du erreichst.</translation>
    </message>
</context>
<context>
    <name>ListImport</name>
    <message>
        <source>The list was read as it was last time.</source>
        <translation>Die Liste wurde wie beim letzten Mal gelesen.</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>Articles and bracketed parts show from the start.</source>
        <translation>Artikel und Klammern sind von Anfang an zu sehen.</translation>
    </message>
    <message>
        <source>Words with a slash were cut there.</source>
        <translation>Wörter mit Schrägstrich wurden dort abgeschnitten.</translation>
    </message>
    <message>
        <source>“Not Right?” can show the article or brackets of “%1” from the start.</source>
        <translation>Unter „Stimmt nicht?“ kannst du Artikel oder Klammern von „%1“ von Anfang an zeigen lassen.</translation>
    </message>
    <message>
        <source>“Not Right?” can cut “%1” at its slash.</source>
        <translation>Unter „Stimmt nicht?“ kannst du „%1“ am Schrägstrich abschneiden.</translation>
    </message>
</context>
<context>
    <name>ListLanguages</name>
    <message>
        <source>Tell from the words</source>
        <translation>Automatisch erkennen</translation>
    </message>
</context>
<context>
    <name>ListLibrary</name>
    <message>
        <source>All topics</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>The word list “%1” is no longer there.</source>
        <translation>Die Wortliste „%1“ ist nicht mehr da.</translation>
    </message>
    <message>
        <source>made in Parlour</source>
        <translation>in Parlour erstellt</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s), %1</source>
        <translation>
            <numerusform>%n Wort, %1</numerusform>
            <numerusform>%n Wörter, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkdownReader</name>
    <message>
        <source>This was read as Markdown.</source>
        <translation>Der Text wurde als Markdown gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of other text were left out.</source>
        <translation>
            <numerusform>%n Zeile mit anderem Text wurde weggelassen.</numerusform>
            <numerusform>%n Zeilen mit anderem Text wurden weggelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Mending</name>
    <message>
        <source>From the backup of %1, without later changes: %2.</source>
        <translation>Aus der Sicherung vom %1, ohne spätere Änderungen: %2.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlen: %1.</translation>
    </message>
    <message>
        <source>Among them: %1.</source>
        <translation>Darunter: %1.</translation>
    </message>
    <message>
        <source>What was made after the backup of %1 may be missing.</source>
        <translation>Was nach der Sicherung vom %1 entstanden ist, fehlt vielleicht.</translation>
    </message>
    <message>
        <source>Part of it could not be read, and there is no backup, so more may be missing.</source>
        <translation>Ein Teil war nicht lesbar, und es gibt keine Sicherung. Daher fehlt vielleicht noch mehr.</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>Es fehlt nichts.</translation>
    </message>
    <message>
        <source>people (%1)</source>
        <translation>Personen (%1)</translation>
    </message>
    <message>
        <source>games (%1)</source>
        <translation>Spiele (%1)</translation>
    </message>
    <message>
        <source>lists, decks, cards and runs (%1)</source>
        <translation>Listen, Decks, Karten und Abenteuer (%1)</translation>
    </message>
    <message>
        <source>practice answers (%1)</source>
        <translation>Antworten beim Üben (%1)</translation>
    </message>
    <message>
        <source>results (%1)</source>
        <translation>Ergebnisse (%1)</translation>
    </message>
    <message>
        <source>settings and places to go on from (%1)</source>
        <translation>Einstellungen und Zwischenstände (%1)</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>another copy of Parlour is using it</source>
        <translation>eine andere Parlour-Instanz verwendet sie gerade</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>people (%1)</source>
        <translation>Personen (%1)</translation>
    </message>
    <message>
        <source>games (%1)</source>
        <translation>Spiele (%1)</translation>
    </message>
    <message>
        <source>practice answers (%1)</source>
        <translation>Antworten beim Üben (%1)</translation>
    </message>
    <message>
        <source>The backup was added.</source>
        <translation>Die Sicherung wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Everything in it was here already.</source>
        <translation>Alles darin war schon hier.</translation>
    </message>
    <message>
        <source>Added or brought up to date: %1.</source>
        <translation>Hinzugefügt oder aktualisiert: %1.</translation>
    </message>
    <message>
        <source>Changed in both places, and kept in both versions: %1.</source>
        <translation>An beiden Orten geändert und in beiden Fassungen behalten: %1.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>The backup cannot be read (%1).</source>
        <translation>Die Sicherung ist nicht lesbar (%1).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>Die Sammlung hat eine Änderung abgelehnt (%1).</translation>
    </message>
    <message>
        <source>Only part of it was added. Restore it again once the library can be written. %1</source>
        <translation>Nur ein Teil wurde hinzugefügt. Stelle die Sicherung erneut wieder her, sobald sich die Sammlung schreiben lässt. %1</translation>
    </message>
    <message>
        <source>pupils (%1)</source>
        <translation>Schulkinder (%1)</translation>
    </message>
    <message>
        <source>word lists (%1)</source>
        <translation>Wortlisten (%1)</translation>
    </message>
    <message>
        <source>decks (%1)</source>
        <translation>Decks (%1)</translation>
    </message>
    <message>
        <source>cards (%1)</source>
        <translation>Karten (%1)</translation>
    </message>
    <message>
        <source>deals (%1)</source>
        <translation>Verteilungen (%1)</translation>
    </message>
    <message>
        <source>runs (%1)</source>
        <translation>Abenteuer (%1)</translation>
    </message>
    <message>
        <source>Word lists are in Hangman, under Words ▸ My Lists.</source>
        <translation>Wortlisten findest du in Galgenmännchen unter Wörter ▸ Meine Listen.</translation>
    </message>
    <message>
        <source>Decks are in MLStone’s deck builder, under My Decks.</source>
        <translation>Decks findest du in MLStone beim Deckbau unter „Meine Decks“.</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>The link has no moves after &quot;pos=&quot;, and links are never fetched.</source>
        <translation>Der Link enthält nach „pos=“ keine Züge, und Links werden nie abgerufen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a column number.</source>
        <translation>„%1“ ist keine Spaltennummer.</translation>
    </message>
    <message>
        <source>The moves are out of order: number %1 stands where %2 should.</source>
        <translation>Die Reihenfolge der Züge stimmt nicht: Nummer %1 steht, wo %2 stehen müsste.</translation>
    </message>
    <message>
        <source>Move %1 is %2, but a disc in that column lands on %3.</source>
        <translation>Zug %1 lautet %2, aber ein Stein in dieser Spalte landet auf %3.</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>Das Brett hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>The second number was read as a score, not as a move.</source>
        <translation>Die zweite Zahl wurde als Bewertung gelesen, nicht als Zug.</translation>
    </message>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Die Züge enthalten eine 0, daher wurden die Spalten ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be played. %3</source>
        <translation>Zug %1 (%2) ist nicht möglich. %3</translation>
    </message>
    <message>
        <source>%1 follows a gap in the moves. Write them with no gaps (4455), or with a gap after each (4 4 5 5). Only a solver’s score may stand after them.</source>
        <translation>%1 steht hinter einer Lücke in den Zügen. Schreibe sie ganz ohne Leerzeichen (4455) oder mit einem nach jedem Zug (4 4 5 5). Dahinter darf nur die Bewertung eines Solvers stehen.</translation>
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
    <name>Narrator</name>
    <message>
        <source>The best column for %1 is %2: %3.</source>
        <extracomment>%1 is Red or Yellow, and %3 a worth such as &quot;Win in 5&quot; or &quot;Tie&quot;.</extracomment>
        <translation>Am besten für %1 ist Spalte %2: %3.</translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation>Der Rückblick ist fertig.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <translation>Zug %1 hat das Spiel entschieden.</translation>
    </message>
    <message>
        <source>The board has %1 columns and %2 rows.</source>
        <translation>Das Brett hat %1 Spalten und %2 Reihen.</translation>
    </message>
    <message>
        <source>The game is being reviewed.</source>
        <translation>Der Rückblick wird erstellt.</translation>
    </message>
</context>
<context>
    <name>OldLists</name>
    <message>
        <source>%1 could not be taken into the library, and was left as it is.</source>
        <translation>%1 ließ sich nicht in die Sammlung übernehmen und bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>OwnOpenings</name>
    <message>
        <source>Won
%1 of %2</source>
        <comment>two very short lines</comment>
        <translation>Siege
%1/%2</translation>
    </message>
    <message>
        <source>tied %1</source>
        <translation>%1 Remis</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>The document inside the file is damaged: %1</source>
        <translation>Das Dokument in der Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>No office program writes XML like this.</source>
        <translation>Solches XML schreibt kein Office-Programm.</translation>
    </message>
</context>
<context>
    <name>PastedGames</name>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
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
    <name>RecipeGuesser</name>
    <message numerus="yes">
        <source>%n row(s) at the top were read as a header.</source>
        <translation>
            <numerusform>%n Zeile am Anfang wurde als Kopfzeile gelesen.</numerusform>
            <numerusform>%n Zeilen am Anfang wurden als Kopfzeilen gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers or bullets before the words were left out.</source>
        <translation>Nummern und Aufzählungszeichen vor den Wörtern wurden weggelassen.</translation>
    </message>
    <message>
        <source>The numbers after the words were left out.</source>
        <translation>Die Zahlen hinter den Wörtern wurden weggelassen.</translation>
    </message>
    <message>
        <source>Every field was read as a word.</source>
        <translation>Jedes Feld wurde als Wort gelesen.</translation>
    </message>
    <message>
        <source>The words were taken from column %1.</source>
        <translation>Die Wörter stammen aus Spalte %1.</translation>
    </message>
    <message>
        <source>The clues were taken from column %1.</source>
        <translation>Die Hinweise stammen aus Spalte %1.</translation>
    </message>
    <message>
        <source>The topics were taken from column %1.</source>
        <translation>Die Themen stammen aus Spalte %1.</translation>
    </message>
    <message>
        <source>Columns other than the word and its clue were left out.</source>
        <translation>Außer Wort und Hinweis wurden alle Spalten weggelassen.</translation>
    </message>
    <message>
        <source>The notes below the numbered words were left out.</source>
        <translation>Die Anmerkungen unter den nummerierten Wörtern wurden weggelassen.</translation>
    </message>
    <message>
        <source>Remarks in brackets were read as clues.</source>
        <translation>Bemerkungen in Klammern wurden als Hinweise gelesen.</translation>
    </message>
    <message>
        <source>Lines with “%1” were kept whole. If a clue follows it, choose it as the separator in the preview, or put the line “sep=%1” at the top.</source>
        <translation>Zeilen mit „%1“ wurden nicht getrennt. Folgt darauf ein Hinweis, wähle es in der Vorschau als Trennzeichen oder setze die Zeile „sep=%1“ an den Anfang.</translation>
    </message>
    <message>
        <source>The first row names the topic of each column.</source>
        <translation>Die erste Zeile nennt das Thema jeder Spalte.</translation>
    </message>
    <message>
        <source>Where a clue was missing, a later column gave it.</source>
        <translation>Wo ein Hinweis fehlte, wurde er aus einer späteren Spalte genommen.</translation>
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
    <name>SeatNames</name>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Dein Mitspieler</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 vs. %2</translation>
    </message>
</context>
<context>
    <name>SeveralGames</name>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Die Züge enthalten eine 0, daher wurden die Spalten ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Line %1 was skipped. %2</source>
        <translation>Zeile %1 wurde übersprungen. %2</translation>
    </message>
    <message>
        <source>It has no moves.</source>
        <translation>Sie enthält keine Züge.</translation>
    </message>
</context>
<context>
    <name>SpacedCells</name>
    <message>
        <source>Spaces were read as empty cells, and the board was filled up with more to the right and above.</source>
        <translation>Leerzeichen wurden als leere Felder gelesen, und das Brett wurde rechts und oben mit weiteren aufgefüllt.</translation>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>There is not one line for each column, so empty columns were added or dropped at the ends.</source>
        <translation>Es gibt nicht für jede Spalte genau eine Zeile, daher wurden an den Rändern leere Spalten ergänzt oder weggelassen.</translation>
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
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>Der Text ist nicht in %1 kodiert.</translation>
    </message>
</context>
<context>
    <name>TextDocument</name>
    <message>
        <source>The document’s table was read, and the text around it left out.</source>
        <translation>Nur die Tabelle des Dokuments wurde gelesen, nicht der übrige Text.</translation>
    </message>
    <message>
        <source>The document’s text was read, and its tables left out.</source>
        <translation>Nur der Text des Dokuments wurde gelesen, nicht seine Tabellen.</translation>
    </message>
    <message>
        <source>The file shows no words. Hidden text is not read.</source>
        <translation>Die Datei zeigt keine Wörter. Ausgeblendeter Text wird nicht gelesen.</translation>
    </message>
    <message>
        <source>Hidden text was left out.</source>
        <translation>Ausgeblendeter Text wurde weggelassen.</translation>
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
    <name>TrialLog</name>
    <message>
        <source>Graded</source>
        <translation>Bewertet</translation>
    </message>
    <message>
        <source>Graded on %1</source>
        <translation>Bewertet mit %1</translation>
    </message>
    <message>
        <source>%1: %2 won, %3 tied, %4 lost</source>
        <translation>%1: %2 gewonnen, %3 remis, %4 verloren</translation>
    </message>
    <message>
        <source>Kept the result: %1 of %2</source>
        <translation>Ergebnis gehalten: %1 von %2</translation>
    </message>
    <message>
        <source>%L1 ms a move, %L2 at most</source>
        <translation>%L1 ms pro Zug, höchstens %L2</translation>
    </message>
</context>
<context>
    <name>WordCheck</name>
    <message>
        <source>“%1” does not fit: its length is %2, not %3.</source>
        <translation>„%1“ passt nicht: Die Länge ist %2, nicht %3.</translation>
    </message>
    <message>
        <source>All your answers about “%1” were right.</source>
        <translation>Alle deine Antworten zu „%1“ waren richtig.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 of “%2” holds “%3”, but you did not mark it.</source>
        <translation>Eine Antwort war falsch: An Stelle %1 von „%2“ steht „%3“, aber du hast sie nicht markiert.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 of “%2” holds “%3”, not “%4”.</source>
        <translation>Eine Antwort war falsch: An Stelle %1 von „%2“ steht „%3“, nicht „%4“.</translation>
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
        <translation>Es enthält keinen Buchstaben zum Raten.</translation>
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
        <translation>Die Liste enthält keine Wörter.</translation>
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
    <message numerus="yes">
        <source>In %n clue(s), the word itself became a gap.</source>
        <translation>
            <numerusform>In %n Hinweis wurde das Wort selbst durch eine Lücke ersetzt.</numerusform>
            <numerusform>In %n Hinweisen wurde das Wort selbst durch eine Lücke ersetzt.</numerusform>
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
        <translation>Optimal</translation>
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
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>Spalten %1</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Sieg verpasst</translation>
    </message>
    <message>
        <source>Missed block</source>
        <translation>Abwehr verpasst</translation>
    </message>
    <message>
        <source>Col. %1</source>
        <extracomment>Short for &quot;Column %1&quot;.</extracomment>
        <translation>Sp. %1</translation>
    </message>
    <message>
        <source>There is not enough memory for exact answers. Lower “Memory for thinking” in Preferences.</source>
        <translation>Für exakte Werte reicht der Arbeitsspeicher nicht. Verringere „Speicher zum Denken“ in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>The sheet “%1” is hidden. Show it in the spreadsheet, and save the file.</source>
        <translation>Das Blatt „%1“ ist ausgeblendet. Blende es im Tabellenprogramm ein und speichere die Datei.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”.</source>
        <translation>Es gibt kein Blatt „%1“.</translation>
    </message>
    <message>
        <source>The file shows no words. Hidden sheets, rows and columns are not read.</source>
        <translation>Die Datei zeigt keine Wörter. Ausgeblendete Blätter, Zeilen und Spalten werden nicht gelesen.</translation>
    </message>
    <message>
        <source>Only the sheet “%1” was read.</source>
        <translation>Nur das Blatt „%1“ wurde gelesen.</translation>
    </message>
    <message>
        <source>Hidden sheets, rows and cells were left out.</source>
        <translation>Ausgeblendete Blätter, Zeilen und Zellen wurden weggelassen.</translation>
    </message>
    <message>
        <source>Only the first %1 columns were read.</source>
        <translation>Nur die ersten %1 Spalten wurden gelesen.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1     Date: %2</source>
        <translation>Name: %1     Datum: %2</translation>
    </message>
    <message>
        <source>Write one letter in each empty box.</source>
        <translation>Schreibe in jedes leere Kästchen einen Buchstaben.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>Find each word in the frame, and write one letter in each empty box.</source>
        <translation>Suche jedes Wort im Rahmen und schreibe in jedes leere Kästchen einen Buchstaben.</translation>
    </message>
    <message>
        <source>Put the letters in order, one in each box.</source>
        <translation>Ordne die Buchstaben und schreibe in jedes Kästchen einen.</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it on a line, and check.</source>
        <translation>Schau dir das Wort an und sprich es. Decke es ab, schreibe es auf eine Linie und vergleiche.</translation>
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
    <name>parlour::Activity</name>
    <message>
        <source>Nothing was saved. Go back to your game first.</source>
        <translation>Es wurde nichts gespeichert. Kehre zuerst zu deinem Spiel zurück.</translation>
    </message>
    <message>
        <source>Go back to the game first.</source>
        <translation>Kehre zuerst zum Spiel zurück.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::Autosave</name>
    <message>
        <source>The last game cannot be resumed. My Games still has it. %1</source>
        <translation>Das letzte Spiel lässt sich nicht fortsetzen. Es steht noch unter „Meine Spiele“. %1</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Es ist nicht mehr in der Sammlung.</translation>
    </message>
</context>
<context>
    <name>parlour::BackupMenu</name>
    <message>
        <source>Restore from an &amp;Earlier Day</source>
        <translation>Von einem &amp;früheren Tag wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;Alles sichern…</translation>
    </message>
    <message>
        <source>Back Up &amp;Only %1…</source>
        <translation>&amp;Nur %1 sichern…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>Add what “%1” holds to what is here? Nothing is removed.</source>
        <translation>Den Inhalt von „%1“ zum Vorhandenen hinzufügen? Es wird nichts entfernt.</translation>
    </message>
    <message>
        <source>Each person sees their own games and practice. Choose who you are.</source>
        <translation>Jede Person sieht ihre eigenen Spiele und Übungen. Wähle, wer du bist.</translation>
    </message>
    <message>
        <source>I Am %1</source>
        <translation>Ich bin %1</translation>
    </message>
    <message>
        <source>&amp;Backups</source>
        <translation>&amp;Sicherungen</translation>
    </message>
</context>
<context>
    <name>parlour::Curtain</name>
    <message>
        <source>I Am Ready</source>
        <translation>Ich bin bereit</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Jetzt dran: %1</translation>
    </message>
    <message>
        <source>The other player looks away now.</source>
        <translation>Die Gegenseite schaut so lange weg.</translation>
    </message>
</context>
<context>
    <name>parlour::DailyBackups</name>
    <message>
        <source>Today’s backup was not made. %1</source>
        <translation>Die heutige Sicherung wurde nicht erstellt. %1</translation>
    </message>
</context>
<context>
    <name>parlour::Database</name>
    <message>
        <source>The library %1 cannot be read (%2).</source>
        <translation>Die Sammlung %1 ist nicht lesbar (%2).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>Die Sammlung hat eine Änderung abgelehnt (%1).</translation>
    </message>
    <message>
        <source>Not all that an earlier Parlour kept could be taken in. The next start tries again. %1</source>
        <translation>Nicht alles aus einer früheren Version von Parlour ließ sich übernehmen. Beim nächsten Start wird es erneut versucht. %1</translation>
    </message>
    <message>
        <source>“%1” could not be read, and stays where it is. %2</source>
        <translation>„%1“ war nicht lesbar und bleibt, wo es ist. %2</translation>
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
        <translation>„%1“ liegt nicht im Format von Parlour vor. Beim Überschreiben ändert sich das Format, und was Parlour übersprungen hat, geht verloren. Stattdessen unter anderem Namen speichern?</translation>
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
        <source>Your game is kept. Previous Game, in the File menu, brings it back.</source>
        <translation>Dein Spiel bleibt erhalten. „Voriges Spiel“ im Menü „Datei“ holt es zurück.</translation>
    </message>
</context>
<context>
    <name>parlour::FriendCommands</name>
    <message>
        <source>A Friend Elsewhere</source>
        <translation>Mitspieler im Netzwerk</translation>
    </message>
    <message>
        <source>Invite someone who is at another computer.</source>
        <translation>Lade jemanden an einem anderen Computer ein.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 ist gerade weg.</translation>
    </message>
    <message>
        <source>%1 has an older Parlour or plays on a terminal, and needs a new invitation for another game.</source>
        <translation>%1 hat eine ältere Version von Parlour oder spielt im Terminal und braucht für ein anderes Spiel eine neue Einladung.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>With %1, who is here.</source>
        <translation>Mit %1 (ist schon da).</translation>
    </message>
    <message>
        <source>Ask %1 to change game.</source>
        <translation>Schlage %1 dieses Spiel vor.</translation>
    </message>
    <message>
        <source>Invite a Friend…</source>
        <translation>Mitspieler einladen…</translation>
    </message>
    <message>
        <source>Join a Friend…</source>
        <translation>Spiel beitreten…</translation>
    </message>
</context>
<context>
    <name>parlour::FriendDialogs</name>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>%1 (this computer only)</source>
        <translation>%1 (nur dieser Computer)</translation>
    </message>
    <message>
        <source>This is not a whole invitation. One begins with parlour://.</source>
        <translation>Diese Einladung ist unvollständig. Sie muss mit parlour:// beginnen.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>This invitation is for a game that this Parlour does not have.</source>
        <translation>Diese Einladung gilt für ein Spiel, das es in dieser Version von Parlour nicht gibt.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Connect to %1 and play %2?</source>
        <translation>Mit %1 verbinden und %2 spielen?</translation>
    </message>
</context>
<context>
    <name>parlour::FriendPlay</name>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>%1 is here.</source>
        <translation>%1 ist da.</translation>
    </message>
    <message>
        <source>This game was left, and cannot go on.</source>
        <translation>Dieses Spiel wurde verlassen und lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>The game with your friend has not begun yet.</source>
        <translation>Das Spiel mit deinem Mitspieler hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Put the game with %1 aside? It goes on when you open it from My Games.</source>
        <translation>Das Spiel mit %1 beiseitelegen? Es geht weiter, wenn du es unter „Meine Spiele“ öffnest.</translation>
    </message>
    <message>
        <source>Stop playing with %1? To play again, you will need a new invitation.</source>
        <translation>Nicht mehr mit %1 spielen? Zum erneuten Spielen braucht ihr eine neue Einladung.</translation>
    </message>
    <message>
        <source>Cancel your invitation?</source>
        <translation>Deine Einladung zurückziehen?</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend.</source>
        <translation>Kopiert. Schicke die Einladung deinem Mitspieler.</translation>
    </message>
    <message>
        <source>Leave the game with %1? It cannot be finished later.</source>
        <translation>Das Spiel mit %1 verlassen? Ihr könnt es dann nicht mehr zu Ende spielen.</translation>
    </message>
    <message>
        <source>This game was left unfinished</source>
        <translation>Dieses Spiel wurde vorzeitig verlassen</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>%1 is here</source>
        <translation>%1 ist da</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Verbindung zu %1 wird aufgebaut…</translation>
    </message>
    <message>
        <source>Send this line to your friend</source>
        <translation>Schicke deinem Mitspieler diese Zeile</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>%1 möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>You asked to take back your move. %1 has not answered yet.</source>
        <translation>Du möchtest deinen Zug zurücknehmen. %1 hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 ist gerade weg.</translation>
    </message>
    <message>
        <source>You have proposed %1. %2 has not answered yet.</source>
        <translation>Du hast %1 vorgeschlagen. %2 hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>Never Mind</source>
        <translation>Doch nicht</translation>
    </message>
    <message>
        <source>%1 would like to play %2.</source>
        <translation>%1 möchte %2 spielen.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>The game begins when %1 is ready.</source>
        <translation>%1 ist noch nicht bereit. Danach geht es los.</translation>
    </message>
    <message>
        <source>%1 is ready to play.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 möchte eine Revanche.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Trying to get back to the game. %1</source>
        <translation>Die Verbindung zum Spiel wird neu aufgebaut. %1</translation>
    </message>
    <message>
        <source>%1 is away. Nothing is lost.</source>
        <translation>%1 ist gerade weg. Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>parlour::GameModel</name>
    <message>
        <source>Only a game that you have begun and not finished can be given up.</source>
        <translation>Aufgeben kannst du nur ein Spiel, das du begonnen und noch nicht beendet hast.</translation>
    </message>
    <message>
        <source>The players stay until this game has ended.</source>
        <translation>Die Spieler bleiben, bis dieses Spiel vorbei ist.</translation>
    </message>
    <message>
        <source>Hints are for when it is your move in a game.</source>
        <translation>Tipps gibt es, wenn du in einem Spiel am Zug bist.</translation>
    </message>
</context>
<context>
    <name>parlour::GameRow</name>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Gestern, %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>aufgegeben</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date&apos;s format, in Qt&apos;s letters.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>parlour::GameTile</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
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
        <source>&amp;Previous Game</source>
        <translation>&amp;Voriges Spiel</translation>
    </message>
    <message>
        <source>&amp;My Games…</source>
        <translation>&amp;Meine Spiele…</translation>
    </message>
    <message>
        <source>Change P&amp;layers…</source>
        <translation>Spie&amp;ler ändern…</translation>
    </message>
    <message>
        <source>&amp;Give Up…</source>
        <translation>A&amp;ufgeben…</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>The game was not opened. %1</source>
        <translation>Das Spiel wurde nicht geöffnet. %1</translation>
    </message>
    <message>
        <source>Give up? The game counts as lost.</source>
        <translation>Aufgeben? Das Spiel zählt dann als verloren.</translation>
    </message>
    <message>
        <source>Does %1 give up? The game counts as lost.</source>
        <translation>%1: Wirklich aufgeben? Das Spiel zählt dann als verloren.</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>E&amp;instellungen</translation>
    </message>
    <message>
        <source>&amp;Describe the Game</source>
        <extracomment>Says the whole state of the game, for a screen reader.</extracomment>
        <translation>Spiel &amp;beschreiben</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>The window in which a game is chosen</extracomment>
        <translation>Spiel&amp;auswahl</translation>
    </message>
</context>
<context>
    <name>parlour::Games</name>
    <message>
        <source>A card duel with creatures and spells.</source>
        <translation>Ein Kartenduell mit Kreaturen und Zaubern.</translation>
    </message>
    <message>
        <source>Deck or deal</source>
        <translation>Deck oder Verteilung</translation>
    </message>
</context>
<context>
    <name>parlour::GuestMeeting</name>
    <message>
        <source>Your last move is still on its way.</source>
        <translation>Dein letzter Zug ist noch unterwegs.</translation>
    </message>
    <message>
        <source>That is too large to send.</source>
        <translation>Das ist zu groß zum Senden.</translation>
    </message>
    <message>
        <source>Your friend’s program sent a game that cannot be read. Do you both have the same version?</source>
        <translation>Das Programm deines Mitspielers hat ein unlesbares Spiel gesendet. Habt ihr beide dieselbe Version?</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Your friend may have closed Parlour, or made a new invitation.</source>
        <translation>Unter %1 bietet niemand ein Spiel an. Vielleicht hat dein Mitspieler Parlour geschlossen oder eine neue Einladung erstellt.</translation>
    </message>
    <message>
        <source>No computer named %1 was found.</source>
        <translation>Es wurde kein Computer namens %1 gefunden.</translation>
    </message>
    <message>
        <source>%1 does not answer. You may be on different networks, or a firewall may be in the way.</source>
        <translation>%1 antwortet nicht. Vielleicht seid ihr in verschiedenen Netzwerken, oder eine Firewall ist im Weg.</translation>
    </message>
    <message>
        <source>The invitation’s secret was not accepted. It may be mistyped, or from an earlier invitation.</source>
        <translation>Der Geheimcode der Einladung wurde abgelehnt. Vielleicht enthält er einen Tippfehler oder stammt aus einer früheren Einladung.</translation>
    </message>
    <message>
        <source>%1 is reached, but Parlour does not answer there.</source>
        <translation>%1 ist erreichbar, aber Parlour antwortet dort nicht.</translation>
    </message>
    <message>
        <source>The link was cut.</source>
        <translation>Die Verbindung wurde unterbrochen.</translation>
    </message>
</context>
<context>
    <name>parlour::HomeWindow</name>
    <message>
        <source>What would you like to play?</source>
        <translation>Was möchtest du spielen?</translation>
    </message>
    <message>
        <source>Open a Game or a Word List</source>
        <translation>Spiel oder Wortliste öffnen</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Meine Spiele</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message numerus="yes">
        <source>Won the last %n game(s)</source>
        <translation>
            <numerusform>Zuletzt %n Sieg</numerusform>
            <numerusform>Zuletzt %n Siege in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of the last %2 games</source>
        <translation>Zuletzt %1 von %2 gewonnen</translation>
    </message>
    <message>
        <source>Won the last game</source>
        <translation>Letztes Spiel gewonnen</translation>
    </message>
    <message>
        <source>One game played</source>
        <translation>Bisher ein Spiel</translation>
    </message>
    <message>
        <source>Join a Friend…</source>
        <translation>Spiel beitreten…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>Über &amp;Parlour</translation>
    </message>
</context>
<context>
    <name>parlour::HostMeeting</name>
    <message>
        <source>Port %1 is in use by another program, or by another copy of Parlour.</source>
        <translation>Port %1 ist von einem anderen Programm oder einer zweiten Parlour-Instanz belegt.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer.</source>
        <translation>%1 ist keine Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>Port %1 is reserved for the system. Choose one above 1023.</source>
        <translation>Port %1 ist für das System reserviert. Wähle einen über 1023.</translation>
    </message>
    <message>
        <source>Parlour cannot listen on %1 (%2).</source>
        <translation>Parlour kann auf %1 keine Verbindungen annehmen (%2).</translation>
    </message>
    <message>
        <source>The other side sent something that Parlour does not, and was dropped.</source>
        <translation>Die Gegenseite hat etwas gesendet, das nicht von Parlour stammen kann. Die Verbindung wurde getrennt.</translation>
    </message>
    <message>
        <source>The game cannot begin. %1</source>
        <translation>Das Spiel kann nicht beginnen. %1</translation>
    </message>
</context>
<context>
    <name>parlour::InviteDialog</name>
    <message>
        <source>Invite a Friend</source>
        <translation>Mitspieler einladen</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Dein &amp;Name:</translation>
    </message>
    <message>
        <source>Your &amp;address:</source>
        <translation>Deine A&amp;dresse:</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>You get one line to send to your friend. You both need to be on one network or VPN.</source>
        <translation>Du bekommst eine Zeile, die du deinem Mitspieler schickst. Ihr müsst im selben Netzwerk oder VPN sein.</translation>
    </message>
    <message>
        <source>For a friend on another network, choose a port, forward it in your router, and put your public address into the line.</source>
        <translation>Ist dein Mitspieler in einem anderen Netzwerk, wähle einen Port, leite ihn in deinem Router weiter und trage deine öffentliche Adresse in die Zeile ein.</translation>
    </message>
</context>
<context>
    <name>parlour::JoinDialog</name>
    <message>
        <source>Join a Friend</source>
        <translation>Spiel beitreten</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Dein &amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Invitation:</source>
        <translation>&amp;Einladung:</translation>
    </message>
    <message>
        <source>Paste the line that your friend sent</source>
        <translation>Füge die Zeile deines Mitspielers ein</translation>
    </message>
    <message>
        <source>You both need to be on one network or VPN.</source>
        <translation>Ihr müsst im selben Netzwerk oder VPN sein.</translation>
    </message>
</context>
<context>
    <name>parlour::Keeper</name>
    <message>
        <source>This game is open in another copy of Parlour, so it goes on here as a new one.</source>
        <translation>Dieses Spiel ist in einer anderen Parlour-Instanz geöffnet und geht hier als neues Spiel weiter.</translation>
    </message>
    <message>
        <source>This game went on from here. Redo shows the later moves.</source>
        <translation>Dieses Spiel ging von hier aus weiter. „Wiederholen“ zeigt die späteren Züge.</translation>
    </message>
    <message>
        <source>My Games had other notes on this game, so both are shown.</source>
        <translation>Unter „Meine Spiele“ standen andere Notizen zu diesem Spiel, daher siehst du beide.</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>The preferences are from a newer version of Parlour, so changes to them are not kept.</source>
        <translation>Die Einstellungen stammen von einer neueren Version von Parlour, daher werden Änderungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>Copy a game or a word list first.</source>
        <translation>Kopiere zuerst ein Spiel oder eine Wortliste.</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Leave Full Screen</source>
        <translation>Vollbild beenden</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Turns all sounds off, or on again</extracomment>
        <translation>Ton aus</translation>
    </message>
</context>
<context>
    <name>parlour::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Nothing was found. The manual is in English.</source>
        <translation>Nichts gefunden. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>parlour::MatchBase</name>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>It is the other side’s turn.</source>
        <translation>Die Gegenseite ist am Zug.</translation>
    </message>
    <message>
        <source>Go to the last move first.</source>
        <translation>Geh zuerst zum letzten Zug.</translation>
    </message>
    <message>
        <source>No move was given.</source>
        <translation>Es wurde kein Zug angegeben.</translation>
    </message>
    <message>
        <source>There is no player “%1” here. Choose another.</source>
        <translation>Den Spieler „%1“ gibt es hier nicht. Wähle einen anderen.</translation>
    </message>
</context>
<context>
    <name>parlour::Meeting</name>
    <message>
        <source>The link cannot be encrypted, because Qt’s TLS plug-in or OpenSSL is missing.</source>
        <translation>Die Verbindung lässt sich nicht verschlüsseln, weil das TLS-Plug-in von Qt oder OpenSSL fehlt.</translation>
    </message>
    <message>
        <source>This invitation is for another game (%1). Open that game, and join there.</source>
        <translation>Diese Einladung gilt für ein anderes Spiel (%1). Öffne es und tritt dort bei.</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Dein Mitspieler</translation>
    </message>
    <message>
        <source>%1 let you take back your move.</source>
        <translation>%1 lässt dich deinen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 would rather let the move stand.</source>
        <translation>%1 lässt dich den Zug nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 hat das Spiel verlassen.</translation>
    </message>
    <message>
        <source>The invitation is now being used somewhere else.</source>
        <translation>Die Einladung wird jetzt woanders verwendet.</translation>
    </message>
    <message>
        <source>Your friend is hosting another game.</source>
        <translation>Dein Mitspieler bietet ein anderes Spiel an.</translation>
    </message>
    <message>
        <source>Your friend has a newer version of Parlour. Update yours to play.</source>
        <translation>Dein Mitspieler hat eine neuere Version von Parlour. Aktualisiere deine, um mitzuspielen.</translation>
    </message>
    <message>
        <source>Your friend has an older version of Parlour, and must update it to play.</source>
        <translation>Dein Mitspieler hat eine ältere Version von Parlour und muss sie erst aktualisieren.</translation>
    </message>
    <message>
        <source>%1 would rather stay with this game.</source>
        <translation>%1 möchte lieber bei diesem Spiel bleiben.</translation>
    </message>
</context>
<context>
    <name>parlour::MyGamesDialog</name>
    <message>
        <source>My Games</source>
        <translation>Meine Spiele</translation>
    </message>
    <message>
        <source>Search names, words and notes</source>
        <translation>Namen, Wörter und Notizen suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Rück&amp;blick</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle Personen</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Öff&amp;nen</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, from its first move.</source>
        <translation>Jedes deiner Spiele wird hier vom ersten Zug an gespeichert.</translation>
    </message>
    <message>
        <source>No game fits these choices.</source>
        <translation>Kein Spiel passt zu dieser Auswahl.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>„%1“ wurde nicht gespeichert. %2</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “%1”.</source>
        <translation>
            <numerusform>%n Spiel nach „%1“ exportiert.</numerusform>
            <numerusform>%n Spiele nach „%1“ exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n game(s).</source>
        <translation>
            <numerusform>%n Spiel gelöscht.</numerusform>
            <numerusform>%n Spiele gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought back %n game(s).</source>
        <translation>
            <numerusform>%n Spiel wiederhergestellt.</numerusform>
            <numerusform>%n Spiele wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only looked at</source>
        <translation>Nur angesehen</translation>
    </message>
    <message>
        <source>What you opened or pasted without playing is under “Only looked at”.</source>
        <translation>Was du geöffnet oder eingefügt, aber nicht gespielt hast, steht unter „Nur angesehen“.</translation>
    </message>
    <message>
        <source>Co&amp;ntinue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
</context>
<context>
    <name>parlour::NameDialog</name>
    <message>
        <source>Each person has games, results and progress of their own.</source>
        <translation>Jede Person hat ihre eigenen Spiele, Ergebnisse und Fortschritte.</translation>
    </message>
    <message>
        <source>&amp;New person:</source>
        <translation>&amp;Neue Person:</translation>
    </message>
    <message>
        <source>Another Person</source>
        <translation>Weitere Person</translation>
    </message>
    <message>
        <source>Change Name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>The two names must differ.</source>
        <translation>Die beiden Namen müssen verschieden sein.</translation>
    </message>
    <message>
        <source>&amp;Your own name:</source>
        <translation>&amp;Dein eigener Name:</translation>
    </message>
</context>
<context>
    <name>parlour::NewGamePage</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>The other player</source>
        <translation>Der andere Spieler</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Take turns with someone beside you.</source>
        <translation>Wechsle dich mit jemandem neben dir ab.</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show All</source>
        <comment>notices</comment>
        <translation>Alle zeigen</translation>
    </message>
</context>
<context>
    <name>parlour::People</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>Someone here is called “%1” already.</source>
        <translation>Hier heißt schon jemand „%1“.</translation>
    </message>
    <message>
        <source>The library cannot be read just now, so nobody can be added or renamed.</source>
        <translation>Die Sammlung ist gerade nicht lesbar, daher lässt sich niemand hinzufügen oder umbenennen.</translation>
    </message>
</context>
<context>
    <name>parlour::PeopleMenu</name>
    <message>
        <source>&amp;Another Person…</source>
        <translation>&amp;Weitere Person…</translation>
    </message>
    <message>
        <source>Change &amp;Name…</source>
        <translation>&amp;Namen ändern…</translation>
    </message>
    <message>
        <source>&amp;Remove This Person…</source>
        <translation>Diese Person &amp;entfernen…</translation>
    </message>
    <message>
        <source>Remove “%1”, with all results and progress? This cannot be undone. The games themselves stay in My Games.</source>
        <translation>„%1“ mit allen Ergebnissen und Fortschritten entfernen? Das lässt sich nicht rückgängig machen. Die Spiele selbst bleiben unter „Meine Spiele“.</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersButton</name>
    <message numerus="yes">
        <source>%n tie(s)</source>
        <translation>
            <numerusform>%n Remis</numerusform>
            <numerusform>%n Remis</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes the players.</source>
        <translation>Ändert, wer spielt.</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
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
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <extracomment>How loud the sounds are</extracomment>
        <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>How loud the sounds are</extracomment>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <extracomment>Turns all sounds off</extracomment>
        <translation>Ton a&amp;us</translation>
    </message>
    <message>
        <source>This copy of Parlour was built without sound.</source>
        <translation>Diese Version von Parlour wurde ohne Ton erstellt.</translation>
    </message>
    <message>
        <source>&amp;Memory for thinking:</source>
        <translation>Speicher zum Den&amp;ken:</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
</context>
<context>
    <name>parlour::RecordBase</name>
    <message>
        <source>“%1” is not a move.</source>
        <translation>„%1“ ist kein Zug.</translation>
    </message>
</context>
<context>
    <name>parlour::ResultsChart</name>
    <message>
        <source>%1: won %2, tied %3, lost %4</source>
        <translation>%1: %2 gewonnen, %3 remis, %4 verloren</translation>
    </message>
    <message>
        <source>Games a day</source>
        <translation>Spiele pro Tag</translation>
    </message>
    <message>
        <source>Games a week</source>
        <translation>Spiele pro Woche</translation>
    </message>
    <message>
        <source>Games a month</source>
        <translation>Spiele pro Monat</translation>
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
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date&apos;s format, in Qt&apos;s letters.</extracomment>
        <translation>d. MMM</translation>
    </message>
</context>
<context>
    <name>parlour::SeatPicker</name>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Another Person…</source>
        <translation>Weitere Person…</translation>
    </message>
    <message>
        <source>With a guest</source>
        <translation>Mit einem Gast</translation>
    </message>
</context>
<context>
    <name>parlour::SeatsDialog</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>parlour::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;By:</source>
        <translation>&amp;Nach:</translation>
    </message>
    <message>
        <source>Finish a game, and it is counted here.</source>
        <translation>Beende ein Spiel, dann wird es hier gezählt.</translation>
    </message>
    <message>
        <source>Results over time</source>
        <translation>Ergebnisse im Zeitverlauf</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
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
        <source>Lost</source>
        <translation>Verloren</translation>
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
        <source>Another person</source>
        <translation>Andere Person</translation>
    </message>
    <message>
        <source>A friend elsewhere</source>
        <translation>Mitspieler im Netzwerk</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Ein Programm</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Count afresh in %1? The games themselves stay in My Games.</source>
        <translation>Die Statistik für %1 neu beginnen? Die Spiele selbst bleiben unter „Meine Spiele“.</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>Fortschritt im Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>parlour::Things</name>
    <message>
        <source>%1 (other version)</source>
        <translation>%1 (andere Fassung)</translation>
    </message>
</context>
<context>
    <name>parlour::TrendChart</name>
    <message>
        <source>%1: %2 on %3, and %4 now.</source>
        <translation>%1: %2 am %3, jetzt %4.</translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>Zuletzt: %1</translation>
    </message>
    <message>
        <source>d MMM yy</source>
        <extracomment>A date&apos;s format, in Qt&apos;s letters.</extracomment>
        <translation>d. MMM yy</translation>
    </message>
</context>
<context>
    <name>parlour::Voice</name>
    <message>
        <source>This copy of Parlour was built without speech.</source>
        <translation>Diese Version von Parlour wurde ohne Sprachausgabe erstellt.</translation>
    </message>
    <message>
        <source>This computer has no voice, or nothing to play it on. On Linux, install speech-dispatcher-espeak-ng.</source>
        <translation>Dieser Computer hat keine Stimme oder keine Tonausgabe. Installiere unter Linux speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>The list names no language. You can choose one in its editor.</source>
        <translation>Die Liste nennt keine Sprache. Du kannst eine wählen, wenn du die Liste bearbeitest.</translation>
    </message>
    <message>
        <source>This computer has no voice for the list’s language.</source>
        <translation>Dieser Computer hat keine Stimme für die Sprache der Liste.</translation>
    </message>
    <message>
        <source>Parlour’s sound is turned off.</source>
        <translation>Der Ton von Parlour ist ausgeschaltet.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardImportCommands</name>
    <message>
        <source>Not Right?</source>
        <translation>Stimmt nicht?</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardImportDialog</name>
    <message>
        <source>Open a Board</source>
        <translation>Brett öffnen</translation>
    </message>
    <message>
        <source>Is this the board?</source>
        <translation>Ist das das richtige Brett?</translation>
    </message>
    <message>
        <source>Lines to read</source>
        <translation>Zu lesende Zeilen</translation>
    </message>
    <message>
        <source>Click a line to skip it, or to read it.</source>
        <translation>Klicke auf eine Zeile, um sie zu überspringen oder zu lesen.</translation>
    </message>
    <message>
        <source>&amp;Empty:</source>
        <translation>&amp;Leer:</translation>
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
        <source>To &amp;move:</source>
        <translation>Am &amp;Zug:</translation>
    </message>
    <message>
        <source>Each line &amp;is:</source>
        <translation>&amp;Jede Zeile ist:</translation>
    </message>
    <message>
        <source>a row, the top one first</source>
        <translation>eine Reihe, die oberste zuerst</translation>
    </message>
    <message>
        <source>a row, the bottom one first</source>
        <translation>eine Reihe, die unterste zuerst</translation>
    </message>
    <message>
        <source>a column, from the top</source>
        <translation>eine Spalte, von oben</translation>
    </message>
    <message>
        <source>a column, from the bottom</source>
        <translation>eine Spalte, von unten</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>Größ&amp;e:</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> breit</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source> high</source>
        <translation> hoch</translation>
    </message>
    <message>
        <source>Boards of this look will open the same way from now on.</source>
        <translation>Bretter dieser Art werden künftig genauso geöffnet.</translation>
    </message>
    <message>
        <source>Is this the board in “%1”?</source>
        <translation>Ist das das Brett aus „%1“?</translation>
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
        <source>none here</source>
        <translation>kommt nicht vor</translation>
    </message>
    <message>
        <source>a blank</source>
        <translation>eine Lücke</translation>
    </message>
    <message>
        <source>%1 columns, %2 rows. Discs: Red %3, Yellow %4.</source>
        <translation>%1 Spalten, %2 Reihen. Steine: Rot %3, Gelb %4.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Left and Right choose a column, Up reads its cells, and Enter plays it.</source>
        <translation>Wähle mit Pfeil links und rechts eine Spalte. Pfeil nach oben liest ihre Felder vor, die Eingabetaste wirft den Stein ein.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Coaching</name>
    <message>
        <source>Show Column</source>
        <translation>Spalte zeigen</translation>
    </message>
    <message>
        <source>Show Plan</source>
        <translation>Plan zeigen</translation>
    </message>
    <message>
        <source>You have left the plan. %1</source>
        <translation>Du bist vom Plan abgewichen. %1</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>Neuer Plan</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Course</name>
    <message>
        <source>Your progress could not be read</source>
        <translation>Dein Fortschritt war nicht lesbar</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation>Es wurde nichts geändert. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Dein Zug wird geprüft…</translation>
    </message>
    <message>
        <source>Yellow played %1.</source>
        <translation>Gelb hat %1 gespielt.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Is there a four to make or stop?</source>
        <translation>Kannst du einen Vierer bilden oder verhindern?</translation>
    </message>
    <message>
        <source>Play column %1</source>
        <translation>Spiele Spalte %1</translation>
    </message>
    <message>
        <source>Your move, from memory</source>
        <translation>Dein Zug, aus dem Kopf</translation>
    </message>
    <message>
        <source>The plan, from memory</source>
        <translation>Der Plan, aus dem Kopf</translation>
    </message>
    <message>
        <source>A plan begins here. With which column?</source>
        <translation>Hier beginnt ein Plan. Mit welcher Spalte?</translation>
    </message>
    <message>
        <source>What does the plan say?</source>
        <translation>Was sagt der Plan?</translation>
    </message>
    <message>
        <source>A plan wins from here</source>
        <translation>Ab hier gibt es einen Siegplan</translation>
    </message>
    <message>
        <source>Begin with column %1, and then follow the marks.</source>
        <translation>Beginne mit Spalte %1 und folge dann den Zeichen.</translation>
    </message>
    <message>
        <source>How to Read It</source>
        <translation>So liest du ihn</translation>
    </message>
    <message>
        <source>Follow the plan</source>
        <translation>Folge dem Plan</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>That wins too</source>
        <translation>Das gewinnt auch</translation>
    </message>
    <message>
        <source>But it is not the plan’s move. It does not count against you.</source>
        <translation>Der Plan spielt aber anders. Das zählt nicht als Fehler.</translation>
    </message>
    <message>
        <source>Yellow then wins in %1.</source>
        <translation>Dann gewinnt Gelb in %1.</translation>
    </message>
    <message>
        <source>Yellow then holds a tie.</source>
        <translation>Dann hält Gelb das Remis.</translation>
    </message>
    <message>
        <source>That gives the win away</source>
        <translation>Das verschenkt den Sieg</translation>
    </message>
    <message>
        <source>The line ends here</source>
        <translation>Hier endet die Variante</translation>
    </message>
    <message>
        <source>Now play the same line with nothing shown.</source>
        <translation>Spiele jetzt dieselbe Variante, ohne dass etwas gezeigt wird.</translation>
    </message>
    <message>
        <source>From Memory</source>
        <translation>Aus dem Kopf</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Nächste Variante</translation>
    </message>
    <message>
        <source>Take the Exam</source>
        <translation>Zur Prüfung</translation>
    </message>
    <message>
        <source>You know %1 of this branch’s %2 positions.</source>
        <translation>Du kannst %1 der %2 Stellungen dieses Zweigs.</translation>
    </message>
    <message>
        <source>What you missed comes again.</source>
        <translation>Was nicht geklappt hat, kommt wieder.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>You know this branch</source>
        <translation>Diesen Zweig kannst du</translation>
    </message>
    <message>
        <source>Its positions come back when they are due.</source>
        <translation>Seine Stellungen kommen wieder, wenn sie fällig sind.</translation>
    </message>
    <message>
        <source>What does the course play?</source>
        <translation>Was spielt der Kurs?</translation>
    </message>
    <message>
        <source>But it is not the course’s move. It does not count against you.</source>
        <translation>Der Kurs spielt aber anders. Das zählt nicht als Fehler.</translation>
    </message>
    <message>
        <source>Four in a line!</source>
        <translation>Vier in einer Reihe!</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseActivity</name>
    <message>
        <source>Yellow’s move</source>
        <translation>Gelb ist am Zug</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseMap</name>
    <message>
        <source>Map of the course</source>
        <translation>Kursübersicht</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>%1 of %2 positions known, %3 due.</source>
        <translation>%1 von %2 Stellungen gelernt, %3 fällig.</translation>
    </message>
    <message>
        <source>Exam passed.</source>
        <translation>Prüfung bestanden.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CoursePanel</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Go through the branch that is selected</source>
        <translation>Den gewählten Zweig durchgehen</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Play the selected branch against Perfect, without help</source>
        <translation>Den gewählten Zweig ohne Hilfe gegen „Perfekt“ spielen</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Beat Perfect</source>
        <translation>Besiege „Perfekt“</translation>
    </message>
    <message>
        <source>Each row is one of Yellow’s defences.</source>
        <translation>Jede Zeile ist eine Verteidigung von Gelb.</translation>
    </message>
    <message>
        <source>Yellow’s defence: %1</source>
        <translation>Verteidigung von Gelb: %1</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseWords</name>
    <message>
        <source>After it Yellow cannot stop four.</source>
        <translation>Danach kann Gelb den Vierer nicht mehr verhindern.</translation>
    </message>
    <message>
        <source>It forces Yellow to block at %1.</source>
        <translation>Das zwingt Gelb zur Abwehr auf %1.</translation>
    </message>
    <message>
        <source>It makes a threat at %1.</source>
        <translation>Das schafft eine Drohung auf %1.</translation>
    </message>
    <message>
        <source>There Yellow would make a threat at %1.</source>
        <translation>Dort würde Gelb eine Drohung auf %1 schaffen.</translation>
    </message>
    <message>
        <source>No other column wins.</source>
        <translation>Keine andere Spalte gewinnt.</translation>
    </message>
    <message>
        <source>It builds the four from %1 to %2.</source>
        <translation>Damit wächst der Vierer von %1 bis %2.</translation>
    </message>
    <message>
        <source>You play for the four from %1 to %2.</source>
        <translation>Du spielst auf den Vierer von %1 bis %2.</translation>
    </message>
    <message>
        <source>It mostly ends at %1, on one of your odd rows.</source>
        <translation>Meist endet es auf %1, in einer deiner ungeraden Reihen.</translation>
    </message>
    <message>
        <source>It mostly ends at %1.</source>
        <translation>Meist endet es auf %1.</translation>
    </message>
    <message>
        <source>You must block at %1, or Yellow makes four.</source>
        <translation>Du musst auf %1 abwehren, sonst bildet Gelb einen Vierer.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Drill</name>
    <message>
        <source>Red can force a win. Keep it for as many moves as you can.</source>
        <translation>Rot kann den Sieg erzwingen. Bleib so lange wie möglich auf Siegkurs.</translation>
    </message>
    <message>
        <source>Right moves so far: %1</source>
        <translation>Richtige Züge bisher: %1</translation>
    </message>
    <message>
        <source>You kept the win to the end!</source>
        <translation>Du hast den Sieg ins Ziel gebracht!</translation>
    </message>
    <message>
        <source>You held the tie to the end!</source>
        <translation>Du hast das Remis bis zum Schluss gehalten!</translation>
    </message>
    <message>
        <source>Right moves: %1.</source>
        <translation>Richtige Züge: %1.</translation>
    </message>
    <message>
        <source>Move %1 gives it away</source>
        <translation>Zug %1 war ein Fehler</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Training für Gelb</translation>
    </message>
    <message>
        <source>Give nothing away as %1</source>
        <translation>Verschenke nichts mit %1</translation>
    </message>
    <message>
        <source>Red has left the centre, so you can tie or better.</source>
        <translation>Rot hat nicht in der Mitte begonnen, also ist mindestens ein Remis drin.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Weiter so.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::DrillPanel</name>
    <message>
        <source>Most right moves in a row</source>
        <translation>Rekord: richtige Züge in Folge</translation>
    </message>
    <message>
        <source>A move is right if it keeps the best result that you can force. A drill with a hint does not count.</source>
        <translation>Ein Zug ist richtig, wenn er das beste Ergebnis hält, das du erzwingen kannst. Ein Training mit Tipp zählt nicht.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Training für Gelb</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Exam</name>
    <message>
        <source>The exam is played without help.</source>
        <translation>Die Prüfung wird ohne Hilfe gespielt.</translation>
    </message>
    <message>
        <source>Perfect may try any defence. There are no hints, and no move is taken back.</source>
        <translation>„Perfekt“ darf jede Verteidigung versuchen. Es gibt keine Tipps, und kein Zug wird zurückgenommen.</translation>
    </message>
    <message>
        <source>Perfect begins with %1. There are no hints, and no move is taken back.</source>
        <translation>„Perfekt“ beginnt mit %1. Es gibt keine Tipps, und kein Zug wird zurückgenommen.</translation>
    </message>
    <message>
        <source>Exam: beat Perfect</source>
        <translation>Prüfung: Besiege „Perfekt“</translation>
    </message>
    <message>
        <source>Yellow played %1.</source>
        <translation>Gelb hat %1 gespielt.</translation>
    </message>
    <message>
        <source>Your move %1 left the plan, which plays %2.</source>
        <translation>Dein Zug %1 wich vom Plan ab, der %2 spielt.</translation>
    </message>
    <message>
        <source>Another Exam</source>
        <translation>Neue Prüfung</translation>
    </message>
    <message>
        <source>You have beaten Perfect!</source>
        <translation>Du hast „Perfekt“ besiegt!</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Perfect wins</source>
        <translation>„Perfekt“ hat gewonnen</translation>
    </message>
    <message>
        <source>Perfect holds a tie</source>
        <translation>„Perfekt“ hält das Remis</translation>
    </message>
    <message>
        <source>Move %1 gave the win away.</source>
        <translation>Zug %1 hat den Sieg verschenkt.</translation>
    </message>
    <message>
        <source>Learn That Line</source>
        <translation>Variante lernen</translation>
    </message>
    <message>
        <source>The game is in My Games.</source>
        <translation>Das Spiel steht unter „Meine Spiele“.</translation>
    </message>
    <message>
        <source>You kept to the course to the end.</source>
        <translation>Du bist bis zum Schluss dem Kurs gefolgt.</translation>
    </message>
    <message>
        <source>Your move %1 left the course, which plays %2.</source>
        <translation>Dein Zug %1 wich vom Kurs ab, der %2 spielt.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ExamplesMenu</name>
    <message>
        <source>&amp;Examples</source>
        <translation>Beis&amp;piele</translation>
    </message>
    <message>
        <source>Two Threats at Once</source>
        <translation>Zwei Drohungen zugleich</translation>
    </message>
    <message>
        <source>Look for a move that gives Red two ways to make four. Yellow can block only one.</source>
        <translation>Suche einen Zug, der Rot zwei Wege zum Vierer öffnet. Gelb kann nur einen versperren.</translation>
    </message>
    <message>
        <source>The Only Defence</source>
        <translation>Die einzige Verteidigung</translation>
    </message>
    <message>
        <source>Every column but one loses for Red. For each, ask what Yellow would play next.</source>
        <translation>Alle Spalten bis auf eine verlieren für Rot. Überlege bei jeder, was Gelb antworten würde.</translation>
    </message>
    <message>
        <source>A Waiting Game</source>
        <translation>Ein Geduldsspiel</translation>
    </message>
    <message>
        <source>Red wins because Yellow runs out of safe moves. Threats, in the Coach menu, shows the cells that decide it.</source>
        <translation>Rot gewinnt, weil Gelb die sicheren Züge ausgehen. „Drohungen“ im Menü „Trainer“ zeigt die entscheidenden Felder.</translation>
    </message>
    <message>
        <source>A Small Board</source>
        <translation>Ein kleines Brett</translation>
    </message>
    <message>
        <source>With best play this board is a tie. Can you hold it against Perfect? Analysis shows the safe columns.</source>
        <translation>Bei bestem Spiel endet es auf diesem Brett remis. Schaffst du das gegen „Perfekt“? Die Analyse zeigt die sicheren Spalten.</translation>
    </message>
    <message>
        <source>A Game to Review</source>
        <translation>Ein Spiel im Rückblick</translation>
    </message>
    <message>
        <source>Yellow won, but where did Red go wrong? Choose Review, and go from mistake to mistake.</source>
        <translation>Gelb hat gewonnen, aber wo hat Rot gepatzt? Wähle „Rückblick“ und geh von Fehler zu Fehler.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Exercise</name>
    <message>
        <source>%1 then holds a tie.</source>
        <translation>Dann hält %1 das Remis.</translation>
    </message>
    <message>
        <source>%1 then makes four.</source>
        <translation>Dann bildet %1 einen Vierer.</translation>
    </message>
    <message>
        <source>%1 then wins in %2.</source>
        <translation>Dann gewinnt %1 in %2.</translation>
    </message>
    <message>
        <source>It still wins, but in %1, not in %2.</source>
        <translation>Das gewinnt auch, aber in %1 statt in %2.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Dein Zug wird geprüft…</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>Der Computer ist am Zug</translation>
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
        <source>Not that one</source>
        <translation>Leider nicht</translation>
    </message>
    <message>
        <source>It still wins, but there is a much quicker way.</source>
        <translation>Das gewinnt auch, aber es geht viel schneller.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LearningWays</name>
    <message numerus="yes">
        <source>%n mistake(s) due</source>
        <translation>
            <numerusform>%n Fehler fällig</numerusform>
            <numerusform>%n Fehler fällig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) due</source>
        <translation>
            <numerusform>%n Stellung fällig</numerusform>
            <numerusform>%n Stellungen fällig</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Nächste Variante</translation>
    </message>
    <message>
        <source>Beat Perfect</source>
        <translation>Besiege „Perfekt“</translation>
    </message>
    <message>
        <source>Puzzle of the Day</source>
        <translation>Aufgabe des Tages</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Learn how games are won.</source>
        <translation>Lerne, wie man gewinnt.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Find the one right move.</source>
        <translation>Nur ein Zug ist richtig.</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Training für Gelb</translation>
    </message>
    <message>
        <source>Give nothing away.</source>
        <translation>Verschenke nichts.</translation>
    </message>
    <message>
        <source>Win from the first move.</source>
        <translation>Gewinne ab Zug 1.</translation>
    </message>
    <message>
        <source>Get them right this time.</source>
        <translation>Mach es diesmal besser.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LineCommands</name>
    <message>
        <source>To the &amp;Start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>&amp;Earlier Move</source>
        <translation>&amp;Voriger Zug</translation>
    </message>
    <message>
        <source>L&amp;ater Move</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>To the En&amp;d</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>N&amp;ote…</source>
        <translation>N&amp;otiz…</translation>
    </message>
    <message>
        <source>Ma&amp;ke This the Main Line</source>
        <translation>Zur &amp;Hauptvariante machen</translation>
    </message>
    <message>
        <source>Dele&amp;te from This Move On</source>
        <translation>Ab diesem Zug &amp;löschen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note on move %1:</source>
        <translation>Notiz zu Zug %1:</translation>
    </message>
    <message>
        <source>Note on the start:</source>
        <translation>Notiz zur Anfangsstellung:</translation>
    </message>
    <message>
        <source>A note can have %1 characters, and this one has %2:</source>
        <translation>Eine Notiz darf %1 Zeichen haben, diese hat %2:</translation>
    </message>
    <message>
        <source>Undo Change to &amp;Lines</source>
        <translation>&amp;Variantenänderung zurücknehmen</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MessageCommands</name>
    <message>
        <source>Make your move, and send it to your friend with Copy My Move. Your friend pastes it into Parlour.</source>
        <translation>Mach deinen Zug, wähle „Meinen Zug kopieren“ und schicke ihn deinem Mitspieler. Der fügt ihn in Parlour ein.</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend: %1</source>
        <translation>Kopiert. Schicke das deinem Mitspieler: %1</translation>
    </message>
    <message>
        <source>That message cannot be read. %1</source>
        <translation>Diese Nachricht ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>That game is open in another copy of Parlour, or has other players now.</source>
        <translation>Dieses Spiel ist in einer anderen Parlour-Instanz geöffnet oder hat inzwischen andere Spieler.</translation>
    </message>
    <message>
        <source>Copy My Move</source>
        <translation>Meinen Zug kopieren</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MessagePlay</name>
    <message>
        <source>That message does not fit this game: its move %1 is another.</source>
        <translation>Diese Nachricht passt nicht zu diesem Spiel: Zug %1 weicht ab.</translation>
    </message>
    <message>
        <source>That message has no new move. Paste your friend’s latest one.</source>
        <translation>Diese Nachricht enthält keinen neuen Zug. Füge die neueste deines Mitspielers ein.</translation>
    </message>
    <message>
        <source>That game has ended already.</source>
        <translation>Dieses Spiel ist schon vorbei.</translation>
    </message>
    <message>
        <source>That message has a move of yours that you have not made.</source>
        <translation>Diese Nachricht enthält einen Zug von dir, den du nicht gemacht hast.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MistakeTrainer</name>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Spiele werden durchgesehen…</translation>
    </message>
    <message>
        <source>Nothing more for today</source>
        <translation>Das war’s für heute</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>Weiter geht es am %1.</translation>
    </message>
    <message>
        <source>No mistakes to practise yet</source>
        <translation>Noch keine Fehler zum Üben</translation>
    </message>
    <message>
        <source>Find a better move for %1</source>
        <translation>Finde einen besseren Zug für %1</translation>
    </message>
    <message>
        <source>That keeps the win</source>
        <translation>Damit bleibst du auf Siegkurs</translation>
    </message>
    <message>
        <source>That holds the tie</source>
        <translation>Das hält das Remis</translation>
    </message>
    <message>
        <source>It comes back in %1 days.</source>
        <translation>Die Stellung kommt in %1 Tagen wieder.</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>Die Stellung kommt morgen wieder.</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>What goes wrong in your games, puzzles and lessons comes back here.</source>
        <translation>Was in deinen Spielen, Aufgaben und Lektionen schiefgeht, kommt hier wieder.</translation>
    </message>
    <message>
        <source>In your game you played %1 here.</source>
        <translation>Im Spiel hast du hier %1 gewählt.</translation>
    </message>
    <message>
        <source>In a puzzle you played %1 here.</source>
        <translation>In einer Aufgabe hast du hier %1 gewählt.</translation>
    </message>
    <message>
        <source>In a lesson you played %1 here.</source>
        <translation>In einer Lektion hast du hier %1 gewählt.</translation>
    </message>
    <message>
        <source>Learning the opening, you played %1 here.</source>
        <translation>Beim Lernen der Eröffnung hast du hier %1 gewählt.</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 zieht und gewinnt in %2</translation>
    </message>
    <message>
        <source>Right. Keep going.</source>
        <translation>Richtig. Weiter so.</translation>
    </message>
    <message>
        <source>It comes back once more today.</source>
        <translation>Die Stellung kommt heute noch einmal.</translation>
    </message>
    <message>
        <source>That wins</source>
        <translation>Das gewinnt</translation>
    </message>
    <message>
        <source>That holds out longer</source>
        <translation>Das hält länger stand</translation>
    </message>
    <message>
        <source>That is better</source>
        <translation>Das ist besser</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MistakesPanel</name>
    <message>
        <source>My Mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Each time you get one right, it stays away for longer.</source>
        <translation>Je öfter du eine Stellung löst, desto später kommt sie wieder.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Model</name>
    <message>
        <source>It is not your move.</source>
        <translation>Du bist nicht am Zug.</translation>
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
    <message>
        <source>Side line</source>
        <translation>Nebenvariante</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MoveMessage</name>
    <message>
        <source>The board’s width and height must each be from 4 to 9.</source>
        <translation>Breite und Höhe des Bretts müssen zwischen 4 und 9 liegen.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::NewGame</name>
    <message>
        <source>A solver that you have added.</source>
        <translation>Ein Solver, den du hinzugefügt hast.</translation>
    </message>
    <message>
        <source>Beginner takes a win that it sees, but often misses your threats.</source>
        <translation>„Anfänger“ nutzt offensichtliche Siegchancen, übersieht aber oft deine Drohungen.</translation>
    </message>
    <message>
        <source>Easy blocks your threats, but does not plan ahead.</source>
        <translation>„Leicht“ wehrt deine Drohungen ab, plant aber nicht voraus.</translation>
    </message>
    <message>
        <source>Medium sees simple traps, and sets some.</source>
        <translation>„Mittel“ erkennt einfache Fallen und stellt selbst welche.</translation>
    </message>
    <message>
        <source>Hard looks several moves ahead.</source>
        <translation>„Schwer“ denkt mehrere Züge voraus.</translation>
    </message>
    <message>
        <source>Expert looks far ahead and seldom slips.</source>
        <translation>„Experte“ denkt weit voraus und patzt selten.</translation>
    </message>
    <message>
        <source>Perfect never makes a mistake.</source>
        <translation>„Perfekt“ macht nie einen Fehler.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Solver: %1</source>
        <translation>Solver: %1</translation>
    </message>
    <message>
        <source>The Computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>On a board this large, Perfect has to estimate early moves. You will see when it is exact.</source>
        <translation>Auf einem so großen Brett muss „Perfekt“ frühe Züge schätzen. Du siehst, ab wann es exakt spielt.</translation>
    </message>
    <message>
        <source>Board: %1×%2.</source>
        <translation>Brett: %1×%2.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::NewGameMore</name>
    <message>
        <source>You play:</source>
        <translation>Du spielst:</translation>
    </message>
    <message>
        <source>Begins:</source>
        <translation>Es beginnt:</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Spalten:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Reihen:</translation>
    </message>
    <message>
        <source>Send each move to a friend in any chat</source>
        <translation>Jeden Zug in einem beliebigen Chat verschicken</translation>
    </message>
    <message>
        <source>Play by Message</source>
        <translation>Per Nachricht spielen</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PastedGameCommands</name>
    <message>
        <source>If this is your game, which side did you play?</source>
        <translation>Falls das dein Spiel ist: Welche Farbe hattest du?</translation>
    </message>
    <message>
        <source>The games are in My Games. Your mistakes in them go to My Mistakes.</source>
        <translation>Die Spiele stehen unter „Meine Spiele“. Deine Fehler daraus kommen zu „Meine Fehler“.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanAdviser</name>
    <message>
        <source>Looking for a plan…</source>
        <translation>Ein Plan wird gesucht…</translation>
    </message>
    <message>
        <source>No plan can save %1</source>
        <translation>Kein Plan kann %1 retten</translation>
    </message>
    <message>
        <source>With best play this position is lost. Hint shows how to hold out longest.</source>
        <translation>Bei bestem Spiel ist diese Stellung verloren. Der Tipp zeigt, wie du am längsten durchhältst.</translation>
    </message>
    <message>
        <source>No simple plan was found</source>
        <translation>Kein einfacher Plan gefunden</translation>
    </message>
    <message>
        <source>Play a few more moves and ask again: most positions get one.</source>
        <translation>Spiele noch ein paar Züge und frage erneut: Meist findet sich dann einer.</translation>
    </message>
    <message>
        <source>A plan that wins for %1</source>
        <translation>Ein Siegplan für %1</translation>
    </message>
    <message>
        <source>A plan that holds a tie for %1</source>
        <translation>Ein Remisplan für %1</translation>
    </message>
    <message>
        <source>Begin with column %1. The plan is proved against every reply.</source>
        <translation>Beginne mit Spalte %1. Der Plan hält nachweislich jeder Antwort stand.</translation>
    </message>
    <message>
        <source>Column %1 makes four at once.</source>
        <translation>Spalte %1 ergibt sofort einen Vierer.</translation>
    </message>
    <message>
        <source>With nothing to answer, take %1 if you can.</source>
        <translation>Gibt es nichts zu beantworten, nimm möglichst %1.</translation>
    </message>
    <message>
        <source>With nothing to answer, take the first numbered cell that you can: %1.</source>
        <translation>Gibt es nichts zu beantworten, nimm das erste erreichbare Zahlenfeld: %1.</translation>
    </message>
    <message>
        <source>There is nothing to remember: win when you can, and block when you must.</source>
        <translation>Du musst dir nichts merken: Gewinne, wenn du kannst, und wehre ab, wenn du musst.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Two cells that answer one another, such as &quot;c3 with d2&quot;.</extracomment>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>everywhere but %1</source>
        <translation>überall außer in %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Answer on top of %1 %2.</source>
        <translation>Antworte %2 direkt über %1.</translation>
    </message>
    <message>
        <source>That way %1 never makes four.</source>
        <translation>So kommt %1 nie zu einem Vierer.</translation>
    </message>
    <message>
        <source>%1 cannot stop every four.</source>
        <translation>%1 kann nicht jeden Vierer verhindern.</translation>
    </message>
    <message>
        <source>The plan begins with %1.</source>
        <translation>Der Plan beginnt mit %1.</translation>
    </message>
    <message>
        <source>Winning comes first: %1 makes four.</source>
        <translation>Gewinnen geht vor: %1 ergibt einen Vierer.</translation>
    </message>
    <message>
        <source>With nothing to answer, the first numbered cell within reach is in %1.</source>
        <translation>Es gibt nichts zu beantworten, und das erste erreichbare Zahlenfeld liegt in %1.</translation>
    </message>
    <message>
        <source>There is nothing to answer and no numbered cell within reach, so any column will do.</source>
        <translation>Es gibt nichts zu beantworten und kein erreichbares Zahlenfeld, also passt jede Spalte.</translation>
    </message>
    <message>
        <source>wherever a link joins two cells</source>
        <extracomment>These four follow &quot;Answer on top of Yellow&quot;.</extracomment>
        <translation>überall, wo eine Brücke zwei Felder verbindet,</translation>
    </message>
    <message>
        <source>The even rows fall to you, and with them the lit four: %1.</source>
        <translation>Die geraden Reihen gehen an dich und damit der leuchtende Vierer: %1.</translation>
    </message>
    <message>
        <source>The odd rows fall to you, and with them the lit four: %1.</source>
        <translation>Die ungeraden Reihen gehen an dich und damit der leuchtende Vierer: %1.</translation>
    </message>
    <message>
        <source>%1 cannot stop every four; most games end with the lit four: %2.</source>
        <translation>%1 kann nicht jeden Vierer verhindern; meist entscheidet der leuchtende: %2.</translation>
    </message>
    <message>
        <source>Blocking comes before the links: %1 stops a four.</source>
        <translation>Die Abwehr hat Vorrang vor den Brücken: %1 verhindert einen Vierer.</translation>
    </message>
    <message>
        <source>The other side’s disc is linked to a cell in %1.</source>
        <translation>Vom gegnerischen Stein führt eine Brücke zu einem Feld in %1.</translation>
    </message>
    <message>
        <source>The plan comes a few moves later</source>
        <translation>Der Plan kommt ein paar Züge später</translation>
    </message>
    <message>
        <source>Play column %1 now, which keeps the win, and ask again after the reply.</source>
        <translation>Spiel jetzt Spalte %1, das hält den Sieg fest, und frag nach der Antwort noch einmal.</translation>
    </message>
    <message>
        <source>When %1 takes one of %2 and %3, take the other.</source>
        <translation>Nimmt %1 eines der Felder %2 und %3, nimm das andere.</translation>
    </message>
    <message>
        <source>The same goes for %1.</source>
        <translation>Dasselbe gilt für %1.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanPanel</name>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>Hide Plan</source>
        <translation>Plan ausblenden</translation>
    </message>
    <message>
        <source>Winning and blocking come first.</source>
        <translation>Gewinnen und Abwehren gehen vor.</translation>
    </message>
    <message>
        <source>A link: when the other side takes one end, take the other.</source>
        <translation>Eine Brücke: Nimmt die Gegenseite ein Ende, nimm das andere.</translation>
    </message>
    <message>
        <source>A number: otherwise take the smallest within reach.</source>
        <translation>Eine Zahl: Nimm sonst die kleinste erreichbare.</translation>
    </message>
    <message>
        <source>How to Read It</source>
        <translation>So liest du ihn</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanPractice</name>
    <message>
        <source>That leaves the plan</source>
        <translation>Das weicht vom Plan ab</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>The plan wins!</source>
        <translation>Der Plan geht auf!</translation>
    </message>
    <message>
        <source>The plan holds the tie</source>
        <translation>Der Plan hält das Remis</translation>
    </message>
    <message>
        <source>Once more, the computer may try other replies.</source>
        <translation>Beim nächsten Mal antwortet der Computer vielleicht anders.</translation>
    </message>
    <message>
        <source>Once More</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Follow the plan</source>
        <translation>Folge dem Plan</translation>
    </message>
    <message>
        <source>%1 played %2. What does the plan say?</source>
        <translation>%1 hat %2 gespielt. Was sagt der Plan?</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>Der Computer ist am Zug</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Playing</name>
    <message>
        <source>It is a tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Brett ist voll.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>Four in a line.</source>
        <translation>Vier in einer Reihe.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>You have been winning at this level. Ready for %1?</source>
        <translation>Auf dieser Stufe gewinnst du oft. Bereit für „%1“?</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer hat gewonnen</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Redo goes on with the game; a new move starts another line.</source>
        <translation>„Wiederholen“ setzt das Spiel fort; ein neuer Zug beginnt eine andere Variante.</translation>
    </message>
    <message>
        <source>Click a column, or press 1 to %1.</source>
        <translation>Klicke auf eine Spalte oder drücke 1 bis %1.</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>Der Computer ist am Zug</translation>
    </message>
    <message>
        <source>The game waits while you look back.</source>
        <translation>Das Spiel wartet, während du zurückblickst.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>A side line, not the game as played.</source>
        <translation>Eine Nebenvariante: So wurde nicht gespielt.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Send your move to your friend, and paste the reply here.</source>
        <translation>Schicke deinem Mitspieler deinen Zug und füge die Antwort hier ein.</translation>
    </message>
    <message>
        <source>It left the course Beat Perfect.</source>
        <translation>Das weicht vom Kurs Besiege „Perfekt“ ab.</translation>
    </message>
    <message>
        <source>It left the course Beat Perfect, which has %1.</source>
        <translation>Das weicht vom Kurs Besiege „Perfekt“ ab; dort steht %1.</translation>
    </message>
    <message>
        <source>A side line: %1 plays column %2, not column %3.</source>
        <translation>Eine Nebenvariante: %1 spielt Spalte %2 statt Spalte %3.</translation>
    </message>
    <message>
        <source>Perfect has been exact since move %1.</source>
        <translation>„Perfekt“ spielt seit Zug %1 exakt.</translation>
    </message>
    <message>
        <source>Perfect had to estimate its last move.</source>
        <translation>„Perfekt“ musste den letzten Zug schätzen.</translation>
    </message>
    <message>
        <source>Perfect was exact from move %1 on.</source>
        <translation>„Perfekt“ spielte ab Zug %1 exakt.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Program</name>
    <message>
        <source>The program failed with exit status %1.</source>
        <translation>Das Programm ist mit Exit-Code %1 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>Das Programm ist abgestürzt.</translation>
    </message>
    <message>
        <source>The program could not be started.</source>
        <translation>Das Programm ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>The program ran past its time limit of %1 s.</source>
        <translation>Das Programm hat sein Zeitlimit von %1 s überschritten.</translation>
    </message>
    <message>
        <source>The program printed more than 64 KiB.</source>
        <translation>Das Programm hat mehr als 64 KiB ausgegeben.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Das Programm wurde gestoppt.</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>Der Befehl ist leer.</translation>
    </message>
    <message>
        <source>A quote in the command is not closed.</source>
        <translation>Im Befehl fehlt ein schließendes Anführungszeichen.</translation>
    </message>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>Das Programm „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>“%1” is not executable. Put its interpreter, such as python3, before it.</source>
        <translation>„%1“ ist nicht ausführbar. Setze den Interpreter davor, etwa python3.</translation>
    </message>
    <message>
        <source>The program printed nothing.</source>
        <translation>Das Programm hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>The program printed “%1”, which is not a column.</source>
        <translation>Das Programm hat „%1“ ausgegeben, und das ist keine Spalte.</translation>
    </message>
    <message>
        <source>The program’s move is illegal. %1</source>
        <translation>Der Zug des Programms ist ungültig. %1</translation>
    </message>
    <message>
        <source>Columns count from 1.</source>
        <translation>Die Spalten zählen ab 1.</translation>
    </message>
    <message>
        <source>The board file for the program could not be written (%1).</source>
        <translation>Die Brettdatei für das Programm ließ sich nicht schreiben (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramEditor</name>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>&amp;Befehl:</translation>
    </message>
    <message>
        <source>python3 ~/solver.py</source>
        <translation>python3 ~/solver.py</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Time for a move:</source>
        <translation>&amp;Zeit pro Zug:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>For each move the command is run, without a shell, with the path of a board file as its last argument. That file has the rows from the top (0 is empty, 1 Red, 2 Yellow) and then the player to move. The program prints a column, counted from 1.</source>
        <translation>Für jeden Zug wird der Befehl ohne Shell ausgeführt, mit dem Pfad einer Brettdatei als letztem Argument. Die Datei enthält die Reihen von oben nach unten (0 ist leer, 1 Rot, 2 Gelb) und dann den Spieler am Zug. Das Programm gibt eine Spalte aus, gezählt ab 1.</translation>
    </message>
    <message>
        <source>Choose the Program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Gib ihm einen Namen.</translation>
    </message>
    <message>
        <source>Another solver has that name.</source>
        <translation>So heißt schon ein anderer Solver.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramPanel</name>
    <message>
        <source>Your Own Solver</source>
        <translation>Eigener Solver</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>Stufe:</translation>
    </message>
    <message>
        <source>Watch a Game</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Games:</source>
        <translation>Spiele:</translation>
    </message>
    <message>
        <source>Play a Match</source>
        <translation>Match starten</translation>
    </message>
    <message>
        <source>Positions:</source>
        <translation>Stellungen:</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Grade on a File…</source>
        <translation>Mit Datei bewerten…</translation>
    </message>
    <message>
        <source>Kept the result:</source>
        <translation>Ergebnis gehalten:</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>Mittelspiel</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Endspiel</translation>
    </message>
    <message>
        <source>Wrong answers (click one to see it on the board):</source>
        <translation>Falsche Antworten (ein Klick zeigt sie auf dem Brett):</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Another Trial</source>
        <translation>Neuer Test</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A tie became a loss</source>
        <translation>Niederlage statt Remis</translation>
    </message>
    <message>
        <source>A win became a tie</source>
        <translation>Remis statt Sieg</translation>
    </message>
    <message>
        <source>A win became a loss</source>
        <translation>Niederlage statt Sieg</translation>
    </message>
    <message>
        <source>Remove %1 from the list? Its command is: %2</source>
        <translation>%1 aus der Liste entfernen? Der Befehl lautet: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Positions, One Move String a Line</source>
        <translation>Stellungen, eine Zugfolge pro Zeile</translation>
    </message>
    <message>
        <source>%1: no move in this position. %2</source>
        <translation>%1: kein Zug in dieser Stellung. %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done.</source>
        <translation>%1: %2 von %3 erledigt.</translation>
    </message>
    <message>
        <source>Forfeited for want of a legal move: %1.</source>
        <translation>Ohne gültigen Zug verloren: %1.</translation>
    </message>
    <message>
        <source>%1: %2 won, %3 tied, %4 lost. The score is %5; with 95% confidence, between %6 and %7.</source>
        <translation>%1: %2 gewonnen, %3 remis, %4 verloren. Die Punktquote beträgt %5 und liegt mit 95 % Sicherheit zwischen %6 und %7.</translation>
    </message>
    <message>
        <source>%1 of %2 (%3)</source>
        <translation>%1 von %2 (%3)</translation>
    </message>
    <message>
        <source>The empty board</source>
        <translation>Das leere Brett</translation>
    </message>
    <message>
        <source>Trials so far:</source>
        <translation>Bisherige Tests:</translation>
    </message>
    <message>
        <source>Show Traceback</source>
        <translation>Traceback zeigen</translation>
    </message>
    <message>
        <source>Add a program that is given a board file and prints a column. New Game then offers it as an opponent.</source>
        <translation>Füge ein Programm hinzu, das eine Brettdatei bekommt und eine Spalte ausgibt. Unter „Neues Spiel“ steht es dann als Gegner zur Wahl.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramTrial</name>
    <message numerus="yes">
        <source>%n line(s) of the file could not be used.</source>
        <translation>
            <numerusform>%n Zeile der Datei war nicht verwendbar.</numerusform>
            <numerusform>%n Zeilen der Datei waren nicht verwendbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no move strings.</source>
        <translation>Die Datei enthält keine Zugfolgen.</translation>
    </message>
    <message>
        <source>Stopped, since it keeps failing in the same way. %1</source>
        <translation>Abgebrochen, weil immer wieder derselbe Fehler auftritt. %1</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PuzzlePanel</name>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>A wrong move ends the streak. A puzzle solved with a hint does not count.</source>
        <translation>Ein falscher Zug beendet die Serie. Mit Tipp gelöste Aufgaben zählen nicht.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PuzzleTrainer</name>
    <message>
        <source>Two threats at once</source>
        <translation>Zwei Drohungen zugleich</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Gestapelte Drohungen</translation>
    </message>
    <message>
        <source>Forcing moves</source>
        <translation>Zwingende Züge</translation>
    </message>
    <message>
        <source>A quiet move</source>
        <translation>Ein stiller Zug</translation>
    </message>
    <message>
        <source>The only defence</source>
        <translation>Die einzige Verteidigung</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Aufgabe wird erstellt…</translation>
    </message>
    <message>
        <source>The puzzle of %1.</source>
        <translation>Die Aufgabe vom %1.</translation>
    </message>
    <message>
        <source>%1 to play and not lose</source>
        <translation>%1 zieht und rettet sich</translation>
    </message>
    <message>
        <source>Only one column holds. Every other loses within %1 moves.</source>
        <translation>Nur eine Spalte hält. Jede andere verliert in höchstens %1 Zügen.</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 zieht und gewinnt in %2</translation>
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
        <source>Your rating rises by %1.</source>
        <translation>Deine Wertung steigt um %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Theme: %1.</source>
        <translation>Motiv: %1.</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Retry</name>
    <message>
        <source>Find a better move for %1</source>
        <translation>Finde einen besseren Zug für %1</translation>
    </message>
    <message>
        <source>The game stays as it was.</source>
        <translation>Das Spiel bleibt, wie es war.</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Die Suche läuft noch…</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Leider nicht</translation>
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
        <source>That is the best move</source>
        <translation>Das ist der beste Zug</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>Das ist ein guter Zug</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ReviewGraph</name>
    <message>
        <source>Who could force a win</source>
        <translation>Wer den Sieg erzwingen konnte</translation>
    </message>
    <message>
        <source>A longer bar is a nearer win; a pale one is an estimate.</source>
        <translation>Je länger der Balken, desto näher der Sieg; blasse Balken sind geschätzt.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Rules</name>
    <message>
        <source>A board has from 4 to 9 columns and rows.</source>
        <translation>Ein Brett hat 4 bis 9 Spalten und Reihen.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SetUp</name>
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
        <translation>So viele Steine je Farbe kommen in keinem Spiel vor, aber du kannst ab hier spielen.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>The disc in column %1, row %2 is taken out.</source>
        <translation>Stein aus Spalte %1, Reihe %2 entfernt.</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose Play first, to make this position the game.</source>
        <translation>Es wurde nichts gespeichert. Wähle zuerst „Spielen“, damit diese Stellung zum Spiel wird.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SetUpPanel</name>
    <message>
        <source>Disc to add</source>
        <translation>Neuer Stein</translation>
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
        <source>Best line: %1 of %2</source>
        <translation>Beste Variante: %1 von %2</translation>
    </message>
    <message>
        <source>Shown on your move.</source>
        <translation>Erscheint, wenn du am Zug bist.</translation>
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
        <source>Go back a move to see it.</source>
        <translation>Geh einen Zug zurück, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Show the whole line on the board</source>
        <translation>Die ganze Variante auf dem Brett zeigen</translation>
    </message>
    <message>
        <source>Accuracy is the share of a side’s moves that were no mistake.</source>
        <translation>Die Genauigkeit ist der Anteil fehlerfreier Züge einer Seite.</translation>
    </message>
    <message>
        <source>Review of a side line</source>
        <translation>Rückblick auf eine Nebenvariante</translation>
    </message>
    <message>
        <source>Goes to your first move that the course Beat Perfect does not teach.</source>
        <translation>Springt zu deinem ersten Zug, den der Kurs Besiege „Perfekt“ nicht lehrt.</translation>
    </message>
    <message>
        <source>%1 begins: %2</source>
        <extracomment>%1 is Red or Yellow, and %2 the columns of the next moves, such as &quot;4, 4, 5&quot;.</extracomment>
        <translation>%1 beginnt: %2</translation>
    </message>
    <message>
        <source>Estimated at depth %1.</source>
        <translation>Geschätzt bei Tiefe %1.</translation>
    </message>
    <message>
        <source>Estimated so far…</source>
        <translation>Vorläufig geschätzt…</translation>
    </message>
    <message>
        <source>Left the Course: Move %1</source>
        <translation>Kurs verlassen: Zug %1</translation>
    </message>
    <message>
        <source>No Deciding Move</source>
        <translation>Kein entscheidender Zug</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SidesDialog</name>
    <message>
        <source>Open Several Games</source>
        <translation>Mehrere Spiele öffnen</translation>
    </message>
    <message>
        <source>Which side did you play?</source>
        <translation>Welche Farbe hattest du?</translation>
    </message>
    <message>
        <source>&amp;Red in All</source>
        <translation>Überall &amp;Rot</translation>
    </message>
    <message>
        <source>&amp;Yellow in All</source>
        <translation>Überall &amp;Gelb</translation>
    </message>
    <message>
        <source>Not my game</source>
        <translation>Nicht mein Spiel</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>%1 after move %2</source>
        <translation>%1 nach Zug %2</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Study</name>
    <message>
        <source>Analysis: %1 to move</source>
        <translation>Analyse: %1 ist am Zug</translation>
    </message>
    <message>
        <source>Try either side’s moves. Undo goes back.</source>
        <translation>Probiere Züge für beide Seiten. Mit „Rückgängig“ geht es zurück.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Analysis: %1 wins</source>
        <translation>Analyse: %1 gewinnt</translation>
    </message>
    <message>
        <source>Analysis: a tie</source>
        <translation>Analyse: Remis</translation>
    </message>
    <message>
        <source>Undo goes back.</source>
        <translation>Mit „Rückgängig“ geht es zurück.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Table</name>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Zugliste</translation>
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
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>&amp;Threats</source>
        <translation>&amp;Drohungen</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Durchspielen</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Search &amp;Depth…</source>
        <translation>&amp;Suchtiefe…</translation>
    </message>
    <message>
        <source>Your Own &amp;Solver</source>
        <translation>&amp;Eigener Solver</translation>
    </message>
    <message>
        <source>Show Better Move</source>
        <translation>Besseren Zug zeigen</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Tutor</name>
    <message>
        <source>Step %1 of %2: you are %3</source>
        <translation>Schritt %1 von %2: Du bist %3</translation>
    </message>
    <message>
        <source>In this lesson, answer on top: play %1.</source>
        <translation>Antworte in dieser Lektion obendrauf: Spiele %1.</translation>
    </message>
    <message>
        <source>Right. Now win in %1.</source>
        <translation>Richtig. Gewinne jetzt in %1.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>That was the last lesson</source>
        <translation>Das war die letzte Lektion</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Lektion geschafft</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Back to Course</source>
        <translation>Zurück zum Kurs</translation>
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
        <source>Exact</source>
        <translation>Exakt</translation>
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
        <source>Enter or Space</source>
        <translation>Eingabe- oder Leertaste</translation>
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
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Red and Yellow take turns to drop a disc into a column. The first with four discs in a line, across, up or slanting, wins. A full board is a tie.</source>
        <translation>Rot und Gelb werfen abwechselnd einen Stein in eine Spalte. Wer zuerst vier Steine in einer Reihe hat, waagerecht, senkrecht oder diagonal, gewinnt. Ist das Brett voll, endet das Spiel remis.</translation>
    </message>
    <message>
        <source>Hints and analysis</source>
        <translation>Tipps und Analyse</translation>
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
        <source>The coach waits until this game has ended.</source>
        <translation>Der Trainer wartet, bis dieses Spiel vorbei ist.</translation>
    </message>
    <message>
        <source>Arrow keys in the move list</source>
        <translation>Pfeiltasten in der Zugliste</translation>
    </message>
    <message>
        <source>Left and right along a line, up and down through all lines</source>
        <translation>Links und rechts: innerhalb einer Variante; oben und unten: durch alle Varianten</translation>
    </message>
    <message>
        <source>Hide the hint or the plan, or go back to the game</source>
        <translation>Tipp oder Plan ausblenden oder zum Spiel zurückkehren</translation>
    </message>
    <message>
        <source>Hint gives the idea, and then the column. Analysis shows what every column is worth: “Win in 5” means that you win with your fifth disc from now, whatever the other side does. Where the end is too far to see you get an estimate: above 0 is good for Red, below 0 for Yellow.</source>
        <translation>Der Tipp verrät erst die Idee, dann die Spalte. Die Analyse zeigt, was jede Spalte wert ist: „Sieg in 5“ heißt, dass du mit deinem fünften Stein ab jetzt gewinnst, egal was die Gegenseite tut. Ist das Ende noch nicht absehbar, bekommst du eine Schätzung: Über 0 ist gut für Rot, unter 0 für Gelb.</translation>
    </message>
    <message>
        <source>Threats and plans</source>
        <translation>Drohungen und Pläne</translation>
    </message>
    <message>
        <source>A threat is an empty cell that would complete a four. It is odd or even by its row. Cells are named by letter and row: a1 is at the bottom left.</source>
        <translation>Eine Drohung ist ein leeres Feld, das einen Vierer ergäbe. Je nach Reihe ist sie gerade oder ungerade. Felder werden mit Buchstabe und Reihe bezeichnet: a1 ist unten links.</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Search Depth</source>
        <translation>Suchtiefe</translation>
    </message>
    <message>
        <source>How many single moves should hints and analysis look ahead? Exact looks to the end.</source>
        <translation>Wie viele Halbzüge sollen Tipps und Analyse vorausrechnen? „Exakt“ rechnet bis zum Ende.</translation>
    </message>
    <message>
        <source>JPEG image (*.jpg *.jpeg)</source>
        <translation>JPEG-Bild (*.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The picture was not saved. Parlour cannot write “.%1” files: end the name with .png, .jpg or .svg.</source>
        <translation>Das Bild wurde nicht gespeichert. Parlour kann keine Dateien vom Typ „.%1“ schreiben. Der Name muss auf .png, .jpg oder .svg enden.</translation>
    </message>
    <message>
        <source>Left and Right</source>
        <translation>Pfeil links und rechts</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Eine Spalte wählen</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Pfeil oben und unten</translation>
    </message>
    <message>
        <source>Go through the cells of that column</source>
        <translation>Die Felder dieser Spalte durchgehen</translation>
    </message>
    <message>
        <source>Solver: %1</source>
        <translation>Solver: %1</translation>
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
        <source>A plan wins, or holds a tie, without looking ahead: answer each disc at the other end of its link, and otherwise take the numbered cells in order. Every plan is proved against every reply.</source>
        <translation>Ein Plan gewinnt oder hält das Remis, ohne dass du vorausrechnen musst: Beantworte jeden Stein am anderen Ende seiner Brücke und nimm sonst die Zahlenfelder der Reihe nach. Jeder Plan hält nachweislich jeder Antwort stand.</translation>
    </message>
    <message>
        <source>Accuracy is the share of a side’s moves that were no mistake. The graph shows who could force a win after each move: a longer bar is a nearer win, and a pale one an estimate.</source>
        <translation>Die Genauigkeit ist der Anteil fehlerfreier Züge einer Seite. Das Diagramm zeigt, wer nach jedem Zug den Sieg erzwingen konnte: Je länger der Balken, desto näher der Sieg; blasse Balken sind geschätzt.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::CheckView</name>
    <message>
        <source>Leave out the words that a pupil knows</source>
        <translation>Wörter weglassen, die ein Schüler schon kann</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, fertig</translation>
    </message>
    <message>
        <source>There is no voice, so a word without a clue is shown until the pupil types.</source>
        <translation>Es gibt keine Stimme. Ein Wort ohne Hinweis wird deshalb gezeigt, bis das Kind tippt.</translation>
    </message>
    <message>
        <source>The teacher reads the words aloud, in the list’s order</source>
        <translation>Die Lehrkraft liest die Wörter in der Reihenfolge der Liste vor</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::CheckedAnswer</name>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Only a capital letter is missing</source>
        <translation>Nur die Großschreibung fehlt</translation>
    </message>
    <message>
        <source>Only an accent is wrong</source>
        <translation>Nur ein Akzent, ein Umlaut oder ein ß ist falsch</translation>
    </message>
    <message>
        <source>Only the article is missing</source>
        <translation>Nur der Artikel fehlt</translation>
    </message>
    <message>
        <source>Only the article is wrong</source>
        <translation>Nur der Artikel ist falsch</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>It is %1, spelt %2.</source>
        <translation>Es heißt %1, buchstabiert %2.</translation>
    </message>
    <message>
        <source>You typed %1.</source>
        <translation>Du hast %1 getippt.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ClassView</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Round of the Weak Words</source>
        <translation>Runde mit unsicheren Wörtern</translation>
    </message>
    <message>
        <source>Sheet of the Weak Words</source>
        <translation>Blatt mit unsicheren Wörtern</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>&amp;Add Pupils…</source>
        <translation>Schüler &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;New Class…</source>
        <translation>&amp;Neue Klasse…</translation>
    </message>
    <message>
        <source>Rename the &amp;Class…</source>
        <translation>&amp;Klasse umbenennen…</translation>
    </message>
    <message>
        <source>Remove the C&amp;lass…</source>
        <translation>K&amp;lasse entfernen…</translation>
    </message>
    <message>
        <source>&amp;Rename %1…</source>
        <translation>%1 &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Rename a Pupil (click their row first)</source>
        <translation>Schüler umbenennen (zuerst die Zeile anklicken)</translation>
    </message>
    <message>
        <source>Re&amp;move %1…</source>
        <translation>%1 &amp;entfernen…</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>That name is taken. Name:</source>
        <translation>Dieser Name ist schon vergeben. Name:</translation>
    </message>
    <message>
        <source>Remove %1 and all their marks? This cannot be undone.</source>
        <translation>%1 mit allen Ergebnissen entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove “%1”, its pupils and all their marks? This cannot be undone.</source>
        <translation>„%1“ mit allen Schülern und ihren Ergebnissen entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Classroom</name>
    <message>
        <source>Reading the word list…</source>
        <translation>Die Wortliste wird gelesen…</translation>
    </message>
    <message>
        <source>Click each word that is wrong</source>
        <translation>Klicke auf jedes falsche Wort</translation>
    </message>
    <message>
        <source>The pupil’s other words count as right. The first column ticks a test without a fault, or takes a test back.</source>
        <translation>Die übrigen Wörter des Schülers zählen als richtig. In der ersten Spalte hakst du einen fehlerfreien Test ab oder nimmst einen Test zurück.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Schüler</numerusform>
            <numerusform>%n Schüler</numerusform>
        </translation>
    </message>
    <message>
        <source>Spelling Check</source>
        <translation>Rechtschreibtest</translation>
    </message>
    <message>
        <source>Tick a Paper Test</source>
        <translation>Papiertest eintragen</translation>
    </message>
    <message>
        <source>Hardest: %1</source>
        <translation>Am schwersten: %1</translation>
    </message>
    <message numerus="yes">
        <source>The first %n word(s) of the list.</source>
        <translation>
            <numerusform>Das erste Wort der Liste.</numerusform>
            <numerusform>Die ersten %n Wörter der Liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>No weak words in checks or paper tests so far.</source>
        <translation>In den Tests gab es bisher keine unsicheren Wörter.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ComputerSeat</name>
    <message>
        <source>Every letter has been asked, but some places are empty.</source>
        <translation>Alle Buchstaben wurden abgefragt, aber es sind noch Stellen leer.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Cover</name>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Guess the word, in any language and from any list.</source>
        <translation>Errate das Wort, in jeder Sprache und aus jeder Liste.</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Wort %1 von %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Remis</translation>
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
</context>
<context>
    <name>parlour::hangman::LadderChart</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Your week</source>
        <translation>Deine Woche</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListCommands</name>
    <message>
        <source>Reading the word list…</source>
        <translation>Die Wortliste wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Word List</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some words first.</source>
        <translation>Es gibt keinen Text zum Einfügen. Kopiere zuerst ein paar Wörter.</translation>
    </message>
    <message>
        <source>The list was saved as a new one. My Lists has it.</source>
        <translation>Die Liste wurde als neue Liste unter „Meine Listen“ gespeichert.</translation>
    </message>
    <message>
        <source>That has no words, and looks like a game of Connect Four. Paste it there.</source>
        <translation>Das enthält keine Wörter und sieht nach „Vier gewinnt“ aus. Füge es dort ein.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListCorrections</name>
    <message>
        <source>Click a column’s head, or a row, to say what it is.</source>
        <translation>Klicke auf einen Spaltenkopf oder eine Zeile, um festzulegen, was dort steht.</translation>
    </message>
    <message>
        <source>The table as it was read</source>
        <translation>Die Tabelle, wie sie eingelesen wurde</translation>
    </message>
    <message>
        <source>The space bar offers what to do with this row and this column.</source>
        <translation>Die Leertaste zeigt, was du mit dieser Zeile und dieser Spalte tun kannst.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Blatt:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>T&amp;rennzeichen:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>K&amp;odierung:</translation>
    </message>
    <message>
        <source>Show &amp;articles and bracketed parts from the start</source>
        <translation>&amp;Artikel und Klammern von Anfang an zeigen</translation>
    </message>
    <message>
        <source>Ta&amp;ke the first of “sofa / couch”</source>
        <translation>Bei „Sofa / Couch“ n&amp;ur das erste nehmen</translation>
    </message>
    <message>
        <source>Leave out n&amp;umbers and bullets before words</source>
        <translation>Nu&amp;mmern und Punkte vor Wörtern weglassen</translation>
    </message>
    <message>
        <source>Leave out num&amp;bers after words</source>
        <translation>Zah&amp;len hinter Wörtern weglassen</translation>
    </message>
    <message>
        <source>Leave out p&amp;ossessives, such as “otter’s”</source>
        <translation>&amp;Genitive wie „otter’s“ weglassen</translation>
    </message>
    <message>
        <source>Leave out na&amp;mes (words with a capital)</source>
        <translation>Namen (großgeschr&amp;iebene Wörter) weglassen</translation>
    </message>
    <message>
        <source>A remark in brackets is the &amp;clue</source>
        <translation>Eine Bemerkung in Klammern ist der &amp;Hinweis</translation>
    </message>
    <message>
        <source>The clue runs to the end of its l&amp;ine</source>
        <translation>Der Hinweis reicht bis zum &amp;Zeilenende</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Doppelpunkt</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Gedankenstrich</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Gleichheitszeichen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Choose one, or type your own</source>
        <translation>Wähle eines oder tippe ein eigenes</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle Blätter</translation>
    </message>
    <message>
        <source>Par&amp;t:</source>
        <translation>T&amp;eil:</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Wörter</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>&amp;Hinweise</translation>
    </message>
    <message>
        <source>&amp;Spare Clues, for Rows Without One</source>
        <translation>&amp;Ersatzhinweise für Zeilen ohne Hinweis</translation>
    </message>
    <message>
        <source>&amp;Topics</source>
        <translation>&amp;Themen</translation>
    </message>
    <message>
        <source>&amp;Not Used</source>
        <translation>&amp;Nicht verwendet</translation>
    </message>
    <message>
        <source>&amp;Every Column Holds Words</source>
        <translation>&amp;Jede Spalte enthält Wörter</translation>
    </message>
    <message>
        <source>&amp;Play This Row</source>
        <translation>Diese Zeile &amp;spielen</translation>
    </message>
    <message>
        <source>&amp;Leave It Out</source>
        <translation>Zeile weg&amp;lassen</translation>
    </message>
    <message>
        <source>Make It a &amp;Heading</source>
        <translation>&amp;Zur Überschrift machen</translation>
    </message>
    <message>
        <source>Leave Out All Rows &amp;Above</source>
        <translation>&amp;Alle Zeilen darüber weglassen</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListEditor</name>
    <message>
        <source>Word List</source>
        <translation>Wortliste</translation>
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
        <source>Save a &amp;Copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>Save and Play</source>
        <translation>Speichern und spielen</translation>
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
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Select the words to remove.</source>
        <translation>Markiere die Wörter, die du entfernen möchtest.</translation>
    </message>
    <message>
        <source>The list has no words yet.</source>
        <translation>Die Liste hat noch keine Wörter.</translation>
    </message>
    <message>
        <source>Parlour ended before this list was saved. It is as you left it.</source>
        <translation>Parlour wurde beendet, bevor diese Liste gespeichert war. Sie ist noch so, wie du sie verlassen hast.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Ne&amp;xt Problem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListPreview</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Skipped words</source>
        <translation>Übersprungene Wörter</translation>
    </message>
    <message>
        <source>&amp;Guess Again</source>
        <translation>Neu er&amp;kennen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation>Wird gelesen… %1 %</translation>
    </message>
    <message>
        <source>Skipped (%1)</source>
        <translation>Übersprungen (%1)</translation>
    </message>
    <message>
        <source>The first %1 rows are shown.</source>
        <translation>Angezeigt werden die ersten %1 Zeilen.</translation>
    </message>
    <message>
        <source>Up&amp;date my list of this name, so that practice goes on</source>
        <translation>&amp;Die gleichnamige Liste aktualisieren und weiterüben</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Words (%1)</source>
        <translation>Wörter (%1)</translation>
    </message>
    <message>
        <source>Word List</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Not &amp;Right?</source>
        <translation>Stimmt nich&amp;t?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListPreviewModel</name>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Spare clues</source>
        <translation>Ersatzhinweise</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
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
        <translation>Warum nicht spielbar</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MarkTable</name>
    <message>
        <source>Pupils by words</source>
        <translation>Schüler und Wörter</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MarkTableModel</name>
    <message>
        <source>%1: %2 of %3 right</source>
        <translation>%1: %2 von %3 richtig</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>nicht abgefragt</translation>
    </message>
    <message>
        <source>typed “%1”</source>
        <translation>„%1“ getippt</translation>
    </message>
    <message>
        <source>due again</source>
        <translation>wieder fällig</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message numerus="yes">
        <source>%n weak</source>
        <translation>
            <numerusform>%n unsicher</numerusform>
            <numerusform>%n unsicher</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Markbook</name>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>shaky</source>
        <translation>wackelig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Weak pupils</source>
        <translation>Unsichere Schüler</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Model</name>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>It is not your turn to guess.</source>
        <translation>Du bist nicht mit Raten dran.</translation>
    </message>
    <message>
        <source>First mark every place where %1 stands.</source>
        <translation>Markiere zuerst jede Stelle, an der %1 steht.</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Die Wortliste wird gelesen…</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MyListsDialog</name>
    <message>
        <source>My Lists</source>
        <translation>Meine Listen</translation>
    </message>
    <message>
        <source>My lists</source>
        <translation>Meine Listen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>&amp;Spalten…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The lists that you open, paste or write will be here.</source>
        <translation>Hier erscheinen die Listen, die du öffnest, einfügst oder schreibst.</translation>
    </message>
    <message>
        <source>Made in Parlour</source>
        <translation>In Parlour erstellt</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translation>Folgt der Datei %1</translation>
    </message>
    <message>
        <source>From %1. If that file has moved, open it and the list follows it again.</source>
        <translation>Aus %1. Wurde die Datei verschoben, öffne sie, dann folgt ihr die Liste wieder.</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>„%1“ endgültig löschen?</translation>
    </message>
    <message>
        <source>For another Parlour (*.%1)</source>
        <translation>Für ein anderes Parlour (*.%1)</translation>
    </message>
    <message>
        <source>Word lists (*.txt)</source>
        <translation>Wortlisten (*.txt)</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>Liste exportieren</translation>
    </message>
    <message>
        <source>The list was exported.</source>
        <translation>Die Liste wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Narration</name>
    <message>
        <source>Clue: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Words found: %1</source>
        <translation>Erratene Wörter: %1</translation>
    </message>
    <message>
        <source>%1 blanks</source>
        <extracomment>Letters in a row that are still hidden; always more than one.</extracomment>
        <translation>%1 Lücken</translation>
    </message>
    <message>
        <source>New word. Place %1: %2</source>
        <extracomment>%1 is a position in the word, and %2 the letter there, or &quot;blank&quot;.</extracomment>
        <translation>Neues Wort. Stelle %1: %2</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Stelle %1: %2</translation>
    </message>
    <message>
        <source>blank</source>
        <extracomment>A letter that is still hidden.</extracomment>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The gap between two words.</extracomment>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>hyphen</source>
        <translation>Bindestrich</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>Apostroph</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>Das Wort: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong guesses: %1</source>
        <translation>Falsch geraten: %1</translation>
    </message>
    <message>
        <source>The score: %1</source>
        <extracomment>%1 is a list such as &quot;Owls 7, Foxes 2&quot;.</extracomment>
        <translation>Punktestand: %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::NewGame</name>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>The Computer’s Word</source>
        <translation>Das Wort des Computers</translation>
    </message>
    <message>
        <source>Guess one word after another.</source>
        <translation>Rate ein Wort nach dem anderen.</translation>
    </message>
    <message>
        <source>One types a secret word, and the other guesses.</source>
        <translation>Einer tippt ein geheimes Wort ein, der andere rät.</translation>
    </message>
    <message>
        <source>(each miss pops one)</source>
        <translation>(pro Fehlversuch platzt einer)</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Misses allowed:</source>
        <translation>Erlaubte &amp;Fehlversuche:</translation>
    </message>
    <message>
        <source>&amp;Balloons:</source>
        <translation>Ball&amp;ons:</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Learn words until you can write them.</source>
        <translation>Lerne Wörter, bis du sie schreiben kannst.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Two to eight guess in turn.</source>
        <translation>Zwei bis acht raten abwechselnd.</translation>
    </message>
    <message>
        <source>The Computer Guesses</source>
        <translation>Der Computer rät</translation>
    </message>
    <message>
        <source>You think of the word.</source>
        <translation>Du denkst dir das Wort aus.</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Tückisch</translation>
    </message>
    <message>
        <source>The word keeps changing.</source>
        <translation>Das Wort ändert sich ständig.</translation>
    </message>
    <message>
        <source>Word&amp;s:</source>
        <translation>Wö&amp;rter:</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Word after word</source>
        <translation>Wort für Wort</translation>
    </message>
    <message>
        <source>How many can you find?</source>
        <translation>Wie viele errätst du?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Openings</name>
    <message>
        <source>This word cannot be played. %1</source>
        <translation>Dieses Wort ist nicht spielbar. %1</translation>
    </message>
    <message>
        <source>Say how many letters your word has, from 1 to %1.</source>
        <translation>Gib an, wie viele Buchstaben dein Wort hat, von 1 bis %1.</translation>
    </message>
    <message>
        <source>Name at least two teams, each differently.</source>
        <translation>Gib mindestens zwei Teams mit verschiedenen Namen an.</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n Team</numerusform>
            <numerusform>%n Teams</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::OverviewPage</name>
    <message>
        <source>Ask &amp;meanings too</source>
        <translation>Auch &amp;Bedeutungen abfragen</translation>
    </message>
    <message>
        <source>&amp;Stop List</source>
        <translation>Liste &amp;pausieren</translation>
    </message>
    <message>
        <source>Your lists and words</source>
        <translation>Deine Listen und Wörter</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Wieder dran</translation>
    </message>
    <message>
        <source>From each list</source>
        <translation>Aus jeder Liste</translation>
    </message>
    <message>
        <source>Its words no longer come up. What you know of them is kept.</source>
        <translation>Ihre Wörter kommen nicht mehr dran. Dein Lernstand bleibt erhalten.</translation>
    </message>
    <message>
        <source>&amp;Add List…</source>
        <translation>Liste hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>New words a &amp;day:</source>
        <translation>&amp;Neue Wörter pro Tag:</translation>
    </message>
    <message>
        <source>Other Languages</source>
        <translation>Andere Sprachen</translation>
    </message>
    <message>
        <source>Words that you missed in games</source>
        <translation>In Spielen nicht erratene Wörter</translation>
    </message>
    <message>
        <source>%1 of %2 learnt</source>
        <translation>%1 von %2 gelernt</translation>
    </message>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n fällig</numerusform>
            <numerusform>%n fällig</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Morgen</translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n Tag</numerusform>
            <numerusform>In %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>This word has slipped.</source>
        <translation>Bei diesem Wort gab es einen Fehler.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::OwnLists</name>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>The word list is not in this library.</source>
        <translation>Die Wortliste ist nicht in dieser Sammlung.</translation>
    </message>
    <message>
        <source>%1 cannot be read now, so its earlier words are played. %2</source>
        <translation>%1 ist gerade nicht lesbar, daher wird mit den bisherigen Wörtern gespielt. %2</translation>
    </message>
    <message>
        <source>%1 (until %2)</source>
        <translation>%1 (bis %2)</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Playing</name>
    <message>
        <source>Try %1</source>
        <translation>Probiere %1</translation>
    </message>
    <message>
        <source>It is a good guess, but it may be wrong.</source>
        <translation>Die Chancen stehen gut, aber sicher ist es nicht.</translation>
    </message>
    <message>
        <source>Pick a letter</source>
        <translation>Wähle einen Buchstaben</translation>
    </message>
    <message>
        <source>%1: pick a letter</source>
        <translation>%1: Welcher Buchstabe?</translation>
    </message>
    <message>
        <source>%1 That cost nothing.</source>
        <translation>%1 Das zählt nicht als Fehlversuch.</translation>
    </message>
    <message>
        <source>Looking for a good letter…</source>
        <translation>Ein guter Buchstabe wird gesucht…</translation>
    </message>
    <message>
        <source>Read the clue under the word.</source>
        <translation>Lies den Hinweis unter dem Wort.</translation>
    </message>
    <message>
        <source>Click it below, or type it.</source>
        <translation>Klicke ihn unten an oder tippe ihn ein.</translation>
    </message>
    <message>
        <source>No, it is not %1.</source>
        <translation>Nein, %1 ist es nicht.</translation>
    </message>
    <message>
        <source>Here is a letter for you: %1.</source>
        <translation>Diesen Buchstaben bekommst du geschenkt: %1.</translation>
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
        <source>Does your word have %1?</source>
        <translation>Kommt %1 in deinem Wort vor?</translation>
    </message>
    <message>
        <source>If it does, mark each place with a click or Space, then choose Yes.</source>
        <translation>Wenn ja, markiere jede Stelle per Klick oder Leertaste und wähle dann „Ja“.</translation>
    </message>
    <message>
        <source>No known word fits your answers. If one was wrong, use Undo.</source>
        <translation>Kein bekanntes Wort passt zu deinen Antworten. War eine falsch, mach sie rückgängig.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Warten auf die Antwort…</translation>
    </message>
    <message>
        <source>%1 is guessing</source>
        <translation>%1 rät</translation>
    </message>
    <message>
        <source>The answers contradict each other</source>
        <translation>Die Antworten widersprechen sich</translation>
    </message>
    <message>
        <source>Every letter has been asked, but some places are empty.</source>
        <translation>Alle Buchstaben wurden abgefragt, aber es sind noch Stellen leer.</translation>
    </message>
    <message>
        <source>An earlier move</source>
        <translation>Ein früherer Zug</translation>
    </message>
    <message>
        <source>Redo goes on from here.</source>
        <translation>Mit „Wiederholen“ geht es von hier weiter.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Der Computer denkt nach…</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Die Lösung: %1</translation>
    </message>
    <message>
        <source>No guess made it change its word.</source>
        <translation>Er musste sein Wort kein einziges Mal wechseln.</translation>
    </message>
    <message>
        <source>It slipped through %1.</source>
        <translation>Unterwegs war es: %1.</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>Du hast es erraten!</translation>
    </message>
    <message>
        <source>Found!</source>
        <translation>Erraten!</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Leider nicht erraten</translation>
    </message>
    <message>
        <source>You beat the computer!</source>
        <translation>Du hast den Computer geschlagen!</translation>
    </message>
    <message>
        <source>It could not find your word.</source>
        <translation>Er hat dein Wort nicht erraten.</translation>
    </message>
    <message>
        <source>The computer found it</source>
        <translation>Der Computer hat es erraten</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Du hast aufgegeben</translation>
    </message>
    <message>
        <source>You win this word</source>
        <translation>Du gewinnst dieses Wort</translation>
    </message>
    <message>
        <source>%1 found it!</source>
        <translation>%1 hat es erraten!</translation>
    </message>
    <message>
        <source>%1 wins this word</source>
        <translation>%1 gewinnt dieses Wort</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Podium</name>
    <message numerus="yes">
        <source>Place %1: %2, %n point(s)</source>
        <translation>
            <numerusform>Platz %1: %2, %n Punkt</numerusform>
            <numerusform>Platz %1: %2, %n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PracticeOverview</name>
    <message>
        <source>Hints are for a word that is being asked.</source>
        <translation>Tipps gibt es, wenn gerade ein Wort abgefragt wird.</translation>
    </message>
    <message numerus="yes">
        <source>You have learnt %n more word(s)!</source>
        <translation>
            <numerusform>Du hast %n weiteres Wort gelernt!</numerusform>
            <numerusform>Du hast %n weitere Wörter gelernt!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) without a slip.</source>
        <translation>
            <numerusform>%1 von %n Wort ohne Fehler.</numerusform>
            <numerusform>%1 von %n Wörtern ohne Fehler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tomorrow: %n word(s).</source>
        <translation>
            <numerusform>Morgen: %n Wort.</numerusform>
            <numerusform>Morgen: %n Wörter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next words come back in %n day(s).</source>
        <translation>
            <numerusform>Die nächsten Wörter kommen in %n Tag wieder.</numerusform>
            <numerusform>Die nächsten Wörter kommen in %n Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Which words would you like to learn?</source>
        <translation>Welche Wörter möchtest du lernen?</translation>
    </message>
    <message numerus="yes">
        <source>%n more word(s) for today</source>
        <translation>
            <numerusform>Noch %n Wort für heute</numerusform>
            <numerusform>Noch %n Wörter für heute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) due</source>
        <translation>
            <numerusform>%n Wort fällig</numerusform>
            <numerusform>%n Wörter fällig</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Fertig für heute</translation>
    </message>
    <message>
        <source>Nothing is due today</source>
        <translation>Heute ist nichts fällig</translation>
    </message>
    <message>
        <source>Add a list below, or paste one of your own.</source>
        <translation>Wähle unten eine Liste oder füge eine eigene ein.</translation>
    </message>
    <message>
        <source>Slipped: %1.</source>
        <translation>Mit Fehler: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PracticeViews</name>
    <message>
        <source>&amp;Listen</source>
        <translation>Anhö&amp;ren</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>More New Words</source>
        <translation>Mehr neue Wörter</translation>
    </message>
    <message>
        <source>Practise Anyway</source>
        <translation>Trotzdem üben</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Practising</name>
    <message>
        <source>It begins with %1.</source>
        <translation>Es beginnt mit %1.</translation>
    </message>
    <message>
        <source>Practice is kept by itself. There is no game to save.</source>
        <translation>Dein Lernstand wird von selbst gespeichert. Es gibt kein Spiel zu speichern.</translation>
    </message>
    <message>
        <source>Sho&amp;w Me</source>
        <translation>&amp;Zeig es mir</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>W&amp;eiter</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>A new word</source>
        <translation>Ein neues Wort</translation>
    </message>
    <message>
        <source>Look at it closely, and say it. Soon you will have to find it.</source>
        <translation>Schau es dir genau an und sprich es aus. Bald musst du es erraten.</translation>
    </message>
    <message>
        <source>I Know It</source>
        <translation>Kann ich schon</translation>
    </message>
    <message>
        <source>A new word: %1. %2</source>
        <translation>Ein neues Wort: %1. %2</translation>
    </message>
    <message>
        <source>What does it mean?</source>
        <translation>Was bedeutet es?</translation>
    </message>
    <message>
        <source>Click the meaning, or type its number.</source>
        <translation>Klicke auf die Bedeutung oder tippe ihre Nummer.</translation>
    </message>
    <message>
        <source>What does %1 mean?</source>
        <translation>Was bedeutet %1?</translation>
    </message>
    <message>
        <source>Type what you hear</source>
        <translation>Tippe, was du hörst</translation>
    </message>
    <message>
        <source>Type the word</source>
        <translation>Tippe das Wort</translation>
    </message>
    <message>
        <source>Type it whole, with its article, and press Enter.</source>
        <translation>Tippe es ganz ein, mit Artikel, und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Type it whole, and press Enter.</source>
        <translation>Tippe es ganz ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>“%1” fits too, but another word is meant.</source>
        <translation>„%1“ passt auch, aber gemeint ist ein anderes Wort.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Anschauen, abdecken, schreiben</translation>
    </message>
    <message>
        <source>Look at the word until you have it. Your first key covers it.</source>
        <translation>Schau das Wort an, bis du es dir gemerkt hast. Mit der ersten Taste wird es abgedeckt.</translation>
    </message>
    <message>
        <source>Remember this word, and type it: %1</source>
        <translation>Merke dir dieses Wort und tippe es: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Here it is</source>
        <translation>Hier ist es</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>It comes once more, to try without help.</source>
        <translation>Es kommt noch einmal, dann ohne Hilfe.</translation>
    </message>
    <message>
        <source>Look at it well. It comes again.</source>
        <translation>Schau es dir gut an. Es kommt wieder.</translation>
    </message>
    <message>
        <source>It means: %1</source>
        <translation>Es bedeutet: %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PupilsPage</name>
    <message>
        <source>A new class</source>
        <translation>Eine neue Klasse</translation>
    </message>
    <message>
        <source>More pupils</source>
        <translation>Weitere Schüler</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Meine Klasse</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Name of the class:</source>
        <translation>Name der Klasse:</translation>
    </message>
    <message>
        <source>Paste the class list, or type one name on each line:</source>
        <translation>Füge die Klassenliste ein oder tippe einen Namen pro Zeile:</translation>
    </message>
    <message>
        <source>To be added:</source>
        <translation>Neu dabei:</translation>
    </message>
    <message>
        <source>Only the names are kept. Pupils are not listed under People.</source>
        <translation>Nur die Namen werden gespeichert. Die Klasse steht nicht unter „Personen“.</translation>
    </message>
    <message>
        <source>That is too long for a class list. Up to %1 pupils can be added at once.</source>
        <translation>Das ist zu lang für eine Klassenliste. Du kannst bis zu %1 Schüler auf einmal hinzufügen.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Pupil(s)</source>
        <translation>
            <numerusform>%n Schüler hinzufügen</numerusform>
            <numerusform>%n Schüler hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Pupils</source>
        <translation>Schüler hinzufügen</translation>
    </message>
    <message>
        <source>The text has no name that is new to the class.</source>
        <translation>Der Text enthält keinen Namen, der in der Klasse neu ist.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RiddleView</name>
    <message>
        <source>The word</source>
        <translation>Das Wort</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Round</name>
    <message>
        <source>Found</source>
        <translation>Erraten</translation>
    </message>
    <message>
        <source>Found with help</source>
        <translation>Mit Hilfe erraten</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nicht erraten</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fehlversuche</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RoundPlay</name>
    <message>
        <source>&amp;New Round</source>
        <translation>&amp;Neue Runde</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>&amp;Auswertung</translation>
    </message>
    <message>
        <source>New Game starts a round with other teams.</source>
        <translation>Unter „Neues Spiel“ beginnst du eine Runde mit anderen Teams.</translation>
    </message>
    <message>
        <source>The teams are in the middle of a round. Leave it? My Games keeps it.</source>
        <translation>Die Teams sind mitten in einer Runde. Runde verlassen? Sie bleibt unter „Meine Spiele“.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) found</source>
        <translation>
            <numerusform>%1 von %n Wort erraten</numerusform>
            <numerusform>%1 von %n Wörtern erraten</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one was missed.</source>
        <translation>Alle geschafft.</translation>
    </message>
    <message>
        <source>Try the missed words again?</source>
        <translation>Die nicht erratenen Wörter noch einmal versuchen?</translation>
    </message>
    <message>
        <source>The winner: %1!</source>
        <translation>Sieg für %1!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Gleichstand: %1</translation>
    </message>
    <message>
        <source>Play the Missed Words</source>
        <translation>Nicht erratene wiederholen</translation>
    </message>
    <message>
        <source>Missed words: %1</source>
        <translation>Nicht erratene Wörter: %1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Erraten</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for %1.</source>
        <translation>
            <numerusform>%n Punkt für %1.</numerusform>
            <numerusform>%n Punkte für %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Rules</name>
    <message>
        <source>That guess is too long.</source>
        <translation>Diese Eingabe ist zu lang.</translation>
    </message>
    <message>
        <source>“%1” is not a letter here.</source>
        <translation>„%1“ zählt hier nicht als Buchstabe.</translation>
    </message>
    <message>
        <source>That guess has no letter.</source>
        <translation>Diese Eingabe enthält keinen Buchstaben.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>%1 hast du schon versucht.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>That move does not fit this game.</source>
        <translation>Dieser Zug passt nicht zu diesem Spiel.</translation>
    </message>
    <message>
        <source>That answer contradicts an earlier one.</source>
        <translation>Diese Antwort widerspricht einer früheren.</translation>
    </message>
    <message>
        <source>No word was given that can be played.</source>
        <translation>Es wurde kein spielbares Wort angegeben.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RulesPage</name>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Find the hidden word, one letter at a time. A right letter shows wherever it stands. A wrong one is a miss. Five misses are allowed and the sixth loses, unless you choose another number under New Game.</source>
        <translation>Errate das gesuchte Wort, Buchstabe für Buchstabe. Ein richtiger Buchstabe erscheint überall, wo er vorkommt. Ein falscher ist ein Fehlversuch. Fünf Fehlversuche sind erlaubt, beim sechsten hast du verloren. Unter „Neues Spiel“ kannst du eine andere Zahl wählen.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Spaces, hyphens, digits and punctuation show from the start. A letter also finds its accented forms, unless they have keys of their own. Repeating a letter costs nothing.</source>
        <translation>Leerzeichen, Bindestriche, Ziffern und Satzzeichen sind von Anfang an zu sehen. Ein Buchstabe deckt auch seine Formen mit Akzent auf, sofern sie keine eigenen Tasten haben. Einen Buchstaben zu wiederholen kostet nichts.</translation>
    </message>
    <message>
        <source>The whole word</source>
        <translation>Das ganze Wort</translation>
    </message>
    <message>
        <source>If you think that you know the word, use Guess the Word. A wrong guess is one miss.</source>
        <translation>Wenn du das Wort zu kennen glaubst, wähle „Wort raten“. Liegst du falsch, zählt das als ein Fehlversuch.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Hint helps a little more each time: first the clue, then a letter that is likely, and then a letter of the word. Skip Word shows the word, and counts it as missed.</source>
        <translation>„Tipp“ hilft jedes Mal etwas mehr: erst mit dem Hinweis, dann mit einem wahrscheinlichen Buchstaben und schließlich mit einem Buchstaben des Wortes. „Überspringen“ zeigt das Wort; es zählt dann als nicht erraten.</translation>
    </message>
    <message>
        <source>Rounds, teams and practice</source>
        <translation>Runden, Teams und Üben</translation>
    </message>
    <message>
        <source>A round is so many words of a list, and ends with the ones that you missed.</source>
        <translation>Eine Runde umfasst eine feste Zahl von Wörtern einer Liste. Am Ende siehst du, welche du nicht erraten hast.</translation>
    </message>
    <message>
        <source>Teams take turns to guess. Each tile that a team turns is a point, and finishing the word is three more.</source>
        <translation>Die Teams raten abwechselnd. Jedes aufgedeckte Kästchen bringt einen Punkt, das Lösen des Wortes drei weitere.</translation>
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
        <translation>Öffne eine Liste mit einem Wort pro Zeile, ziehe sie ins Fenster, füge sie ein oder schreibe im Menü „Wörter“ selbst eine. Hinter jedem Wort kann nach einem Tabulator ein Hinweis stehen. Auch die Listen von KHangMan funktionieren.</translation>
    </message>
    <message>
        <source>In practice you meet a word, find it as Hangman, and then type it whole. A word that you miss comes back at once, and one that you know after ever more days.</source>
        <translation>Beim Üben lernst du ein Wort kennen, errätst es als Galgenmännchen und tippst es dann ganz ein. Was du nicht weißt, kommt sofort wieder, was du kannst, in immer größeren Abständen.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RungStrip</name>
    <message>
        <source>Meet</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Erraten</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) to go</source>
        <translation>
            <numerusform>Noch %n Schritt</numerusform>
            <numerusform>Noch %n Schritte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SecretForm</name>
    <message>
        <source>&amp;Secret word or phrase:</source>
        <translation>&amp;Gesuchtes Wort (oder Satz):</translation>
    </message>
    <message>
        <source>&amp;Clue:</source>
        <translation>H&amp;inweis:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Show the word</source>
        <translation>Wort zeigen</translation>
    </message>
    <message>
        <source>Your Word</source>
        <translation>Dein Wort</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SecretWord</name>
    <message>
        <source>%1: think of a word</source>
        <translation>%1: Denk dir ein Wort aus</translation>
    </message>
    <message>
        <source>%1 looks away until it is typed.</source>
        <translation>%1: Bitte wegschauen, bis es eingetippt ist.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SpellingCard</name>
    <message>
        <source>&amp;Listen</source>
        <translation>Anhö&amp;ren</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Großbuchstaben</translation>
    </message>
    <message>
        <source>The word for: %1</source>
        <translation>Das Wort für: %1</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>Das Wort</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SpellingCheck</name>
    <message>
        <source>Thank you, %1.</source>
        <translation>Danke, %1.</translation>
    </message>
    <message>
        <source>%1 has no words left today.</source>
        <translation>Für %1 gibt es heute keine Wörter mehr.</translation>
    </message>
    <message>
        <source>Who is next? Choose your name</source>
        <translation>Wer ist dran? Wähle deinen Namen</translation>
    </message>
    <message>
        <source>End the Check</source>
        <translation>Test beenden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>%1: word %2 of %3</source>
        <translation>%1: Wort %2 von %3</translation>
    </message>
    <message>
        <source>Look at it well. It is covered when you type.</source>
        <translation>Schau es dir gut an. Sobald du tippst, wird es abgedeckt.</translation>
    </message>
    <message>
        <source>Type it, then press Enter.</source>
        <translation>Tippe es ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>I Don’t Know</source>
        <translation>Weiß ich nicht</translation>
    </message>
    <message>
        <source>Enter goes on.</source>
        <translation>Mit der Eingabetaste geht es weiter.</translation>
    </message>
    <message>
        <source>That was the last: %1 of %2 right.</source>
        <translation>Das war das letzte: %1 von %2 richtig.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Supply</name>
    <message>
        <source>The word list could not be read, so this word is a built-in one.</source>
        <translation>Die Wortliste war nicht lesbar, daher stammt dieses Wort aus den mitgelieferten Listen.</translation>
    </message>
    <message>
        <source>You have had every word of this list, so it starts again.</source>
        <translation>Alle Wörter dieser Liste waren dran, jetzt beginnt sie von vorn.</translation>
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
        <source>Check My Word</source>
        <translation>Mein Wort prüfen</translation>
    </message>
    <message>
        <source>Draw the &amp;Gallows</source>
        <translation>&amp;Galgen zeichnen</translation>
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
    <message>
        <source>Type the whole word</source>
        <translation>Das ganze Wort eingeben</translation>
    </message>
    <message>
        <source>The whole word</source>
        <translation>Das ganze Wort</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Back to Letters</source>
        <translation>Zu den Buchstaben</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Guess the &amp;Word</source>
        <translation>&amp;Wort raten</translation>
    </message>
    <message>
        <source>Check &amp;My Word…</source>
        <translation>&amp;Mein Wort prüfen…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>&amp;My Lists…</source>
        <translation>&amp;Meine Listen…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>Ergebnisse e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Always Show the &amp;Clue</source>
        <translation>&amp;Hinweis immer zeigen</translation>
    </message>
    <message>
        <source>&amp;Small Letters</source>
        <translation>&amp;Kleinbuchstaben</translation>
    </message>
    <message>
        <source>Keys as on a &amp;Keyboard</source>
        <translation>Tasten wie auf der &amp;Tastatur</translation>
    </message>
    <message>
        <source>My P&amp;ractice</source>
        <translation>Meine &amp;Übungen</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Arbeitsblatt…</translation>
    </message>
    <message>
        <source>My &amp;Class</source>
        <translation>Meine &amp;Klasse</translation>
    </message>
    <message>
        <source>S&amp;kip Word</source>
        <translation>Über&amp;springen</translation>
    </message>
    <message>
        <source>Reveal a Letter</source>
        <translation>Buchstaben aufdecken</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TakingTurns</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Swap &amp;Roles</source>
        <translation>&amp;Rollen tauschen</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TeacherCommands</name>
    <message>
        <source>Save Worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>„%1“ wurde nicht gespeichert. %2</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Als „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TeamsPage</name>
    <message>
        <source>How many teams?</source>
        <translation>Wie viele Teams?</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Eulen</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Füchse</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Bären</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Otter</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Löwen</translation>
    </message>
    <message>
        <source>Whales</source>
        <translation>Wale</translation>
    </message>
    <message>
        <source>Tigers</source>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>Bees</source>
        <translation>Bienen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Teams take turns to guess. Each tile that a team turns is a point, and finishing the word is three more.</source>
        <translation>Die Teams raten abwechselnd. Jedes aufgedeckte Kästchen bringt einen Punkt, das Lösen des Wortes drei weitere.</translation>
    </message>
    <message>
        <source>Number of words</source>
        <translation>Zahl der Wörter</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Today</name>
    <message numerus="yes">
        <source>%n word(s) due</source>
        <translation>
            <numerusform>%n Wort fällig</numerusform>
            <numerusform>%n Wörter fällig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Window</name>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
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
        <source>What is your word?</source>
        <translation>Wie lautet dein Wort?</translation>
    </message>
    <message>
        <source>Any letter</source>
        <translation>Buchstabentaste</translation>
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
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Guess the letter, or mark the place</source>
        <translation>Den Buchstaben raten oder die Stelle markieren</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Guess the letter, or answer the computer</source>
        <translation>Den Buchstaben raten oder dem Computer antworten</translation>
    </message>
    <message>
        <source>Games and word lists (%1)</source>
        <translation>Spiele und Wortlisten (%1)</translation>
    </message>
    <message>
        <source>&amp;Next Word</source>
        <translation>&amp;Nächstes Wort</translation>
    </message>
    <message>
        <source>Guesses:</source>
        <translation>Rät das Wort:</translation>
    </message>
    <message>
        <source>Set the word:</source>
        <translation>Gibt das Wort vor:</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulatortaste</translation>
    </message>
    <message>
        <source>Go between the word and the letters</source>
        <translation>Zwischen Wort und Buchstaben wechseln</translation>
    </message>
    <message>
        <source>Move among the letters, or among the places of the word</source>
        <translation>Einen Buchstaben oder eine Stelle im Wort ansteuern</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::WordLengthPage</name>
    <message>
        <source>Such as 7, or 3 5 for two words</source>
        <translation>Zum Beispiel 7, oder 3 5 für zwei Wörter</translation>
    </message>
    <message>
        <source>&amp;Number of letters:</source>
        <translation>Zahl der &amp;Buchstaben:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>How long is your word?</source>
        <translation>Wie lang ist dein Wort?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Wording</name>
    <message>
        <source>Your friend’s word</source>
        <translation>Das Wort deines Mitspielers</translation>
    </message>
    <message>
        <source>A word from %1</source>
        <translation>Ein Wort von %1</translation>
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
        <source>All words</source>
        <translation>Alle Wörter</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Erste Wörter</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Alltagswörter</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Schwere Wörter</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Tückisch</translation>
    </message>
    <message>
        <source>Guesser</source>
        <translation>Rätselknacker</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>Letzte Chance</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es) to spare</source>
        <translation>
            <numerusform>Noch %n Fehlversuch erlaubt</numerusform>
            <numerusform>Noch %n Fehlversuche erlaubt</numerusform>
        </translation>
    </message>
    <message>
        <source>Last balloon</source>
        <translation>Letzter Ballon</translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s) left</source>
        <translation>
            <numerusform>Noch %n Ballon</numerusform>
            <numerusform>Noch %n Ballons</numerusform>
        </translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Wort %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>A round of %n word(s)</source>
        <translation>
            <numerusform>Eine Runde mit %n Wort</numerusform>
            <numerusform>Eine Runde mit %n Wörtern</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole list, up to %1</source>
        <translation>Die ganze Liste, bis zu %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::WorksheetPage</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation>Mit Lösungen</translation>
    </message>
    <message>
        <source>Each pupil’s own words</source>
        <translation>Eigene Wörter für jeden Schüler</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Word bank</source>
        <translation>Wortspeicher</translation>
    </message>
    <message>
        <source>Scrambled letters</source>
        <translation>Schüttelwörter</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Anschauen, abdecken, schreiben</translation>
    </message>
    <message>
        <source>Words:</source>
        <translation>Wörter:</translation>
    </message>
    <message>
        <source>Number of words</source>
        <translation>Zahl der Wörter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>This sheet shows its words.</source>
        <translation>Auf diesem Blatt sind die Wörter zu sehen.</translation>
    </message>
    <message>
        <source>The worksheet could not be printed.</source>
        <translation>Das Arbeitsblatt konnte nicht gedruckt werden.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::BalanceTest</name>
    <message>
        <source>%1% ± %2</source>
        <translation>%1 % ± %2</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Bindings</name>
    <message>
        <source>%1 must be a plain value, but here is an expression or a misplaced comma or bracket.</source>
        <translation>%1 muss ein einfacher Wert sein. Hier steht aber ein Ausdruck, oder ein Komma oder eine Klammer ist verrutscht.</translation>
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
    <message>
        <source>%1 is missing: a deck needs DeckName and Cards.</source>
        <translation>%1 fehlt: Ein Deck braucht DeckName und Cards.</translation>
    </message>
    <message>
        <source>Two different cards are named &quot;%1&quot;.</source>
        <translation>Zwei verschiedene Karten heißen „%1“.</translation>
    </message>
    <message>
        <source>A deck file holds at most %1 cards.</source>
        <translation>Eine Deckdatei fasst höchstens %1 Karten.</translation>
    </message>
    <message>
        <source>No card is named &quot;%1&quot;, so what the file says of it was skipped.</source>
        <translation>Keine Karte heißt „%1“, daher wurden die Angaben dazu übersprungen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; summons &quot;%2&quot;, which is not among the deck&apos;s tokens.</source>
        <translation>„%1“ beschwört „%2“, aber dieses Token gehört nicht zum Deck.</translation>
    </message>
    <message>
        <source>A deck needs %1 to %2 cards, and this one has %3.</source>
        <translation>Ein Deck braucht %1 bis %2 Karten, dieses hat %3.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is a spell, but tokens are creatures.</source>
        <translation>Das Token „%1“ ist ein Zauber, Tokens müssen aber Kreaturen sein.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is unknown: Tokens lists none.</source>
        <translation>Das Token „%1“ ist unbekannt: Unter Tokens steht keines.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>Das Token „%1“ ist unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>The trigger &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>Der Auslöser „%1“ ist unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>The effect &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>Der Effekt „%1“ ist unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>The target &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>Das Ziel „%1“ ist unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>%1 is missing, so this is no run.</source>
        <translation>%1 fehlt, also ist das kein Abenteuer.</translation>
    </message>
    <message>
        <source>%1: one of these is expected here: %2.</source>
        <translation>%1: Hier wird einer dieser Werte erwartet: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not get the effects of &quot;%2&quot;: the names differ in case.</source>
        <translation>„%1“ erhält nicht die Effekte von „%2“: Die Namen unterscheiden sich in der Großschreibung.</translation>
    </message>
    <message>
        <source>A hero needs a name.</source>
        <translation>Ein Held braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is unknown.</source>
        <translation>%1: „%2“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The run&apos;s path does not fit its wins.</source>
        <translation>Der Weg des Abenteuers passt nicht zur Zahl seiner Siege.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardEditor</name>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Art:</translation>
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
        <source>&amp;Cost:</source>
        <translation>&amp;Kosten:</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Bild…</translation>
    </message>
    <message>
        <source>Add an &amp;Effect</source>
        <translation>&amp;Effekt hinzufügen</translation>
    </message>
    <message>
        <source>A card needs a name.</source>
        <translation>Eine Karte braucht einen Namen.</translation>
    </message>
    <message>
        <source>A creature needs health.</source>
        <translation>Eine Kreatur braucht Leben.</translation>
    </message>
    <message>
        <source>This card has changes that are not saved.</source>
        <translation>Diese Karte hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>&amp;Damage:</source>
        <translation>&amp;Schaden:</translation>
    </message>
    <message>
        <source>&amp;Attack:</source>
        <translation>An&amp;griff:</translation>
    </message>
    <message>
        <source>&amp;Healing:</source>
        <translation>&amp;Heilung:</translation>
    </message>
    <message>
        <source>&amp;Health:</source>
        <translation>&amp;Leben:</translation>
    </message>
    <message>
        <source>Unfinished card</source>
        <translation>Unfertige Karte</translation>
    </message>
    <message>
        <source>Summoned Creature</source>
        <translation>Beschworene Kreatur</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardEffectRow</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Whom</source>
        <translation>Wen</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove the effect</source>
        <translation>Effekt entfernen</translation>
    </message>
    <message>
        <source>Edit the summoned creature</source>
        <translation>Die beschworene Kreatur bearbeiten</translation>
    </message>
    <message>
        <source>Edit the summoned creature. Under another name it becomes a new one.</source>
        <translation>Bearbeite die beschworene Kreatur. Unter anderem Namen wird sie zu einer neuen.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardPicturePicker</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>Passend zum Namen</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardText</name>
    <message>
        <source>When played</source>
        <translation>Beim Ausspielen</translation>
    </message>
    <message>
        <source>When it dies</source>
        <translation>Beim Tod</translation>
    </message>
    <message>
        <source>At your turn&apos;s end</source>
        <translation>Am Ende deines Zugs</translation>
    </message>
    <message>
        <source>When an ally dies</source>
        <translation>Stirbt ein Verbündeter</translation>
    </message>
    <message>
        <source>After your spell</source>
        <translation>Nach deinem Zauber</translation>
    </message>
    <message>
        <source>When you draw</source>
        <translation>Wenn du ziehst</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Schaden zufügen</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Change attack</source>
        <translation>Angriff ändern</translation>
    </message>
    <message>
        <source>Change health</source>
        <translation>Leben ändern</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Karten ziehen</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Beschwören</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Vernichten</translation>
    </message>
    <message>
        <source>Gain energy</source>
        <translation>Energie erhalten</translation>
    </message>
    <message>
        <source>This creature</source>
        <translation>Diese Kreatur</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Your hero</source>
        <translation>Dein Held</translation>
    </message>
    <message>
        <source>The enemy hero</source>
        <translation>Gegnerischer Held</translation>
    </message>
    <message>
        <source>Your other creatures</source>
        <translation>Deine anderen Kreaturen</translation>
    </message>
    <message>
        <source>Enemy creatures</source>
        <translation>Gegnerische Kreaturen</translation>
    </message>
    <message>
        <source>All other creatures</source>
        <translation>Alle anderen Kreaturen</translation>
    </message>
    <message>
        <source>Your weakest ally</source>
        <translation>Schwächster Verbündeter</translation>
    </message>
    <message>
        <source>The strongest enemy</source>
        <translation>Stärkster Gegner</translation>
    </message>
    <message>
        <source>your hero</source>
        <extracomment>These fill &quot;Deal 2 to %2.&quot;, &quot;Heal %2 by 2.&quot;, &quot;Give %2 +1 attack.&quot; and &quot;Destroy %1.&quot;; all four take one case.</extracomment>
        <translation>deinen Helden</translation>
    </message>
    <message>
        <source>this</source>
        <translation>diese Kreatur</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>the enemy hero</source>
        <translation>den gegnerischen Helden</translation>
    </message>
    <message>
        <source>your creatures</source>
        <translation>deine Kreaturen</translation>
    </message>
    <message>
        <source>its allies</source>
        <translation>alle Verbündeten</translation>
    </message>
    <message>
        <source>enemy creatures</source>
        <translation>gegnerische Kreaturen</translation>
    </message>
    <message>
        <source>all creatures</source>
        <translation>alle Kreaturen</translation>
    </message>
    <message>
        <source>all other creatures</source>
        <translation>alle anderen Kreaturen</translation>
    </message>
    <message>
        <source>your weakest creature</source>
        <translation>deine schwächste Kreatur</translation>
    </message>
    <message>
        <source>its weakest ally</source>
        <translation>den schwächsten Verbündeten</translation>
    </message>
    <message>
        <source>the strongest enemy creature</source>
        <translation>die stärkste gegnerische Kreatur</translation>
    </message>
    <message>
        <source>The enemy gains %1 energy.</source>
        <translation>Der Gegner erhält %1 Energie.</translation>
    </message>
    <message>
        <source>Gain %1 energy.</source>
        <translation>Erhalte %1 Energie.</translation>
    </message>
    <message>
        <source>The target&apos;s side draws %1.</source>
        <translation>Die Seite des Ziels zieht %1-mal.</translation>
    </message>
    <message>
        <source>Both sides draw %1.</source>
        <translation>Beide Seiten ziehen %1-mal.</translation>
    </message>
    <message>
        <source>The enemy draws %1.</source>
        <translation>Der Gegner zieht %1-mal.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Ziehe eine Karte.</translation>
    </message>
    <message>
        <source>Draw %1 cards.</source>
        <translation>Ziehe %1 Karten.</translation>
    </message>
    <message>
        <source>Deal %1 to %2.</source>
        <translation>%1 Schaden an %2.</translation>
    </message>
    <message>
        <source>Heal %2 by %1.</source>
        <translation>Heile %2 um %1.</translation>
    </message>
    <message>
        <source>Give %2 %1 attack.</source>
        <translation>%1 Angriff für %2.</translation>
    </message>
    <message>
        <source>Give %2 %1 health.</source>
        <translation>%1 Leben für %2.</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>Vernichte %1.</translation>
    </message>
    <message>
        <source>Summon %1.</source>
        <translation>Beschwöre %1.</translation>
    </message>
    <message>
        <source>Summon %1 × %2.</source>
        <translation>Beschwöre %1 × %2.</translation>
    </message>
    <message>
        <source>Give %2 %1.</source>
        <extracomment>%1 is attack and health, such as +1/+2.</extracomment>
        <translation>%1 für %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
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
        <source>Hive</source>
        <translation>Bienenvolk</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Gruft</translation>
    </message>
    <message>
        <source>Grove</source>
        <translation>Hain</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studierstube</translation>
    </message>
    <message>
        <source>Hackers</source>
        <translation>Hacker</translation>
    </message>
    <message>
        <source>Cheap creatures that strike at once.</source>
        <translation>Günstige Kreaturen, die sofort zuschlagen.</translation>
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
        <source>A swarm of small creatures, and cards that strengthen them all.</source>
        <translation>Ein Schwarm kleiner Kreaturen und Karten, die alle stärken.</translation>
    </message>
    <message>
        <source>Creatures that are worth more dead, and cards that sacrifice them.</source>
        <translation>Kreaturen, die tot mehr wert sind, und Karten, die sie opfern.</translation>
    </message>
    <message>
        <source>Creatures that start small and grow for as long as they live.</source>
        <translation>Kreaturen, die klein anfangen und ein Leben lang wachsen.</translation>
    </message>
    <message>
        <source>Weakens and clears the table, then wins late with a few giants.</source>
        <translation>Schwächt den Gegner, räumt den Tisch und gewinnt spät mit ein paar Riesen.</translation>
    </message>
    <message>
        <source>Draws card after card, with creatures that profit from each.</source>
        <translation>Zieht Karte um Karte, und die Kreaturen profitieren von jeder.</translation>
    </message>
    <message>
        <source>C and Lisp: chains of cheap spells, and power with a bug in it.</source>
        <translation>C und Lisp: Ketten günstiger Zauber und viel Kraft, leider mit Bugs.</translation>
    </message>
    <message>
        <source>At your turn&apos;s start</source>
        <translation>Zu Beginn deines Zugs</translation>
    </message>
    <message>
        <source>After your power</source>
        <translation>Nach deiner Heldenkraft</translation>
    </message>
    <message>
        <source>When an enemy creature dies</source>
        <translation>Stirbt eine gegnerische Kreatur</translation>
    </message>
    <message>
        <source>When you play a creature</source>
        <translation>Spielst du eine Kreatur</translation>
    </message>
    <message>
        <source>When you summon a creature</source>
        <translation>Beschwörst du eine Kreatur</translation>
    </message>
    <message>
        <source>When your creature attacks</source>
        <translation>Greift deine Kreatur an</translation>
    </message>
    <message>
        <source>When the enemy plays a creature</source>
        <translation>Spielt der Gegner eine Kreatur</translation>
    </message>
    <message>
        <source>Give a Shield</source>
        <translation>Schild geben</translation>
    </message>
    <message>
        <source>Let attack</source>
        <translation>Angreifen lassen</translation>
    </message>
    <message>
        <source>it</source>
        <translation>sie</translation>
    </message>
    <message>
        <source>Give %1 a Shield.</source>
        <translation>Schild für %1.</translation>
    </message>
    <message>
        <source>Let %1 attack at once.</source>
        <translation>Lass %1 sofort angreifen.</translation>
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
            <numerusform>%n Karte kostet %1.</numerusform>
            <numerusform>%n Karten kosten %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DealEditor</name>
    <message>
        <source>Deal Editor</source>
        <translation>Verteilungseditor</translation>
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
        <translation>Duplizieren</translation>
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
        <translation>Zieht vom &amp;Deck</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Absolvierte Spiele</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>This deal has changes that are not saved.</source>
        <translation>Diese Verteilung hat ungespeicherte Änderungen.</translation>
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
        <source>A side with a deck gets a new hand for each game.</source>
        <translation>Eine Seite mit Deck bekommt in jedem Spiel eine neue Hand.</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Spielt als Erstes</translation>
    </message>
    <message>
        <source>Moves second</source>
        <translation>Spielt als Zweites</translation>
    </message>
    <message>
        <source>Delete Deal</source>
        <translation>Verteilung löschen</translation>
    </message>
    <message>
        <source>Whoever moves first scores %1: won %2, tied %3, lost %4.</source>
        <translation>Wer beginnt, erzielt %1: %2 gewonnen, %3 remis, %4 verloren.</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>The deal was not exported. %1</source>
        <translation>Die Verteilung wurde nicht exportiert. %1</translation>
    </message>
    <message>
        <source>The expert’s one game against itself is a tie.</source>
        <translation>Die eine Partie des Experten gegen sich selbst endet unentschieden.</translation>
    </message>
    <message>
        <source>In the expert’s one game against itself, whoever moves first wins.</source>
        <translation>In der einen Partie des Experten gegen sich selbst gewinnt, wer beginnt.</translation>
    </message>
    <message>
        <source>In the expert’s one game against itself, whoever moves second wins.</source>
        <translation>In der einen Partie des Experten gegen sich selbst verliert, wer beginnt.</translation>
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
    <name>parlour::mlstone::DealShelf</name>
    <message>
        <source>My deal</source>
        <translation>Meine Verteilung</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckBalanceChart</name>
    <message>
        <source>Against %1: %2.</source>
        <translation>Gegen %1: %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckBuilder</name>
    <message>
        <source>Deck Builder</source>
        <translation>Deckbau</translation>
    </message>
    <message>
        <source>My &amp;Decks</source>
        <translation>Meine &amp;Decks</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>&amp;Karten</translation>
    </message>
    <message>
        <source>Name or rules</source>
        <translation>Name oder Text</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>&amp;Balance</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Quick: Greedy plays both sides</source>
        <translation>Schnell: „Gierig“ spielt beide Seiten</translation>
    </message>
    <message>
        <source>Slow: Expert plays both sides</source>
        <translation>Langsam: „Experte“ spielt beide Seiten</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Absolvierte Spiele</translation>
    </message>
    <message>
        <source>Scores against the built-in decks</source>
        <translation>Ergebnisse gegen die mitgelieferten Decks</translation>
    </message>
    <message>
        <source>Cost curve</source>
        <translation>Kostenkurve</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Karten im Deck</translation>
    </message>
    <message>
        <source>Ne&amp;w Card…</source>
        <translation>Ne&amp;ue Karte…</translation>
    </message>
    <message>
        <source>&amp;Edit Card…</source>
        <translation>B&amp;earbeiten…</translation>
    </message>
    <message>
        <source>Changes the selected card, in this deck only</source>
        <translation>Ändert die gewählte Karte, nur in diesem Deck</translation>
    </message>
    <message>
        <source>MLStone decks (*.deck)</source>
        <translation>MLStone-Decks (*.deck)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Meine Karten</translation>
    </message>
    <message>
        <source>In this deck</source>
        <translation>In diesem Deck</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Any cost</source>
        <translation>Alle Kosten</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>No card fits these filters.</source>
        <translation>Keine Karte passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>Press + below a card to add it.</source>
        <translation>Mit + unter einer Karte fügst du sie hinzu.</translation>
    </message>
    <message>
        <source>&amp;New Deck</source>
        <translation>&amp;Neues Deck</translation>
    </message>
    <message>
        <source>New &amp;Copy Of</source>
        <translation>Neue &amp;Kopie von</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import a Deck</source>
        <translation>Deck importieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>You can still export it to another place.</source>
        <translation>Du kannst es trotzdem an einen anderen Ort exportieren.</translation>
    </message>
    <message>
        <source>“%1” could not be read. %2</source>
        <translation>„%1“ war nicht lesbar. %2</translation>
    </message>
    <message>
        <source>Export the Deck</source>
        <translation>Deck exportieren</translation>
    </message>
    <message>
        <source>The deck was not exported. %1</source>
        <translation>Das Deck wurde nicht exportiert. %1</translation>
    </message>
    <message>
        <source>Exported as “%1”, which others can import.</source>
        <translation>Als „%1“ exportiert. Andere können die Datei importieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), by cost</source>
        <translation>
            <numerusform>%n Karte, nach Kosten</numerusform>
            <numerusform>%n Karten, nach Kosten</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved. New Game offers this deck.</source>
        <translation>Gespeichert. Das Deck steht unter „Neues Spiel“ zur Wahl.</translation>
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
        <source>The computer plays your deck against every built-in deck, in both seats, shuffled for each game.</source>
        <translation>Der Computer spielt dein Deck gegen jedes mitgelieferte, mal als Erster, mal als Zweiter, und mischt jedes Mal neu.</translation>
    </message>
    <message numerus="yes">
        <source>Your deck scores %1 in %n game(s). The margins are those of 95% confidence.</source>
        <translation>
            <numerusform>Dein Deck erzielt %1 in %n Spiel. Die Spannen gelten mit 95 % Sicherheit.</numerusform>
            <numerusform>Dein Deck erzielt %1 in %n Spielen. Die Spannen gelten mit 95 % Sicherheit.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 in the deck of %3.</source>
        <extracomment>A card&apos;s name, its copies in the deck, and all the deck&apos;s cards.</extracomment>
        <translation>%1: %2-mal im Deck. Karten insgesamt: %3.</translation>
    </message>
    <message>
        <source>&amp;Paste a List</source>
        <translation>Liste ein&amp;fügen</translation>
    </message>
    <message>
        <source>Copy as a &amp;List</source>
        <translation>&amp;Als Liste kopieren</translation>
    </message>
    <message>
        <source>Delete the Card “%1”</source>
        <translation>Karte „%1“ löschen</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>What was pasted is no deck. %1</source>
        <translation>Der eingefügte Text ist kein Deck. %1</translation>
    </message>
    <message>
        <source>The list is copied.</source>
        <translation>Die Liste wurde kopiert.</translation>
    </message>
    <message>
        <source>The list is copied, but only Export passes on your own cards.</source>
        <translation>Die Liste wurde kopiert, aber eigene Karten gibst du nur mit „Exportieren“ weiter.</translation>
    </message>
    <message>
        <source>“%1” is deleted. Undo or My Decks brings it back.</source>
        <translation>„%1“ wurde gelöscht. „Rückgängig“ oder „Meine Decks“ holt es zurück.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckDraft</name>
    <message>
        <source>This deck already has a different card named “%1”.</source>
        <translation>In diesem Deck gibt es schon eine andere Karte namens „%1“.</translation>
    </message>
    <message>
        <source>A deck holds at most %1 cards.</source>
        <translation>Ein Deck fasst höchstens %1 Karten.</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mein Deck</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckGallery</name>
    <message numerus="yes">
        <source>%1, %n in the deck</source>
        <translation>
            <numerusform>%1, %n-mal im Deck</numerusform>
            <numerusform>%1, %n-mal im Deck</numerusform>
        </translation>
    </message>
    <message>
        <source>Spell, cost %1, damage %2, healing %3. %4</source>
        <translation>Zauber, Kosten %1, Schaden %2, Heilung %3. %4</translation>
    </message>
    <message>
        <source>Creature, cost %1, attack %2, health %3. %4</source>
        <translation>Kreatur, Kosten %1, Angriff %2, Leben %3. %4</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckShelf</name>
    <message numerus="yes">
        <source>Your deck of %n card(s).</source>
        <translation>
            <numerusform>Dein Deck mit %n Karte.</numerusform>
            <numerusform>Dein Deck mit %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be read. %2</source>
        <translation>„%1“ war nicht lesbar. %2</translation>
    </message>
    <message>
        <source>Your decks cannot be read just now. %1</source>
        <translation>Deine Decks sind gerade nicht lesbar. %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Duel</name>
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
        <source>Own deal</source>
        <translation>Eigene Verteilung</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>A deck cannot be played. %1</source>
        <translation>Ein Deck ist nicht spielbar. %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Abenteuer</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::EventGroup</name>
    <message>
        <source>%1 creatures</source>
        <translation>%1 Kreaturen</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <extracomment>%2 is attack and health, such as +1/+2.</extracomment>
        <translation>%1 erhält %2.</translation>
    </message>
    <message>
        <source>%1 get %2.</source>
        <translation>%1 erhalten %2.</translation>
    </message>
    <message>
        <source>%1 fall.</source>
        <translation>%1 fallen.</translation>
    </message>
    <message>
        <source>%1 lose %2 health.</source>
        <translation>%1 verlieren %2 Leben.</translation>
    </message>
    <message>
        <source>%1 gain %2 health.</source>
        <translation>%1 erhalten %2 Leben.</translation>
    </message>
    <message>
        <source>%1 lose %2 attack.</source>
        <translation>%1 verlieren %2 Angriff.</translation>
    </message>
    <message>
        <source>%1 gain %2 attack.</source>
        <translation>%1 erhalten %2 Angriff.</translation>
    </message>
    <message>
        <source>%1 lose their shields.</source>
        <translation>%1 verlieren ihre Schilde.</translation>
    </message>
    <message>
        <source>%1 gain shields.</source>
        <translation>%1 erhalten Schilde.</translation>
    </message>
    <message>
        <source>%1 may attack at once.</source>
        <translation>%1 dürfen sofort angreifen.</translation>
    </message>
    <message>
        <source>%1 join the table.</source>
        <translation>%1 erscheinen auf dem Tisch.</translation>
    </message>
    <message>
        <source>%1 take effect.</source>
        <translation>Effekte werden ausgelöst: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Face</name>
    <message>
        <source>A hidden card.</source>
        <translation>Eine verdeckte Karte.</translation>
    </message>
    <message>
        <source>Deals %1 damage to an enemy.</source>
        <translation>Fügt einem Gegner %1 Schaden zu.</translation>
    </message>
    <message>
        <source>Heals your hero by %1.</source>
        <translation>Heilt deinen Helden um %1.</translation>
    </message>
    <message>
        <source>%1: your creature, attack %2, health %3.</source>
        <translation>%1: deine Kreatur, Angriff %2, Leben %3.</translation>
    </message>
    <message>
        <source>%1: enemy creature, attack %2, health %3.</source>
        <translation>%1: gegnerische Kreatur, Angriff %2, Leben %3.</translation>
    </message>
    <message>
        <source>Heals your hero or creature by %1.</source>
        <translation>Heilt deinen Helden oder deine Kreatur um %1.</translation>
    </message>
    <message>
        <source>Weakest: with the least attack plus health. Of equals, the first.</source>
        <translation>Am schwächsten: die kleinste Summe aus Angriff und Leben. Bei Gleichstand die erste Kreatur.</translation>
    </message>
    <message>
        <source>Strongest: with the most attack plus health. Of equals, the first.</source>
        <translation>Am stärksten: die größte Summe aus Angriff und Leben. Bei Gleichstand die erste Kreatur.</translation>
    </message>
    <message>
        <source>Does nothing.</source>
        <translation>Bewirkt nichts.</translation>
    </message>
    <message>
        <source>Hero: %1.</source>
        <translation>Held: %1.</translation>
    </message>
    <message>
        <source>A hero’s power can be used once in each turn.</source>
        <translation>Eine Heldenkraft lässt sich einmal pro Zug einsetzen.</translation>
    </message>
    <message>
        <source>%1: your hero’s power, cost %2.</source>
        <translation>%1: deine Heldenkraft, Kosten %2.</translation>
    </message>
    <message>
        <source>%1: the enemy hero’s power, cost %2.</source>
        <translation>%1: gegnerische Heldenkraft, Kosten %2.</translation>
    </message>
    <message>
        <source>%1: your treasure.</source>
        <translation>%1: dein Schatz.</translation>
    </message>
    <message>
        <source>The enemy’s rule: %1.</source>
        <translation>Die Regel des Gegners: %1.</translation>
    </message>
    <message>
        <source>Printed: attack %1, health %2.</source>
        <translation>Grundwerte: Angriff %1, Leben %2.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Guide</name>
    <message>
        <source>Play a creature</source>
        <translation>Spiele eine Kreatur</translation>
    </message>
    <message>
        <source>The blue number on a card is its cost. In turn 1 you have 1 energy, so click %1.</source>
        <translation>Die blaue Zahl auf einer Karte zeigt ihre Kosten. In Runde 1 hast du 1 Energie, klicke also auf %1.</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Beende deinen Zug</translation>
    </message>
    <message>
        <source>A new creature rests until your next turn, and your energy is spent. Click End Turn.</source>
        <translation>Eine neue Kreatur ruht bis zu deinem nächsten Zug, und deine Energie ist verbraucht. Klicke auf „Zug beenden“.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Greif an</translation>
    </message>
    <message>
        <source>More energy</source>
        <translation>Mehr Energie</translation>
    </message>
    <message>
        <source>Each turn gives one more energy than the last. Now %1 is within reach.</source>
        <translation>Jede Runde bringt eine Energie mehr als die vorige. Jetzt reicht es für %1.</translation>
    </message>
    <message>
        <source>End Turn turns blue when nothing is left to do.</source>
        <translation>„Zug beenden“ wird blau, wenn nichts mehr zu tun ist.</translation>
    </message>
    <message>
        <source>Cast a spell</source>
        <translation>Wirke einen Zauber</translation>
    </message>
    <message>
        <source>%1 has Taunt, so your creatures could attack nothing else. Clear the way: click %2, then %1.</source>
        <translation>%1 hat Spott, deine Kreaturen könnten also nichts anderes angreifen. Mach den Weg frei: Klicke auf %2, dann auf %1.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Two creatures that fight each lose the other’s attack. Click %1, and point at %2 to see it before you click.</source>
        <translation>Im Kampf verliert jede Kreatur so viel Leben, wie die andere Angriff hat. Klicke auf %1 und zeige auf %2, um den Ausgang vorab zu sehen.</translation>
    </message>
    <message>
        <source>Every creature may attack once a turn. A hero never hits back.</source>
        <translation>Jede Kreatur darf einmal pro Zug angreifen. Ein Held schlägt nie zurück.</translation>
    </message>
    <message>
        <source>Wounds stay. Point at any card to see it large, with its rules.</source>
        <translation>Wunden bleiben. Zeige auf eine Karte, um sie groß und mit ihrem Text zu sehen.</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Bring es zu Ende</translation>
    </message>
    <message>
        <source>You can win in this turn. If you are ever stuck, Hint shows a good turn.</source>
        <translation>Du kannst in diesem Zug gewinnen. Weißt du einmal nicht weiter, zeigt dir „Tipp“ einen guten Zug.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>In this guided game: %1</source>
        <translation>Im Einführungsspiel: %1</translation>
    </message>
    <message>
        <source>Guided Game</source>
        <translation>Einführungsspiel</translation>
    </message>
    <message>
        <source>Learn to play in two minutes.</source>
        <translation>Lerne das Spiel in zwei Minuten.</translation>
    </message>
    <message>
        <source>The yellow number is attack, and the heart is health. Bring the computer’s heart to 0 to win: click %1, then the computer.</source>
        <translation>Die gelbe Zahl ist der Angriff, das Herz das Leben. Bringe das Herz des Computers auf 0, um zu gewinnen: Klicke auf %1, dann auf den Computer.</translation>
    </message>
    <message>
        <source>Skip the Guide</source>
        <translation>Einführung beenden</translation>
    </message>
    <message>
        <source>Next, try the run: beat eight bosses, and build your deck on the way.</source>
        <translation>Als Nächstes wartet das Abenteuer: Besiege acht Bosse und baue unterwegs dein Deck.</translation>
    </message>
    <message>
        <source>The Run</source>
        <translation>Das Abenteuer</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::HeroText</name>
    <message>
        <source>As the game begins: %1</source>
        <translation>Zu Spielbeginn: %1</translation>
    </message>
    <message>
        <source>%1 (%2 energy, once a turn): %3</source>
        <translation>%1 (%2 Energie, einmal pro Zug): %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 starts with %2 × %3.</source>
        <translation>%1 beginnt mit %2 × %3.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 heals by %2.</source>
        <translation>Nach jedem eigenen Zug heilt sich %1 um %2.</translation>
    </message>
    <message>
        <source>%1 starts with %3.</source>
        <translation>%1 beginnt mit %3.</translation>
    </message>
    <message>
        <source>After %1 casts a spell, you take %2 damage.</source>
        <translation>Wirkt %1 einen Zauber, erleidest du %2 Schaden.</translation>
    </message>
    <message>
        <source>When one of its creatures dies, %1 heals by %2.</source>
        <translation>Stirbt eine eigene Kreatur, heilt sich %1 um %2.</translation>
    </message>
    <message>
        <source>Each creature that %1 plays gets +%2 attack.</source>
        <translation>Jede Kreatur, die %1 spielt, erhält +%2 Angriff.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 gives its weakest creature a Shield.</source>
        <translation>Nach jedem eigenen Zug gibt %1 der schwächsten eigenen Kreatur Schild.</translation>
    </message>
    <message>
        <source>When one of your creatures dies, %1 summons %3.</source>
        <translation>Stirbt eine deiner Kreaturen, beschwört %1 %3.</translation>
    </message>
    <message>
        <source>Each creature that you play loses %2 attack.</source>
        <translation>Jede Kreatur, die du spielst, verliert %2 Angriff.</translation>
    </message>
    <message>
        <source>%1 draws %2 more in each of its turns.</source>
        <translation>%1 zieht in jedem eigenen Zug %2 mehr.</translation>
    </message>
    <message>
        <source>Each creature that %1 plays can attack at once.</source>
        <translation>Jede Kreatur, die %1 spielt, kann sofort angreifen.</translation>
    </message>
    <message>
        <source>After %1’s turn, your strongest creature loses %2 attack.</source>
        <translation>Nach dem Zug von %1 verliert deine stärkste Kreatur %2 Angriff.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 summons %3.</source>
        <translation>Nach jedem eigenen Zug beschwört %1 %3.</translation>
    </message>
    <message>
        <source>After %1 casts a spell, your creatures take %2 damage.</source>
        <translation>Wirkt %1 einen Zauber, erleiden deine Kreaturen %2 Schaden.</translation>
    </message>
    <message>
        <source>When a creature of %1’s attacks, it gets +%2 attack.</source>
        <translation>Greift eine Kreatur von %1 an, erhält sie +%2 Angriff.</translation>
    </message>
    <message>
        <source>When a creature of %1’s dies, you take %2 damage.</source>
        <translation>Stirbt eine Kreatur von %1, erleidest du %2 Schaden.</translation>
    </message>
    <message>
        <source>After %1’s turn, your creatures take %2 damage.</source>
        <translation>Nach dem Zug von %1 erleiden deine Kreaturen %2 Schaden.</translation>
    </message>
    <message>
        <source>In each of its turns, %1 has %2 more energy and draws %4 more.</source>
        <translation>In jedem eigenen Zug hat %1 %2 Energie mehr und zieht %4 mehr.</translation>
    </message>
    <message>
        <source>After %1’s turn, its creatures get +%2/+%4.</source>
        <translation>Nach dem Zug von %1 erhalten dessen Kreaturen +%2/+%4.</translation>
    </message>
    <message>
        <source>Each creature that you play takes %2 damage.</source>
        <translation>Jede Kreatur, die du spielst, erleidet %2 Schaden.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::LogModel</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Model</name>
    <message>
        <source>The start of the game.</source>
        <translation>Der Anfang des Spiels.</translation>
    </message>
    <message>
        <source>First keep this hand, or swap cards.</source>
        <translation>Behalte zuerst diese Hand, oder tausche Karten.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Mulligan</name>
    <message>
        <source>Your first hand</source>
        <translation>Deine Starthand</translation>
    </message>
    <message>
        <source>Click the cards that you would rather swap for others. Cheap ones make a good start.</source>
        <translation>Klicke auf die Karten, die du tauschen möchtest. Mit günstigen startest du gut.</translation>
    </message>
    <message>
        <source>%1 will be swapped.</source>
        <translation>%1 wird getauscht.</translation>
    </message>
    <message>
        <source>%1 will be kept.</source>
        <translation>%1 bleibt auf der Hand.</translation>
    </message>
    <message>
        <source>Keep This Hand</source>
        <translation>Hand behalten</translation>
    </message>
    <message>
        <source>Swap These</source>
        <translation>Tauschen</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Narrator</name>
    <message>
        <source>Energy left: %1.</source>
        <translation>Noch %1 Energie.</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>Mehr geht nicht: Beende deinen Zug.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGame</name>
    <message>
        <source>A random deck</source>
        <translation>Ein zufälliges Deck</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The Computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Welcome to MLStone</source>
        <translation>Willkommen bei MLStone</translation>
    </message>
    <message>
        <source>Your Deck</source>
        <translation>Dein Deck</translation>
    </message>
    <message>
        <source>&amp;Your deck:</source>
        <translation>D&amp;ein Deck:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Open hands: %1</source>
        <translation>Offene Karten: %1</translation>
    </message>
    <message>
        <source>The same number deals the same cards. Your last game has %1.</source>
        <translation>Gleiche Zahl, gleiche Karten. Dein letztes Spiel hat %1.</translation>
    </message>
    <message>
        <source>Open Hands</source>
        <translation>Offene Karten</translation>
    </message>
    <message>
        <source>One short duel against the computer. All cards lie open.</source>
        <translation>Ein kurzes Duell gegen den Computer. Alle Karten liegen offen.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameCards</name>
    <message>
        <source>Your cards:</source>
        <translation>Deine Karten:</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>Gegen:</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameMore</name>
    <message>
        <source>The computer moves first</source>
        <translation>Der Computer beginnt</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Startwert:</translation>
    </message>
    <message>
        <source>The same number deals the same cards</source>
        <translation>Dieselbe Zahl verteilt dieselben Karten</translation>
    </message>
    <message>
        <source>Hero powers</source>
        <translation>Heldenkräfte</translation>
    </message>
    <message>
        <source>Each side gets the hero that suits its deck, with a power to spend spare energy on.</source>
        <translation>Jede Seite bekommt den Helden, der zu ihrem Deck passt, mit einer Heldenkraft für übrige Energie.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::PuzzleSession</name>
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
        <source>Win this turn</source>
        <translation>Gewinne in diesem Zug</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Aufgabe wird gesucht…</translation>
    </message>
    <message>
        <source>No win this way</source>
        <translation>So klappt es nicht</translation>
    </message>
    <message>
        <source>There is one from the start.</source>
        <translation>Aus der Ausgangsstellung ist ein Sieg möglich.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>In a row at the first try and without help: %1. Your best: %2.</source>
        <translation>Auf Anhieb und ohne Hilfe gelöst: %1 in Folge. Dein Rekord: %2.</translation>
    </message>
    <message>
        <source>Puzzle %1 (%2). Find the right targets, in the right order.</source>
        <translation>Aufgabe %1 (%2). Finde die richtigen Ziele in der richtigen Reihenfolge.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Find the turn that wins.</source>
        <translation>Finde den Zug, der gewinnt.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::ReviewGraph</name>
    <message>
        <source>Who was ahead after each turn: an estimate, but for the square points, which are proved. Rings mark the turns that cost most.</source>
        <translation>Wer nach jeder Runde vorn lag: Eckige Punkte sind bewiesen, die übrigen geschätzt. Ringe markieren die teuersten Fehler.</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>Vorteil: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::ReviewSession</name>
    <message>
        <source>Judging each turn…</source>
        <translation>Die Züge werden bewertet…</translation>
    </message>
    <message>
        <source>No turn stands out as a mistake. Click the graph to see any of them.</source>
        <translation>Kein Zug fällt als Fehler auf. Klicke ins Diagramm, um dir einen anzusehen.</translation>
    </message>
    <message>
        <source>Missed wins: %1. Other turns that cost much: %2.</source>
        <translation>Verpasste Siege: %1. Weitere teure Fehler: %2.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Nothing better was found than what was played.</source>
        <translation>Es wurde nichts Besseres gefunden als der gespielte Zug.</translation>
    </message>
    <message>
        <source>Turn %1: a better turn (proved)</source>
        <translation>Runde %1: besserer Zug (bewiesen)</translation>
    </message>
    <message>
        <source>Turn %1: a better turn (estimate)</source>
        <translation>Runde %1: besserer Zug (geschätzt)</translation>
    </message>
    <message>
        <source>Turn %1: a missed win (proved)</source>
        <translation>Runde %1: Sieg verpasst (bewiesen)</translation>
    </message>
    <message>
        <source>The turn shown wins at once.</source>
        <translation>Der gezeigte Zug gewinnt sofort.</translation>
    </message>
    <message>
        <source>The turn shown wins against every answer.</source>
        <translation>Der gezeigte Zug gewinnt gegen jede Antwort.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Neuer Versuch</translation>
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
    <name>parlour::mlstone::RunCard</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunGame</name>
    <message>
        <source>In the run, the first result stands.</source>
        <translation>Im Abenteuer zählt das erste Ergebnis.</translation>
    </message>
    <message>
        <source>You have won the run!</source>
        <translation>Du hast das Abenteuer bestanden!</translation>
    </message>
    <message>
        <source>A tie is played again.</source>
        <translation>Bei einem Remis wird neu gespielt.</translation>
    </message>
    <message>
        <source>The Run</source>
        <translation>Das Abenteuer</translation>
    </message>
    <message>
        <source>Choose a hero, beat eight bosses, and build your deck on the way.</source>
        <translation>Wähle einen Helden, besiege acht Bosse und baue unterwegs dein Deck.</translation>
    </message>
    <message>
        <source>In the run, the players stay as they are.</source>
        <translation>Im Abenteuer lassen sich die Spieler nicht ändern.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Your turn · Boss %1 of %2</source>
        <translation>Du bist am Zug · Boss %1 von %2</translation>
    </message>
    <message>
        <source>All %1 bosses are beaten.</source>
        <translation>Alle %1 Bosse sind besiegt.</translation>
    </message>
    <message>
        <source>The run ends with %1 of %2 bosses beaten.</source>
        <translation>Das Abenteuer endet mit %1 von %2 besiegten Bossen.</translation>
    </message>
    <message>
        <source>Your run: boss %1 of %2</source>
        <translation>Dein Abenteuer: Boss %1 von %2</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Show it?</source>
        <translation>Mit einem Tipp stellt dieses Abenteuer keinen Rekord auf. Tipp zeigen?</translation>
    </message>
    <message>
        <source>With help, this run sets no record. A win still opens the next difficulty.</source>
        <translation>Mit Hilfe stellt dieses Abenteuer keinen Rekord auf. Ein Sieg schaltet trotzdem die nächste Schwierigkeit frei.</translation>
    </message>
    <message>
        <source>Bosses beaten: %1 of %2.</source>
        <translation>%1 von %2 Bossen besiegt.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunOverview</name>
    <message>
        <source>Bosses have more health.</source>
        <translation>Bosse haben mehr Leben.</translation>
    </message>
    <message>
        <source>Bosses start with a Squire.</source>
        <translation>Bosse beginnen mit einem Knappen.</translation>
    </message>
    <message>
        <source>Every boss plays like the expert.</source>
        <translation>Jeder Boss spielt wie der Experte.</translation>
    </message>
    <message>
        <source>Bosses have more upgraded cards.</source>
        <translation>Bosse haben mehr aufgewertete Karten.</translation>
    </message>
    <message>
        <source>%1: won</source>
        <translation>%1: bestanden</translation>
    </message>
    <message>
        <source>%1: %2 of %3 beaten</source>
        <translation>%1: %2 von %3 besiegt</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Choose a bundle</source>
        <translation>Wähle ein Kartenpaket</translation>
    </message>
    <message>
        <source>Its three cards join your deck. The theme that you take is offered again.</source>
        <translation>Seine drei Karten kommen in dein Deck. Das gewählte Thema wird wieder angeboten.</translation>
    </message>
    <message>
        <source>Choose a treasure</source>
        <translation>Wähle einen Schatz</translation>
    </message>
    <message>
        <source>It changes a rule for the rest of the run.</source>
        <translation>Er ändert eine Regel für den Rest des Abenteuers.</translation>
    </message>
    <message>
        <source>Upgrade a card</source>
        <translation>Werte eine Karte auf</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>Entferne eine Karte</translation>
    </message>
    <message>
        <source>One copy leaves your deck, so the others come sooner.</source>
        <translation>Ein Exemplar verlässt dein Deck, so kommen die anderen Karten früher.</translation>
    </message>
    <message>
        <source>Each has a rule of its own. A loss ends the run.</source>
        <translation>Jeder hat seine eigene Regel. Eine Niederlage beendet das Abenteuer.</translation>
    </message>
    <message>
        <source>A tie is played again.</source>
        <translation>Bei einem Remis wird neu gespielt.</translation>
    </message>
    <message>
        <source>This fight has begun.</source>
        <translation>Dieser Kampf hat schon begonnen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Other Runs</source>
        <translation>Andere Abenteuer</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Difficulty %1 is open.</source>
        <translation>Schwierigkeit %1 ist freigeschaltet.</translation>
    </message>
    <message>
        <source>It was played with help.</source>
        <translation>Es wurde mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>You have won the run!</source>
        <translation>Du hast das Abenteuer bestanden!</translation>
    </message>
    <message>
        <source>The run is over: %1 of %2 beaten</source>
        <translation>Das Abenteuer ist vorbei: %1 von %2 besiegt</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Neues Abenteuer</translation>
    </message>
    <message>
        <source>Past Runs</source>
        <translation>Frühere Abenteuer</translation>
    </message>
    <message>
        <source>Choose your hero</source>
        <translation>Wähle deinen Helden</translation>
    </message>
    <message>
        <source>A new run ends the one that you are in, which is kept among the past runs.</source>
        <translation>Ein neues Abenteuer beendet das laufende. Es bleibt unter „Frühere Abenteuer“.</translation>
    </message>
    <message>
        <source>Beat eight bosses in a row. Your deck and your treasures grow with each win.</source>
        <translation>Besiege acht Bosse nacheinander. Mit jedem Sieg wachsen dein Deck und deine Schätze.</translation>
    </message>
    <message>
        <source>Back to My Run</source>
        <translation>Zu meinem Abenteuer</translation>
    </message>
    <message>
        <source>Your run cannot be read just now</source>
        <translation>Dein Abenteuer ist gerade nicht lesbar</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Frühere Abenteuer</translation>
    </message>
    <message>
        <source>Choose one to see its deck. The most that you have beaten without help: %1.</source>
        <translation>Wähle eines, um sein Deck zu sehen. Dein Rekord ohne Hilfe: %1 besiegt.</translation>
    </message>
    <message>
        <source>All difficulties are open. Win the hardest with every hero.</source>
        <translation>Alle Schwierigkeiten sind freigeschaltet. Gewinne die höchste mit jedem Helden.</translation>
    </message>
    <message>
        <source>Win at difficulty %1 to open difficulty %2: %3</source>
        <translation>Gewinne auf Schwierigkeit %1, um Schwierigkeit %2 freizuschalten: %3</translation>
    </message>
    <message>
        <source>Best: %1 of %2 at difficulty %3, with help</source>
        <translation>Bestleistung: %1 von %2 auf Schwierigkeit %3, mit Hilfe</translation>
    </message>
    <message>
        <source>Best: %1 of %2 at difficulty %3</source>
        <translation>Bestleistung: %1 von %2 auf Schwierigkeit %3</translation>
    </message>
    <message>
        <source>All its copies become as shown. Under each card is what changes.</source>
        <translation>Alle Exemplare werden wie gezeigt. Unter jeder Karte steht, was sich ändert.</translation>
    </message>
    <message>
        <source>Choose boss %1 of %2</source>
        <translation>Wähle Boss %1 von %2</translation>
    </message>
    <message>
        <source>Boss %1 of %2</source>
        <translation>Boss %1 von %2</translation>
    </message>
    <message>
        <source>Back to My Duel</source>
        <translation>Zu meinem Duell</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunPage</name>
    <message>
        <source>The run</source>
        <translation>Das Abenteuer</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>%1 · Difficulty %2 · %3 cards</source>
        <translation>%1 · Schwierigkeit %2 · %3 Karten</translation>
    </message>
    <message>
        <source>Your deck of %1 cards</source>
        <translation>Dein Deck mit %1 Karten</translation>
    </message>
    <message>
        <source>Your deck of %1 cards: %2</source>
        <translation>Dein Deck mit %1 Karten: %2</translation>
    </message>
    <message>
        <source>%1, %2 health</source>
        <translation>%1, %2 Leben</translation>
    </message>
    <message>
        <source>Plays carelessly</source>
        <translation>Spielt sorglos</translation>
    </message>
    <message>
        <source>Plays well</source>
        <translation>Spielt gut</translation>
    </message>
    <message>
        <source>Plays like an expert</source>
        <translation>Spielt meisterhaft</translation>
    </message>
    <message>
        <source>%1 health · %2</source>
        <translation>%1 Leben · %2</translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation>Deck: %1</translation>
    </message>
    <message>
        <source>Damage %1 → %2</source>
        <translation>Schaden %1 → %2</translation>
    </message>
    <message>
        <source>Cost %1 → %2</source>
        <translation>Kosten %1 → %2</translation>
    </message>
    <message>
        <source>Effects +1</source>
        <translation>Effekte +1</translation>
    </message>
    <message>
        <source>Remove 1 of %1</source>
        <translation>1 von %1 entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Power: %1</source>
        <translation>Heldenkraft: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunPath</name>
    <message>
        <source>The path: %1 of %2 beaten</source>
        <translation>Der Weg: %1 von %2 besiegt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Boss %1.</source>
        <translation>Boss %1.</translation>
    </message>
    <message>
        <source>Boss %1. A win brings a bundle and a treasure.</source>
        <translation>Boss %1. Ein Sieg bringt ein Kartenpaket und einen Schatz.</translation>
    </message>
    <message>
        <source>Boss %1. A win brings a bundle, an upgrade and a removal.</source>
        <translation>Boss %1. Ein Sieg bringt ein Kartenpaket, und du darfst eine Karte aufwerten und eine entfernen.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Setup</name>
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
        <source>Plays the best single turn.</source>
        <translation>Holt das Beste aus dem Zug, plant aber nicht voraus.</translation>
    </message>
    <message>
        <source>Thinks several turns ahead.</source>
        <translation>Denkt mehrere Runden voraus.</translation>
    </message>
    <message>
        <source>C moves first, against Lisp.</source>
        <translation>C beginnt, gegen Lisp.</translation>
    </message>
    <message>
        <source>Lisp moves first, against C.</source>
        <translation>Lisp beginnt, gegen C.</translation>
    </message>
    <message>
        <source>Eight new cards a side, each time.</source>
        <translation>Jedes Mal acht neue Karten je Seite.</translation>
    </message>
    <message>
        <source>An easy opponent, who picks targets at random.</source>
        <translation>Ein leichter Gegner, der seine Ziele zufällig wählt.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::SidePanel</name>
    <message>
        <source>Left in the deck: %1</source>
        <translation>Noch im Deck: %1</translation>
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
    <name>parlour::mlstone::StateWords</name>
    <message>
        <source>Turn %1, with %2 energy left.</source>
        <translation>Runde %1, noch %2 Energie.</translation>
    </message>
    <message>
        <source>You have no creatures.</source>
        <translation>Du hast keine Kreaturen.</translation>
    </message>
    <message>
        <source>The enemy has no creatures.</source>
        <translation>Der Gegner hat keine Kreaturen.</translation>
    </message>
    <message>
        <source>Your creatures:</source>
        <translation>Deine Kreaturen:</translation>
    </message>
    <message>
        <source>Enemy creatures:</source>
        <translation>Gegnerische Kreaturen:</translation>
    </message>
    <message>
        <source>%1: attack %2, health %3</source>
        <translation>%1: Angriff %2, Leben %3</translation>
    </message>
    <message>
        <source>resting</source>
        <extracomment>Ends a list such as &quot;Cub: attack 2, health 1, Taunt&quot;. The creature cannot attack in this turn.</extracomment>
        <translation>ruht</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <translation>Du hast keine Karten auf der Hand.</translation>
    </message>
    <message>
        <source>The enemy’s hand is empty.</source>
        <translation>Der Gegner hat keine Karten auf der Hand.</translation>
    </message>
    <message>
        <source>Hidden cards in the enemy’s hand: %1.</source>
        <translation>Verdeckte Handkarten des Gegners: %1.</translation>
    </message>
    <message>
        <source>Your hand:</source>
        <translation>Deine Handkarten:</translation>
    </message>
    <message>
        <source>The enemy’s hand:</source>
        <translation>Die Handkarten des Gegners:</translation>
    </message>
    <message>
        <source>%1, cost %2.</source>
        <extracomment>A card&apos;s name and its cost in energy.</extracomment>
        <translation>%1, Kosten %2.</translation>
    </message>
    <message>
        <source>%1: health %2.</source>
        <translation>%1: Leben %2.</translation>
    </message>
    <message>
        <source>%1: spell, cost %2, damage %3, healing %4.</source>
        <translation>%1: Zauber, Kosten %2, Schaden %3, Heilung %4.</translation>
    </message>
    <message>
        <source>%1: creature, cost %2, attack %3, health %4.</source>
        <translation>%1: Kreatur, Kosten %2, Angriff %3, Leben %4.</translation>
    </message>
    <message>
        <source>Cards in your deck: %1.</source>
        <translation>Karten in deinem Deck: %1.</translation>
    </message>
    <message>
        <source>Cards in the enemy’s deck: %1.</source>
        <translation>Karten im Deck des Gegners: %1.</translation>
    </message>
    <message>
        <source>Your deck is empty: the next draw costs %1 health.</source>
        <translation>Dein Deck ist leer: Das nächste Ziehen kostet dich %1 Leben.</translation>
    </message>
    <message>
        <source>The enemy’s deck is empty: the next draw costs %1 health.</source>
        <translation>Das Deck des Gegners ist leer: Das nächste Ziehen kostet ihn %1 Leben.</translation>
    </message>
    <message>
        <source>Your hero has:</source>
        <translation>Dein Held hat:</translation>
    </message>
    <message>
        <source>The enemy hero has:</source>
        <translation>Der gegnerische Held hat:</translation>
    </message>
    <message>
        <source>The power is spent for this turn.</source>
        <translation>Die Heldenkraft ist für diesen Zug verbraucht.</translation>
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
    <message>
        <source>Only a hero or a creature on the table can be a target.</source>
        <translation>Nur ein Held oder eine Kreatur auf dem Tisch kann ein Ziel sein.</translation>
    </message>
    <message>
        <source>First choose one of your own cards or creatures.</source>
        <translation>Wähle zuerst eine deiner Karten oder Kreaturen.</translation>
    </message>
    <message>
        <source>Moving first is an advantage, so whoever moves second starts with more cards and %1 more health.</source>
        <translation>Wer beginnt, ist im Vorteil. Darum startet die andere Seite mit mehr Karten und %1 Leben mehr.</translation>
    </message>
    <message>
        <source>Click to see what is left in it.</source>
        <translation>Klicke, um zu sehen, was noch darin ist.</translation>
    </message>
    <message>
        <source>Will be swapped.</source>
        <translation>Wird getauscht.</translation>
    </message>
    <message>
        <source>Will be kept.</source>
        <translation>Bleibt auf der Hand.</translation>
    </message>
    <message>
        <source>All Attack</source>
        <translation>Alle greifen an</translation>
    </message>
    <message>
        <source>Every ready creature attacks the enemy hero.</source>
        <translation>Jede Kreatur, die bereit ist, greift den gegnerischen Helden an.</translation>
    </message>
    <message>
        <source>Moving first is an advantage, so whoever moves second starts with more cards and a creature.</source>
        <translation>Wer beginnt, ist im Vorteil. Darum startet die andere Seite mit mehr Karten und einer Kreatur.</translation>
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
        <source>It has no attack.</source>
        <translation>Sie hat keinen Angriff.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableActivity</name>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>Waiting for their move…</source>
        <translation>Die Gegenseite ist am Zug…</translation>
    </message>
    <message>
        <source>Click to skip.</source>
        <translation>Zum Überspringen klicken.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Looking back at turn %1</source>
        <translation>Rückblick auf Runde %1</translation>
    </message>
    <message>
        <source>Puzzles and the guided game are not saved. Go back to your game to save it.</source>
        <translation>Aufgaben und das Einführungsspiel werden nicht gespeichert. Kehre zu deinem Spiel zurück, um es zu speichern.</translation>
    </message>
    <message>
        <source>Choose a lit card or creature, or end your turn.</source>
        <translation>Wähle eine leuchtende Karte oder Kreatur, oder beende deinen Zug.</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>Mehr geht nicht: Beende deinen Zug.</translation>
    </message>
    <message>
        <source>The game is decided: you have nothing left to fight with.</source>
        <translation>Das Spiel ist entschieden: Du hast nichts mehr zum Kämpfen.</translation>
    </message>
    <message>
        <source>The game is decided: %1 has nothing left to fight with.</source>
        <translation>Das Spiel ist entschieden: %1 hat nichts mehr zum Kämpfen.</translation>
    </message>
    <message>
        <source>Finish the Game</source>
        <translation>Zu Ende spielen</translation>
    </message>
    <message>
        <source>The game ended in turn %1.</source>
        <translation>Das Spiel endete in Runde %1.</translation>
    </message>
    <message>
        <source>You win in this turn.</source>
        <translation>Du gewinnst in diesem Zug.</translation>
    </message>
    <message numerus="yes">
        <source>You win in %n turn(s).</source>
        <translation>
            <numerusform>Du gewinnst in %n Zug.</numerusform>
            <numerusform>Du gewinnst in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>With best play this is a tie.</source>
        <translation>Bei bestem Spiel endet es remis.</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>Bei bestem Spiel gewinnst du.</translation>
    </message>
    <message>
        <source>With best play you lose.</source>
        <translation>Bei bestem Spiel verlierst du.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>The whole turn, with the steps that follow: %1</source>
        <translation>Der ganze Zug, mit den folgenden Schritten: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableBackdrop</name>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Your energy</source>
        <translation>Deine Energie</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TurnSummary</name>
    <message>
        <source>%1 creatures</source>
        <translation>%1 Kreaturen</translation>
    </message>
    <message>
        <source>It wins the game.</source>
        <translation>Das bringt den Sieg.</translation>
    </message>
    <message>
        <source>It stops an attack that would end the game.</source>
        <translation>Das verhindert einen tödlichen Angriff.</translation>
    </message>
    <message>
        <source>It removes %1.</source>
        <translation>Das beseitigt %1.</translation>
    </message>
    <message>
        <source>It trades %1 for %2.</source>
        <translation>Das tauscht %1 gegen %2.</translation>
    </message>
    <message>
        <source>It deals %1 damage to the enemy hero.</source>
        <translation>Das fügt dem gegnerischen Helden %1 Schaden zu.</translation>
    </message>
    <message>
        <source>It brings out %1.</source>
        <translation>Das bringt %1 ins Spiel.</translation>
    </message>
    <message>
        <source>It takes %1 attack from the enemy.</source>
        <translation>Das nimmt dem Gegner %1 Angriff.</translation>
    </message>
    <message>
        <source>It heals your hero by %1.</source>
        <translation>Das heilt deinen Helden um %1.</translation>
    </message>
    <message>
        <source>It draws more cards.</source>
        <translation>Das bringt neue Karten.</translation>
    </message>
    <message>
        <source>The rest depends on the card that it draws.</source>
        <translation>Der Rest hängt von der gezogenen Karte ab.</translation>
    </message>
    <message>
        <source>It waits: nothing that can be done now gains anything.</source>
        <translation>Abwarten: Im Moment bringt keine Aktion etwas ein.</translation>
    </message>
    <message>
        <source>It adds %1 to your creatures’ attack.</source>
        <translation>Das erhöht den Angriff deiner Kreaturen um insgesamt %1.</translation>
    </message>
    <message>
        <source>It adds %1 to your creatures’ health.</source>
        <translation>Das erhöht das Leben deiner Kreaturen um insgesamt %1.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TypedDeck</name>
    <message>
        <source>No card is named “%1”.</source>
        <translation>Keine Karte heißt „%1“.</translation>
    </message>
    <message>
        <source>It lists no cards. A line such as “2 Acorn” adds some.</source>
        <translation>Er nennt keine Karten. Eine Zeile wie „2 Eichel“ fügt welche hinzu.</translation>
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
        <source>Same Deal &amp;Again</source>
        <translation>&amp;Gleiche Karten noch einmal</translation>
    </message>
    <message>
        <source>&amp;Deal Editor…</source>
        <translation>&amp;Verteilungseditor…</translation>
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
        <source>Replace “%1”?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>Das Duell</translation>
    </message>
    <message>
        <source>A creature has attack (bottom left) and health (bottom right). From the turn after it is played, it may attack once a turn. Two creatures that fight each lose the other’s attack in health. A hero does not hit back.</source>
        <translation>Eine Kreatur hat Angriff (unten links) und Leben (unten rechts). Ab dem Zug nach dem Ausspielen darf sie einmal pro Zug angreifen. Kämpfen zwei Kreaturen, verliert jede so viel Leben, wie die andere Angriff hat. Ein Held schlägt nicht zurück.</translation>
    </message>
    <message>
        <source>A spell on an enemy deals its damage there, and heals your hero by its healing. A spell without damage may heal one of your creatures instead. Health has no upper limit.</source>
        <translation>Ein Zauber auf einen Gegner fügt ihm Schaden zu und heilt deinen Helden um den Heilwert. Ein Zauber ohne Schaden kann stattdessen eine deiner Kreaturen heilen. Leben hat keine Obergrenze.</translation>
    </message>
    <message>
        <source>The game is a tie once neither side has the cards to win.</source>
        <translation>Das Spiel endet remis, sobald keine Seite mehr die Karten zum Sieg hat.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>With decks, you draw a card at the start of each turn, and neither side sees the other’s hand. Drawing from an empty deck costs 1 health, then 2, and so on.</source>
        <translation>Mit Decks ziehst du zu Beginn jedes Zugs eine Karte, und keine Seite sieht die Hand der anderen. Von einem leeren Deck zu ziehen kostet 1 Leben, dann 2 und so weiter.</translation>
    </message>
    <message>
        <source>Typed commands</source>
        <translation>Textbefehle</translation>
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
        <translation>Eingabe- oder Leertaste</translation>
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
        <source>End the turn</source>
        <translation>Den Zug beenden</translation>
    </message>
    <message>
        <source>Moves &amp;first:</source>
        <translation>Spielt als &amp;Erstes:</translation>
    </message>
    <message>
        <source>Moves &amp;second:</source>
        <translation>Spielt als &amp;Zweites:</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Du bist noch nicht am Zug.</translation>
    </message>
    <message>
        <source>Who was ahead after each turn</source>
        <translation>Wer nach jeder Runde vorn lag</translation>
    </message>
    <message>
        <source>Cards left in your deck</source>
        <translation>Restliche Karten in deinem Deck</translation>
    </message>
    <message>
        <source>Cards &amp;Left in My Deck</source>
        <translation>Restliche &amp;Karten im Deck</translation>
    </message>
    <message>
        <source>Bring the other hero’s health down to 0 before it does the same to you. In each turn you have as much energy as the turn’s number, and pay for cards from it. A card’s cost is at its top left.</source>
        <translation>Bringe das Leben des anderen Helden auf 0, bevor er dir zuvorkommt. In Runde 1 hast du 1 Energie, in Runde 2 hast du 2 und so weiter; damit bezahlst du deine Karten. Die Kosten einer Karte stehen oben links.</translation>
    </message>
    <message>
        <source>Deck &amp;Builder…</source>
        <translation>&amp;Deckbau…</translation>
    </message>
    <message>
        <source>&amp;Decks</source>
        <translation>De&amp;cks</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>Many cards have effects, which are written on them. Point at a card, or hold a finger on it, to see it large. Click your deck to see what is left in it.</source>
        <translation>Viele Karten haben Effekte, die auf ihnen stehen. Zeige auf eine Karte oder halte den Finger darauf, um sie groß zu sehen. Klicke auf dein Deck, um zu sehen, was noch darin ist.</translation>
    </message>
    <message>
        <source>&amp;Play This Step</source>
        <translation>Diesen &amp;Schritt spielen</translation>
    </message>
    <message>
        <source>Pla&amp;y Again</source>
        <translation>N&amp;och einmal</translation>
    </message>
    <message>
        <source>&amp;My Deals</source>
        <translation>&amp;Meine Verteilungen</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>“%1” is deleted. Decks ▸ My Deals brings it back.</source>
        <translation>„%1“ wurde gelöscht. „Decks ▸ Meine Verteilungen“ holt die Verteilung zurück.</translation>
    </message>
    <message>
        <source>Your deal is kept as “%1”, under Decks ▸ My Deals.</source>
        <translation>Deine Verteilung liegt als „%1“ unter „Decks ▸ Meine Verteilungen“.</translation>
    </message>
    <message>
        <source>Whoever moves second starts with more cards, and more health or a creature. Before the first turn you may swap cards of your hand for others.</source>
        <translation>Wer nicht beginnt, startet mit mehr Karten und dazu mit mehr Leben oder einer Kreatur. Vor der ersten Runde darfst du Handkarten gegen andere tauschen.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>A hero’s power lies beside its face. It costs energy like a card, and can be used once in each turn.</source>
        <translation>Die Heldenkraft liegt neben dem Bild des Helden. Sie kostet Energie wie eine Karte und lässt sich einmal pro Zug einsetzen.</translation>
    </message>
    <message>
        <source>Treasures and a boss’s rule lie beside the hand, and hold for the whole game.</source>
        <translation>Schätze und die Regel eines Bosses liegen neben der Hand und gelten für das ganze Spiel.</translation>
    </message>
    <message>
        <source>View ▸ Type a Command opens a line that takes these commands, in English. The heroes are called %1 and %2, and %3 is the second target of that name.</source>
        <translation>„Ansicht ▸ Befehl eingeben“ öffnet eine Zeile für diese englischen Befehle. Die Helden heißen %1 und %2, und %3 ist das zweite Ziel dieses Namens.</translation>
    </message>
    <message>
        <source>Cancel, close the hint, or skip the computer’s turn</source>
        <translation>Abbrechen, den Tipp schließen oder den Zug des Computers überspringen</translation>
    </message>
    <message>
        <source>Use your hero’s power</source>
        <translation>Deine Heldenkraft einsetzen</translation>
    </message>
    <message>
        <source>Attack the enemy hero with every ready creature</source>
        <translation>Den gegnerischen Helden mit allen Kreaturen angreifen, die bereit sind</translation>
    </message>
    <message>
        <source>Three dots on a card mean that it has more text than fits, and “zZ” that the creature cannot attack now.</source>
        <translation>Drei Punkte auf einer Karte heißen, dass sie mehr Text hat, als darauf passt, und „zZ“, dass die Kreatur gerade nicht angreifen kann.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Wording</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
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
        <translation>Das Deck ist leer: %1 verliert %2 Leben.</translation>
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
        <translation>Remis: Keine Seite kann gewinnen.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>The AI wins.</source>
        <translation>Die KI hat gewonnen.</translation>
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
        <translation>Ansturm: Darf schon in dem Zug angreifen, in dem sie ausgespielt wird.</translation>
    </message>
    <message>
        <source>Shield: ignores the first damage it would take.</source>
        <translation>Schild: Ignoriert den ersten Schaden, den sie erleiden würde.</translation>
    </message>
    <message>
        <source>Play %1, aimed at %2.</source>
        <translation>Spiele %1 und ziele auf %2.</translation>
    </message>
    <message>
        <source>%1 enters the table, aimed at %2.</source>
        <translation>%1 kommt auf den Tisch und zielt auf %2.</translation>
    </message>
    <message>
        <source>%1 ends the turn.</source>
        <translation>%1 beendet den Zug.</translation>
    </message>
    <message>
        <source>%1 takes effect.</source>
        <translation>Der Effekt von %1 wird ausgelöst.</translation>
    </message>
    <message>
        <source>%1 loses %2 attack.</source>
        <translation>%1 verliert %2 Angriff.</translation>
    </message>
    <message>
        <source>%1 gains %2 attack.</source>
        <translation>%1 erhält %2 Angriff.</translation>
    </message>
    <message>
        <source>%1 joins the table.</source>
        <translation>%1 erscheint auf dem Tisch.</translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation>%1 zieht eine Karte.</translation>
    </message>
    <message>
        <source>%1 gains %2 energy.</source>
        <translation>%1 erhält %2 Energie.</translation>
    </message>
    <message>
        <source>You draw %1.</source>
        <translation>Du ziehst %1.</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 zieht %2.</translation>
    </message>
    <message>
        <source>It is a tie: both heroes fall.</source>
        <translation>Remis: Beide Helden fallen.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>The AI’s turn</source>
        <translation>Die KI ist am Zug</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>%1 takes no target.</source>
        <translation>%1 braucht kein Ziel.</translation>
    </message>
    <message>
        <source>%1 can be used once a turn.</source>
        <translation>%1 lässt sich nur einmal pro Zug einsetzen.</translation>
    </message>
    <message>
        <source>Your hero has no power.</source>
        <translation>Dein Held hat keine Heldenkraft.</translation>
    </message>
    <message>
        <source>%1 is cast.</source>
        <translation>%1 wird gewirkt.</translation>
    </message>
    <message>
        <source>Use %1 on %2.</source>
        <translation>Setze %1 auf %2 ein.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Setze %1 ein.</translation>
    </message>
    <message>
        <source>%1 is used.</source>
        <translation>%1 wird eingesetzt.</translation>
    </message>
    <message>
        <source>%1 is used on %2.</source>
        <translation>%1 wird auf %2 eingesetzt.</translation>
    </message>
    <message>
        <source>%1 gains a shield.</source>
        <translation>%1 erhält einen Schild.</translation>
    </message>
    <message>
        <source>%1 may attack at once.</source>
        <translation>%1 darf sofort angreifen.</translation>
    </message>
    <message>
        <source>The computer ends its turn.</source>
        <translation>Der Computer beendet seinen Zug.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Der Computer hat gewonnen.</translation>
    </message>
    <message>
        <source>The computer’s turn</source>
        <translation>Der Computer ist am Zug</translation>
    </message>
</context>
</TS>
