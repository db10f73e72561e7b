<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>This is an old Excel or Word file (.xls, .doc), or one with a password. Save it as .xlsx, .docx or CSV without a password, and open that.</source>
        <translation>C’est un ancien fichier Excel ou Word (.xls, .doc), ou un fichier protégé. Enregistrez-le en .xlsx, .docx ou CSV sans mot de passe, puis ouvrez cette copie.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its words in a PDF viewer and paste them here, or open the document that it was made from.</source>
        <translation>C’est un PDF. Copiez ses mots dans un lecteur de PDF et collez-les ici, ou ouvrez le document d’origine.</translation>
    </message>
    <message>
        <source>This is rich text (.rtf). Save it as .docx or as plain text, and open that.</source>
        <translation>C’est du texte enrichi (.rtf). Enregistrez-le en .docx ou en texte brut, puis ouvrez cette copie.</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it, and open the list inside.</source>
        <translation>Ce fichier est compressé. Décompressez-le et ouvrez la liste qu’il contient.</translation>
    </message>
    <message>
        <source>This is a saved game, not a word list.</source>
        <translation>C’est une partie enregistrée, pas une liste de mots.</translation>
    </message>
    <message>
        <source>This is a Kindle’s vocabulary database. Open it in a program such as DB Browser for SQLite, export the table WORDS as CSV, and open that.</source>
        <translation>C’est la base de vocabulaire d’un Kindle. Ouvrez-la dans un logiciel comme DB Browser for SQLite, exportez la table WORDS en CSV, puis ouvrez le fichier obtenu.</translation>
    </message>
    <message>
        <source>This is an SQLite database. Export the table with the words as CSV, and open that.</source>
        <translation>C’est une base de données SQLite. Exportez la table des mots en CSV, puis ouvrez le fichier obtenu.</translation>
    </message>
    <message>
        <source>This is a web page. Open it in a browser, copy its words, and paste them here.</source>
        <translation>C’est une page web. Ouvrez-la dans un navigateur, copiez ses mots et collez-les ici.</translation>
    </message>
    <message>
        <source>These are the rules of a spelling dictionary. Its words are in the .dic file beside it: open that.</source>
        <translation>Ce sont les règles d’un dictionnaire orthographique. Ses mots sont dans le fichier .dic voisin&#xa0;: ouvrez celui-ci.</translation>
    </message>
    <message>
        <source>This is a file of Apple’s Numbers or Pages. There, choose File, Export To, Excel or Word, and open that file.</source>
        <translation>C’est un fichier Numbers ou Pages d’Apple. Dans ce logiciel, choisissez Fichier, Exporter vers, Excel ou Word, puis ouvrez le fichier obtenu.</translation>
    </message>
    <message>
        <source>This archive is no spreadsheet or text document that Parlour can read. Unpack it, or export the list as .xlsx, .docx or CSV.</source>
        <translation>Cette archive n’est ni un classeur ni un document texte lisible par Parlour. Décompressez-la, ou exportez la liste en .xlsx, .docx ou CSV.</translation>
    </message>
    <message>
        <source>This is a presentation or a drawing. Copy its words, and paste them here.</source>
        <translation>C’est une présentation ou un dessin. Copiez ses mots et collez-les ici.</translation>
    </message>
    <message>
        <source>This is an Anki package. In Anki, choose File, Export, “Notes in Plain Text”, and open that file.</source>
        <translation>C’est un paquet Anki. Dans Anki, choisissez Fichier, Exporter, «&#xa0;Notes en texte brut&#xa0;», puis ouvrez le fichier obtenu.</translation>
    </message>
    <message>
        <source>These are Mnemosyne’s cards. In Mnemosyne, choose File, Export, “Tab-separated text files”, and open that file.</source>
        <translation>Ce sont des cartes de Mnemosyne. Dans Mnemosyne, choisissez Fichier, Exporter, «&#xa0;Fichiers texte séparés par des tabulations&#xa0;», puis ouvrez le fichier obtenu.</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>This was read as notes from Anki.</source>
        <translation>Le contenu a été lu comme des notes d’Anki.</translation>
    </message>
    <message>
        <source>These Anki notes are pictures, and have no words to guess. Export a deck whose notes have text.</source>
        <translation>Ces notes d’Anki sont des images, sans mot à deviner. Exportez un paquet dont les notes contiennent du texte.</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) with a picture in place of a word were left out.</source>
        <translation>
            <numerusform>%n note avec une image à la place du mot a été ignorée.</numerusform>
            <numerusform>%n notes avec une image à la place du mot ont été ignorées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The file is damaged or incomplete: it cannot be unpacked.</source>
        <translation>Le fichier est endommagé ou incomplet&#xa0;: impossible de le décompresser.</translation>
    </message>
    <message>
        <source>The file has a password. Save a copy without one, and open that.</source>
        <translation>Le fichier est protégé par un mot de passe. Enregistrez-en une copie non protégée et ouvrez-la.</translation>
    </message>
    <message>
        <source>The file is too large: unpacked, it is over the limit of %1 MiB.</source>
        <translation>Le fichier est trop grand&#xa0;: décompressé, il dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb). Save it as .xlsx, and open that.</source>
        <translation>C’est un classeur binaire (.xlsb). Enregistrez-le en .xlsx, puis ouvrez cette copie.</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Parlour backups (*.%1)</source>
        <translation>Sauvegardes de Parlour (*.%1)</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>“%1” was not restored. %2</source>
        <translation>Impossible de restaurer «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>What was made since then is lost when Parlour ends. Save a backup on another disk first?</source>
        <translation>Ce qui a été fait depuis sera perdu à la fermeture de Parlour. Faire d’abord une sauvegarde sur un autre disque&#xa0;?</translation>
    </message>
    <message>
        <source>Saved “%1”. More ▸ Backups ▸ Restore, in the home window, adds it to Parlour on any computer.</source>
        <translation>«&#xa0;%1&#xa0;» est enregistré. Plus ▸ Sauvegardes ▸ Restaurer, dans la fenêtre d’accueil, l’ajoute à Parlour sur n’importe quel ordinateur.</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>La sauvegarde est endommagée ou incomplète.</translation>
    </message>
    <message>
        <source>The backup names a path outside the library, which no backup of Parlour’s does.</source>
        <translation>La sauvegarde indique un chemin hors de la bibliothèque, ce que ne fait aucune sauvegarde de Parlour.</translation>
    </message>
    <message>
        <source>The library cannot be read (%1).</source>
        <translation>La bibliothèque est illisible (%1).</translation>
    </message>
    <message>
        <source>This is not a backup of Parlour’s.</source>
        <translation>Ce n’est pas une sauvegarde de Parlour.</translation>
    </message>
</context>
<context>
    <name>BadgePainter</name>
    <message>
        <source>Win in</source>
        <extracomment>Very short: these stand above a column of the board, with a number below them.</extracomment>
        <translation>Gain en</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Lose in</source>
        <translation>Perte en</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimé</translation>
    </message>
</context>
<context>
    <name>BatchFile</name>
    <message>
        <source>Some moves are 0, so columns were counted from 0 on every line.</source>
        <translation>Certains coups valent 0&#xa0;: les colonnes ont donc été comptées à partir de 0 sur toutes les lignes.</translation>
    </message>
</context>
<context>
    <name>BoardComments</name>
    <message>
        <source>The history of moves in the comments does not fit the board. The board stands as it is.</source>
        <translation>Les coups notés en commentaire ne correspondent pas à la grille. La grille reste telle quelle.</translation>
    </message>
    <message>
        <source>The players named in the comments are not known and were ignored.</source>
        <translation>Les joueurs nommés en commentaire sont inconnus et ont été ignorés.</translation>
    </message>
    <message>
        <source>The size must be a width and a height from 4 to 9, such as 7x6.</source>
        <translation>La taille doit être une largeur et une hauteur de 4 à 9, par exemple 7x6.</translation>
    </message>
</context>
<context>
    <name>BoardForms</name>
    <message>
        <source>The board&apos;s size is %1x%2, not the usual 7x6.</source>
        <translation>La grille mesure %1x%2, et non 7x6 comme d’habitude.</translation>
    </message>
    <message>
        <source>&quot;parlour-cli connect4 --batch&quot; scores them all.</source>
        <translation>«&#xa0;parlour-cli connect4 --batch&#xa0;» les évalue toutes.</translation>
    </message>
</context>
<context>
    <name>BoardGrid</name>
    <message>
        <source>The disc in column %1 floats: the cell below it is empty.</source>
        <translation>Le pion de la colonne %1 flotte&#xa0;: la case en dessous est vide.</translation>
    </message>
    <message>
        <source>The first row was read as the bottom of the board.</source>
        <translation>La première rangée a été lue comme le bas de la grille.</translation>
    </message>
    <message>
        <source>Each line was read as a column, top cell first.</source>
        <translation>Chaque ligne a été lue comme une colonne, en partant du haut.</translation>
    </message>
    <message>
        <source>No turn is stated; by the disc counts it is player %1&apos;s.</source>
        <translation>Le trait n’est pas indiqué&#xa0;; d’après le nombre de pions, c’est au joueur %1.</translation>
    </message>
    <message>
        <source>No game reaches disc counts of %1 and %2 with player %3 to move. The board was read as it is.</source>
        <translation>Aucune partie n’aboutit à %1 et %2 pions avec le trait au joueur %3. La grille a été lue telle quelle.</translation>
    </message>
    <message>
        <source>No game reaches disc counts of %1 and %2, so the turn must be stated. Add a line with 1 or 2.</source>
        <translation>Aucune partie n’aboutit à %1 et %2 pions&#xa0;: il faut donc indiquer le trait. Ajoutez une ligne avec 1 ou 2.</translation>
    </message>
    <message>
        <source>The board is %1 wide and %2 high, but each must be from 4 to 9.</source>
        <translation>La grille fait %1 cases de large et %2 de haut, mais chaque côté doit en compter de 4 à 9.</translation>
    </message>
    <message>
        <source>Both players have four in a line.</source>
        <translation>Les deux joueurs ont quatre pions alignés.</translation>
    </message>
    <message>
        <source>The number of cells is %1, but should be %2.</source>
        <translation>Le nombre de cases est de %1 au lieu de %2.</translation>
    </message>
    <message>
        <source>There are %1 columns of up to %2 cells, which do not fit a board of %3x%4.</source>
        <translation>Il y a %1 colonnes de %2 cases au plus, qui ne correspondent pas à une grille de %3x%4.</translation>
    </message>
    <message>
        <source>There is only one line of cells. Put each row on a line of its own.</source>
        <translation>Il n’y a qu’une ligne de cases. Mettez chaque rangée sur sa propre ligne.</translation>
    </message>
    <message>
        <source>There are several games or positions here. Keep one of them.</source>
        <translation>Il y a ici plusieurs parties ou positions. N’en gardez qu’une.</translation>
    </message>
