<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>BoardComments</name>
    <message>
        <source>The history of moves in the comments does not fit the board. The board stands as it is.</source>
        <translation>Las jugadas de los comentarios no encajan con el tablero. El tablero queda como está.</translation>
    </message>
    <message>
        <source>The players named in the comments are not known and were ignored.</source>
        <translation>Los jugadores de los comentarios son desconocidos y se han ignorado.</translation>
    </message>
    <message>
        <source>The size must be a width and a height from 4 to 9, such as 7x6.</source>
        <translation>El tamaño debe ser un ancho y un alto de 4 a 9, como 7x6.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>The board&apos;s size is %1x%2, not the usual 7x6.</source>
        <translation>El tablero mide %1x%2, no los 7x6 habituales.</translation>
    </message>
    <message>
        <source>There are too many lines for one board.</source>
        <translation>Hay demasiadas líneas para un tablero.</translation>
    </message>
    <message>
        <source>There is no board: the text is empty, or all comments.</source>
        <translation>No hay tablero: el texto está vacío o solo tiene comentarios.</translation>
    </message>
</context>
<context>
    <name>BoardGrid</name>
    <message>
        <source>The disc in column %1 floats: the cell below it is empty.</source>
        <translation>La ficha de la columna %1 flota: la casilla de debajo está vacía.</translation>
    </message>
    <message>
        <source>The first row was read as the bottom of the board.</source>
        <translation>La primera fila se ha leído como la base del tablero.</translation>
    </message>
    <message>
        <source>Each line was read as a column, top cell first.</source>
        <translation>Cada línea se ha leído como una columna, empezando por arriba.</translation>
    </message>
    <message>
        <source>No turn is stated; by the disc counts it is player %1&apos;s.</source>
        <translation>No se indica el turno; por el número de fichas, le toca al jugador %1.</translation>
    </message>
    <message>
        <source>No game reaches disc counts of %1 and %2 with player %3 to move. The board was read as it is.</source>
        <translation>Ninguna partida llega a %1 y %2 fichas con turno del jugador %3. El tablero se ha leído tal cual.</translation>
    </message>
    <message>
        <source>No game reaches disc counts of %1 and %2, so the turn must be stated. Add a line with 1 or 2.</source>
        <translation>Ninguna partida llega a %1 y %2 fichas, así que hay que indicar el turno. Añade una línea con 1 o 2.</translation>
    </message>
    <message>
        <source>The board is %1 wide and %2 high, but each must be from 4 to 9.</source>
        <translation>El tablero mide %1 de ancho y %2 de alto, pero ambos deben estar entre 4 y 9.</translation>
    </message>
    <message>
        <source>Both players have four in a line.</source>
        <translation>Los dos jugadores tienen cuatro en raya.</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Win in</source>
        <extracomment>Very short: these stand above a column of the board, with a number below them.</extracomment>
        <translation>Gana en</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Lose in</source>
        <translation>Pierde en</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimado</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>Line %1 (&quot;%2&quot;) is not part of the board and was skipped.</source>
        <translation>La línea %1 («%2») no es parte del tablero y se ha omitido.</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>It is a tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Four in a line.</source>
        <translation>Cuatro en raya.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana el ordenador</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>Nivel: %1.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>Juega el ordenador</translation>
    </message>
    <message>
        <source>The computer waits while you look back.</source>
        <translation>El ordenador espera mientras miras atrás.</translation>
    </message>
    <message>
        <source>Redo goes on with the game; a new move starts another line.</source>
        <translation>Rehacer continúa la partida; una jugada nueva abre otra variante.</translation>
    </message>
    <message>
        <source>Click a column, or press 1 to %1.</source>
        <translation>Haz clic en una columna o pulsa de 1 a %1.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Buscando la mejor jugada…</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>La búsqueda continúa…</translation>
    </message>
    <message>
        <source>Searched to depth %1.</source>
        <translation>Búsqueda hasta la profundidad %1.</translation>
    </message>
    <message>
        <source>Play column %1</source>
        <translation>Juega en la columna %1</translation>
    </message>
    <message>
        <source>Try column %1</source>
        <translation>Prueba la columna %1</translation>
    </message>
    <message>
        <source>It makes four in a line and wins now.</source>
        <translation>Hace cuatro en raya y gana ya.</translation>
    </message>
    <message>
        <source>It stops %1 from making four.</source>
        <translation>Impide que %1 haga cuatro en raya.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and %1 can stop only one.</source>
        <translation>Crea dos amenazas a la vez y %1 solo puede parar una.</translation>
    </message>
    <message>
        <source>It is the only move that does not lose.</source>
        <translation>Es la única jugada que no pierde.</translation>
    </message>
    <message>
        <source>It is the only move that wins.</source>
        <translation>Es la única jugada que gana.</translation>
    </message>
    <message>
        <source>A disc in column %1 would let %2 win on top of it.</source>
        <translation>Una ficha en la columna %1 dejaría a %2 ganar justo encima.</translation>
    </message>
    <message>
        <source>Estimate: %1, where more is better for Red.</source>
        <translation>Estimación: %1; cuanto más, mejor para Rojo.</translation>
    </message>
    <message>
        <source>With best play it is a tie.</source>
        <translation>Con el mejor juego es empate.</translation>
    </message>
    <message>
        <source>With best play %1 wins in %2.</source>
        <translation>Con el mejor juego, %1 gana en %2.</translation>
    </message>
    <message>
        <source>Column %1 was better.</source>
        <translation>La columna %1 era mejor.</translation>
    </message>
    <message>
        <source>%1 had a win in %2.</source>
        <translation>%1 podía ganar en %2.</translation>
    </message>
    <message>
        <source>%1 could have held a tie.</source>
        <translation>%1 podía haber empatado.</translation>
    </message>
    <message>
        <source>Another column looks much better.</source>
        <translation>Otra columna parece mucho mejor.</translation>
    </message>
    <message>
        <source>Move %1 was best</source>
        <translation>La jugada %1 fue la mejor</translation>
    </message>
    <message>
        <source>Move %1 was good</source>
        <translation>La jugada %1 fue buena</translation>
    </message>
    <message>
        <source>Move %1 was a mistake</source>
        <translation>La jugada %1 fue un error</translation>
    </message>
    <message>
        <source>Move %1 was the deciding mistake</source>
        <translation>La jugada %1 fue el error decisivo</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (estimación)</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 juega y gana en %2</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un problema…</translation>
    </message>
    <message>
        <source>Only one column wins.</source>
        <translation>Solo gana una columna.</translation>
    </message>
    <message>
        <source>Right. Keep going.</source>
        <translation>Correcto. Sigue.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Esa no</translation>
    </message>
    <message>
        <source>It does not win in %1.</source>
        <translation>No gana en %1.</translation>
    </message>
    <message>
        <source>Find a better move for %1</source>
        <translation>Busca una jugada mejor para %1</translation>
    </message>
    <message>
        <source>The game stays as it was.</source>
        <translation>La partida queda como estaba.</translation>
    </message>
    <message>
        <source>That is the best move</source>
        <translation>Esa es la mejor jugada</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>Esa es una buena jugada</translation>
    </message>
    <message>
        <source>Click to add a disc, or to take one out.</source>
        <translation>Haz clic para poner o quitar una ficha.</translation>
    </message>
    <message>
        <source>This game would be over already. Take a disc out.</source>
        <translation>Esta partida ya habría terminado. Quita una ficha.</translation>
    </message>
    <message>
        <source>No game reaches these disc counts, but you can play from here.</source>
        <translation>Ninguna partida llega a este número de fichas, pero puedes jugar desde aquí.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Prepara una posición</translation>
    </message>
    <message>
        <source>Move %1 shortened a game that was lost already</source>
        <translation>La jugada %1 acortó una partida ya perdida</translation>
    </message>
