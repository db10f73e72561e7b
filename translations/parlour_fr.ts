<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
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
    <name>BoardFile</name>
    <message>
        <source>The board&apos;s size is %1x%2, not the usual 7x6.</source>
        <translation>La grille mesure %1x%2, et non 7x6 comme d’habitude.</translation>
    </message>
    <message>
        <source>There are too many lines for one board.</source>
        <translation>Il y a trop de lignes pour une seule grille.</translation>
    </message>
    <message>
        <source>There is no board: the text is empty, or all comments.</source>
        <translation>Il n’y a pas de grille&#xa0;: le texte est vide ou ne contient que des commentaires.</translation>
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
        <translation>La grille fait %1 de large et %2 de haut, mais chaque côté doit aller de 4 à 9.</translation>
    </message>
    <message>
        <source>Both players have four in a line.</source>
        <translation>Les deux joueurs ont quatre pions alignés.</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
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
    <name>BoardText</name>
    <message>
        <source>Line %1 (&quot;%2&quot;) is not part of the board and was skipped.</source>
        <translation>La ligne %1 («&#xa0;%2&#xa0;») ne fait pas partie de la grille et a été ignorée.</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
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
        <source>Four in a line.</source>
        <translation>Quatre pions alignés.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>L’ordinateur gagne</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>Niveau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>À l’ordinateur de jouer</translation>
    </message>
    <message>
        <source>The computer waits while you look back.</source>
        <translation>L’ordinateur attend pendant que vous revenez en arrière.</translation>
    </message>
    <message>
        <source>Redo goes on with the game; a new move starts another line.</source>
        <translation>Rétablir poursuit la partie&#xa0;; un nouveau coup ouvre une autre variante.</translation>
    </message>
    <message>
        <source>Click a column, or press 1 to %1.</source>
        <translation>Cliquez sur une colonne ou tapez de 1 à %1.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Recherche du meilleur coup…</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>La recherche continue…</translation>
    </message>
    <message>
        <source>Searched to depth %1.</source>
        <translation>Recherche à la profondeur %1.</translation>
    </message>
    <message>
        <source>Play column %1</source>
        <translation>Jouez la colonne %1</translation>
    </message>
    <message>
        <source>Try column %1</source>
        <translation>Essayez la colonne %1</translation>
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
        <source>It is the only move that does not lose.</source>
        <translation>C’est le seul coup qui ne perd pas.</translation>
    </message>
    <message>
        <source>It is the only move that wins.</source>
        <translation>C’est le seul coup gagnant.</translation>
    </message>
    <message>
        <source>A disc in column %1 would let %2 win on top of it.</source>
        <translation>Un pion dans la colonne %1 laisserait %2 gagner juste au-dessus.</translation>
    </message>
    <message>
        <source>Estimate: %1, where more is better for Red.</source>
        <translation>Estimation&#xa0;: %1&#xa0;; plus elle est haute, mieux c’est pour Rouge.</translation>
    </message>
    <message>
        <source>With best play it is a tie.</source>
        <translation>Avec un jeu parfait, la partie est nulle.</translation>
    </message>
    <message>
        <source>With best play %1 wins in %2.</source>
        <translation>Avec un jeu parfait, %1 gagne en %2.</translation>
    </message>
    <message>
        <source>Column %1 was better.</source>
        <translation>La colonne %1 était meilleure.</translation>
    </message>
    <message>
        <source>%1 had a win in %2.</source>
        <translation>%1 avait un gain en %2.</translation>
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
        <source>%1 to play and win in %2</source>
        <translation>%1 joue et gagne en %2</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’un problème…</translation>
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
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas celle-là</translation>
    </message>
    <message>
        <source>It does not win in %1.</source>
        <translation>Ce coup ne gagne pas en %1.</translation>
    </message>
    <message>
        <source>Find a better move for %1</source>
        <translation>Trouvez un meilleur coup pour %1</translation>
    </message>
    <message>
        <source>The game stays as it was.</source>
        <translation>La partie reste inchangée.</translation>
    </message>
    <message>
        <source>That is the best move</source>
        <translation>C’est le meilleur coup</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>C’est un bon coup</translation>
    </message>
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
        <translation>Aucune partie n’aboutit à ces nombres de pions, mais vous pouvez jouer d’ici.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Composez une position</translation>
    </message>
    <message>
        <source>Move %1 shortened a game that was lost already</source>
        <translation>Le coup %1 a abrégé une partie déjà perdue</translation>
    </message>
</context>
<context>
    <name>DataForms</name>
    <message>
        <source>The number of cells is %1, but should be %2.</source>
        <translation>Le nombre de cases est %1, mais devrait être %2.</translation>
    </message>
    <message>
        <source>The JSON has no &quot;board&quot; list of 4 to 9 rows and columns.</source>
        <translation>Le JSON n’a pas de liste &quot;board&quot; de 4 à 9 rangées et colonnes.</translation>
    </message>
    <message>
        <source>Cell %1 of the board is not 0, 1 or 2.</source>
        <translation>La case %1 de la grille n’est ni 0, ni 1, ni 2.</translation>
    </message>
    <message>
        <source>The JSON cannot be read (%1).</source>
        <translation>Le JSON est illisible (%1).</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Four in a line wins. Learn from a perfect coach.</source>
        <translation>Alignez quatre pions, avec un entraîneur parfait.</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Guess the word, in any language and from any list.</source>
        <translation>Devinez le mot, dans la langue et la liste de votre choix.</translation>
    </message>
    <message>
        <source>A card duel with creatures and spells.</source>
        <translation>Un duel de cartes avec créatures et sorts.</translation>
    </message>
</context>
<context>
    <name>GridReader</name>
    <message>
        <source>Unknown symbol &quot;%1&quot; in the row &quot;%2&quot;.</source>
        <translation>Symbole inconnu «&#xa0;%1&#xa0;» dans la rangée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is no board here: neither rows of cells nor a string of moves.</source>
        <translation>Il n’y a pas de grille ici&#xa0;: ni rangées de cases ni suite de coups.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write 0 for an empty cell.</source>
        <translation>Une case est laissée en blanc. Écrivez 0 pour une case vide.</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the others have a length of %2.</source>
        <translation>Cette rangée a une longueur de %1, mais les autres de %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a row, but there are rows before and after it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une rangée, mais il y en a avant et après.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. The turn is 1 or 2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un joueur. Le trait est 1 ou 2.</translation>
    </message>
    <message>
        <source>The turn is stated twice, for different players.</source>
        <translation>Le trait est indiqué deux fois, pour des joueurs différents.</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>How to Play %1</source>
        <translation>Règles du jeu&#xa0;: %1</translation>
    </message>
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
    <name>ListLibrary</name>
    <message>
        <source>All topics</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>The word list “%1” is no longer there.</source>
        <translation>La liste de mots «&#xa0;%1&#xa0;» n’existe plus.</translation>
    </message>
    <message>
        <source>made in Parlour</source>
        <translation>créée dans Parlour</translation>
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
    <name>Rounds</name>
    <message>
        <source>This word cannot be played. %1</source>
        <translation>Ce mot n’est pas jouable. %1</translation>
    </message>
    <message>
        <source>Say how many letters your word has, from 1 to %1.</source>
        <translation>Indiquez le nombre de lettres de votre mot, de 1 à %1.</translation>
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
        <translation>La ligne «&#xa0;%1&#xa0;» manque.</translation>
    </message>
    <message>
        <source>The value of “%1” is not valid.</source>
        <translation>La valeur de «&#xa0;%1&#xa0;» n’est pas valide.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>The statistics in %1 were not updated. %2</source>
        <translation>Les statistiques de %1 n’ont pas été mises à jour. %2</translation>
    </message>
    <message>
        <source>The file is in use, or its folder cannot be written to.</source>
        <translation>Le fichier est en cours d’utilisation, ou son dossier est protégé en écriture.</translation>
    </message>
    <message>
        <source>The statistics could not be read and start afresh. The old file was kept as %1.</source>
        <translation>Les statistiques étaient illisibles et repartent de zéro. L’ancien fichier est conservé sous %1.</translation>
    </message>
</context>
<context>
    <name>StoredJson</name>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est endommagé.</translation>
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
    <name>TextListReader</name>
    <message>
        <source>Columns other than the word and its clue were left out.</source>
        <translation>Les colonnes autres que le mot et son indice ont été ignorées.</translation>
    </message>
    <message>
        <source>The file is one long line, so it was read as a list of words.</source>
        <translation>Le fichier tient sur une seule longue ligne&#xa0;: il a été lu comme une liste de mots.</translation>
    </message>
    <message>
        <source>What follows “%1” on a line was read as the clue.</source>
        <translation>Ce qui suit «&#xa0;%1&#xa0;» sur une ligne a été lu comme l’indice.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the top were read as a header.</source>
        <translation>
            <numerusform>%n ligne du début a été lue comme en-tête.</numerusform>
            <numerusform>%n lignes du début ont été lues comme en-tête.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordCheck</name>
    <message>
        <source>That word does not fit: its length is %1, not %2.</source>
        <translation>Ce mot ne convient pas&#xa0;: sa longueur est %1, et non %2.</translation>
    </message>
    <message>
        <source>All your answers were right.</source>
        <translation>Toutes vos réponses étaient justes.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 holds “%2”, but you did not mark it.</source>
        <translation>Une réponse était fausse&#xa0;: la case %1 contient «&#xa0;%2&#xa0;», mais vous ne l’avez pas marquée.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 holds “%2”, not “%3”.</source>
        <translation>Une réponse était fausse&#xa0;: la case %1 contient «&#xa0;%2&#xa0;», et non «&#xa0;%3&#xa0;».</translation>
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
        <translation>Estimé %1</translation>
    </message>
    <message>
        <source>Pick a letter</source>
        <translation>Choisissez une lettre</translation>
    </message>
    <message>
        <source>You have tried %1 already. That cost nothing.</source>
        <translation>Vous avez déjà essayé %1. Cela ne coûte rien.</translation>
    </message>
    <message>
        <source>“%1” is not a letter here. That cost nothing.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une lettre ici. Cela ne coûte rien.</translation>
    </message>
    <message>
        <source>Looking for a good letter…</source>
        <translation>Recherche d’une bonne lettre…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Essayez %1</translation>
    </message>
    <message>
        <source>Click it below, or type it.</source>
        <translation>Cliquez dessus ci-dessous, ou tapez-la.</translation>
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
        <source>No known word fits, but %1 is common in places like these.</source>
        <translation>Aucun mot connu ne convient, mais %1 est fréquent à ce genre de place.</translation>
    </message>
    <message>
        <source>%1 is in the only known word that still fits.</source>
        <translation>%1 est dans le seul mot connu qui convient encore.</translation>
    </message>
    <message>
        <source>%1 is in %2% of the %3 words that still fit.</source>
        <translation>%1 est dans %2&#xa0;% des %3 mots qui conviennent encore.</translation>
    </message>
    <message>
        <source>%1 is in %2% of the %3 words that fit one part of the phrase.</source>
        <translation>%1 est dans %2&#xa0;% des %3 mots qui conviennent à une partie de l’expression.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>L’ordinateur réfléchit…</translation>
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
        <source>Does your word have %1?</source>
        <translation>Votre mot contient-il un %1&#xa0;?</translation>
    </message>
    <message>
        <source>No known word fits your answers. If one was wrong, use Undo.</source>
        <translation>Aucun mot connu ne convient à vos réponses. Si l’une était fausse, annulez-la.</translation>
    </message>
    <message>
        <source>Click every place where it stands, then answer.</source>
        <translation>Cliquez sur chaque case où il se trouve, puis répondez.</translation>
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
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>Vous avez trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Your friend’s word</source>
        <translation>Le mot de l’autre joueur</translation>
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
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Find the hidden word, one letter at a time. A right letter shows wherever it stands. A wrong one is a miss. Five misses are allowed and the sixth loses, unless you choose another number under New Game.</source>
        <translation>Trouvez le mot caché, lettre par lettre. Une bonne lettre apparaît partout où elle se trouve. Une mauvaise compte comme une erreur. Cinq erreurs sont permises et la sixième fait perdre, sauf si vous choisissez un autre nombre dans Nouvelle partie.</translation>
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
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Show Clue tells you something about the word. Hint suggests the letter that gives you the best chance of winning. It does not peek at the word.</source>
        <translation>Voir l’indice vous renseigne sur le mot. Conseil propose la lettre qui offre les meilleures chances de gagner, sans regarder le mot.</translation>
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
        <source>The answer: %1</source>
        <translation>La réponse : %1</translation>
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
        <translation>Puissance 4 avec un entraîneur aux conseils prouvés, le Pendu dans toutes les langues et le duel de cartes MLStone.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The word lists and translations are model-written.</source>
        <translation>Logiciel libre sous licence MIT. Les listes de mots et les traductions sont écrites par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>parlour::Autosave</name>
    <message>
        <source>This game cannot save itself, because the folder %1 cannot be written to.</source>
        <translation>Cette partie ne peut pas s’enregistrer seule, car le dossier %1 est protégé en écriture.</translation>
    </message>
    <message>
        <source>A game kept by a newer version of Parlour was left as it is, in %1.</source>
        <translation>Une partie d’une version plus récente de Parlour a été laissée intacte dans %1.</translation>
    </message>
    <message>
        <source>The last game cannot be resumed, and was kept as %1. %2</source>
        <translation>La dernière partie ne peut pas être reprise&#xa0;; elle est conservée sous %1. %2</translation>
    </message>
    <message>
        <source>The game could not save itself to %1. %2</source>
        <translation>La partie n’a pas pu s’enregistrer dans %1. %2</translation>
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
        <translation>Le texte n’a pas été ouvert. %1</translation>
    </message>
    <message>
        <source>“%1” is not in Parlour’s own form. Saving over it rewrites it, and drops whatever Parlour skipped. Save under another name instead?</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas au format de Parlour. L’écraser le réécrit et supprime ce que Parlour a ignoré. Enregistrer plutôt sous un autre nom&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” was changed by another program. Saving over it drops those changes. Save under another name instead?</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre programme. L’écraser supprime ces modifications. Enregistrer plutôt sous un autre nom&#xa0;?</translation>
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
        <translation>«&#xa0;%1&#xa0;» n’a pas été ouvert. %2</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été enregistré. %2</translation>
    </message>
    <message>
        <source>To get your game back, choose Previous Game in the File menu.</source>
        <translation>Pour retrouver votre partie, choisissez « Partie précédente » dans le menu « Fichier ».</translation>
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
        <translation>&amp;Édition</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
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
        <source>All &amp;Games</source>
        <translation>&amp;Tous les jeux</translation>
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
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Préférences</translation>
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
        <source>Hints are for when it is your move in a game.</source>
        <translation>Les conseils servent quand c’est à vous de jouer.</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>Partie précé&amp;dente</translation>
    </message>
</context>
<context>
    <name>parlour::HomeWindow</name>
    <message>
        <source>What would you like to play?</source>
        <translation>À quoi voulez-vous jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Open a Game or a Word List</source>
        <translation>Ouvrir une partie ou une liste de mots</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>The preferences are from a newer version of Parlour, so changes to them are not kept.</source>
        <translation>Les préférences viennent d’une version plus récente de Parlour&#xa0;: leurs modifications ne sont pas conservées.</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message numerus="yes">
        <source>Point here for %n more notice(s).</source>
        <translation>
            <numerusform>Pointez ici pour voir %n autre avis.</numerusform>
            <numerusform>Pointez ici pour voir %n autres avis.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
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
        <translation>Marquer les pions de &amp;formes</translation>
    </message>
    <message>
        <source>Solver &amp;memory:</source>
        <translation>&amp;Mémoire du solveur&#xa0;:</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> Mo</translation>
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
</context>
<context>
    <name>parlour::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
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
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>With hints or undo</source>
        <translation>Avec conseils ou annulation</translation>
    </message>
    <message>
        <source>Finish a game, and it is counted here.</source>
        <translation>Terminez une partie et elle sera comptée ici.</translation>
    </message>
    <message>
        <source>Forget all results of this game?</source>
        <translation>Effacer tous les résultats de ce jeu&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>From the bottom: %1.</source>
        <translation>Depuis le bas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Colonne %1, rangée %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>Le dernier coup</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Model</name>
    <message>
        <source>There is not enough memory for exact answers. Give the solver less in Preferences.</source>
        <translation>La mémoire ne suffit pas pour des réponses exactes. Réduisez celle du solveur dans les Préférences.</translation>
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
</context>
<context>
    <name>parlour::connect4::PlayersDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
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
        <source>&amp;First move:</source>
        <translation>&amp;Premier coup&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>&amp;Colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>Ro&amp;ws:</source>
        <translation>Ran&amp;gées&#xa0;:</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Beginner takes a win that it sees, but often misses your threats.</source>
        <translation>Débutant saisit un gain quand il le voit, mais manque souvent vos menaces.</translation>
    </message>
    <message>
        <source>Easy blocks your threats, but does not plan ahead.</source>
        <translation>Facile pare vos menaces, mais ne prévoit rien.</translation>
    </message>
    <message>
        <source>Medium sees simple traps, and sets some.</source>
        <translation>Moyen voit les pièges simples et en tend quelques-uns.</translation>
    </message>
    <message>
        <source>Hard looks several moves ahead.</source>
        <translation>Difficile prévoit plusieurs coups.</translation>
    </message>
    <message>
        <source>Expert looks far ahead and seldom slips.</source>
        <translation>Expert voit loin et se trompe rarement.</translation>
    </message>
    <message>
        <source>Perfect never makes a mistake on the 7×6 board. On larger boards it plays the opening like Expert.</source>
        <translation>Parfait ne se trompe jamais sur la grille 7×6. Sur les grilles plus grandes, il joue l’ouverture comme Expert.</translation>
    </message>
    <message>
        <source>Two people take turns at this window.</source>
        <translation>Deux personnes jouent à tour de rôle dans cette fenêtre.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ReviewGraph</name>
    <message>
        <source>Who stood to win after each move</source>
        <translation>Qui pouvait gagner après chaque coup</translation>
    </message>
    <message>
        <source>Who stood to win after each move. A longer bar is a nearer win; a pale one is an estimate.</source>
        <translation>Qui pouvait gagner après chaque coup. Une barre plus longue est un gain plus proche&#xa0;; une barre pâle est une estimation.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Red can win</source>
        <translation>Rouge peut gagner</translation>
    </message>
    <message>
        <source>Yellow can win</source>
        <translation>Jaune peut gagner</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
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
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>A wrong move ends the streak. After a hint, a puzzle does not count.</source>
        <translation>Un mauvais coup met fin à la série. Après un conseil, le problème ne compte pas.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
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
    <message>
        <source>Win in %1</source>
        <translation>Gain en %1</translation>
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
        <source>Exact values.</source>
        <translation>Valeurs exactes.</translation>
    </message>
    <message>
        <source>Estimates so far…</source>
        <translation>Estimations pour l’instant…</translation>
    </message>
    <message>
        <source>Estimates, at depth %1.</source>
        <translation>Estimations, à la profondeur %1.</translation>
    </message>
    <message>
        <source>An estimate above 0 is good for Red, and one below 0 for Yellow.</source>
        <translation>Une estimation positive favorise Rouge, une négative Jaune.</translation>
    </message>
    <message>
        <source>Deciding Move: %1</source>
        <translation>Coup décisif&#xa0;: %1</translation>
    </message>
    <message>
        <source>No move has changed the result.</source>
        <translation>Aucun coup n’a changé le résultat.</translation>
    </message>
    <message>
        <source>The early moves are estimates.</source>
        <translation>Les premiers coups sont estimés.</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go back a move to see it.</source>
        <translation>Reculez d’un coup pour la voir.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Table</name>
    <message>
        <source>Live &amp;Analysis</source>
        <translation>&amp;Analyse en direct</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Problèmes</translation>
    </message>
    <message>
        <source>Solve puzzles while your game waits</source>
        <translation>Résolvez des problèmes pendant que votre partie attend</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Liste des coups</translation>
    </message>
    <message>
        <source>&amp;Earlier Move</source>
        <translation>Coup p&amp;récédent</translation>
    </message>
    <message>
        <source>&amp;Later Move</source>
        <translation>Coup &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Joueurs…</translation>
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
        <source>Show Answer</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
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
        <source>&amp;Coach</source>
        <translation>E&amp;ntraîneur</translation>
    </message>
    <message>
        <source>Search &amp;Depth</source>
        <translation>Profondeur de &amp;recherche</translation>
    </message>
    <message>
        <source>Two Threats at Once</source>
        <translation>Deux menaces à la fois</translation>
    </message>
    <message>
        <source>The Only Defence</source>
        <translation>La seule défense</translation>
    </message>
    <message>
        <source>A Waiting Game</source>
        <translation>Un jeu d’attente</translation>
    </message>
    <message>
        <source>A Small Board</source>
        <translation>Une petite grille</translation>
    </message>
    <message>
        <source>A Game to Review</source>
        <translation>Une partie à revoir</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>Exem&amp;ples</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacte</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profondeur %1</translation>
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
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Choose a column, or a cell when setting up</source>
        <translation>Choisir une colonne, ou une case en composant une position</translation>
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
        <source>Hide the hint, or go back to the game</source>
        <translation>Masquer le conseil ou revenir à la partie</translation>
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
        <source>Hint marks the best column and says why. Analysis shows what every column is worth: “Win in 5” means that you win with your fifth disc from now, whatever the other side does. Where the end is too far to see you get an estimate: above 0 is good for Red, below 0 for Yellow.</source>
        <translation>Conseil marque la meilleure colonne et dit pourquoi. Analyse montre ce que vaut chaque colonne&#xa0;: «&#xa0;Gain en 5&#xa0;» signifie que vous gagnez avec votre cinquième pion à partir de maintenant, quoi que fasse l’adversaire. Quand la fin est trop lointaine, vous obtenez une estimation&#xa0;: positive, elle favorise Rouge&#xa0;; négative, Jaune.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>A good move keeps the result but is not the best. A mistake turns a win into a tie or a loss, or a tie into a loss. Choose one in the list to try it again.</source>
        <translation>Un bon coup conserve le résultat sans être le meilleur. Une erreur change un gain en nul ou en perte, ou un nul en perte. Choisissez-en une dans la liste pour réessayer.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Win in the given number of moves. Only one first move wins, and the computer defends as long as it can. Your game waits meanwhile.</source>
        <translation>Gagnez dans le nombre de coups indiqué. Un seul premier coup gagne, et l’ordinateur résiste aussi longtemps que possible. Votre partie attend pendant ce temps.</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose Play first, to make this position the game.</source>
        <translation>Rien n’a été enregistré. Choisissez d’abord « Jouer » pour faire de cette position la partie.</translation>
    </message>
    <message>
        <source>Nothing was saved. Go back to the game first, or copy this board from the Edit menu.</source>
        <translation>Rien n’a été enregistré. Revenez d’abord à la partie, ou copiez cette grille depuis le menu « Édition ».</translation>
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
        <translation>%1&#xa0;: pas dans le mot</translation>
    </message>
    <message>
        <source>%1: suggested</source>
        <translation>%1&#xa0;: conseillée</translation>
    </message>
    <message>
        <source>The computer is the one who guesses.</source>
        <translation>C’est l’ordinateur qui devine.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListEditor</name>
    <message>
        <source>Word List</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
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
        <source>&amp;Next Problem</source>
        <translation>&amp;Problème suivant</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>Enregistrer une &amp;copie…</translation>
    </message>
    <message>
        <source>Save and Play</source>
        <translation>Enregistrer et jouer</translation>
    </message>
    <message>
        <source>Tell from the words</source>
        <translation>Déduire des mots</translation>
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
</context>
<context>
    <name>parlour::hangman::Model</name>
    <message>
        <source>The word list could not be read, so this word is a built-in one.</source>
        <translation>La liste de mots était illisible&#xa0;: ce mot vient donc des listes intégrées.</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Sournois</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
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
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>The list could not be kept for next time. %1</source>
        <translation>La liste n’a pas pu être conservée pour la prochaine fois. %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Guess a word from a list</source>
        <translation>De&amp;viner un mot d’une liste</translation>
    </message>
    <message>
        <source>Two players: a &amp;friend types the word</source>
        <translation>Deux &amp;joueurs&#xa0;: quelqu’un saisit le mot</translation>
    </message>
    <message>
        <source>The &amp;computer guesses my word</source>
        <translation>L’&amp;ordinateur devine mon mot</translation>
    </message>
    <message>
        <source>De&amp;vious: the computer keeps changing its word</source>
        <translation>&amp;Sournois&#xa0;: l’ordinateur change sans cesse de mot</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Mots&#xa0;:</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Takes the list off this menu. Its file stays.</source>
        <translation>Retire la liste de ce menu. Son fichier est conservé.</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Difficulté&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Secret word:</source>
        <translation>Mot se&amp;cret&#xa0;:</translation>
    </message>
    <message>
        <source>Cl&amp;ue:</source>
        <translation>&amp;Indice&#xa0;:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>&amp;Number of letters:</source>
        <translation>&amp;Nombre de lettres&#xa0;:</translation>
    </message>
    <message>
        <source>Such as 7, or 3 5 for two words</source>
        <translation>Par exemple 7, ou 3 5 pour deux mots</translation>
    </message>
    <message>
        <source>&amp;Misses allowed:</source>
        <translation>&amp;Erreurs permises&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>Ima&amp;ge&#xa0;:</translation>
    </message>
    <message>
        <source>Bear with balloons</source>
        <translation>Ours aux ballons</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Potence</translation>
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
        <source>My lists</source>
        <translation>Mes listes</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RiddleView</name>
    <message>
        <source>The word</source>
        <translation>Le mot</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Case %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Scene</name>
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
        <source>Check My &amp;Word…</source>
        <translation>&amp;Vérifier mon mot…</translation>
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
        <source>&amp;Open List…</source>
        <translation>&amp;Ouvrir une liste…</translation>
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
</context>
<context>
    <name>parlour::hangman::Window</name>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Games and word lists (*.hangman *.txt *.csv *.tsv *.kvtml)</source>
        <translation>Parties et listes de mots (*.hangman *.txt *.csv *.tsv *.kvtml)</translation>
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
        <source>No, It Does Not</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes, as Marked</source>
        <translation>Oui, comme marqué</translation>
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
        <source>Move among the letters, or among the places of your word</source>
        <translation>Parcourir les lettres ou les cases de votre mot</translation>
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
        <source>The list was saved as a new file, %1. New Game has it under “My lists”.</source>
        <translation>La liste a été enregistrée dans un nouveau fichier, %1. « Nouvelle partie » la propose sous « Mes listes ».</translation>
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
        <translation>Des fonctions et d’autre code ont été ignorés, à partir de la ligne %1.</translation>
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
        <translation>Un camp a plus de %1 cartes en main, dans son paquet et sur la table.</translation>
    </message>
    <message>
        <source>With the cards left, health could rise above %1.</source>
        <translation>Avec les cartes restantes, la vie pourrait dépasser %1.</translation>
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
        <translation>%1 manque&#xa0;: une partie a besoin des deux mains.</translation>
    </message>
    <message>
        <source>%1: text in double quotes is expected here.</source>
        <translation>%1&#xa0;: un texte entre guillemets droits est attendu ici.</translation>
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
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Load a Deck</source>
        <translation>Charger un paquet</translation>
    </message>
    <message>
        <source>Cost curve</source>
        <translation>Courbe des coûts</translation>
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
        <translation>Pioche dans un pa&amp;quet</translation>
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
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>The deal was not saved. %1</source>
        <translation>La donne n’a pas été enregistrée. %1</translation>
    </message>
    <message>
        <source>This deal has changes that are not saved.</source>
        <translation>Cette donne a des modifications non enregistrées.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), by cost</source>
        <translation>
            <numerusform>%n carte, par coût</numerusform>
            <numerusform>%n cartes, par coût</numerusform>
        </translation>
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
        <source>The Player scores %1%: won %2, tied %3, lost %4.</source>
        <translation>Le Joueur obtient %1&#xa0;%&#xa0;: gagnées %2, nulles %3, perdues %4.</translation>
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
        <translation>Lieu</translation>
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
        <translation>Paquet</translation>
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
        <translation>%1 est un sort et ne peut pas rester sur la table.</translation>
    </message>
    <message>
        <source>%1 is a creature and needs health.</source>
        <translation>%1 est une créature et a besoin de vie.</translation>
    </message>
    <message>
        <source>%1 has too much health for a card.</source>
        <translation>%1 a trop de vie pour une carte.</translation>
    </message>
    <message>
        <source>Neither side can win with these cards.</source>
        <translation>Aucun camp ne peut gagner avec ces cartes.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Face</name>
    <message>
        <source>%1: health %2.</source>
        <translation>%1&#xa0;: vie %2.</translation>
    </message>
    <message>
        <source>%1: creature, cost %2, attack %3, health %4.</source>
        <translation>%1&#xa0;: créature, coût %2, attaque %3, vie %4.</translation>
    </message>
    <message>
        <source>%1: spell, cost %2, damage %3, healing %4.</source>
        <translation>%1&#xa0;: sort, coût %2, dégâts %3, soin %4.</translation>
    </message>
    <message>
        <source>%1: your minion, attack %2, health %3.</source>
        <translation>%1&#xa0;: votre serviteur, attaque %2, vie %3.</translation>
    </message>
    <message>
        <source>%1: enemy monster, attack %2, health %3.</source>
        <translation>%1&#xa0;: monstre ennemi, attaque %2, vie %3.</translation>
    </message>
    <message numerus="yes">
        <source>A deck of %n card(s).</source>
        <translation>
            <numerusform>Un paquet de %n carte.</numerusform>
            <numerusform>Un paquet de %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty deck: the next draw costs %1 health.</source>
        <translation>Un paquet vide&#xa0;: la prochaine pioche coûte %1 de vie.</translation>
    </message>
    <message>
        <source>A hidden card.</source>
        <translation>Une carte cachée.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::LogModel</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>You draw %1.</source>
        <translation>Vous piochez %1.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Classic: eight open cards a side</source>
        <translation>&amp;Classique&#xa0;: huit cartes visibles par camp</translation>
    </message>
    <message>
        <source>Dec&amp;ks: drawing, hidden hands and abilities</source>
        <translation>&amp;Paquets&#xa0;: pioche, mains cachées et capacités</translation>
    </message>
    <message>
        <source>&amp;Deal:</source>
        <translation>&amp;Donne&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Your deck:</source>
        <translation>&amp;Votre paquet&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;AI’s deck:</source>
        <translation>Paquet de l’&amp;IA&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Opponent:</source>
        <translation>&amp;Adversaire&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>Share the seed to share the game.</source>
        <translation>Partagez la graine pour partager la partie.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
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
    <name>parlour::mlstone::Setup</name>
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
        <source>You play C against Lisp.</source>
        <translation>Vous jouez C contre Lisp.</translation>
    </message>
    <message>
        <source>You play Lisp against C.</source>
        <translation>Vous jouez Lisp contre C.</translation>
    </message>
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
        <source>Eight new cards a side. The same seed gives the same deal.</source>
        <translation>Huit nouvelles cartes par camp. La même graine produit la même donne.</translation>
    </message>
    <message>
        <source>Wolf Pack</source>
        <translation>Meute de loups</translation>
    </message>
    <message>
        <source>Stone Keep</source>
        <translation>Donjon de pierre</translation>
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
        <source>Aims at random.</source>
        <translation>Vise au hasard.</translation>
    </message>
    <message>
        <source>Plays the best single turn.</source>
        <translation>Joue le meilleur tour sans voir plus loin.</translation>
    </message>
    <message>
        <source>Thinks several turns ahead.</source>
        <translation>Prévoit plusieurs tours.</translation>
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
</context>
<context>
    <name>parlour::mlstone::TableBackdrop</name>
    <message>
        <source>Turn %1, with %2 energy left.</source>
        <translation>Tour %1, avec %2 d’énergie restante.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Your energy</source>
        <translation>Votre énergie</translation>
    </message>
    <message>
        <source>AI’s energy</source>
        <translation>Énergie de l’IA</translation>
    </message>
    <message>
        <source>Your hand is empty</source>
        <translation>Votre main est vide</translation>
    </message>
    <message>
        <source>The AI’s hand is empty</source>
        <translation>La main de l’IA est vide</translation>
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
        <source>&amp;Play the Hint</source>
        <translation>&amp;Jouer le conseil</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Retour à la partie</translation>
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
        <source>Deal Editor</source>
        <translation>Éditeur de donnes</translation>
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
        <source>The AI is still thinking.</source>
        <translation>L’IA réfléchit encore.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>Remplacer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>Adversaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>The AI’s turn</source>
        <translation>Au tour de l’IA</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Playing the hint</source>
        <translation>Le conseil est joué</translation>
    </message>
    <message>
        <source>Click to skip.</source>
        <translation>Cliquez pour passer.</translation>
    </message>
    <message>
        <source>Looking back at turn %1</source>
        <translation>Retour sur le tour %1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À votre tour</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>Il n’y a plus rien à faire&#xa0;: finissez votre tour.</translation>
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
        <source>Choose a lit card or creature, or end your turn.</source>
        <translation>Choisissez une carte ou une créature éclairée, ou finissez votre tour.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>You win in this turn.</source>
        <translation>Vous gagnez à ce tour.</translation>
    </message>
    <message numerus="yes">
        <source>You win in %n turn(s).</source>
        <translation>
            <numerusform>Vous gagnez en %n tour.</numerusform>
            <numerusform>Vous gagnez en %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>The expert rates this turn %1; above 0 is good for you.</source>
        <translation>L’expert évalue ce tour à %1&#xa0;; au-dessus de 0, c’est bon pour vous.</translation>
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
        <source>With best play the AI wins.</source>
        <translation>Avec un jeu parfait, l’IA gagne.</translation>
    </message>
    <message>
        <source>The game ended in turn %1.</source>
        <translation>La partie s’est terminée au tour %1.</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>Le duel</translation>
    </message>
    <message>
        <source>Bring the AI’s health down to 0 before it does the same to you. In each turn you have as much energy as the turn’s number, and pay for cards from it. A card’s cost is at its top left.</source>
        <translation>Réduisez la vie de l’IA à 0 avant qu’elle n’en fasse autant avec vous. À chaque tour, vous avez autant d’énergie que le numéro du tour, et elle sert à payer les cartes. Le coût d’une carte est en haut à gauche.</translation>
    </message>
    <message>
        <source>A creature has attack (bottom left) and health (bottom right). From the turn after it is played, it may attack once a turn. Two creatures that fight each lose the other’s attack in health. A hero does not hit back.</source>
        <translation>Une créature a une attaque (en bas à gauche) et une vie (en bas à droite). Dès le tour suivant son arrivée, elle peut attaquer une fois par tour. Quand deux créatures se battent, chacune perd autant de vie que l’autre a d’attaque. Un héros ne riposte pas.</translation>
    </message>
    <message>
        <source>A spell on an enemy deals its damage there, and heals your hero by its healing. A spell without damage may heal one of your creatures instead. Health has no upper limit.</source>
        <translation>Un sort lancé sur un ennemi lui inflige ses dégâts et soigne votre héros de sa valeur de soin. Un sort sans dégâts peut soigner à la place l’une de vos créatures. La vie n’a pas de plafond.</translation>
    </message>
    <message>
        <source>The game is a tie once neither side has the cards to win.</source>
        <translation>La partie est nulle dès qu’aucun camp n’a plus les cartes pour gagner.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>With decks, you draw a card at the start of each turn, and neither side sees the other’s hand. Drawing from an empty deck costs 1 health, then 2, and so on.</source>
        <translation>Avec des paquets, vous piochez une carte au début de chaque tour, et aucun camp ne voit la main de l’autre. Piocher dans un paquet vide coûte 1 de vie, puis 2, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Typed commands</source>
        <translation>Commandes saisies</translation>
    </message>
    <message>
        <source>The line under the log takes these commands, in English. The heroes are called %1 and %2, and %3 is the second target of that name.</source>
        <translation>La ligne sous le journal accepte ces commandes, en anglais. Les héros s’appellent %1 et %2, et %3 désigne la deuxième cible de ce nom.</translation>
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
        <source>Cancel, close the hint, or skip the AI’s turn</source>
        <translation>Annuler, fermer le conseil ou passer le tour de l’IA</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>With the built-in decks, the AI gets an extra card and more health, since it moves second.</source>
        <translation>Avec les paquets fournis, l’IA reçoit une carte de plus et davantage de vie, car elle joue en second.</translation>
    </message>
    <message>
        <source>My deal</source>
        <translation>Ma donne</translation>
    </message>
    <message>
        <source>The deal was not saved. %1</source>
        <translation>La donne n’a pas été enregistrée. %1</translation>
    </message>
    <message>
        <source>Your deal is kept as “%1”, among the recent files.</source>
        <translation>Votre donne est conservée sous « %1 », parmi les fichiers récents.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Wording</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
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
        <translation>%1 arrive sur la table.</translation>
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
        <translation>%1 tombe.</translation>
    </message>
    <message>
        <source>%1 loses its shield.</source>
        <translation>%1 perd son bouclier.</translation>
    </message>
    <message>
        <source>%1 loses %2 health to an empty deck.</source>
        <translation>%1 perd %2 de vie à cause d’un paquet vide.</translation>
    </message>
    <message>
        <source>%1 loses %2 health.</source>
        <translation>%1 perd %2 de vie.</translation>
    </message>
    <message>
        <source>%1 gains %2 health.</source>
        <translation>%1 gagne %2 de vie.</translation>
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
</context>
</TS>