</context>
<context>
    <name>BoardImportAnswers</name>
    <message>
        <source>It was read in the way chosen for boards of this look.</source>
        <translation>La grille a été lue de la façon choisie pour celles de ce format.</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>Line %1 (&quot;%2&quot;) is not part of the board and was skipped.</source>
        <translation>La ligne %1 («&#xa0;%2&#xa0;») ne fait pas partie de la grille et a été ignorée.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>%1 in column %2, row %3.</source>
        <extracomment>Spoken when a disc lands. %1 is Red or Yellow.</extracomment>
        <translation>%1 en colonne %2, rangée %3.</translation>
    </message>
    <message>
        <source>The last move: %1</source>
        <extracomment>%1 is a sentence such as &quot;Red in column 4, row 1.&quot;</extracomment>
        <translation>Dernier coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>La grille est vide.</translation>
    </message>
    <message>
        <source>Each column with discs, from the bottom:</source>
        <translation>Colonnes occupées, de bas en haut&#xa0;:</translation>
    </message>
    <message>
        <source>%1 threatens %2</source>
        <extracomment>%1 is Red or Yellow, and %2 a cell such as &quot;d3&quot;.</extracomment>
        <translation>%1 a une menace en %2</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;a1, b1, c1&quot;.</extracomment>
        <translation>Cases entourées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Numbered discs: %1.</source>
        <extracomment>%1 is a list of moves, such as &quot;Red a1, Yellow b1&quot;.</extracomment>
        <translation>Pions numérotés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>From the bottom: %1.</source>
        <translation>De bas en haut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The last move.</source>
        <translation>Dernier coup joué.</translation>
    </message>
    <message>
        <source>The lit four: %1.</source>
        <translation>L’alignement éclairé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Linked to %1.</source>
        <extracomment>Of a cell in a plan. %1 is the cell that answers it, such as &quot;d3&quot;.</extracomment>
        <translation>Case reliée à %1.</translation>
    </message>
    <message>
        <source>Number %1.</source>
        <translation>Numéro %1.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Acorn</source>
        <translation>Gland</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Embuscade</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Fourmi</translation>
    </message>
    <message>
        <source>Aphid</source>
        <translation>Puceron</translation>
    </message>
    <message>
        <source>Apple Tree</source>
        <translation>Pommier</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Archer</translation>
    </message>
    <message>
        <source>Atom</source>
        <translation>Atome</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Aurore</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Automate</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Badger</source>
        <translation>Blaireau</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Boulanger</translation>
    </message>
    <message>
        <source>Basilisk</source>
        <translation>Basilic</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Chauve-souris</translation>
    </message>
    <message>
        <source>Beanstalk</source>
        <translation>Haricot géant</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Ruche</translation>
    </message>
    <message>
        <source>Beekeeper</source>
        <translation>Apiculteur</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Scarabée</translation>
    </message>
    <message>
        <source>Bindweed</source>
        <translation>Liseron</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Morsure</translation>
    </message>
    <message>
        <source>Black Cat</source>
        <translation>Chat noir</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Blizzard</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Sanglier</translation>
    </message>
    <message>
        <source>Bone Dragon</source>
        <translation>Dragon d’os</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Ver savant</translation>
    </message>
    <message>
        <source>Bosun</source>
        <translation>Bosco</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Ronce</translation>
    </message>
    <message>
        <source>Brass Owl</source>
        <translation>Hibou de laiton</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Bordée</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>Bug</translation>
    </message>
    <message>
        <source>Bugle</source>
        <translation>Clairon</translation>
    </message>
    <message>
        <source>Bus Error Fireball</source>
        <translation>Boule de feu Bus Error</translation>
    </message>
    <message>
        <source>Butcher</source>
        <translation>Boucher</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>C slug</source>
        <translation>Limace C</translation>
    </message>
    <message>
        <source>Cabin Boy</source>
        <translation>Moussaillon</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Bougie</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
    </message>
    <message>
        <source>Carrier Pigeon</source>
        <translation>Pigeon voyageur</translation>
    </message>
    <message>
        <source>Castellan</source>
        <translation>Châtelain</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Catapulte</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Chaudron</translation>
    </message>
    <message>
        <source>Cello</source>
        <translation>Violoncelle</translation>
    </message>
    <message>
        <source>Centipede</source>
        <translation>Mille-pattes</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Charme</translation>
    </message>
    <message>
        <source>Child Process</source>
        <translation>Processus fils</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Beffroi</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>Déluge</translation>
    </message>
    <message>
        <source>Cocoon</source>
        <translation>Cocon</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>Coffin</source>
        <translation>Cercueil</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Rouage</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Comète</translation>
    </message>
    <message>
        <source>Cons Cell</source>
        <translation>Cellule cons</translation>
    </message>
    <message>
        <source>Core Dump</source>
        <translation>Core dump</translation>
    </message>
    <message>
        <source>Coyote</source>
        <translation>Coyote</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Arbalète</translation>
    </message>
    <message>
        <source>Crumbs</source>
        <translation>Miettes</translation>
    </message>
    <message>
        <source>Crystal Ball</source>
        <translation>Boule de cristal</translation>
    </message>
    <message>
        <source>Cub</source>
        <translation>Louveteau</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <translation>Coucou</translation>
    </message>
    <message>
        <source>Daemon</source>
        <translation>Démon</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dague</translation>
    </message>
    <message>
        <source>Deckhand</source>
        <translation>Matelot</translation>
    </message>
    <message>
        <source>Deep Breath</source>
        <translation>Inspiration</translation>
    </message>
    <message>
        <source>Deep Roots</source>
        <translation>Racines</translation>
    </message>
    <message>
        <source>Dishwasher</source>
        <translation>Plongeur</translation>
    </message>
    <message>
        <source>Double Bass</source>
        <translation>Contrebasse</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libellule</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Écho</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Éclipse</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>Faucon</translation>
    </message>
    <message>
        <source>Fanfare</source>
        <translation>Fanfare</translation>
    </message>
    <message>
        <source>Ferret</source>
        <translation>Furet</translation>
    </message>
    <message>
        <source>Fiddle</source>
        <translation>Violon</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Luciole</translation>
    </message>
    <message>
        <source>Flambe</source>
        <translation>Flambée</translation>
    </message>
    <message>
        <source>Flytrap</source>
        <translation>Plante carnivore</translation>
    </message>
    <message>
        <source>Fog Bank</source>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>Fork Bomb</source>
        <translation>Fork bomb</translation>
    </message>
    <message>
        <source>Fortissimo</source>
        <translation>Fortissimo</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Garbage Collector</source>
        <translation>Ramasse-miettes</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Jardinier</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Gargouille</translation>
    </message>
    <message>
        <source>Gatekeeper</source>
        <translation>Portier</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Giant Turtle</source>
        <translation>Tortue géante</translation>
    </message>
    <message>
        <source>Glimmer</source>
        <translation>Lueur</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globe</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Gnome</translation>
    </message>
    <message>
        <source>Golem</source>
        <translation>Golem</translation>
    </message>
    <message>
        <source>Grasshopper</source>
        <translation>Sauterelle</translation>
    </message>
    <message>
        <source>Gravedigger</source>
        <translation>Fossoyeur</translation>
    </message>
    <message>
        <source>Grey Wolf</source>
        <translation>Loup gris</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>Grêle</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Harpe</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpon</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Récolte</translation>
    </message>
    <message>
        <source>Head Chef</source>
        <translation>Grand chef</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Hérisson</translation>
    </message>
    <message>
        <source>Heron</source>
        <translation>Héron</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Maléfice</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Marée haute</translation>
    </message>
    <message>
        <source>Honey Pot</source>
        <translation>Pot de miel</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Rayon de miel</translation>
    </message>
    <message>
        <source>Hot Cocoa</source>
        <translation>Chocolat chaud</translation>
    </message>
    <message>
        <source>Hot Soup</source>
        <translation>Soupe chaude</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>Stalactite</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Diablotin</translation>
    </message>
    <message>
        <source>Inkwell</source>
        <translation>Encrier</translation>
    </message>
    <message>
        <source>Iron Butler</source>
        <translation>Valet de fer</translation>
    </message>
    <message>
        <source>Jackal</source>
        <translation>Chacal</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Kraken</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>Late Frost</source>
        <translation>Gelée tardive</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Lullaby</source>
        <translation>Berceuse</translation>
    </message>
    <message>
        <source>Lynx</source>
        <translation>Lynx</translation>
    </message>
    <message>
        <source>ML Monster</source>
        <translation>Monstre ML</translation>
    </message>
    <message>
        <source>Magic Number</source>
        <translation>Nombre magique</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Baguette magique</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mammouth</translation>
    </message>
    <message>
        <source>Mantis</source>
        <translation>Mante</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Maçonnerie</translation>
    </message>
    <message>
        <source>Memory Leak</source>
        <translation>Fuite mémoire</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Mirage</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Taupe</translation>
    </message>
    <message>
        <source>Moray</source>
        <translation>Murène</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Momie</translation>
    </message>
    <message>
        <source>Narwhal</source>
        <translation>Narval</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>Navigateur</translation>
    </message>
    <message>
        <source>Nettle</source>
        <translation>Ortie</translation>
    </message>
    <message>
        <source>Newt</source>
        <translation>Triton</translation>
    </message>
    <message>
        <source>Nibble</source>
        <translation>Grignotage</translation>
    </message>
    <message>
        <source>Null Pointer</source>
        <translation>Pointeur nul</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Ogre</translation>
    </message>
    <message>
        <source>Oil Can</source>
        <translation>Burette</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>Vieux chêne</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Présage</translation>
    </message>
    <message>
        <source>Otter</source>
        <translation>Loutre</translation>
    </message>
    <message>
        <source>Pack Leader</source>
        <translation>Chef de meute</translation>
    </message>
    <message>
        <source>Paper Plane</source>
        <translation>Avion en papier</translation>
    </message>
    <message>
        <source>Parenthesis</source>
        <translation>Parenthèse</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>Piment</translation>
    </message>
    <message>
        <source>Petrel</source>
        <translation>Pétrel</translation>
    </message>
    <message>
        <source>Pikeman</source>
        <translation>Piquier</translation>
    </message>
    <message>
        <source>Pizzicato</source>
        <translation>Pizzicato</translation>
    </message>
    <message>
        <source>Polar Bear</source>
        <translation>Ours polaire</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Citrouille</translation>
    </message>
    <message>
        <source>Queen Bee</source>
        <translation>Reine des abeilles</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Plume</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Rat King</source>
        <translation>Roi des rats</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Corbeau</translation>
    </message>
    <message>
        <source>Robin</source>
        <translation>Rouge-gorge</translation>
    </message>
    <message>
        <source>Rolling Pin</source>
        <translation>Rouleau à pâte</translation>
    </message>
    <message>
        <source>Rubber Duck</source>
        <translation>Canard de bain</translation>
    </message>
    <message>
        <source>Rune</source>
        <translation>Rune</translation>
    </message>
    <message>
        <source>Sapling</source>
        <translation>Jeune pousse</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Épouvantail</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Parchemin</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Phoque</translation>
    </message>
    <message>
        <source>Shears</source>
        <translation>Cisailles</translation>
    </message>
    <message>
        <source>Ship&apos;s Biscuit</source>
        <translation>Biscuit de mer</translation>
    </message>
    <message>
        <source>Sigil</source>
        <translation>Sceau</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Squelette</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Crâne</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Snow Leopard</source>
        <translation>Léopard des neiges</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Boule de neige</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Flocon</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Bonhomme de neige</translation>
    </message>
    <message>
        <source>Spaghetti Code</source>
        <translation>Code spaghetti</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Étincelle</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Lunettes</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araignée</translation>
    </message>
    <message>
        <source>Spilt Milk</source>
        <translation>Lait renversé</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Farfadet</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Écureuil</translation>
    </message>
    <message>
        <source>Stack Overflow</source>
        <translation>Stack overflow</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>Cerf</translation>
    </message>
    <message>
        <source>Stag Beetle</source>
        <translation>Lucane</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Décharge</translation>
    </message>
    <message>
        <source>Steam Jet</source>
        <translation>Jet de vapeur</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Piqûre</translation>
    </message>
    <message>
        <source>Stoat</source>
        <translation>Hermine</translation>
    </message>
    <message>
        <source>Stone Giant</source>
        <translation>Géant de pierre</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Tournesol</translation>
    </message>
    <message>
        <source>Sunshine</source>
        <translation>Grand soleil</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Essaim</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Espadon</translation>
    </message>
    <message>
        <source>Tadpole</source>
        <translation>Têtard</translation>
    </message>
    <message>
        <source>Tail Call</source>
        <translation>Appel terminal</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Télescope</translation>
    </message>
    <message>
        <source>Thorn</source>
        <translation>Épine</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>Oiseau-tonnerre</translation>
    </message>
    <message>
        <source>Tin Soldier</source>
        <translation>Soldat de plomb</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>Bricoleur</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Amanite</translation>
    </message>
    <message>
        <source>Tombstone</source>
        <translation>Pierre tombale</translation>
    </message>
    <message>
        <source>Toot</source>
        <translation>Pouet</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <translation>Haut-de-forme</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornade</translation>
    </message>
    <message>
        <source>Tremolo</source>
        <translation>Trémolo</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Trombone</source>
        <translation>Trombone</translation>
    </message>
    <message>
        <source>Trumpet</source>
        <translation>Trompette</translation>
    </message>
    <message>
        <source>Tuba</source>
        <translation>Tuba</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>Ressac</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampire</translation>
    </message>
    <message>
        <source>Viola</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Morse</translation>
    </message>
    <message>
        <source>Wasp</source>
        <translation>Guêpe</translation>
    </message>
    <message>
        <source>Watchman</source>
        <translation>Guetteur</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <translation>Arrosoir</translation>
    </message>
    <message>
        <source>Weather Witch</source>
        <translation>Sorcière des vents</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Murmure</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Feu follet</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>Wolverine</source>
        <translation>Carcajou</translation>
    </message>
    <message>
        <source>Worker Bee</source>
        <translation>Ouvrière</translation>
    </message>
    <message>
        <source>Wyvern</source>
        <translation>Vouivre</translation>
    </message>
    <message>
        <source>Yeti</source>
        <translation>Yéti</translation>
    </message>
    <message>
        <source>Zephyr</source>
        <translation>Zéphyr</translation>
    </message>
    <message>
        <source>Zombie Process</source>
        <translation>Processus zombie</translation>
    </message>
    <message>
        <source>Squire</source>
        <translation>Écuyer</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Four in a line.</source>
        <translation>Quatre pions alignés.</translation>
    </message>
    <message>
        <source>Estimate: %1, where more is better for Red.</source>
        <translation>Estimation&#xa0;: %1 (plus elle est élevée, plus Rouge a l’avantage).</translation>
    </message>
    <message>
        <source>With best play it is a tie.</source>
        <translation>Avec un jeu parfait, la partie est nulle.</translation>
    </message>
    <message>
        <source>Column %1 was better.</source>
        <translation>La colonne %1 était meilleure.</translation>
    </message>
    <message>
        <source>%1 could have held a tie.</source>
        <translation>%1 aurait pu tenir le nul.</translation>
    </message>
    <message>
        <source>Another column looks much better.</source>
        <translation>Une autre colonne semble bien meilleure.</translation>
    </message>
    <message>
        <source>Move %1 was best</source>
        <translation>Le coup %1 était le meilleur</translation>
    </message>
    <message>
        <source>Move %1 was good</source>
        <translation>Le coup %1 était bon</translation>
    </message>
    <message>
        <source>Move %1 was a mistake</source>
        <translation>Le coup %1 était une erreur</translation>
    </message>
    <message>
        <source>Move %1 was the deciding mistake</source>
        <translation>Le coup %1 était l’erreur décisive</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (estimation)</translation>
    </message>
    <message>
        <source>Move %1 shortened a game that was lost already</source>
        <translation>Le coup %1 a abrégé une partie déjà perdue</translation>
    </message>
    <message>
        <source>The game was lost already, but this made it easy.</source>
        <translation>La partie était déjà perdue, mais ce coup a facilité la tâche de l’adversaire.</translation>
    </message>
    <message>
        <source>Move %1 missed a win</source>
        <translation>Le coup %1 a laissé échapper un gain</translation>
    </message>
    <message>
        <source>Move %1 missed a block</source>
        <translation>Le coup %1 a ignoré une menace</translation>
    </message>
    <message>
        <source>Move %1 allowed a four on top of it</source>
        <translation>Le coup %1 a offert la case gagnante</translation>
    </message>
    <message>
        <source>The numbered discs show how.</source>
        <translation>Les pions numérotés montrent comment.</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>Very short: these stand in a cell that would complete a four.</extracomment>
        <translation>urgente</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>impaire</translation>
    </message>
    <message>
        <source>even</source>
        <translation>paire</translation>
    </message>
    <message>
        <source>useless</source>
        <translation>inutile</translation>
    </message>
    <message>
        <source>No cell would complete a four yet.</source>
        <translation>Aucune case ne permet encore d’aligner quatre pions.</translation>
    </message>
    <message>
        <source>Each marked cell would complete a four.</source>
        <translation>Chaque case marquée permettrait d’aligner quatre pions.</translation>
    </message>
    <message>
        <source>When the last column fills up, the odd rows fall to %1 and the even rows to %2.</source>
        <translation>Quand la dernière colonne se remplit, les rangées impaires reviennent à %1 et les paires à %2.</translation>
    </message>
    <message>
        <source>Move %1 allowed a quick win</source>
        <translation>Le coup %1 a permis un gain rapide</translation>
    </message>
    <message>
        <source>%1’s best reply is now column %2.</source>
        <translation>La meilleure réponse de %1 est maintenant la colonne %2.</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <extracomment>A colour and its accuracy.</extracomment>
        <translation>%1 %2&#xa0;%</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>Précision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Accuracy, partly estimated: %1</source>
        <translation>Précision, en partie estimée&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>With best play %1 wins in %n move(s).</source>
        <translation>
            <numerusform>Avec un jeu parfait, %1 gagne en %n coup.</numerusform>
            <numerusform>Avec un jeu parfait, %1 gagne en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had three discs of a four, and can now drop the last.</source>
        <translation>%1 avait déjà trois jetons d’un alignement et peut maintenant placer le dernier.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had a win in %n move(s).</source>
        <translation>
            <numerusform>%1 pouvait gagner en %n coup.</numerusform>
            <numerusform>%1 pouvait gagner en %n coups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Containers</name>
    <message>
        <source>The table is too large: the limit is %1 cells and %2 MiB of text.</source>
        <translation>Le tableau est trop grand&#xa0;: la limite est de %1 cellules et %2 Mio de texte.</translation>
    </message>
</context>
<context>
    <name>Cook</name>
    <message>
        <source>It is a possessive.</source>
        <translation>C’est un possessif anglais.</translation>
    </message>
    <message>
        <source>It starts with a capital, as names do.</source>
        <translation>Il commence par une majuscule, comme les noms propres.</translation>
    </message>
    <message>
        <source>It is a note below the numbered words.</source>
        <translation>C’est une note sous les mots numérotés.</translation>
    </message>
    <message>
        <source>You left its row out.</source>
        <translation>Vous avez écarté sa ligne.</translation>
    </message>
</context>
<context>
    <name>CoverWords</name>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Four in a line wins. Learn from a perfect coach.</source>
        <translation>Alignez quatre pions, avec un entraîneur parfait.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Classement aux problèmes</translation>
    </message>
</context>
<context>
    <name>DataForms</name>
    <message>
        <source>The last value was taken for the result, and skipped.</source>
        <translation>La dernière valeur a été prise pour le résultat et ignorée.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The library %1 cannot be read (%2).</source>
        <translation>La bibliothèque %1 est illisible (%2).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>La bibliothèque a refusé une modification (%1).</translation>
    </message>
    <message>
        <source>another copy of Parlour is repairing it</source>
        <translation>une autre instance de Parlour est en train de la réparer</translation>
    </message>
    <message>
        <source>The library was missing. %1</source>
        <translation>La bibliothèque avait disparu. %1</translation>
    </message>
    <message>
        <source>The library was damaged, and has been repaired. %1 The damaged file was kept as %2.</source>
        <translation>La bibliothèque était endommagée et a été réparée. %1 Le fichier endommagé est conservé sous %2.</translation>
    </message>
    <message>
        <source>it is from a newer version of Parlour</source>
        <translation>elle vient d’une version plus récente de Parlour</translation>
    </message>
    <message>
        <source>Games are not being kept: the library %1 is from a newer version of Parlour, and was left as it is.</source>
        <translation>Les parties ne sont pas conservées&#xa0;: la bibliothèque %1 vient d’une version plus récente de Parlour et a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>Games are not being kept: %1 cannot be written (%2). Parlour tries again after every move.</source>
        <translation>Les parties ne sont pas conservées&#xa0;: impossible d’écrire dans %1 (%2). Parlour réessaie après chaque coup.</translation>
    </message>
</context>
<context>
    <name>DelimitedReader</name>
    <message>
        <source>A line has too many fields. Put each word on a line of its own.</source>
        <translation>Une ligne a trop de champs. Mettez chaque mot sur sa propre ligne.</translation>
    </message>
    <message>
        <source>Lines that end in a colon were read as topics.</source>
        <translation>Les lignes terminées par un deux-points ont été lues comme des thèmes.</translation>
    </message>
    <message>
        <source>The lines were cut at “%1”.</source>
        <translation>Les lignes ont été coupées à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Each number in a line was read as the start of an entry.</source>
        <translation>Chaque numéro dans une ligne a été lu comme le début d’une entrée.</translation>
    </message>
</context>
<context>
    <name>DrawnBoard</name>
    <message>
        <source>Every line is skipped.</source>
        <translation>Toutes les lignes sont ignorées.</translation>
    </message>
    <message>
        <source>There is no board: the text is empty, or all comments.</source>
        <translation>Il n’y a pas de grille&#xa0;: le texte est vide ou ne contient que des commentaires.</translation>
    </message>
    <message>
        <source>There are too many lines for one board.</source>
        <translation>Il y a trop de lignes pour une seule grille.</translation>
    </message>
    <message>
        <source>These look like columns of uneven length. Give the empty cells too, so that every line is as long as the others.</source>
        <translation>On dirait des colonnes de longueur inégale. Indiquez aussi les cases vides, pour que toutes les lignes aient la même longueur.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The library cannot be read (%1).</source>
        <translation>La bibliothèque est illisible (%1).</translation>
    </message>
    <message>
        <source>This is the library itself. Choose another name.</source>
        <translation>C’est la bibliothèque elle-même. Choisissez un autre nom.</translation>
    </message>
</context>
<context>
    <name>FieldReader</name>
    <message>
        <source>An entry for “%1” does not fit this game, and was left out.</source>
        <translation>Une entrée pour «&#xa0;%1&#xa0;» ne convient pas à cette partie et a été ignorée.</translation>
    </message>
</context>
<context>
    <name>FirstRelease</name>
    <message>
        <source>%1 could not be taken into the library, and was left as it is.</source>
        <translation>Impossible d’ajouter %1 à la bibliothèque&#xa0;: ce fichier est resté tel quel.</translation>
    </message>
</context>
<context>
    <name>GridReader</name>
    <message>
        <source>Unknown symbol &quot;%1&quot; in the row &quot;%2&quot;.</source>
        <translation>Symbole inconnu «&#xa0;%1&#xa0;» dans la rangée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the others have a length of %2.</source>
        <translation>Cette rangée a une longueur de %1, contre %2 pour les autres.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a row, but there are rows before and after it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une rangée, mais il y en a avant et après.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. The turn is 1 or 2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un joueur. Le trait se note 1 ou 2.</translation>
    </message>
    <message>
        <source>There is no board here: neither rows of cells nor a string of moves. Write a line for each row, such as 0012000, or the columns played, such as 4453.</source>
        <translation>Il n’y a pas de grille ici&#xa0;: ni rangées de cases ni suite de coups. Écrivez une ligne par rangée, comme 0012000, ou les colonnes jouées, comme 4453.</translation>
    </message>
    <message>
        <source>A cell is left blank, though the board has a symbol for empty. Write that there.</source>
        <translation>Une case est laissée en blanc, alors que la grille a un symbole pour les cases vides. Écrivez-le à cet endroit.</translation>
    </message>
    <message>
        <source>The size above the grid is %1, but the grid has %2 lines of %3 cells.</source>
        <translation>La taille indiquée au-dessus de la grille est %1, mais celle-ci a %2 lignes de %3 cases.</translation>
    </message>
    <message>
        <source>The turn is stated twice, for different players. Remove the wrong line.</source>
        <translation>Le trait est indiqué deux fois, pour des joueurs différents. Supprimez la mauvaise ligne.</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Pour jouer</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Version %1, avec Qt %2</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Rules of %1</source>
        <translation>Règles : %1</translation>
    </message>
</context>
<context>
    <name>Heroes</name>
    <message>
        <source>Apiarist</source>
        <translation>Maître des ruches</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>Barbed Harpoon</source>
        <translation>Harpon barbelé</translation>
    </message>
    <message>
        <source>Battle Fiddle</source>
        <translation>Violon de bataille</translation>
    </message>
    <message>
        <source>Black Omen</source>
        <translation>Noir présage</translation>
    </message>
    <message>
        <source>Blessings</source>
        <translation>Bénédictions</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>Garde du corps</translation>
    </message>
    <message>
        <source>Bone Collection</source>
        <translation>Collection d’os</translation>
    </message>
    <message>
        <source>Bottled Spark</source>
        <translation>Étincelle en bocal</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Couvée</translation>
    </message>
    <message>
        <source>Case Law</source>
        <translation>Jurisprudence</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Frisson</translation>
    </message>
    <message>
        <source>Comet Shard</source>
        <translation>Éclat de comète</translation>
    </message>
    <message>
        <source>Conjurer</source>
        <translation>Illusionniste</translation>
    </message>
    <message>
        <source>Crown of Thorns</source>
        <translation>Couronne de ronces</translation>
    </message>
    <message>
        <source>Cutlasses</source>
        <translation>Sabres au clair</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druide</translation>
    </message>
    <message>
        <source>Echo Stone</source>
        <translation>Pierre d’écho</translation>
    </message>
    <message>
        <source>Elder Tree</source>
        <translation>Arbre ancêtre</translation>
    </message>
    <message>
        <source>Endless Host</source>
        <translation>Armée sans fin</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorateur</translation>
    </message>
    <message>
        <source>Fiery Breath</source>
        <translation>Souffle ardent</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feu d’artifice</translation>
    </message>
    <message>
        <source>Fresh Straw</source>
        <translation>Paille fraîche</translation>
    </message>
    <message>
        <source>Frog Spell</source>
        <translation>Sort de grenouille</translation>
    </message>
    <message>
        <source>Frostbite</source>
        <translation>Engelure</translation>
    </message>
    <message>
        <source>Giants</source>
        <translation>Géants</translation>
    </message>
    <message>
        <source>Glimmering Lamp</source>
        <translation>Lampe scintillante</translation>
    </message>
    <message>
        <source>Goblin Cook</source>
        <translation>Cuistot gobelin</translation>
    </message>
    <message>
        <source>Golden Harp</source>
        <translation>Harpe d’or</translation>
    </message>
    <message>
        <source>Golden Shears</source>
        <translation>Cisailles d’or</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>Growth Rings</source>
        <translation>Cernes du temps</translation>
    </message>
    <message>
        <source>Hacker</source>
        <translation>Hacker</translation>
    </message>
    <message>
        <source>Harvest Basket</source>
        <translation>Panier de récolte</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Coup du chapeau</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>Éclosion</translation>
    </message>
    <message>
        <source>Hex Doll</source>
        <translation>Poupée maléfique</translation>
    </message>
    <message>
        <source>Ice Empress</source>
        <translation>Reine des glaces</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Bouffon</translation>
    </message>
    <message>
        <source>Last Laugh</source>
        <translation>Rira bien</translation>
    </message>
    <message>
        <source>Leech</source>
        <translation>Sangsue</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Grimoires</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Liche</translation>
    </message>
    <message>
        <source>Lucky Charm</source>
        <translation>Porte-bonheur</translation>
    </message>
    <message>
        <source>Mainframe</source>
        <translation>Gros calculateur</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>Minotaure</translation>
    </message>
    <message>
        <source>Mire</source>
        <translation>Bourbier</translation>
    </message>
    <message>
        <source>Moth Mother</source>
        <translation>Mère Phalène</translation>
    </message>
    <message>
        <source>Nettle Bed</source>
        <translation>Lit d’orties</translation>
    </message>
    <message>
        <source>Northern Lights</source>
        <translation>Aurore boréale</translation>
    </message>
    <message>
        <source>Nurture</source>
        <translation>Petits soins</translation>
    </message>
    <message>
        <source>Old Sigil</source>
        <translation>Sceau ancien</translation>
    </message>
    <message>
        <source>Overclock</source>
        <translation>Surrégime</translation>
    </message>
    <message>
        <source>Owl Judge</source>
        <translation>Juge Hibou</translation>
    </message>
    <message>
        <source>Pepper Mill</source>
        <translation>Moulin à poivre</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Pharaon</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Pirate Queen</source>
        <translation>Reine des pirates</translation>
    </message>
    <message>
        <source>Provisions</source>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Rage</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Red Dragon</source>
        <translation>Dragon rouge</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Lame de fond</translation>
    </message>
    <message>
        <source>Royal Jelly</source>
        <translation>Gelée royale</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Sacrifice</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Épouvantail</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Érudit</translation>
    </message>
    <message>
        <source>Sea Tyrant</source>
        <translation>Tyran des mers</translation>
    </message>
    <message>
        <source>Seed Packet</source>
        <translation>Sachet de graines</translation>
    </message>
    <message>
        <source>Sexton</source>
        <translation>Croque-mort</translation>
    </message>
    <message>
        <source>Silver Can</source>
        <translation>Arrosoir d’argent</translation>
    </message>
    <message>
        <source>Soul Tax</source>
        <translation>Impôt sur les âmes</translation>
    </message>
    <message>
        <source>Soup Kettle</source>
        <translation>Soupière</translation>
    </message>
    <message>
        <source>Spare Parts</source>
        <translation>Pièces de rechange</translation>
    </message>
    <message>
        <source>Spellcraft</source>
        <translation>Sorcellerie</translation>
    </message>
    <message>
        <source>Split Atom</source>
        <translation>Atome fendu</translation>
    </message>
    <message>
        <source>Stampede</source>
        <translation>Ruée</translation>
    </message>
    <message>
        <source>Stockpot</source>
        <translation>Marmite</translation>
    </message>
    <message>
        <source>Storm Djinn</source>
        <translation>Djinn des tempêtes</translation>
    </message>
    <message>
        <source>Swamp Hag</source>
        <translation>Mégère des marais</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>Essaims</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Vent arrière</translation>
    </message>
    <message>
        <source>Taproot</source>
        <translation>Racine profonde</translation>
    </message>
    <message>
        <source>The Hunt</source>
        <translation>La traque</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>Coup de tonnerre</translation>
    </message>
    <message>
        <source>Tin General</source>
        <translation>Général de plomb</translation>
    </message>
    <message>
        <source>Toad Baron</source>
        <translation>Baron Crapaud</translation>
    </message>
    <message>
        <source>Undying</source>
        <translation>Increvables</translation>
    </message>
    <message>
        <source>Vengeance</source>
        <translation>Vengeance</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Remparts</translation>
    </message>
    <message>
        <source>War Bugle</source>
        <translation>Clairon de guerre</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Hiver</translation>
    </message>
    <message>
        <source>Wolf Lord</source>
        <translation>Seigneur des loups</translation>
    </message>
</context>
<context>
    <name>HintWords</name>
    <message>
        <source>Complete the ringed discs to a four.</source>
        <translation>Complétez l’alignement des pions entourés.</translation>
    </message>
    <message>
        <source>%1 threatens to make four</source>
        <translation>%1 menace de gagner</translation>
    </message>
    <message>
        <source>Find the cell that the ringed discs need.</source>
        <translation>Trouvez la case qui manque aux pions entourés.</translation>
    </message>
    <message>
        <source>%1 can stop only one of them.</source>
        <translation>%1 ne peut en parer qu’une.</translation>
    </message>
    <message>
        <source>Keep making threes that %1 has to block.</source>
        <translation>Enchaînez des menaces que %1 doit parer.</translation>
    </message>
    <message>
        <source>%1 is about to win by force</source>
        <translation>%1 va forcer le gain</translation>
    </message>
    <message>
        <source>The numbered discs show how, if it were their turn. Break that up.</source>
        <translation>Les pions numérotés montrent comment, si l’adversaire avait le trait. Contrez cette suite.</translation>
    </message>
    <message>
        <source>After the right move, fixed answers are enough to the end.</source>
        <translation>Après le bon coup, des réponses toutes faites suffisent jusqu’à la fin.</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Recherche en cours…</translation>
    </message>
    <message>
        <source>Searched to depth %1.</source>
        <translation>Profondeur de recherche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It makes four in a line and wins now.</source>
        <translation>Ce coup aligne quatre pions et gagne aussitôt.</translation>
    </message>
    <message>
        <source>It stops %1 from making four.</source>
        <translation>Ce coup empêche %1 d’aligner quatre pions.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and %1 can stop only one.</source>
        <translation>Ce coup crée deux menaces à la fois, et %1 ne peut en parer qu’une.</translation>
    </message>
    <message>
        <source>It starts the numbered sequence, in which %1 has to block every time.</source>
        <translation>Ce coup lance la suite numérotée, où %1 doit parer à chaque fois.</translation>
    </message>
    <message>
        <source>It makes an odd threat at %1, and the odd rows are yours.</source>
        <translation>Ce coup crée une menace impaire en %1, et les rangées impaires sont à vous.</translation>
    </message>
    <message>
        <source>It makes an even threat at %1, and the even rows are yours.</source>
        <translation>Ce coup crée une menace paire en %1, et les rangées paires sont à vous.</translation>
    </message>
    <message>
        <source>It spoils an odd threat at %1, and the odd rows belong to %2.</source>
        <translation>Ce coup déjoue une menace impaire en %1, et les rangées impaires sont à %2.</translation>
    </message>
    <message>
        <source>It spoils an even threat at %1, and the even rows belong to %2.</source>
        <translation>Ce coup déjoue une menace paire en %1, et les rangées paires sont à %2.</translation>
    </message>
    <message>
        <source>It stops %1 from winning by a series of threes.</source>
        <translation>Ce coup empêche %1 de gagner par une série de menaces.</translation>
    </message>
    <message>
        <source>It begins a plan that wins against every reply.</source>
        <translation>Ce coup lance un plan qui gagne contre toute réponse.</translation>
    </message>
    <message>
        <source>It begins a plan that holds the tie against every reply.</source>
        <translation>Ce coup lance un plan qui tient le nul contre toute réponse.</translation>
    </message>
    <message>
        <source>When the last column fills up, the odd rows fall to %1.</source>
        <translation>Quand la dernière colonne se remplit, les rangées impaires reviennent à %1.</translation>
    </message>
    <message>
        <source>When the last column fills up, the even rows fall to %1.</source>
        <translation>Quand la dernière colonne se remplit, les rangées paires reviennent à %1.</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Recherche du meilleur coup…</translation>
    </message>
    <message>
        <source>The numbered discs show how.</source>
        <translation>Les pions numérotés montrent comment.</translation>
    </message>
    <message>
        <source>Hint for %1: %2</source>
        <extracomment>%1 is Red or Yellow, and %2 a hint&apos;s headline, such as &quot;play column 4&quot;.</extracomment>
        <translation>Conseil pour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the plan leaves it to you</source>
        <translation>le plan vous laisse le choix</translation>
    </message>
    <message>
        <source>play column %1</source>
        <translation>jouez dans la colonne %1</translation>
    </message>
    <message>
        <source>you can win now</source>
        <translation>vous pouvez gagner tout de suite</translation>
    </message>
    <message>
        <source>make two threats at once</source>
        <translation>créez deux menaces à la fois</translation>
    </message>
    <message>
        <source>you can win by force</source>
        <translation>vous pouvez forcer le gain</translation>
    </message>
    <message>
        <source>make an odd threat</source>
        <translation>créez une menace impaire</translation>
    </message>
    <message>
        <source>make an even threat</source>
        <translation>créez une menace paire</translation>
    </message>
    <message>
        <source>spoil an odd threat of %1</source>
        <translation>déjouez une menace impaire de %1</translation>
    </message>
    <message>
        <source>spoil an even threat of %1</source>
        <translation>déjouez une menace paire de %1</translation>
    </message>
    <message>
        <source>a plan wins from here</source>
        <translation>il existe un plan gagnant</translation>
    </message>
    <message>
        <source>a plan holds the tie</source>
        <translation>un plan tient le nul</translation>
    </message>
    <message>
        <source>Best play leads to a plan that holds the tie by answering on top.</source>
        <translation>Le meilleur jeu mène à un plan qui tient le nul en répondant par-dessus.</translation>
    </message>
    <message>
        <source>play for the lit four</source>
        <translation>visez l’alignement éclairé</translation>
    </message>
    <message>
        <source>%1 plays for the lit four</source>
        <translation>%1 vise l’alignement éclairé</translation>
    </message>
    <message>
        <source>It takes %1 for the lit four.</source>
        <translation>Ce coup prend %1 pour l’alignement éclairé.</translation>
    </message>
    <message>
        <source>It prepares the lit four.</source>
        <translation>Ce coup prépare l’alignement éclairé.</translation>
    </message>
    <message>
        <source>It holds out longest against the lit four.</source>
        <translation>Ce coup résiste le plus longtemps à l’alignement éclairé.</translation>
    </message>
    <message>
        <source>It begins a plan.</source>
        <translation>Ce coup lance un plan.</translation>
    </message>
    <message>
        <source>Column %1 begins a plan.</source>
        <translation>La colonne %1 lance un plan.</translation>
    </message>
    <message>
        <source>only one column wins</source>
        <translation>une seule colonne gagne</translation>
    </message>
    <message>
        <source>only one column does not lose</source>
        <translation>une seule colonne évite la défaite</translation>
    </message>
    <message>
        <source>the natural move is not the best</source>
        <translation>le coup naturel n’est pas le meilleur</translation>
    </message>
    <message>
        <source>some columns are worse than others</source>
        <translation>certaines colonnes sont moins bonnes</translation>
    </message>
    <message>
        <source>only column %1 wins</source>
        <translation>seule la colonne %1 gagne</translation>
    </message>
    <message>
        <source>only column %1 does not lose</source>
        <translation>seule la colonne %1 évite la défaite</translation>
    </message>
    <message>
        <source>try column %1</source>
        <translation>essayez la colonne %1</translation>
    </message>
    <message>
        <source>the win takes %1 moves</source>
        <translation>il faut %1 coups pour gagner</translation>
    </message>
    <message>
        <source>%1 wins in %2</source>
        <translation>%1 gagne en %2</translation>
    </message>
    <message>
        <source>%1 holds a tie</source>
        <translation>%1 tient le nul</translation>
    </message>
    <message>
        <source>Column %1 is tempting, but then %2.</source>
        <extracomment>%2 is an outcome such as &quot;Red wins in 3&quot;.</extracomment>
        <translation>La colonne %1 est tentante, mais alors %2.</translation>
    </message>
    <message>
        <source>After column %1, for one, %2.</source>
        <translation>Après la colonne %1, par exemple, %2.</translation>
    </message>
    <message>
        <source>The long-term goal is four in a line on %1.</source>
        <translation>Le but à long terme est d’aligner quatre pions en %1.</translation>
    </message>
    <message>
        <source>Later the four needs %1.</source>
        <translation>Plus tard, l’alignement aura besoin de %1.</translation>
    </message>
    <message>
        <source>Later the four needs %1: as the board fills up, %2 gets the odd rows.</source>
        <translation>Plus tard, l’alignement aura besoin de %1&#xa0;: quand la grille se remplit, %2 obtient les rangées impaires.</translation>
    </message>
    <message>
        <source>Later the four needs %1: as the board fills up, %2 gets the even rows.</source>
        <translation>Plus tard, l’alignement aura besoin de %1&#xa0;: quand la grille se remplit, %2 obtient les rangées paires.</translation>
    </message>
    <message>
        <source>the course Beat Perfect plays column %1</source>
        <translation>le cours «&#xa0;Battre Parfait&#xa0;» joue la colonne %1</translation>
    </message>
    <message>
        <source>play for a tie</source>
        <translation>visez le nul</translation>
    </message>
    <message>
        <source>It leads to a plan that holds the tie by answering on top.</source>
        <translation>Il mène à un plan qui tient le nul en répondant par-dessus.</translation>
    </message>
</context>
<context>
    <name>Hunspell</name>
    <message>
        <source>This is a spelling dictionary, so its stems were read.</source>
        <translation>C’est un dictionnaire orthographique&#xa0;: ses radicaux ont été lus.</translation>
    </message>
    <message>
        <source>Its misspellings, and the stems that never stand alone, were left out.</source>
        <translation>Ses graphies fautives et les radicaux qui ne s’emploient jamais seuls ont été ignorés.</translation>
    </message>
</context>
<context>
    <name>JsonForms</name>
    <message>
        <source>The JSON has no &quot;board&quot; list of 4 to 9 rows and columns.</source>
        <translation>Le JSON n’a pas de liste &quot;board&quot; de 4 à 9 rangées et colonnes.</translation>
    </message>
    <message>
        <source>Cell %1 of the board is not 0, 1 or 2.</source>
        <translation>La case %1 de la grille n’est ni 0, ni 1, ni 2.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No single move leads to the board of step %1.</source>
        <translation>Aucun coup ne mène à lui seul à la grille de l’étape %1.</translation>
    </message>
    <message>
        <source>The JSON cannot be read (%1).</source>
        <translation>Le JSON est illisible (%1).</translation>
    </message>
    <message>
        <source>&quot;inarow&quot; is %1, so this is another game: here four in a row win.</source>
        <translation>&quot;inarow&quot; vaut %1&#xa0;: c’est un autre jeu, car ici il faut aligner quatre pions.</translation>
    </message>
</context>
<context>
    <name>JsonReader</name>
    <message>
        <source>The JSON is nested too deeply to be a word list.</source>
        <translation>Le JSON est trop imbriqué pour être une liste de mots.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>Le JSON est endommagé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This was read as JSON.</source>
        <translation>Le contenu a été lu comme du JSON.</translation>
    </message>
</context>
<context>
    <name>KvtmlReader</name>
    <message>
        <source>This XML file is not a KVTML word list.</source>
        <translation>Ce fichier XML n’est pas une liste de mots KVTML.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>Le XML est endommagé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LearnSections</name>
    <message>
        <source>To suit my rating</source>
        <translation>Selon mon classement</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gain en %1</translation>
    </message>
    <message>
        <source>Streak: %1. Best so far: %2.</source>
        <translation>Série&#xa0;: %1. Record&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Due today: %1 of the %2 found so far.</source>
        <translation>À revoir aujourd’hui&#xa0;: %1 sur %2 au total.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Win or block</source>
        <translation>Gagner ou parer</translation>
    </message>
    <message>
        <source>An empty cell that would complete a four is a threat. Before every move, ask two questions. Can I make four? If not, can the other side?

Slanting lines are the ones that get overlooked.</source>
        <translation>Une case vide qui compléterait un alignement de quatre est une menace. Avant chaque coup, posez-vous deux questions. Puis-je aligner quatre pions&#xa0;? Sinon, l’adversaire le peut-il&#xa0;?

Ce sont les diagonales qu’on oublie.</translation>
    </message>
    <message>
        <source>You can make four. Look along the slanting lines.</source>
        <translation>Vous pouvez aligner quatre pions. Regardez les diagonales.</translation>
    </message>
    <message>
        <source>e3 completes the line.</source>
        <translation>e3 complète l’alignement.</translation>
    </message>
    <message>
        <source>Yellow has three in a line. Stop the fourth.</source>
        <translation>Jaune a aligné trois pions. Empêchez le quatrième.</translation>
    </message>
    <message>
        <source>Yellow would have made four in d3.</source>
        <translation>Jaune aurait gagné en d3.</translation>
    </message>
    <message>
        <source>Both sides have three in a line. What comes first?</source>
        <translation>Les deux camps ont aligné trois pions. Quelle est la priorité&#xa0;?</translation>
    </message>
    <message>
        <source>Winning comes first. Blocking in g4 would only have led to a tie.</source>
        <translation>Gagner passe avant tout. Parer en g4 n’aurait donné que le nul.</translation>
    </message>
    <message>
        <source>Never play underneath</source>
        <translation>Jamais en dessous</translation>
    </message>
    <message>
        <source>A threat in the air cannot be played until the cell under it is filled. So do not be the one who fills it: the other side would drop the winning disc on top of yours.</source>
        <translation>Une menace en l’air n’est jouable qu’une fois la case du dessous remplie. Ne la remplissez donc pas vous-même&#xa0;: l’adversaire lâcherait le pion gagnant sur le vôtre.</translation>
    </message>
    <message>
        <source>Yellow’s threat in d4 is marked. Play any column that does not lose.</source>
        <translation>La menace de Jaune en d4 est marquée. Jouez une colonne qui ne perd pas.</translation>
    </message>
    <message>
        <source>Every column but 4 holds the tie.</source>
        <translation>Toutes les colonnes tiennent le nul, sauf la 4.</translation>
    </message>
    <message>
        <source>Now nothing is marked. Two columns lose at once: play any other.</source>
        <translation>Cette fois, rien n’est marqué. Deux colonnes perdent aussitôt&#xa0;: jouez-en une autre.</translation>
    </message>
    <message>
        <source>Red waits for c2 and g2, so columns 3 and 7 were the ones to avoid.</source>
        <translation>Rouge attend c2 et g2&#xa0;: il fallait donc éviter les colonnes 3 et 7.</translation>
    </message>
    <message>
        <source>The open three</source>
        <translation>Trois pions, deux issues</translation>
    </message>
    <message>
        <source>Three in a row with room at both ends cannot be stopped: one end is blocked, and the other wins.

So two in the bottom row with room on both sides are already a danger.</source>
        <translation>Trois pions alignés avec de la place aux deux bouts sont imparables&#xa0;: on bloque d’un côté, et l’autre gagne.

Deux pions sur la rangée du bas, libres de chaque côté, sont donc déjà un danger.</translation>
    </message>
    <message>
        <source>Make three in the bottom row with both ends free, and then win.</source>
        <translation>Alignez trois pions en bas en laissant les deux bouts libres, puis gagnez.</translation>
    </message>
    <message>
        <source>Yellow could block only one end.</source>
        <translation>Jaune ne pouvait parer que d’un côté.</translation>
    </message>
    <message>
        <source>Red is about to do the same to you. Prevent it.</source>
        <translation>Rouge s’apprête à vous jouer le même tour. Empêchez-le.</translation>
    </message>
    <message>
        <source>Only a disc right beside the two, in c1 or f1, is in time.</source>
        <translation>Seul un pion collé aux deux autres, en c1 ou f1, arrive à temps.</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>Deux menaces à la fois</translation>
    </message>
    <message>
        <source>One threat is simply blocked. Look for a cell that lies on two of your lines, and makes a threat in each that can be played at once.</source>
        <translation>Une menace seule se pare sans peine. Cherchez une case au croisement de deux de vos lignes, qui crée sur chacune une menace jouable aussitôt.</translation>
    </message>
    <message>
        <source>One disc makes two threats. Find it, and then win.</source>
        <translation>Un seul pion crée deux menaces. Trouvez-le, puis gagnez.</translation>
    </message>
    <message>
        <source>Column 6 threatened both e2 and g1.</source>
        <translation>La colonne 6 menaçait à la fois e2 et g1.</translation>
    </message>
    <message>
        <source>Again one disc makes two threats, this time higher up.</source>
        <translation>Là encore, un pion crée deux menaces, mais plus haut.</translation>
    </message>
    <message>
        <source>Column 4 threatened both c3 and e4.</source>
        <translation>La colonne 4 menaçait à la fois c3 et e4.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Menaces superposées</translation>
    </message>
    <message>
        <source>Two threats, one directly on top of the other, win as surely as two side by side. Blocking the lower one is what lets you play the upper one.</source>
        <translation>Deux menaces superposées gagnent aussi sûrement que deux menaces côte à côte. En parant celle du bas, l’adversaire vous ouvre celle du haut.</translation>
    </message>
    <message>
        <source>Make a threat whose block helps you, and then win.</source>
        <translation>Créez une menace dont la parade vous aide, puis gagnez.</translation>
    </message>
    <message>
        <source>Yellow had to block in f1, which let you into f2.</source>
        <translation>Jaune a dû parer en f1, ce qui vous a ouvert f2.</translation>
    </message>
    <message>
        <source>Yellow’s threat in d2 need not stop you, if Yellow has to play under it.</source>
        <translation>La menace de Jaune en d2 ne vous gêne pas, si c’est Jaune qui doit jouer dessous.</translation>
    </message>
    <message>
        <source>Yellow had to block in d1, and d2 was your winning cell too.</source>
        <translation>Jaune a dû parer en d1, et d2 était aussi votre case gagnante.</translation>
    </message>
    <message>
        <source>Forcing moves</source>
        <translation>Coups forcés</translation>
    </message>
    <message>
        <source>While you make threats that must be blocked, you choose both sides’ moves. Use that to fill the cells you need, and work the line out to its end before you begin.</source>
        <translation>Tant que vos menaces doivent être parées, vous choisissez les coups des deux camps. Profitez-en pour remplir les cases qu’il vous faut, et calculez la suite jusqu’au bout avant de vous lancer.</translation>
    </message>
    <message>
        <source>Force a block that lifts you to where you need to be.</source>
        <translation>Forcez une parade qui vous hisse là où il faut.</translation>
    </message>
    <message>
        <source>Yellow had to block every time.</source>
        <translation>Jaune a dû parer à chaque fois.</translation>
    </message>
    <message>
        <source>A longer one: make a threat with every move.</source>
        <translation>Une suite plus longue&#xa0;: créez une menace à chaque coup.</translation>
    </message>
    <message>
        <source>Yellow never had a free move.</source>
        <translation>Jaune n’a jamais eu le choix.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Nobody may pass. When the harmless cells run out, someone has to play under a threat. That is zugzwang, and it decides most games between careful players.

Count the harmless cells that are left.</source>
        <translation>Personne ne peut passer son tour. Quand il n’y a plus de cases sans danger, quelqu’un doit jouer sous une menace. C’est le zugzwang, qui décide de la plupart des parties entre joueurs attentifs.

Comptez les cases sans danger qui restent.</translation>
    </message>
    <message>
        <source>Your threat in b2 needs Red to play under it. Count the cells that are left elsewhere.</source>
        <translation>Pour votre menace en b2, il faut que Rouge joue dessous. Comptez les cases qui restent ailleurs.</translation>
    </message>
    <message>
        <source>You took the last harmless cell, and Red had to move.</source>
        <translation>Vous avez pris la dernière case sans danger, et Rouge a dû jouer.</translation>
    </message>
    <message>
        <source>Leave Yellow with only moves that lose.</source>
        <translation>Ne laissez à Jaune que des coups perdants.</translation>
    </message>
    <message>
        <source>You threatened nothing at once, but Yellow had to move.</source>
        <translation>Vous ne menaciez rien dans l’immédiat, mais Jaune a dû jouer.</translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation>Rangées impaires</translation>
    </message>
    <message>
        <source>Count the rows from the bottom. When all the other columns are full, the starter is to move in an empty column, and gets rows 1, 3 and 5.

So the starter wants a threat on an odd row.</source>
        <translation>Comptez les rangées depuis le bas. Quand toutes les autres colonnes sont pleines, c’est au premier joueur d’entamer la colonne vide&#xa0;: il obtient les rangées 1, 3 et 5.

Le premier joueur cherche donc une menace sur une rangée impaire.</translation>
    </message>
    <message>
        <source>Your threat in f3 is on an odd row. Stay out of its column, and wait.</source>
        <translation>Votre menace en f3 est sur une rangée impaire. Évitez sa colonne et attendez.</translation>
    </message>
    <message>
        <source>Waiting won the game.</source>
        <translation>La patience a payé.</translation>
    </message>
    <message>
        <source>Make a threat on an odd row. It is the only move that wins.</source>
        <translation>Créez une menace sur une rangée impaire. C’est le seul coup gagnant.</translation>
    </message>
    <message>
        <source>Your threat in d3 is on an odd row. Every other move loses.</source>
        <translation>Votre menace en d3 est sur une rangée impaire. Tout autre coup perd.</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>Rangées paires</translation>
    </message>
    <message>
        <source>The second player gets the other rows of the last column: 2, 4 and 6.

So the second player wants a threat on an even row.</source>
        <translation>Le second joueur obtient les autres rangées de la dernière colonne&#xa0;: 2, 4 et 6.

Il cherche donc une menace sur une rangée paire.</translation>
    </message>
    <message>
        <source>Your threat in f4 is on an even row. Wait for it.</source>
        <translation>Votre menace en f4 est sur une rangée paire. Attendez son heure.</translation>
    </message>
    <message>
        <source>Make a threat on an even row. It is the only move that wins.</source>
        <translation>Créez une menace sur une rangée paire. C’est le seul coup gagnant.</translation>
    </message>
    <message>
        <source>Your threat in d4 is on an even row. Every other move loses.</source>
        <translation>Votre menace en d4 est sur une rangée paire. Tout autre coup perd.</translation>
    </message>
    <message>
        <source>Useless threats</source>
        <translation>Menaces inutiles</translation>
    </message>
    <message>
        <source>In one column, the lower threat comes first. A threat directly above the other side’s is useless: you must block theirs, and then they take yours.

So meet a threat by making one under it.</source>
        <translation>Dans une colonne, la menace la plus basse passe en premier. Une menace juste au-dessus de celle de l’adversaire est inutile&#xa0;: vous devez parer la sienne, puis il prend votre case.

Pour contrer une menace, créez-en donc une juste en dessous.</translation>
    </message>
    <message>
        <source>Yellow has an even threat in c4. Make it useless.</source>
        <translation>Jaune a une menace paire en c4. Rendez-la inutile.</translation>
    </message>
    <message>
        <source>Your threat in c3 comes first. Every other move loses.</source>
        <translation>Votre menace en c3 passe en premier. Tout autre coup perd.</translation>
    </message>
    <message>
        <source>Yellow’s threat in f5 is useless above yours in f4. But yours is on Yellow’s row, so you need a second.</source>
        <translation>La menace de Jaune en f5 est inutile au-dessus de la vôtre en f4. Mais la vôtre est sur une rangée de Jaune&#xa0;: il vous en faut une deuxième.</translation>
    </message>
    <message>
        <source>Now you have f4 and f5, one on top of the other. Every other move only ties.</source>
        <translation>Vous avez maintenant f4 et f5, l’une sur l’autre. Tout autre coup ne donne que le nul.</translation>
    </message>
    <message>
        <source>Answer on top</source>
        <translation>Répondre par-dessus</translation>
    </message>
    <message>
        <source>When every column has an even number of empty cells after your move, you can answer each disc in its own column. All the empty cells of the even rows then fall to you.

Check first that they give you a four, and that the odd ones do not give the other side one sooner.</source>
        <translation>Si, après votre coup, chaque colonne a un nombre pair de cases vides, vous pouvez répondre à chaque pion dans sa colonne. Toutes les cases vides des rangées paires vous reviennent alors.

Vérifiez d’abord qu’elles vous donnent un alignement, et que les impaires n’en donnent pas un plus tôt à l’adversaire.</translation>
    </message>
    <message>
        <source>Play on top of Red’s last disc, every time.</source>
        <translation>Jouez chaque fois par-dessus le dernier pion de Rouge.</translation>
    </message>
    <message>
        <source>You won without looking ahead.</source>
        <translation>Vous avez gagné sans rien calculer.</translation>
    </message>
    <message>
        <source>The first moves</source>
        <translation>Les premiers coups</translation>
    </message>
    <message>
        <source>More lines of four pass through the centre column than through any other. With best play the starter wins by beginning there, ties by beginning next to it, and loses by beginning further out.</source>
        <translation>C’est par la colonne centrale que passent le plus d’alignements. Avec un jeu parfait, le premier joueur gagne s’il y commence, fait nul s’il commence juste à côté, et perd s’il commence plus loin.</translation>
    </message>
    <message>
        <source>Play the only first move that wins.</source>
        <translation>Jouez le seul premier coup gagnant.</translation>
    </message>
    <message>
        <source>The centre, and nothing else.</source>
        <translation>Le centre, et rien d’autre.</translation>
    </message>
    <message>
        <source>Yellow has answered on top. Again only one column keeps the win.</source>
        <translation>Jaune a répondu par-dessus. Là encore, une seule colonne conserve le gain.</translation>
    </message>
    <message>
        <source>The centre again. Every other move loses.</source>
        <translation>Encore le centre. Tout autre coup perd.</translation>
    </message>
    <message>
        <source>Red has begun too far out. One column wins for you, and it is not the centre.</source>
        <translation>Rouge a commencé trop loin du centre. Une seule colonne vous fait gagner, et ce n’est pas celle du milieu.</translation>
    </message>
    <message>
        <source>Column 3 wins; the centre would only tie.</source>
        <translation>La colonne 3 gagne&#xa0;; le centre ne donnerait que le nul.</translation>
    </message>
    <message>
        <source>Reading a plan</source>
        <translation>Lire un plan</translation>
    </message>
    <message>
        <source>Yellow’s new disc has a short link to the cell above it. Answer there.</source>
        <translation>Le nouveau pion de Jaune a un lien court vers la case du dessus. Répondez là.</translation>
    </message>
    <message>
        <source>A short link means: answer on top.</source>
        <translation>Un lien court veut dire&#xa0;: répondez par-dessus.</translation>
    </message>
    <message>
        <source>This time Yellow’s disc is on a long link. Take its other end.</source>
        <translation>Cette fois, le pion de Jaune est sur un lien long. Prenez l’autre bout.</translation>
    </message>
    <message>
        <source>A long link works in the same way.</source>
        <translation>Un lien long fonctionne de la même façon.</translation>
    </message>
    <message>
        <source>Yellow took number 1, and 2 is still in the air, so it was 3.</source>
        <translation>Jaune a pris le numéro 1, et le 2 est encore en l’air&#xa0;: c’était donc le 3.</translation>
    </message>
    <message>
        <source>Whatever the marks say, winning and blocking come first. Look before you answer.</source>
        <translation>Quoi que disent les marques, gagner et parer passent avant tout. Regardez avant de répondre.</translation>
    </message>
    <message>
        <source>Yellow would have made four.</source>
        <translation>Jaune aurait aligné quatre pions.</translation>
    </message>
    <message>
        <source>Follow the plan to the end. With no link to answer and no number in reach, any column will do.</source>
        <translation>Suivez le plan jusqu’au bout. Sans lien auquel répondre ni numéro accessible, toute colonne convient.</translation>
    </message>
    <message>
        <source>That is all there is to it. Coach ▸ Plan finds one in your own games.</source>
        <translation>Ce n’est pas plus compliqué. Entraîneur ▸ Plan en trouve un dans vos propres parties.</translation>
    </message>
    <message>
        <source>A plan wins without looking ahead. It has two marks.

A link joins two cells: when the other side takes one, take the other.

Numbers are for when there is nothing to answer: take the smallest number that you can reach.</source>
        <translation>Un plan gagne sans rien calculer. Il a deux sortes de marques.

Un lien relie deux cases&#xa0;: quand l’adversaire en prend une, prenez l’autre.

Les numéros servent quand il n’y a rien à répondre&#xa0;: prenez le plus petit qui soit accessible.</translation>
    </message>
    <message>
        <source>Yellow’s disc has no link. Take the smallest number that you can reach.</source>
        <translation>Le pion de Jaune n’a pas de lien. Prenez le plus petit numéro accessible.</translation>
    </message>
</context>
<context>
    <name>ListImport</name>
    <message>
        <source>The list was read as it was last time.</source>
        <translation>La liste a été lue comme la dernière fois.</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>Articles and bracketed parts show from the start.</source>
        <translation>Les articles et les passages entre parenthèses sont visibles dès le début.</translation>
    </message>
    <message>
        <source>Words with a slash were cut there.</source>
        <translation>Les mots contenant une barre oblique ont été coupés à cet endroit.</translation>
    </message>
    <message>
        <source>“Not Right?” can show the article or brackets of “%1” from the start.</source>
        <translation>« Mal lue ? » permet de montrer d’emblée l’article ou les parenthèses de « %1 ».</translation>
    </message>
    <message>
        <source>“Not Right?” can cut “%1” at its slash.</source>
        <translation>« Mal lue ? » permet de couper « %1 » à sa barre oblique.</translation>
    </message>
</context>
<context>
    <name>ListLanguages</name>
    <message>
        <source>Tell from the words</source>
        <translation>D’après les mots</translation>
    </message>
</context>
<context>
    <name>ListLibrary</name>
    <message>
        <source>All topics</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>The word list “%1” is no longer there.</source>
        <translation>La liste de mots «&#xa0;%1&#xa0;» n’existe plus.</translation>
    </message>
    <message>
        <source>made in Parlour</source>
        <translation>créée dans Parlour</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s), %1</source>
        <translation>
            <numerusform>%n mot, %1</numerusform>
            <numerusform>%n mots, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkdownReader</name>
    <message>
        <source>This was read as Markdown.</source>
        <translation>Le contenu a été lu comme du Markdown.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of other text were left out.</source>
        <translation>
            <numerusform>%n autre ligne de texte a été ignorée.</numerusform>
            <numerusform>%n autres lignes de texte ont été ignorées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Mending</name>
    <message>
        <source>From the backup of %1, without later changes: %2.</source>
        <translation>Repris de la sauvegarde du %1, sans les modifications ultérieures&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Il manque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Among them: %1.</source>
        <translation>Notamment&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What was made after the backup of %1 may be missing.</source>
        <translation>Ce qui a été fait après la sauvegarde du %1 manque peut-être.</translation>
    </message>
    <message>
        <source>Part of it could not be read, and there is no backup, so more may be missing.</source>
        <translation>Une partie du contenu était illisible et il n’y a pas de sauvegarde&#xa0;: il manque peut-être autre chose.</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>Il ne manque rien.</translation>
    </message>
    <message>
        <source>people (%1)</source>
        <translation>personnes (%1)</translation>
    </message>
    <message>
        <source>games (%1)</source>
        <translation>parties (%1)</translation>
    </message>
    <message>
        <source>lists, decks, cards and runs (%1)</source>
        <translation>listes, decks, cartes et expéditions (%1)</translation>
    </message>
    <message>
        <source>practice answers (%1)</source>
        <translation>réponses de révision (%1)</translation>
    </message>
    <message>
        <source>results (%1)</source>
        <translation>résultats (%1)</translation>
    </message>
    <message>
        <source>settings and places to go on from (%1)</source>
        <translation>réglages et points de reprise (%1)</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Élément récupéré</translation>
    </message>
    <message>
        <source>another copy of Parlour is using it</source>
        <translation>une autre instance de Parlour l’utilise</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>people (%1)</source>
        <translation>personnes (%1)</translation>
    </message>
    <message>
        <source>games (%1)</source>
        <translation>parties (%1)</translation>
    </message>
    <message>
        <source>practice answers (%1)</source>
        <translation>réponses de révision (%1)</translation>
    </message>
    <message>
        <source>The backup was added.</source>
        <translation>La sauvegarde a été ajoutée.</translation>
    </message>
    <message>
        <source>Everything in it was here already.</source>
        <translation>Tout son contenu était déjà là.</translation>
    </message>
    <message>
        <source>Added or brought up to date: %1.</source>
        <translation>Ajouts ou mises à jour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Changed in both places, and kept in both versions: %1.</source>
        <translation>Éléments modifiés des deux côtés et gardés dans les deux versions&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>The backup cannot be read (%1).</source>
        <translation>La sauvegarde est illisible (%1).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>La bibliothèque a refusé une modification (%1).</translation>
    </message>
    <message>
        <source>Only part of it was added. Restore it again once the library can be written. %1</source>
        <translation>Elle n’a été ajoutée qu’en partie. Restaurez-la de nouveau quand il sera possible d’écrire dans la bibliothèque. %1</translation>
    </message>
    <message>
        <source>pupils (%1)</source>
        <translation>élèves (%1)</translation>
    </message>
    <message>
        <source>word lists (%1)</source>
        <translation>listes de mots (%1)</translation>
    </message>
    <message>
        <source>decks (%1)</source>
        <translation>decks (%1)</translation>
    </message>
    <message>
        <source>cards (%1)</source>
        <translation>cartes (%1)</translation>
    </message>
    <message>
        <source>deals (%1)</source>
        <translation>donnes (%1)</translation>
    </message>
    <message>
        <source>runs (%1)</source>
        <translation>expéditions (%1)</translation>
    </message>
    <message>
        <source>Word lists are in Hangman, under Words ▸ My Lists.</source>
        <translation>Les listes de mots sont dans le Pendu, sous Mots ▸ Mes listes.</translation>
    </message>
    <message>
        <source>Decks are in MLStone’s deck builder, under My Decks.</source>
        <translation>Les decks sont dans l’éditeur de decks de MLStone, sous «&#xa0;Mes decks&#xa0;».</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>The link has no moves after &quot;pos=&quot;, and links are never fetched.</source>
        <translation>Le lien n’a pas de coups après «&#xa0;pos=&#xa0;», et les liens ne sont jamais téléchargés.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a column number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un numéro de colonne.</translation>
    </message>
    <message>
        <source>The moves are out of order: number %1 stands where %2 should.</source>
        <translation>Les coups sont dans le désordre&#xa0;: le numéro %1 est à la place du %2.</translation>
    </message>
    <message>
        <source>Move %1 is %2, but a disc in that column lands on %3.</source>
        <translation>Le coup %1 est %2, mais un pion lâché dans cette colonne tombe en %3.</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>La grille n’a pas de colonne %1.</translation>
    </message>
    <message>
        <source>The second number was read as a score, not as a move.</source>
        <translation>Le second nombre a été lu comme un score, non comme un coup.</translation>
    </message>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Les coups contiennent un 0&#xa0;: les colonnes ont donc été comptées à partir de 0.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be played. %3</source>
        <translation>Le coup %1 (%2) est impossible. %3</translation>
    </message>
    <message>
        <source>%1 follows a gap in the moves. Write them with no gaps (4455), or with a gap after each (4 4 5 5). Only a solver’s score may stand after them.</source>
        <translation>%1 vient après un espace dans la suite de coups. Écrivez-les sans espaces (4455), ou avec un espace après chacun (4 4 5 5). Seul le score d’un solveur peut les suivre.</translation>
    </message>