</context>
<context>
    <name>DataForms</name>
    <message>
        <source>The number of cells is %1, but should be %2.</source>
        <translation>El número de casillas es %1, pero debería ser %2.</translation>
    </message>
    <message>
        <source>The JSON has no &quot;board&quot; list of 4 to 9 rows and columns.</source>
        <translation>El JSON no tiene una lista &quot;board&quot; de 4 a 9 filas y columnas.</translation>
    </message>
    <message>
        <source>Cell %1 of the board is not 0, 1 or 2.</source>
        <translation>La casilla %1 del tablero no es 0, 1 ni 2.</translation>
    </message>
    <message>
        <source>The JSON cannot be read (%1).</source>
        <translation>No se puede leer el JSON (%1).</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Four in a line wins. Learn from a perfect coach.</source>
        <translation>Alinea cuatro. Aprende con un entrenador perfecto.</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Guess the word, in any language and from any list.</source>
        <translation>Adivina la palabra, en cualquier idioma y lista.</translation>
    </message>
    <message>
        <source>A card duel with creatures and spells.</source>
        <translation>Un duelo de cartas con criaturas y hechizos.</translation>
    </message>
</context>
<context>
    <name>GridReader</name>
    <message>
        <source>Unknown symbol &quot;%1&quot; in the row &quot;%2&quot;.</source>
        <translation>Símbolo desconocido «%1» en la fila «%2».</translation>
    </message>
    <message>
        <source>There is no board here: neither rows of cells nor a string of moves.</source>
        <translation>Aquí no hay tablero: ni filas de casillas ni una serie de jugadas.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write 0 for an empty cell.</source>
        <translation>Hay una casilla en blanco. Escribe 0 para una casilla vacía.</translation>
    </message>
    <message>
        <source>This row has a length of %1, but the others have a length of %2.</source>
        <translation>Esta fila mide %1, pero las demás miden %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a row, but there are rows before and after it.</source>
        <translation>«%1» no es una fila, pero hay filas antes y después.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. The turn is 1 or 2.</source>
        <translation>«%1» no es un jugador. El turno es 1 o 2.</translation>
    </message>
    <message>
        <source>The turn is stated twice, for different players.</source>
        <translation>El turno se indica dos veces, con jugadores distintos.</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>How to Play %1</source>
        <translation>Cómo se juega: %1</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Para jugar</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Versión %1, con Qt %2</translation>
    </message>
</context>
<context>
    <name>KvtmlReader</name>
    <message>
        <source>This XML file is not a KVTML word list.</source>
        <translation>Este archivo XML no es una lista de palabras KVTML.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>El XML está dañado: %1</translation>
    </message>
</context>
<context>
    <name>ListLibrary</name>
    <message>
        <source>All topics</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>The word list “%1” is no longer there.</source>
        <translation>La lista de palabras «%1» ya no está.</translation>
    </message>
    <message>
        <source>made in Parlour</source>
        <translation>creada en Parlour</translation>
    </message>
</context>
<context>
    <name>MoveString</name>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Las jugadas contienen un 0, así que las columnas se han contado desde 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a column number.</source>
        <translation>«%1» no es un número de columna.</translation>
    </message>
    <message>
        <source>Move %1 cannot be played. %2</source>
        <translation>La jugada %1 no es posible. %2</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>El tablero no tiene columna %1.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>La columna %1 está llena.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya ha terminado.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>This file is from a newer version of Parlour. Update Parlour to open it.</source>
        <translation>Este archivo es de una versión más reciente de Parlour. Actualiza Parlour para abrirlo.</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>This word cannot be played. %1</source>
        <translation>No se puede jugar con esta palabra. %1</translation>
    </message>
    <message>
        <source>Say how many letters your word has, from 1 to %1.</source>
        <translation>Indica cuántas letras tiene tu palabra, de 1 a %1.</translation>
    </message>
</context>
<context>
    <name>SavedGameReader</name>
    <message>
        <source>This is not a saved game of Hangman.</source>
        <translation>Esto no es una partida guardada del Ahorcado.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>No se esperaba «%1» aquí.</translation>
    </message>
    <message>
        <source>The line “%1” is missing.</source>
        <translation>Falta la línea «%1».</translation>
    </message>
    <message>
        <source>The value of “%1” is not valid.</source>
        <translation>El valor de «%1» no es válido.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>The statistics in %1 were not updated. %2</source>
        <translation>No se han actualizado las estadísticas de %1. %2</translation>
    </message>
    <message>
        <source>The file is in use, or its folder cannot be written to.</source>
        <translation>El archivo está en uso o no se puede escribir en su carpeta.</translation>
    </message>
    <message>
        <source>The statistics could not be read and start afresh. The old file was kept as %1.</source>
        <translation>No se han podido leer las estadísticas y empiezan de cero. El archivo anterior se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>StoredJson</name>
    <message>
        <source>The file is damaged.</source>
        <translation>El archivo está dañado.</translation>
    </message>
</context>
<context>
    <name>TextDecoder</name>
    <message>
        <source>The text is not UTF-8, so it was read as Latin-1.</source>
        <translation>El texto no es UTF-8, así que se ha leído como Latin-1.</translation>
    </message>
    <message>
        <source>The text is damaged: it ends or breaks in the middle of a character.</source>
        <translation>El texto está dañado: se corta en mitad de un carácter.</translation>
    </message>
    <message>
        <source>This is a binary file, not text.</source>
        <translation>Esto es un archivo binario, no texto.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>No se puede leer el archivo (%1).</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>El archivo es demasiado grande: el límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Nothing was overwritten.</source>
        <translation>No se puede escribir el archivo (%1). No se ha sobrescrito nada.</translation>
    </message>