</context>
<context>
    <name>MoveString</name>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Les coups contiennent un 0&#xa0;: les colonnes ont donc été comptées à partir de 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a column number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un numéro de colonne.</translation>
    </message>
    <message>
        <source>Move %1 cannot be played. %2</source>
        <translation>Le coup %1 est impossible. %2</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>La grille n’a pas de colonne %1.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>La colonne %1 est pleine.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partie est déjà finie.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The best column for %1 is %2: %3.</source>
        <extracomment>%1 is Red or Yellow, and %3 a worth such as &quot;Win in 5&quot; or &quot;Tie&quot;.</extracomment>
        <translation>Pour %1, la meilleure colonne est la %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation>Le bilan est prêt.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <translation>Le coup %1 a décidé de la partie.</translation>
    </message>
    <message>
        <source>The board has %1 columns and %2 rows.</source>
        <translation>La grille a %1 colonnes et %2 rangées.</translation>
    </message>
    <message>
        <source>The game is being reviewed.</source>
        <translation>Le bilan est en cours.</translation>
    </message>
</context>
<context>
    <name>OldLists</name>
    <message>
        <source>%1 could not be taken into the library, and was left as it is.</source>
        <translation>Impossible d’ajouter %1 à la bibliothèque&#xa0;: ce fichier est resté tel quel.</translation>
    </message>
</context>
<context>
    <name>OwnOpenings</name>
    <message>
        <source>Won
%1 of %2</source>
        <comment>two very short lines</comment>
        <translation>Gains
%1/%2</translation>
    </message>
    <message>
        <source>tied %1</source>
        <translation>nuls %1</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>The document inside the file is damaged: %1</source>
        <translation>Le document contenu dans le fichier est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>No office program writes XML like this.</source>
        <translation>Aucun logiciel de bureautique n’écrit un tel XML.</translation>
    </message>
</context>
<context>
    <name>PastedGames</name>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This file is from a newer version of Parlour. Update Parlour to open it.</source>
        <translation>Ce fichier vient d’une version plus récente de Parlour. Mettez Parlour à jour pour l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>RecipeGuesser</name>
    <message numerus="yes">
        <source>%n row(s) at the top were read as a header.</source>
        <translation>
            <numerusform>%n ligne du début a été lue comme en-tête.</numerusform>
            <numerusform>%n lignes du début ont été lues comme en-tête.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers or bullets before the words were left out.</source>
        <translation>Les numéros ou les puces devant les mots ont été ignorés.</translation>
    </message>
    <message>
        <source>The numbers after the words were left out.</source>
        <translation>Les nombres après les mots ont été ignorés.</translation>
    </message>
    <message>
        <source>Every field was read as a word.</source>
        <translation>Chaque champ a été lu comme un mot.</translation>
    </message>
    <message>
        <source>The words were taken from column %1.</source>
        <translation>Les mots ont été pris dans la colonne %1.</translation>
    </message>
    <message>
        <source>The clues were taken from column %1.</source>
        <translation>Les indices ont été pris dans la colonne %1.</translation>
    </message>
    <message>
        <source>The topics were taken from column %1.</source>
        <translation>Les thèmes ont été pris dans la colonne %1.</translation>
    </message>
    <message>
        <source>Columns other than the word and its clue were left out.</source>
        <translation>Les colonnes autres que le mot et son indice ont été ignorées.</translation>
    </message>
    <message>
        <source>The notes below the numbered words were left out.</source>
        <translation>Les notes sous les mots numérotés ont été ignorées.</translation>
    </message>
    <message>
        <source>Remarks in brackets were read as clues.</source>
        <translation>Les remarques entre parenthèses ont été lues comme des indices.</translation>
    </message>
    <message>
        <source>Lines with “%1” were kept whole. If a clue follows it, choose it as the separator in the preview, or put the line “sep=%1” at the top.</source>
        <translation>Les lignes contenant «&#xa0;%1&#xa0;» ont été gardées entières. Si un indice suit ce signe, choisissez-le comme séparateur dans l’aperçu, ou ajoutez la ligne «&#xa0;sep=%1&#xa0;» tout en haut.</translation>
    </message>
    <message>
        <source>The first row names the topic of each column.</source>
        <translation>La première ligne donne le thème de chaque colonne.</translation>
    </message>
    <message>
        <source>Where a clue was missing, a later column gave it.</source>
        <translation>Quand un indice manquait, il a été pris dans une colonne suivante.</translation>
    </message>
</context>
<context>
    <name>SavedGameReader</name>
    <message>
        <source>This is not a saved game of Hangman.</source>
        <translation>Ce n’est pas une partie de Pendu enregistrée.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas attendu ici.</translation>
    </message>
    <message>
        <source>The line “%1” is missing.</source>
        <translation>Il manque la ligne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The value of “%1” is not valid.</source>
        <translation>La valeur de «&#xa0;%1&#xa0;» n’est pas valide.</translation>
    </message>
</context>
<context>
    <name>SeatNames</name>
    <message>
        <source>Computer (%1)</source>
        <translation>Ordinateur (%1)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Votre ami</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 contre %2</translation>
    </message>
</context>
<context>
    <name>SeveralGames</name>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Les coups contiennent un 0&#xa0;: les colonnes ont donc été comptées à partir de 0.</translation>
    </message>
    <message>
        <source>Line %1 was skipped. %2</source>
        <translation>La ligne %1 a été ignorée. %2</translation>
    </message>
    <message>
        <source>It has no moves.</source>
        <translation>Elle ne contient aucun coup.</translation>
    </message>
</context>
<context>
    <name>SpacedCells</name>
    <message>
        <source>Spaces were read as empty cells, and the board was filled up with more to the right and above.</source>
        <translation>Les espaces ont été lus comme des cases vides, et la grille a été complétée à droite et en haut.</translation>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>There is not one line for each column, so empty columns were added or dropped at the ends.</source>
        <translation>Il n’y a pas une ligne par colonne&#xa0;: des colonnes vides ont donc été ajoutées ou retirées aux extrémités.</translation>
    </message>
</context>
<context>
    <name>TextDecoder</name>
    <message>
        <source>The text is not UTF-8, so it was read as Latin-1.</source>
        <translation>Le texte n’est pas en UTF-8&#xa0;: il a été lu en Latin-1.</translation>
    </message>
    <message>
        <source>The text is damaged: it ends or breaks in the middle of a character.</source>
        <translation>Le texte est endommagé&#xa0;: il s’interrompt au milieu d’un caractère.</translation>
    </message>
    <message>
        <source>This is a binary file, not text.</source>
        <translation>C’est un fichier binaire, pas du texte.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>Le texte n’est pas encodé en %1.</translation>
    </message>
</context>
<context>
    <name>TextDocument</name>
    <message>
        <source>The document’s table was read, and the text around it left out.</source>
        <translation>Le tableau du document a été lu, sans le texte qui l’entoure.</translation>
    </message>
    <message>
        <source>The document’s text was read, and its tables left out.</source>
        <translation>Le texte du document a été lu, sans ses tableaux.</translation>
    </message>
    <message>
        <source>The file shows no words. Hidden text is not read.</source>
        <translation>Le fichier n’affiche aucun mot. Le texte masqué n’est pas lu.</translation>
    </message>
    <message>
        <source>Hidden text was left out.</source>
        <translation>Le texte masqué a été ignoré.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Le fichier est illisible (%1).</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>Le fichier est trop grand&#xa0;: la limite est de %1 Mio.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Nothing was overwritten.</source>
        <translation>Impossible d’écrire le fichier (%1). Rien n’a été écrasé.</translation>
    </message>
</context>
<context>
    <name>TrialLog</name>
    <message>
        <source>Graded</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Graded on %1</source>
        <translation>Évaluation sur %1</translation>
    </message>
    <message>
        <source>%1: %2 won, %3 tied, %4 lost</source>
        <translation>%1&#xa0;: victoires %2, nuls %3, défaites %4</translation>
    </message>
    <message>
        <source>Kept the result: %1 of %2</source>
        <translation>Résultat conservé&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%L1 ms a move, %L2 at most</source>
        <translation>%L1 ms par coup, %L2 au plus</translation>
    </message>
</context>
<context>
    <name>WordCheck</name>
    <message>
        <source>“%1” does not fit: its length is %2, not %3.</source>
        <translation>«&#xa0;%1&#xa0;» ne convient pas&#xa0;: sa longueur est de %2, et non de %3.</translation>
    </message>
    <message>
        <source>All your answers about “%1” were right.</source>
        <translation>Toutes vos réponses sur «&#xa0;%1&#xa0;» étaient justes.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 of “%2” holds “%3”, but you did not mark it.</source>
        <translation>Une réponse était fausse&#xa0;: la case %1 de «&#xa0;%2&#xa0;» contient «&#xa0;%3&#xa0;», mais vous ne l’avez pas marquée.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 of “%2” holds “%3”, not “%4”.</source>
        <translation>Une réponse était fausse&#xa0;: la case %1 de «&#xa0;%2&#xa0;» contient «&#xa0;%3&#xa0;», et non «&#xa0;%4&#xa0;».</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>It is longer than %1 characters.</source>
        <translation>Il dépasse %1 caractères.</translation>
    </message>
    <message>
        <source>“%1” is not in the alphabet.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans l’alphabet.</translation>
    </message>
    <message>
        <source>It has no letter to guess.</source>
        <translation>Il n’a aucune lettre à deviner.</translation>
    </message>
    <message>
        <source>The first has no word.</source>
        <translation>La première entrée n’a pas de mot.</translation>
    </message>
    <message>
        <source>The first is “%1”: %2</source>
        <translation>La première entrée est «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The list has no words.</source>
        <translation>La liste ne contient aucun mot.</translation>
    </message>
    <message>
        <source>No entry can be played. %1</source>
        <translation>Aucune entrée n’est jouable. %1</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n word(s) that cannot be played. %1</source>
        <translation>
            <numerusform>%n mot injouable a été ignoré. %1</numerusform>
            <numerusform>%n mots injouables ont été ignorés. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n clue(s), the word itself became a gap.</source>
        <translation>
            <numerusform>Dans %n indice, le mot lui-même a été remplacé par un blanc.</numerusform>
            <numerusform>Dans %n indices, le mot lui-même a été remplacé par un blanc.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>move</comment>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>move</comment>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (estimation)</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gain en %1</translation>
    </message>
    <message>
        <source>Lose in %1</source>
        <translation>Perte en %1</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Estimate %1</source>
        <translation>Estimation %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la colonne %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>les colonnes %1</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Gain manqué</translation>
    </message>
    <message>
        <source>Missed block</source>
        <translation>Parade manquée</translation>
    </message>
    <message>
        <source>Col. %1</source>
        <extracomment>Short for &quot;Column %1&quot;.</extracomment>
        <translation>Col. %1</translation>
    </message>
    <message>
        <source>There is not enough memory for exact answers. Lower “Memory for thinking” in Preferences.</source>
        <translation>La mémoire ne suffit pas pour des réponses exactes. Réduisez «&#xa0;Mémoire de réflexion&#xa0;» dans les préférences.</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>The sheet “%1” is hidden. Show it in the spreadsheet, and save the file.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» est masquée. Affichez-la dans le tableur, puis enregistrez le fichier.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”.</source>
        <translation>Il n’y a pas de feuille «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file shows no words. Hidden sheets, rows and columns are not read.</source>
        <translation>Le fichier n’affiche aucun mot. Les feuilles, lignes et colonnes masquées ne sont pas lues.</translation>
    </message>
    <message>
        <source>Only the sheet “%1” was read.</source>
        <translation>Seule la feuille «&#xa0;%1&#xa0;» a été lue.</translation>
    </message>
    <message>
        <source>Hidden sheets, rows and cells were left out.</source>
        <translation>Les feuilles, lignes et cellules masquées ont été ignorées.</translation>
    </message>
    <message>
        <source>Only the first %1 columns were read.</source>
        <translation>Seules les %1 premières colonnes ont été lues.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1     Date: %2</source>
        <translation>Nom&#xa0;: %1     Date&#xa0;: %2</translation>
    </message>
    <message>
        <source>Write one letter in each empty box.</source>
        <translation>Écrivez une lettre dans chaque case vide.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Corrigé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Find each word in the frame, and write one letter in each empty box.</source>
        <translation>Trouvez chaque mot dans le cadre et écrivez une lettre dans chaque case vide.</translation>
    </message>
    <message>
        <source>Put the letters in order, one in each box.</source>
        <translation>Remettez les lettres dans l’ordre, une par case.</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it on a line, and check.</source>
        <translation>Regardez le mot et dites-le. Cachez-le, écrivez-le sur une ligne, puis vérifiez.</translation>
    </message>
</context>
<context>
    <name>parlour::AboutDialog</name>
    <message>
        <source>About Parlour</source>
        <translation>À propos de Parlour</translation>
    </message>
    <message>
        <source>Connect Four with a coach that is provably right, Hangman in any language, and the card duel MLStone.</source>
        <translation>Puissance 4 avec un entraîneur dont les conseils sont démontrés, le Pendu dans toutes les langues et le duel de cartes MLStone.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The word lists and translations are model-written.</source>
        <translation>Logiciel libre sous licence MIT. Les listes de mots et les traductions sont écrites par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>parlour::Activity</name>
    <message>
        <source>Nothing was saved. Go back to your game first.</source>
        <translation>Rien n’a été enregistré. Revenez d’abord à votre partie.</translation>
    </message>
    <message>
        <source>Go back to the game first.</source>
        <translation>Revenez d’abord à la partie.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
</context>
<context>
    <name>parlour::Autosave</name>
    <message>
        <source>The last game cannot be resumed. My Games still has it. %1</source>
        <translation>Impossible de reprendre la dernière partie. Elle reste dans «&#xa0;Mes parties&#xa0;». %1</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Elle n’est plus dans la bibliothèque.</translation>
    </message>
</context>
<context>
    <name>parlour::BackupMenu</name>
    <message>
        <source>Restore from an &amp;Earlier Day</source>
        <translation>Restaurer d’un &amp;jour précédent</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;Tout sauvegarder…</translation>
    </message>
    <message>
        <source>Back Up &amp;Only %1…</source>
        <translation>Sauvegarder &amp;seulement %1…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>Add what “%1” holds to what is here? Nothing is removed.</source>
        <translation>Ajouter le contenu de «&#xa0;%1&#xa0;» à ce qui est déjà là&#xa0;? Rien ne sera supprimé.</translation>
    </message>
    <message>
        <source>Each person sees their own games and practice. Choose who you are.</source>
        <translation>Chaque personne voit ses propres parties et exercices. Choisissez qui vous êtes.</translation>
    </message>
    <message>
        <source>I Am %1</source>
        <translation>Je suis %1</translation>
    </message>
    <message>
        <source>&amp;Backups</source>
        <translation>&amp;Sauvegardes</translation>
    </message>
</context>
<context>
    <name>parlour::Curtain</name>
    <message>
        <source>I Am Ready</source>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>The other player looks away now.</source>
        <translation>L’autre joueur détourne les yeux.</translation>
    </message>
</context>
<context>
    <name>parlour::DailyBackups</name>
    <message>
        <source>Today’s backup was not made. %1</source>
        <translation>La sauvegarde du jour n’a pas été faite. %1</translation>
    </message>
</context>
<context>
    <name>parlour::Database</name>
    <message>
        <source>The library %1 cannot be read (%2).</source>
        <translation>La bibliothèque %1 est illisible (%2).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>La bibliothèque a refusé une modification (%1).</translation>
    </message>
    <message>
        <source>Not all that an earlier Parlour kept could be taken in. The next start tries again. %1</source>
        <translation>Les données d’un ancien Parlour n’ont pas toutes pu être reprises. Nouvel essai au prochain démarrage. %1</translation>
    </message>
    <message>
        <source>“%1” could not be read, and stays where it is. %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: ce fichier reste à sa place. %2</translation>
    </message>
</context>
<context>
    <name>parlour::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>The text was not opened. %1</source>
        <translation>Impossible d’ouvrir le texte. %1</translation>
    </message>
    <message>
        <source>“%1” is not in Parlour’s own form. Saving over it rewrites it, and drops whatever Parlour skipped. Save under another name instead?</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas au format de Parlour. Si vous l’écrasez, il sera réécrit sans ce que Parlour a ignoré. Enregistrer plutôt sous un autre nom&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” was changed by another program. Saving over it drops those changes. Save under another name instead?</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre programme. Si vous l’écrasez, ces modifications seront perdues. Enregistrer plutôt sous un autre nom&#xa0;?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Your game is kept. Previous Game, in the File menu, brings it back.</source>
        <translation>Votre partie est conservée. Retrouvez-la avec «&#xa0;Partie précédente&#xa0;», dans le menu Fichier.</translation>
    </message>
</context>
<context>
    <name>parlour::FriendCommands</name>
    <message>
        <source>A Friend Elsewhere</source>
        <translation>Un ami à distance</translation>
    </message>
    <message>
        <source>Invite someone who is at another computer.</source>
        <translation>Invitez quelqu’un sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 est hors ligne.</translation>
    </message>
    <message>
        <source>%1 has an older Parlour or plays on a terminal, and needs a new invitation for another game.</source>
        <translation>%1 a un Parlour plus ancien ou joue dans un terminal&#xa0;: il lui faut une nouvelle invitation pour un autre jeu.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>With %1, who is here.</source>
        <translation>Avec %1, qui est là.</translation>
    </message>
    <message>
        <source>Ask %1 to change game.</source>
        <translation>Proposez à %1 de changer de jeu.</translation>
    </message>
    <message>
        <source>Invite a Friend…</source>
        <translation>Inviter un ami…</translation>
    </message>
    <message>
        <source>Join a Friend…</source>
        <translation>Rejoindre un ami…</translation>
    </message>
</context>
<context>
    <name>parlour::FriendDialogs</name>
    <message>
        <source>Invite</source>
        <translation>Inviter</translation>
    </message>
    <message>
        <source>%1 (this computer only)</source>
        <translation>%1 (cet ordinateur seulement)</translation>
    </message>
    <message>
        <source>This is not a whole invitation. One begins with parlour://.</source>
        <translation>Cette invitation est incomplète. Une invitation commence par parlour://.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>This invitation is for a game that this Parlour does not have.</source>
        <translation>Cette invitation est pour un jeu que ce Parlour n’a pas.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Connect to %1 and play %2?</source>
        <translation>Se connecter à %1 pour une partie de %2&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::FriendPlay</name>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>%1 is here.</source>
        <translation>%1 est là.</translation>
    </message>
    <message>
        <source>This game was left, and cannot go on.</source>
        <translation>Cette partie a été quittée et ne peut pas continuer.</translation>
    </message>
    <message>
        <source>The game with your friend has not begun yet.</source>
        <translation>La partie avec votre ami n’a pas encore commencé.</translation>
    </message>
    <message>
        <source>Put the game with %1 aside? It goes on when you open it from My Games.</source>
        <translation>Mettre de côté la partie avec %1&#xa0;? Elle reprendra quand vous l’ouvrirez dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
    <message>
        <source>Stop playing with %1? To play again, you will need a new invitation.</source>
        <translation>Arrêter de jouer avec %1&#xa0;? Pour rejouer, il vous faudra une nouvelle invitation.</translation>
    </message>
    <message>
        <source>Cancel your invitation?</source>
        <translation>Annuler votre invitation&#xa0;?</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend.</source>
        <translation>Copiée. Envoyez-la à votre ami.</translation>
    </message>
    <message>
        <source>Leave the game with %1? It cannot be finished later.</source>
        <translation>Quitter la partie avec %1&#xa0;? Elle ne pourra pas être terminée plus tard.</translation>
    </message>
    <message>
        <source>This game was left unfinished</source>
        <translation>Cette partie est restée inachevée</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>On attend %1</translation>
    </message>
    <message>
        <source>%1 is here</source>
        <translation>%1 est là</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>Send this line to your friend</source>
        <translation>Envoyez cette ligne à votre ami</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>%1 demande à reprendre un coup.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>You asked to take back your move. %1 has not answered yet.</source>
        <translation>Vous avez demandé à reprendre votre coup. %1 n’a pas encore répondu.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 est hors ligne.</translation>
    </message>
    <message>
        <source>You have proposed %1. %2 has not answered yet.</source>
        <translation>Vous avez proposé un autre jeu&#xa0;: %1. %2 n’a pas encore répondu.</translation>
    </message>
    <message>
        <source>Never Mind</source>
        <translation>Laisser tomber</translation>
    </message>
    <message>
        <source>%1 would like to play %2.</source>
        <translation>%1 propose un autre jeu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>The game begins when %1 is ready.</source>
        <translation>La partie commencera dès que %1 aura accepté.</translation>
    </message>
    <message>
        <source>%1 is ready to play.</source>
        <translation>%1 vous attend pour jouer.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 propose une revanche.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Trying to get back to the game. %1</source>
        <translation>Tentative de reconnexion à la partie. %1</translation>
    </message>
    <message>
        <source>%1 is away. Nothing is lost.</source>
        <translation>%1 est hors ligne. Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>parlour::GameModel</name>
    <message>
        <source>Only a game that you have begun and not finished can be given up.</source>
        <translation>Vous ne pouvez abandonner qu’une partie commencée et pas encore finie.</translation>
    </message>
    <message>
        <source>The players stay until this game has ended.</source>
        <translation>Les joueurs restent les mêmes jusqu’à la fin de cette partie.</translation>
    </message>
    <message>
        <source>Hints are for when it is your move in a game.</source>
        <translation>Les conseils ne sont disponibles qu’en cours de partie, à votre tour.</translation>
    </message>
</context>
<context>
    <name>parlour::GameRow</name>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Hier, %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>par abandon</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date&apos;s format, in Qt&apos;s letters.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>parlour::GameTile</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>parlour::GameWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Raccourcis &amp;clavier</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>À &amp;propos de Parlour</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>Partie précé&amp;dente</translation>
    </message>
    <message>
        <source>&amp;My Games…</source>
        <translation>&amp;Mes parties…</translation>
    </message>
    <message>
        <source>Change P&amp;layers…</source>
        <translation>&amp;Changer de joueurs…</translation>
    </message>
    <message>
        <source>&amp;Give Up…</source>
        <translation>&amp;Abandonner…</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>The game was not opened. %1</source>
        <translation>Impossible d’ouvrir la partie. %1</translation>
    </message>
    <message>
        <source>Give up? The game counts as lost.</source>
        <translation>Abandonner&#xa0;? La partie comptera comme perdue.</translation>
    </message>
    <message>
        <source>Does %1 give up? The game counts as lost.</source>
        <translation>%1 abandonne&#xa0;? La partie comptera comme perdue.</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entraîneur</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affi&amp;chage</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>St&amp;atistiques</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Pré&amp;férences</translation>
    </message>
    <message>
        <source>&amp;Describe the Game</source>
        <extracomment>Says the whole state of the game, for a screen reader.</extracomment>
        <translation>&amp;Décrire la partie</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>The window in which a game is chosen</extracomment>
        <translation>&amp;Tous les jeux</translation>
    </message>
</context>
<context>
    <name>parlour::Games</name>
    <message>
        <source>A card duel with creatures and spells.</source>
        <translation>Un duel de cartes avec créatures et sorts.</translation>
    </message>
    <message>
        <source>Deck or deal</source>
        <translation>Deck ou donne</translation>
    </message>
</context>
<context>
    <name>parlour::GuestMeeting</name>
    <message>
        <source>Your last move is still on its way.</source>
        <translation>Votre dernier coup est en cours d’envoi.</translation>
    </message>
    <message>
        <source>That is too large to send.</source>
        <translation>C’est trop volumineux pour être envoyé.</translation>
    </message>
    <message>
        <source>Your friend’s program sent a game that cannot be read. Do you both have the same version?</source>
        <translation>Le programme de votre ami a envoyé une partie illisible. Avez-vous bien la même version&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Your friend may have closed Parlour, or made a new invitation.</source>
        <translation>Personne n’héberge de partie à l’adresse %1. Votre ami a peut-être fermé Parlour ou créé une nouvelle invitation.</translation>
    </message>
    <message>
        <source>No computer named %1 was found.</source>
        <translation>Aucun ordinateur nommé %1 n’a été trouvé.</translation>
    </message>
    <message>
        <source>%1 does not answer. You may be on different networks, or a firewall may be in the way.</source>
        <translation>%1 ne répond pas. Vous êtes peut-être sur des réseaux différents, ou un pare-feu fait obstacle.</translation>
    </message>
    <message>
        <source>The invitation’s secret was not accepted. It may be mistyped, or from an earlier invitation.</source>
        <translation>Le code secret de l’invitation a été refusé. Il est peut-être mal saisi, ou vient d’une ancienne invitation.</translation>
    </message>
    <message>
        <source>%1 is reached, but Parlour does not answer there.</source>
        <translation>%1 est joignable, mais Parlour n’y répond pas.</translation>
    </message>
    <message>
        <source>The link was cut.</source>
        <translation>La connexion a été coupée.</translation>
    </message>
</context>
<context>
    <name>parlour::HomeWindow</name>
    <message>
        <source>What would you like to play?</source>
        <translation>À quoi voulez-vous jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Open a Game or a Word List</source>
        <translation>Ouvrir une partie ou une liste de mots</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message numerus="yes">
        <source>Won the last %n game(s)</source>
        <translation>
            <numerusform>%n victoire de suite</numerusform>
            <numerusform>%n victoires de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of the last %2 games</source>
        <translation>Victoires&#xa0;: %1 sur les %2 dernières parties</translation>
    </message>
    <message>
        <source>Won the last game</source>
        <translation>Dernière partie gagnée</translation>
    </message>
    <message>
        <source>One game played</source>
        <translation>Une partie jouée</translation>
    </message>
    <message>
        <source>Join a Friend…</source>
        <translation>Rejoindre un ami…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>Pré&amp;férences</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>À &amp;propos de Parlour</translation>
    </message>
</context>
<context>
    <name>parlour::HostMeeting</name>
    <message>
        <source>Port %1 is in use by another program, or by another copy of Parlour.</source>
        <translation>Le port %1 est utilisé par un autre programme, ou par une autre instance de Parlour.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer.</source>
        <translation>%1 n’est pas une adresse de cet ordinateur.</translation>
    </message>
    <message>
        <source>Port %1 is reserved for the system. Choose one above 1023.</source>
        <translation>Le port %1 est réservé au système. Choisissez-en un au-dessus de 1023.</translation>
    </message>
    <message>
        <source>Parlour cannot listen on %1 (%2).</source>
        <translation>Parlour ne peut pas écouter sur %1 (%2).</translation>
    </message>
    <message>
        <source>The other side sent something that Parlour does not, and was dropped.</source>
        <translation>L’autre ordinateur a envoyé des données qui ne viennent pas de Parlour et a été déconnecté.</translation>
    </message>
    <message>
        <source>The game cannot begin. %1</source>
        <translation>La partie ne peut pas commencer. %1</translation>
    </message>
</context>
<context>
    <name>parlour::InviteDialog</name>
    <message>
        <source>Invite a Friend</source>
        <translation>Inviter un ami</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Votre &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>Your &amp;address:</source>
        <translation>Votre a&amp;dresse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port&#xa0;:</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>You get one line to send to your friend. You both need to be on one network or VPN.</source>
        <translation>Vous obtenez une ligne à envoyer à votre ami. Vous devez être sur le même réseau ou VPN.</translation>
    </message>
    <message>
        <source>For a friend on another network, choose a port, forward it in your router, and put your public address into the line.</source>
        <translation>Si votre ami est sur un autre réseau, choisissez un port, redirigez-le dans votre routeur et mettez votre adresse publique dans la ligne.</translation>
    </message>
</context>
<context>
    <name>parlour::JoinDialog</name>
    <message>
        <source>Join a Friend</source>
        <translation>Rejoindre un ami</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Votre &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Invitation:</source>
        <translation>&amp;Invitation&#xa0;:</translation>
    </message>
    <message>
        <source>Paste the line that your friend sent</source>
        <translation>Collez la ligne envoyée par votre ami</translation>
    </message>
    <message>
        <source>You both need to be on one network or VPN.</source>
        <translation>Vous devez être sur le même réseau ou VPN.</translation>
    </message>
</context>
<context>
    <name>parlour::Keeper</name>
    <message>
        <source>This game is open in another copy of Parlour, so it goes on here as a new one.</source>
        <translation>Cette partie est ouverte dans une autre instance de Parlour&#xa0;: elle continue ici comme une nouvelle partie.</translation>
    </message>
    <message>
        <source>This game went on from here. Redo shows the later moves.</source>
        <translation>Cette partie a continué à partir d’ici. «&#xa0;Rétablir&#xa0;» montre les coups suivants.</translation>
    </message>
    <message>
        <source>My Games had other notes on this game, so both are shown.</source>
        <translation>«&#xa0;Mes parties&#xa0;» avait d’autres notes sur cette partie&#xa0;: les deux versions sont affichées.</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>The preferences are from a newer version of Parlour, so changes to them are not kept.</source>
        <translation>Les préférences viennent d’une version plus récente de Parlour&#xa0;: leurs modifications ne sont pas conservées.</translation>
    </message>
    <message>
        <source>Copy a game or a word list first.</source>
        <translation>Copiez d’abord une partie ou une liste de mots.</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Plei&amp;n écran</translation>
    </message>
    <message>
        <source>Leave Full Screen</source>
        <translation>Quitter le plein écran</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Turns all sounds off, or on again</extracomment>
        <translation>Couper le son</translation>
    </message>
</context>
<context>
    <name>parlour::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Nothing was found. The manual is in English.</source>
        <translation>Aucun résultat. Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
</context>
<context>
    <name>parlour::MatchBase</name>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>It is the other side’s turn.</source>
        <translation>C’est au tour de l’adversaire.</translation>
    </message>
    <message>
        <source>Go to the last move first.</source>
        <translation>Allez d’abord au dernier coup.</translation>
    </message>
    <message>
        <source>No move was given.</source>
        <translation>Aucun coup n’a été indiqué.</translation>
    </message>
    <message>
        <source>There is no player “%1” here. Choose another.</source>
        <translation>Il n’y a pas de joueur «&#xa0;%1&#xa0;» ici. Choisissez-en un autre.</translation>
    </message>
</context>
<context>
    <name>parlour::Meeting</name>
    <message>
        <source>The link cannot be encrypted, because Qt’s TLS plug-in or OpenSSL is missing.</source>
        <translation>Impossible de chiffrer la connexion&#xa0;: il manque le module TLS de Qt ou OpenSSL.</translation>
    </message>
    <message>
        <source>This invitation is for another game (%1). Open that game, and join there.</source>
        <translation>Cette invitation est pour un autre jeu (%1). Ouvrez-le pour y rejoindre votre ami.</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Votre ami</translation>
    </message>
    <message>
        <source>%1 let you take back your move.</source>
        <translation>%1 vous laisse reprendre votre coup.</translation>
    </message>
    <message>
        <source>%1 would rather let the move stand.</source>
        <translation>%1 préfère ne pas revenir sur ce coup.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté la partie.</translation>
    </message>
    <message>
        <source>The invitation is now being used somewhere else.</source>
        <translation>L’invitation est maintenant utilisée ailleurs.</translation>
    </message>
    <message>
        <source>Your friend is hosting another game.</source>
        <translation>Votre ami héberge une autre partie.</translation>
    </message>
    <message>
        <source>Your friend has a newer version of Parlour. Update yours to play.</source>
        <translation>Votre ami a une version plus récente de Parlour. Mettez la vôtre à jour pour jouer.</translation>
    </message>
    <message>
        <source>Your friend has an older version of Parlour, and must update it to play.</source>
        <translation>Votre ami a une version plus ancienne de Parlour et doit la mettre à jour pour jouer.</translation>
    </message>
    <message>
        <source>%1 would rather stay with this game.</source>
        <translation>%1 préfère rester sur ce jeu.</translation>
    </message>
</context>
<context>
    <name>parlour::MyGamesDialog</name>
    <message>
        <source>My Games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Search names, words and notes</source>
        <translation>Chercher un nom, un mot, une note</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, from its first move.</source>
        <translation>Chaque partie que vous jouez est conservée ici, dès son premier coup.</translation>
    </message>
    <message>
        <source>No game fits these choices.</source>
        <translation>Aucune partie ne correspond à ces critères.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>Exporter dans un dossier</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “%1”.</source>
        <translation>
            <numerusform>%n partie exportée vers «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%n parties exportées vers «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n game(s).</source>
        <translation>
            <numerusform>%n partie supprimée.</numerusform>
            <numerusform>%n parties supprimées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought back %n game(s).</source>
        <translation>
            <numerusform>%n partie restaurée.</numerusform>
            <numerusform>%n parties restaurées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only looked at</source>
        <translation>Juste consultées</translation>
    </message>
    <message>
        <source>What you opened or pasted without playing is under “Only looked at”.</source>
        <translation>Ce que vous avez ouvert ou collé sans jouer se trouve sous «&#xa0;Juste consultées&#xa0;».</translation>
    </message>
    <message>
        <source>Co&amp;ntinue</source>
        <translation>&amp;Continuer</translation>
    </message>
</context>
<context>
    <name>parlour::NameDialog</name>
    <message>
        <source>Each person has games, results and progress of their own.</source>
        <translation>Chaque personne a ses propres parties, ses résultats et sa progression.</translation>
    </message>
    <message>
        <source>&amp;New person:</source>
        <translation>&amp;Nouvelle personne&#xa0;:</translation>
    </message>
    <message>
        <source>Another Person</source>
        <translation>Autre personne</translation>
    </message>
    <message>
        <source>Change Name</source>
        <translation>Changer de nom</translation>
    </message>
    <message>
        <source>The two names must differ.</source>
        <translation>Les deux noms doivent être différents.</translation>
    </message>
    <message>
        <source>&amp;Your own name:</source>
        <translation>&amp;Votre nom&#xa0;:</translation>
    </message>
</context>
<context>
    <name>parlour::NewGamePage</name>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>The other player</source>
        <translation>L’autre joueur</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Take turns with someone beside you.</source>
        <translation>Jouez tour à tour, côte à côte.</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Show All</source>
        <comment>notices</comment>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>parlour::People</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Saisissez un nom.</translation>
    </message>
    <message>
        <source>Someone here is called “%1” already.</source>
        <translation>Quelqu’un s’appelle déjà «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>The library cannot be read just now, so nobody can be added or renamed.</source>
        <translation>La bibliothèque est illisible pour l’instant&#xa0;: impossible d’ajouter ou de renommer quelqu’un.</translation>
    </message>
</context>
<context>
    <name>parlour::PeopleMenu</name>
    <message>
        <source>&amp;Another Person…</source>
        <translation>&amp;Autre personne…</translation>
    </message>
    <message>
        <source>Change &amp;Name…</source>
        <translation>Changer de &amp;nom…</translation>
    </message>
    <message>
        <source>&amp;Remove This Person…</source>
        <translation>&amp;Supprimer cette personne…</translation>
    </message>
    <message>
        <source>Remove “%1”, with all results and progress? This cannot be undone. The games themselves stay in My Games.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;», avec tous ses résultats et sa progression&#xa0;? Cette action est irréversible. Les parties elles-mêmes restent dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersButton</name>
    <message numerus="yes">
        <source>%n tie(s)</source>
        <translation>
            <numerusform>%n nul</numerusform>
            <numerusform>%n nuls</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes the players.</source>
        <translation>Permet de changer de joueurs.</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thème&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation>&amp;Animer les coups</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Mark the discs with &amp;shapes</source>
        <translation>Distinguer les pions par des &amp;formes</translation>
    </message>
    <message>
        <source>Computer’s s&amp;peed:</source>
        <translation>&amp;Vitesse de l’ordinateur&#xa0;:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <extracomment>How loud the sounds are</extracomment>
        <translation>V&amp;olume&#xa0;:</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>How loud the sounds are</extracomment>
        <translation>Volume</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <extracomment>Turns all sounds off</extracomment>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>This copy of Parlour was built without sound.</source>
        <translation>Cette copie de Parlour a été compilée sans le son.</translation>
    </message>
    <message>
        <source>&amp;Memory for thinking:</source>
        <translation>&amp;Mémoire de réflexion&#xa0;:</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> Mo</translation>
    </message>
</context>
<context>
    <name>parlour::RecordBase</name>
    <message>
        <source>“%1” is not a move.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup.</translation>
    </message>
</context>
<context>
    <name>parlour::ResultsChart</name>
    <message>
        <source>%1: won %2, tied %3, lost %4</source>
        <translation>%1&#xa0;: victoires %2, nuls %3, défaites %4</translation>
    </message>
    <message>
        <source>Games a day</source>
        <translation>Parties par jour</translation>
    </message>
    <message>
        <source>Games a week</source>
        <translation>Parties par semaine</translation>
    </message>
    <message>
        <source>Games a month</source>
        <translation>Parties par mois</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date&apos;s format, in Qt&apos;s letters.</extracomment>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>parlour::SeatPicker</name>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Another Person…</source>
        <translation>Autre personne…</translation>
    </message>
    <message>
        <source>With a guest</source>
        <translation>Avec un invité</translation>
    </message>
</context>
<context>
    <name>parlour::SeatsDialog</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
</context>
<context>
    <name>parlour::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>&amp;By:</source>
        <translation>&amp;Par&#xa0;:</translation>
    </message>
    <message>
        <source>Finish a game, and it is counted here.</source>
        <translation>Terminez une partie et elle sera comptée ici.</translation>
    </message>
    <message>
        <source>Results over time</source>
        <translation>Évolution des résultats</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Une autre personne</translation>
    </message>
    <message>
        <source>A friend elsewhere</source>
        <translation>Un ami à distance</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Un programme</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Count afresh in %1? The games themselves stay in My Games.</source>
        <translation>%1&#xa0;: remettre les compteurs à zéro&#xa0;? Les parties elles-mêmes restent dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>Évolution des progrès</translation>
    </message>
</context>
<context>
    <name>parlour::Things</name>
    <message>
        <source>%1 (other version)</source>
        <translation>%1 (autre version)</translation>
    </message>
</context>
<context>
    <name>parlour::TrendChart</name>
    <message>
        <source>%1: %2 on %3, and %4 now.</source>
        <translation>%1&#xa0;: %2 le %3, et %4 maintenant.</translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>Dernière valeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>d MMM yy</source>
        <extracomment>A date&apos;s format, in Qt&apos;s letters.</extracomment>
        <translation>d MMM yy</translation>
    </message>