</context>
<context>
    <name>TextListReader</name>
    <message>
        <source>Columns other than the word and its clue were left out.</source>
        <translation>Se han omitido las columnas que no son la palabra ni su pista.</translation>
    </message>
    <message>
        <source>The file is one long line, so it was read as a list of words.</source>
        <translation>El archivo es una sola línea larga, así que se ha leído como una lista de palabras.</translation>
    </message>
    <message>
        <source>What follows “%1” on a line was read as the clue.</source>
        <translation>Lo que sigue a «%1» en cada línea se ha leído como pista.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at the top were read as a header.</source>
        <translation>
            <numerusform>Se ha leído %n fila inicial como cabecera.</numerusform>
            <numerusform>Se han leído %n filas iniciales como cabecera.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordCheck</name>
    <message>
        <source>That word does not fit: its length is %1, not %2.</source>
        <translation>Esa palabra no encaja: su longitud es %1, no %2.</translation>
    </message>
    <message>
        <source>All your answers were right.</source>
        <translation>Todas tus respuestas eran correctas.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 holds “%2”, but you did not mark it.</source>
        <translation>Una respuesta era incorrecta: en la posición %1 hay «%2», pero no la marcaste.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 holds “%2”, not “%3”.</source>
        <translation>Una respuesta era incorrecta: en la posición %1 hay «%2», no «%3».</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>It is longer than %1 characters.</source>
        <translation>Tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>“%1” is not in the alphabet.</source>
        <translation>«%1» no está en el alfabeto.</translation>
    </message>
    <message>
        <source>It has no letter to guess.</source>
        <translation>No tiene ninguna letra que adivinar.</translation>
    </message>
    <message>
        <source>The first has no word.</source>
        <translation>A la primera entrada le falta la palabra.</translation>
    </message>
    <message>
        <source>The first is “%1”: %2</source>
        <translation>La primera entrada es «%1»: %2</translation>
    </message>
    <message>
        <source>The list has no words.</source>
        <translation>La lista no tiene palabras.</translation>
    </message>
    <message>
        <source>No entry can be played. %1</source>
        <translation>No se puede jugar con ninguna entrada. %1</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n word(s) that cannot be played. %1</source>
        <translation>
            <numerusform>Se ha omitido %n palabra con la que no se puede jugar. %1</numerusform>
            <numerusform>Se han omitido %n palabras con las que no se puede jugar. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>move</comment>
        <translation>Óptima</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>move</comment>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (estimación)</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gana en %1</translation>
    </message>
    <message>
        <source>Lose in %1</source>
        <translation>Pierde en %1</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Estimate %1</source>
        <translation>Estimado %1</translation>
    </message>
    <message>
        <source>Pick a letter</source>
        <translation>Elige una letra</translation>
    </message>
    <message>
        <source>You have tried %1 already. That cost nothing.</source>
        <translation>Ya has probado la %1. No te ha costado nada.</translation>
    </message>
    <message>
        <source>“%1” is not a letter here. That cost nothing.</source>
        <translation>«%1» no es una letra aquí. No te ha costado nada.</translation>
    </message>
    <message>
        <source>Looking for a good letter…</source>
        <translation>Buscando una buena letra…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Prueba la %1</translation>
    </message>
    <message>
        <source>Click it below, or type it.</source>
        <translation>Haz clic en ella abajo o escríbela.</translation>
    </message>
    <message>
        <source>Yes, %1 is there.</source>
        <translation>Sí, la %1 está.</translation>
    </message>
    <message>
        <source>No, there is no %1.</source>
        <translation>No, no hay ninguna %1.</translation>
    </message>
    <message>
        <source>No known word fits, but %1 is common in places like these.</source>
        <translation>No encaja ninguna palabra conocida, pero la %1 es frecuente en posiciones así.</translation>
    </message>
    <message>
        <source>%1 is in the only known word that still fits.</source>
        <translation>La %1 está en la única palabra conocida que aún encaja.</translation>
    </message>
    <message>
        <source>%1 is in %2% of the %3 words that still fit.</source>
        <translation>La %1 está en el %2&#xa0;% de las %3 palabras que aún encajan.</translation>
    </message>
    <message>
        <source>%1 is in %2% of the %3 words that fit one part of the phrase.</source>
        <translation>La %1 está en el %2&#xa0;% de las %3 palabras que encajan en una parte de la frase.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>El ordenador está pensando…</translation>
    </message>
    <message>
        <source>The answers contradict each other</source>
        <translation>Las respuestas se contradicen</translation>
    </message>
    <message>
        <source>Every letter has been asked, but some places are empty.</source>
        <translation>Ya se han preguntado todas las letras, pero quedan posiciones vacías.</translation>
    </message>
    <message>
        <source>Does your word have %1?</source>
        <translation>¿Tu palabra tiene la %1?</translation>
    </message>
    <message>
        <source>No known word fits your answers. If one was wrong, use Undo.</source>
        <translation>Ninguna palabra conocida encaja con tus respuestas. Si alguna era incorrecta, usa Deshacer.</translation>
    </message>
    <message>
        <source>Click every place where it stands, then answer.</source>
        <translation>Haz clic en cada posición donde aparece y luego responde.</translation>
    </message>
    <message>
        <source>You beat the computer!</source>
        <translation>¡Has ganado al ordenador!</translation>
    </message>
    <message>
        <source>It could not find your word.</source>
        <translation>No ha encontrado tu palabra.</translation>
    </message>
    <message>
        <source>The computer found it</source>
        <translation>El ordenador la ha encontrado</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>¡La has encontrado!</translation>
    </message>
    <message>
        <source>Your friend’s word</source>
        <translation>La palabra del otro jugador</translation>
    </message>
    <message>
        <source>Devious: the word keeps changing</source>
        <translation>Tramposo: la palabra va cambiando</translation>
    </message>
    <message>
        <source>Your word</source>
        <translation>Tu palabra</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Find the hidden word, one letter at a time. A right letter shows wherever it stands. A wrong one is a miss. Five misses are allowed and the sixth loses, unless you choose another number under New Game.</source>
        <translation>Descubre la palabra oculta, letra a letra. Una letra acertada aparece en todas sus posiciones. Una equivocada es un fallo. Se permiten cinco fallos y con el sexto pierdes, salvo que elijas otro número en Nueva partida.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Spaces, hyphens, digits and punctuation show from the start. A letter also finds its accented forms, unless they have keys of their own. Repeating a letter costs nothing.</source>
        <translation>Los espacios, guiones, cifras y signos de puntuación se ven desde el principio. Una letra descubre también sus formas acentuadas, salvo que tengan tecla propia. Repetir una letra no cuesta nada.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Show Clue tells you something about the word. Hint suggests the letter that gives you the best chance of winning. It does not peek at the word.</source>
        <translation>Mostrar pista te dice algo sobre la palabra. Consejo sugiere la letra que te da más posibilidades de ganar, sin mirar la palabra.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <translation>Otras formas de jugar</translation>
    </message>
    <message>
        <source>A friend can type a word for you. The computer can guess your word while you mark where its letters stand. In a Devious game the computer keeps changing its word, but only to one that fits all it has told you.</source>
        <translation>Otra persona puede escribir una palabra para ti. El ordenador puede adivinar tu palabra mientras marcas dónde están sus letras. En el modo Tramposo, el ordenador va cambiando de palabra, pero solo a otra que encaje con todo lo que te ha dicho.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Tus propias palabras</translation>
    </message>
    <message>
        <source>Open, drop or paste a list with one word a line, or write one under Words. A clue may follow each word after a tab. KHangMan’s lists work too.</source>
        <translation>Abre, arrastra o pega una lista con una palabra por línea, o escribe una en Palabras. Tras cada palabra puede ir un tabulador y una pista. También sirven las listas de KHangMan.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>La respuesta: %1</translation>
    </message>
</context>
<context>
    <name>parlour::AboutDialog</name>
    <message>
        <source>About Parlour</source>
        <translation>Acerca de Parlour</translation>
    </message>
    <message>
        <source>Connect Four with a coach that is provably right, Hangman in any language, and the card duel MLStone.</source>
        <translation>Cuatro en raya con un entrenador de acierto demostrable, el Ahorcado en cualquier idioma y el duelo de cartas MLStone.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The word lists and translations are model-written.</source>
        <translation>Software libre con licencia MIT. Las listas de palabras y las traducciones las ha escrito un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>parlour::Autosave</name>
    <message>
        <source>This game cannot save itself, because the folder %1 cannot be written to.</source>
        <translation>Esta partida no puede guardarse sola porque no se puede escribir en la carpeta %1.</translation>
    </message>
    <message>
        <source>A game kept by a newer version of Parlour was left as it is, in %1.</source>
        <translation>Una partida de una versión más reciente de Parlour se ha dejado intacta en %1.</translation>
    </message>
    <message>
        <source>The last game cannot be resumed, and was kept as %1. %2</source>
        <translation>No se puede reanudar la última partida; se conserva como %1. %2</translation>
    </message>
    <message>
        <source>The game could not save itself to %1. %2</source>
        <translation>La partida no ha podido guardarse en %1. %2</translation>
    </message>
</context>
<context>
    <name>parlour::FileCommands</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The text was not opened. %1</source>
        <translation>No se ha abierto el texto. %1</translation>
    </message>
    <message>
        <source>“%1” is not in Parlour’s own form. Saving over it rewrites it, and drops whatever Parlour skipped. Save under another name instead?</source>
        <translation>«%1» no tiene el formato propio de Parlour. Al sobrescribirlo se reescribe y se pierde lo que Parlour omitió. ¿Guardar mejor con otro nombre?</translation>
    </message>
    <message>
        <source>“%1” was changed by another program. Saving over it drops those changes. Save under another name instead?</source>
        <translation>Otro programa ha modificado «%1». Al sobrescribirlo se pierden esos cambios. ¿Guardar mejor con otro nombre?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>No se ha abierto «%1». %2</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>No se ha guardado «%1». %2</translation>
    </message>
    <message>
        <source>To get your game back, choose Previous Game in the File menu.</source>
        <translation>Para recuperar tu partida, elige «Partida anterior» en el menú «Archivo».</translation>
    </message>