</context>
<context>
    <name>parlour::Voice</name>
    <message>
        <source>This copy of Parlour was built without speech.</source>
        <translation>Cette version de Parlour a été compilée sans synthèse vocale.</translation>
    </message>
    <message>
        <source>This computer has no voice, or nothing to play it on. On Linux, install speech-dispatcher-espeak-ng.</source>
        <translation>Cet ordinateur n’a pas de voix, ou pas de sortie audio. Sous Linux, installez speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>The list names no language. You can choose one in its editor.</source>
        <translation>La liste n’indique pas de langue. Vous pouvez en choisir une dans son éditeur.</translation>
    </message>
    <message>
        <source>This computer has no voice for the list’s language.</source>
        <translation>Cet ordinateur n’a pas de voix pour la langue de la liste.</translation>
    </message>
    <message>
        <source>Parlour’s sound is turned off.</source>
        <translation>Le son de Parlour est coupé.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardImportCommands</name>
    <message>
        <source>Not Right?</source>
        <translation>Mal lue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardImportDialog</name>
    <message>
        <source>Open a Board</source>
        <translation>Ouvrir une grille</translation>
    </message>
    <message>
        <source>Is this the board?</source>
        <translation>Est-ce la bonne grille&#xa0;?</translation>
    </message>
    <message>
        <source>Lines to read</source>
        <translation>Lignes à lire</translation>
    </message>
    <message>
        <source>Click a line to skip it, or to read it.</source>
        <translation>Cliquez sur une ligne pour l’ignorer ou pour la lire.</translation>
    </message>
    <message>
        <source>&amp;Empty:</source>
        <translation>&amp;Vide&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Red:</source>
        <translation>&amp;Rouge&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Yellow:</source>
        <translation>&amp;Jaune&#xa0;:</translation>
    </message>
    <message>
        <source>To &amp;move:</source>
        <translation>&amp;Au trait&#xa0;:</translation>
    </message>
    <message>
        <source>Each line &amp;is:</source>
        <translation>Chaque &amp;ligne est&#xa0;:</translation>
    </message>
    <message>
        <source>a row, the top one first</source>
        <translation>une rangée, celle du haut d’abord</translation>
    </message>
    <message>
        <source>a row, the bottom one first</source>
        <translation>une rangée, celle du bas d’abord</translation>
    </message>
    <message>
        <source>a column, from the top</source>
        <translation>une colonne, de haut en bas</translation>
    </message>
    <message>
        <source>a column, from the bottom</source>
        <translation>une colonne, de bas en haut</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Taille&#xa0;:</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> de large</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source> high</source>
        <translation> de haut</translation>
    </message>
    <message>
        <source>Boards of this look will open the same way from now on.</source>
        <translation>Les grilles de ce format s’ouvriront désormais de la même façon.</translation>
    </message>
    <message>
        <source>Is this the board in “%1”?</source>
        <translation>Est-ce bien la grille de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>none here</source>
        <translation>aucun ici</translation>
    </message>
    <message>
        <source>a blank</source>
        <translation>un espace</translation>
    </message>
    <message>
        <source>%1 columns, %2 rows. Discs: Red %3, Yellow %4.</source>
        <translation>%1 colonnes, %2 rangées. Pions&#xa0;: Rouge %3, Jaune %4.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Left and Right choose a column, Up reads its cells, and Enter plays it.</source>
        <translation>Les flèches gauche et droite choisissent une colonne, la flèche du haut en lit les cases, et Entrée y joue un pion.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Coaching</name>
    <message>
        <source>Show Column</source>
        <translation>Voir la colonne</translation>
    </message>
    <message>
        <source>Show Plan</source>
        <translation>Voir le plan</translation>
    </message>
    <message>
        <source>You have left the plan. %1</source>
        <translation>Vous vous écartez du plan. %1</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>Nouveau plan</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Course</name>
    <message>
        <source>Your progress could not be read</source>
        <translation>Impossible de lire votre progression</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation>Rien n’a été modifié. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Vérification du coup…</translation>
    </message>
    <message>
        <source>Yellow played %1.</source>
        <translation>Jaune a joué %1.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Is there a four to make or stop?</source>
        <translation>Y a-t-il un alignement à compléter ou à parer&#xa0;?</translation>
    </message>
    <message>
        <source>Play column %1</source>
        <translation>Jouez dans la colonne %1</translation>
    </message>
    <message>
        <source>Your move, from memory</source>
        <translation>À vous de jouer, de mémoire</translation>
    </message>
    <message>
        <source>The plan, from memory</source>
        <translation>Le plan, de mémoire</translation>
    </message>
    <message>
        <source>A plan begins here. With which column?</source>
        <translation>Un plan commence ici. Par quelle colonne&#xa0;?</translation>
    </message>
    <message>
        <source>What does the plan say?</source>
        <translation>Que dit le plan&#xa0;?</translation>
    </message>
    <message>
        <source>A plan wins from here</source>
        <translation>Il existe un plan gagnant</translation>
    </message>
    <message>
        <source>Begin with column %1, and then follow the marks.</source>
        <translation>Commencez par la colonne %1, puis suivez les marques.</translation>
    </message>
    <message>
        <source>How to Read It</source>
        <translation>Comment le lire</translation>
    </message>
    <message>
        <source>Follow the plan</source>
        <translation>Suivez le plan</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>That wins too</source>
        <translation>Ce coup gagne aussi</translation>
    </message>
    <message>
        <source>But it is not the plan’s move. It does not count against you.</source>
        <translation>Mais ce n’est pas celui du plan. Il ne compte pas comme une erreur.</translation>
    </message>
    <message>
        <source>Yellow then wins in %1.</source>
        <translation>Jaune gagne alors en %1.</translation>
    </message>
    <message>
        <source>Yellow then holds a tie.</source>
        <translation>Jaune tient alors le nul.</translation>
    </message>
    <message>
        <source>That gives the win away</source>
        <translation>Ce coup laisse échapper le gain</translation>
    </message>
    <message>
        <source>The line ends here</source>
        <translation>La variante s’arrête ici</translation>
    </message>
    <message>
        <source>Now play the same line with nothing shown.</source>
        <translation>Rejouez maintenant la même variante, sans indication.</translation>
    </message>
    <message>
        <source>From Memory</source>
        <translation>De mémoire</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Variante suivante</translation>
    </message>
    <message>
        <source>Take the Exam</source>
        <translation>Passer l’examen</translation>
    </message>
    <message>
        <source>You know %1 of this branch’s %2 positions.</source>
        <translation>Positions acquises dans cette branche&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>What you missed comes again.</source>
        <translation>Ce que vous avez manqué reviendra.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>You know this branch</source>
        <translation>Vous connaissez cette branche</translation>
    </message>
    <message>
        <source>Its positions come back when they are due.</source>
        <translation>Ses positions reviendront quand il sera temps de les revoir.</translation>
    </message>
    <message>
        <source>What does the course play?</source>
        <translation>Que joue le cours&#xa0;?</translation>
    </message>
    <message>
        <source>But it is not the course’s move. It does not count against you.</source>
        <translation>Mais ce n’est pas celui du cours. Il ne compte pas comme une erreur.</translation>
    </message>
    <message>
        <source>Four in a line!</source>
        <translation>Quatre pions alignés&#xa0;!</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseActivity</name>
    <message>
        <source>Yellow’s move</source>
        <translation>À Jaune de jouer</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseMap</name>
    <message>
        <source>Map of the course</source>
        <translation>Carte du cours</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Acquises</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>%1 of %2 positions known, %3 due.</source>
        <translation>Positions acquises&#xa0;: %1 sur %2. À revoir&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Exam passed.</source>
        <translation>Examen réussi.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tout coup</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CoursePanel</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Go through the branch that is selected</source>
        <translation>Parcourir la branche sélectionnée</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Play the selected branch against Perfect, without help</source>
        <translation>Jouer la branche sélectionnée contre Parfait, sans aide</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Beat Perfect</source>
        <translation>Battre Parfait</translation>
    </message>
    <message>
        <source>Each row is one of Yellow’s defences.</source>
        <translation>Chaque ligne est une défense de Jaune.</translation>
    </message>
    <message>
        <source>Yellow’s defence: %1</source>
        <translation>Défense de Jaune&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseWords</name>
    <message>
        <source>After it Yellow cannot stop four.</source>
        <translation>Après ce coup, Jaune ne peut plus empêcher l’alignement.</translation>
    </message>
    <message>
        <source>It forces Yellow to block at %1.</source>
        <translation>Ce coup force Jaune à parer en %1.</translation>
    </message>
    <message>
        <source>It makes a threat at %1.</source>
        <translation>Ce coup crée une menace en %1.</translation>
    </message>
    <message>
        <source>There Yellow would make a threat at %1.</source>
        <translation>En jouant là, Jaune créerait une menace en %1.</translation>
    </message>
    <message>
        <source>No other column wins.</source>
        <translation>Aucune autre colonne ne gagne.</translation>
    </message>
    <message>
        <source>It builds the four from %1 to %2.</source>
        <translation>Ce coup construit l’alignement de %1 à %2.</translation>
    </message>
    <message>
        <source>You play for the four from %1 to %2.</source>
        <translation>Vous visez l’alignement de %1 à %2.</translation>
    </message>
    <message>
        <source>It mostly ends at %1, on one of your odd rows.</source>
        <translation>Il se termine le plus souvent en %1, sur l’une de vos rangées impaires.</translation>
    </message>
    <message>
        <source>It mostly ends at %1.</source>
        <translation>Il se termine le plus souvent en %1.</translation>
    </message>
    <message>
        <source>You must block at %1, or Yellow makes four.</source>
        <translation>Vous devez parer en %1, sinon Jaune aligne quatre pions.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Drill</name>
    <message>
        <source>Red can force a win. Keep it for as many moves as you can.</source>
        <translation>Rouge peut forcer le gain. Conservez cet avantage aussi longtemps que possible.</translation>
    </message>
    <message>
        <source>Right moves so far: %1</source>
        <translation>Coups justes&#xa0;: %1</translation>
    </message>
    <message>
        <source>You kept the win to the end!</source>
        <translation>Gain conservé jusqu’au bout&#xa0;!</translation>
    </message>
    <message>
        <source>You held the tie to the end!</source>
        <translation>Nul tenu jusqu’au bout&#xa0;!</translation>
    </message>
    <message>
        <source>Right moves: %1.</source>
        <translation>Coups justes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Move %1 gives it away</source>
        <translation>Le coup %1 gâche tout</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Exercice avec Jaune</translation>
    </message>
    <message>
        <source>Give nothing away as %1</source>
        <translation>Ne lâchez rien avec %1</translation>
    </message>
    <message>
        <source>Red has left the centre, so you can tie or better.</source>
        <translation>Rouge a délaissé le centre&#xa0;: vous avez au moins le nul.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continuez.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::DrillPanel</name>
    <message>
        <source>Most right moves in a row</source>
        <translation>Record de coups justes</translation>
    </message>
    <message>
        <source>A move is right if it keeps the best result that you can force. A drill with a hint does not count.</source>
        <translation>Un coup est juste s’il conserve le meilleur résultat que vous pouvez forcer. Un exercice fait avec un conseil ne compte pas.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Exercice avec Jaune</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Exam</name>
    <message>
        <source>The exam is played without help.</source>
        <translation>L’examen se joue sans aide.</translation>
    </message>
    <message>
        <source>Perfect may try any defence. There are no hints, and no move is taken back.</source>
        <translation>Parfait peut tenter n’importe quelle défense. Il n’y a pas de conseil, et aucun coup ne se reprend.</translation>
    </message>
    <message>
        <source>Perfect begins with %1. There are no hints, and no move is taken back.</source>
        <translation>Parfait commence par %1. Il n’y a pas de conseil, et aucun coup ne se reprend.</translation>
    </message>
    <message>
        <source>Exam: beat Perfect</source>
        <translation>Examen&#xa0;: battez Parfait</translation>
    </message>
    <message>
        <source>Yellow played %1.</source>
        <translation>Jaune a joué %1.</translation>
    </message>
    <message>
        <source>Your move %1 left the plan, which plays %2.</source>
        <translation>Votre coup %1 s’est écarté du plan, qui joue %2.</translation>
    </message>
    <message>
        <source>Another Exam</source>
        <translation>Nouvel examen</translation>
    </message>
    <message>
        <source>You have beaten Perfect!</source>
        <translation>Vous avez battu Parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Perfect wins</source>
        <translation>Parfait gagne</translation>
    </message>
    <message>
        <source>Perfect holds a tie</source>
        <translation>Parfait tient le nul</translation>
    </message>
    <message>
        <source>Move %1 gave the win away.</source>
        <translation>Le coup %1 a laissé échapper le gain.</translation>
    </message>
    <message>
        <source>Learn That Line</source>
        <translation>Apprendre la variante</translation>
    </message>
    <message>
        <source>The game is in My Games.</source>
        <translation>La partie est dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
    <message>
        <source>You kept to the course to the end.</source>
        <translation>Vous avez suivi le cours jusqu’au bout.</translation>
    </message>
    <message>
        <source>Your move %1 left the course, which plays %2.</source>
        <translation>Votre coup %1 s’est écarté du cours, qui joue %2.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ExamplesMenu</name>
    <message>
        <source>&amp;Examples</source>
        <translation>Exem&amp;ples</translation>
    </message>
    <message>
        <source>Two Threats at Once</source>
        <translation>Deux menaces à la fois</translation>
    </message>
    <message>
        <source>Look for a move that gives Red two ways to make four. Yellow can block only one.</source>
        <translation>Cherchez un coup qui donne à Rouge deux façons d’aligner quatre pions. Jaune ne peut en parer qu’une.</translation>
    </message>
    <message>
        <source>The Only Defence</source>
        <translation>La seule défense</translation>
    </message>
    <message>
        <source>Every column but one loses for Red. For each, ask what Yellow would play next.</source>
        <translation>Toutes les colonnes font perdre Rouge, sauf une. Pour chacune, demandez-vous ce que Jaune répondrait.</translation>
    </message>
    <message>
        <source>A Waiting Game</source>
        <translation>Un jeu d’attente</translation>
    </message>
    <message>
        <source>Red wins because Yellow runs out of safe moves. Threats, in the Coach menu, shows the cells that decide it.</source>
        <translation>Rouge gagne parce que Jaune sera à court de coups sûrs. «&#xa0;Menaces&#xa0;», dans le menu Entraîneur, montre les cases décisives.</translation>
    </message>
    <message>
        <source>A Small Board</source>
        <translation>Une petite grille</translation>
    </message>
    <message>
        <source>With best play this board is a tie. Can you hold it against Perfect? Analysis shows the safe columns.</source>
        <translation>Avec un jeu parfait, cette grille donne un nul. Saurez-vous le tenir au niveau Parfait&#xa0;? L’analyse montre les colonnes sûres.</translation>
    </message>
    <message>
        <source>A Game to Review</source>
        <translation>Une partie à revoir</translation>
    </message>
    <message>
        <source>Yellow won, but where did Red go wrong? Choose Review, and go from mistake to mistake.</source>
        <translation>Jaune a gagné, mais où Rouge s’est-il trompé&#xa0;? Choisissez «&#xa0;Bilan&#xa0;» et passez d’une erreur à l’autre.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Exercise</name>
    <message>
        <source>%1 then holds a tie.</source>
        <translation>%1 tient alors le nul.</translation>
    </message>
    <message>
        <source>%1 then makes four.</source>
        <translation>%1 aligne alors quatre pions.</translation>
    </message>
    <message>
        <source>%1 then wins in %2.</source>
        <translation>%1 gagne alors en %2.</translation>
    </message>
    <message>
        <source>It still wins, but in %1, not in %2.</source>
        <translation>Ce coup gagne aussi, mais en %1 et non en %2.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Vérification du coup…</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>À l’ordinateur de jouer</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Ce n’est pas le bon coup</translation>
    </message>
    <message>
        <source>It still wins, but there is a much quicker way.</source>
        <translation>Ce coup gagne aussi, mais il y a bien plus rapide.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LearningWays</name>
    <message numerus="yes">
        <source>%n mistake(s) due</source>
        <translation>
            <numerusform>%n erreur à revoir</numerusform>
            <numerusform>%n erreurs à revoir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) due</source>
        <translation>
            <numerusform>%n position à revoir</numerusform>
            <numerusform>%n positions à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Variante suivante</translation>
    </message>
    <message>
        <source>Beat Perfect</source>
        <translation>Battre Parfait</translation>
    </message>
    <message>
        <source>Puzzle of the Day</source>
        <translation>Problème du jour</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Learn how games are won.</source>
        <translation>Apprenez comment on gagne.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Find the one right move.</source>
        <translation>Trouvez le seul bon coup.</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Exercice avec Jaune</translation>
    </message>
    <message>
        <source>Give nothing away.</source>
        <translation>Ne lâchez rien.</translation>
    </message>
    <message>
        <source>Win from the first move.</source>
        <translation>Gagnez dès le premier coup.</translation>
    </message>
    <message>
        <source>Get them right this time.</source>
        <translation>Faites mieux cette fois.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LineCommands</name>
    <message>
        <source>To the &amp;Start</source>
        <translation>Aller au dé&amp;but</translation>
    </message>
    <message>
        <source>&amp;Earlier Move</source>
        <translation>Coup précéden&amp;t</translation>
    </message>
    <message>
        <source>L&amp;ater Move</source>
        <translation>Coup &amp;suivant</translation>
    </message>
    <message>
        <source>To the En&amp;d</source>
        <translation>Aller à la &amp;fin</translation>
    </message>
    <message>
        <source>N&amp;ote…</source>
        <translation>Not&amp;e…</translation>
    </message>
    <message>
        <source>Ma&amp;ke This the Main Line</source>
        <translation>En faire la &amp;variante principale</translation>
    </message>
    <message>
        <source>Dele&amp;te from This Move On</source>
        <translation>Suppri&amp;mer à partir de ce coup</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Note on move %1:</source>
        <translation>Note sur le coup %1&#xa0;:</translation>
    </message>
    <message>
        <source>Note on the start:</source>
        <translation>Note sur la position de départ&#xa0;:</translation>
    </message>
    <message>
        <source>A note can have %1 characters, and this one has %2:</source>
        <translation>Une note est limitée à %1 caractères, et celle-ci en a %2&#xa0;:</translation>
    </message>
    <message>
        <source>Undo Change to &amp;Lines</source>
        <translation>Annu&amp;ler la modification des variantes</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MessageCommands</name>
    <message>
        <source>Make your move, and send it to your friend with Copy My Move. Your friend pastes it into Parlour.</source>
        <translation>Jouez votre coup, puis envoyez-le à votre ami avec «&#xa0;Copier mon coup&#xa0;». Votre ami le collera dans Parlour.</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend: %1</source>
        <translation>Copié. Envoyez-le à votre ami&#xa0;: %1</translation>
    </message>
    <message>
        <source>That message cannot be read. %1</source>
        <translation>Ce message est illisible. %1</translation>
    </message>
    <message>
        <source>That game is open in another copy of Parlour, or has other players now.</source>
        <translation>Cette partie est ouverte dans une autre instance de Parlour, ou a changé de joueurs.</translation>
    </message>
    <message>
        <source>Copy My Move</source>
        <translation>Copier mon coup</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MessagePlay</name>
    <message>
        <source>That message does not fit this game: its move %1 is another.</source>
        <translation>Ce message ne correspond pas à cette partie&#xa0;: son coup %1 est différent.</translation>
    </message>
    <message>
        <source>That message has no new move. Paste your friend’s latest one.</source>
        <translation>Ce message ne contient aucun nouveau coup. Collez le dernier message de votre ami.</translation>
    </message>
    <message>
        <source>That game has ended already.</source>
        <translation>Cette partie est déjà finie.</translation>
    </message>
    <message>
        <source>That message has a move of yours that you have not made.</source>
        <translation>Ce message vous attribue un coup que vous n’avez pas joué.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MistakeTrainer</name>
    <message>
        <source>Looking through your games…</source>
        <translation>Examen de vos parties…</translation>
    </message>
    <message>
        <source>Nothing more for today</source>
        <translation>C’est tout pour aujourd’hui</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>Prochaine position à revoir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No mistakes to practise yet</source>
        <translation>Pas encore d’erreur à revoir</translation>
    </message>
    <message>
        <source>Find a better move for %1</source>
        <translation>Trouvez un meilleur coup pour %1</translation>
    </message>
    <message>
        <source>That keeps the win</source>
        <translation>Ce coup conserve le gain</translation>
    </message>
    <message>
        <source>That holds the tie</source>
        <translation>Ce coup tient le nul</translation>
    </message>
    <message>
        <source>It comes back in %1 days.</source>
        <translation>Cette position revient dans %1 jours.</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>Cette position revient demain.</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>What goes wrong in your games, puzzles and lessons comes back here.</source>
        <translation>Vos erreurs dans les parties, les problèmes et les leçons reviennent ici.</translation>
    </message>
    <message>
        <source>In your game you played %1 here.</source>
        <translation>Dans votre partie, vous avez joué ici %1.</translation>
    </message>
    <message>
        <source>In a puzzle you played %1 here.</source>
        <translation>Dans un problème, vous avez joué ici %1.</translation>
    </message>
    <message>
        <source>In a lesson you played %1 here.</source>
        <translation>Dans une leçon, vous avez joué ici %1.</translation>
    </message>
    <message>
        <source>Learning the opening, you played %1 here.</source>
        <translation>En apprenant l’ouverture, vous avez joué ici %1.</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 joue et gagne en %2</translation>
    </message>
    <message>
        <source>Right. Keep going.</source>
        <translation>Exact. Continuez.</translation>
    </message>
    <message>
        <source>It comes back once more today.</source>
        <translation>Cette position revient encore une fois aujourd’hui.</translation>
    </message>
    <message>
        <source>That wins</source>
        <translation>Ce coup gagne</translation>
    </message>
    <message>
        <source>That holds out longer</source>
        <translation>Ce coup résiste plus longtemps</translation>
    </message>
    <message>
        <source>That is better</source>
        <translation>C’est mieux</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MistakesPanel</name>
    <message>
        <source>My Mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Each time you get one right, it stays away for longer.</source>
        <translation>À chaque réussite, la position met plus de temps à revenir.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Model</name>
    <message>
        <source>It is not your move.</source>
        <translation>Ce n’est pas à vous de jouer.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Move %1: %2 in column %3</source>
        <translation>Coup %1&#xa0;: %2 dans la colonne %3</translation>
    </message>
    <message>
        <source>This move: %1. The best move: %2.</source>
        <translation>Ce coup&#xa0;: %1. Le meilleur coup&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Side line</source>
        <translation>Variante</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MoveMessage</name>
    <message>
        <source>The board’s width and height must each be from 4 to 9.</source>
        <translation>La largeur et la hauteur de la grille doivent aller de 4 à 9.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::NewGame</name>
    <message>
        <source>A solver that you have added.</source>
        <translation>Un solveur que vous avez ajouté.</translation>
    </message>
    <message>
        <source>Beginner takes a win that it sees, but often misses your threats.</source>
        <translation>Au niveau Débutant, l’ordinateur gagne s’il en voit l’occasion, mais rate souvent vos menaces.</translation>
    </message>
    <message>
        <source>Easy blocks your threats, but does not plan ahead.</source>
        <translation>Au niveau Facile, l’ordinateur pare vos menaces, mais n’anticipe pas.</translation>
    </message>
    <message>
        <source>Medium sees simple traps, and sets some.</source>
        <translation>Au niveau Moyen, l’ordinateur voit les pièges simples et en tend quelques-uns.</translation>
    </message>
    <message>
        <source>Hard looks several moves ahead.</source>
        <translation>Au niveau Difficile, l’ordinateur anticipe plusieurs coups.</translation>
    </message>
    <message>
        <source>Expert looks far ahead and seldom slips.</source>
        <translation>Au niveau Expert, l’ordinateur voit loin et se trompe rarement.</translation>
    </message>
    <message>
        <source>Perfect never makes a mistake.</source>
        <translation>Au niveau Parfait, l’ordinateur ne se trompe jamais.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Solver: %1</source>
        <translation>Solveur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The Computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>On a board this large, Perfect has to estimate early moves. You will see when it is exact.</source>
        <translation>Sur une grille aussi grande, Parfait doit estimer les premiers coups. Vous verrez quand il devient exact.</translation>
    </message>
    <message>
        <source>Board: %1×%2.</source>
        <translation>Grille&#xa0;: %1×%2.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::NewGameMore</name>
    <message>
        <source>You play:</source>
        <translation>Vous jouez&#xa0;:</translation>
    </message>
    <message>
        <source>Begins:</source>
        <translation>Premier coup&#xa0;:</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Rangées&#xa0;:</translation>
    </message>
    <message>
        <source>Send each move to a friend in any chat</source>
        <translation>Envoyez chaque coup par n’importe quelle messagerie</translation>
    </message>
    <message>
        <source>Play by Message</source>
        <translation>Jouer par messages</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PastedGameCommands</name>
    <message>
        <source>If this is your game, which side did you play?</source>
        <translation>Si c’est votre partie, quel camp avez-vous joué&#xa0;?</translation>
    </message>
    <message>
        <source>The games are in My Games. Your mistakes in them go to My Mistakes.</source>
        <translation>Les parties sont dans «&#xa0;Mes parties&#xa0;». Les erreurs que vous y avez faites vont dans «&#xa0;Mes erreurs&#xa0;».</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanAdviser</name>
    <message>
        <source>Looking for a plan…</source>
        <translation>Recherche d’un plan…</translation>
    </message>
    <message>
        <source>No plan can save %1</source>
        <translation>Aucun plan ne sauve %1</translation>
    </message>
    <message>
        <source>With best play this position is lost. Hint shows how to hold out longest.</source>
        <translation>Avec un jeu parfait, cette position est perdue. «&#xa0;Conseil&#xa0;» montre comment résister le plus longtemps.</translation>
    </message>
    <message>
        <source>No simple plan was found</source>
        <translation>Aucun plan simple trouvé</translation>
    </message>
    <message>
        <source>Play a few more moves and ask again: most positions get one.</source>
        <translation>Jouez encore quelques coups et redemandez&#xa0;: la plupart des positions en ont un.</translation>
    </message>
    <message>
        <source>A plan that wins for %1</source>
        <translation>Un plan gagnant pour %1</translation>
    </message>
    <message>
        <source>A plan that holds a tie for %1</source>
        <translation>Un plan qui tient le nul pour %1</translation>
    </message>
    <message>
        <source>Begin with column %1. The plan is proved against every reply.</source>
        <translation>Commencez par la colonne %1. Le plan est prouvé contre toute réponse.</translation>
    </message>
    <message>
        <source>Column %1 makes four at once.</source>
        <translation>La colonne %1 gagne aussitôt.</translation>
    </message>
    <message>
        <source>With nothing to answer, take %1 if you can.</source>
        <translation>S’il n’y a rien à répondre, prenez %1 si possible.</translation>
    </message>
    <message>
        <source>With nothing to answer, take the first numbered cell that you can: %1.</source>
        <translation>S’il n’y a rien à répondre, prenez la première case numérotée accessible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is nothing to remember: win when you can, and block when you must.</source>
        <translation>Il n’y a rien à retenir&#xa0;: gagnez quand vous le pouvez et parez quand il le faut.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Two cells that answer one another, such as &quot;c3 with d2&quot;.</extracomment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>dans toutes les colonnes</translation>
    </message>
    <message>
        <source>everywhere but %1</source>
        <translation>partout sauf dans %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>Answer on top of %1 %2.</source>
        <translation>Répondez par-dessus %1 %2.</translation>
    </message>
    <message>
        <source>That way %1 never makes four.</source>
        <translation>Ainsi, %1 n’aligne jamais quatre pions.</translation>
    </message>
    <message>
        <source>%1 cannot stop every four.</source>
        <translation>%1 ne peut pas parer tous les alignements.</translation>
    </message>
    <message>
        <source>The plan begins with %1.</source>
        <translation>Le plan commence par %1.</translation>
    </message>
    <message>
        <source>Winning comes first: %1 makes four.</source>
        <translation>Gagner passe avant tout&#xa0;: %1 complète un alignement.</translation>
    </message>
    <message>
        <source>With nothing to answer, the first numbered cell within reach is in %1.</source>
        <translation>Il n’y a rien à répondre, et la première case numérotée accessible est dans %1.</translation>
    </message>
    <message>
        <source>There is nothing to answer and no numbered cell within reach, so any column will do.</source>
        <translation>Rien à répondre, aucune case numérotée accessible&#xa0;: n’importe quelle colonne convient.</translation>
    </message>
    <message>
        <source>wherever a link joins two cells</source>
        <extracomment>These four follow &quot;Answer on top of Yellow&quot;.</extracomment>
        <translation>partout où un lien relie deux cases</translation>
    </message>
    <message>
        <source>The even rows fall to you, and with them the lit four: %1.</source>
        <translation>Les rangées paires vous reviennent, et avec elles l’alignement éclairé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The odd rows fall to you, and with them the lit four: %1.</source>
        <translation>Les rangées impaires vous reviennent, et avec elles l’alignement éclairé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 cannot stop every four; most games end with the lit four: %2.</source>
        <translation>%1 ne peut pas parer tous les alignements&#xa0;; la plupart des parties finissent par celui qui est éclairé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Blocking comes before the links: %1 stops a four.</source>
        <translation>Parer passe avant les liens&#xa0;: %1 bloque un alignement.</translation>
    </message>
    <message>
        <source>The other side’s disc is linked to a cell in %1.</source>
        <translation>Le pion adverse est relié à une case dans %1.</translation>
    </message>
    <message>
        <source>The plan comes a few moves later</source>
        <translation>Le plan vient quelques coups plus tard</translation>
    </message>
    <message>
        <source>Play column %1 now, which keeps the win, and ask again after the reply.</source>
        <translation>Jouez la colonne %1, qui garde la victoire, et redemandez après la réponse.</translation>
    </message>
    <message>
        <source>When %1 takes one of %2 and %3, take the other.</source>
        <translation>Quand %1 prend l’une des cases %2 et %3, prenez l’autre.</translation>
    </message>
    <message>
        <source>The same goes for %1.</source>
        <translation>De même pour %1.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanPanel</name>
    <message>
        <source>The plan</source>
        <translation>Le plan</translation>
    </message>
    <message>
        <source>Hide Plan</source>
        <translation>Masquer le plan</translation>
    </message>
    <message>
        <source>Winning and blocking come first.</source>
        <translation>Gagner et parer passent avant tout.</translation>
    </message>
    <message>
        <source>A link: when the other side takes one end, take the other.</source>
        <translation>Un lien&#xa0;: quand l’adversaire prend un bout, prenez l’autre.</translation>
    </message>
    <message>
        <source>A number: otherwise take the smallest within reach.</source>
        <translation>Un numéro&#xa0;: sinon, prenez le plus petit accessible.</translation>
    </message>
    <message>
        <source>How to Read It</source>
        <translation>Comment le lire</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanPractice</name>
    <message>
        <source>That leaves the plan</source>
        <translation>Ce coup s’écarte du plan</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The plan wins!</source>
        <translation>Le plan gagne&#xa0;!</translation>
    </message>
    <message>
        <source>The plan holds the tie</source>
        <translation>Le plan tient le nul</translation>
    </message>
    <message>
        <source>Once more, the computer may try other replies.</source>
        <translation>Si vous recommencez, l’ordinateur peut tenter d’autres réponses.</translation>
    </message>
    <message>
        <source>Once More</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Follow the plan</source>
        <translation>Suivez le plan</translation>
    </message>
    <message>
        <source>%1 played %2. What does the plan say?</source>
        <translation>%1 a joué %2. Que dit le plan&#xa0;?</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>À l’ordinateur de jouer</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Playing</name>
    <message>
        <source>It is a tie</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>La grille est pleine.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>Abandon&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Four in a line.</source>
        <translation>Quatre pions alignés.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>You have been winning at this level. Ready for %1?</source>
        <translation>Vous gagnez souvent à ce niveau. On passe au niveau %1&#xa0;?</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>L’ordinateur gagne</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Redo goes on with the game; a new move starts another line.</source>
        <translation>«&#xa0;Rétablir&#xa0;» poursuit la partie&#xa0;; un nouveau coup ouvre une autre variante.</translation>
    </message>
    <message>
        <source>Click a column, or press 1 to %1.</source>
        <translation>Cliquez sur une colonne ou tapez un chiffre de 1 à %1.</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>À l’ordinateur de jouer</translation>
    </message>
    <message>
        <source>The game waits while you look back.</source>
        <translation>La partie est en pause pendant que vous revoyez les coups.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>A side line, not the game as played.</source>
        <translation>Une variante, et non la partie jouée.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Send your move to your friend, and paste the reply here.</source>
        <translation>Envoyez votre coup à votre ami et collez sa réponse ici.</translation>
    </message>
    <message>
        <source>It left the course Beat Perfect.</source>
        <translation>Ce coup sort du cours «&#xa0;Battre Parfait&#xa0;».</translation>
    </message>
    <message>
        <source>It left the course Beat Perfect, which has %1.</source>
        <translation>Ce coup sort du cours «&#xa0;Battre Parfait&#xa0;», qui indique %1.</translation>
    </message>
    <message>
        <source>A side line: %1 plays column %2, not column %3.</source>
        <translation>Une variante&#xa0;: %1 joue la colonne %2, et non la %3.</translation>
    </message>
    <message>
        <source>Perfect has been exact since move %1.</source>
        <translation>Parfait est exact depuis le coup %1.</translation>
    </message>
    <message>
        <source>Perfect had to estimate its last move.</source>
        <translation>Parfait a dû estimer son dernier coup.</translation>
    </message>
    <message>
        <source>Perfect was exact from move %1 on.</source>
        <translation>Parfait a été exact à partir du coup %1.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Program</name>
    <message>
        <source>The program failed with exit status %1.</source>
        <translation>Le programme a échoué avec le code de sortie %1.</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>Le programme a planté.</translation>
    </message>
    <message>
        <source>The program could not be started.</source>
        <translation>Le programme n’a pas pu être lancé.</translation>
    </message>
    <message>
        <source>The program ran past its time limit of %1 s.</source>
        <translation>Le programme a dépassé son temps limite de %1 s.</translation>
    </message>
    <message>
        <source>The program printed more than 64 KiB.</source>
        <translation>Le programme a affiché plus de 64 Kio.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Le programme a été arrêté.</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>La commande est vide.</translation>
    </message>
    <message>
        <source>A quote in the command is not closed.</source>
        <translation>Un guillemet de la commande n’est pas fermé.</translation>
    </message>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>Le programme «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>“%1” is not executable. Put its interpreter, such as python3, before it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas exécutable. Faites-le précéder de son interpréteur, par exemple python3.</translation>
    </message>
    <message>
        <source>The program printed nothing.</source>
        <translation>Le programme n’a rien affiché.</translation>
    </message>
    <message>
        <source>The program printed “%1”, which is not a column.</source>
        <translation>Le programme a affiché «&#xa0;%1&#xa0;», qui n’est pas une colonne.</translation>
    </message>
    <message>
        <source>The program’s move is illegal. %1</source>
        <translation>Le coup du programme est illégal. %1</translation>
    </message>
    <message>
        <source>Columns count from 1.</source>
        <translation>Les colonnes sont numérotées à partir de 1.</translation>
    </message>
    <message>
        <source>The board file for the program could not be written (%1).</source>
        <translation>Impossible d’écrire le fichier de grille destiné au programme (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramEditor</name>
    <message>
        <source>Solver</source>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>&amp;Commande&#xa0;:</translation>
    </message>
    <message>
        <source>python3 ~/solver.py</source>
        <translation>python3 ~/solveur.py</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>&amp;Time for a move:</source>
        <translation>&amp;Temps par coup&#xa0;:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>For each move the command is run, without a shell, with the path of a board file as its last argument. That file has the rows from the top (0 is empty, 1 Red, 2 Yellow) and then the player to move. The program prints a column, counted from 1.</source>
        <translation>À chaque coup, la commande est lancée, sans shell, avec le chemin d’un fichier de grille en dernier argument. Ce fichier contient les rangées en partant du haut (0 pour vide, 1 pour Rouge, 2 pour Jaune), puis le joueur au trait. Le programme affiche une colonne, comptée à partir de 1.</translation>
    </message>
    <message>
        <source>Choose the Program</source>
        <translation>Choisir le programme</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Donnez-lui un nom.</translation>
    </message>
    <message>
        <source>Another solver has that name.</source>
        <translation>Un autre solveur porte déjà ce nom.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramPanel</name>
    <message>
        <source>Your Own Solver</source>
        <translation>Votre solveur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>Niveau&#xa0;:</translation>
    </message>
    <message>
        <source>Watch a Game</source>
        <translation>Voir une partie</translation>
    </message>
    <message>
        <source>Games:</source>
        <translation>Parties&#xa0;:</translation>
    </message>
    <message>
        <source>Play a Match</source>
        <translation>Lancer un match</translation>
    </message>
    <message>
        <source>Positions:</source>
        <translation>Positions&#xa0;:</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Évaluer</translation>
    </message>
    <message>
        <source>Grade on a File…</source>
        <translation>Évaluer sur fichier…</translation>
    </message>
    <message>
        <source>Kept the result:</source>
        <translation>Résultat conservé&#xa0;:</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>Milieu de partie</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Wrong answers (click one to see it on the board):</source>
        <translation>Mauvaises réponses (cliquez sur l’une d’elles pour la voir sur la grille)&#xa0;:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Another Trial</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>A tie became a loss</source>
        <translation>Un nul devenu défaite</translation>
    </message>
    <message>
        <source>A win became a tie</source>
        <translation>Un gain devenu nul</translation>
    </message>
    <message>
        <source>A win became a loss</source>
        <translation>Un gain devenu défaite</translation>
    </message>
    <message>
        <source>Remove %1 from the list? Its command is: %2</source>
        <translation>Supprimer %1 de la liste&#xa0;? Sa commande est&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Positions, One Move String a Line</source>
        <translation>Positions, une suite de coups par ligne</translation>
    </message>
    <message>
        <source>%1: no move in this position. %2</source>
        <translation>%1&#xa0;: aucun coup dans cette position. %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done.</source>
        <translation>%1&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>Forfeited for want of a legal move: %1.</source>
        <translation>Forfaits faute de coup légal&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: %2 won, %3 tied, %4 lost. The score is %5; with 95% confidence, between %6 and %7.</source>
        <translation>%1&#xa0;: victoires %2, nuls %3, défaites %4. Le score est de %5 (intervalle de confiance à 95&#xa0;%&#xa0;: de %6 à %7).</translation>
    </message>
    <message>
        <source>%1 of %2 (%3)</source>
        <translation>%1 sur %2 (%3)</translation>
    </message>
    <message>
        <source>The empty board</source>
        <translation>Grille vide</translation>
    </message>
    <message>
        <source>Trials so far:</source>
        <translation>Essais effectués&#xa0;:</translation>
    </message>
    <message>
        <source>Show Traceback</source>
        <translation>Voir la trace d’erreur</translation>
    </message>
    <message>
        <source>Add a program that is given a board file and prints a column. New Game then offers it as an opponent.</source>
        <translation>Ajoutez un programme qui reçoit un fichier de grille et affiche une colonne. «&#xa0;Nouvelle partie&#xa0;» le propose ensuite comme adversaire.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramTrial</name>
    <message numerus="yes">
        <source>%n line(s) of the file could not be used.</source>
        <translation>
            <numerusform>%n ligne du fichier est inutilisable.</numerusform>
            <numerusform>%n lignes du fichier sont inutilisables.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no move strings.</source>
        <translation>Le fichier ne contient aucune suite de coups.</translation>
    </message>
    <message>
        <source>Stopped, since it keeps failing in the same way. %1</source>
        <translation>Arrêt, car le programme échoue toujours de la même façon. %1</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PuzzlePanel</name>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>A wrong move ends the streak. A puzzle solved with a hint does not count.</source>
        <translation>Un mauvais coup met fin à la série. Un problème résolu avec un conseil ne compte pas.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PuzzleTrainer</name>
    <message>
        <source>Two threats at once</source>
        <translation>Deux menaces à la fois</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Menaces superposées</translation>
    </message>
    <message>
        <source>Forcing moves</source>
        <translation>Coups forcés</translation>
    </message>
    <message>
        <source>A quiet move</source>
        <translation>Un coup tranquille</translation>
    </message>
    <message>
        <source>The only defence</source>
        <translation>La seule défense</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’un problème…</translation>
    </message>
    <message>
        <source>The puzzle of %1.</source>
        <translation>Le problème du %1.</translation>
    </message>
    <message>
        <source>%1 to play and not lose</source>
        <translation>%1 joue et évite la défaite</translation>
    </message>
    <message>
        <source>Only one column holds. Every other loses within %1 moves.</source>
        <translation>Une seule colonne tient. Toutes les autres perdent en %1 coups au plus.</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 joue et gagne en %2</translation>
    </message>
    <message>
        <source>Only one column wins.</source>
        <translation>Une seule colonne gagne.</translation>
    </message>
    <message>
        <source>Right. Keep going.</source>
        <translation>Exact. Continuez.</translation>
    </message>
    <message>
        <source>Your rating rises by %1.</source>
        <translation>Votre classement monte de %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Theme: %1.</source>
        <translation>Thème&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Problème suivant</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Retry</name>
    <message>
        <source>Find a better move for %1</source>
        <translation>Trouvez un meilleur coup pour %1</translation>
    </message>
    <message>
        <source>The game stays as it was.</source>
        <translation>La partie reste inchangée.</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Recherche en cours…</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Ce n’est pas le bon coup</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>That is the best move</source>
        <translation>C’est le meilleur coup</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>C’est un bon coup</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ReviewGraph</name>
    <message>
        <source>Who could force a win</source>
        <translation>Qui pouvait forcer le gain</translation>
    </message>
    <message>
        <source>A longer bar is a nearer win; a pale one is an estimate.</source>
        <translation>Plus la barre est longue, plus le gain est proche&#xa0;; une barre pâle est une estimation.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Rules</name>
    <message>
        <source>A board has from 4 to 9 columns and rows.</source>
        <translation>Une grille a de 4 à 9 colonnes et rangées.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SetUp</name>
    <message>
        <source>Click to add a disc, or to take one out.</source>
        <translation>Cliquez pour ajouter ou retirer un pion.</translation>
    </message>
    <message>
        <source>This game would be over already. Take a disc out.</source>
        <translation>Cette partie serait déjà finie. Retirez un pion.</translation>
    </message>
    <message>
        <source>No game reaches these disc counts, but you can play from here.</source>
        <translation>Aucune partie n’aboutit à ces nombres de pions, mais vous pouvez jouer cette position.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Composez une position</translation>
    </message>
    <message>
        <source>The disc in column %1, row %2 is taken out.</source>
        <translation>Pion retiré en colonne %1, rangée %2.</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose Play first, to make this position the game.</source>
        <translation>Rien n’a été enregistré. Choisissez d’abord «&#xa0;Jouer&#xa0;» pour commencer une partie depuis cette position.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SetUpPanel</name>
    <message>
        <source>Disc to add</source>
        <translation>Pion à ajouter</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Au trait</translation>
    </message>
    <message>
        <source>Clear Board</source>
        <translation>Vider la grille</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SidePanel</name>
    <message>
        <source>Best line</source>
        <translation>Meilleure suite</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Best line: %1 of %2</source>
        <translation>Meilleure suite&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Shown on your move.</source>
        <translation>Affiché à votre tour.</translation>
    </message>
    <message>
        <source>An estimate above 0 is good for Red, and one below 0 for Yellow.</source>
        <translation>Une estimation positive est favorable à Rouge, une estimation négative à Jaune.</translation>
    </message>
    <message>
        <source>Deciding Move: %1</source>
        <translation>Coup décisif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go back a move to see it.</source>
        <translation>Reculez d’un coup pour la voir.</translation>
    </message>
    <message>
        <source>Show the whole line on the board</source>
        <translation>Montrer toute la suite sur la grille</translation>
    </message>
    <message>
        <source>Accuracy is the share of a side’s moves that were no mistake.</source>
        <translation>La précision est la part des coups d’un camp qui ne sont pas des erreurs.</translation>
    </message>
    <message>
        <source>Review of a side line</source>
        <translation>Bilan d’une variante</translation>
    </message>
    <message>
        <source>Goes to your first move that the course Beat Perfect does not teach.</source>
        <translation>Va à votre premier coup que le cours «&#xa0;Battre Parfait&#xa0;» n’enseigne pas.</translation>
    </message>
    <message>
        <source>%1 begins: %2</source>
        <extracomment>%1 is Red or Yellow, and %2 the columns of the next moves, such as &quot;4, 4, 5&quot;.</extracomment>
        <translation>%1 commence&#xa0;: %2</translation>
    </message>
    <message>
        <source>Estimated at depth %1.</source>
        <translation>Estimé à la profondeur %1.</translation>
    </message>
    <message>
        <source>Estimated so far…</source>
        <translation>Estimation en cours…</translation>
    </message>
    <message>
        <source>Left the Course: Move %1</source>
        <translation>Hors du cours&#xa0;: coup %1</translation>
    </message>
    <message>
        <source>No Deciding Move</source>
        <translation>Aucun coup décisif</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SidesDialog</name>
    <message>
        <source>Open Several Games</source>
        <translation>Ouvrir plusieurs parties</translation>
    </message>
    <message>
        <source>Which side did you play?</source>
        <translation>Quel camp avez-vous joué&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Red in All</source>
        <translation>&amp;Rouge partout</translation>
    </message>
    <message>
        <source>&amp;Yellow in All</source>
        <translation>&amp;Jaune partout</translation>
    </message>
    <message>
        <source>Not my game</source>
        <translation>Pas ma partie</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 after move %2</source>
        <translation>%1 après le coup %2</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>En cours</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Study</name>
    <message>
        <source>Analysis: %1 to move</source>
        <translation>Analyse&#xa0;: à %1 de jouer</translation>
    </message>
    <message>
        <source>Try either side’s moves. Undo goes back.</source>
        <translation>Essayez les coups des deux camps. «&#xa0;Annuler&#xa0;» revient en arrière.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Analysis: %1 wins</source>
        <translation>Analyse&#xa0;: %1 gagne</translation>
    </message>
    <message>
        <source>Analysis: a tie</source>
        <translation>Analyse&#xa0;: match nul</translation>
    </message>
    <message>
        <source>Undo goes back.</source>
        <translation>«&#xa0;Annuler&#xa0;» revient en arrière.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Table</name>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Liste des coups</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>Composer une &amp;position</translation>
    </message>
    <message>
        <source>&amp;Copy Board</source>
        <translation>&amp;Copier la grille</translation>
    </message>
    <message>
        <source>Copy &amp;Moves</source>
        <translation>Copier les co&amp;ups</translation>
    </message>
    <message>
        <source>&amp;Paste Board or Moves</source>
        <translation>C&amp;oller une grille ou des coups</translation>
    </message>
    <message>
        <source>E&amp;xport Picture…</source>
        <translation>E&amp;xporter une image…</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>&amp;Threats</source>
        <translation>&amp;Menaces</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Jouer le plan</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Search &amp;Depth…</source>
        <translation>Pro&amp;fondeur de recherche…</translation>
    </message>
    <message>
        <source>Your Own &amp;Solver</source>
        <translation>Votre &amp;solveur</translation>
    </message>
    <message>
        <source>Show Better Move</source>
        <translation>Voir un meilleur coup</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Erreur précédente</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Tutor</name>
    <message>
        <source>Step %1 of %2: you are %3</source>
        <translation>Étape %1 sur %2&#xa0;: vous jouez %3</translation>
    </message>
    <message>
        <source>In this lesson, answer on top: play %1.</source>
        <translation>Dans cette leçon, répondez par-dessus&#xa0;: jouez %1.</translation>
    </message>
    <message>
        <source>Right. Now win in %1.</source>
        <translation>Exact. Maintenant, gagnez en %1.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>That was the last lesson</source>
        <translation>C’était la dernière leçon</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Leçon terminée</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Back to Course</source>
        <translation>Retour au cours</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Window</name>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Connect Four boards (*.txt *.csv *.json)</source>
        <translation>Grilles de Puissance 4 (*.txt *.csv *.json)</translation>
    </message>
    <message>
        <source>Connect Four boards (*.txt)</source>
        <translation>Grilles de Puissance 4 (*.txt)</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacte</translation>
    </message>
    <message>
        <source>Go back to the game first.</source>
        <translation>Revenez d’abord à la partie.</translation>
    </message>
    <message>
        <source>Show what every column is worth</source>
        <translation>Montre ce que vaut chaque colonne</translation>
    </message>
    <message>
        <source>Judge every move of the game</source>
        <translation>Évalue chaque coup de la partie</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>The picture was not saved. %1</source>
        <translation>L’image n’a pas été enregistrée. %1</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 à 9</translation>
    </message>
    <message>
        <source>Drop a disc into that column</source>
        <translation>Lâcher un pion dans cette colonne</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Entrée ou Espace</translation>
    </message>
    <message>
        <source>Play the chosen column</source>
        <translation>Jouer la colonne choisie</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Red and Yellow take turns to drop a disc into a column. The first with four discs in a line, across, up or slanting, wins. A full board is a tie.</source>
        <translation>Rouge et Jaune lâchent tour à tour un pion dans une colonne. Le premier à aligner quatre pions, à l’horizontale, à la verticale ou en diagonale, gagne. Une grille pleine donne un match nul.</translation>
    </message>
    <message>
        <source>Hints and analysis</source>
        <translation>Conseils et analyse</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>A good move keeps the result but is not the best. A mistake turns a win into a tie or a loss, or a tie into a loss. Choose one in the list to try it again.</source>
        <translation>Un bon coup conserve le résultat sans être le meilleur. Une erreur transforme un gain en nul ou en défaite, ou un nul en défaite. Choisissez-en une dans la liste pour réessayer.</translation>
    </message>
    <message>
        <source>The coach waits until this game has ended.</source>
        <translation>L’entraîneur attend la fin de cette partie.</translation>
    </message>
    <message>
        <source>Arrow keys in the move list</source>
        <translation>Flèches dans la liste des coups</translation>
    </message>
    <message>
        <source>Left and right along a line, up and down through all lines</source>
        <translation>Gauche et droite dans une variante, haut et bas à travers toutes les variantes</translation>
    </message>
    <message>
        <source>Hide the hint or the plan, or go back to the game</source>
        <translation>Masquer le conseil ou le plan, ou revenir à la partie</translation>
    </message>
    <message>
        <source>Hint gives the idea, and then the column. Analysis shows what every column is worth: “Win in 5” means that you win with your fifth disc from now, whatever the other side does. Where the end is too far to see you get an estimate: above 0 is good for Red, below 0 for Yellow.</source>
        <translation>«&#xa0;Conseil&#xa0;» donne l’idée, puis la colonne. L’analyse montre ce que vaut chaque colonne&#xa0;: «&#xa0;Gain en 5&#xa0;» signifie que vous gagnez avec votre cinquième pion à partir de maintenant, quoi que fasse l’adversaire. Quand la fin est trop lointaine, vous obtenez une estimation&#xa0;: positive, elle favorise Rouge&#xa0;; négative, Jaune.</translation>
    </message>
    <message>
        <source>Threats and plans</source>
        <translation>Menaces et plans</translation>
    </message>
    <message>
        <source>A threat is an empty cell that would complete a four. It is odd or even by its row. Cells are named by letter and row: a1 is at the bottom left.</source>
        <translation>Une menace est une case vide qui compléterait un alignement de quatre. Elle est paire ou impaire selon sa rangée. Une case se désigne par sa lettre et sa rangée&#xa0;: a1 est en bas à gauche.</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>Redemander</translation>
    </message>
    <message>
        <source>Search Depth</source>
        <translation>Profondeur de recherche</translation>
    </message>
    <message>
        <source>How many single moves should hints and analysis look ahead? Exact looks to the end.</source>
        <translation>Combien de demi-coups les conseils et l’analyse doivent-ils anticiper&#xa0;? «&#xa0;Exacte&#xa0;» calcule jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>JPEG image (*.jpg *.jpeg)</source>
        <translation>Image JPEG (*.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The picture was not saved. Parlour cannot write “.%1” files: end the name with .png, .jpg or .svg.</source>
        <translation>L’image n’a pas été enregistrée. Parlour ne sait pas écrire les fichiers «&#xa0;.%1&#xa0;»&#xa0;: terminez le nom par .png, .jpg ou .svg.</translation>
    </message>
    <message>
        <source>Left and Right</source>
        <translation>Gauche et Droite</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Choisir une colonne</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Haut et Bas</translation>
    </message>
    <message>
        <source>Go through the cells of that column</source>
        <translation>Parcourir les cases de cette colonne</translation>
    </message>
    <message>
        <source>Solver: %1</source>
        <translation>Solveur&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Red:</source>
        <translation>&amp;Rouge&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Yellow:</source>
        <translation>&amp;Jaune&#xa0;:</translation>
    </message>
    <message>
        <source>A plan wins, or holds a tie, without looking ahead: answer each disc at the other end of its link, and otherwise take the numbered cells in order. Every plan is proved against every reply.</source>
        <translation>Un plan gagne, ou tient le nul, sans rien calculer&#xa0;: répondez à chaque pion à l’autre bout de son lien, et sinon prenez les cases numérotées dans l’ordre. Chaque plan est prouvé contre toute réponse.</translation>
    </message>
    <message>
        <source>Accuracy is the share of a side’s moves that were no mistake. The graph shows who could force a win after each move: a longer bar is a nearer win, and a pale one an estimate.</source>
        <translation>La précision est la part des coups d’un camp qui ne sont pas des erreurs. Le graphique montre qui pouvait forcer le gain après chaque coup&#xa0;: plus la barre est longue, plus le gain est proche, et une barre pâle est une estimation.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::CheckView</name>
    <message>
        <source>Leave out the words that a pupil knows</source>
        <translation>Écarter les mots que l’élève sait déjà</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, terminé</translation>
    </message>
    <message>
        <source>There is no voice, so a word without a clue is shown until the pupil types.</source>
        <translation>Il n’y a pas de voix&#xa0;: un mot sans indice reste affiché jusqu’à ce que l’élève écrive.</translation>
    </message>
    <message>
        <source>The teacher reads the words aloud, in the list’s order</source>
        <translation>L’enseignant dicte les mots dans l’ordre de la liste</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::CheckedAnswer</name>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>Only a capital letter is missing</source>
        <translation>Il ne manque qu’une majuscule</translation>
    </message>
    <message>
        <source>Only an accent is wrong</source>
        <translation>Seul un accent est faux</translation>
    </message>
    <message>
        <source>Only the article is missing</source>
        <translation>Il ne manque que l’article</translation>
    </message>
    <message>
        <source>Only the article is wrong</source>
        <translation>Seul l’article est faux</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Pas tout à fait</translation>
    </message>
    <message>
        <source>It is %1, spelt %2.</source>
        <translation>C’est %1, qui s’écrit %2.</translation>
    </message>
    <message>
        <source>You typed %1.</source>
        <translation>Vous avez tapé %1.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ClassView</name>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Round of the Weak Words</source>
        <translation>Manche des mots fragiles</translation>
    </message>
    <message>
        <source>Sheet of the Weak Words</source>
        <translation>Fiche des mots fragiles</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>&amp;Add Pupils…</source>
        <translation>&amp;Ajouter des élèves…</translation>
    </message>
    <message>
        <source>&amp;New Class…</source>
        <translation>&amp;Nouvelle classe…</translation>
    </message>
    <message>
        <source>Rename the &amp;Class…</source>
        <translation>Renommer la &amp;classe…</translation>
    </message>
    <message>
        <source>Remove the C&amp;lass…</source>
        <translation>Supprimer la c&amp;lasse…</translation>
    </message>
    <message>
        <source>&amp;Rename %1…</source>
        <translation>&amp;Renommer %1…</translation>
    </message>
    <message>
        <source>Rename a Pupil (click their row first)</source>
        <translation>Renommer un élève (cliquez d’abord sur sa ligne)</translation>
    </message>
    <message>
        <source>Re&amp;move %1…</source>
        <translation>&amp;Supprimer %1…</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>That name is taken. Name:</source>
        <translation>Ce nom est déjà pris. Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Remove %1 and all their marks? This cannot be undone.</source>
        <translation>Supprimer %1 et tous ses résultats&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Remove “%1”, its pupils and all their marks? This cannot be undone.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;», ses élèves et tous leurs résultats&#xa0;? Cette action est irréversible.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Classroom</name>
    <message>
        <source>Reading the word list…</source>
        <translation>Lecture de la liste de mots…</translation>
    </message>
    <message>
        <source>Click each word that is wrong</source>
        <translation>Cliquez sur chaque mot faux</translation>
    </message>
    <message>
        <source>The pupil’s other words count as right. The first column ticks a test without a fault, or takes a test back.</source>
        <translation>Les autres mots de l’élève comptent comme justes. La première colonne coche un test sans faute, ou annule un test.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>Spelling Check</source>
        <translation>Test d’orthographe</translation>
    </message>
    <message>
        <source>Tick a Paper Test</source>
        <translation>Noter un test papier</translation>
    </message>
    <message>
        <source>Hardest: %1</source>
        <translation>Les plus difficiles&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>The first %n word(s) of the list.</source>
        <translation>
            <numerusform>%n mot, le premier de la liste.</numerusform>
            <numerusform>Les %n premiers mots de la liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>No weak words in checks or paper tests so far.</source>
        <translation>Aucun mot fragile dans les tests pour l’instant.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ComputerSeat</name>
    <message>
        <source>Every letter has been asked, but some places are empty.</source>
        <translation>Toutes les lettres ont été demandées, mais des cases restent vides.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Cover</name>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Guess the word, in any language and from any list.</source>
        <translation>Devinez le mot, dans la langue et la liste de votre choix.</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Mot %1 sur %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Égalité</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Keyboard</name>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>%1: in the word</source>
        <translation>%1&#xa0;: dans le mot</translation>
    </message>
    <message>
        <source>%1: not in the word</source>
        <translation>%1&#xa0;: absente du mot</translation>
    </message>
    <message>
        <source>%1: suggested</source>
        <translation>%1&#xa0;: conseillée</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::LadderChart</name>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencé</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Retenu</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Your week</source>
        <translation>Votre semaine</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListCommands</name>
    <message>
        <source>Reading the word list…</source>
        <translation>Lecture de la liste de mots…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Word List</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some words first.</source>
        <translation>Il n’y a pas de texte à coller. Copiez d’abord des mots.</translation>
    </message>
    <message>
        <source>The list was saved as a new one. My Lists has it.</source>
        <translation>Une nouvelle liste a été enregistrée. Vous la trouverez dans «&#xa0;Mes listes&#xa0;».</translation>
    </message>
    <message>
        <source>That has no words, and looks like a game of Connect Four. Paste it there.</source>
        <translation>Ce texte ne contient aucun mot et ressemble à une partie de Puissance 4. Collez-le dans ce jeu.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListCorrections</name>
    <message>
        <source>Click a column’s head, or a row, to say what it is.</source>
        <translation>Cliquez sur l’en-tête d’une colonne, ou sur une ligne, pour indiquer son rôle.</translation>
    </message>
    <message>
        <source>The table as it was read</source>
        <translation>Le tableau tel qu’il a été lu</translation>
    </message>
    <message>
        <source>The space bar offers what to do with this row and this column.</source>
        <translation>La barre d’espace propose des actions pour cette ligne et cette colonne.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Feuille&#xa0;:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>&amp;Séparateur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Encodage&#xa0;:</translation>
    </message>
    <message>
        <source>Show &amp;articles and bracketed parts from the start</source>
        <translation>Montrer d’emblée &amp;articles et parenthèses</translation>
    </message>
    <message>
        <source>Ta&amp;ke the first of “sofa / couch”</source>
        <translation>&amp;Garder le premier de «&#xa0;sofa / canapé&#xa0;»</translation>
    </message>
    <message>
        <source>Leave out n&amp;umbers and bullets before words</source>
        <translation>Ignorer numéros et p&amp;uces devant les mots</translation>
    </message>
    <message>
        <source>Leave out num&amp;bers after words</source>
        <translation>Ignorer les nom&amp;bres après les mots</translation>
    </message>
    <message>
        <source>Leave out p&amp;ossessives, such as “otter’s”</source>
        <translation>Ignorer les p&amp;ossessifs, comme «&#xa0;otter’s&#xa0;»</translation>
    </message>
    <message>
        <source>Leave out na&amp;mes (words with a capital)</source>
        <translation>Ignorer les noms propres (à majus&amp;cule)</translation>
    </message>
    <message>
        <source>A remark in brackets is the &amp;clue</source>
        <translation>Une remarque entre parenthèses sert d’&amp;indice</translation>
    </message>
    <message>
        <source>The clue runs to the end of its l&amp;ine</source>
        <translation>L’indice va &amp;jusqu’au bout de la ligne</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Deux-points</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Tiret</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Signe égal</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Choose one, or type your own</source>
        <translation>Choisissez-en un, ou tapez le vôtre</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinois</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tableau %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Toutes les feuilles</translation>
    </message>
    <message>
        <source>Par&amp;t:</source>
        <translation>Sec&amp;tion&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Mots</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>&amp;Indices</translation>
    </message>
    <message>
        <source>&amp;Spare Clues, for Rows Without One</source>
        <translation>Indices de &amp;secours, pour les lignes qui n’en ont pas</translation>
    </message>
    <message>
        <source>&amp;Topics</source>
        <translation>&amp;Thèmes</translation>
    </message>
    <message>
        <source>&amp;Not Used</source>
        <translation>&amp;Non utilisée</translation>
    </message>
    <message>
        <source>&amp;Every Column Holds Words</source>
        <translation>&amp;Chaque colonne contient des mots</translation>
    </message>
    <message>
        <source>&amp;Play This Row</source>
        <translation>&amp;Jouer cette ligne</translation>
    </message>
    <message>
        <source>&amp;Leave It Out</source>
        <translation>L’i&amp;gnorer</translation>
    </message>
    <message>
        <source>Make It a &amp;Heading</source>
        <translation>En &amp;faire un titre</translation>
    </message>
    <message>
        <source>Leave Out All Rows &amp;Above</source>
        <translation>Ignorer toutes les lignes &amp;au-dessus</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListEditor</name>
    <message>
        <source>Word List</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Mots et indices</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>Enregistrer une &amp;copie…</translation>
    </message>
    <message>
        <source>Save and Play</source>
        <translation>Enregistrer et jouer</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) can be played.</source>
        <translation>
            <numerusform>%n mot est jouable.</numerusform>
            <numerusform>%n mots sont jouables.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) will be skipped.</source>
        <translation>
            <numerusform>%n mot sera ignoré.</numerusform>
            <numerusform>%n mots seront ignorés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a word in the empty row, or paste a list.</source>
        <translation>Saisissez un mot dans la ligne vide ou collez une liste.</translation>
    </message>
    <message>
        <source>Word lists (*.txt)</source>
        <translation>Listes de mots (*.txt)</translation>
    </message>
    <message>
        <source>The copy was saved.</source>
        <translation>La copie a été enregistrée.</translation>
    </message>
    <message>
        <source>Discard the changes to this list?</source>
        <translation>Abandonner les modifications de cette liste&#xa0;?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Select the words to remove.</source>
        <translation>Sélectionnez les mots à supprimer.</translation>
    </message>
    <message>
        <source>The list has no words yet.</source>
        <translation>La liste ne contient encore aucun mot.</translation>
    </message>
    <message>
        <source>Parlour ended before this list was saved. It is as you left it.</source>
        <translation>Parlour s’est fermé avant l’enregistrement de cette liste. Elle est telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Ne&amp;xt Problem</source>
        <translation>&amp;Problème suivant</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListPreview</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Skipped words</source>
        <translation>Mots ignorés</translation>
    </message>
    <message>
        <source>&amp;Guess Again</source>
        <translation>&amp;Redétecter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation>Lecture… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Skipped (%1)</source>
        <translation>Ignorés (%1)</translation>
    </message>
    <message>
        <source>The first %1 rows are shown.</source>
        <translation>Les %1 premières lignes sont affichées.</translation>
    </message>
    <message>
        <source>Up&amp;date my list of this name, so that practice goes on</source>
        <translation>Mettre à jour ma liste &amp;du même nom pour poursuivre la révision</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Words (%1)</source>
        <translation>Mots (%1)</translation>
    </message>
    <message>
        <source>Word List</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Not &amp;Right?</source>
        <translation>&amp;Mal lue ?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListPreviewModel</name>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Spare clues</source>
        <translation>Indices de secours</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisée</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListTableModel</name>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Why it cannot be played</source>
        <translation>Pourquoi il n’est pas jouable</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thème</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MarkTable</name>
    <message>
        <source>Pupils by words</source>
        <translation>Tableau des élèves et des mots</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MarkTableModel</name>
    <message>
        <source>%1: %2 of %3 right</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>non demandé</translation>
    </message>
    <message>
        <source>typed “%1”</source>
        <translation>a tapé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>due again</source>
        <translation>à revoir</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Justes</translation>
    </message>
    <message numerus="yes">
        <source>%n weak</source>
        <translation>
            <numerusform>%n à aider</numerusform>
            <numerusform>%n à aider</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Markbook</name>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>shaky</source>
        <translation>hésitant</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Justes</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Fragiles</translation>
    </message>
    <message>
        <source>Weak pupils</source>
        <translation>Élèves à aider</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Model</name>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>It is not your turn to guess.</source>
        <translation>Ce n’est pas à vous de deviner.</translation>
    </message>
    <message>
        <source>First mark every place where %1 stands.</source>
        <translation>Marquez d’abord chaque case où se trouve la lettre %1.</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Lecture de la liste de mots…</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MyListsDialog</name>
    <message>
        <source>My Lists</source>
        <translation>Mes listes</translation>
    </message>
    <message>
        <source>My lists</source>
        <translation>Mes listes</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>&amp;Colonnes…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The lists that you open, paste or write will be here.</source>
        <translation>Les listes que vous ouvrez, collez ou écrivez apparaîtront ici.</translation>
    </message>
    <message>
        <source>Made in Parlour</source>
        <translation>Créée dans Parlour</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>Res&amp;taurer</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Supprimée&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Effacer…</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translation>Suit le fichier %1</translation>
    </message>
    <message>
        <source>From %1. If that file has moved, open it and the list follows it again.</source>
        <translation>Vient de %1. Si ce fichier a été déplacé, ouvrez-le et la liste le suivra de nouveau.</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Effacer «&#xa0;%1&#xa0;» pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>For another Parlour (*.%1)</source>
        <translation>Pour un autre Parlour (*.%1)</translation>
    </message>
    <message>
        <source>Word lists (*.txt)</source>
        <translation>Listes de mots (*.txt)</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>Exporter la liste</translation>
    </message>
    <message>
        <source>The list was exported.</source>
        <translation>La liste a été exportée.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Narration</name>
    <message>
        <source>Clue: %1</source>
        <translation>Indice&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words found: %1</source>
        <translation>Mots trouvés&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 blanks</source>
        <extracomment>Letters in a row that are still hidden; always more than one.</extracomment>
        <translation>%1 cases vides</translation>
    </message>
    <message>
        <source>New word. Place %1: %2</source>
        <extracomment>%1 is a position in the word, and %2 the letter there, or &quot;blank&quot;.</extracomment>
        <translation>Nouveau mot. Case %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Case %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>blank</source>
        <extracomment>A letter that is still hidden.</extracomment>
        <translation>vide</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The gap between two words.</extracomment>
        <translation>espace</translation>
    </message>
    <message>
        <source>hyphen</source>
        <translation>trait d’union</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>apostrophe</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>virgule</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>Le mot&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong guesses: %1</source>
        <translation>Erreurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>The score: %1</source>
        <extracomment>%1 is a list such as &quot;Owls 7, Foxes 2&quot;.</extracomment>
        <translation>Score&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::NewGame</name>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>The Computer’s Word</source>
        <translation>Le mot de l’ordinateur</translation>
    </message>
    <message>
        <source>Guess one word after another.</source>
        <translation>Devinez un mot après l’autre.</translation>
    </message>
    <message>
        <source>One types a secret word, and the other guesses.</source>
        <translation>L’un saisit un mot secret, l’autre le devine.</translation>
    </message>
    <message>
        <source>(each miss pops one)</source>
        <translation>(un éclate à chaque erreur)</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Misses allowed:</source>
        <translation>&amp;Erreurs permises&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Balloons:</source>
        <translation>&amp;Ballons&#xa0;:</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Learn words until you can write them.</source>
        <translation>Apprenez des mots jusqu’à savoir les écrire.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Two to eight guess in turn.</source>
        <translation>De deux à huit, tour à tour.</translation>
    </message>
    <message>
        <source>The Computer Guesses</source>
        <translation>L’ordinateur devine</translation>
    </message>
    <message>
        <source>You think of the word.</source>
        <translation>Vous pensez à un mot.</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Sournois</translation>
    </message>
    <message>
        <source>The word keeps changing.</source>
        <translation>Le mot change sans cesse.</translation>
    </message>
    <message>
        <source>Word&amp;s:</source>
        <translation>Mo&amp;ts :</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Façon de jouer</translation>
    </message>
    <message>
        <source>Word after word</source>
        <translation>Mot après mot</translation>
    </message>
    <message>
        <source>How many can you find?</source>
        <translation>Combien en trouverez-vous ?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Openings</name>
    <message>
        <source>This word cannot be played. %1</source>
        <translation>Ce mot n’est pas jouable. %1</translation>
    </message>
    <message>
        <source>Say how many letters your word has, from 1 to %1.</source>
        <translation>Indiquez le nombre de lettres de votre mot, de 1 à %1.</translation>
    </message>
    <message>
        <source>Name at least two teams, each differently.</source>
        <translation>Nommez au moins deux équipes, avec des noms différents.</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n équipe</numerusform>
            <numerusform>%n équipes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::OverviewPage</name>
    <message>
        <source>Ask &amp;meanings too</source>
        <translation>Demander aussi le &amp;sens</translation>
    </message>
    <message>
        <source>&amp;Stop List</source>
        <translation>A&amp;rrêter la liste</translation>
    </message>
    <message>
        <source>Your lists and words</source>
        <translation>Vos listes et vos mots</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>From each list</source>
        <translation>De chaque liste</translation>
    </message>
    <message>
        <source>Its words no longer come up. What you know of them is kept.</source>
        <translation>Ses mots ne reviennent plus. Ce que vous en savez est conservé.</translation>
    </message>
    <message>
        <source>&amp;Add List…</source>
        <translation>Ajouter une &amp;liste…</translation>
    </message>
    <message>
        <source>New words a &amp;day:</source>
        <translation>&amp;Nouveaux mots par jour&#xa0;:</translation>
    </message>
    <message>
        <source>Other Languages</source>
        <translation>Autres langues</translation>
    </message>
    <message>
        <source>Words that you missed in games</source>
        <translation>Mots manqués en jouant</translation>
    </message>
    <message>
        <source>%1 of %2 learnt</source>
        <translation>Acquis&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n à revoir</numerusform>
            <numerusform>%n à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Demain</translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>Dans %n jour</numerusform>
            <numerusform>Dans %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>This word has slipped.</source>
        <translation>Il y a eu une faute dans ce mot.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::OwnLists</name>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>The word list is not in this library.</source>
        <translation>La liste de mots n’est pas dans cette bibliothèque.</translation>
    </message>
    <message>
        <source>%1 cannot be read now, so its earlier words are played. %2</source>
        <translation>Impossible de lire %1 pour l’instant&#xa0;: ses anciens mots sont donc utilisés. %2</translation>
    </message>
    <message>
        <source>%1 (until %2)</source>
        <translation>%1 (jusqu’au %2)</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Playing</name>
    <message>
        <source>Try %1</source>
        <translation>Essayez %1</translation>
    </message>
    <message>
        <source>It is a good guess, but it may be wrong.</source>
        <translation>C’est un bon pari, mais sans garantie.</translation>
    </message>
    <message>
        <source>Pick a letter</source>
        <translation>Choisissez une lettre</translation>
    </message>
    <message>
        <source>%1: pick a letter</source>
        <translation>%1&#xa0;: choisissez une lettre</translation>
    </message>
    <message>
        <source>%1 That cost nothing.</source>
        <translation>%1 Cet essai ne coûte rien.</translation>
    </message>
    <message>
        <source>Looking for a good letter…</source>
        <translation>Recherche d’une bonne lettre…</translation>
    </message>
    <message>
        <source>Read the clue under the word.</source>
        <translation>Lisez l’indice sous le mot.</translation>
    </message>
    <message>
        <source>Click it below, or type it.</source>
        <translation>Cliquez sur une lettre ci-dessous, ou tapez-la.</translation>
    </message>
    <message>
        <source>No, it is not %1.</source>
        <translation>Non, ce n’est pas %1.</translation>
    </message>
    <message>
        <source>Here is a letter for you: %1.</source>
        <translation>Voici une lettre pour vous&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Yes, %1 is there.</source>
        <translation>Oui, il y a un %1.</translation>
    </message>
    <message>
        <source>No, there is no %1.</source>
        <translation>Non, il n’y a pas de %1.</translation>
    </message>
    <message>
        <source>Does your word have %1?</source>
        <translation>Votre mot contient-il un %1&#xa0;?</translation>
    </message>
    <message>
        <source>If it does, mark each place with a click or Space, then choose Yes.</source>
        <translation>Si oui, marquez chaque case d’un clic ou avec Espace, puis choisissez «&#xa0;Oui&#xa0;».</translation>
    </message>
    <message>
        <source>No known word fits your answers. If one was wrong, use Undo.</source>
        <translation>Aucun mot connu ne convient à vos réponses. Si l’une était fausse, annulez-la.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>En attente de la réponse…</translation>
    </message>
    <message>
        <source>%1 is guessing</source>
        <translation>À %1 de deviner</translation>
    </message>
    <message>
        <source>The answers contradict each other</source>
        <translation>Les réponses se contredisent</translation>
    </message>
    <message>
        <source>Every letter has been asked, but some places are empty.</source>
        <translation>Toutes les lettres ont été demandées, mais des cases restent vides.</translation>
    </message>
    <message>
        <source>An earlier move</source>
        <translation>Retour sur un coup précédent</translation>
    </message>
    <message>
        <source>Redo goes on from here.</source>
        <translation>«&#xa0;Rétablir&#xa0;» reprend à partir d’ici.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>L’ordinateur réfléchit…</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>La réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>No guess made it change its word.</source>
        <translation>Aucune proposition ne lui a fait changer de mot.</translation>
    </message>
    <message>
        <source>It slipped through %1.</source>
        <translation>Il s’est faufilé par %1.</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>Vous avez trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Found!</source>
        <translation>Trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Mot passé</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>You beat the computer!</source>
        <translation>Vous avez battu l’ordinateur&#xa0;!</translation>
    </message>
    <message>
        <source>It could not find your word.</source>
        <translation>Il n’a pas trouvé votre mot.</translation>
    </message>
    <message>
        <source>The computer found it</source>
        <translation>L’ordinateur a trouvé</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Vous avez abandonné</translation>
    </message>
    <message>
        <source>You win this word</source>
        <translation>Vous remportez ce mot</translation>
    </message>
    <message>
        <source>%1 found it!</source>
        <translation>Trouvé par %1&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins this word</source>
        <translation>%1 remporte ce mot</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Podium</name>
    <message numerus="yes">
        <source>Place %1: %2, %n point(s)</source>
        <translation>
            <numerusform>Place %1&#xa0;: %2, %n point</numerusform>
            <numerusform>Place %1&#xa0;: %2, %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PracticeOverview</name>
    <message>
        <source>Hints are for a word that is being asked.</source>
        <translation>Les conseils ne sont disponibles que lorsqu’un mot est demandé.</translation>
    </message>
    <message numerus="yes">
        <source>You have learnt %n more word(s)!</source>
        <translation>
            <numerusform>Vous avez appris %n mot de plus&#xa0;!</numerusform>
            <numerusform>Vous avez appris %n mots de plus&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) without a slip.</source>
        <translation>
            <numerusform>Sans faute&#xa0;: %1 sur %n mot.</numerusform>
            <numerusform>Sans faute&#xa0;: %1 sur %n mots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tomorrow: %n word(s).</source>
        <translation>
            <numerusform>Demain&#xa0;: %n mot.</numerusform>
            <numerusform>Demain&#xa0;: %n mots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next words come back in %n day(s).</source>
        <translation>
            <numerusform>Les prochains mots reviennent dans %n jour.</numerusform>
            <numerusform>Les prochains mots reviennent dans %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Which words would you like to learn?</source>
        <translation>Quels mots voulez-vous apprendre&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n more word(s) for today</source>
        <translation>
            <numerusform>Encore %n mot pour aujourd’hui</numerusform>
            <numerusform>Encore %n mots pour aujourd’hui</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) due</source>
        <translation>
            <numerusform>%n mot à revoir</numerusform>
            <numerusform>%n mots à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>C’est tout pour aujourd’hui</translation>
    </message>
    <message>
        <source>Nothing is due today</source>
        <translation>Rien à revoir aujourd’hui</translation>
    </message>
    <message>
        <source>Add a list below, or paste one of your own.</source>
        <translation>Ajoutez une liste ci-dessous, ou collez l’une des vôtres.</translation>
    </message>
    <message>
        <source>Slipped: %1.</source>
        <translation>Avec faute : %1.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PracticeViews</name>
    <message>
        <source>&amp;Listen</source>
        <translation>Éc&amp;outer</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>More New Words</source>
        <translation>Plus de nouveaux mots</translation>
    </message>
    <message>
        <source>Practise Anyway</source>
        <translation>Réviser quand même</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Practising</name>
    <message>
        <source>It begins with %1.</source>
        <translation>Il commence par %1.</translation>
    </message>
    <message>
        <source>Practice is kept by itself. There is no game to save.</source>
        <translation>La révision s’enregistre toute seule. Il n’y a pas de partie à enregistrer.</translation>
    </message>
    <message>
        <source>Sho&amp;w Me</source>
        <translation>Montre&amp;z-moi</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>A new word</source>
        <translation>Un nouveau mot</translation>
    </message>
    <message>
        <source>Look at it closely, and say it. Soon you will have to find it.</source>
        <translation>Regardez-le bien et dites-le. Il faudra bientôt le retrouver.</translation>
    </message>
    <message>
        <source>I Know It</source>
        <translation>Je le connais</translation>
    </message>
    <message>
        <source>A new word: %1. %2</source>
        <translation>Un nouveau mot&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>What does it mean?</source>
        <translation>Que veut-il dire&#xa0;?</translation>
    </message>
    <message>
        <source>Click the meaning, or type its number.</source>
        <translation>Cliquez sur son sens, ou tapez son numéro.</translation>
    </message>
    <message>
        <source>What does %1 mean?</source>
        <translation>Que veut dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>Type what you hear</source>
        <translation>Tapez ce que vous entendez</translation>
    </message>
    <message>
        <source>Type the word</source>
        <translation>Tapez le mot</translation>
    </message>
    <message>
        <source>Type it whole, with its article, and press Enter.</source>
        <translation>Tapez-le en entier, avec son article, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Type it whole, and press Enter.</source>
        <translation>Tapez-le en entier, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>“%1” fits too, but another word is meant.</source>
        <translation>«&#xa0;%1&#xa0;» convient aussi, mais c’est un autre mot qui est attendu.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Regarder, cacher, écrire</translation>
    </message>
    <message>
        <source>Look at the word until you have it. Your first key covers it.</source>
        <translation>Regardez le mot jusqu’à le retenir. Il se cache dès la première touche.</translation>
    </message>
    <message>
        <source>Remember this word, and type it: %1</source>
        <translation>Retenez ce mot, puis tapez-le&#xa0;: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>Here it is</source>
        <translation>Le voici</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Pas tout à fait</translation>
    </message>
    <message>
        <source>It comes once more, to try without help.</source>
        <translation>Il reviendra une fois, pour essayer sans aide.</translation>
    </message>
    <message>
        <source>Look at it well. It comes again.</source>
        <translation>Regardez-le bien. Il reviendra.</translation>
    </message>
    <message>
        <source>It means: %1</source>
        <translation>Son sens&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PupilsPage</name>
    <message>
        <source>A new class</source>
        <translation>Une nouvelle classe</translation>
    </message>
    <message>
        <source>More pupils</source>
        <translation>D’autres élèves</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Ma classe</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Classe %1</translation>
    </message>
    <message>
        <source>Name of the class:</source>
        <translation>Nom de la classe&#xa0;:</translation>
    </message>
    <message>
        <source>Paste the class list, or type one name on each line:</source>
        <translation>Collez la liste de la classe, ou saisissez un nom par ligne&#xa0;:</translation>
    </message>
    <message>
        <source>To be added:</source>
        <translation>À ajouter&#xa0;:</translation>
    </message>
    <message>
        <source>Only the names are kept. Pupils are not listed under People.</source>
        <translation>Seuls les noms sont gardés. Les élèves ne figurent pas dans Personnes.</translation>
    </message>
    <message>
        <source>That is too long for a class list. Up to %1 pupils can be added at once.</source>
        <translation>C’est trop long pour une liste de classe. Vous pouvez ajouter jusqu’à %1 élèves à la fois.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Pupil(s)</source>
        <translation>
            <numerusform>Ajouter %n élève</numerusform>
            <numerusform>Ajouter %n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Pupils</source>
        <translation>Ajouter des élèves</translation>
    </message>
    <message>
        <source>The text has no name that is new to the class.</source>
        <translation>Le texte ne contient aucun nom nouveau pour la classe.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RiddleView</name>
    <message>
        <source>The word</source>
        <translation>Le mot</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Round</name>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Found with help</source>
        <translation>Trouvé avec aide</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Passé</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Erreurs</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RoundPlay</name>
    <message>
        <source>&amp;New Round</source>
        <translation>Nouvelle manc&amp;he</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Ré&amp;sumé</translation>
    </message>
    <message>
        <source>New Game starts a round with other teams.</source>
        <translation>«&#xa0;Nouvelle partie&#xa0;» lance une manche avec d’autres équipes.</translation>
    </message>
    <message>
        <source>The teams are in the middle of a round. Leave it? My Games keeps it.</source>
        <translation>Les équipes sont en pleine manche. La quitter&#xa0;? Elle reste dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) found</source>
        <translation>
            <numerusform>Mot trouvé&#xa0;: %1 sur %n</numerusform>
            <numerusform>Mots trouvés&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one was missed.</source>
        <translation>C’est un sans-faute.</translation>
    </message>
    <message>
        <source>Try the missed words again?</source>
        <translation>Réessayer les mots manqués&#xa0;?</translation>
    </message>
    <message>
        <source>The winner: %1!</source>
        <translation>Victoire&#xa0;: %1&#xa0;!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Égalité&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play the Missed Words</source>
        <translation>Rejouer les mots manqués</translation>
    </message>
    <message>
        <source>Missed words: %1</source>
        <translation>Mots manqués&#xa0;: %1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvés</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for %1.</source>
        <translation>
            <numerusform>%n point pour %1.</numerusform>
            <numerusform>%n points pour %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Rules</name>
    <message>
        <source>That guess is too long.</source>
        <translation>Cette proposition est trop longue.</translation>
    </message>
    <message>
        <source>“%1” is not a letter here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une lettre ici.</translation>
    </message>
    <message>
        <source>That guess has no letter.</source>
        <translation>Cette proposition ne contient aucune lettre.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>Vous avez déjà essayé %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>That move does not fit this game.</source>
        <translation>Ce coup ne convient pas à cette partie.</translation>
    </message>
    <message>
        <source>That answer contradicts an earlier one.</source>
        <translation>Cette réponse contredit une réponse précédente.</translation>
    </message>
    <message>
        <source>No word was given that can be played.</source>
        <translation>Aucun mot jouable n’a été donné.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RulesPage</name>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Find the hidden word, one letter at a time. A right letter shows wherever it stands. A wrong one is a miss. Five misses are allowed and the sixth loses, unless you choose another number under New Game.</source>
        <translation>Trouvez le mot caché, lettre par lettre. Une bonne lettre apparaît partout où elle se trouve. Une mauvaise compte comme une erreur. Cinq erreurs sont permises et la sixième fait perdre, sauf si vous choisissez un autre nombre dans «&#xa0;Nouvelle partie&#xa0;».</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Spaces, hyphens, digits and punctuation show from the start. A letter also finds its accented forms, unless they have keys of their own. Repeating a letter costs nothing.</source>
        <translation>Les espaces, traits d’union, chiffres et signes de ponctuation sont visibles dès le début. Une lettre révèle aussi ses formes accentuées, sauf si elles ont leur propre touche. Répéter une lettre ne coûte rien.</translation>
    </message>
    <message>
        <source>The whole word</source>
        <translation>Le mot entier</translation>
    </message>
    <message>
        <source>If you think that you know the word, use Guess the Word. A wrong guess is one miss.</source>
        <translation>Si vous pensez connaître le mot, choisissez «&#xa0;Deviner le mot&#xa0;». Une mauvaise proposition compte pour une erreur.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Hint helps a little more each time: first the clue, then a letter that is likely, and then a letter of the word. Skip Word shows the word, and counts it as missed.</source>
        <translation>«&#xa0;Conseil&#xa0;» aide un peu plus à chaque fois&#xa0;: d’abord l’indice, puis une lettre probable, enfin une lettre du mot. «&#xa0;Passer le mot&#xa0;» montre le mot et le compte comme manqué.</translation>
    </message>
    <message>
        <source>Rounds, teams and practice</source>
        <translation>Manches, équipes et révision</translation>
    </message>
    <message>
        <source>A round is so many words of a list, and ends with the ones that you missed.</source>
        <translation>Une manche compte un nombre fixe de mots d’une liste et se termine par ceux que vous avez manqués.</translation>
    </message>
    <message>
        <source>Teams take turns to guess. Each tile that a team turns is a point, and finishing the word is three more.</source>
        <translation>Les équipes devinent tour à tour. Chaque case retournée rapporte un point, et finir le mot en rapporte trois de plus.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <translation>Autres façons de jouer</translation>
    </message>
    <message>
        <source>A friend can type a word for you. The computer can guess your word while you mark where its letters stand. In a Devious game the computer keeps changing its word, but only to one that fits all it has told you.</source>
        <translation>Quelqu’un peut saisir un mot pour vous. L’ordinateur peut deviner votre mot pendant que vous marquez la place des lettres. En mode Sournois, l’ordinateur change sans cesse de mot, mais seulement pour un mot conforme à tout ce qu’il vous a dit.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Vos propres mots</translation>
    </message>
    <message>
        <source>Open, drop or paste a list with one word a line, or write one under Words. A clue may follow each word after a tab. KHangMan’s lists work too.</source>
        <translation>Ouvrez, déposez ou collez une liste d’un mot par ligne, ou écrivez-en une dans le menu Mots. Un indice peut suivre chaque mot, après une tabulation. Les listes de KHangMan fonctionnent aussi.</translation>
    </message>
    <message>
        <source>In practice you meet a word, find it as Hangman, and then type it whole. A word that you miss comes back at once, and one that you know after ever more days.</source>
        <translation>En révision, vous découvrez un mot, le trouvez comme au Pendu, puis le tapez en entier. Un mot manqué revient aussitôt, et un mot que vous savez à des intervalles de plus en plus longs.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RungStrip</name>
    <message>
        <source>Meet</source>
        <translation>Découvrir</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Trouver</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Retenir</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Sens</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) to go</source>
        <translation>
            <numerusform>Encore %n étape</numerusform>
            <numerusform>Encore %n étapes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SecretForm</name>
    <message>
        <source>&amp;Secret word or phrase:</source>
        <translation>Mot ou e&amp;xpression à deviner&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Clue:</source>
        <translation>&amp;Indice&#xa0;:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Show the word</source>
        <translation>Afficher le mot</translation>
    </message>
    <message>
        <source>Your Word</source>
        <translation>Votre mot</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SecretWord</name>
    <message>
        <source>%1: think of a word</source>
        <translation>%1&#xa0;: pensez à un mot</translation>
    </message>
    <message>
        <source>%1 looks away until it is typed.</source>
        <translation>%1 ne regarde pas pendant la saisie.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SpellingCard</name>
    <message>
        <source>&amp;Listen</source>
        <translation>Éc&amp;outer</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Majuscules</translation>
    </message>
    <message>
        <source>The word for: %1</source>
        <translation>Le mot pour&#xa0;: %1</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>Le mot</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SpellingCheck</name>
    <message>
        <source>Thank you, %1.</source>
        <translation>Merci, %1.</translation>
    </message>
    <message>
        <source>%1 has no words left today.</source>
        <translation>%1 n’a plus de mots pour aujourd’hui.</translation>
    </message>
    <message>
        <source>Who is next? Choose your name</source>
        <translation>À qui le tour&#xa0;? Choisissez votre nom</translation>
    </message>
    <message>
        <source>End the Check</source>
        <translation>Finir le test</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>%1: word %2 of %3</source>
        <translation>%1&#xa0;: mot %2 sur %3</translation>
    </message>
    <message>
        <source>Look at it well. It is covered when you type.</source>
        <translation>Regardez-le bien. Il se cache dès que vous tapez.</translation>
    </message>
    <message>
        <source>Type it, then press Enter.</source>
        <translation>Tapez-le, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>I Don’t Know</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message>
        <source>Enter goes on.</source>
        <translation>Entrée pour continuer.</translation>
    </message>
    <message>
        <source>That was the last: %1 of %2 right.</source>
        <translation>C’était le dernier. Mots justes&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Supply</name>
    <message>
        <source>The word list could not be read, so this word is a built-in one.</source>
        <translation>La liste de mots était illisible&#xa0;: ce mot vient donc des listes intégrées.</translation>
    </message>
    <message>
        <source>You have had every word of this list, so it starts again.</source>
        <translation>Vous avez vu tous les mots de cette liste&#xa0;: elle reprend du début.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Table</name>
    <message>
        <source>Show &amp;Clue</source>
        <translation>Voir l’&amp;indice</translation>
    </message>
    <message>
        <source>&amp;Next Word</source>
        <translation>Mot &amp;suivant</translation>
    </message>
    <message>
        <source>Check My Word</source>
        <translation>Vérifier mon mot</translation>
    </message>
    <message>
        <source>Draw the &amp;Gallows</source>
        <translation>Dessiner la &amp;potence</translation>
    </message>
    <message>
        <source>&amp;Paste List</source>
        <translation>&amp;Coller une liste</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <translation>&amp;Nouvelle liste…</translation>
    </message>
    <message>
        <source>&amp;Edit This List…</source>
        <translation>&amp;Modifier cette liste…</translation>
    </message>
    <message>
        <source>Type the whole word</source>
        <translation>Saisissez le mot entier</translation>
    </message>
    <message>
        <source>The whole word</source>
        <translation>Le mot entier</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>Back to Letters</source>
        <translation>Retour aux lettres</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Guess the &amp;Word</source>
        <translation>Deviner le &amp;mot</translation>
    </message>
    <message>
        <source>Check &amp;My Word…</source>
        <translation>Véri&amp;fier mon mot…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>&amp;My Lists…</source>
        <translation>Mes &amp;listes…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>E&amp;xporter les résultats…</translation>
    </message>
    <message>
        <source>Always Show the &amp;Clue</source>
        <translation>Toujours afficher l’&amp;indice</translation>
    </message>
    <message>
        <source>&amp;Small Letters</source>
        <translation>&amp;Minuscules</translation>
    </message>
    <message>
        <source>Keys as on a &amp;Keyboard</source>
        <translation>Disposition du &amp;clavier</translation>
    </message>
    <message>
        <source>My P&amp;ractice</source>
        <translation>Ma &amp;révision</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Fiche d’exercice…</translation>
    </message>
    <message>
        <source>My &amp;Class</source>
        <translation>Ma cl&amp;asse</translation>
    </message>
    <message>
        <source>S&amp;kip Word</source>
        <translation>&amp;Passer le mot</translation>
    </message>
    <message>
        <source>Reveal a Letter</source>
        <translation>Révéler une lettre</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TakingTurns</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Swap &amp;Roles</source>
        <translation>Inver&amp;ser les rôles</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TeacherCommands</name>
    <message>
        <source>Save Worksheet</source>
        <translation>Enregistrer la fiche</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>fiche</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>Exporter les résultats</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
    <message>
        <source>results</source>
        <translation>résultats</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Enregistré sous «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TeamsPage</name>
    <message>
        <source>How many teams?</source>
        <translation>Combien d’équipes&#xa0;?</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Hiboux</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Renards</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Loutres</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Lions</translation>
    </message>
    <message>
        <source>Whales</source>
        <translation>Baleines</translation>
    </message>
    <message>
        <source>Tigers</source>
        <translation>Tigres</translation>
    </message>
    <message>
        <source>Bees</source>
        <translation>Abeilles</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Teams take turns to guess. Each tile that a team turns is a point, and finishing the word is three more.</source>
        <translation>Les équipes devinent tour à tour. Chaque case retournée rapporte un point, et finir le mot en rapporte trois de plus.</translation>
    </message>
    <message>
        <source>Number of words</source>
        <translation>Nombre de mots</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Today</name>
    <message numerus="yes">
        <source>%n word(s) due</source>
        <translation>
            <numerusform>%n mot à revoir</numerusform>
            <numerusform>%n mots à revoir</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Window</name>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Hangman games (*.hangman)</source>
        <translation>Parties de Pendu (*.hangman)</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Mots</translation>
    </message>
    <message>
        <source>What is your word?</source>
        <translation>Quel est votre mot&#xa0;?</translation>
    </message>
    <message>
        <source>Any letter</source>
        <translation>Une lettre</translation>
    </message>
    <message>
        <source>Guess that letter</source>
        <translation>Proposer cette lettre</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Guess the letter, or mark the place</source>
        <translation>Proposer la lettre ou marquer la case</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Guess the letter, or answer the computer</source>
        <translation>Proposer la lettre ou répondre à l’ordinateur</translation>
    </message>
    <message>
        <source>Games and word lists (%1)</source>
        <translation>Parties et listes de mots (%1)</translation>
    </message>
    <message>
        <source>&amp;Next Word</source>
        <translation>Mot &amp;suivant</translation>
    </message>
    <message>
        <source>Guesses:</source>
        <translation>Devine&#xa0;:</translation>
    </message>
    <message>
        <source>Set the word:</source>
        <translation>Choisit le mot&#xa0;:</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go between the word and the letters</source>
        <translation>Passer du mot aux lettres, et inversement</translation>
    </message>
    <message>
        <source>Move among the letters, or among the places of the word</source>
        <translation>Parcourir les lettres ou les cases du mot</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::WordLengthPage</name>
    <message>
        <source>Such as 7, or 3 5 for two words</source>
        <translation>Par exemple 7, ou 3 5 pour deux mots</translation>
    </message>
    <message>
        <source>&amp;Number of letters:</source>
        <translation>&amp;Nombre de lettres&#xa0;:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>How long is your word?</source>
        <translation>Quelle est la longueur de votre mot ?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Wording</name>
    <message>
        <source>Your friend’s word</source>
        <translation>Le mot de l’autre joueur</translation>
    </message>
    <message>
        <source>A word from %1</source>
        <translation>Mot choisi par %1</translation>
    </message>
    <message>
        <source>Devious: the word keeps changing</source>
        <translation>Sournois&#xa0;: le mot change sans cesse</translation>
    </message>
    <message>
        <source>Your word</source>
        <translation>Votre mot</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variée</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Tous les mots</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Premiers mots</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Mots courants</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Mots difficiles</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Sournois</translation>
    </message>
    <message>
        <source>Guesser</source>
        <translation>Devineur</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>Dernière chance</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es) to spare</source>
        <translation>
            <numerusform>Encore %n erreur permise</numerusform>
            <numerusform>Encore %n erreurs permises</numerusform>
        </translation>
    </message>
    <message>
        <source>Last balloon</source>
        <translation>Dernier ballon</translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s) left</source>
        <translation>
            <numerusform>Encore %n ballon</numerusform>
            <numerusform>Encore %n ballons</numerusform>
        </translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Mot %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>A round of %n word(s)</source>
        <translation>
            <numerusform>Une manche de %n mot</numerusform>
            <numerusform>Une manche de %n mots</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole list, up to %1</source>
        <translation>Toute la liste, jusqu’à %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::WorksheetPage</name>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’exercice</translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation>Avec le corrigé</translation>
    </message>
    <message>
        <source>Each pupil’s own words</source>
        <translation>À chaque élève ses mots</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Word bank</source>
        <translation>Banque de mots</translation>
    </message>
    <message>
        <source>Scrambled letters</source>
        <translation>Lettres mélangées</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Regarder, cacher, écrire</translation>
    </message>
    <message>
        <source>Words:</source>
        <translation>Mots&#xa0;:</translation>
    </message>
    <message>
        <source>Number of words</source>
        <translation>Nombre de mots</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>This sheet shows its words.</source>
        <translation>Cette fiche montre ses mots.</translation>
    </message>
    <message>
        <source>The worksheet could not be printed.</source>
        <translation>La fiche n’a pas pu être imprimée.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::BalanceTest</name>
    <message>
        <source>%1% ± %2</source>
        <translation>%1&#xa0;% ± %2</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Bindings</name>
    <message>
        <source>%1 must be a plain value, but here is an expression or a misplaced comma or bracket.</source>
        <translation>%1 doit être une valeur simple, mais il y a ici une expression, ou une virgule ou une parenthèse mal placée.</translation>
    </message>
    <message>
        <source>Unknown names were skipped: %1.</source>
        <translation>Des noms inconnus ont été ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Functions and other code were skipped, first on line %1.</source>
        <translation>Des fonctions et d’autres éléments de code ont été ignorés, à partir de la ligne %1.</translation>
    </message>
    <message>
        <source>%1: a whole number from %2 to %3 is expected here.</source>
        <translation>%1&#xa0;: un nombre entier de %2 à %3 est attendu ici.</translation>
    </message>
    <message>
        <source>%1: true or false is expected here.</source>
        <translation>%1&#xa0;: true ou false est attendu ici.</translation>
    </message>
    <message>
        <source>%1: a list is expected here.</source>
        <translation>%1&#xa0;: une liste est attendue ici.</translation>
    </message>
    <message>
        <source>%1: a tuple of the shape %2 is expected here.</source>
        <translation>%1&#xa0;: un n-uplet de la forme %2 est attendu ici.</translation>
    </message>
    <message>
        <source>A side has more than %1 cards in hand, in its deck and on the table.</source>
        <translation>Un camp a plus de %1 cartes en main, dans son deck et sur la table.</translation>
    </message>
    <message>
        <source>With the cards left, health could rise above %1.</source>
        <translation>Avec les cartes restantes, les points de vie pourraient dépasser %1.</translation>
    </message>
    <message>
        <source>The names of the cards are too long.</source>
        <translation>Les noms des cartes sont trop longs.</translation>
    </message>
    <message>
        <source>The opponent &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>L’adversaire «&#xa0;%1&#xa0;» est inconnu. Les adversaires connus sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The seed must be a whole number in double quotes.</source>
        <translation>La graine doit être un nombre entier entre guillemets droits.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not get the abilities of &quot;%2&quot;: the names differ in case.</source>
        <translation>«&#xa0;%1&#xa0;» ne reçoit pas les capacités de «&#xa0;%2&#xa0;»&#xa0;: les noms diffèrent par la casse.</translation>
    </message>
    <message>
        <source>The saved actions do not lead to this position, so they were left out.</source>
        <translation>Les actions enregistrées ne mènent pas à cette position et ont été ignorées.</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>La capacité «&#xa0;%1&#xa0;» est inconnue. Les capacités connues sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is missing: a game needs both hands.</source>
        <translation>Il manque %1&#xa0;: une partie doit comporter les deux mains.</translation>
    </message>
    <message>
        <source>%1: text in double quotes is expected here.</source>
        <translation>%1&#xa0;: un texte entre guillemets droits est attendu ici.</translation>
    </message>
    <message>
        <source>%1 is missing: a deck needs DeckName and Cards.</source>
        <translation>Il manque %1&#xa0;: un deck doit comporter DeckName et Cards.</translation>
    </message>
    <message>
        <source>Two different cards are named &quot;%1&quot;.</source>
        <translation>Deux cartes différentes s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A deck file holds at most %1 cards.</source>
        <translation>Un fichier de deck contient au plus %1 cartes.</translation>
    </message>
    <message>
        <source>No card is named &quot;%1&quot;, so what the file says of it was skipped.</source>
        <translation>Aucune carte ne s’appelle «&#xa0;%1&#xa0;»&#xa0;: ce que le fichier en dit a été ignoré.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; summons &quot;%2&quot;, which is not among the deck&apos;s tokens.</source>
        <translation>«&#xa0;%1&#xa0;» invoque «&#xa0;%2&#xa0;», qui n’est pas parmi les jetons du deck.</translation>
    </message>
    <message>
        <source>A deck needs %1 to %2 cards, and this one has %3.</source>
        <translation>Un deck doit avoir de %1 à %2 cartes, et celui-ci en a %3.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is a spell, but tokens are creatures.</source>
        <translation>Le jeton «&#xa0;%1&#xa0;» est un sort, mais les jetons sont des créatures.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is unknown: Tokens lists none.</source>
        <translation>Le jeton «&#xa0;%1&#xa0;» est inconnu&#xa0;: Tokens n’en contient aucun.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>Le jeton «&#xa0;%1&#xa0;» est inconnu. Les jetons connus sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The trigger &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>Le déclencheur «&#xa0;%1&#xa0;» est inconnu. Les déclencheurs connus sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The effect &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>L’effet «&#xa0;%1&#xa0;» est inconnu. Les effets connus sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The target &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>La cible «&#xa0;%1&#xa0;» est inconnue. Les cibles connues sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is missing, so this is no run.</source>
        <translation>Il manque %1&#xa0;: ce n’est donc pas une expédition.</translation>
    </message>
    <message>
        <source>%1: one of these is expected here: %2.</source>
        <translation>%1&#xa0;: l’une de ces valeurs est attendue ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not get the effects of &quot;%2&quot;: the names differ in case.</source>
        <translation>«&#xa0;%1&#xa0;» ne reçoit pas les effets de «&#xa0;%2&#xa0;»&#xa0;: les noms diffèrent par la casse.</translation>
    </message>
    <message>
        <source>A hero needs a name.</source>
        <translation>Un héros doit avoir un nom.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is unknown.</source>
        <translation>%1&#xa0;: la valeur «&#xa0;%2&#xa0;» est inconnue.</translation>
    </message>
    <message>
        <source>The run&apos;s path does not fit its wins.</source>
        <translation>Le parcours de l’expédition ne correspond pas à ses victoires.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardEditor</name>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Type&#xa0;:</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Créature</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>&amp;Cost:</source>
        <translation>&amp;Coût&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Image…</translation>
    </message>
    <message>
        <source>Add an &amp;Effect</source>
        <translation>Ajouter un &amp;effet</translation>
    </message>
    <message>
        <source>A card needs a name.</source>
        <translation>Une carte doit avoir un nom.</translation>
    </message>
    <message>
        <source>A creature needs health.</source>
        <translation>Une créature doit avoir des points de vie.</translation>
    </message>
    <message>
        <source>This card has changes that are not saved.</source>
        <translation>Les modifications de cette carte ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>&amp;Damage:</source>
        <translation>&amp;Dégâts&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Attack:</source>
        <translation>Atta&amp;que&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Healing:</source>
        <translation>&amp;Soin&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Health:</source>
        <translation>&amp;Vie&#xa0;:</translation>
    </message>
    <message>
        <source>Unfinished card</source>
        <translation>Carte inachevée</translation>
    </message>
    <message>
        <source>Summoned Creature</source>
        <translation>Créature invoquée</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardEffectRow</name>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Whom</source>
        <translation>Sur qui</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Remove the effect</source>
        <translation>Supprimer l’effet</translation>
    </message>
    <message>
        <source>Edit the summoned creature</source>
        <translation>Modifier la créature invoquée</translation>
    </message>
    <message>
        <source>Edit the summoned creature. Under another name it becomes a new one.</source>
        <translation>Modifiez la créature invoquée. Sous un autre nom, elle en devient une nouvelle.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardPicturePicker</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>D’après son nom</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardText</name>
    <message>
        <source>When played</source>
        <translation>À son arrivée</translation>
    </message>
    <message>
        <source>When it dies</source>
        <translation>À sa mort</translation>
    </message>
    <message>
        <source>At your turn&apos;s end</source>
        <translation>Fin de votre tour</translation>
    </message>
    <message>
        <source>When an ally dies</source>
        <translation>Mort d’un allié</translation>
    </message>
    <message>
        <source>After your spell</source>
        <translation>Après vos sorts</translation>
    </message>
    <message>
        <source>When you draw</source>
        <translation>Quand vous piochez</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Infliger des dégâts</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Soigner</translation>
    </message>
    <message>
        <source>Change attack</source>
        <translation>Modifier l’attaque</translation>
    </message>
    <message>
        <source>Change health</source>
        <translation>Modifier la vie</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Invoquer</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Détruire</translation>
    </message>
    <message>
        <source>Gain energy</source>
        <translation>Gagner de l’énergie</translation>
    </message>
    <message>
        <source>This creature</source>
        <translation>Cette créature</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>La cible</translation>
    </message>
    <message>
        <source>Your hero</source>
        <translation>Votre héros</translation>
    </message>
    <message>
        <source>The enemy hero</source>
        <translation>Le héros ennemi</translation>
    </message>
    <message>
        <source>Your other creatures</source>
        <translation>Vos autres créatures</translation>
    </message>
    <message>
        <source>Enemy creatures</source>
        <translation>Les créatures ennemies</translation>
    </message>
    <message>
        <source>All other creatures</source>
        <translation>Toute autre créature</translation>
    </message>
    <message>
        <source>Your weakest ally</source>
        <translation>Votre plus faible allié</translation>
    </message>
    <message>
        <source>The strongest enemy</source>
        <translation>L’ennemi le plus fort</translation>
    </message>
    <message>
        <source>your hero</source>
        <extracomment>These fill &quot;Deal 2 to %2.&quot;, &quot;Heal %2 by 2.&quot;, &quot;Give %2 +1 attack.&quot; and &quot;Destroy %1.&quot;; all four take one case.</extracomment>
        <translation>votre héros</translation>
    </message>
    <message>
        <source>this</source>
        <translation>cette créature</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>la cible</translation>
    </message>
    <message>
        <source>the enemy hero</source>
        <translation>l’autre héros</translation>
    </message>
    <message>
        <source>your creatures</source>
        <translation>vos créatures</translation>
    </message>
    <message>
        <source>its allies</source>
        <translation>ses alliés</translation>
    </message>
    <message>
        <source>enemy creatures</source>
        <translation>toute créature ennemie</translation>
    </message>
    <message>
        <source>all creatures</source>
        <translation>toute créature</translation>
    </message>
    <message>
        <source>all other creatures</source>
        <translation>toute autre créature</translation>
    </message>
    <message>
        <source>your weakest creature</source>
        <translation>votre plus faible créature</translation>
    </message>
    <message>
        <source>its weakest ally</source>
        <translation>son plus faible allié</translation>
    </message>
    <message>
        <source>the strongest enemy creature</source>
        <translation>la plus forte créature ennemie</translation>
    </message>
    <message>
        <source>The enemy gains %1 energy.</source>
        <translation>L’ennemi gagne %1 d’énergie.</translation>
    </message>
    <message>
        <source>Gain %1 energy.</source>
        <translation>Gagnez %1 d’énergie.</translation>
    </message>
    <message>
        <source>The target&apos;s side draws %1.</source>
        <translation>Le camp de la cible pioche %1 fois.</translation>
    </message>
    <message>
        <source>Both sides draw %1.</source>
        <translation>Chaque camp pioche %1 fois.</translation>
    </message>
    <message>
        <source>The enemy draws %1.</source>
        <translation>L’ennemi pioche %1 fois.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Piochez une carte.</translation>
    </message>
    <message>
        <source>Draw %1 cards.</source>
        <translation>Piochez %1 cartes.</translation>
    </message>
    <message>
        <source>Deal %1 to %2.</source>
        <translation>Inflige %1 à %2.</translation>
    </message>
    <message>
        <source>Heal %2 by %1.</source>
        <translation>Rend %1&#xa0;PV à %2.</translation>
    </message>
    <message>
        <source>Give %2 %1 attack.</source>
        <translation>%1 d’attaque à %2.</translation>
    </message>
    <message>
        <source>Give %2 %1 health.</source>
        <translation>%1&#xa0;PV à %2.</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>Détruit %1.</translation>
    </message>
    <message>
        <source>Summon %1.</source>
        <translation>Invoque %1.</translation>
    </message>
    <message>
        <source>Summon %1 × %2.</source>
        <translation>Invoque %1 × %2.</translation>
    </message>
    <message>
        <source>Give %2 %1.</source>
        <extracomment>%1 is attack and health, such as +1/+2.</extracomment>
        <translation>Donne %1 à %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Wolf Pack</source>
        <translation>Meute de loups</translation>
    </message>
    <message>
        <source>Stone Keep</source>
        <translation>Forteresse</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tempête</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Horlogerie</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Ruche</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Crypte</translation>
    </message>
    <message>
        <source>Grove</source>
        <translation>Bosquet</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Givre</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Hackers</source>
        <translation>Hackers</translation>
    </message>
    <message>
        <source>Cheap creatures that strike at once.</source>
        <translation>Des créatures bon marché qui frappent aussitôt.</translation>
    </message>
    <message>
        <source>Walls that hold until the giants come.</source>
        <translation>Des murs qui tiennent jusqu’à l’arrivée des géants.</translation>
    </message>
    <message>
        <source>Spells that clear the table and heal you.</source>
        <translation>Des sorts qui vident la table et vous soignent.</translation>
    </message>
    <message>
        <source>Shields that win every first fight.</source>
        <translation>Des boucliers qui gagnent chaque premier combat.</translation>
    </message>
    <message>
        <source>A swarm of small creatures, and cards that strengthen them all.</source>
        <translation>Un essaim de petites créatures, et des cartes qui les renforcent toutes.</translation>
    </message>
    <message>
        <source>Creatures that are worth more dead, and cards that sacrifice them.</source>
        <translation>Des créatures qui valent plus mortes que vives, et des cartes qui les sacrifient.</translation>
    </message>
    <message>
        <source>Creatures that start small and grow for as long as they live.</source>
        <translation>Des créatures qui naissent petites et grandissent tant qu’elles vivent.</translation>
    </message>
    <message>
        <source>Weakens and clears the table, then wins late with a few giants.</source>
        <translation>Affaiblit et vide la table, puis gagne sur le tard avec quelques géants.</translation>
    </message>
    <message>
        <source>Draws card after card, with creatures that profit from each.</source>
        <translation>Pioche carte sur carte, avec des créatures qui en profitent à chaque fois.</translation>
    </message>
    <message>
        <source>C and Lisp: chains of cheap spells, and power with a bug in it.</source>
        <translation>C et Lisp&#xa0;: des enchaînements de sorts bon marché, et une puissance un peu buguée.</translation>
    </message>
    <message>
        <source>At your turn&apos;s start</source>
        <translation>Début de votre tour</translation>
    </message>
    <message>
        <source>After your power</source>
        <translation>Après votre pouvoir</translation>
    </message>
    <message>
        <source>When an enemy creature dies</source>
        <translation>Mort d’une créature ennemie</translation>
    </message>
    <message>
        <source>When you play a creature</source>
        <translation>Quand vous jouez une créature</translation>
    </message>
    <message>
        <source>When you summon a creature</source>
        <translation>Quand vous invoquez une créature</translation>
    </message>
    <message>
        <source>When your creature attacks</source>
        <translation>Quand votre créature attaque</translation>
    </message>
    <message>
        <source>When the enemy plays a creature</source>
        <translation>Quand l’ennemi joue une créature</translation>
    </message>
    <message>
        <source>Give a Shield</source>
        <translation>Donner Bouclier</translation>
    </message>
    <message>
        <source>Let attack</source>
        <translation>Permettre d’attaquer</translation>
    </message>
    <message>
        <source>it</source>
        <translation>celle-ci</translation>
    </message>
    <message>
        <source>Give %1 a Shield.</source>
        <translation>Donne Bouclier à %1.</translation>
    </message>
    <message>
        <source>Let %1 attack at once.</source>
        <translation>Permet à %1 d’attaquer aussitôt.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Command</name>
    <message>
        <source>You have no card %1 in your hand.</source>
        <translation>Vous n’avez pas de carte %1 en main.</translation>
    </message>
    <message>
        <source>You have no creature %1 on the table.</source>
        <translation>Vous n’avez pas de créature %1 sur la table.</translation>
    </message>
    <message>
        <source>There is no target %1.</source>
        <translation>Il n’y a pas de cible %1.</translation>
    </message>
    <message>
        <source>This can be read in more than one way. Put the names in double quotes.</source>
        <translation>Cela peut se lire de plusieurs façons. Mettez les noms entre guillemets droits.</translation>
    </message>
    <message>
        <source>Write this command as: %1</source>
        <translation>Écrivez cette commande ainsi&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. The commands are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande. Les commandes sont&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CostChart</name>
    <message numerus="yes">
        <source>%n card(s) of cost %1.</source>
        <translation>
            <numerusform>%n carte de coût %1.</numerusform>
            <numerusform>%n cartes de coût %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DealEditor</name>
    <message>
        <source>Deal Editor</source>
        <translation>Éditeur de donnes</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Health:</source>
        <translation>&amp;Vie&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;First turn:</source>
        <translation>&amp;Premier tour&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Draws from a deck</source>
        <translation>Pioche dans un &amp;deck</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>This deal has changes that are not saved.</source>
        <translation>Les modifications de cette donne ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>Stop &amp;Test</source>
        <translation>Arrêter le &amp;test</translation>
    </message>
    <message>
        <source>&amp;Test Balance</source>
        <translation>&amp;Tester l’équilibre</translation>
    </message>
    <message>
        <source>The expert plays this deal against itself.</source>
        <translation>L’expert joue cette donne contre lui-même.</translation>
    </message>
    <message>
        <source>A side with a deck gets a new hand for each game.</source>
        <translation>Un camp qui a un deck reçoit une nouvelle main à chaque partie.</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Joue en premier</translation>
    </message>
    <message>
        <source>Moves second</source>
        <translation>Joue en second</translation>
    </message>
    <message>
        <source>Delete Deal</source>
        <translation>Supprimer la donne</translation>
    </message>
    <message>
        <source>Whoever moves first scores %1: won %2, tied %3, lost %4.</source>
        <translation>Le premier joueur obtient %1&#xa0;: victoires %2, nuls %3, défaites %4.</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>The deal was not exported. %1</source>
        <translation>La donne n’a pas été exportée. %1</translation>
    </message>
    <message>
        <source>The expert’s one game against itself is a tie.</source>
        <translation>L’unique partie de l’expert contre lui-même est nulle.</translation>
    </message>
    <message>
        <source>In the expert’s one game against itself, whoever moves first wins.</source>
        <translation>Dans l’unique partie de l’expert contre lui-même, le premier à jouer gagne.</translation>
    </message>
    <message>
        <source>In the expert’s one game against itself, whoever moves second wins.</source>
        <translation>Dans l’unique partie de l’expert contre lui-même, le second à jouer gagne.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DealModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Créature</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>A card needs a name.</source>
        <translation>Une carte doit avoir un nom.</translation>
    </message>
    <message>
        <source>%1 is a spell and cannot stand on the table.</source>
        <translation>%1 est un sort et ne peut pas être sur la table.</translation>
    </message>
    <message>
        <source>%1 is a creature and needs health.</source>
        <translation>%1 est une créature et doit avoir des points de vie.</translation>
    </message>
    <message>
        <source>%1 has too much health for a card.</source>
        <translation>%1 a trop de points de vie pour une carte.</translation>
    </message>
    <message>
        <source>Neither side can win with these cards.</source>
        <translation>Aucun camp ne peut gagner avec ces cartes.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DealShelf</name>
    <message>
        <source>My deal</source>
        <translation>Ma donne</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckBalanceChart</name>
    <message>
        <source>Against %1: %2.</source>
        <translation>Contre %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckBuilder</name>
    <message>
        <source>Deck Builder</source>
        <translation>Éditeur de decks</translation>
    </message>
    <message>
        <source>My &amp;Decks</source>
        <translation>&amp;Mes decks</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>&amp;Cartes</translation>
    </message>
    <message>
        <source>Name or rules</source>
        <translation>Nom ou effet</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>É&amp;quilibre</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Quick: Greedy plays both sides</source>
        <translation>Rapide&#xa0;: Glouton joue les deux camps</translation>
    </message>
    <message>
        <source>Slow: Expert plays both sides</source>
        <translation>Lent&#xa0;: Expert joue les deux camps</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Scores against the built-in decks</source>
        <translation>Scores contre les decks intégrés</translation>
    </message>
    <message>
        <source>Cost curve</source>
        <translation>Courbe des coûts</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartes du deck</translation>
    </message>
    <message>
        <source>Ne&amp;w Card…</source>
        <translation>C&amp;réer une carte…</translation>
    </message>
    <message>
        <source>&amp;Edit Card…</source>
        <translation>Mo&amp;difier…</translation>
    </message>
    <message>
        <source>Changes the selected card, in this deck only</source>
        <translation>Modifie la carte sélectionnée, dans ce deck seulement</translation>
    </message>
    <message>
        <source>MLStone decks (*.deck)</source>
        <translation>Decks de MLStone (*.deck)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mes cartes</translation>
    </message>
    <message>
        <source>In this deck</source>
        <translation>Dans ce deck</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Tout type</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Créatures</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Any cost</source>
        <translation>Tout coût</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Coût %1</translation>
    </message>
    <message>
        <source>No card fits these filters.</source>
        <translation>Aucune carte ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Press + below a card to add it.</source>
        <translation>Cliquez sur + sous une carte pour l’ajouter.</translation>
    </message>
    <message>
        <source>&amp;New Deck</source>
        <translation>&amp;Nouveau deck</translation>
    </message>
    <message>
        <source>New &amp;Copy Of</source>
        <translation>Nouvelle &amp;copie de</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Import a Deck</source>
        <translation>Importer un deck</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>You can still export it to another place.</source>
        <translation>Vous pouvez encore l’exporter ailleurs.</translation>
    </message>
    <message>
        <source>“%1” could not be read. %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Export the Deck</source>
        <translation>Exporter le deck</translation>
    </message>
    <message>
        <source>The deck was not exported. %1</source>
        <translation>Le deck n’a pas été exporté. %1</translation>
    </message>
    <message>
        <source>Exported as “%1”, which others can import.</source>
        <translation>Exporté sous «&#xa0;%1&#xa0;». D’autres joueurs peuvent importer ce fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), by cost</source>
        <translation>
            <numerusform>%n carte, par coût</numerusform>
            <numerusform>%n cartes, par coût</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved. New Game offers this deck.</source>
        <translation>Enregistré. «&#xa0;Nouvelle partie&#xa0;» propose ce deck.</translation>
    </message>
    <message>
        <source>Stop &amp;Test</source>
        <translation>Arrêter le &amp;test</translation>
    </message>
    <message>
        <source>&amp;Test Balance</source>
        <translation>&amp;Tester l’équilibre</translation>
    </message>
    <message>
        <source>The computer plays your deck against every built-in deck, in both seats, shuffled for each game.</source>
        <translation>L’ordinateur joue votre deck contre chaque deck intégré, en premier puis en second, en mélangeant à chaque partie.</translation>
    </message>
    <message numerus="yes">
        <source>Your deck scores %1 in %n game(s). The margins are those of 95% confidence.</source>
        <translation>
            <numerusform>Votre deck obtient %1 en %n partie. Les marges sont les intervalles de confiance à 95&#xa0;%.</numerusform>
            <numerusform>Votre deck obtient %1 en %n parties. Les marges sont les intervalles de confiance à 95&#xa0;%.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 in the deck of %3.</source>
        <extracomment>A card&apos;s name, its copies in the deck, and all the deck&apos;s cards.</extracomment>
        <translation>%1&#xa0;: %2 dans le deck, sur un total de %3.</translation>
    </message>
    <message>
        <source>&amp;Paste a List</source>
        <translation>C&amp;oller une liste</translation>
    </message>
    <message>
        <source>Copy as a &amp;List</source>
        <translation>Copier sous forme de &amp;liste</translation>
    </message>
    <message>
        <source>Delete the Card “%1”</source>
        <translation>Supprimer la carte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>What was pasted is no deck. %1</source>
        <translation>Le texte collé n’est pas un deck. %1</translation>
    </message>
    <message>
        <source>The list is copied.</source>
        <translation>La liste est copiée.</translation>
    </message>
    <message>
        <source>The list is copied, but only Export passes on your own cards.</source>
        <translation>La liste est copiée, mais seul «&#xa0;Exporter&#xa0;» transmet vos propres cartes.</translation>
    </message>
    <message>
        <source>“%1” is deleted. Undo or My Decks brings it back.</source>
        <translation>Le deck «&#xa0;%1&#xa0;» est supprimé. «&#xa0;Annuler&#xa0;» ou «&#xa0;Mes decks&#xa0;» le restaure.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckDraft</name>
    <message>
        <source>This deck already has a different card named “%1”.</source>
        <translation>Ce deck a déjà une autre carte nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A deck holds at most %1 cards.</source>
        <translation>Un deck contient au plus %1 cartes.</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mon deck</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckGallery</name>
    <message numerus="yes">
        <source>%1, %n in the deck</source>
        <translation>
            <numerusform>%1, %n dans le deck</numerusform>
            <numerusform>%1, %n dans le deck</numerusform>
        </translation>
    </message>
    <message>
        <source>Spell, cost %1, damage %2, healing %3. %4</source>
        <translation>Sort, coût %1, dégâts %2, soin %3. %4</translation>
    </message>
    <message>
        <source>Creature, cost %1, attack %2, health %3. %4</source>
        <translation>Créature, coût %1, attaque %2, vie %3. %4</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckShelf</name>
    <message numerus="yes">
        <source>Your deck of %n card(s).</source>
        <translation>
            <numerusform>Votre deck de %n carte.</numerusform>
            <numerusform>Votre deck de %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be read. %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Your decks cannot be read just now. %1</source>
        <translation>Impossible de lire vos decks pour l’instant. %1</translation>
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
        <translation>Standard, places inversées</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cuisine</translation>
    </message>
    <message>
        <source>Orchestra</source>
        <translation>Orchestre</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Expédition</translation>
    </message>
    <message>
        <source>Own deal</source>
        <translation>Donne perso</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>A deck cannot be played. %1</source>
        <translation>Un deck n’est pas jouable. %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::EventGroup</name>
    <message>
        <source>%1 creatures</source>
        <translation>%1 créatures</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <extracomment>%2 is attack and health, such as +1/+2.</extracomment>
        <translation>%1 reçoit %2.</translation>
    </message>
    <message>
        <source>%1 get %2.</source>
        <translation>%1 reçoivent %2.</translation>
    </message>
    <message>
        <source>%1 fall.</source>
        <translation>%1 succombent.</translation>
    </message>
    <message>
        <source>%1 lose %2 health.</source>
        <translation>%1 perdent %2&#xa0;PV.</translation>
    </message>
    <message>
        <source>%1 gain %2 health.</source>
        <translation>%1 gagnent %2&#xa0;PV.</translation>
    </message>
    <message>
        <source>%1 lose %2 attack.</source>
        <translation>%1 perdent %2 d’attaque.</translation>
    </message>
    <message>
        <source>%1 gain %2 attack.</source>
        <translation>%1 gagnent %2 d’attaque.</translation>
    </message>
    <message>
        <source>%1 lose their shields.</source>
        <translation>%1 perdent leur bouclier.</translation>
    </message>
    <message>
        <source>%1 gain shields.</source>
        <translation>%1 gagnent un bouclier.</translation>
    </message>
    <message>
        <source>%1 may attack at once.</source>
        <translation>%1 peuvent attaquer aussitôt.</translation>
    </message>
    <message>
        <source>%1 join the table.</source>
        <translation>%1 arrivent en renfort.</translation>
    </message>
    <message>
        <source>%1 take effect.</source>
        <translation>%1 déclenchent leur effet.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Face</name>
    <message>
        <source>A hidden card.</source>
        <translation>Une carte cachée.</translation>
    </message>
    <message>
        <source>Deals %1 damage to an enemy.</source>
        <translation>Inflige %1 de dégâts à un ennemi.</translation>
    </message>
    <message>
        <source>Heals your hero by %1.</source>
        <translation>Rend %1&#xa0;PV à votre héros.</translation>
    </message>
    <message>
        <source>%1: your creature, attack %2, health %3.</source>
        <translation>%1&#xa0;: créature alliée, attaque %2, vie %3.</translation>
    </message>
    <message>
        <source>%1: enemy creature, attack %2, health %3.</source>
        <translation>%1&#xa0;: créature ennemie, attaque %2, vie %3.</translation>
    </message>
    <message>
        <source>Heals your hero or creature by %1.</source>
        <translation>Rend %1&#xa0;PV à votre héros ou créature.</translation>
    </message>
    <message>
        <source>Weakest: with the least attack plus health. Of equals, the first.</source>
        <translation>Plus faible&#xa0;: le plus petit total d’attaque et de vie. À égalité, la première.</translation>
    </message>
    <message>
        <source>Strongest: with the most attack plus health. Of equals, the first.</source>
        <translation>Plus forte&#xa0;: le plus grand total d’attaque et de vie. À égalité, la première.</translation>
    </message>
    <message>
        <source>Does nothing.</source>
        <translation>Ne fait rien.</translation>
    </message>
    <message>
        <source>Hero: %1.</source>
        <translation>Héros&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A hero’s power can be used once in each turn.</source>
        <translation>Le pouvoir d’un héros peut servir une fois par tour.</translation>
    </message>
    <message>
        <source>%1: your hero’s power, cost %2.</source>
        <translation>%1&#xa0;: pouvoir de votre héros, coût %2.</translation>
    </message>
    <message>
        <source>%1: the enemy hero’s power, cost %2.</source>
        <translation>%1&#xa0;: pouvoir du héros ennemi, coût %2.</translation>
    </message>
    <message>
        <source>%1: your treasure.</source>
        <translation>%1&#xa0;: votre trésor.</translation>
    </message>
    <message>
        <source>The enemy’s rule: %1.</source>
        <translation>Règle de l’ennemi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Printed: attack %1, health %2.</source>
        <translation>À l’origine&#xa0;: attaque %1, vie %2.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Guide</name>
    <message>
        <source>Play a creature</source>
        <translation>Jouez une créature</translation>
    </message>
    <message>
        <source>The blue number on a card is its cost. In turn 1 you have 1 energy, so click %1.</source>
        <translation>Le nombre bleu d’une carte est son coût. Au tour 1, vous avez 1 point d’énergie&#xa0;: cliquez sur %1.</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Finissez votre tour</translation>
    </message>
    <message>
        <source>A new creature rests until your next turn, and your energy is spent. Click End Turn.</source>
        <translation>Une nouvelle créature se repose jusqu’à votre prochain tour, et votre énergie est dépensée. Cliquez sur «&#xa0;Finir le tour&#xa0;».</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquez</translation>
    </message>
    <message>
        <source>More energy</source>
        <translation>Plus d’énergie</translation>
    </message>
    <message>
        <source>Each turn gives one more energy than the last. Now %1 is within reach.</source>
        <translation>Chaque tour donne un point d’énergie de plus que le précédent. Vous pouvez maintenant jouer %1.</translation>
    </message>
    <message>
        <source>End Turn turns blue when nothing is left to do.</source>
        <translation>«&#xa0;Finir le tour&#xa0;» devient bleu quand il n’y a plus rien à faire.</translation>
    </message>
    <message>
        <source>Cast a spell</source>
        <translation>Lancez un sort</translation>
    </message>
    <message>
        <source>%1 has Taunt, so your creatures could attack nothing else. Clear the way: click %2, then %1.</source>
        <translation>%1 a Provocation&#xa0;: vos créatures ne pourraient rien attaquer d’autre. Ouvrez la voie&#xa0;: cliquez sur %2, puis sur %1.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combattez</translation>
    </message>
    <message>
        <source>Two creatures that fight each lose the other’s attack. Click %1, and point at %2 to see it before you click.</source>
        <translation>En combat, chaque créature perd autant de PV que l’autre a d’attaque. Cliquez sur %1, puis survolez %2 pour voir l’issue avant de cliquer.</translation>
    </message>
    <message>
        <source>Every creature may attack once a turn. A hero never hits back.</source>
        <translation>Chaque créature peut attaquer une fois par tour. Un héros ne riposte jamais.</translation>
    </message>
    <message>
        <source>Wounds stay. Point at any card to see it large, with its rules.</source>
        <translation>Les blessures restent. Survolez une carte pour la voir en grand, avec ses effets.</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Le coup de grâce</translation>
    </message>
    <message>
        <source>You can win in this turn. If you are ever stuck, Hint shows a good turn.</source>
        <translation>Vous pouvez gagner ce tour-ci. En cas de doute, «&#xa0;Conseil&#xa0;» montre un bon tour.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>In this guided game: %1</source>
        <translation>Dans cette partie guidée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Guided Game</source>
        <translation>Partie guidée</translation>
    </message>
    <message>
        <source>Learn to play in two minutes.</source>
        <translation>Apprenez à jouer en deux minutes.</translation>
    </message>
    <message>
        <source>The yellow number is attack, and the heart is health. Bring the computer’s heart to 0 to win: click %1, then the computer.</source>
        <translation>Le nombre jaune indique l’attaque, et le cœur les points de vie (PV). Pour gagner, réduisez ceux de l’ordinateur à 0&#xa0;: cliquez sur %1, puis sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Skip the Guide</source>
        <translation>Passer le guide</translation>
    </message>
    <message>
        <source>Next, try the run: beat eight bosses, and build your deck on the way.</source>
        <translation>Essayez maintenant l’expédition : battez huit boss et bâtissez votre deck en chemin.</translation>
    </message>
    <message>
        <source>The Run</source>
        <translation>L’expédition</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::HeroText</name>
    <message>
        <source>As the game begins: %1</source>
        <translation>Début de la partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (%2 energy, once a turn): %3</source>
        <translation>%1 (%2 d’énergie, une fois par tour)&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 starts with %2 × %3.</source>
        <translation>%1 commence avec %2 × %3.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 heals by %2.</source>
        <translation>Après chacun de ses tours, %1 se soigne de %2.</translation>
    </message>
    <message>
        <source>%1 starts with %3.</source>
        <translation>%1 commence avec %3.</translation>
    </message>
    <message>
        <source>After %1 casts a spell, you take %2 damage.</source>
        <translation>Quand %1 lance un sort, vous subissez %2 de dégâts.</translation>
    </message>
    <message>
        <source>When one of its creatures dies, %1 heals by %2.</source>
        <translation>Quand une de ses créatures meurt, %1 se soigne de %2.</translation>
    </message>
    <message>
        <source>Each creature that %1 plays gets +%2 attack.</source>
        <translation>Chaque créature que joue %1 gagne +%2 d’attaque.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 gives its weakest creature a Shield.</source>
        <translation>Après son tour, %1 donne Bouclier à sa créature la plus faible.</translation>
    </message>
    <message>
        <source>When one of your creatures dies, %1 summons %3.</source>
        <translation>Quand une de vos créatures meurt, %1 invoque %3.</translation>
    </message>
    <message>
        <source>Each creature that you play loses %2 attack.</source>
        <translation>Chaque créature que vous jouez perd %2 d’attaque.</translation>
    </message>
    <message>
        <source>%1 draws %2 more in each of its turns.</source>
        <translation>%1 pioche %2 de plus à chacun de ses tours.</translation>
    </message>
    <message>
        <source>Each creature that %1 plays can attack at once.</source>
        <translation>Chaque créature que joue %1 peut attaquer aussitôt.</translation>
    </message>
    <message>
        <source>After %1’s turn, your strongest creature loses %2 attack.</source>
        <translation>Quand %1 finit son tour, votre créature la plus forte perd %2 d’attaque.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 summons %3.</source>
        <translation>Après chacun de ses tours, %1 invoque %3.</translation>
    </message>
    <message>
        <source>After %1 casts a spell, your creatures take %2 damage.</source>
        <translation>Quand %1 lance un sort, vos créatures subissent %2 de dégâts.</translation>
    </message>
    <message>
        <source>When a creature of %1’s attacks, it gets +%2 attack.</source>
        <translation>Chaque créature avec laquelle %1 attaque gagne +%2 d’attaque.</translation>
    </message>
    <message>
        <source>When a creature of %1’s dies, you take %2 damage.</source>
        <translation>Quand %1 perd une créature, vous subissez %2 de dégâts.</translation>
    </message>
    <message>
        <source>After %1’s turn, your creatures take %2 damage.</source>
        <translation>Quand %1 finit son tour, vos créatures subissent %2 de dégâts.</translation>
    </message>
    <message>
        <source>In each of its turns, %1 has %2 more energy and draws %4 more.</source>
        <translation>À chacun de ses tours, %1 a %2 d’énergie en plus et pioche %4 de plus.</translation>
    </message>
    <message>
        <source>After %1’s turn, its creatures get +%2/+%4.</source>
        <translation>Quand %1 finit son tour, ses créatures gagnent +%2/+%4.</translation>
    </message>
    <message>
        <source>Each creature that you play takes %2 damage.</source>
        <translation>Chaque créature que vous jouez subit %2 de dégâts.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::LogModel</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tour %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Model</name>
    <message>
        <source>The start of the game.</source>
        <translation>Début de la partie.</translation>
    </message>
    <message>
        <source>First keep this hand, or swap cards.</source>
        <translation>Gardez d’abord cette main, ou échangez des cartes.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Mulligan</name>
    <message>
        <source>Your first hand</source>
        <translation>Votre main de départ</translation>
    </message>
    <message>
        <source>Click the cards that you would rather swap for others. Cheap ones make a good start.</source>
        <translation>Cliquez sur les cartes que vous voulez échanger. Mieux vaut commencer avec des cartes peu coûteuses.</translation>
    </message>
    <message>
        <source>%1 will be swapped.</source>
        <translation>La carte %1 sera échangée.</translation>
    </message>
    <message>
        <source>%1 will be kept.</source>
        <translation>La carte %1 sera gardée.</translation>
    </message>
    <message>
        <source>Keep This Hand</source>
        <translation>Garder la main</translation>
    </message>
    <message>
        <source>Swap These</source>
        <translation>Échanger</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Narrator</name>
    <message>
        <source>Energy left: %1.</source>
        <translation>Énergie restante&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>Il n’y a plus rien à faire&#xa0;: finissez votre tour.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGame</name>
    <message>
        <source>A random deck</source>
        <translation>Un deck au hasard</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>The Computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Welcome to MLStone</source>
        <translation>Bienvenue dans MLStone</translation>
    </message>
    <message>
        <source>Your Deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>&amp;Your deck:</source>
        <translation>&amp;Votre deck&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Open hands: %1</source>
        <translation>Cartes sur table&#xa0;: %1</translation>
    </message>
    <message>
        <source>The same number deals the same cards. Your last game has %1.</source>
        <translation>Même nombre, mêmes cartes. Votre dernière partie a le %1.</translation>
    </message>
    <message>
        <source>Open Hands</source>
        <translation>Cartes sur table</translation>
    </message>
    <message>
        <source>One short duel against the computer. All cards lie open.</source>
        <translation>Un court duel contre l’ordinateur. Toutes les cartes sont visibles.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameCards</name>
    <message>
        <source>Your cards:</source>
        <translation>Vos cartes&#xa0;:</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>Contre&#xa0;:</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameMore</name>
    <message>
        <source>The computer moves first</source>
        <translation>L’ordinateur joue en premier</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Graine&#xa0;:</translation>
    </message>
    <message>
        <source>The same number deals the same cards</source>
        <translation>Le même nombre donne les mêmes cartes</translation>
    </message>
    <message>
        <source>Hero powers</source>
        <translation>Pouvoirs des héros</translation>
    </message>
    <message>
        <source>Each side gets the hero that suits its deck, with a power to spend spare energy on.</source>
        <translation>Chaque camp reçoit le héros qui va avec son deck, et un pouvoir où dépenser l’énergie en trop.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::PuzzleSession</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Gagnez en un tour</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Recherche d’un problème…</translation>
    </message>
    <message>
        <source>No win this way</source>
        <translation>Cela ne suffit pas pour gagner</translation>
    </message>
    <message>
        <source>There is one from the start.</source>
        <translation>La victoire est possible en reprenant du début.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>In a row at the first try and without help: %1. Your best: %2.</source>
        <translation>Réussis de suite, du premier coup et sans aide&#xa0;: %1. Votre record&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Puzzle %1 (%2). Find the right targets, in the right order.</source>
        <translation>Problème %1 (%2). Trouvez les bonnes cibles, dans le bon ordre.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Find the turn that wins.</source>
        <translation>Trouvez le tour gagnant.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Plus facile</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Plus difficile</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Problème suivant</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::ReviewGraph</name>
    <message>
        <source>Who was ahead after each turn: an estimate, but for the square points, which are proved. Rings mark the turns that cost most.</source>
        <translation>Qui menait après chaque tour&#xa0;: une estimation, sauf pour les points carrés, qui sont prouvés. Des cercles marquent les tours les plus coûteux.</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>Avantage&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::ReviewSession</name>
    <message>
        <source>Judging each turn…</source>
        <translation>Évaluation des tours…</translation>
    </message>
    <message>
        <source>No turn stands out as a mistake. Click the graph to see any of them.</source>
        <translation>Aucun tour ne ressort comme une erreur. Cliquez sur le graphique pour en revoir un.</translation>
    </message>
    <message>
        <source>Missed wins: %1. Other turns that cost much: %2.</source>
        <translation>Gains manqués&#xa0;: %1. Autres tours coûteux&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Nothing better was found than what was played.</source>
        <translation>Rien de mieux n’a été trouvé que ce qui a été joué.</translation>
    </message>
    <message>
        <source>Turn %1: a better turn (proved)</source>
        <translation>Tour %1&#xa0;: il y avait mieux (prouvé)</translation>
    </message>
    <message>
        <source>Turn %1: a better turn (estimate)</source>
        <translation>Tour %1&#xa0;: il y avait mieux (estimation)</translation>
    </message>
    <message>
        <source>Turn %1: a missed win (proved)</source>
        <translation>Tour %1&#xa0;: gain manqué (prouvé)</translation>
    </message>
    <message>
        <source>The turn shown wins at once.</source>
        <translation>Le tour montré gagne aussitôt.</translation>
    </message>
    <message>
        <source>The turn shown wins against every answer.</source>
        <translation>Le tour montré gagne contre toute réponse.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Row</name>
    <message>
        <source>More cards to the left</source>
        <translation>Plus de cartes à gauche</translation>
    </message>
    <message>
        <source>More cards to the right</source>
        <translation>Plus de cartes à droite</translation>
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
        <translation>En expédition, seul le premier résultat compte.</translation>
    </message>
    <message>
        <source>You have won the run!</source>
        <translation>Expédition réussie&#xa0;!</translation>
    </message>
    <message>
        <source>A tie is played again.</source>
        <translation>Un match nul se rejoue.</translation>
    </message>
    <message>
        <source>The Run</source>
        <translation>L’expédition</translation>
    </message>
    <message>
        <source>Choose a hero, beat eight bosses, and build your deck on the way.</source>
        <translation>Choisissez un héros, battez huit boss et bâtissez votre deck en chemin.</translation>
    </message>
    <message>
        <source>In the run, the players stay as they are.</source>
        <translation>En expédition, les joueurs ne changent pas.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Your turn · Boss %1 of %2</source>
        <translation>À vous de jouer · Boss %1 sur %2</translation>
    </message>
    <message>
        <source>All %1 bosses are beaten.</source>
        <translation>Les %1 boss sont battus.</translation>
    </message>
    <message>
        <source>The run ends with %1 of %2 bosses beaten.</source>
        <translation>L’expédition s’arrête. Boss battus&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Your run: boss %1 of %2</source>
        <translation>Votre expédition&#xa0;: boss %1 sur %2</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Show it?</source>
        <translation>Avec un conseil, cette expédition n’établit aucun record. L’afficher ?</translation>
    </message>
    <message>
        <source>With help, this run sets no record. A win still opens the next difficulty.</source>
        <translation>Avec de l’aide, cette expédition n’établit aucun record. Une victoire débloque quand même la difficulté suivante.</translation>
    </message>
    <message>
        <source>Bosses beaten: %1 of %2.</source>
        <translation>Boss battus : %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunOverview</name>
    <message>
        <source>Bosses have more health.</source>
        <translation>Les boss ont plus de points de vie.</translation>
    </message>
    <message>
        <source>Bosses start with a Squire.</source>
        <translation>Les boss commencent avec un Écuyer.</translation>
    </message>
    <message>
        <source>Every boss plays like the expert.</source>
        <translation>Chaque boss joue comme l’expert.</translation>
    </message>
    <message>
        <source>Bosses have more upgraded cards.</source>
        <translation>Les boss ont plus de cartes améliorées.</translation>
    </message>
    <message>
        <source>%1: won</source>
        <translation>%1&#xa0;: victoire</translation>
    </message>
    <message>
        <source>%1: %2 of %3 beaten</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Choose a bundle</source>
        <translation>Choisissez un lot</translation>
    </message>
    <message>
        <source>Its three cards join your deck. The theme that you take is offered again.</source>
        <translation>Ses trois cartes rejoignent votre deck. Le thème choisi vous sera proposé de nouveau.</translation>
    </message>
    <message>
        <source>Choose a treasure</source>
        <translation>Choisissez un trésor</translation>
    </message>
    <message>
        <source>It changes a rule for the rest of the run.</source>
        <translation>Il change une règle jusqu’à la fin de l’expédition.</translation>
    </message>
    <message>
        <source>Upgrade a card</source>
        <translation>Améliorez une carte</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>Retirez une carte</translation>
    </message>
    <message>
        <source>One copy leaves your deck, so the others come sooner.</source>
        <translation>Un exemplaire quitte votre deck&#xa0;: les autres cartes arrivent donc plus vite.</translation>
    </message>
    <message>
        <source>Each has a rule of its own. A loss ends the run.</source>
        <translation>Chacun a sa propre règle. Une défaite met fin à l’expédition.</translation>
    </message>
    <message>
        <source>A tie is played again.</source>
        <translation>Un match nul se rejoue.</translation>
    </message>
    <message>
        <source>This fight has begun.</source>
        <translation>Ce combat a commencé.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Other Runs</source>
        <translation>Autres expéditions</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Difficulty %1 is open.</source>
        <translation>La difficulté %1 est débloquée.</translation>
    </message>
    <message>
        <source>It was played with help.</source>
        <translation>Elle a été jouée avec de l’aide.</translation>
    </message>
    <message>
        <source>You have won the run!</source>
        <translation>Expédition réussie&#xa0;!</translation>
    </message>
    <message>
        <source>The run is over: %1 of %2 beaten</source>
        <translation>Fin de l’expédition&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Nouvelle expédition</translation>
    </message>
    <message>
        <source>Past Runs</source>
        <translation>Expéditions passées</translation>
    </message>
    <message>
        <source>Choose your hero</source>
        <translation>Choisissez votre héros</translation>
    </message>
    <message>
        <source>A new run ends the one that you are in, which is kept among the past runs.</source>
        <translation>Une nouvelle expédition met fin à celle en cours, qui rejoint les expéditions passées.</translation>
    </message>
    <message>
        <source>Beat eight bosses in a row. Your deck and your treasures grow with each win.</source>
        <translation>Battez huit boss d’affilée. Votre deck et vos trésors s’enrichissent à chaque victoire.</translation>
    </message>
    <message>
        <source>Back to My Run</source>
        <translation>Retour à l’expédition</translation>
    </message>
    <message>
        <source>Your run cannot be read just now</source>
        <translation>Impossible de lire votre expédition pour l’instant</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Expéditions passées</translation>
    </message>
    <message>
        <source>Choose one to see its deck. The most that you have beaten without help: %1.</source>
        <translation>Choisissez-en une pour voir son deck. Votre record d’adversaires battus sans aide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>All difficulties are open. Win the hardest with every hero.</source>
        <translation>Toutes les difficultés sont débloquées. Gagnez la plus élevée avec chaque héros.</translation>
    </message>
    <message>
        <source>Win at difficulty %1 to open difficulty %2: %3</source>
        <translation>Gagnez en difficulté %1 pour débloquer la difficulté %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Best: %1 of %2 at difficulty %3, with help</source>
        <translation>Meilleur résultat&#xa0;: %1 sur %2 en difficulté %3, avec aide</translation>
    </message>
    <message>
        <source>Best: %1 of %2 at difficulty %3</source>
        <translation>Meilleur résultat&#xa0;: %1 sur %2 en difficulté %3</translation>
    </message>
    <message>
        <source>All its copies become as shown. Under each card is what changes.</source>
        <translation>Tous ses exemplaires deviennent ainsi. Ce qui change figure sous chaque carte.</translation>
    </message>
    <message>
        <source>Choose boss %1 of %2</source>
        <translation>Choisissez le boss %1 sur %2</translation>
    </message>
    <message>
        <source>Boss %1 of %2</source>
        <translation>Boss %1 sur %2</translation>
    </message>
    <message>
        <source>Back to My Duel</source>
        <translation>Retour au duel</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunPage</name>
    <message>
        <source>The run</source>
        <translation>L’expédition</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Difficulté %1</translation>
    </message>
    <message>
        <source>%1 · Difficulty %2 · %3 cards</source>
        <translation>%1 · Difficulté %2 · %3 cartes</translation>
    </message>
    <message>
        <source>Your deck of %1 cards</source>
        <translation>Votre deck de %1 cartes</translation>
    </message>
    <message>
        <source>Your deck of %1 cards: %2</source>
        <translation>Votre deck de %1 cartes&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, %2 health</source>
        <translation>%1, %2&#xa0;PV</translation>
    </message>
    <message>
        <source>Plays carelessly</source>
        <translation>Joue sans soin</translation>
    </message>
    <message>
        <source>Plays well</source>
        <translation>Joue bien</translation>
    </message>
    <message>
        <source>Plays like an expert</source>
        <translation>Joue en expert</translation>
    </message>
    <message>
        <source>%1 health · %2</source>
        <translation>%1 points de vie · %2</translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation>Deck&#xa0;: %1</translation>
    </message>
    <message>
        <source>Damage %1 → %2</source>
        <translation>Dégâts %1 → %2</translation>
    </message>
    <message>
        <source>Cost %1 → %2</source>
        <translation>Coût %1 → %2</translation>
    </message>
    <message>
        <source>Effects +1</source>
        <translation>Effets +1</translation>
    </message>
    <message>
        <source>Remove 1 of %1</source>
        <translation>Retirer 1 sur %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Power: %1</source>
        <translation>Pouvoir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunPath</name>
    <message>
        <source>The path: %1 of %2 beaten</source>
        <translation>Le parcours. Adversaires battus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Boss %1.</source>
        <translation>Boss %1.</translation>
    </message>
    <message>
        <source>Boss %1. A win brings a bundle and a treasure.</source>
        <translation>Boss %1. Une victoire rapporte un lot et un trésor.</translation>
    </message>
    <message>
        <source>Boss %1. A win brings a bundle, an upgrade and a removal.</source>
        <translation>Boss %1. Une victoire rapporte un lot, une amélioration et un retrait de carte.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Setup</name>
    <message>
        <source>A ship’s crew against the creatures of the deep.</source>
        <translation>L’équipage d’un navire contre les créatures des abysses.</translation>
    </message>
    <message>
        <source>The cooks against the pests.</source>
        <translation>Les cuisiniers contre les nuisibles.</translation>
    </message>
    <message>
        <source>The strings against the brass.</source>
        <translation>Les cordes contre les cuivres.</translation>
    </message>
    <message>
        <source>The gardener against the weeds.</source>
        <translation>Le jardinier contre les mauvaises herbes.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Glouton</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Plays the best single turn.</source>
        <translation>Joue le meilleur tour sans voir plus loin.</translation>
    </message>
    <message>
        <source>Thinks several turns ahead.</source>
        <translation>Prévoit plusieurs tours.</translation>
    </message>
    <message>
        <source>C moves first, against Lisp.</source>
        <translation>C joue en premier, contre Lisp.</translation>
    </message>
    <message>
        <source>Lisp moves first, against C.</source>
        <translation>Lisp joue en premier, contre C.</translation>
    </message>
    <message>
        <source>Eight new cards a side, each time.</source>
        <translation>Huit nouvelles cartes par camp, à chaque fois.</translation>
    </message>
    <message>
        <source>An easy opponent, who picks targets at random.</source>
        <translation>Un adversaire facile, qui choisit ses cibles au hasard.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::SidePanel</name>
    <message>
        <source>Left in the deck: %1</source>
        <translation>Cartes restantes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Source</name>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Cette parenthèse ou ce crochet ne ferme rien.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Ce commentaire n’est jamais fermé.</translation>
    </message>
    <message>
        <source>This string is never closed.</source>
        <translation>Cette chaîne n’est jamais fermée.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Cette parenthèse ou ce crochet n’est jamais fermé.</translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation>Les parenthèses sont trop imbriquées.</translation>
    </message>
    <message>
        <source>This escape is unknown. Write two backslashes for one.</source>
        <translation>Cette séquence d’échappement est inconnue. Doublez la barre oblique inverse pour en écrire une.</translation>
    </message>
    <message>
        <source>Here is a control character, such as a terminal&apos;s colour code.</source>
        <translation>Il y a ici un caractère de contrôle, comme un code de couleur de terminal.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::StateWords</name>
    <message>
        <source>Turn %1, with %2 energy left.</source>
        <translation>Tour %1. Énergie restante&#xa0;: %2.</translation>
    </message>
    <message>
        <source>You have no creatures.</source>
        <translation>Vous n’avez aucune créature.</translation>
    </message>
    <message>
        <source>The enemy has no creatures.</source>
        <translation>L’ennemi n’a aucune créature.</translation>
    </message>
    <message>
        <source>Your creatures:</source>
        <translation>Vos créatures&#xa0;:</translation>
    </message>
    <message>
        <source>Enemy creatures:</source>
        <translation>Créatures ennemies&#xa0;:</translation>
    </message>
    <message>
        <source>%1: attack %2, health %3</source>
        <translation>%1&#xa0;: attaque %2, vie %3</translation>
    </message>
    <message>
        <source>resting</source>
        <extracomment>Ends a list such as &quot;Cub: attack 2, health 1, Taunt&quot;. The creature cannot attack in this turn.</extracomment>
        <translation>au repos</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <translation>Votre main est vide.</translation>
    </message>
    <message>
        <source>The enemy’s hand is empty.</source>
        <translation>La main de l’ennemi est vide.</translation>
    </message>
    <message>
        <source>Hidden cards in the enemy’s hand: %1.</source>
        <translation>Cartes cachées dans la main de l’ennemi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your hand:</source>
        <translation>Votre main&#xa0;:</translation>
    </message>
    <message>
        <source>The enemy’s hand:</source>
        <translation>Main de l’ennemi&#xa0;:</translation>
    </message>
    <message>
        <source>%1, cost %2.</source>
        <extracomment>A card&apos;s name and its cost in energy.</extracomment>
        <translation>%1, coût %2.</translation>
    </message>
    <message>
        <source>%1: health %2.</source>
        <translation>%1&#xa0;: %2&#xa0;PV.</translation>
    </message>
    <message>
        <source>%1: spell, cost %2, damage %3, healing %4.</source>
        <translation>%1&#xa0;: sort, coût %2, dégâts %3, soin %4.</translation>
    </message>
    <message>
        <source>%1: creature, cost %2, attack %3, health %4.</source>
        <translation>%1&#xa0;: créature, coût %2, attaque %3, vie %4.</translation>
    </message>
    <message>
        <source>Cards in your deck: %1.</source>
        <translation>Cartes dans votre deck&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cards in the enemy’s deck: %1.</source>
        <translation>Cartes dans le deck de l’ennemi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your deck is empty: the next draw costs %1 health.</source>
        <translation>Votre deck est vide&#xa0;: la prochaine pioche vous coûtera %1&#xa0;PV.</translation>
    </message>
    <message>
        <source>The enemy’s deck is empty: the next draw costs %1 health.</source>
        <translation>Le deck de l’ennemi est vide&#xa0;: la prochaine pioche lui coûtera %1&#xa0;PV.</translation>
    </message>
    <message>
        <source>Your hero has:</source>
        <translation>Votre héros a&#xa0;:</translation>
    </message>
    <message>
        <source>The enemy hero has:</source>
        <translation>Le héros ennemi a&#xa0;:</translation>
    </message>
    <message>
        <source>The power is spent for this turn.</source>
        <translation>Le pouvoir a déjà servi ce tour-ci.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Table</name>
    <message>
        <source>End Turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>Can be played.</source>
        <translation>Peut être jouée.</translation>
    </message>
    <message>
        <source>Ready to attack.</source>
        <translation>Prête à attaquer.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) unused</source>
        <translation>
            <numerusform>%n attaque inutilisée</numerusform>
            <numerusform>%n attaques inutilisées</numerusform>
        </translation>
    </message>
    <message>
        <source>Moving first is an advantage, so whoever moves second starts with more cards and %1 more health.</source>
        <translation>Jouer en premier est un avantage&#xa0;: le second joueur commence donc avec plus de cartes et %1&#xa0;PV de plus.</translation>
    </message>
    <message>
        <source>Only a hero or a creature on the table can be a target.</source>
        <translation>Seuls un héros ou une créature sur la table peuvent être ciblés.</translation>
    </message>
    <message>
        <source>First choose one of your own cards or creatures.</source>
        <translation>Choisissez d’abord l’une de vos cartes ou créatures.</translation>
    </message>
    <message>
        <source>Click to see what is left in it.</source>
        <translation>Cliquez pour voir ce qu’il y reste.</translation>
    </message>
    <message>
        <source>Will be swapped.</source>
        <translation>Sera échangée.</translation>
    </message>
    <message>
        <source>Will be kept.</source>
        <translation>Sera gardée.</translation>
    </message>
    <message>
        <source>All Attack</source>
        <translation>Tous à l’attaque</translation>
    </message>
    <message>
        <source>Every ready creature attacks the enemy hero.</source>
        <translation>Chaque créature prête attaque le héros ennemi.</translation>
    </message>
    <message>
        <source>Moving first is an advantage, so whoever moves second starts with more cards and a creature.</source>
        <translation>Jouer en premier est un avantage&#xa0;: le second joueur commence donc avec plus de cartes et une créature.</translation>
    </message>
    <message>
        <source>Drop %1 on the table.</source>
        <translation>Déposez %1 sur la table.</translation>
    </message>
    <message>
        <source>Choose a target for %1. Esc cancels.</source>
        <translation>Choisissez une cible pour %1. Échap annule.</translation>
    </message>
    <message>
        <source>It has no attack.</source>
        <translation>Elle n’a pas d’attaque.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableActivity</name>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Waiting for their move…</source>
        <translation>En attente du coup adverse…</translation>
    </message>
    <message>
        <source>Click to skip.</source>
        <translation>Cliquez pour passer.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Looking back at turn %1</source>
        <translation>Retour sur le tour %1</translation>
    </message>
    <message>
        <source>Puzzles and the guided game are not saved. Go back to your game to save it.</source>
        <translation>Les problèmes et la partie guidée ne s’enregistrent pas. Revenez à votre partie pour l’enregistrer.</translation>
    </message>
    <message>
        <source>Choose a lit card or creature, or end your turn.</source>
        <translation>Choisissez une carte ou une créature en surbrillance, ou finissez votre tour.</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>Il n’y a plus rien à faire&#xa0;: finissez votre tour.</translation>
    </message>
    <message>
        <source>The game is decided: you have nothing left to fight with.</source>
        <translation>La partie est jouée&#xa0;: vous n’avez plus rien pour combattre.</translation>
    </message>
    <message>
        <source>The game is decided: %1 has nothing left to fight with.</source>
        <translation>La partie est jouée&#xa0;: %1 n’a plus rien pour combattre.</translation>
    </message>
    <message>
        <source>Finish the Game</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>The game ended in turn %1.</source>
        <translation>La partie s’est terminée au tour %1.</translation>
    </message>
    <message>
        <source>You win in this turn.</source>
        <translation>Vous gagnez ce tour-ci.</translation>
    </message>
    <message numerus="yes">
        <source>You win in %n turn(s).</source>
        <translation>
            <numerusform>Vous gagnez en %n tour.</numerusform>
            <numerusform>Vous gagnez en %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>With best play this is a tie.</source>
        <translation>Avec un jeu parfait, la partie est nulle.</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>Avec un jeu parfait, vous gagnez.</translation>
    </message>
    <message>
        <source>With best play you lose.</source>
        <translation>Avec un jeu parfait, vous perdez.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Conseil&#xa0;: %1</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>The whole turn, with the steps that follow: %1</source>
        <translation>Le tour entier, avec les étapes suivantes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableBackdrop</name>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Your energy</source>
        <translation>Votre énergie</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TurnSummary</name>
    <message>
        <source>%1 creatures</source>
        <translation>%1 créatures</translation>
    </message>
    <message>
        <source>It wins the game.</source>
        <translation>Ce tour gagne la partie.</translation>
    </message>
    <message>
        <source>It stops an attack that would end the game.</source>
        <translation>Ce tour pare une attaque fatale.</translation>
    </message>
    <message>
        <source>It removes %1.</source>
        <translation>Ce tour élimine %1.</translation>
    </message>
    <message>
        <source>It trades %1 for %2.</source>
        <translation>Ce tour échange %1 contre %2.</translation>
    </message>
    <message>
        <source>It deals %1 damage to the enemy hero.</source>
        <translation>Ce tour inflige %1 de dégâts au héros ennemi.</translation>
    </message>
    <message>
        <source>It brings out %1.</source>
        <translation>Ce tour met en jeu %1.</translation>
    </message>
    <message>
        <source>It takes %1 attack from the enemy.</source>
        <translation>Ce tour retire %1 d’attaque à l’ennemi.</translation>
    </message>
    <message>
        <source>It heals your hero by %1.</source>
        <translation>Ce tour rend %1&#xa0;PV à votre héros.</translation>
    </message>
    <message>
        <source>It draws more cards.</source>
        <translation>Ce tour fait piocher des cartes.</translation>
    </message>
    <message>
        <source>The rest depends on the card that it draws.</source>
        <translation>La suite dépend de la carte piochée.</translation>
    </message>
    <message>
        <source>It waits: nothing that can be done now gains anything.</source>
        <translation>Mieux vaut attendre&#xa0;: aucune action n’est utile pour l’instant.</translation>
    </message>
    <message>
        <source>It adds %1 to your creatures’ attack.</source>
        <translation>Ce tour ajoute %1 à l’attaque de vos créatures.</translation>
    </message>
    <message>
        <source>It adds %1 to your creatures’ health.</source>
        <translation>Ce tour ajoute %1 à la vie de vos créatures.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TypedDeck</name>
    <message>
        <source>No card is named “%1”.</source>
        <translation>Aucune carte ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It lists no cards. A line such as “2 Acorn” adds some.</source>
        <translation>Il ne contient aucune carte. Une ligne comme «&#xa0;2 Gland&#xa0;» en ajoute.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Window</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Saisir une commande</translation>
    </message>
    <message>
        <source>&amp;End Turn</source>
        <translation>&amp;Finir le tour</translation>
    </message>
    <message>
        <source>Same Deal &amp;Again</source>
        <translation>&amp;Rejouer la donne</translation>
    </message>
    <message>
        <source>&amp;Deal Editor…</source>
        <translation>Éditeur de &amp;donnes…</translation>
    </message>
    <message>
        <source>&amp;Type a Command</source>
        <translation>&amp;Saisir une commande</translation>
    </message>
    <message>
        <source>MLStone games (%1)</source>
        <translation>Parties de MLStone (%1)</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>Remplacer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>Le duel</translation>
    </message>
    <message>
        <source>A creature has attack (bottom left) and health (bottom right). From the turn after it is played, it may attack once a turn. Two creatures that fight each lose the other’s attack in health. A hero does not hit back.</source>
        <translation>Une créature a une valeur d’attaque (en bas à gauche) et des points de vie, ou PV (en bas à droite). Dès le tour suivant son arrivée, elle peut attaquer une fois par tour. Quand deux créatures se battent, chacune perd autant de PV que l’autre a d’attaque. Un héros ne riposte pas.</translation>
    </message>
    <message>
        <source>A spell on an enemy deals its damage there, and heals your hero by its healing. A spell without damage may heal one of your creatures instead. Health has no upper limit.</source>
        <translation>Un sort lancé sur un ennemi lui inflige ses dégâts et rend à votre héros autant de PV que sa valeur de soin. Un sort sans dégâts peut soigner à la place l’une de vos créatures. Les PV n’ont pas de plafond.</translation>
    </message>
    <message>
        <source>The game is a tie once neither side has the cards to win.</source>
        <translation>La partie est nulle dès qu’aucun camp n’a plus les cartes pour gagner.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>With decks, you draw a card at the start of each turn, and neither side sees the other’s hand. Drawing from an empty deck costs 1 health, then 2, and so on.</source>
        <translation>Avec des decks, vous piochez une carte au début de chaque tour, et aucun camp ne voit la main de l’autre. Piocher dans un deck vide coûte 1&#xa0;PV, puis 2, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Typed commands</source>
        <translation>Commandes saisies</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move between cards, creatures and targets</source>
        <translation>Parcourir les cartes, les créatures et les cibles</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Entrée ou Espace</translation>
    </message>
    <message>
        <source>Choose a card, a creature or a target</source>
        <translation>Choisir une carte, une créature ou une cible</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Who was ahead after each turn</source>
        <translation>Qui menait après chaque tour</translation>
    </message>
    <message>
        <source>Cards left in your deck</source>
        <translation>Cartes restantes de votre deck</translation>
    </message>
    <message>
        <source>Cards &amp;Left in My Deck</source>
        <translation>Cartes &amp;restantes du deck</translation>
    </message>
    <message>
        <source>Moves &amp;first:</source>
        <translation>Joue en &amp;premier&#xa0;:</translation>
    </message>
    <message>
        <source>Moves &amp;second:</source>
        <translation>Joue en &amp;second&#xa0;:</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Ce n’est pas encore votre tour.</translation>
    </message>
    <message>
        <source>Bring the other hero’s health down to 0 before it does the same to you. In each turn you have as much energy as the turn’s number, and pay for cards from it. A card’s cost is at its top left.</source>
        <translation>Réduisez à 0 les points de vie du héros ennemi avant qu’il n’en fasse autant avec les vôtres. À chaque tour, vous avez autant d’énergie que le numéro du tour, pour payer vos cartes. Le coût d’une carte figure en haut à gauche.</translation>
    </message>
    <message>
        <source>Deck &amp;Builder…</source>
        <translation>Éditeur de d&amp;ecks…</translation>
    </message>
    <message>
        <source>&amp;Decks</source>
        <translation>Dec&amp;ks</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>Many cards have effects, which are written on them. Point at a card, or hold a finger on it, to see it large. Click your deck to see what is left in it.</source>
        <translation>Beaucoup de cartes ont des effets, décrits dans leur texte. Survolez une carte, ou gardez le doigt dessus, pour la voir en grand. Cliquez sur votre deck pour voir ce qu’il y reste.</translation>
    </message>
    <message>
        <source>&amp;Play This Step</source>
        <translation>&amp;Jouer cette étape</translation>
    </message>
    <message>
        <source>Pla&amp;y Again</source>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>&amp;My Deals</source>
        <translation>&amp;Mes donnes</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>“%1” is deleted. Decks ▸ My Deals brings it back.</source>
        <translation>La donne «&#xa0;%1&#xa0;» est supprimée. Decks ▸ Mes donnes permet de la restaurer.</translation>
    </message>
    <message>
        <source>Your deal is kept as “%1”, under Decks ▸ My Deals.</source>
        <translation>Votre donne est conservée sous «&#xa0;%1&#xa0;», dans Decks ▸ Mes donnes.</translation>
    </message>
    <message>
        <source>Whoever moves second starts with more cards, and more health or a creature. Before the first turn you may swap cards of your hand for others.</source>
        <translation>Le second joueur commence avec plus de cartes, et plus de points de vie ou une créature. Avant le premier tour, vous pouvez échanger des cartes de votre main.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héros</translation>
    </message>
    <message>
        <source>A hero’s power lies beside its face. It costs energy like a card, and can be used once in each turn.</source>
        <translation>Le pouvoir d’un héros se trouve à côté de son portrait. Il coûte de l’énergie, comme une carte, et peut servir une fois par tour.</translation>
    </message>
    <message>
        <source>Treasures and a boss’s rule lie beside the hand, and hold for the whole game.</source>
        <translation>Les trésors et la règle d’un boss se trouvent à côté de la main, et valent pour toute la partie.</translation>
    </message>
    <message>
        <source>View ▸ Type a Command opens a line that takes these commands, in English. The heroes are called %1 and %2, and %3 is the second target of that name.</source>
        <translation>Affichage ▸ Saisir une commande ouvre une ligne qui accepte ces commandes, en anglais. Les héros s’appellent %1 et %2, et %3 désigne la deuxième cible de ce nom.</translation>
    </message>
    <message>
        <source>Cancel, close the hint, or skip the computer’s turn</source>
        <translation>Annuler, fermer le conseil ou passer le tour de l’ordinateur</translation>
    </message>
    <message>
        <source>Use your hero’s power</source>
        <translation>Utiliser le pouvoir de votre héros</translation>
    </message>
    <message>
        <source>Attack the enemy hero with every ready creature</source>
        <translation>Attaquer le héros ennemi avec chaque créature prête</translation>
    </message>
    <message>
        <source>Three dots on a card mean that it has more text than fits, and “zZ” that the creature cannot attack now.</source>
        <translation>Trois points sur une carte signalent plus de texte qu’il n’en tient, et «&#xa0;zZ&#xa0;» que la créature ne peut pas attaquer pour l’instant.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Wording</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>%1 costs %2 energy, and you have %3.</source>
        <translation>%1 coûte %2 d’énergie, et vous en avez %3.</translation>
    </message>
    <message>
        <source>%1 cannot attack until your next turn.</source>
        <translation>%1 ne peut pas attaquer avant votre prochain tour.</translation>
    </message>
    <message>
        <source>%1 is a creature and takes no target.</source>
        <translation>%1 est une créature et ne prend pas de cible.</translation>
    </message>
    <message>
        <source>%1 can only be aimed at the enemy.</source>
        <translation>%1 ne peut viser que l’ennemi.</translation>
    </message>
    <message>
        <source>%1 has Taunt and must be attacked first.</source>
        <translation>%1 a Provocation&#xa0;: il faut l’attaquer d’abord.</translation>
    </message>
    <message>
        <source>There is no such card or creature.</source>
        <translation>Cette carte ou cette créature n’existe pas.</translation>
    </message>
    <message>
        <source>You end your turn.</source>
        <translation>Vous finissez votre tour.</translation>
    </message>
    <message>
        <source>The AI ends its turn.</source>
        <translation>L’IA finit son tour.</translation>
    </message>
    <message>
        <source>%1 enters the table.</source>
        <translation>%1 entre en jeu.</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 attaque %2.</translation>
    </message>
    <message>
        <source>%1 is cast on %2.</source>
        <translation>Le sort %1 est lancé sur %2.</translation>
    </message>
    <message>
        <source>End the turn.</source>
        <translation>Finissez le tour.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Jouez %1.</translation>
    </message>
    <message>
        <source>Attack %2 with %1.</source>
        <translation>Attaquez %2 avec %1.</translation>
    </message>
    <message>
        <source>Cast %1 on %2.</source>
        <translation>Lancez %1 sur %2.</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 succombe.</translation>
    </message>
    <message>
        <source>%1 loses its shield.</source>
        <translation>%1 perd son bouclier.</translation>
    </message>
    <message>
        <source>%1 loses %2 health to an empty deck.</source>
        <translation>%1 perd %2&#xa0;PV&#xa0;: son deck est vide.</translation>
    </message>
    <message>
        <source>%1 loses %2 health.</source>
        <translation>%1 perd %2&#xa0;PV.</translation>
    </message>
    <message>
        <source>%1 gains %2 health.</source>
        <translation>%1 gagne %2&#xa0;PV.</translation>
    </message>
    <message>
        <source>It is a tie: neither side can win.</source>
        <translation>Match nul&#xa0;: aucun camp ne peut gagner.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>The AI wins.</source>
        <translation>L’IA gagne.</translation>
    </message>
    <message>
        <source>Taunt</source>
        <translation>Provocation</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Taunt: enemy creatures must attack this one first.</source>
        <translation>Provocation&#xa0;: les créatures ennemies doivent l’attaquer en premier.</translation>
    </message>
    <message>
        <source>Charge: may attack in the turn it is played.</source>
        <translation>Charge&#xa0;: peut attaquer dès le tour où elle est jouée.</translation>
    </message>
    <message>
        <source>Shield: ignores the first damage it would take.</source>
        <translation>Bouclier&#xa0;: ignore les premiers dégâts qu’elle subirait.</translation>
    </message>
    <message>
        <source>Play %1, aimed at %2.</source>
        <translation>Jouez %1 en visant %2.</translation>
    </message>
    <message>
        <source>%1 enters the table, aimed at %2.</source>
        <translation>%1 entre en jeu et vise %2.</translation>
    </message>
    <message>
        <source>%1 ends the turn.</source>
        <translation>%1 finit son tour.</translation>
    </message>
    <message>
        <source>%1 takes effect.</source>
        <translation>%1 déclenche son effet.</translation>
    </message>
    <message>
        <source>%1 loses %2 attack.</source>
        <translation>%1 perd %2 d’attaque.</translation>
    </message>
    <message>
        <source>%1 gains %2 attack.</source>
        <translation>%1 gagne %2 d’attaque.</translation>
    </message>
    <message>
        <source>%1 joins the table.</source>
        <translation>%1 arrive en renfort.</translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation>%1 pioche une carte.</translation>
    </message>
    <message>
        <source>%1 gains %2 energy.</source>
        <translation>%1 gagne %2 d’énergie.</translation>
    </message>
    <message>
        <source>You draw %1.</source>
        <translation>Vous piochez %1.</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 pioche %2.</translation>
    </message>
    <message>
        <source>It is a tie: both heroes fall.</source>
        <translation>Match nul&#xa0;: les deux héros succombent.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gagne.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>The AI’s turn</source>
        <translation>Au tour de l’IA</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>%1 takes no target.</source>
        <translation>%1 ne prend pas de cible.</translation>
    </message>
    <message>
        <source>%1 can be used once a turn.</source>
        <translation>%1 ne peut servir qu’une fois par tour.</translation>
    </message>
    <message>
        <source>Your hero has no power.</source>
        <translation>Votre héros n’a pas de pouvoir.</translation>
    </message>
    <message>
        <source>%1 is cast.</source>
        <translation>Le sort %1 est lancé.</translation>
    </message>
    <message>
        <source>Use %1 on %2.</source>
        <translation>Utilisez %1 sur %2.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Utilisez %1.</translation>
    </message>
    <message>
        <source>%1 is used.</source>
        <translation>Le pouvoir %1 est utilisé.</translation>
    </message>
    <message>
        <source>%1 is used on %2.</source>
        <translation>Le pouvoir %1 est utilisé sur %2.</translation>
    </message>
    <message>
        <source>%1 gains a shield.</source>
        <translation>%1 gagne un bouclier.</translation>
    </message>
    <message>
        <source>%1 may attack at once.</source>
        <translation>%1 peut attaquer aussitôt.</translation>
    </message>
    <message>
        <source>The computer ends its turn.</source>
        <translation>L’ordinateur finit son tour.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>L’ordinateur gagne.</translation>
    </message>
    <message>
        <source>The computer’s turn</source>
        <translation>Au tour de l’ordinateur</translation>
    </message>
</context>
</TS>