</context>
<context>
    <name>parlour::GameWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>All &amp;Games</source>
        <translation>&amp;Todos los juegos</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Consejo</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Preferencias</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>&amp;Acerca de Parlour</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Hints are for when it is your move in a game.</source>
        <translation>Los consejos son para cuando te toca jugar.</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>&amp;Partida anterior</translation>
    </message>
</context>
<context>
    <name>parlour::HomeWindow</name>
    <message>
        <source>What would you like to play?</source>
        <translation>¿A qué quieres jugar?</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Open a Game or a Word List</source>
        <translation>Abrir una partida o una lista de palabras</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>The preferences are from a newer version of Parlour, so changes to them are not kept.</source>
        <translation>Las preferencias son de una versión más reciente de Parlour, así que los cambios no se conservan.</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
    <message numerus="yes">
        <source>Point here for %n more notice(s).</source>
        <translation>
            <numerusform>Apunta aquí para ver %n aviso más.</numerusform>
            <numerusform>Apunta aquí para ver %n avisos más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation>&amp;Animar las jugadas</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Mark the discs with &amp;shapes</source>
        <translation>Marcar las fichas con &amp;formas</translation>
    </message>
    <message>
        <source>Solver &amp;memory:</source>
        <translation>&amp;Memoria de cálculo:</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Computer’s s&amp;peed:</source>
        <translation>&amp;Velocidad del ordenador:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
</context>
<context>
    <name>parlour::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empatadas</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>With hints or undo</source>
        <translation>Con consejos o deshacer</translation>
    </message>
    <message>
        <source>Finish a game, and it is counted here.</source>
        <translation>Termina una partida y se contará aquí.</translation>
    </message>
    <message>
        <source>Forget all results of this game?</source>
        <translation>¿Borrar todos los resultados de este juego?</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>From the bottom: %1.</source>
        <translation>Desde abajo: %1.</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Columna %1, fila %2: %3</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>La última jugada</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Model</name>
    <message>
        <source>There is not enough memory for exact answers. Give the solver less in Preferences.</source>
        <translation>No hay memoria suficiente para respuestas exactas. Reduce la memoria de cálculo en Preferencias.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Move %1: %2 in column %3</source>
        <translation>Jugada %1: %2 en la columna %3</translation>
    </message>
    <message>
        <source>This move: %1. The best move: %2.</source>
        <translation>Esta jugada: %1. La mejor jugada: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlayersDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Red:</source>
        <translation>&amp;Rojo:</translation>
    </message>
    <message>
        <source>&amp;Yellow:</source>
        <translation>&amp;Amarillo:</translation>
    </message>
    <message>
        <source>&amp;First move:</source>
        <translation>&amp;Empieza:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>&amp;Columnas:</translation>
    </message>
    <message>
        <source>Ro&amp;ws:</source>
        <translation>&amp;Filas:</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordenador: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Beginner takes a win that it sees, but often misses your threats.</source>
        <translation>Principiante gana si lo ve, pero a menudo pasa por alto tus amenazas.</translation>
    </message>
    <message>
        <source>Easy blocks your threats, but does not plan ahead.</source>
        <translation>Fácil bloquea tus amenazas, pero no hace planes.</translation>
    </message>
    <message>
        <source>Medium sees simple traps, and sets some.</source>
        <translation>Medio ve las trampas sencillas y tiende algunas.</translation>
    </message>
    <message>
        <source>Hard looks several moves ahead.</source>
        <translation>Difícil piensa varias jugadas por delante.</translation>
    </message>
    <message>
        <source>Expert looks far ahead and seldom slips.</source>
        <translation>Experto ve muy lejos y rara vez se equivoca.</translation>
    </message>
    <message>
        <source>Perfect never makes a mistake on the 7×6 board. On larger boards it plays the opening like Expert.</source>
        <translation>Perfecto nunca se equivoca en el tablero de 7×6. En tableros mayores juega la apertura como Experto.</translation>
    </message>
    <message>
        <source>Two people take turns at this window.</source>
        <translation>Dos personas se turnan en esta ventana.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ReviewGraph</name>
    <message>
        <source>Who stood to win after each move</source>
        <translation>Quién podía ganar tras cada jugada</translation>
    </message>
    <message>
        <source>Who stood to win after each move. A longer bar is a nearer win; a pale one is an estimate.</source>
        <translation>Quién podía ganar tras cada jugada. Una barra más larga es una victoria más cercana; una pálida es una estimación.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Red can win</source>
        <translation>Rojo puede ganar</translation>
    </message>
    <message>
        <source>Yellow can win</source>
        <translation>Amarillo puede ganar</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SidePanel</name>
    <message>
        <source>Best line</source>
        <translation>Mejor variante</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>A wrong move ends the streak. After a hint, a puzzle does not count.</source>
        <translation>Una jugada errónea corta la racha. Tras un consejo, el problema no cuenta.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Disc to add</source>
        <translation>Ficha que poner</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Clear Board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gana en %1</translation>
    </message>
    <message>
        <source>Best line: %1 of %2</source>
        <translation>Mejor variante: %1 de %2</translation>
    </message>
    <message>
        <source>Shown on your move.</source>
        <translation>Se muestra en tu turno.</translation>
    </message>
    <message>
        <source>Exact values.</source>
        <translation>Valores exactos.</translation>
    </message>
    <message>
        <source>Estimates so far…</source>
        <translation>De momento, estimaciones…</translation>
    </message>
    <message>
        <source>Estimates, at depth %1.</source>
        <translation>Estimaciones, a profundidad %1.</translation>
    </message>
    <message>
        <source>An estimate above 0 is good for Red, and one below 0 for Yellow.</source>
        <translation>Una estimación mayor que 0 favorece a Rojo; una menor, a Amarillo.</translation>
    </message>
    <message>
        <source>Deciding Move: %1</source>
        <translation>Jugada decisiva: %1</translation>
    </message>
    <message>
        <source>No move has changed the result.</source>
        <translation>Ninguna jugada ha cambiado el resultado.</translation>
    </message>
    <message>
        <source>The early moves are estimates.</source>
        <translation>Las primeras jugadas son estimaciones.</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Go back a move to see it.</source>
        <translation>Retrocede una jugada para verla.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Table</name>
    <message>
        <source>Live &amp;Analysis</source>
        <translation>&amp;Análisis en directo</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repaso</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Problemas</translation>
    </message>
    <message>
        <source>Solve puzzles while your game waits</source>
        <translation>Resuelve problemas mientras tu partida espera</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Lista de jugadas</translation>
    </message>
    <message>
        <source>&amp;Earlier Move</source>
        <translation>Jugada &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Later Move</source>
        <translation>Jugada &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Jugadores…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>Preparar una p&amp;osición</translation>
    </message>
    <message>
        <source>&amp;Copy Board</source>
        <translation>&amp;Copiar el tablero</translation>
    </message>
    <message>
        <source>Copy &amp;Moves</source>
        <translation>Copiar las &amp;jugadas</translation>
    </message>
    <message>
        <source>&amp;Paste Board or Moves</source>
        <translation>&amp;Pegar tablero o jugadas</translation>
    </message>
    <message>
        <source>E&amp;xport Picture…</source>
        <translation>E&amp;xportar imagen…</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Otro problema</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Window</name>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Connect Four boards (*.txt *.csv *.json)</source>
        <translation>Tableros de Cuatro en raya (*.txt *.csv *.json)</translation>
    </message>
    <message>
        <source>Connect Four boards (*.txt)</source>
        <translation>Tableros de Cuatro en raya (*.txt)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>E&amp;ntrenador</translation>
    </message>
    <message>
        <source>Search &amp;Depth</source>
        <translation>Profundidad de &amp;búsqueda</translation>
    </message>
    <message>
        <source>Two Threats at Once</source>
        <translation>Dos amenazas a la vez</translation>
    </message>
    <message>
        <source>The Only Defence</source>
        <translation>La única defensa</translation>
    </message>
    <message>
        <source>A Waiting Game</source>
        <translation>Un juego de espera</translation>
    </message>
    <message>
        <source>A Small Board</source>
        <translation>Un tablero pequeño</translation>
    </message>
    <message>
        <source>A Game to Review</source>
        <translation>Una partida para repasar</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Ejemplos</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profundidad %1</translation>
    </message>
    <message>
        <source>Go back to the game first.</source>
        <translation>Vuelve primero a la partida.</translation>
    </message>
    <message>
        <source>Show what every column is worth</source>
        <translation>Muestra lo que vale cada columna</translation>
    </message>
    <message>
        <source>Judge every move of the game</source>
        <translation>Valora cada jugada de la partida</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>The picture was not saved. %1</source>
        <translation>No se ha guardado la imagen. %1</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>De 1 a 9</translation>
    </message>
    <message>
        <source>Drop a disc into that column</source>
        <translation>Echar una ficha en esa columna</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a column, or a cell when setting up</source>
        <translation>Elegir una columna, o una casilla al preparar una posición</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Play the chosen column</source>
        <translation>Jugar la columna elegida</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hide the hint, or go back to the game</source>
        <translation>Ocultar el consejo o volver a la partida</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Red and Yellow take turns to drop a disc into a column. The first with four discs in a line, across, up or slanting, wins. A full board is a tie.</source>
        <translation>Rojo y Amarillo echan por turnos una ficha en una columna. Gana quien primero alinea cuatro fichas en horizontal, vertical o diagonal. Con el tablero lleno hay empate.</translation>
    </message>
    <message>
        <source>Hints and analysis</source>
        <translation>Consejos y análisis</translation>
    </message>
    <message>
        <source>Hint marks the best column and says why. Analysis shows what every column is worth: “Win in 5” means that you win with your fifth disc from now, whatever the other side does. Where the end is too far to see you get an estimate: above 0 is good for Red, below 0 for Yellow.</source>
        <translation>Consejo marca la mejor columna y dice por qué. Análisis muestra lo que vale cada columna: «Gana en 5» significa que ganas con tu quinta ficha desde ahora, haga lo que haga el rival. Si el final queda demasiado lejos, verás una estimación: mayor que 0 favorece a Rojo; menor, a Amarillo.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>A good move keeps the result but is not the best. A mistake turns a win into a tie or a loss, or a tie into a loss. Choose one in the list to try it again.</source>
        <translation>Una jugada buena mantiene el resultado, pero no es la mejor. Un error convierte una victoria en empate o derrota, o un empate en derrota. Elige uno en la lista para reintentarlo.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Win in the given number of moves. Only one first move wins, and the computer defends as long as it can. Your game waits meanwhile.</source>
        <translation>Gana en el número de jugadas indicado. Solo una primera jugada gana, y el ordenador se defiende todo lo que puede. Mientras tanto, tu partida espera.</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose Play first, to make this position the game.</source>
        <translation>No se ha guardado nada. Elige primero «Jugar» para que esta posición sea la partida.</translation>
    </message>
    <message>
        <source>Nothing was saved. Go back to the game first, or copy this board from the Edit menu.</source>
        <translation>No se ha guardado nada. Vuelve primero a la partida, o copia este tablero desde el menú «Editar».</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Keyboard</name>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>%1: in the word</source>
        <translation>%1: está en la palabra</translation>
    </message>
    <message>
        <source>%1: not in the word</source>
        <translation>%1: no está en la palabra</translation>
    </message>
    <message>
        <source>%1: suggested</source>
        <translation>%1: sugerida</translation>
    </message>
    <message>
        <source>The computer is the one who guesses.</source>
        <translation>Quien adivina es el ordenador.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListEditor</name>
    <message>
        <source>Word List</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Palabras y pistas</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Siguiente problema</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>Guardar una &amp;copia…</translation>
    </message>
    <message>
        <source>Save and Play</source>
        <translation>Guardar y jugar</translation>
    </message>
    <message>
        <source>Tell from the words</source>
        <translation>Deducir de las palabras</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) can be played.</source>
        <translation>
            <numerusform>Se puede jugar con %n palabra.</numerusform>
            <numerusform>Se puede jugar con %n palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) will be skipped.</source>
        <translation>
            <numerusform>Se omitirá %n palabra.</numerusform>
            <numerusform>Se omitirán %n palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a word in the empty row, or paste a list.</source>
        <translation>Escribe una palabra en la fila vacía o pega una lista.</translation>
    </message>
    <message>
        <source>Word lists (*.txt)</source>
        <translation>Listas de palabras (*.txt)</translation>
    </message>
    <message>
        <source>The copy was saved.</source>
        <translation>Se ha guardado la copia.</translation>
    </message>
    <message>
        <source>Discard the changes to this list?</source>
        <translation>¿Descartar los cambios de esta lista?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListTableModel</name>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Why it cannot be played</source>
        <translation>Por qué no se puede jugar</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Model</name>
    <message>
        <source>The word list could not be read, so this word is a built-in one.</source>
        <translation>No se ha podido leer la lista, así que esta palabra es de las incluidas.</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Tramposo</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variada</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>The list could not be kept for next time. %1</source>
        <translation>No se ha podido conservar la lista para la próxima vez. %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Guess a word from a list</source>
        <translation>&amp;Adivinar una palabra de una lista</translation>
    </message>
    <message>
        <source>Two players: a &amp;friend types the word</source>
        <translation>Dos &amp;jugadores: otra persona escribe la palabra</translation>
    </message>
    <message>
        <source>The &amp;computer guesses my word</source>
        <translation>El &amp;ordenador adivina mi palabra</translation>
    </message>
    <message>
        <source>De&amp;vious: the computer keeps changing its word</source>
        <translation>&amp;Tramposo: el ordenador va cambiando de palabra</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Palabras:</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Takes the list off this menu. Its file stays.</source>
        <translation>Quita la lista de este menú. Su archivo se conserva.</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Dificultad:</translation>
    </message>
    <message>
        <source>&amp;Secret word:</source>
        <translation>Palabra &amp;secreta:</translation>
    </message>
    <message>
        <source>Cl&amp;ue:</source>
        <translation>P&amp;ista:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>&amp;Number of letters:</source>
        <translation>&amp;Número de letras:</translation>
    </message>
    <message>
        <source>Such as 7, or 3 5 for two words</source>
        <translation>Por ejemplo 7, o 3 5 para dos palabras</translation>
    </message>
    <message>
        <source>&amp;Misses allowed:</source>
        <translation>&amp;Fallos permitidos:</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>Di&amp;bujo:</translation>
    </message>
    <message>
        <source>Bear with balloons</source>
        <translation>Oso con globos</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Horca</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Show the word</source>
        <translation>Mostrar la palabra</translation>
    </message>
    <message>
        <source>My lists</source>
        <translation>Mis listas</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RiddleView</name>
    <message>
        <source>The word</source>
        <translation>La palabra</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Posición %1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Scene</name>
    <message>
        <source>Last chance</source>
        <translation>Última oportunidad</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es) to spare</source>
        <translation>
            <numerusform>Queda %n fallo</numerusform>
            <numerusform>Quedan %n fallos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Table</name>
    <message>
        <source>Show &amp;Clue</source>
        <translation>Mostrar p&amp;ista</translation>
    </message>
    <message>
        <source>&amp;Next Word</source>
        <translation>&amp;Otra palabra</translation>
    </message>
    <message>
        <source>Check My &amp;Word…</source>
        <translation>Comprobar mi &amp;palabra…</translation>
    </message>
    <message>
        <source>Check My Word</source>
        <translation>Comprobar mi palabra</translation>
    </message>
    <message>
        <source>Draw the &amp;Gallows</source>
        <translation>Dibujar la &amp;horca</translation>
    </message>
    <message>
        <source>&amp;Open List…</source>
        <translation>&amp;Abrir una lista…</translation>
    </message>
    <message>
        <source>&amp;Paste List</source>
        <translation>&amp;Pegar una lista</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <translation>&amp;Nueva lista…</translation>
    </message>
    <message>
        <source>&amp;Edit This List…</source>
        <translation>&amp;Editar esta lista…</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Window</name>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Games and word lists (*.hangman *.txt *.csv *.tsv *.kvtml)</source>
        <translation>Partidas y listas de palabras (*.hangman *.txt *.csv *.tsv *.kvtml)</translation>
    </message>
    <message>
        <source>Hangman games (*.hangman)</source>
        <translation>Partidas del Ahorcado (*.hangman)</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Palabras</translation>
    </message>
    <message>
        <source>No, It Does Not</source>
        <translation>No la tiene</translation>
    </message>
    <message>
        <source>Yes, as Marked</source>
        <translation>Sí, donde he marcado</translation>
    </message>
    <message>
        <source>What is your word?</source>
        <translation>¿Cuál es tu palabra?</translation>
    </message>
    <message>
        <source>Any letter</source>
        <translation>Cualquier letra</translation>
    </message>
    <message>
        <source>Guess that letter</source>
        <translation>Probar esa letra</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move among the letters, or among the places of your word</source>
        <translation>Moverse entre las letras o entre las posiciones de tu palabra</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Guess the letter, or mark the place</source>
        <translation>Probar la letra o marcar la posición</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Guess the letter, or answer the computer</source>
        <translation>Probar la letra o responder al ordenador</translation>
    </message>
    <message>
        <source>The list was saved as a new file, %1. New Game has it under “My lists”.</source>
        <translation>La lista se ha guardado como un archivo nuevo, %1. En «Nueva partida» está en «Mis listas».</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Bindings</name>
    <message>
        <source>%1 must be a plain value, but here is an expression or a misplaced comma or bracket.</source>
        <translation>%1 debe ser un valor simple, pero aquí hay una expresión, o una coma o un paréntesis fuera de sitio.</translation>
    </message>
    <message>
        <source>Unknown names were skipped: %1.</source>
        <translation>Se han omitido nombres desconocidos: %1.</translation>
    </message>
    <message>
        <source>Functions and other code were skipped, first on line %1.</source>
        <translation>Se han omitido funciones y otro código, a partir de la línea %1.</translation>
    </message>
    <message>
        <source>%1: a whole number from %2 to %3 is expected here.</source>
        <translation>%1: aquí se espera un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>%1: true or false is expected here.</source>
        <translation>%1: aquí se espera true o false.</translation>
    </message>
    <message>
        <source>%1: a list is expected here.</source>
        <translation>%1: aquí se espera una lista.</translation>
    </message>
    <message>
        <source>%1: a tuple of the shape %2 is expected here.</source>
        <translation>%1: aquí se espera una tupla de la forma %2.</translation>
    </message>
    <message>
        <source>A side has more than %1 cards in hand, in its deck and on the table.</source>
        <translation>Un bando tiene más de %1 cartas entre la mano, el mazo y la mesa.</translation>
    </message>
    <message>
        <source>With the cards left, health could rise above %1.</source>
        <translation>Con las cartas que quedan, la vida podría superar %1.</translation>
    </message>
    <message>
        <source>The names of the cards are too long.</source>
        <translation>Los nombres de las cartas son demasiado largos.</translation>
    </message>
    <message>
        <source>The opponent &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>El rival «%1» es desconocido. Los conocidos son: %2.</translation>
    </message>
    <message>
        <source>The seed must be a whole number in double quotes.</source>
        <translation>La semilla debe ser un número entero entre comillas dobles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not get the abilities of &quot;%2&quot;: the names differ in case.</source>
        <translation>«%1» no recibe las habilidades de «%2»: los nombres difieren en las mayúsculas.</translation>
    </message>
    <message>
        <source>The saved actions do not lead to this position, so they were left out.</source>
        <translation>Las acciones guardadas no llevan a esta posición, así que se han omitido.</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>La habilidad «%1» es desconocida. Las conocidas son: %2.</translation>
    </message>
    <message>
        <source>%1 is missing: a game needs both hands.</source>
        <translation>Falta %1: una partida necesita las dos manos.</translation>
    </message>
    <message>
        <source>%1: text in double quotes is expected here.</source>
        <translation>%1: aquí se espera un texto entre comillas dobles.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Command</name>
    <message>
        <source>You have no card %1 in your hand.</source>
        <translation>No tienes ninguna carta %1 en la mano.</translation>
    </message>
    <message>
        <source>You have no creature %1 on the table.</source>
        <translation>No tienes ninguna criatura %1 en la mesa.</translation>
    </message>
    <message>
        <source>There is no target %1.</source>
        <translation>No hay ningún objetivo %1.</translation>
    </message>
    <message>
        <source>This can be read in more than one way. Put the names in double quotes.</source>
        <translation>Esto admite varias lecturas. Pon los nombres entre comillas dobles.</translation>
    </message>
    <message>
        <source>Write this command as: %1</source>
        <translation>Escribe esta orden así: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. The commands are: %2.</source>
        <translation>«%1» no es una orden. Las órdenes son: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CostChart</name>
    <message numerus="yes">
        <source>%n card(s) of cost %1.</source>
        <translation>
            <numerusform>%n carta de coste %1.</numerusform>
            <numerusform>%n cartas de coste %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DealEditor</name>
    <message>
        <source>Deal Editor</source>
        <translation>Editor de repartos</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Load a Deck</source>
        <translation>Cargar un mazo</translation>
    </message>
    <message>
        <source>Cost curve</source>
        <translation>Curva de costes</translation>
    </message>
    <message>
        <source>&amp;Health:</source>
        <translation>&amp;Vida:</translation>
    </message>
    <message>
        <source>&amp;First turn:</source>
        <translation>&amp;Primer turno:</translation>
    </message>
    <message>
        <source>&amp;Draws from a deck</source>
        <translation>Roba de un &amp;mazo</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>The deal was not saved. %1</source>
        <translation>No se ha guardado el reparto. %1</translation>
    </message>
    <message>
        <source>This deal has changes that are not saved.</source>
        <translation>Este reparto tiene cambios sin guardar.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), by cost</source>
        <translation>
            <numerusform>%n carta, por coste</numerusform>
            <numerusform>%n cartas, por coste</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop &amp;Test</source>
        <translation>Parar la p&amp;rueba</translation>
    </message>
    <message>
        <source>&amp;Test Balance</source>
        <translation>P&amp;robar el equilibrio</translation>
    </message>
    <message>
        <source>The expert plays this deal against itself.</source>
        <translation>El experto juega este reparto contra sí mismo.</translation>
    </message>
    <message>
        <source>The Player scores %1%: won %2, tied %3, lost %4.</source>
        <translation>El Jugador logra un %1&#xa0;%: ganadas %2, empatadas %3, perdidas %4.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DealModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Criatura</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Hechizo</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Carta nueva</translation>
    </message>
    <message>
        <source>A card needs a name.</source>
        <translation>Una carta necesita un nombre.</translation>
    </message>
    <message>
        <source>%1 is a spell and cannot stand on the table.</source>
        <translation>%1 es un hechizo y no puede estar en la mesa.</translation>
    </message>
    <message>
        <source>%1 is a creature and needs health.</source>
        <translation>%1 es una criatura y necesita vida.</translation>
    </message>
    <message>
        <source>%1 has too much health for a card.</source>
        <translation>%1 tiene demasiada vida para una carta.</translation>
    </message>
    <message>
        <source>Neither side can win with these cards.</source>
        <translation>Ningún bando puede ganar con estas cartas.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Face</name>
    <message>
        <source>%1: health %2.</source>
        <translation>%1: vida %2.</translation>
    </message>
    <message>
        <source>%1: creature, cost %2, attack %3, health %4.</source>
        <translation>%1: criatura, coste %2, ataque %3, vida %4.</translation>
    </message>
    <message>
        <source>%1: spell, cost %2, damage %3, healing %4.</source>
        <translation>%1: hechizo, coste %2, daño %3, curación %4.</translation>
    </message>
    <message>
        <source>%1: your minion, attack %2, health %3.</source>
        <translation>%1: tu esbirro, ataque %2, vida %3.</translation>
    </message>
    <message>
        <source>%1: enemy monster, attack %2, health %3.</source>
        <translation>%1: monstruo enemigo, ataque %2, vida %3.</translation>
    </message>
    <message numerus="yes">
        <source>A deck of %n card(s).</source>
        <translation>
            <numerusform>Un mazo de %n carta.</numerusform>
            <numerusform>Un mazo de %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty deck: the next draw costs %1 health.</source>
        <translation>Un mazo vacío: el próximo robo cuesta %1 de vida.</translation>
    </message>
    <message>
        <source>A hidden card.</source>
        <translation>Una carta oculta.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::LogModel</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>Turno %1: %2</translation>
    </message>
    <message>
        <source>You draw %1.</source>
        <translation>Robas %1.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Classic: eight open cards a side</source>
        <translation>&amp;Clásico: ocho cartas a la vista por bando</translation>
    </message>
    <message>
        <source>Dec&amp;ks: drawing, hidden hands and abilities</source>
        <translation>&amp;Mazos: robo, manos ocultas y habilidades</translation>
    </message>
    <message>
        <source>&amp;Deal:</source>
        <translation>&amp;Reparto:</translation>
    </message>
    <message>
        <source>&amp;Your deck:</source>
        <translation>&amp;Tu mazo:</translation>
    </message>
    <message>
        <source>&amp;AI’s deck:</source>
        <translation>Mazo de la &amp;IA:</translation>
    </message>
    <message>
        <source>&amp;Opponent:</source>
        <translation>Ri&amp;val:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>Share the seed to share the game.</source>
        <translation>Comparte la semilla para compartir la partida.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Row</name>
    <message>
        <source>More cards to the left</source>
        <translation>Más cartas a la izquierda</translation>
    </message>
    <message>
        <source>More cards to the right</source>
        <translation>Más cartas a la derecha</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Setup</name>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Standard, seats swapped</source>
        <translation>Estándar, con los puestos cambiados</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cocina</translation>
    </message>
    <message>
        <source>Orchestra</source>
        <translation>Orquesta</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>You play C against Lisp.</source>
        <translation>Juegas con C contra Lisp.</translation>
    </message>
    <message>
        <source>You play Lisp against C.</source>
        <translation>Juegas con Lisp contra C.</translation>
    </message>
    <message>
        <source>A ship’s crew against the creatures of the deep.</source>
        <translation>La tripulación de un barco contra las criaturas del abismo.</translation>
    </message>
    <message>
        <source>The cooks against the pests.</source>
        <translation>Los cocineros contra las plagas.</translation>
    </message>
    <message>
        <source>The strings against the brass.</source>
        <translation>La cuerda contra el metal.</translation>
    </message>
    <message>
        <source>The gardener against the weeds.</source>
        <translation>El jardinero contra las malas hierbas.</translation>
    </message>
    <message>
        <source>Eight new cards a side. The same seed gives the same deal.</source>
        <translation>Ocho cartas nuevas por bando. La misma semilla da el mismo reparto.</translation>
    </message>
    <message>
        <source>Wolf Pack</source>
        <translation>Manada de lobos</translation>
    </message>
    <message>
        <source>Stone Keep</source>
        <translation>Fortaleza de piedra</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Relojería</translation>
    </message>
    <message>
        <source>Cheap creatures that strike at once.</source>
        <translation>Criaturas baratas que atacan al instante.</translation>
    </message>
    <message>
        <source>Walls that hold until the giants come.</source>
        <translation>Muros que aguantan hasta que llegan los gigantes.</translation>
    </message>
    <message>
        <source>Spells that clear the table and heal you.</source>
        <translation>Hechizos que despejan la mesa y te curan.</translation>
    </message>
    <message>
        <source>Shields that win every first fight.</source>
        <translation>Escudos que ganan cada primer combate.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Codicioso</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Aims at random.</source>
        <translation>Apunta al azar.</translation>
    </message>
    <message>
        <source>Plays the best single turn.</source>
        <translation>Juega el mejor turno sin mirar más allá.</translation>
    </message>
    <message>
        <source>Thinks several turns ahead.</source>
        <translation>Piensa varios turnos por delante.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Source</name>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Este paréntesis o corchete no cierra nada.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Este comentario no se cierra.</translation>
    </message>
    <message>
        <source>This string is never closed.</source>
        <translation>Esta cadena no se cierra.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Este paréntesis o corchete no se cierra.</translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation>Los paréntesis están demasiado anidados.</translation>
    </message>
    <message>
        <source>This escape is unknown. Write two backslashes for one.</source>
        <translation>Esta secuencia de escape es desconocida. Escribe dos barras inversas para obtener una.</translation>
    </message>
    <message>
        <source>Here is a control character, such as a terminal&apos;s colour code.</source>
        <translation>Aquí hay un carácter de control, como un código de color de terminal.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Table</name>
    <message>
        <source>End Turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>Can be played.</source>
        <translation>Se puede jugar.</translation>
    </message>
    <message>
        <source>Ready to attack.</source>
        <translation>Lista para atacar.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) unused</source>
        <translation>
            <numerusform>%n ataque sin usar</numerusform>
            <numerusform>%n ataques sin usar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableBackdrop</name>
    <message>
        <source>Turn %1, with %2 energy left.</source>
        <translation>Turno %1, con %2 de energía restante.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Your energy</source>
        <translation>Tu energía</translation>
    </message>
    <message>
        <source>AI’s energy</source>
        <translation>Energía de la IA</translation>
    </message>
    <message>
        <source>Your hand is empty</source>
        <translation>No tienes cartas en la mano</translation>
    </message>
    <message>
        <source>The AI’s hand is empty</source>
        <translation>La IA no tiene cartas en la mano</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Window</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Escribe una orden</translation>
    </message>
    <message>
        <source>&amp;End Turn</source>
        <translation>&amp;Terminar turno</translation>
    </message>
    <message>
        <source>&amp;Play the Hint</source>
        <translation>&amp;Jugar el consejo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Same Deal &amp;Again</source>
        <translation>&amp;Repetir el reparto</translation>
    </message>
    <message>
        <source>&amp;Deal Editor…</source>
        <translation>&amp;Editor de repartos…</translation>
    </message>
    <message>
        <source>Deal Editor</source>
        <translation>Editor de repartos</translation>
    </message>
    <message>
        <source>&amp;Type a Command</source>
        <translation>Escribir una &amp;orden</translation>
    </message>
    <message>
        <source>MLStone games (%1)</source>
        <translation>Partidas de MLStone (%1)</translation>
    </message>
    <message>
        <source>The AI is still thinking.</source>
        <translation>La IA sigue pensando.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>¿Reemplazar «%1»?</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>Rival: %1</translation>
    </message>
    <message>
        <source>The AI’s turn</source>
        <translation>Turno de la IA</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Playing the hint</source>
        <translation>Jugando el consejo</translation>
    </message>
    <message>
        <source>Click to skip.</source>
        <translation>Haz clic para saltar.</translation>
    </message>
    <message>
        <source>Looking back at turn %1</source>
        <translation>Vista del turno %1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>No puedes hacer nada más: termina tu turno.</translation>
    </message>
    <message>
        <source>Drop %1 on the table.</source>
        <translation>Suelta %1 en la mesa.</translation>
    </message>
    <message>
        <source>Choose a target for %1. Esc cancels.</source>
        <translation>Elige un objetivo para %1. Esc cancela.</translation>
    </message>
    <message>
        <source>Choose a lit card or creature, or end your turn.</source>
        <translation>Elige una carta o criatura iluminada, o termina tu turno.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>You win in this turn.</source>
        <translation>Ganas en este turno.</translation>
    </message>
    <message numerus="yes">
        <source>You win in %n turn(s).</source>
        <translation>
            <numerusform>Ganas en %n turno.</numerusform>
            <numerusform>Ganas en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The expert rates this turn %1; above 0 is good for you.</source>
        <translation>El experto valora este turno en %1; más de 0 te favorece.</translation>
    </message>
    <message>
        <source>With best play this is a tie.</source>
        <translation>Con el mejor juego es empate.</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>Con el mejor juego, ganas.</translation>
    </message>
    <message>
        <source>With best play the AI wins.</source>
        <translation>Con el mejor juego, gana la IA.</translation>
    </message>
    <message>
        <source>The game ended in turn %1.</source>
        <translation>La partida terminó en el turno %1.</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>El duelo</translation>
    </message>
    <message>
        <source>Bring the AI’s health down to 0 before it does the same to you. In each turn you have as much energy as the turn’s number, and pay for cards from it. A card’s cost is at its top left.</source>
        <translation>Reduce la vida de la IA a 0 antes de que haga lo mismo contigo. En cada turno tienes tanta energía como indica su número, y con ella pagas las cartas. El coste de una carta está arriba a la izquierda.</translation>
    </message>
    <message>
        <source>A creature has attack (bottom left) and health (bottom right). From the turn after it is played, it may attack once a turn. Two creatures that fight each lose the other’s attack in health. A hero does not hit back.</source>
        <translation>Una criatura tiene ataque (abajo a la izquierda) y vida (abajo a la derecha). Desde el turno siguiente a jugarla, puede atacar una vez por turno. Cuando dos criaturas luchan, cada una pierde tanta vida como ataque tiene la otra. Un héroe no devuelve el golpe.</translation>
    </message>
    <message>
        <source>A spell on an enemy deals its damage there, and heals your hero by its healing. A spell without damage may heal one of your creatures instead. Health has no upper limit.</source>
        <translation>Un hechizo sobre un enemigo le inflige su daño y cura a tu héroe tanto como su curación. Un hechizo sin daño puede curar en su lugar a una de tus criaturas. La vida no tiene límite.</translation>
    </message>
    <message>
        <source>The game is a tie once neither side has the cards to win.</source>
        <translation>Hay empate cuando ningún bando tiene ya cartas para ganar.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>With decks, you draw a card at the start of each turn, and neither side sees the other’s hand. Drawing from an empty deck costs 1 health, then 2, and so on.</source>
        <translation>Con mazos, robas una carta al empezar cada turno y ningún bando ve la mano del otro. Robar de un mazo vacío cuesta 1 de vida, luego 2, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Typed commands</source>
        <translation>Órdenes escritas</translation>
    </message>
    <message>
        <source>The line under the log takes these commands, in English. The heroes are called %1 and %2, and %3 is the second target of that name.</source>
        <translation>La línea bajo el registro admite estas órdenes, en inglés. Los héroes se llaman %1 y %2, y %3 es el segundo objetivo con ese nombre.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move between cards, creatures and targets</source>
        <translation>Moverse entre cartas, criaturas y objetivos</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Choose a card, a creature or a target</source>
        <translation>Elegir una carta, una criatura o un objetivo</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, close the hint, or skip the AI’s turn</source>
        <translation>Cancelar, cerrar el consejo o saltar el turno de la IA</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminar el turno</translation>
    </message>
    <message>
        <source>With the built-in decks, the AI gets an extra card and more health, since it moves second.</source>
        <translation>Con los mazos incluidos, la IA recibe una carta extra y más vida, porque juega en segundo lugar.</translation>
    </message>
    <message>
        <source>My deal</source>
        <translation>Mi reparto</translation>
    </message>
    <message>
        <source>The deal was not saved. %1</source>
        <translation>No se ha guardado el reparto. %1</translation>
    </message>
    <message>
        <source>Your deal is kept as “%1”, among the recent files.</source>
        <translation>Tu reparto queda guardado como «%1», entre los archivos recientes.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Wording</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>%1 costs %2 energy, and you have %3.</source>
        <translation>%1 cuesta %2 de energía y tienes %3.</translation>
    </message>
    <message>
        <source>%1 cannot attack until your next turn.</source>
        <translation>%1 no puede atacar hasta tu próximo turno.</translation>
    </message>
    <message>
        <source>%1 is a creature and takes no target.</source>
        <translation>%1 es una criatura y no lleva objetivo.</translation>
    </message>
    <message>
        <source>%1 can only be aimed at the enemy.</source>
        <translation>%1 solo puede apuntar al enemigo.</translation>
    </message>
    <message>
        <source>%1 has Taunt and must be attacked first.</source>
        <translation>%1 tiene Provocar y hay que atacarla primero.</translation>
    </message>
    <message>
        <source>There is no such card or creature.</source>
        <translation>No existe esa carta o criatura.</translation>
    </message>
    <message>
        <source>You end your turn.</source>
        <translation>Terminas tu turno.</translation>
    </message>
    <message>
        <source>The AI ends its turn.</source>
        <translation>La IA termina su turno.</translation>
    </message>
    <message>
        <source>%1 enters the table.</source>
        <translation>%1 entra en la mesa.</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 ataca a %2.</translation>
    </message>
    <message>
        <source>%1 is cast on %2.</source>
        <translation>Se lanza %1 sobre %2.</translation>
    </message>
    <message>
        <source>End the turn.</source>
        <translation>Termina el turno.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>Attack %2 with %1.</source>
        <translation>Ataca a %2 con %1.</translation>
    </message>
    <message>
        <source>Cast %1 on %2.</source>
        <translation>Lanza %1 sobre %2.</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 cae.</translation>
    </message>
    <message>
        <source>%1 loses its shield.</source>
        <translation>%1 pierde su escudo.</translation>
    </message>
    <message>
        <source>%1 loses %2 health to an empty deck.</source>
        <translation>%1 pierde %2 de vida por el mazo vacío.</translation>
    </message>
    <message>
        <source>%1 loses %2 health.</source>
        <translation>%1 pierde %2 de vida.</translation>
    </message>
    <message>
        <source>%1 gains %2 health.</source>
        <translation>%1 gana %2 de vida.</translation>
    </message>
    <message>
        <source>It is a tie: neither side can win.</source>
        <translation>Empate: ningún bando puede ganar.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>The AI wins.</source>
        <translation>Gana la IA.</translation>
    </message>
    <message>
        <source>Taunt</source>
        <translation>Provocar</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Taunt: enemy creatures must attack this one first.</source>
        <translation>Provocar: las criaturas enemigas deben atacar primero a esta.</translation>
    </message>
    <message>
        <source>Charge: may attack in the turn it is played.</source>
        <translation>Carga: puede atacar en el turno en que se juega.</translation>
    </message>
    <message>
        <source>Shield: ignores the first damage it would take.</source>
        <translation>Escudo: ignora el primer daño que fuera a recibir.</translation>
    </message>
</context>
</TS>
