<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>This is an old Excel or Word file (.xls, .doc), or one with a password. Save it as .xlsx, .docx or CSV without a password, and open that.</source>
        <translation>Este archivo de Excel o Word es antiguo (.xls, .doc) o tiene contraseña. Guárdalo como .xlsx, .docx o CSV sin contraseña y abre esa copia.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its words in a PDF viewer and paste them here, or open the document that it was made from.</source>
        <translation>Es un PDF. Copia las palabras en un visor de PDF y pégalas aquí, o abre el documento original.</translation>
    </message>
    <message>
        <source>This is rich text (.rtf). Save it as .docx or as plain text, and open that.</source>
        <translation>Es texto enriquecido (.rtf). Guárdalo como .docx o como texto sin formato y abre esa copia.</translation>
    </message>
    <message>
        <source>This file is compressed. Unpack it, and open the list inside.</source>
        <translation>Este archivo está comprimido. Descomprímelo y abre la lista que contiene.</translation>
    </message>
    <message>
        <source>This is a saved game, not a word list.</source>
        <translation>Es una partida guardada, no una lista de palabras.</translation>
    </message>
    <message>
        <source>This is a Kindle’s vocabulary database. Open it in a program such as DB Browser for SQLite, export the table WORDS as CSV, and open that.</source>
        <translation>Es la base de datos de vocabulario de un Kindle. Ábrela con un programa como DB Browser for SQLite, exporta la tabla WORDS como CSV y abre ese archivo.</translation>
    </message>
    <message>
        <source>This is an SQLite database. Export the table with the words as CSV, and open that.</source>
        <translation>Es una base de datos SQLite. Exporta la tabla de las palabras como CSV y abre ese archivo.</translation>
    </message>
    <message>
        <source>This is a web page. Open it in a browser, copy its words, and paste them here.</source>
        <translation>Es una página web. Ábrela en un navegador, copia las palabras y pégalas aquí.</translation>
    </message>
    <message>
        <source>These are the rules of a spelling dictionary. Its words are in the .dic file beside it: open that.</source>
        <translation>Son las reglas de un diccionario ortográfico. Las palabras están en el archivo .dic que lo acompaña: abre ese.</translation>
    </message>
    <message>
        <source>This is a file of Apple’s Numbers or Pages. There, choose File, Export To, Excel or Word, and open that file.</source>
        <translation>Es un archivo de Numbers o Pages, de Apple. Allí, elige Archivo, Exportar a, Excel o Word, y abre ese archivo.</translation>
    </message>
    <message>
        <source>This archive is no spreadsheet or text document that Parlour can read. Unpack it, or export the list as .xlsx, .docx or CSV.</source>
        <translation>Este archivo comprimido no es una hoja de cálculo ni un documento que Parlour pueda leer. Descomprímelo, o exporta la lista como .xlsx, .docx o CSV.</translation>
    </message>
    <message>
        <source>This is a presentation or a drawing. Copy its words, and paste them here.</source>
        <translation>Es una presentación o un dibujo. Copia las palabras y pégalas aquí.</translation>
    </message>
    <message>
        <source>This is an Anki package. In Anki, choose File, Export, “Notes in Plain Text”, and open that file.</source>
        <translation>Es un paquete de Anki. En Anki, elige Archivo, Exportar, «Notas en texto plano», y abre ese archivo.</translation>
    </message>
    <message>
        <source>These are Mnemosyne’s cards. In Mnemosyne, choose File, Export, “Tab-separated text files”, and open that file.</source>
        <translation>Son tarjetas de Mnemosyne. En Mnemosyne, elige Archivo, Exportar, «Archivos de texto separados por tabuladores», y abre ese archivo.</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>This was read as notes from Anki.</source>
        <translation>Se ha leído como notas de Anki.</translation>
    </message>
    <message>
        <source>These Anki notes are pictures, and have no words to guess. Export a deck whose notes have text.</source>
        <translation>Estas notas de Anki son imágenes y no tienen palabras que adivinar. Exporta un mazo cuyas notas tengan texto.</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) with a picture in place of a word were left out.</source>
        <translation>
            <numerusform>Se ha omitido %n nota con una imagen en lugar de una palabra.</numerusform>
            <numerusform>Se han omitido %n notas con una imagen en lugar de una palabra.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The file is damaged or incomplete: it cannot be unpacked.</source>
        <translation>El archivo está dañado o incompleto: no se puede descomprimir.</translation>
    </message>
    <message>
        <source>The file has a password. Save a copy without one, and open that.</source>
        <translation>El archivo tiene contraseña. Guarda una copia sin ella y abre esa copia.</translation>
    </message>
    <message>
        <source>The file is too large: unpacked, it is over the limit of %1 MiB.</source>
        <translation>El archivo es demasiado grande: descomprimido supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb). Save it as .xlsx, and open that.</source>
        <translation>Es un libro binario (.xlsb). Guárdalo como .xlsx y abre esa copia.</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Parlour backups (*.%1)</source>
        <translation>Copias de seguridad de Parlour (*.%1)</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Crear una copia de seguridad</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>No se ha guardado «%1». %2</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>“%1” was not restored. %2</source>
        <translation>No se ha restaurado «%1». %2</translation>
    </message>
    <message>
        <source>What was made since then is lost when Parlour ends. Save a backup on another disk first?</source>
        <translation>Lo hecho desde entonces se perderá al cerrar Parlour. ¿Guardar antes una copia de seguridad en otro disco?</translation>
    </message>
    <message>
        <source>Saved “%1”. More ▸ Backups ▸ Restore, in the home window, adds it to Parlour on any computer.</source>
        <translation>Se ha guardado «%1». Con «Más ▸ Copias de seguridad ▸ Restaurar», en la ventana de inicio, se añade a Parlour en cualquier ordenador.</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>The backup is damaged or incomplete.</source>
        <translation>La copia de seguridad está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The backup names a path outside the library, which no backup of Parlour’s does.</source>
        <translation>La copia de seguridad indica una ruta fuera de la biblioteca, algo que las de Parlour nunca hacen.</translation>
    </message>
    <message>
        <source>The library cannot be read (%1).</source>
        <translation>No se puede leer la biblioteca (%1).</translation>
    </message>
    <message>
        <source>This is not a backup of Parlour’s.</source>
        <translation>No es una copia de seguridad de Parlour.</translation>
    </message>
</context>
<context>
    <name>BadgePainter</name>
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
        <translation>Aprox.</translation>
    </message>
</context>
<context>
    <name>BatchFile</name>
    <message>
        <source>Some moves are 0, so columns were counted from 0 on every line.</source>
        <translation>Algunas jugadas son 0, así que las columnas se han contado desde 0 en todas las líneas.</translation>
    </message>
</context>
<context>
    <name>BoardComments</name>
    <message>
        <source>The history of moves in the comments does not fit the board. The board stands as it is.</source>
        <translation>Las jugadas de los comentarios no encajan con el tablero. El tablero queda como está.</translation>
    </message>
    <message>
        <source>The players named in the comments are not known and were ignored.</source>
        <translation>No se reconocen los jugadores que figuran en los comentarios, así que se han ignorado.</translation>
    </message>
    <message>
        <source>The size must be a width and a height from 4 to 9, such as 7x6.</source>
        <translation>El tamaño debe ser un ancho y un alto de 4 a 9, como 7x6.</translation>
    </message>
</context>
<context>
    <name>BoardForms</name>
    <message>
        <source>The board&apos;s size is %1x%2, not the usual 7x6.</source>
        <translation>El tablero mide %1x%2, no los 7x6 habituales.</translation>
    </message>
    <message>
        <source>&quot;parlour-cli connect4 --batch&quot; scores them all.</source>
        <translation>«parlour-cli connect4 --batch» las evalúa todas.</translation>
    </message>
</context>
<context>
    <name>BoardGrid</name>
    <message>
        <source>The disc in column %1 floats: the cell below it is empty.</source>
        <translation>La ficha de la columna %1 está en el aire: la casilla de debajo está vacía.</translation>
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
    <message>
        <source>The number of cells is %1, but should be %2.</source>
        <translation>El número de casillas es %1, pero debería ser %2.</translation>
    </message>
    <message>
        <source>There are %1 columns of up to %2 cells, which do not fit a board of %3x%4.</source>
        <translation>Hay %1 columnas de hasta %2 casillas, que no caben en un tablero de %3x%4.</translation>
    </message>
    <message>
        <source>There is only one line of cells. Put each row on a line of its own.</source>
        <translation>Solo hay una línea de casillas. Pon cada fila en su propia línea.</translation>
    </message>
    <message>
        <source>There are several games or positions here. Keep one of them.</source>
        <translation>Aquí hay varias partidas o posiciones. Deja solo una.</translation>
    </message>
</context>
<context>
    <name>BoardImportAnswers</name>
    <message>
        <source>It was read in the way chosen for boards of this look.</source>
        <translation>Se ha leído de la forma elegida para los tableros con este aspecto.</translation>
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
    <name>BoardWords</name>
    <message>
        <source>%1 in column %2, row %3.</source>
        <extracomment>Spoken when a disc lands. %1 is Red or Yellow.</extracomment>
        <translation>%1 en columna %2, fila %3.</translation>
    </message>
    <message>
        <source>The last move: %1</source>
        <extracomment>%1 is a sentence such as &quot;Red in column 4, row 1.&quot;</extracomment>
        <translation>Última jugada: %1</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>Each column with discs, from the bottom:</source>
        <translation>Columnas con fichas, de abajo arriba:</translation>
    </message>
    <message>
        <source>%1 threatens %2</source>
        <extracomment>%1 is Red or Yellow, and %2 a cell such as &quot;d3&quot;.</extracomment>
        <translation>%1 amenaza en %2</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;a1, b1, c1&quot;.</extracomment>
        <translation>Casillas resaltadas: %1.</translation>
    </message>
    <message>
        <source>Numbered discs: %1.</source>
        <extracomment>%1 is a list of moves, such as &quot;Red a1, Yellow b1&quot;.</extracomment>
        <translation>Fichas numeradas: %1.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>From the bottom: %1.</source>
        <translation>De abajo arriba: %1.</translation>
    </message>
    <message>
        <source>The last move.</source>
        <translation>Última jugada.</translation>
    </message>
    <message>
        <source>The lit four: %1.</source>
        <translation>La línea iluminada: %1.</translation>
    </message>
    <message>
        <source>Linked to %1.</source>
        <extracomment>Of a cell in a plan. %1 is the cell that answers it, such as &quot;d3&quot;.</extracomment>
        <translation>Enlazada con %1.</translation>
    </message>
    <message>
        <source>Number %1.</source>
        <translation>Número %1.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Acorn</source>
        <translation>Bellota</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Hormiga</translation>
    </message>
    <message>
        <source>Aphid</source>
        <translation>Pulgón</translation>
    </message>
    <message>
        <source>Apple Tree</source>
        <translation>Manzano</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Arquero</translation>
    </message>
    <message>
        <source>Atom</source>
        <translation>Átomo</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Aurora</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Autómata</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Alud</translation>
    </message>
    <message>
        <source>Badger</source>
        <translation>Tejón</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Panadero</translation>
    </message>
    <message>
        <source>Basilisk</source>
        <translation>Basilisco</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Beanstalk</source>
        <translation>Judía mágica</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>Beekeeper</source>
        <translation>Apicultor</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>Bindweed</source>
        <translation>Enredadera</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Mordisco</translation>
    </message>
    <message>
        <source>Black Cat</source>
        <translation>Gato negro</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Ventisca</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Jabalí</translation>
    </message>
    <message>
        <source>Bone Dragon</source>
        <translation>Dragón de hueso</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Gusano lector</translation>
    </message>
    <message>
        <source>Bosun</source>
        <translation>Contramaestre</translation>
    </message>
    <message>
        <source>Bramble</source>
        <translation>Zarza</translation>
    </message>
    <message>
        <source>Brass Owl</source>
        <translation>Búho de latón</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Andanada</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>Bug</translation>
    </message>
    <message>
        <source>Bugle</source>
        <translation>Corneta</translation>
    </message>
    <message>
        <source>Bus Error Fireball</source>
        <translation>Bólido Bus Error</translation>
    </message>
    <message>
        <source>Butcher</source>
        <translation>Carnicero</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>C slug</source>
        <translation>Babosa de C</translation>
    </message>
    <message>
        <source>Cabin Boy</source>
        <translation>Grumete</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>Carrier Pigeon</source>
        <translation>Paloma mensajera</translation>
    </message>
    <message>
        <source>Castellan</source>
        <translation>Alcaide</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Catapulta</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Caldero</translation>
    </message>
    <message>
        <source>Cello</source>
        <translation>Chelo</translation>
    </message>
    <message>
        <source>Centipede</source>
        <translation>Ciempiés</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Amuleto</translation>
    </message>
    <message>
        <source>Child Process</source>
        <translation>Proceso hijo</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Torre del reloj</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>Chaparrón</translation>
    </message>
    <message>
        <source>Cocoon</source>
        <translation>Crisálida</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>Coffin</source>
        <translation>Ataúd</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Engranaje</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Cons Cell</source>
        <translation>Celda cons</translation>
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
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Ballesta</translation>
    </message>
    <message>
        <source>Crumbs</source>
        <translation>Migas</translation>
    </message>
    <message>
        <source>Crystal Ball</source>
        <translation>Bola de cristal</translation>
    </message>
    <message>
        <source>Cub</source>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <translation>Cuco</translation>
    </message>
    <message>
        <source>Daemon</source>
        <translation>Demonio</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Daga</translation>
    </message>
    <message>
        <source>Deckhand</source>
        <translation>Marinero</translation>
    </message>
    <message>
        <source>Deep Breath</source>
        <translation>Respiro</translation>
    </message>
    <message>
        <source>Deep Roots</source>
        <translation>Raíces hondas</translation>
    </message>
    <message>
        <source>Dishwasher</source>
        <translation>Lavaplatos</translation>
    </message>
    <message>
        <source>Double Bass</source>
        <translation>Contrabajo</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libélula</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Eclipse</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>Halcón</translation>
    </message>
    <message>
        <source>Fanfare</source>
        <translation>Fanfarria</translation>
    </message>
    <message>
        <source>Ferret</source>
        <translation>Hurón</translation>
    </message>
    <message>
        <source>Fiddle</source>
        <translation>Violín</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Luciérnaga</translation>
    </message>
    <message>
        <source>Flambe</source>
        <translation>Flambeado</translation>
    </message>
    <message>
        <source>Flytrap</source>
        <translation>Atrapamoscas</translation>
    </message>
    <message>
        <source>Fog Bank</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Fork Bomb</source>
        <translation>Bomba fork</translation>
    </message>
    <message>
        <source>Fortissimo</source>
        <translation>Fortissimo</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Garbage Collector</source>
        <translation>Recolector de basura</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Jardinero</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <translation>Gárgola</translation>
    </message>
    <message>
        <source>Gatekeeper</source>
        <translation>Guardián</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Giant Turtle</source>
        <translation>Tortuga gigante</translation>
    </message>
    <message>
        <source>Glimmer</source>
        <translation>Destello</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globo terráqueo</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Gnomo</translation>
    </message>
    <message>
        <source>Golem</source>
        <translation>Gólem</translation>
    </message>
    <message>
        <source>Grasshopper</source>
        <translation>Saltamontes</translation>
    </message>
    <message>
        <source>Gravedigger</source>
        <translation>Enterrador</translation>
    </message>
    <message>
        <source>Grey Wolf</source>
        <translation>Lobo gris</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>Granizo</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Arpa</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Arpón</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Cosecha</translation>
    </message>
    <message>
        <source>Head Chef</source>
        <translation>Gran chef</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>Heron</source>
        <translation>Garza</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Maleficio</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Marea alta</translation>
    </message>
    <message>
        <source>Honey Pot</source>
        <translation>Tarro de miel</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Panal</translation>
    </message>
    <message>
        <source>Hot Cocoa</source>
        <translation>Chocolate</translation>
    </message>
    <message>
        <source>Hot Soup</source>
        <translation>Sopa caliente</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>Carámbano</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglú</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Diablillo</translation>
    </message>
    <message>
        <source>Inkwell</source>
        <translation>Tintero</translation>
    </message>
    <message>
        <source>Iron Butler</source>
        <translation>Mayordomo robot</translation>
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
        <translation>Mariquita</translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>Late Frost</source>
        <translation>Helada tardía</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Lullaby</source>
        <translation>Nana</translation>
    </message>
    <message>
        <source>Lynx</source>
        <translation>Lince</translation>
    </message>
    <message>
        <source>ML Monster</source>
        <translation>Monstruo ML</translation>
    </message>
    <message>
        <source>Magic Number</source>
        <translation>Número mágico</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Varita mágica</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Urraca</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>Mamut</translation>
    </message>
    <message>
        <source>Mantis</source>
        <translation>Mantis</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Albañilería</translation>
    </message>
    <message>
        <source>Memory Leak</source>
        <translation>Fuga de memoria</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Espejismo</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Moray</source>
        <translation>Morena</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Mummy</source>
        <translation>Momia</translation>
    </message>
    <message>
        <source>Narwhal</source>
        <translation>Narval</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>Navegante</translation>
    </message>
    <message>
        <source>Nettle</source>
        <translation>Ortiga</translation>
    </message>
    <message>
        <source>Newt</source>
        <translation>Tritón</translation>
    </message>
    <message>
        <source>Nibble</source>
        <translation>Mordisquito</translation>
    </message>
    <message>
        <source>Null Pointer</source>
        <translation>Puntero nulo</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Ogro</translation>
    </message>
    <message>
        <source>Oil Can</source>
        <translation>Aceitera</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>Viejo roble</translation>
    </message>
    <message>
        <source>Omen</source>
        <translation>Presagio</translation>
    </message>
    <message>
        <source>Otter</source>
        <translation>Nutria</translation>
    </message>
    <message>
        <source>Pack Leader</source>
        <translation>Lobo alfa</translation>
    </message>
    <message>
        <source>Paper Plane</source>
        <translation>Avión de papel</translation>
    </message>
    <message>
        <source>Parenthesis</source>
        <translation>Paréntesis</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>Pimienta</translation>
    </message>
    <message>
        <source>Petrel</source>
        <translation>Petrel</translation>
    </message>
    <message>
        <source>Pikeman</source>
        <translation>Piquero</translation>
    </message>
    <message>
        <source>Pizzicato</source>
        <translation>Pizzicato</translation>
    </message>
    <message>
        <source>Polar Bear</source>
        <translation>Oso polar</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Calabaza</translation>
    </message>
    <message>
        <source>Queen Bee</source>
        <translation>Abeja reina</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Pluma</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Rat King</source>
        <translation>Rey Rata</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Cuervo</translation>
    </message>
    <message>
        <source>Robin</source>
        <translation>Petirrojo</translation>
    </message>
    <message>
        <source>Rolling Pin</source>
        <translation>Rodillo</translation>
    </message>
    <message>
        <source>Rubber Duck</source>
        <translation>Patito de goma</translation>
    </message>
    <message>
        <source>Rune</source>
        <translation>Runa</translation>
    </message>
    <message>
        <source>Sapling</source>
        <translation>Retoño</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Espantapájaros</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Pergamino</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Guadaña</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Foca</translation>
    </message>
    <message>
        <source>Shears</source>
        <translation>Podadera</translation>
    </message>
    <message>
        <source>Ship&apos;s Biscuit</source>
        <translation>Galleta marinera</translation>
    </message>
    <message>
        <source>Sigil</source>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Calavera</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Snow Leopard</source>
        <translation>Leopardo nival</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Bola de nieve</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Muñeco de nieve</translation>
    </message>
    <message>
        <source>Spaghetti Code</source>
        <translation>Código espagueti</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Anteojos</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Esfinge</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araña</translation>
    </message>
    <message>
        <source>Spilt Milk</source>
        <translation>Leche derramada</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Hada</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Ardilla</translation>
    </message>
    <message>
        <source>Stack Overflow</source>
        <translation>Pila desbordada</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>Ciervo</translation>
    </message>
    <message>
        <source>Stag Beetle</source>
        <translation>Ciervo volante</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Calambre</translation>
    </message>
    <message>
        <source>Steam Jet</source>
        <translation>Chorro de vapor</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Picadura</translation>
    </message>
    <message>
        <source>Stoat</source>
        <translation>Armiño</translation>
    </message>
    <message>
        <source>Stone Giant</source>
        <translation>Gigante de roca</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girasol</translation>
    </message>
    <message>
        <source>Sunshine</source>
        <translation>Rayo de sol</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Enjambre</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Pez espada</translation>
    </message>
    <message>
        <source>Tadpole</source>
        <translation>Renacuajo</translation>
    </message>
    <message>
        <source>Tail Call</source>
        <translation>Llamada de cola</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>Thorn</source>
        <translation>Espina</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>Ave del trueno</translation>
    </message>
    <message>
        <source>Tin Soldier</source>
        <translation>Soldadito</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>Hojalatero</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Tombstone</source>
        <translation>Lápida</translation>
    </message>
    <message>
        <source>Toot</source>
        <translation>Tararí</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <translation>Chistera</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>Tremolo</source>
        <translation>Trémolo</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Trol</translation>
    </message>
    <message>
        <source>Trombone</source>
        <translation>Trombón</translation>
    </message>
    <message>
        <source>Trumpet</source>
        <translation>Trompeta</translation>
    </message>
    <message>
        <source>Tuba</source>
        <translation>Tuba</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>Resaca</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicornio</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampiro</translation>
    </message>
    <message>
        <source>Viola</source>
        <translation>Viola</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Morsa</translation>
    </message>
    <message>
        <source>Wasp</source>
        <translation>Avispa</translation>
    </message>
    <message>
        <source>Watchman</source>
        <translation>Centinela</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <translation>Regadera</translation>
    </message>
    <message>
        <source>Weather Witch</source>
        <translation>Bruja del tiempo</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Susurro</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Wolverine</source>
        <translation>Glotón</translation>
    </message>
    <message>
        <source>Worker Bee</source>
        <translation>Abeja obrera</translation>
    </message>
    <message>
        <source>Wyvern</source>
        <translation>Guiverno</translation>
    </message>
    <message>
        <source>Yeti</source>
        <translation>Yeti</translation>
    </message>
    <message>
        <source>Zephyr</source>
        <translation>Céfiro</translation>
    </message>
    <message>
        <source>Zombie Process</source>
        <translation>Proceso zombi</translation>
    </message>
    <message>
        <source>Squire</source>
        <translation>Escudero</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Four in a line.</source>
        <translation>Cuatro en raya.</translation>
    </message>
    <message>
        <source>Estimate: %1, where more is better for Red.</source>
        <translation>Estimación: %1; cuanto más alta, mejor para Rojo.</translation>
    </message>
    <message>
        <source>With best play it is a tie.</source>
        <translation>Con juego perfecto es empate.</translation>
    </message>
    <message>
        <source>Column %1 was better.</source>
        <translation>La columna %1 era mejor.</translation>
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
        <source>Move %1 shortened a game that was lost already</source>
        <translation>La jugada %1 acortó una partida ya perdida</translation>
    </message>
    <message>
        <source>The game was lost already, but this made it easy.</source>
        <translation>La partida ya estaba perdida, pero esta jugada se lo puso fácil al rival.</translation>
    </message>
    <message>
        <source>Move %1 missed a win</source>
        <translation>La jugada %1 dejó escapar la victoria</translation>
    </message>
    <message>
        <source>Move %1 missed a block</source>
        <translation>La jugada %1 no bloqueó la amenaza</translation>
    </message>
    <message>
        <source>Move %1 allowed a four on top of it</source>
        <translation>La jugada %1 dejó ganar justo encima</translation>
    </message>
    <message>
        <source>The numbered discs show how.</source>
        <translation>Las fichas numeradas muestran cómo.</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>Very short: these stand in a cell that would complete a four.</extracomment>
        <translation>ya</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>impar</translation>
    </message>
    <message>
        <source>even</source>
        <translation>par</translation>
    </message>
    <message>
        <source>useless</source>
        <translation>inútil</translation>
    </message>
    <message>
        <source>No cell would complete a four yet.</source>
        <translation>Aún no hay casillas que completen un cuatro en raya.</translation>
    </message>
    <message>
        <source>Each marked cell would complete a four.</source>
        <translation>Cada casilla marcada completaría un cuatro en raya.</translation>
    </message>
    <message>
        <source>When the last column fills up, the odd rows fall to %1 and the even rows to %2.</source>
        <translation>Al llenarse la última columna, las filas impares son para %1 y las pares para %2.</translation>
    </message>
    <message>
        <source>Move %1 allowed a quick win</source>
        <translation>La jugada %1 permitió una victoria rápida</translation>
    </message>
    <message>
        <source>%1’s best reply is now column %2.</source>
        <translation>La mejor respuesta de %1 es ahora la columna %2.</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <extracomment>A colour and its accuracy.</extracomment>
        <translation>%1 %2&#xa0;%</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>Precisión: %1</translation>
    </message>
    <message>
        <source>Accuracy, partly estimated: %1</source>
        <translation>Precisión, en parte estimada: %1</translation>
    </message>
    <message numerus="yes">
        <source>With best play %1 wins in %n move(s).</source>
        <translation>
            <numerusform>Con juego perfecto, %1 gana en %n jugada.</numerusform>
            <numerusform>Con juego perfecto, %1 gana en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had three discs of a four, and can now drop the last.</source>
        <translation>%1 ya tenía tres fichas de una línea y ahora puede poner la cuarta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had a win in %n move(s).</source>
        <translation>
            <numerusform>%1 podía ganar en %n jugada.</numerusform>
            <numerusform>%1 podía ganar en %n jugadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Containers</name>
    <message>
        <source>The table is too large: the limit is %1 cells and %2 MiB of text.</source>
        <translation>La tabla es demasiado grande: el límite es de %1 celdas y %2 MiB de texto.</translation>
    </message>
</context>
<context>
    <name>Cook</name>
    <message>
        <source>It is a possessive.</source>
        <translation>Es un posesivo inglés.</translation>
    </message>
    <message>
        <source>It starts with a capital, as names do.</source>
        <translation>Empieza por mayúscula, como los nombres propios.</translation>
    </message>
    <message>
        <source>It is a note below the numbered words.</source>
        <translation>Es una nota bajo las palabras numeradas.</translation>
    </message>
    <message>
        <source>You left its row out.</source>
        <translation>Has omitido su fila.</translation>
    </message>
</context>
<context>
    <name>CoverWords</name>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Four in a line wins. Learn from a perfect coach.</source>
        <translation>Alinea cuatro. Aprende con un entrenador perfecto.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Puntuación en problemas</translation>
    </message>
</context>
<context>
    <name>DataForms</name>
    <message>
        <source>The last value was taken for the result, and skipped.</source>
        <translation>El último valor se ha tomado por el resultado y se ha omitido.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The library %1 cannot be read (%2).</source>
        <translation>No se puede leer la biblioteca %1 (%2).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>La biblioteca ha rechazado un cambio (%1).</translation>
    </message>
    <message>
        <source>another copy of Parlour is repairing it</source>
        <translation>otro Parlour abierto la está reparando</translation>
    </message>
    <message>
        <source>The library was missing. %1</source>
        <translation>Faltaba la biblioteca. %1</translation>
    </message>
    <message>
        <source>The library was damaged, and has been repaired. %1 The damaged file was kept as %2.</source>
        <translation>La biblioteca estaba dañada y se ha reparado. %1 El archivo dañado se conserva como %2.</translation>
    </message>
    <message>
        <source>it is from a newer version of Parlour</source>
        <translation>es de una versión más reciente de Parlour</translation>
    </message>
    <message>
        <source>Games are not being kept: the library %1 is from a newer version of Parlour, and was left as it is.</source>
        <translation>Las partidas no se están guardando: la biblioteca %1 es de una versión más reciente de Parlour y queda como estaba.</translation>
    </message>
    <message>
        <source>Games are not being kept: %1 cannot be written (%2). Parlour tries again after every move.</source>
        <translation>Las partidas no se están guardando: no se puede escribir en %1 (%2). Parlour lo reintenta tras cada jugada.</translation>
    </message>
</context>
<context>
    <name>DelimitedReader</name>
    <message>
        <source>A line has too many fields. Put each word on a line of its own.</source>
        <translation>Una línea tiene demasiados campos. Pon cada palabra en su propia línea.</translation>
    </message>
    <message>
        <source>Lines that end in a colon were read as topics.</source>
        <translation>Las líneas que acaban en dos puntos se han leído como temas.</translation>
    </message>
    <message>
        <source>The lines were cut at “%1”.</source>
        <translation>Las líneas se han cortado por «%1».</translation>
    </message>
    <message>
        <source>Each number in a line was read as the start of an entry.</source>
        <translation>Cada número de una línea se ha leído como el inicio de una entrada.</translation>
    </message>
</context>
<context>
    <name>DrawnBoard</name>
    <message>
        <source>Every line is skipped.</source>
        <translation>Se omiten todas las líneas.</translation>
    </message>
    <message>
        <source>There is no board: the text is empty, or all comments.</source>
        <translation>No hay tablero: el texto está vacío o solo tiene comentarios.</translation>
    </message>
    <message>
        <source>There are too many lines for one board.</source>
        <translation>Hay demasiadas líneas para un tablero.</translation>
    </message>
    <message>
        <source>These look like columns of uneven length. Give the empty cells too, so that every line is as long as the others.</source>
        <translation>Parecen columnas de distinta longitud. Escribe también las casillas vacías, para que todas las líneas midan lo mismo.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The library cannot be read (%1).</source>
        <translation>No se puede leer la biblioteca (%1).</translation>
    </message>
    <message>
        <source>This is the library itself. Choose another name.</source>
        <translation>Ese archivo es la propia biblioteca. Elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>FieldReader</name>
    <message>
        <source>An entry for “%1” does not fit this game, and was left out.</source>
        <translation>Una entrada de «%1» no encaja con esta partida y se ha omitido.</translation>
    </message>
</context>
<context>
    <name>FirstRelease</name>
    <message>
        <source>%1 could not be taken into the library, and was left as it is.</source>
        <translation>No se ha podido incorporar %1 a la biblioteca; queda como estaba.</translation>
    </message>
</context>
<context>
    <name>GridReader</name>
    <message>
        <source>Unknown symbol &quot;%1&quot; in the row &quot;%2&quot;.</source>
        <translation>Símbolo desconocido «%1» en la fila «%2».</translation>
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
        <source>There is no board here: neither rows of cells nor a string of moves. Write a line for each row, such as 0012000, or the columns played, such as 4453.</source>
        <translation>Aquí no hay tablero: ni filas de casillas ni una serie de jugadas. Escribe una línea por fila, como 0012000, o las columnas jugadas, como 4453.</translation>
    </message>
    <message>
        <source>A cell is left blank, though the board has a symbol for empty. Write that there.</source>
        <translation>Hay una casilla en blanco, aunque el tablero tiene un símbolo para las vacías. Escríbelo ahí.</translation>
    </message>
    <message>
        <source>The size above the grid is %1, but the grid has %2 lines of %3 cells.</source>
        <translation>El tamaño indicado sobre la cuadrícula es %1, pero esta tiene %2 líneas de %3 casillas.</translation>
    </message>
    <message>
        <source>The turn is stated twice, for different players. Remove the wrong line.</source>
        <translation>El turno se indica dos veces, con jugadores distintos. Quita la línea incorrecta.</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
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
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Versión %1, con Qt %2</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Rules of %1</source>
        <translation>Reglas: %1</translation>
    </message>
</context>
<context>
    <name>Heroes</name>
    <message>
        <source>Apiarist</source>
        <translation>Colmenero</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Barbed Harpoon</source>
        <translation>Arpón dentado</translation>
    </message>
    <message>
        <source>Battle Fiddle</source>
        <translation>Violín de batalla</translation>
    </message>
    <message>
        <source>Black Omen</source>
        <translation>Mal presagio</translation>
    </message>
    <message>
        <source>Blessings</source>
        <translation>Bendiciones</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>Escolta</translation>
    </message>
    <message>
        <source>Bone Collection</source>
        <translation>Colección de huesos</translation>
    </message>
    <message>
        <source>Bottled Spark</source>
        <translation>Chispa embotellada</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Nidada</translation>
    </message>
    <message>
        <source>Case Law</source>
        <translation>Jurisprudencia</translation>
    </message>
    <message>
        <source>Chill</source>
        <translation>Escalofrío</translation>
    </message>
    <message>
        <source>Comet Shard</source>
        <translation>Trozo de cometa</translation>
    </message>
    <message>
        <source>Conjurer</source>
        <translation>Ilusionista</translation>
    </message>
    <message>
        <source>Crown of Thorns</source>
        <translation>Corona de espinas</translation>
    </message>
    <message>
        <source>Cutlasses</source>
        <translation>Al abordaje</translation>
    </message>
    <message>
        <source>Druid</source>
        <translation>Druida</translation>
    </message>
    <message>
        <source>Echo Stone</source>
        <translation>Piedra del eco</translation>
    </message>
    <message>
        <source>Elder Tree</source>
        <translation>Árbol Abuelo</translation>
    </message>
    <message>
        <source>Endless Host</source>
        <translation>Hueste sin fin</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Fiery Breath</source>
        <translation>Aliento de fuego</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Pirotecnia</translation>
    </message>
    <message>
        <source>Fresh Straw</source>
        <translation>Paja fresca</translation>
    </message>
    <message>
        <source>Frog Spell</source>
        <translation>Hechizo de rana</translation>
    </message>
    <message>
        <source>Frostbite</source>
        <translation>Sabañones</translation>
    </message>
    <message>
        <source>Giants</source>
        <translation>Gigantes</translation>
    </message>
    <message>
        <source>Glimmering Lamp</source>
        <translation>Candil de destellos</translation>
    </message>
    <message>
        <source>Goblin Cook</source>
        <translation>Duende Cocinero</translation>
    </message>
    <message>
        <source>Golden Harp</source>
        <translation>Arpa de oro</translation>
    </message>
    <message>
        <source>Golden Shears</source>
        <translation>Podadera de oro</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Estirón</translation>
    </message>
    <message>
        <source>Growth Rings</source>
        <translation>Anillos del tronco</translation>
    </message>
    <message>
        <source>Hacker</source>
        <translation>Hacker</translation>
    </message>
    <message>
        <source>Harvest Basket</source>
        <translation>Cesta de la cosecha</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Truco de chistera</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>Eclosión</translation>
    </message>
    <message>
        <source>Hex Doll</source>
        <translation>Muñeco maléfico</translation>
    </message>
    <message>
        <source>Ice Empress</source>
        <translation>Emperatriz de Hielo</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Bufón</translation>
    </message>
    <message>
        <source>Last Laugh</source>
        <translation>Quien ríe último</translation>
    </message>
    <message>
        <source>Leech</source>
        <translation>Sanguijuela</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Lich</source>
        <translation>Nigromante</translation>
    </message>
    <message>
        <source>Lucky Charm</source>
        <translation>Amuleto de la suerte</translation>
    </message>
    <message>
        <source>Mainframe</source>
        <translation>Megaordenador</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>Minotauro</translation>
    </message>
    <message>
        <source>Mire</source>
        <translation>Lodazal</translation>
    </message>
    <message>
        <source>Moth Mother</source>
        <translation>Mamá Polilla</translation>
    </message>
    <message>
        <source>Nettle Bed</source>
        <translation>Mata de ortigas</translation>
    </message>
    <message>
        <source>Northern Lights</source>
        <translation>Aurora boreal</translation>
    </message>
    <message>
        <source>Nurture</source>
        <translation>Mimos</translation>
    </message>
    <message>
        <source>Old Sigil</source>
        <translation>Sello antiguo</translation>
    </message>
    <message>
        <source>Overclock</source>
        <translation>Modo turbo</translation>
    </message>
    <message>
        <source>Owl Judge</source>
        <translation>Juez Búho</translation>
    </message>
    <message>
        <source>Pepper Mill</source>
        <translation>Molinillo de pimienta</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Faraón</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Pirate Queen</source>
        <translation>Reina Pirata</translation>
    </message>
    <message>
        <source>Provisions</source>
        <translation>Provisiones</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Furia</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Todos a una</translation>
    </message>
    <message>
        <source>Red Dragon</source>
        <translation>Dragón Rojo</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Investigar</translation>
    </message>
    <message>
        <source>Riptide</source>
        <translation>Mar de fondo</translation>
    </message>
    <message>
        <source>Royal Jelly</source>
        <translation>Jalea real</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Sacrificio</translation>
    </message>
    <message>
        <source>Scarecrow</source>
        <translation>Espantapájaros</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Erudito</translation>
    </message>
    <message>
        <source>Sea Tyrant</source>
        <translation>Tirano del Mar</translation>
    </message>
    <message>
        <source>Seed Packet</source>
        <translation>Sobre de semillas</translation>
    </message>
    <message>
        <source>Sexton</source>
        <translation>Sacristán</translation>
    </message>
    <message>
        <source>Silver Can</source>
        <translation>Regadera de plata</translation>
    </message>
    <message>
        <source>Soul Tax</source>
        <translation>Peaje de almas</translation>
    </message>
    <message>
        <source>Soup Kettle</source>
        <translation>Olla de sopa</translation>
    </message>
    <message>
        <source>Spare Parts</source>
        <translation>Repuestos</translation>
    </message>
    <message>
        <source>Spellcraft</source>
        <translation>Hechicería</translation>
    </message>
    <message>
        <source>Split Atom</source>
        <translation>Átomo partido</translation>
    </message>
    <message>
        <source>Stampede</source>
        <translation>Estampida</translation>
    </message>
    <message>
        <source>Stockpot</source>
        <translation>Puchero</translation>
    </message>
    <message>
        <source>Storm Djinn</source>
        <translation>Genio del Trueno</translation>
    </message>
    <message>
        <source>Swamp Hag</source>
        <translation>Bruja del Pantano</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>Enjambres</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Viento en popa</translation>
    </message>
    <message>
        <source>Taproot</source>
        <translation>Raíz maestra</translation>
    </message>
    <message>
        <source>The Hunt</source>
        <translation>La cacería</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>Tronada</translation>
    </message>
    <message>
        <source>Tin General</source>
        <translation>General de Hojalata</translation>
    </message>
    <message>
        <source>Toad Baron</source>
        <translation>Barón Sapo</translation>
    </message>
    <message>
        <source>Undying</source>
        <translation>Inmortales</translation>
    </message>
    <message>
        <source>Vengeance</source>
        <translation>Venganza</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>War Bugle</source>
        <translation>Corneta de guerra</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Invierno</translation>
    </message>
    <message>
        <source>Wolf Lord</source>
        <translation>Señor de los Lobos</translation>
    </message>
</context>
<context>
    <name>HintWords</name>
    <message>
        <source>Complete the ringed discs to a four.</source>
        <translation>Completa la línea de las fichas resaltadas.</translation>
    </message>
    <message>
        <source>%1 threatens to make four</source>
        <translation>%1 amenaza con ganar</translation>
    </message>
    <message>
        <source>Find the cell that the ringed discs need.</source>
        <translation>Busca la casilla que les falta a las fichas resaltadas.</translation>
    </message>
    <message>
        <source>%1 can stop only one of them.</source>
        <translation>%1 solo puede parar una.</translation>
    </message>
    <message>
        <source>Keep making threes that %1 has to block.</source>
        <translation>Ve formando tríos que %1 tenga que bloquear.</translation>
    </message>
    <message>
        <source>%1 is about to win by force</source>
        <translation>%1 va a forzar la victoria</translation>
    </message>
    <message>
        <source>The numbered discs show how, if it were their turn. Break that up.</source>
        <translation>Las fichas numeradas muestran cómo, si fuera su turno. Impídelo.</translation>
    </message>
    <message>
        <source>After the right move, fixed answers are enough to the end.</source>
        <translation>Tras la jugada correcta, bastan respuestas fijas hasta el final.</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Buscando todavía…</translation>
    </message>
    <message>
        <source>Searched to depth %1.</source>
        <translation>Analizado hasta profundidad %1.</translation>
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
        <source>It starts the numbered sequence, in which %1 has to block every time.</source>
        <translation>Inicia la secuencia numerada, en la que %1 tiene que bloquear cada vez.</translation>
    </message>
    <message>
        <source>It makes an odd threat at %1, and the odd rows are yours.</source>
        <translation>Crea una amenaza impar en %1, y las filas impares son tuyas.</translation>
    </message>
    <message>
        <source>It makes an even threat at %1, and the even rows are yours.</source>
        <translation>Crea una amenaza par en %1, y las filas pares son tuyas.</translation>
    </message>
    <message>
        <source>It spoils an odd threat at %1, and the odd rows belong to %2.</source>
        <translation>Anula una amenaza impar en %1, y las filas impares son de %2.</translation>
    </message>
    <message>
        <source>It spoils an even threat at %1, and the even rows belong to %2.</source>
        <translation>Anula una amenaza par en %1, y las filas pares son de %2.</translation>
    </message>
    <message>
        <source>It stops %1 from winning by a series of threes.</source>
        <translation>Impide que %1 gane con una serie de tríos.</translation>
    </message>
    <message>
        <source>It begins a plan that wins against every reply.</source>
        <translation>Inicia un plan que gana contra cualquier respuesta.</translation>
    </message>
    <message>
        <source>It begins a plan that holds the tie against every reply.</source>
        <translation>Inicia un plan que mantiene el empate contra cualquier respuesta.</translation>
    </message>
    <message>
        <source>When the last column fills up, the odd rows fall to %1.</source>
        <translation>Al llenarse la última columna, las filas impares son para %1.</translation>
    </message>
    <message>
        <source>When the last column fills up, the even rows fall to %1.</source>
        <translation>Al llenarse la última columna, las filas pares son para %1.</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Buscando la mejor jugada…</translation>
    </message>
    <message>
        <source>The numbered discs show how.</source>
        <translation>Las fichas numeradas muestran cómo.</translation>
    </message>
    <message>
        <source>Hint for %1: %2</source>
        <extracomment>%1 is Red or Yellow, and %2 a hint&apos;s headline, such as &quot;play column 4&quot;.</extracomment>
        <translation>Consejo para %1: %2</translation>
    </message>
    <message>
        <source>the plan leaves it to you</source>
        <translation>el plan te deja elegir</translation>
    </message>
    <message>
        <source>play column %1</source>
        <translation>juega en la columna %1</translation>
    </message>
    <message>
        <source>you can win now</source>
        <translation>puedes ganar ya</translation>
    </message>
    <message>
        <source>make two threats at once</source>
        <translation>crea dos amenazas a la vez</translation>
    </message>
    <message>
        <source>you can win by force</source>
        <translation>puedes forzar la victoria</translation>
    </message>
    <message>
        <source>make an odd threat</source>
        <translation>crea una amenaza impar</translation>
    </message>
    <message>
        <source>make an even threat</source>
        <translation>crea una amenaza par</translation>
    </message>
    <message>
        <source>spoil an odd threat of %1</source>
        <translation>anula una amenaza impar de %1</translation>
    </message>
    <message>
        <source>spoil an even threat of %1</source>
        <translation>anula una amenaza par de %1</translation>
    </message>
    <message>
        <source>a plan wins from here</source>
        <translation>hay un plan para ganar</translation>
    </message>
    <message>
        <source>a plan holds the tie</source>
        <translation>hay un plan para empatar</translation>
    </message>
    <message>
        <source>Best play leads to a plan that holds the tie by answering on top.</source>
        <translation>El juego perfecto lleva a un plan que mantiene el empate respondiendo encima.</translation>
    </message>
    <message>
        <source>play for the lit four</source>
        <translation>ve a por la línea iluminada</translation>
    </message>
    <message>
        <source>%1 plays for the lit four</source>
        <translation>%1 va a por la línea iluminada</translation>
    </message>
    <message>
        <source>It takes %1 for the lit four.</source>
        <translation>Ocupa %1 para la línea iluminada.</translation>
    </message>
    <message>
        <source>It prepares the lit four.</source>
        <translation>Prepara la línea iluminada.</translation>
    </message>
    <message>
        <source>It holds out longest against the lit four.</source>
        <translation>Es la que más resiste contra la línea iluminada.</translation>
    </message>
    <message>
        <source>It begins a plan.</source>
        <translation>Inicia un plan.</translation>
    </message>
    <message>
        <source>Column %1 begins a plan.</source>
        <translation>La columna %1 inicia un plan.</translation>
    </message>
    <message>
        <source>only one column wins</source>
        <translation>solo gana una columna</translation>
    </message>
    <message>
        <source>only one column does not lose</source>
        <translation>solo una columna no pierde</translation>
    </message>
    <message>
        <source>the natural move is not the best</source>
        <translation>la jugada natural no es la mejor</translation>
    </message>
    <message>
        <source>some columns are worse than others</source>
        <translation>hay columnas peores que otras</translation>
    </message>
    <message>
        <source>only column %1 wins</source>
        <translation>solo gana la columna %1</translation>
    </message>
    <message>
        <source>only column %1 does not lose</source>
        <translation>solo la columna %1 no pierde</translation>
    </message>
    <message>
        <source>try column %1</source>
        <translation>prueba la columna %1</translation>
    </message>
    <message>
        <source>the win takes %1 moves</source>
        <translation>hacen falta %1 jugadas para ganar</translation>
    </message>
    <message>
        <source>%1 wins in %2</source>
        <translation>%1 gana en %2</translation>
    </message>
    <message>
        <source>%1 holds a tie</source>
        <translation>%1 mantiene el empate</translation>
    </message>
    <message>
        <source>Column %1 is tempting, but then %2.</source>
        <extracomment>%2 is an outcome such as &quot;Red wins in 3&quot;.</extracomment>
        <translation>La columna %1 es tentadora, pero entonces %2.</translation>
    </message>
    <message>
        <source>After column %1, for one, %2.</source>
        <translation>Tras la columna %1, por ejemplo, %2.</translation>
    </message>
    <message>
        <source>The long-term goal is four in a line on %1.</source>
        <translation>El objetivo a largo plazo es un cuatro en raya en %1.</translation>
    </message>
    <message>
        <source>Later the four needs %1.</source>
        <translation>Más adelante, el cuatro necesita %1.</translation>
    </message>
    <message>
        <source>Later the four needs %1: as the board fills up, %2 gets the odd rows.</source>
        <translation>Más adelante, el cuatro necesita %1: al llenarse el tablero, %2 se queda con las filas impares.</translation>
    </message>
    <message>
        <source>Later the four needs %1: as the board fills up, %2 gets the even rows.</source>
        <translation>Más adelante, el cuatro necesita %1: al llenarse el tablero, %2 se queda con las filas pares.</translation>
    </message>
    <message>
        <source>the course Beat Perfect plays column %1</source>
        <translation>el curso «Gana a Perfecto» juega en la columna %1</translation>
    </message>
    <message>
        <source>play for a tie</source>
        <translation>ve a por el empate</translation>
    </message>
    <message>
        <source>It leads to a plan that holds the tie by answering on top.</source>
        <translation>Lleva a un plan que mantiene el empate respondiendo encima.</translation>
    </message>
</context>
<context>
    <name>Hunspell</name>
    <message>
        <source>This is a spelling dictionary, so its stems were read.</source>
        <translation>Es un diccionario ortográfico, así que se han leído sus raíces.</translation>
    </message>
    <message>
        <source>Its misspellings, and the stems that never stand alone, were left out.</source>
        <translation>Se han omitido sus formas incorrectas y las raíces que nunca van solas.</translation>
    </message>
</context>
<context>
    <name>JsonForms</name>
    <message>
        <source>The JSON has no &quot;board&quot; list of 4 to 9 rows and columns.</source>
        <translation>El JSON no tiene una lista &quot;board&quot; de 4 a 9 filas y columnas.</translation>
    </message>
    <message>
        <source>Cell %1 of the board is not 0, 1 or 2.</source>
        <translation>La casilla %1 del tablero no es 0, 1 ni 2.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>No single move leads to the board of step %1.</source>
        <translation>No se llega al tablero del paso %1 con una sola jugada.</translation>
    </message>
    <message>
        <source>The JSON cannot be read (%1).</source>
        <translation>No se puede leer el JSON (%1).</translation>
    </message>
    <message>
        <source>&quot;inarow&quot; is %1, so this is another game: here four in a row win.</source>
        <translation>&quot;inarow&quot; vale %1, así que es otro juego: aquí se gana con cuatro en raya.</translation>
    </message>
</context>
<context>
    <name>JsonReader</name>
    <message>
        <source>The JSON is nested too deeply to be a word list.</source>
        <translation>El JSON está demasiado anidado para ser una lista de palabras.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>El JSON está dañado: %1.</translation>
    </message>
    <message>
        <source>This was read as JSON.</source>
        <translation>Se ha leído como JSON.</translation>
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
    <name>LearnSections</name>
    <message>
        <source>To suit my rating</source>
        <translation>Según mi nivel</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gana en %1</translation>
    </message>
    <message>
        <source>Streak: %1. Best so far: %2.</source>
        <translation>Racha: %1. Récord: %2.</translation>
    </message>
    <message>
        <source>Due today: %1 of the %2 found so far.</source>
        <translation>Para hoy: %1 de %2 encontrados hasta ahora.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Win or block</source>
        <translation>Gana o bloquea</translation>
    </message>
    <message>
        <source>An empty cell that would complete a four is a threat. Before every move, ask two questions. Can I make four? If not, can the other side?

Slanting lines are the ones that get overlooked.</source>
        <translation>Una casilla vacía que completaría un cuatro en raya es una amenaza. Antes de cada jugada, hazte dos preguntas. ¿Puedo hacer cuatro en raya? Si no, ¿puede mi rival?

Las diagonales son las que se suelen pasar por alto.</translation>
    </message>
    <message>
        <source>You can make four. Look along the slanting lines.</source>
        <translation>Puedes hacer cuatro en raya. Fíjate en las diagonales.</translation>
    </message>
    <message>
        <source>e3 completes the line.</source>
        <translation>e3 completa la línea.</translation>
    </message>
    <message>
        <source>Yellow has three in a line. Stop the fourth.</source>
        <translation>Amarillo tiene tres en raya. Impide que ponga la cuarta.</translation>
    </message>
    <message>
        <source>Yellow would have made four in d3.</source>
        <translation>Amarillo habría hecho cuatro en raya en d3.</translation>
    </message>
    <message>
        <source>Both sides have three in a line. What comes first?</source>
        <translation>Los dos bandos tienen tres en raya. ¿Qué es lo primero?</translation>
    </message>
    <message>
        <source>Winning comes first. Blocking in g4 would only have led to a tie.</source>
        <translation>Lo primero es ganar. Bloquear en g4 solo habría dado un empate.</translation>
    </message>
    <message>
        <source>Never play underneath</source>
        <translation>Nunca juegues debajo</translation>
    </message>
    <message>
        <source>A threat in the air cannot be played until the cell under it is filled. So do not be the one who fills it: the other side would drop the winning disc on top of yours.</source>
        <translation>Una amenaza en el aire no se puede jugar hasta que se llena la casilla de debajo. Así que no la llenes tú: el rival echaría la ficha ganadora encima de la tuya.</translation>
    </message>
    <message>
        <source>Yellow’s threat in d4 is marked. Play any column that does not lose.</source>
        <translation>La amenaza de Amarillo en d4 está marcada. Juega en cualquier columna que no pierda.</translation>
    </message>
    <message>
        <source>Every column but 4 holds the tie.</source>
        <translation>Todas las columnas menos la 4 mantienen el empate.</translation>
    </message>
    <message>
        <source>Now nothing is marked. Two columns lose at once: play any other.</source>
        <translation>Ahora no hay nada marcado. Dos columnas pierden al instante: juega en cualquier otra.</translation>
    </message>
    <message>
        <source>Red waits for c2 and g2, so columns 3 and 7 were the ones to avoid.</source>
        <translation>Rojo espera c2 y g2, así que había que evitar las columnas 3 y 7.</translation>
    </message>
    <message>
        <source>The open three</source>
        <translation>El trío abierto</translation>
    </message>
    <message>
        <source>Three in a row with room at both ends cannot be stopped: one end is blocked, and the other wins.

So two in the bottom row with room on both sides are already a danger.</source>
        <translation>Tres fichas seguidas con sitio en ambos extremos son imparables: si el rival tapa uno, ganas por el otro.

Por eso, dos fichas en la fila de abajo con sitio a ambos lados ya son un peligro.</translation>
    </message>
    <message>
        <source>Make three in the bottom row with both ends free, and then win.</source>
        <translation>Alinea tres en la fila de abajo con los dos extremos libres, y luego gana.</translation>
    </message>
    <message>
        <source>Yellow could block only one end.</source>
        <translation>Amarillo solo podía bloquear un extremo.</translation>
    </message>
    <message>
        <source>Red is about to do the same to you. Prevent it.</source>
        <translation>Rojo está a punto de hacerte lo mismo. Impídelo.</translation>
    </message>
    <message>
        <source>Only a disc right beside the two, in c1 or f1, is in time.</source>
        <translation>Solo llega a tiempo una ficha justo al lado de las dos, en c1 o f1.</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>Dos amenazas a la vez</translation>
    </message>
    <message>
        <source>One threat is simply blocked. Look for a cell that lies on two of your lines, and makes a threat in each that can be played at once.</source>
        <translation>Una sola amenaza se bloquea sin más. Busca una casilla que esté en dos de tus líneas y cree en cada una de ellas una amenaza inmediata.</translation>
    </message>
    <message>
        <source>One disc makes two threats. Find it, and then win.</source>
        <translation>Hay una jugada que crea dos amenazas. Encuéntrala y gana.</translation>
    </message>
    <message>
        <source>Column 6 threatened both e2 and g1.</source>
        <translation>La columna 6 amenazaba e2 y g1 a la vez.</translation>
    </message>
    <message>
        <source>Again one disc makes two threats, this time higher up.</source>
        <translation>De nuevo hay una jugada que crea dos amenazas, esta vez más arriba.</translation>
    </message>
    <message>
        <source>Column 4 threatened both c3 and e4.</source>
        <translation>La columna 4 amenazaba c3 y e4 a la vez.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Amenazas apiladas</translation>
    </message>
    <message>
        <source>Two threats, one directly on top of the other, win as surely as two side by side. Blocking the lower one is what lets you play the upper one.</source>
        <translation>Dos amenazas, una justo encima de la otra, ganan igual que dos una al lado de la otra. Al bloquear la de abajo, el rival te deja jugar la de arriba.</translation>
    </message>
    <message>
        <source>Make a threat whose block helps you, and then win.</source>
        <translation>Crea una amenaza que te convenga que bloqueen, y luego gana.</translation>
    </message>
    <message>
        <source>Yellow had to block in f1, which let you into f2.</source>
        <translation>Amarillo tuvo que bloquear en f1, y eso te abrió f2.</translation>
    </message>
    <message>
        <source>Yellow’s threat in d2 need not stop you, if Yellow has to play under it.</source>
        <translation>La amenaza de Amarillo en d2 no tiene por qué frenarte, si le obligas a jugar debajo.</translation>
    </message>
    <message>
        <source>Yellow had to block in d1, and d2 was your winning cell too.</source>
        <translation>Amarillo tuvo que bloquear en d1, y d2 también era tu casilla ganadora.</translation>
    </message>
    <message>
        <source>Forcing moves</source>
        <translation>Jugadas forzantes</translation>
    </message>
    <message>
        <source>While you make threats that must be blocked, you choose both sides’ moves. Use that to fill the cells you need, and work the line out to its end before you begin.</source>
        <translation>Mientras creas amenazas que hay que bloquear, eliges las jugadas de los dos. Aprovéchalo para llenar las casillas que necesitas, y calcula la variante hasta el final antes de empezar.</translation>
    </message>
    <message>
        <source>Force a block that lifts you to where you need to be.</source>
        <translation>Fuerza un bloqueo que te sirva de escalón.</translation>
    </message>
    <message>
        <source>Yellow had to block every time.</source>
        <translation>Amarillo tuvo que bloquear todas las veces.</translation>
    </message>
    <message>
        <source>A longer one: make a threat with every move.</source>
        <translation>Ahora, una variante más larga: crea una amenaza con cada jugada.</translation>
    </message>
    <message>
        <source>Yellow never had a free move.</source>
        <translation>Amarillo nunca pudo elegir su jugada.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Nobody may pass. When the harmless cells run out, someone has to play under a threat. That is zugzwang, and it decides most games between careful players.

Count the harmless cells that are left.</source>
        <translation>Nadie puede pasar. Cuando se acaban las casillas inofensivas, alguien tiene que jugar debajo de una amenaza. Eso es el zugzwang, y decide casi todas las partidas entre jugadores atentos.

Cuenta las casillas inofensivas que quedan.</translation>
    </message>
    <message>
        <source>Your threat in b2 needs Red to play under it. Count the cells that are left elsewhere.</source>
        <translation>Tu amenaza en b2 necesita que Rojo juegue debajo. Cuenta las casillas que quedan en el resto del tablero.</translation>
    </message>
    <message>
        <source>You took the last harmless cell, and Red had to move.</source>
        <translation>Ocupaste la última casilla inofensiva, y Rojo tuvo que jugar.</translation>
    </message>
    <message>
        <source>Leave Yellow with only moves that lose.</source>
        <translation>Deja a Amarillo sin ninguna jugada segura.</translation>
    </message>
    <message>
        <source>You threatened nothing at once, but Yellow had to move.</source>
        <translation>No tenías ninguna amenaza inmediata, pero Amarillo tuvo que jugar.</translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation>Filas impares</translation>
    </message>
    <message>
        <source>Count the rows from the bottom. When all the other columns are full, the starter is to move in an empty column, and gets rows 1, 3 and 5.

So the starter wants a threat on an odd row.</source>
        <translation>Cuenta las filas desde abajo. Cuando todas las demás columnas están llenas, a quien empezó le toca estrenar la columna vacía, y se lleva las filas 1, 3 y 5.

Por eso, a quien empieza le conviene una amenaza en fila impar.</translation>
    </message>
    <message>
        <source>Your threat in f3 is on an odd row. Stay out of its column, and wait.</source>
        <translation>Tu amenaza en f3 está en una fila impar. No toques esa columna, y espera.</translation>
    </message>
    <message>
        <source>Waiting won the game.</source>
        <translation>Esperar te ha dado la victoria.</translation>
    </message>
    <message>
        <source>Make a threat on an odd row. It is the only move that wins.</source>
        <translation>Crea una amenaza en una fila impar. Es la única jugada que gana.</translation>
    </message>
    <message>
        <source>Your threat in d3 is on an odd row. Every other move loses.</source>
        <translation>Tu amenaza en d3 está en una fila impar. Cualquier otra jugada pierde.</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>Filas pares</translation>
    </message>
    <message>
        <source>The second player gets the other rows of the last column: 2, 4 and 6.

So the second player wants a threat on an even row.</source>
        <translation>El segundo jugador se lleva las otras filas de la última columna: 2, 4 y 6.

Por eso le conviene una amenaza en fila par.</translation>
    </message>
    <message>
        <source>Your threat in f4 is on an even row. Wait for it.</source>
        <translation>Tu amenaza en f4 está en una fila par. Espera a que llegue.</translation>
    </message>
    <message>
        <source>Make a threat on an even row. It is the only move that wins.</source>
        <translation>Crea una amenaza en una fila par. Es la única jugada que gana.</translation>
    </message>
    <message>
        <source>Your threat in d4 is on an even row. Every other move loses.</source>
        <translation>Tu amenaza en d4 está en una fila par. Cualquier otra jugada pierde.</translation>
    </message>
    <message>
        <source>Useless threats</source>
        <translation>Amenazas inútiles</translation>
    </message>
    <message>
        <source>In one column, the lower threat comes first. A threat directly above the other side’s is useless: you must block theirs, and then they take yours.

So meet a threat by making one under it.</source>
        <translation>En una misma columna, la amenaza más baja llega primero. Una amenaza justo encima de la del rival es inútil: tienes que bloquear la suya, y entonces te tapa la tuya.

Así que responde a una amenaza creando otra debajo.</translation>
    </message>
    <message>
        <source>Yellow has an even threat in c4. Make it useless.</source>
        <translation>Amarillo tiene una amenaza par en c4. Haz que sea inútil.</translation>
    </message>
    <message>
        <source>Your threat in c3 comes first. Every other move loses.</source>
        <translation>Tu amenaza en c3 llega primero. Cualquier otra jugada pierde.</translation>
    </message>
    <message>
        <source>Yellow’s threat in f5 is useless above yours in f4. But yours is on Yellow’s row, so you need a second.</source>
        <translation>La amenaza de Amarillo en f5 es inútil encima de la tuya en f4. Pero la tuya está en una fila de Amarillo, así que necesitas otra.</translation>
    </message>
    <message>
        <source>Now you have f4 and f5, one on top of the other. Every other move only ties.</source>
        <translation>Ahora tienes f4 y f5, una encima de la otra. Cualquier otra jugada solo empata.</translation>
    </message>
    <message>
        <source>Answer on top</source>
        <translation>Responde encima</translation>
    </message>
    <message>
        <source>When every column has an even number of empty cells after your move, you can answer each disc in its own column. All the empty cells of the even rows then fall to you.

Check first that they give you a four, and that the odd ones do not give the other side one sooner.</source>
        <translation>Si tras tu jugada todas las columnas tienen un número par de casillas vacías, puedes responder a cada ficha en su misma columna. Así te llevas todas las casillas vacías de las filas pares.

Comprueba antes que te dan un cuatro en raya, y que las impares no se lo dan antes al rival.</translation>
    </message>
    <message>
        <source>Play on top of Red’s last disc, every time.</source>
        <translation>Juega siempre encima de la última ficha de Rojo.</translation>
    </message>
    <message>
        <source>You won without looking ahead.</source>
        <translation>Has ganado sin calcular nada.</translation>
    </message>
    <message>
        <source>The first moves</source>
        <translation>Las primeras jugadas</translation>
    </message>
    <message>
        <source>More lines of four pass through the centre column than through any other. With best play the starter wins by beginning there, ties by beginning next to it, and loses by beginning further out.</source>
        <translation>Por la columna central pasan más líneas de cuatro que por ninguna otra. Con juego perfecto, quien empieza gana si abre ahí, empata si abre al lado y pierde si abre más lejos.</translation>
    </message>
    <message>
        <source>Play the only first move that wins.</source>
        <translation>Solo hay una primera jugada que gana: hazla.</translation>
    </message>
    <message>
        <source>The centre, and nothing else.</source>
        <translation>El centro, y nada más.</translation>
    </message>
    <message>
        <source>Yellow has answered on top. Again only one column keeps the win.</source>
        <translation>Amarillo ha respondido encima. De nuevo, solo una columna mantiene la victoria.</translation>
    </message>
    <message>
        <source>The centre again. Every other move loses.</source>
        <translation>Otra vez el centro. Cualquier otra jugada pierde.</translation>
    </message>
    <message>
        <source>Red has begun too far out. One column wins for you, and it is not the centre.</source>
        <translation>Rojo ha abierto demasiado lejos del centro. Una columna te da la victoria, y no es la central.</translation>
    </message>
    <message>
        <source>Column 3 wins; the centre would only tie.</source>
        <translation>La columna 3 gana; la central solo empataría.</translation>
    </message>
    <message>
        <source>Reading a plan</source>
        <translation>Cómo leer un plan</translation>
    </message>
    <message>
        <source>Yellow’s new disc has a short link to the cell above it. Answer there.</source>
        <translation>La nueva ficha de Amarillo tiene un enlace corto con la casilla de encima. Responde ahí.</translation>
    </message>
    <message>
        <source>A short link means: answer on top.</source>
        <translation>Un enlace corto significa: responde encima.</translation>
    </message>
    <message>
        <source>This time Yellow’s disc is on a long link. Take its other end.</source>
        <translation>Esta vez la ficha de Amarillo está en un enlace largo. Ocupa el otro extremo.</translation>
    </message>
    <message>
        <source>A long link works in the same way.</source>
        <translation>Un enlace largo funciona igual.</translation>
    </message>
    <message>
        <source>Yellow took number 1, and 2 is still in the air, so it was 3.</source>
        <translation>Amarillo ocupó el número 1 y el 2 sigue en el aire, así que tocaba el 3.</translation>
    </message>
    <message>
        <source>Whatever the marks say, winning and blocking come first. Look before you answer.</source>
        <translation>Digan lo que digan las marcas, lo primero es ganar y bloquear. Mira antes de responder.</translation>
    </message>
    <message>
        <source>Yellow would have made four.</source>
        <translation>Amarillo habría hecho cuatro en raya.</translation>
    </message>
    <message>
        <source>Follow the plan to the end. With no link to answer and no number in reach, any column will do.</source>
        <translation>Sigue el plan hasta el final. Si no hay enlace al que responder ni número a tu alcance, vale cualquier columna.</translation>
    </message>
    <message>
        <source>That is all there is to it. Coach ▸ Plan finds one in your own games.</source>
        <translation>Y eso es todo. «Entrenador ▸ Plan» busca uno en tus propias partidas.</translation>
    </message>
    <message>
        <source>A plan wins without looking ahead. It has two marks.

A link joins two cells: when the other side takes one, take the other.

Numbers are for when there is nothing to answer: take the smallest number that you can reach.</source>
        <translation>Un plan gana sin necesidad de calcular. Tiene dos tipos de marcas.

Un enlace une dos casillas: cuando el rival ocupe una, ocupa tú la otra.

Los números son para cuando no hay nada que responder: ocupa el menor a tu alcance.</translation>
    </message>
    <message>
        <source>Yellow’s disc has no link. Take the smallest number that you can reach.</source>
        <translation>La ficha de Amarillo no tiene enlace. Ocupa el menor número a tu alcance.</translation>
    </message>
</context>
<context>
    <name>ListImport</name>
    <message>
        <source>The list was read as it was last time.</source>
        <translation>La lista se ha leído igual que la última vez.</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Articles and bracketed parts show from the start.</source>
        <translation>Los artículos y lo que va entre paréntesis se ven desde el principio.</translation>
    </message>
    <message>
        <source>Words with a slash were cut there.</source>
        <translation>Las palabras con una barra se han cortado por ahí.</translation>
    </message>
    <message>
        <source>“Not Right?” can show the article or brackets of “%1” from the start.</source>
        <translation>En «¿No está bien?» puedes mostrar desde el principio el artículo o los paréntesis de «%1».</translation>
    </message>
    <message>
        <source>“Not Right?” can cut “%1” at its slash.</source>
        <translation>En «¿No está bien?» puedes cortar «%1» por la barra.</translation>
    </message>
</context>
<context>
    <name>ListLanguages</name>
    <message>
        <source>Tell from the words</source>
        <translation>Detectar automáticamente</translation>
    </message>
</context>
<context>
    <name>ListLibrary</name>
    <message>
        <source>All topics</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>The word list “%1” is no longer there.</source>
        <translation>La lista de palabras «%1» ya no está.</translation>
    </message>
    <message>
        <source>made in Parlour</source>
        <translation>creada en Parlour</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s), %1</source>
        <translation>
            <numerusform>%n palabra, %1</numerusform>
            <numerusform>%n palabras, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkdownReader</name>
    <message>
        <source>This was read as Markdown.</source>
        <translation>Se ha leído como Markdown.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of other text were left out.</source>
        <translation>
            <numerusform>Se ha omitido %n línea ajena a la lista.</numerusform>
            <numerusform>Se han omitido %n líneas ajenas a la lista.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Mending</name>
    <message>
        <source>From the backup of %1, without later changes: %2.</source>
        <translation>De la copia de seguridad del %1, sin los cambios posteriores: %2.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Faltan: %1.</translation>
    </message>
    <message>
        <source>Among them: %1.</source>
        <translation>Entre otras cosas: %1.</translation>
    </message>
    <message>
        <source>What was made after the backup of %1 may be missing.</source>
        <translation>Puede faltar lo hecho después de la copia de seguridad del %1.</translation>
    </message>
    <message>
        <source>Part of it could not be read, and there is no backup, so more may be missing.</source>
        <translation>Una parte no se ha podido leer y no hay copia de seguridad, así que pueden faltar más cosas.</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>No falta nada.</translation>
    </message>
    <message>
        <source>people (%1)</source>
        <translation>personas (%1)</translation>
    </message>
    <message>
        <source>games (%1)</source>
        <translation>partidas (%1)</translation>
    </message>
    <message>
        <source>lists, decks, cards and runs (%1)</source>
        <translation>listas, mazos, cartas y campañas (%1)</translation>
    </message>
    <message>
        <source>practice answers (%1)</source>
        <translation>respuestas de práctica (%1)</translation>
    </message>
    <message>
        <source>results (%1)</source>
        <translation>resultados (%1)</translation>
    </message>
    <message>
        <source>settings and places to go on from (%1)</source>
        <translation>ajustes y puntos desde los que continuar (%1)</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>another copy of Parlour is using it</source>
        <translation>otro Parlour abierto la está usando</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>people (%1)</source>
        <translation>personas (%1)</translation>
    </message>
    <message>
        <source>games (%1)</source>
        <translation>partidas (%1)</translation>
    </message>
    <message>
        <source>practice answers (%1)</source>
        <translation>respuestas de práctica (%1)</translation>
    </message>
    <message>
        <source>The backup was added.</source>
        <translation>Se ha añadido la copia de seguridad.</translation>
    </message>
    <message>
        <source>Everything in it was here already.</source>
        <translation>Todo lo que contiene ya estaba aquí.</translation>
    </message>
    <message>
        <source>Added or brought up to date: %1.</source>
        <translation>Se ha añadido o actualizado: %1.</translation>
    </message>
    <message>
        <source>Changed in both places, and kept in both versions: %1.</source>
        <translation>Con cambios en los dos sitios, así que se conservan ambas versiones: %1.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>The backup cannot be read (%1).</source>
        <translation>No se puede leer la copia de seguridad (%1).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>La biblioteca ha rechazado un cambio (%1).</translation>
    </message>
    <message>
        <source>Only part of it was added. Restore it again once the library can be written. %1</source>
        <translation>Solo se ha añadido una parte. Vuelve a restaurarla cuando se pueda escribir en la biblioteca. %1</translation>
    </message>
    <message>
        <source>pupils (%1)</source>
        <translation>alumnos (%1)</translation>
    </message>
    <message>
        <source>word lists (%1)</source>
        <translation>listas de palabras (%1)</translation>
    </message>
    <message>
        <source>decks (%1)</source>
        <translation>mazos (%1)</translation>
    </message>
    <message>
        <source>cards (%1)</source>
        <translation>cartas (%1)</translation>
    </message>
    <message>
        <source>deals (%1)</source>
        <translation>repartos (%1)</translation>
    </message>
    <message>
        <source>runs (%1)</source>
        <translation>campañas (%1)</translation>
    </message>
    <message>
        <source>Word lists are in Hangman, under Words ▸ My Lists.</source>
        <translation>Las listas de palabras están en Ahorcado, en Palabras ▸ Mis listas.</translation>
    </message>
    <message>
        <source>Decks are in MLStone’s deck builder, under My Decks.</source>
        <translation>Los mazos están en el creador de mazos de MLStone, en «Mis mazos».</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>The link has no moves after &quot;pos=&quot;, and links are never fetched.</source>
        <translation>El enlace no tiene jugadas tras «pos=», y los enlaces nunca se descargan.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a column number.</source>
        <translation>«%1» no es un número de columna.</translation>
    </message>
    <message>
        <source>The moves are out of order: number %1 stands where %2 should.</source>
        <translation>Las jugadas están desordenadas: el número %1 está donde debería ir el %2.</translation>
    </message>
    <message>
        <source>Move %1 is %2, but a disc in that column lands on %3.</source>
        <translation>La jugada %1 es %2, pero en esa columna la ficha cae en %3.</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>El tablero no tiene columna %1.</translation>
    </message>
    <message>
        <source>The second number was read as a score, not as a move.</source>
        <translation>El segundo número se ha leído como valoración, no como jugada.</translation>
    </message>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Las jugadas contienen un 0, así que las columnas se han contado desde 0.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be played. %3</source>
        <translation>La jugada %1 (%2) no es posible. %3</translation>
    </message>
    <message>
        <source>%1 follows a gap in the moves. Write them with no gaps (4455), or with a gap after each (4 4 5 5). Only a solver’s score may stand after them.</source>
        <translation>%1 va tras un espacio entre las jugadas. Escríbelas sin espacios (4455) o con un espacio tras cada una (4 4 5 5). Detrás solo puede ir la valoración de un motor.</translation>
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
    <name>Narrator</name>
    <message>
        <source>The best column for %1 is %2: %3.</source>
        <extracomment>%1 is Red or Yellow, and %3 a worth such as &quot;Win in 5&quot; or &quot;Tie&quot;.</extracomment>
        <translation>La mejor columna para %1 es la %2: %3.</translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation>El repaso está listo.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <translation>La jugada %1 decidió la partida.</translation>
    </message>
    <message>
        <source>The board has %1 columns and %2 rows.</source>
        <translation>El tablero tiene %1 columnas y %2 filas.</translation>
    </message>
    <message>
        <source>The game is being reviewed.</source>
        <translation>Se está preparando el repaso.</translation>
    </message>
</context>
<context>
    <name>OldLists</name>
    <message>
        <source>%1 could not be taken into the library, and was left as it is.</source>
        <translation>No se ha podido incorporar %1 a la biblioteca; queda como estaba.</translation>
    </message>
</context>
<context>
    <name>OwnOpenings</name>
    <message>
        <source>Won
%1 of %2</source>
        <comment>two very short lines</comment>
        <translation>Vict.
%1 de %2</translation>
    </message>
    <message>
        <source>tied %1</source>
        <translation>emp. %1</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>The document inside the file is damaged: %1</source>
        <translation>El documento que contiene el archivo está dañado: %1</translation>
    </message>
    <message>
        <source>No office program writes XML like this.</source>
        <translation>Ningún programa de ofimática escribe un XML así.</translation>
    </message>
</context>
<context>
    <name>PastedGames</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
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
    <name>RecipeGuesser</name>
    <message numerus="yes">
        <source>%n row(s) at the top were read as a header.</source>
        <translation>
            <numerusform>Se ha leído %n fila inicial como cabecera.</numerusform>
            <numerusform>Se han leído %n filas iniciales como cabecera.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers or bullets before the words were left out.</source>
        <translation>Se han omitido los números o viñetas de delante de las palabras.</translation>
    </message>
    <message>
        <source>The numbers after the words were left out.</source>
        <translation>Se han omitido los números de detrás de las palabras.</translation>
    </message>
    <message>
        <source>Every field was read as a word.</source>
        <translation>Cada campo se ha leído como una palabra.</translation>
    </message>
    <message>
        <source>The words were taken from column %1.</source>
        <translation>Las palabras se han tomado de la columna %1.</translation>
    </message>
    <message>
        <source>The clues were taken from column %1.</source>
        <translation>Las pistas se han tomado de la columna %1.</translation>
    </message>
    <message>
        <source>The topics were taken from column %1.</source>
        <translation>Los temas se han tomado de la columna %1.</translation>
    </message>
    <message>
        <source>Columns other than the word and its clue were left out.</source>
        <translation>Se han omitido las columnas que no son la palabra ni su pista.</translation>
    </message>
    <message>
        <source>The notes below the numbered words were left out.</source>
        <translation>Se han omitido las notas que hay bajo las palabras numeradas.</translation>
    </message>
    <message>
        <source>Remarks in brackets were read as clues.</source>
        <translation>Los comentarios entre paréntesis se han leído como pistas.</translation>
    </message>
    <message>
        <source>Lines with “%1” were kept whole. If a clue follows it, choose it as the separator in the preview, or put the line “sep=%1” at the top.</source>
        <translation>Las líneas con «%1» se han dejado enteras. Si detrás va una pista, elígelo como separador en la vista previa, o pon al principio la línea «sep=%1».</translation>
    </message>
    <message>
        <source>The first row names the topic of each column.</source>
        <translation>La primera fila indica el tema de cada columna.</translation>
    </message>
    <message>
        <source>Where a clue was missing, a later column gave it.</source>
        <translation>Donde faltaba una pista, se ha tomado de una columna posterior.</translation>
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
    <name>SeatNames</name>
    <message>
        <source>Computer (%1)</source>
        <translation>Ordenador (%1)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Tu rival</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 contra %2</translation>
    </message>
</context>
<context>
    <name>SeveralGames</name>
    <message>
        <source>The moves contain a 0, so columns were counted from 0.</source>
        <translation>Las jugadas contienen un 0, así que las columnas se han contado desde 0.</translation>
    </message>
    <message>
        <source>Line %1 was skipped. %2</source>
        <translation>Se ha omitido la línea %1. %2</translation>
    </message>
    <message>
        <source>It has no moves.</source>
        <translation>No tiene jugadas.</translation>
    </message>
</context>
<context>
    <name>SpacedCells</name>
    <message>
        <source>Spaces were read as empty cells, and the board was filled up with more to the right and above.</source>
        <translation>Los espacios se han leído como casillas vacías, y el tablero se ha completado con más a la derecha y arriba.</translation>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>There is not one line for each column, so empty columns were added or dropped at the ends.</source>
        <translation>No hay una línea por columna, así que se han añadido o quitado columnas vacías en los extremos.</translation>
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
        <translation>Es un archivo binario, no de texto.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>No se reconoce la codificación «%1».</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>El texto no está en la codificación %1.</translation>
    </message>
</context>
<context>
    <name>TextDocument</name>
    <message>
        <source>The document’s table was read, and the text around it left out.</source>
        <translation>Se ha leído la tabla del documento y se ha omitido el texto que la rodea.</translation>
    </message>
    <message>
        <source>The document’s text was read, and its tables left out.</source>
        <translation>Se ha leído el texto del documento y se han omitido sus tablas.</translation>
    </message>
    <message>
        <source>The file shows no words. Hidden text is not read.</source>
        <translation>El archivo no muestra ninguna palabra. El texto oculto no se lee.</translation>
    </message>
    <message>
        <source>Hidden text was left out.</source>
        <translation>Se ha omitido el texto oculto.</translation>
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
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Nothing was overwritten.</source>
        <translation>No se puede escribir el archivo (%1). No se ha sobrescrito nada.</translation>
    </message>
</context>
<context>
    <name>TrialLog</name>
    <message>
        <source>Graded</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Graded on %1</source>
        <translation>Evaluación con %1</translation>
    </message>
    <message>
        <source>%1: %2 won, %3 tied, %4 lost</source>
        <translation>%1: ganadas %2, empatadas %3, perdidas %4</translation>
    </message>
    <message>
        <source>Kept the result: %1 of %2</source>
        <translation>Mantuvo el resultado: %1 de %2</translation>
    </message>
    <message>
        <source>%L1 ms a move, %L2 at most</source>
        <translation>%L1 ms por jugada, %L2 como máximo</translation>
    </message>
</context>
<context>
    <name>WordCheck</name>
    <message>
        <source>“%1” does not fit: its length is %2, not %3.</source>
        <translation>«%1» no encaja: su longitud es %2, no %3.</translation>
    </message>
    <message>
        <source>All your answers about “%1” were right.</source>
        <translation>Todas tus respuestas sobre «%1» eran correctas.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 of “%2” holds “%3”, but you did not mark it.</source>
        <translation>Una respuesta era incorrecta: en la posición %1 de «%2» va «%3», pero no la marcaste.</translation>
    </message>
    <message>
        <source>An answer was wrong: place %1 of “%2” holds “%3”, not “%4”.</source>
        <translation>Una respuesta era incorrecta: en la posición %1 de «%2» va «%3», no «%4».</translation>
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
    <message numerus="yes">
        <source>In %n clue(s), the word itself became a gap.</source>
        <translation>
            <numerusform>En %n pista, la propia palabra se ha cambiado por un hueco.</numerusform>
            <numerusform>En %n pistas, la propia palabra se ha cambiado por un hueco.</numerusform>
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
        <translation>Estimación %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>las columnas %1</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Podía ganar</translation>
    </message>
    <message>
        <source>Missed block</source>
        <translation>No bloqueó</translation>
    </message>
    <message>
        <source>Col. %1</source>
        <extracomment>Short for &quot;Column %1&quot;.</extracomment>
        <translation>Col. %1</translation>
    </message>
    <message>
        <source>There is not enough memory for exact answers. Lower “Memory for thinking” in Preferences.</source>
        <translation>No hay memoria suficiente para dar respuestas exactas. Reduce «Memoria para pensar» en «Preferencias».</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>The sheet “%1” is hidden. Show it in the spreadsheet, and save the file.</source>
        <translation>La hoja «%1» está oculta. Muéstrala en la hoja de cálculo y guarda el archivo.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”.</source>
        <translation>No hay ninguna hoja «%1».</translation>
    </message>
    <message>
        <source>The file shows no words. Hidden sheets, rows and columns are not read.</source>
        <translation>El archivo no muestra ninguna palabra. Las hojas, filas y columnas ocultas no se leen.</translation>
    </message>
    <message>
        <source>Only the sheet “%1” was read.</source>
        <translation>Solo se ha leído la hoja «%1».</translation>
    </message>
    <message>
        <source>Hidden sheets, rows and cells were left out.</source>
        <translation>Se han omitido las hojas, filas y celdas ocultas.</translation>
    </message>
    <message>
        <source>Only the first %1 columns were read.</source>
        <translation>Solo se han leído las primeras %1 columnas.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1     Date: %2</source>
        <translation>Nombre: %1     Fecha: %2</translation>
    </message>
    <message>
        <source>Write one letter in each empty box.</source>
        <translation>Escribe una letra en cada casilla vacía.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Find each word in the frame, and write one letter in each empty box.</source>
        <translation>Busca cada palabra en el recuadro y escribe una letra en cada casilla vacía.</translation>
    </message>
    <message>
        <source>Put the letters in order, one in each box.</source>
        <translation>Ordena las letras y escribe una en cada casilla.</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it on a line, and check.</source>
        <translation>Mira la palabra y dila. Tápala, escríbela en una línea y comprueba.</translation>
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
        <translation>Cuatro en raya con un entrenador que demuestra lo que dice, el Ahorcado en cualquier idioma y el duelo de cartas MLStone.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The word lists and translations are model-written.</source>
        <translation>Software libre con licencia MIT. Las listas de palabras y las traducciones las ha escrito un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>parlour::Activity</name>
    <message>
        <source>Nothing was saved. Go back to your game first.</source>
        <translation>No se ha guardado nada. Vuelve primero a tu partida.</translation>
    </message>
    <message>
        <source>Go back to the game first.</source>
        <translation>Vuelve primero a la partida.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
</context>
<context>
    <name>parlour::Autosave</name>
    <message>
        <source>The last game cannot be resumed. My Games still has it. %1</source>
        <translation>No se puede reanudar la última partida. Sigue en «Mis partidas». %1</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Ya no está en la biblioteca.</translation>
    </message>
</context>
<context>
    <name>parlour::BackupMenu</name>
    <message>
        <source>Restore from an &amp;Earlier Day</source>
        <translation>Restaurar de un día &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>Crear una copia de &amp;todo…</translation>
    </message>
    <message>
        <source>Back Up &amp;Only %1…</source>
        <translation>Crear una copia &amp;solo de %1…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>Add what “%1” holds to what is here? Nothing is removed.</source>
        <translation>¿Añadir el contenido de «%1» a lo que hay aquí? No se quita nada.</translation>
    </message>
    <message>
        <source>Each person sees their own games and practice. Choose who you are.</source>
        <translation>Cada persona ve sus propias partidas y prácticas. Elige quién eres.</translation>
    </message>
    <message>
        <source>I Am %1</source>
        <translation>Soy %1</translation>
    </message>
    <message>
        <source>&amp;Backups</source>
        <translation>Copias de &amp;seguridad</translation>
    </message>
</context>
<context>
    <name>parlour::Curtain</name>
    <message>
        <source>I Am Ready</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>%1: te toca</translation>
    </message>
    <message>
        <source>The other player looks away now.</source>
        <translation>La otra persona no debe mirar ahora.</translation>
    </message>
</context>
<context>
    <name>parlour::DailyBackups</name>
    <message>
        <source>Today’s backup was not made. %1</source>
        <translation>No se ha hecho la copia de seguridad de hoy. %1</translation>
    </message>
</context>
<context>
    <name>parlour::Database</name>
    <message>
        <source>The library %1 cannot be read (%2).</source>
        <translation>No se puede leer la biblioteca %1 (%2).</translation>
    </message>
    <message>
        <source>The library refused a change (%1).</source>
        <translation>La biblioteca ha rechazado un cambio (%1).</translation>
    </message>
    <message>
        <source>Not all that an earlier Parlour kept could be taken in. The next start tries again. %1</source>
        <translation>No se ha podido incorporar todo lo que guardaba un Parlour anterior. Se reintentará en el próximo inicio. %1</translation>
    </message>
    <message>
        <source>“%1” could not be read, and stays where it is. %2</source>
        <translation>No se ha podido leer «%1»; se queda donde está. %2</translation>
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
        <translation>«%1» no tiene el formato propio de Parlour. Si lo sobrescribes, se perderá lo que Parlour omitió al leerlo. ¿Prefieres guardar con otro nombre?</translation>
    </message>
    <message>
        <source>“%1” was changed by another program. Saving over it drops those changes. Save under another name instead?</source>
        <translation>Otro programa ha modificado «%1». Si lo sobrescribes, se perderán esos cambios. ¿Prefieres guardar con otro nombre?</translation>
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
        <source>Your game is kept. Previous Game, in the File menu, brings it back.</source>
        <translation>Tu partida queda guardada. Recupérala con «Partida anterior», en el menú «Archivo».</translation>
    </message>
</context>
<context>
    <name>parlour::FriendCommands</name>
    <message>
        <source>A Friend Elsewhere</source>
        <translation>Alguien por red</translation>
    </message>
    <message>
        <source>Invite someone who is at another computer.</source>
        <translation>Invita a alguien que esté en otro ordenador.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 se ha ausentado.</translation>
    </message>
    <message>
        <source>%1 has an older Parlour or plays on a terminal, and needs a new invitation for another game.</source>
        <translation>%1 tiene un Parlour más antiguo o juega en un terminal, y necesita una nueva invitación para otro juego.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>With %1, who is here.</source>
        <translation>Con %1, que está en línea.</translation>
    </message>
    <message>
        <source>Ask %1 to change game.</source>
        <translation>Propón a %1 cambiar de juego.</translation>
    </message>
    <message>
        <source>Invite a Friend…</source>
        <translation>Invitar a alguien…</translation>
    </message>
    <message>
        <source>Join a Friend…</source>
        <translation>Unirse a una partida…</translation>
    </message>
</context>
<context>
    <name>parlour::FriendDialogs</name>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>%1 (this computer only)</source>
        <translation>%1 (solo este ordenador)</translation>
    </message>
    <message>
        <source>This is not a whole invitation. One begins with parlour://.</source>
        <translation>Esta invitación no está completa. Debe empezar por parlour://.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>This invitation is for a game that this Parlour does not have.</source>
        <translation>Esta invitación es para un juego que este Parlour no tiene.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Connect to %1 and play %2?</source>
        <translation>¿Conectar con %1 y jugar a %2?</translation>
    </message>
</context>
<context>
    <name>parlour::FriendPlay</name>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>%1 is here.</source>
        <translation>%1 está en línea.</translation>
    </message>
    <message>
        <source>This game was left, and cannot go on.</source>
        <translation>Esta partida se abandonó y no puede continuar.</translation>
    </message>
    <message>
        <source>The game with your friend has not begun yet.</source>
        <translation>La partida con tu rival aún no ha empezado.</translation>
    </message>
    <message>
        <source>Put the game with %1 aside? It goes on when you open it from My Games.</source>
        <translation>¿Aplazar la partida con %1? Continuará cuando la abras desde «Mis partidas».</translation>
    </message>
    <message>
        <source>Stop playing with %1? To play again, you will need a new invitation.</source>
        <translation>¿Dejar de jugar con %1? Para volver a jugar necesitarás una nueva invitación.</translation>
    </message>
    <message>
        <source>Cancel your invitation?</source>
        <translation>¿Cancelar tu invitación?</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend.</source>
        <translation>Copiada. Envíasela a tu rival.</translation>
    </message>
    <message>
        <source>Leave the game with %1? It cannot be finished later.</source>
        <translation>¿Salir de la partida con %1? No se podrá terminar más tarde.</translation>
    </message>
    <message>
        <source>This game was left unfinished</source>
        <translation>Esta partida quedó sin terminar</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>%1 is here</source>
        <translation>%1 está en línea</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>Send this line to your friend</source>
        <translation>Envía esta línea a tu rival</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>%1 pide rectificar una jugada.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Rectificar</translation>
    </message>
    <message>
        <source>You asked to take back your move. %1 has not answered yet.</source>
        <translation>Has pedido rectificar tu jugada. %1 aún no ha respondido.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 se ha ausentado.</translation>
    </message>
    <message>
        <source>You have proposed %1. %2 has not answered yet.</source>
        <translation>Has propuesto otro juego: %1. %2 aún no ha respondido.</translation>
    </message>
    <message>
        <source>Never Mind</source>
        <translation>Dejarlo</translation>
    </message>
    <message>
        <source>%1 would like to play %2.</source>
        <translation>%1 propone otro juego: %2.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>The game begins when %1 is ready.</source>
        <translation>%1 aún no ha aceptado. La partida empezará cuando lo haga.</translation>
    </message>
    <message>
        <source>%1 is ready to play.</source>
        <translation>%1 te espera para empezar.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Trying to get back to the game. %1</source>
        <translation>Intentando volver a la partida. %1</translation>
    </message>
    <message>
        <source>%1 is away. Nothing is lost.</source>
        <translation>%1 se ha ausentado. No se ha perdido nada.</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Copiar invitación</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>parlour::GameModel</name>
    <message>
        <source>Only a game that you have begun and not finished can be given up.</source>
        <translation>Solo puedes rendirte en una partida empezada y sin terminar.</translation>
    </message>
    <message>
        <source>The players stay until this game has ended.</source>
        <translation>Los jugadores no cambian hasta que termine esta partida.</translation>
    </message>
    <message>
        <source>Hints are for when it is your move in a game.</source>
        <translation>Solo puedes pedir consejo cuando te toca jugar.</translation>
    </message>
</context>
<context>
    <name>parlour::GameRow</name>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Ayer, %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empatada</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>por abandono</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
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
        <translation>Continuar</translation>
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
        <source>&amp;Previous Game</source>
        <translation>&amp;Partida anterior</translation>
    </message>
    <message>
        <source>&amp;My Games…</source>
        <translation>&amp;Mis partidas…</translation>
    </message>
    <message>
        <source>Change P&amp;layers…</source>
        <translation>Cambiar ju&amp;gadores…</translation>
    </message>
    <message>
        <source>&amp;Give Up…</source>
        <translation>Re&amp;ndirse…</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>The game was not opened. %1</source>
        <translation>No se ha abierto la partida. %1</translation>
    </message>
    <message>
        <source>Give up? The game counts as lost.</source>
        <translation>¿Te rindes? La partida contará como perdida.</translation>
    </message>
    <message>
        <source>Does %1 give up? The game counts as lost.</source>
        <translation>%1: ¿te rindes? La partida contará como perdida.</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>E&amp;ntrenador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Pre&amp;ferencias</translation>
    </message>
    <message>
        <source>&amp;Describe the Game</source>
        <extracomment>Says the whole state of the game, for a screen reader.</extracomment>
        <translation>&amp;Describir la partida</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>The window in which a game is chosen</extracomment>
        <translation>&amp;Todos los juegos</translation>
    </message>
</context>
<context>
    <name>parlour::Games</name>
    <message>
        <source>A card duel with creatures and spells.</source>
        <translation>Un duelo de cartas con criaturas y hechizos.</translation>
    </message>
    <message>
        <source>Deck or deal</source>
        <translation>Mazo o reparto</translation>
    </message>
</context>
<context>
    <name>parlour::GuestMeeting</name>
    <message>
        <source>Your last move is still on its way.</source>
        <translation>Tu última jugada aún está en camino.</translation>
    </message>
    <message>
        <source>That is too large to send.</source>
        <translation>Es demasiado grande para enviarlo.</translation>
    </message>
    <message>
        <source>Your friend’s program sent a game that cannot be read. Do you both have the same version?</source>
        <translation>El programa de tu rival ha enviado una partida que no se puede leer. Comprueba que tenga la misma versión que tú.</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Your friend may have closed Parlour, or made a new invitation.</source>
        <translation>No hay ninguna partida en %1. Puede que tu rival haya cerrado Parlour o creado otra invitación.</translation>
    </message>
    <message>
        <source>No computer named %1 was found.</source>
        <translation>No se ha encontrado ningún ordenador llamado %1.</translation>
    </message>
    <message>
        <source>%1 does not answer. You may be on different networks, or a firewall may be in the way.</source>
        <translation>%1 no responde. Puede que esté en otra red, o que lo impida un cortafuegos.</translation>
    </message>
    <message>
        <source>The invitation’s secret was not accepted. It may be mistyped, or from an earlier invitation.</source>
        <translation>No se ha aceptado la clave de la invitación. Puede que esté mal escrita o que sea de una invitación anterior.</translation>
    </message>
    <message>
        <source>%1 is reached, but Parlour does not answer there.</source>
        <translation>Hay conexión con %1, pero Parlour no responde allí.</translation>
    </message>
    <message>
        <source>The link was cut.</source>
        <translation>Se ha cortado la conexión.</translation>
    </message>
</context>
<context>
    <name>parlour::HomeWindow</name>
    <message>
        <source>What would you like to play?</source>
        <translation>¿A qué quieres jugar?</translation>
    </message>
    <message>
        <source>Open a Game or a Word List</source>
        <translation>Abrir una partida o una lista de palabras</translation>
    </message>
    <message>
        <source>My Games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message numerus="yes">
        <source>Won the last %n game(s)</source>
        <translation>
            <numerusform>%n victoria seguida</numerusform>
            <numerusform>%n victorias seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of the last %2 games</source>
        <translation>Ganadas: %1 de las últimas %2</translation>
    </message>
    <message>
        <source>Won the last game</source>
        <translation>Ganaste la última partida</translation>
    </message>
    <message>
        <source>One game played</source>
        <translation>Una partida jugada</translation>
    </message>
    <message>
        <source>Join a Friend…</source>
        <translation>Unirse a una partida…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>A&amp;brir un archivo…</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>Pre&amp;ferencias</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>&amp;Acerca de Parlour</translation>
    </message>
</context>
<context>
    <name>parlour::HostMeeting</name>
    <message>
        <source>Port %1 is in use by another program, or by another copy of Parlour.</source>
        <translation>Otro programa, u otra instancia de Parlour, está usando el puerto %1.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer.</source>
        <translation>%1 no es una dirección de este ordenador.</translation>
    </message>
    <message>
        <source>Port %1 is reserved for the system. Choose one above 1023.</source>
        <translation>El puerto %1 está reservado para el sistema. Elige uno mayor que 1023.</translation>
    </message>
    <message>
        <source>Parlour cannot listen on %1 (%2).</source>
        <translation>Parlour no puede recibir conexiones en %1 (%2).</translation>
    </message>
    <message>
        <source>The other side sent something that Parlour does not, and was dropped.</source>
        <translation>El otro ordenador ha enviado datos que no son de Parlour, así que se ha cortado la conexión.</translation>
    </message>
    <message>
        <source>The game cannot begin. %1</source>
        <translation>La partida no puede empezar. %1</translation>
    </message>
</context>
<context>
    <name>parlour::InviteDialog</name>
    <message>
        <source>Invite a Friend</source>
        <translation>Invitar a alguien</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Tu &amp;nombre:</translation>
    </message>
    <message>
        <source>Your &amp;address:</source>
        <translation>Tu &amp;dirección:</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Puerto:</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Cualquiera que esté libre</translation>
    </message>
    <message>
        <source>You get one line to send to your friend. You both need to be on one network or VPN.</source>
        <translation>Recibirás una línea para enviársela a tu rival. Hay que estar en la misma red o VPN.</translation>
    </message>
    <message>
        <source>For a friend on another network, choose a port, forward it in your router, and put your public address into the line.</source>
        <translation>Si tu rival está en otra red, elige un puerto, redirígelo en tu router y pon tu dirección pública en la línea.</translation>
    </message>
</context>
<context>
    <name>parlour::JoinDialog</name>
    <message>
        <source>Join a Friend</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Tu &amp;nombre:</translation>
    </message>
    <message>
        <source>&amp;Invitation:</source>
        <translation>&amp;Invitación:</translation>
    </message>
    <message>
        <source>Paste the line that your friend sent</source>
        <translation>Pega la línea que te ha enviado tu rival</translation>
    </message>
    <message>
        <source>You both need to be on one network or VPN.</source>
        <translation>Hay que estar en la misma red o VPN.</translation>
    </message>
</context>
<context>
    <name>parlour::Keeper</name>
    <message>
        <source>This game is open in another copy of Parlour, so it goes on here as a new one.</source>
        <translation>Esta partida está abierta en otra instancia de Parlour, así que aquí continúa como una nueva.</translation>
    </message>
    <message>
        <source>This game went on from here. Redo shows the later moves.</source>
        <translation>Esta partida continuó desde aquí. «Rehacer» muestra las jugadas posteriores.</translation>
    </message>
    <message>
        <source>My Games had other notes on this game, so both are shown.</source>
        <translation>En «Mis partidas» había otras notas sobre esta partida, así que se muestran todas.</translation>
    </message>
</context>
<context>
    <name>parlour::Launcher</name>
    <message>
        <source>The preferences are from a newer version of Parlour, so changes to them are not kept.</source>
        <translation>Las preferencias son de una versión más reciente de Parlour, así que los cambios no se conservan.</translation>
    </message>
    <message>
        <source>Copy a game or a word list first.</source>
        <translation>Copia primero una partida o una lista de palabras.</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Leave Full Screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Turns all sounds off, or on again</extracomment>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>parlour::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Nothing was found. The manual is in English.</source>
        <translation>No se ha encontrado nada. El manual está en inglés.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
</context>
<context>
    <name>parlour::MatchBase</name>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>It is the other side’s turn.</source>
        <translation>Le toca al rival.</translation>
    </message>
    <message>
        <source>Go to the last move first.</source>
        <translation>Ve primero a la última jugada.</translation>
    </message>
    <message>
        <source>No move was given.</source>
        <translation>No se ha indicado ninguna jugada.</translation>
    </message>
    <message>
        <source>There is no player “%1” here. Choose another.</source>
        <translation>Aquí no hay ningún jugador «%1». Elige otro.</translation>
    </message>
</context>
<context>
    <name>parlour::Meeting</name>
    <message>
        <source>The link cannot be encrypted, because Qt’s TLS plug-in or OpenSSL is missing.</source>
        <translation>No se puede cifrar la conexión, porque falta OpenSSL o el complemento TLS de Qt.</translation>
    </message>
    <message>
        <source>This invitation is for another game (%1). Open that game, and join there.</source>
        <translation>Esta invitación es para otro juego (%1). Ábrelo y únete desde allí.</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Tu rival</translation>
    </message>
    <message>
        <source>%1 let you take back your move.</source>
        <translation>%1 te ha dejado rectificar tu jugada.</translation>
    </message>
    <message>
        <source>%1 would rather let the move stand.</source>
        <translation>%1 prefiere que la jugada se mantenga.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>The invitation is now being used somewhere else.</source>
        <translation>La invitación se está usando ahora en otro lugar.</translation>
    </message>
    <message>
        <source>Your friend is hosting another game.</source>
        <translation>Tu rival tiene abierto otro juego.</translation>
    </message>
    <message>
        <source>Your friend has a newer version of Parlour. Update yours to play.</source>
        <translation>Tu rival tiene una versión más reciente de Parlour. Actualiza la tuya para jugar.</translation>
    </message>
    <message>
        <source>Your friend has an older version of Parlour, and must update it to play.</source>
        <translation>Tu rival tiene una versión más antigua de Parlour y debe actualizarla para jugar.</translation>
    </message>
    <message>
        <source>%1 would rather stay with this game.</source>
        <translation>%1 prefiere seguir con este juego.</translation>
    </message>
</context>
<context>
    <name>parlour::MyGamesDialog</name>
    <message>
        <source>My Games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Search names, words and notes</source>
        <translation>Buscar nombres, palabras y notas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repasar</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todo el mundo</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Cualquier resultado</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empatadas</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, from its first move.</source>
        <translation>Aquí se guardan todas tus partidas, desde la primera jugada.</translation>
    </message>
    <message>
        <source>No game fits these choices.</source>
        <translation>Ninguna partida coincide con estos filtros.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>Exportar a una carpeta</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>No se ha guardado «%1». %2</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “%1”.</source>
        <translation>
            <numerusform>Se ha exportado %n partida a «%1».</numerusform>
            <numerusform>Se han exportado %n partidas a «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n game(s).</source>
        <translation>
            <numerusform>Se ha borrado %n partida.</numerusform>
            <numerusform>Se han borrado %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought back %n game(s).</source>
        <translation>
            <numerusform>Se ha recuperado %n partida.</numerusform>
            <numerusform>Se han recuperado %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only looked at</source>
        <translation>Solo vistas</translation>
    </message>
    <message>
        <source>What you opened or pasted without playing is under “Only looked at”.</source>
        <translation>Lo que has abierto o pegado sin jugar está en «Solo vistas».</translation>
    </message>
    <message>
        <source>Co&amp;ntinue</source>
        <translation>Co&amp;ntinuar</translation>
    </message>
</context>
<context>
    <name>parlour::NameDialog</name>
    <message>
        <source>Each person has games, results and progress of their own.</source>
        <translation>Cada persona tiene sus propias partidas, resultados y progresos.</translation>
    </message>
    <message>
        <source>&amp;New person:</source>
        <translation>&amp;Nueva persona:</translation>
    </message>
    <message>
        <source>Another Person</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Change Name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>The two names must differ.</source>
        <translation>Los dos nombres deben ser distintos.</translation>
    </message>
    <message>
        <source>&amp;Your own name:</source>
        <translation>Tu &amp;propio nombre:</translation>
    </message>
</context>
<context>
    <name>parlour::NewGamePage</name>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>The other player</source>
        <translation>El otro jugador</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Take turns with someone beside you.</source>
        <translation>Juega por turnos con alguien a tu lado.</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show All</source>
        <comment>notices</comment>
        <translation>Ver todos</translation>
    </message>
</context>
<context>
    <name>parlour::People</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>Someone here is called “%1” already.</source>
        <translation>Ya hay alguien que se llama «%1».</translation>
    </message>
    <message>
        <source>The library cannot be read just now, so nobody can be added or renamed.</source>
        <translation>Ahora no se puede leer la biblioteca, así que no se puede añadir a nadie ni cambiar nombres.</translation>
    </message>
</context>
<context>
    <name>parlour::PeopleMenu</name>
    <message>
        <source>&amp;Another Person…</source>
        <translation>&amp;Otra persona…</translation>
    </message>
    <message>
        <source>Change &amp;Name…</source>
        <translation>Cambiar el &amp;nombre…</translation>
    </message>
    <message>
        <source>&amp;Remove This Person…</source>
        <translation>&amp;Eliminar a esta persona…</translation>
    </message>
    <message>
        <source>Remove “%1”, with all results and progress? This cannot be undone. The games themselves stay in My Games.</source>
        <translation>¿Eliminar a «%1», con todos sus resultados y progresos? No se puede deshacer. Las partidas seguirán en «Mis partidas».</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersButton</name>
    <message numerus="yes">
        <source>%n tie(s)</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes the players.</source>
        <translation>Cambia los jugadores.</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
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
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <extracomment>How loud the sounds are</extracomment>
        <translation>V&amp;olumen:</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>How loud the sounds are</extracomment>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <extracomment>Turns all sounds off</extracomment>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>This copy of Parlour was built without sound.</source>
        <translation>Esta copia de Parlour se compiló sin sonido.</translation>
    </message>
    <message>
        <source>&amp;Memory for thinking:</source>
        <translation>&amp;Memoria para pensar:</translation>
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
        <translation>«%1» no es una jugada.</translation>
    </message>
</context>
<context>
    <name>parlour::ResultsChart</name>
    <message>
        <source>%1: won %2, tied %3, lost %4</source>
        <translation>%1: ganadas %2, empatadas %3, perdidas %4</translation>
    </message>
    <message>
        <source>Games a day</source>
        <translation>Partidas por día</translation>
    </message>
    <message>
        <source>Games a week</source>
        <translation>Partidas por semana</translation>
    </message>
    <message>
        <source>Games a month</source>
        <translation>Partidas por mes</translation>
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
        <source>Lost</source>
        <translation>Perdidas</translation>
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
        <translation>Ordenador: %1</translation>
    </message>
    <message>
        <source>Another Person…</source>
        <translation>Otra persona…</translation>
    </message>
    <message>
        <source>With a guest</source>
        <translation>Con un invitado</translation>
    </message>
</context>
<context>
    <name>parlour::SeatsDialog</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
</context>
<context>
    <name>parlour::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>&amp;By:</source>
        <translation>&amp;Por:</translation>
    </message>
    <message>
        <source>Finish a game, and it is counted here.</source>
        <translation>Cuando termines una partida, aparecerá aquí.</translation>
    </message>
    <message>
        <source>Results over time</source>
        <translation>Evolución de los resultados</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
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
        <source>Lost</source>
        <translation>Perdidas</translation>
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
        <source>Another person</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>A friend elsewhere</source>
        <translation>Alguien por red</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Un programa</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Count afresh in %1? The games themselves stay in My Games.</source>
        <translation>¿Poner a cero las estadísticas de %1? Las partidas seguirán en «Mis partidas».</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>Evolución del progreso</translation>
    </message>
</context>
<context>
    <name>parlour::Things</name>
    <message>
        <source>%1 (other version)</source>
        <translation>%1 (otra versión)</translation>
    </message>
</context>
<context>
    <name>parlour::TrendChart</name>
    <message>
        <source>%1: %2 on %3, and %4 now.</source>
        <translation>%1: %2 el %3, y %4 ahora.</translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>Último valor: %1</translation>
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
        <translation>Esta versión de Parlour se compiló sin voz.</translation>
    </message>
    <message>
        <source>This computer has no voice, or nothing to play it on. On Linux, install speech-dispatcher-espeak-ng.</source>
        <translation>Este ordenador no tiene voz, o no tiene con qué reproducirla. En Linux, instala speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>The list names no language. You can choose one in its editor.</source>
        <translation>La lista no indica su idioma. Puedes elegir uno al editarla.</translation>
    </message>
    <message>
        <source>This computer has no voice for the list’s language.</source>
        <translation>Este ordenador no tiene voz para el idioma de la lista.</translation>
    </message>
    <message>
        <source>Parlour’s sound is turned off.</source>
        <translation>El sonido de Parlour está silenciado.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardImportCommands</name>
    <message>
        <source>Not Right?</source>
        <translation>¿No está bien?</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardImportDialog</name>
    <message>
        <source>Open a Board</source>
        <translation>Abrir un tablero</translation>
    </message>
    <message>
        <source>Is this the board?</source>
        <translation>¿Es este el tablero?</translation>
    </message>
    <message>
        <source>Lines to read</source>
        <translation>Líneas que se leen</translation>
    </message>
    <message>
        <source>Click a line to skip it, or to read it.</source>
        <translation>Haz clic en una línea para omitirla o para leerla.</translation>
    </message>
    <message>
        <source>&amp;Empty:</source>
        <translation>&amp;Vacía:</translation>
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
        <source>To &amp;move:</source>
        <translation>&amp;Turno:</translation>
    </message>
    <message>
        <source>Each line &amp;is:</source>
        <translation>Cada &amp;línea es:</translation>
    </message>
    <message>
        <source>a row, the top one first</source>
        <translation>una fila, empezando por arriba</translation>
    </message>
    <message>
        <source>a row, the bottom one first</source>
        <translation>una fila, empezando por abajo</translation>
    </message>
    <message>
        <source>a column, from the top</source>
        <translation>una columna, de arriba abajo</translation>
    </message>
    <message>
        <source>a column, from the bottom</source>
        <translation>una columna, de abajo arriba</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>Ta&amp;maño:</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source> wide</source>
        <translation> de ancho</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source> high</source>
        <translation> de alto</translation>
    </message>
    <message>
        <source>Boards of this look will open the same way from now on.</source>
        <translation>A partir de ahora, los tableros con este aspecto se abrirán igual.</translation>
    </message>
    <message>
        <source>Is this the board in “%1”?</source>
        <translation>¿Es este el tablero de «%1»?</translation>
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
        <source>none here</source>
        <translation>no hay</translation>
    </message>
    <message>
        <source>a blank</source>
        <translation>un espacio</translation>
    </message>
    <message>
        <source>%1 columns, %2 rows. Discs: Red %3, Yellow %4.</source>
        <translation>%1 columnas, %2 filas. Fichas: Rojo %3, Amarillo %4.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Left and Right choose a column, Up reads its cells, and Enter plays it.</source>
        <translation>Las flechas izquierda y derecha eligen columna, la flecha arriba lee sus casillas e Intro echa la ficha.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Coaching</name>
    <message>
        <source>Show Column</source>
        <translation>Ver la columna</translation>
    </message>
    <message>
        <source>Show Plan</source>
        <translation>Ver el plan</translation>
    </message>
    <message>
        <source>You have left the plan. %1</source>
        <translation>Te has salido del plan. %1</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>Otro plan</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Course</name>
    <message>
        <source>Your progress could not be read</source>
        <translation>No se ha podido leer tu progreso</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation>No se ha cambiado nada. Reinténtalo en un momento.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Comprobando tu jugada…</translation>
    </message>
    <message>
        <source>Yellow played %1.</source>
        <translation>Amarillo ha jugado en %1.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Is there a four to make or stop?</source>
        <translation>¿Hay un cuatro en raya que hacer o impedir?</translation>
    </message>
    <message>
        <source>Play column %1</source>
        <translation>Juega en la columna %1</translation>
    </message>
    <message>
        <source>Your move, from memory</source>
        <translation>Te toca, de memoria</translation>
    </message>
    <message>
        <source>The plan, from memory</source>
        <translation>El plan, de memoria</translation>
    </message>
    <message>
        <source>A plan begins here. With which column?</source>
        <translation>Aquí empieza un plan. ¿Por qué columna?</translation>
    </message>
    <message>
        <source>What does the plan say?</source>
        <translation>¿Qué dice el plan?</translation>
    </message>
    <message>
        <source>A plan wins from here</source>
        <translation>Hay un plan para ganar</translation>
    </message>
    <message>
        <source>Begin with column %1, and then follow the marks.</source>
        <translation>Empieza por la columna %1 y luego sigue las marcas.</translation>
    </message>
    <message>
        <source>How to Read It</source>
        <translation>Cómo se lee</translation>
    </message>
    <message>
        <source>Follow the plan</source>
        <translation>Sigue el plan</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>That wins too</source>
        <translation>Esa también gana</translation>
    </message>
    <message>
        <source>But it is not the plan’s move. It does not count against you.</source>
        <translation>Pero no es la jugada del plan. No cuenta como error.</translation>
    </message>
    <message>
        <source>Yellow then wins in %1.</source>
        <translation>Entonces Amarillo gana en %1.</translation>
    </message>
    <message>
        <source>Yellow then holds a tie.</source>
        <translation>Entonces Amarillo mantiene el empate.</translation>
    </message>
    <message>
        <source>That gives the win away</source>
        <translation>Así se escapa la victoria</translation>
    </message>
    <message>
        <source>The line ends here</source>
        <translation>La variante termina aquí</translation>
    </message>
    <message>
        <source>Now play the same line with nothing shown.</source>
        <translation>Ahora juega la misma variante sin nada a la vista.</translation>
    </message>
    <message>
        <source>From Memory</source>
        <translation>De memoria</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Siguiente variante</translation>
    </message>
    <message>
        <source>Take the Exam</source>
        <translation>Hacer el examen</translation>
    </message>
    <message>
        <source>You know %1 of this branch’s %2 positions.</source>
        <translation>Te sabes %1 de las %2 posiciones de esta rama.</translation>
    </message>
    <message>
        <source>What you missed comes again.</source>
        <translation>Lo que has fallado volverá a salir.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>You know this branch</source>
        <translation>Te sabes esta rama</translation>
    </message>
    <message>
        <source>Its positions come back when they are due.</source>
        <translation>Sus posiciones volverán cuando toque practicarlas.</translation>
    </message>
    <message>
        <source>What does the course play?</source>
        <translation>¿Qué juega el curso?</translation>
    </message>
    <message>
        <source>But it is not the course’s move. It does not count against you.</source>
        <translation>Pero no es la jugada del curso. No cuenta como error.</translation>
    </message>
    <message>
        <source>Four in a line!</source>
        <translation>¡Cuatro en raya!</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseActivity</name>
    <message>
        <source>Yellow’s move</source>
        <translation>Juega Amarillo</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseMap</name>
    <message>
        <source>Map of the course</source>
        <translation>Mapa del curso</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Sabidas</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>%1 of %2 positions known, %3 due.</source>
        <translation>Posiciones sabidas: %1 de %2. Pendientes: %3.</translation>
    </message>
    <message>
        <source>Exam passed.</source>
        <translation>Examen aprobado.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CoursePanel</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Go through the branch that is selected</source>
        <translation>Recorre la rama seleccionada</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Play the selected branch against Perfect, without help</source>
        <translation>Juega la rama seleccionada contra Perfecto, sin ayuda</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Beat Perfect</source>
        <translation>Gana a Perfecto</translation>
    </message>
    <message>
        <source>Each row is one of Yellow’s defences.</source>
        <translation>Cada fila es una defensa de Amarillo.</translation>
    </message>
    <message>
        <source>Yellow’s defence: %1</source>
        <translation>Defensa de Amarillo: %1</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::CourseWords</name>
    <message>
        <source>After it Yellow cannot stop four.</source>
        <translation>Después, Amarillo no puede impedir el cuatro en raya.</translation>
    </message>
    <message>
        <source>It forces Yellow to block at %1.</source>
        <translation>Obliga a Amarillo a bloquear en %1.</translation>
    </message>
    <message>
        <source>It makes a threat at %1.</source>
        <translation>Crea una amenaza en %1.</translation>
    </message>
    <message>
        <source>There Yellow would make a threat at %1.</source>
        <translation>Ahí Amarillo crearía una amenaza en %1.</translation>
    </message>
    <message>
        <source>No other column wins.</source>
        <translation>Ninguna otra columna gana.</translation>
    </message>
    <message>
        <source>It builds the four from %1 to %2.</source>
        <translation>Construye la línea de %1 a %2.</translation>
    </message>
    <message>
        <source>You play for the four from %1 to %2.</source>
        <translation>Vas a por la línea de %1 a %2.</translation>
    </message>
    <message>
        <source>It mostly ends at %1, on one of your odd rows.</source>
        <translation>Casi siempre se completa en %1, en una de tus filas impares.</translation>
    </message>
    <message>
        <source>It mostly ends at %1.</source>
        <translation>Casi siempre se completa en %1.</translation>
    </message>
    <message>
        <source>You must block at %1, or Yellow makes four.</source>
        <translation>Tienes que bloquear en %1, o Amarillo hará cuatro en raya.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Drill</name>
    <message>
        <source>Red can force a win. Keep it for as many moves as you can.</source>
        <translation>Rojo puede forzar la victoria. Conserva esa ventaja tantas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Right moves so far: %1</source>
        <translation>Aciertos hasta ahora: %1</translation>
    </message>
    <message>
        <source>You kept the win to the end!</source>
        <translation>¡Has ganado sin un solo error!</translation>
    </message>
    <message>
        <source>You held the tie to the end!</source>
        <translation>¡Has mantenido el empate!</translation>
    </message>
    <message>
        <source>Right moves: %1.</source>
        <translation>Aciertos: %1.</translation>
    </message>
    <message>
        <source>Move %1 gives it away</source>
        <translation>La jugada %1 lo echa a perder</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Práctica con Amarillo</translation>
    </message>
    <message>
        <source>Give nothing away as %1</source>
        <translation>No cedas nada con %1</translation>
    </message>
    <message>
        <source>Red has left the centre, so you can tie or better.</source>
        <translation>Rojo no ha abierto por el centro, así que puedes al menos empatar.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Sigue.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::DrillPanel</name>
    <message>
        <source>Most right moves in a row</source>
        <translation>Récord de aciertos seguidos</translation>
    </message>
    <message>
        <source>A move is right if it keeps the best result that you can force. A drill with a hint does not count.</source>
        <translation>Una jugada es un acierto si mantiene el mejor resultado que puedes forzar. Si pides consejo, la práctica no cuenta.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Práctica con Amarillo</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Exam</name>
    <message>
        <source>The exam is played without help.</source>
        <translation>El examen se juega sin ayuda.</translation>
    </message>
    <message>
        <source>Perfect may try any defence. There are no hints, and no move is taken back.</source>
        <translation>Perfecto puede probar cualquier defensa. No hay consejos ni se puede rectificar.</translation>
    </message>
    <message>
        <source>Perfect begins with %1. There are no hints, and no move is taken back.</source>
        <translation>Perfecto empieza con %1. No hay consejos ni se puede rectificar.</translation>
    </message>
    <message>
        <source>Exam: beat Perfect</source>
        <translation>Examen: gana a Perfecto</translation>
    </message>
    <message>
        <source>Yellow played %1.</source>
        <translation>Amarillo ha jugado en %1.</translation>
    </message>
    <message>
        <source>Your move %1 left the plan, which plays %2.</source>
        <translation>Tu jugada %1 se salió del plan, que elige %2.</translation>
    </message>
    <message>
        <source>Another Exam</source>
        <translation>Otro examen</translation>
    </message>
    <message>
        <source>You have beaten Perfect!</source>
        <translation>¡Has ganado a Perfecto!</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Perfect wins</source>
        <translation>Gana Perfecto</translation>
    </message>
    <message>
        <source>Perfect holds a tie</source>
        <translation>Perfecto mantiene el empate</translation>
    </message>
    <message>
        <source>Move %1 gave the win away.</source>
        <translation>La jugada %1 dejó escapar la victoria.</translation>
    </message>
    <message>
        <source>Learn That Line</source>
        <translation>Aprender esa variante</translation>
    </message>
    <message>
        <source>The game is in My Games.</source>
        <translation>La partida está en Mis partidas.</translation>
    </message>
    <message>
        <source>You kept to the course to the end.</source>
        <translation>Has seguido el curso hasta el final.</translation>
    </message>
    <message>
        <source>Your move %1 left the course, which plays %2.</source>
        <translation>Tu jugada %1 se salió del curso, que elige %2.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ExamplesMenu</name>
    <message>
        <source>&amp;Examples</source>
        <translation>E&amp;jemplos</translation>
    </message>
    <message>
        <source>Two Threats at Once</source>
        <translation>Dos amenazas a la vez</translation>
    </message>
    <message>
        <source>Look for a move that gives Red two ways to make four. Yellow can block only one.</source>
        <translation>Busca una jugada que dé a Rojo dos formas de hacer cuatro en raya. Amarillo solo puede bloquear una.</translation>
    </message>
    <message>
        <source>The Only Defence</source>
        <translation>La única defensa</translation>
    </message>
    <message>
        <source>Every column but one loses for Red. For each, ask what Yellow would play next.</source>
        <translation>Rojo pierde en todas las columnas menos una. En cada una, piensa qué jugaría después Amarillo.</translation>
    </message>
    <message>
        <source>A Waiting Game</source>
        <translation>Un juego de espera</translation>
    </message>
    <message>
        <source>Red wins because Yellow runs out of safe moves. Threats, in the Coach menu, shows the cells that decide it.</source>
        <translation>Rojo gana porque Amarillo se queda sin jugadas seguras. «Amenazas», en el menú «Entrenador», muestra las casillas decisivas.</translation>
    </message>
    <message>
        <source>A Small Board</source>
        <translation>Un tablero pequeño</translation>
    </message>
    <message>
        <source>With best play this board is a tie. Can you hold it against Perfect? Analysis shows the safe columns.</source>
        <translation>Con juego perfecto, este tablero acaba en empate. ¿Aguantarás contra el nivel Perfecto? «Análisis» muestra las columnas seguras.</translation>
    </message>
    <message>
        <source>A Game to Review</source>
        <translation>Una partida para repasar</translation>
    </message>
    <message>
        <source>Yellow won, but where did Red go wrong? Choose Review, and go from mistake to mistake.</source>
        <translation>Ganó Amarillo, pero ¿dónde falló Rojo? Elige «Repaso» y ve de error en error.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Exercise</name>
    <message>
        <source>%1 then holds a tie.</source>
        <translation>Entonces %1 mantiene el empate.</translation>
    </message>
    <message>
        <source>%1 then makes four.</source>
        <translation>Entonces %1 hace cuatro en raya.</translation>
    </message>
    <message>
        <source>%1 then wins in %2.</source>
        <translation>Entonces %1 gana en %2.</translation>
    </message>
    <message>
        <source>It still wins, but in %1, not in %2.</source>
        <translation>También gana, pero en %1, no en %2.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Comprobando tu jugada…</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>Juega el ordenador</translation>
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
        <source>Not that one</source>
        <translation>Esa no es</translation>
    </message>
    <message>
        <source>It still wins, but there is a much quicker way.</source>
        <translation>También gana, pero hay una forma mucho más rápida.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LearningWays</name>
    <message numerus="yes">
        <source>%n mistake(s) due</source>
        <translation>
            <numerusform>%n error pendiente</numerusform>
            <numerusform>%n errores pendientes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) due</source>
        <translation>
            <numerusform>%n posición pendiente</numerusform>
            <numerusform>%n posiciones pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>Siguiente variante</translation>
    </message>
    <message>
        <source>Beat Perfect</source>
        <translation>Gana a Perfecto</translation>
    </message>
    <message>
        <source>Puzzle of the Day</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Learn how games are won.</source>
        <translation>Aprende cómo se ganan las partidas.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Find the one right move.</source>
        <translation>Encuentra la única jugada correcta.</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Yellow’s Drill</source>
        <translation>Práctica con Amarillo</translation>
    </message>
    <message>
        <source>Give nothing away.</source>
        <translation>No cedas nada.</translation>
    </message>
    <message>
        <source>Win from the first move.</source>
        <translation>Gana desde el principio.</translation>
    </message>
    <message>
        <source>Get them right this time.</source>
        <translation>Acierta esta vez.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::LineCommands</name>
    <message>
        <source>To the &amp;Start</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>&amp;Earlier Move</source>
        <translation>Jugada &amp;anterior</translation>
    </message>
    <message>
        <source>L&amp;ater Move</source>
        <translation>Jugada &amp;siguiente</translation>
    </message>
    <message>
        <source>To the En&amp;d</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>N&amp;ote…</source>
        <translation>&amp;Nota…</translation>
    </message>
    <message>
        <source>Ma&amp;ke This the Main Line</source>
        <translation>Convertir en &amp;variante principal</translation>
    </message>
    <message>
        <source>Dele&amp;te from This Move On</source>
        <translation>&amp;Borrar desde esta jugada</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Note on move %1:</source>
        <translation>Nota sobre la jugada %1:</translation>
    </message>
    <message>
        <source>Note on the start:</source>
        <translation>Nota sobre el inicio:</translation>
    </message>
    <message>
        <source>A note can have %1 characters, and this one has %2:</source>
        <translation>Una nota admite %1 caracteres, y esta tiene %2:</translation>
    </message>
    <message>
        <source>Undo Change to &amp;Lines</source>
        <translation>Deshacer el ca&amp;mbio en las variantes</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MessageCommands</name>
    <message>
        <source>Make your move, and send it to your friend with Copy My Move. Your friend pastes it into Parlour.</source>
        <translation>Haz tu jugada y envíasela a tu rival con «Copiar mi jugada». Solo tendrá que pegarla en Parlour.</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend: %1</source>
        <translation>Copiada. Envíasela a tu rival: %1</translation>
    </message>
    <message>
        <source>That message cannot be read. %1</source>
        <translation>No se puede leer ese mensaje. %1</translation>
    </message>
    <message>
        <source>That game is open in another copy of Parlour, or has other players now.</source>
        <translation>Esa partida está abierta en otra instancia de Parlour, o ahora tiene otros jugadores.</translation>
    </message>
    <message>
        <source>Copy My Move</source>
        <translation>Copiar mi jugada</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MessagePlay</name>
    <message>
        <source>That message does not fit this game: its move %1 is another.</source>
        <translation>Ese mensaje no encaja con esta partida: su jugada %1 es distinta.</translation>
    </message>
    <message>
        <source>That message has no new move. Paste your friend’s latest one.</source>
        <translation>Ese mensaje no trae ninguna jugada nueva. Pega el último de tu rival.</translation>
    </message>
    <message>
        <source>That game has ended already.</source>
        <translation>Esa partida ya ha terminado.</translation>
    </message>
    <message>
        <source>That message has a move of yours that you have not made.</source>
        <translation>Ese mensaje incluye una jugada tuya que no has hecho.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MistakeTrainer</name>
    <message>
        <source>Looking through your games…</source>
        <translation>Revisando tus partidas…</translation>
    </message>
    <message>
        <source>Nothing more for today</source>
        <translation>Nada más por hoy</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>El próximo vuelve el %1.</translation>
    </message>
    <message>
        <source>No mistakes to practise yet</source>
        <translation>Aún no hay errores que practicar</translation>
    </message>
    <message>
        <source>Find a better move for %1</source>
        <translation>Busca una jugada mejor para %1</translation>
    </message>
    <message>
        <source>That keeps the win</source>
        <translation>Así mantienes la victoria</translation>
    </message>
    <message>
        <source>That holds the tie</source>
        <translation>Así mantienes el empate</translation>
    </message>
    <message>
        <source>It comes back in %1 days.</source>
        <translation>Volverá dentro de %1 días.</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>Volverá mañana.</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Otro problema</translation>
    </message>
    <message>
        <source>What goes wrong in your games, puzzles and lessons comes back here.</source>
        <translation>Lo que falles en tus partidas, problemas y lecciones vuelve aquí.</translation>
    </message>
    <message>
        <source>In your game you played %1 here.</source>
        <translation>En tu partida elegiste aquí %1.</translation>
    </message>
    <message>
        <source>In a puzzle you played %1 here.</source>
        <translation>En un problema elegiste aquí %1.</translation>
    </message>
    <message>
        <source>In a lesson you played %1 here.</source>
        <translation>En una lección elegiste aquí %1.</translation>
    </message>
    <message>
        <source>Learning the opening, you played %1 here.</source>
        <translation>Al aprender la apertura elegiste aquí %1.</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 juega y gana en %2</translation>
    </message>
    <message>
        <source>Right. Keep going.</source>
        <translation>Correcto. Sigue.</translation>
    </message>
    <message>
        <source>It comes back once more today.</source>
        <translation>Volverá una vez más hoy.</translation>
    </message>
    <message>
        <source>That wins</source>
        <translation>Así ganas</translation>
    </message>
    <message>
        <source>That holds out longer</source>
        <translation>Así resistes más</translation>
    </message>
    <message>
        <source>That is better</source>
        <translation>Así está mejor</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MistakesPanel</name>
    <message>
        <source>My Mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Each time you get one right, it stays away for longer.</source>
        <translation>Cada vez que aciertas una posición, tarda más en volver.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Model</name>
    <message>
        <source>It is not your move.</source>
        <translation>No es tu turno.</translation>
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
    <message>
        <source>Side line</source>
        <translation>Variante secundaria</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::MoveMessage</name>
    <message>
        <source>The board’s width and height must each be from 4 to 9.</source>
        <translation>El ancho y el alto del tablero deben estar entre 4 y 9.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::NewGame</name>
    <message>
        <source>A solver that you have added.</source>
        <translation>Un motor que has añadido tú.</translation>
    </message>
    <message>
        <source>Beginner takes a win that it sees, but often misses your threats.</source>
        <translation>El nivel Principiante gana si ve la ocasión, pero a menudo pasa por alto tus amenazas.</translation>
    </message>
    <message>
        <source>Easy blocks your threats, but does not plan ahead.</source>
        <translation>El nivel Fácil bloquea tus amenazas, pero no hace planes.</translation>
    </message>
    <message>
        <source>Medium sees simple traps, and sets some.</source>
        <translation>El nivel Medio ve las trampas sencillas y tiende algunas.</translation>
    </message>
    <message>
        <source>Hard looks several moves ahead.</source>
        <translation>El nivel Difícil calcula varias jugadas.</translation>
    </message>
    <message>
        <source>Expert looks far ahead and seldom slips.</source>
        <translation>El nivel Experto calcula a fondo y rara vez se equivoca.</translation>
    </message>
    <message>
        <source>Perfect never makes a mistake.</source>
        <translation>El nivel Perfecto nunca se equivoca.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Solver: %1</source>
        <translation>Motor: %1</translation>
    </message>
    <message>
        <source>The Computer</source>
        <translation>El ordenador</translation>
    </message>
    <message>
        <source>On a board this large, Perfect has to estimate early moves. You will see when it is exact.</source>
        <translation>En un tablero tan grande, el nivel Perfecto tiene que estimar las primeras jugadas. Verás desde cuándo es exacto.</translation>
    </message>
    <message>
        <source>Board: %1×%2.</source>
        <translation>Tablero: %1×%2.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::NewGameMore</name>
    <message>
        <source>You play:</source>
        <translation>Juegas con:</translation>
    </message>
    <message>
        <source>Begins:</source>
        <translation>Empieza:</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Columnas:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Filas:</translation>
    </message>
    <message>
        <source>Send each move to a friend in any chat</source>
        <translation>Envía cada jugada por cualquier chat</translation>
    </message>
    <message>
        <source>Play by Message</source>
        <translation>Jugar por mensajes</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PastedGameCommands</name>
    <message>
        <source>If this is your game, which side did you play?</source>
        <translation>Si esta partida es tuya, ¿con qué color jugaste?</translation>
    </message>
    <message>
        <source>The games are in My Games. Your mistakes in them go to My Mistakes.</source>
        <translation>Las partidas están en «Mis partidas». Los errores que cometiste en ellas van a «Mis errores».</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanAdviser</name>
    <message>
        <source>Looking for a plan…</source>
        <translation>Buscando un plan…</translation>
    </message>
    <message>
        <source>No plan can save %1</source>
        <translation>Ningún plan salva a %1</translation>
    </message>
    <message>
        <source>With best play this position is lost. Hint shows how to hold out longest.</source>
        <translation>Con juego perfecto, esta posición está perdida. «Consejo» muestra cómo resistir más.</translation>
    </message>
    <message>
        <source>No simple plan was found</source>
        <translation>No se ha encontrado un plan sencillo</translation>
    </message>
    <message>
        <source>Play a few more moves and ask again: most positions get one.</source>
        <translation>Haz unas jugadas más y vuelve a pedirlo: casi todas las posiciones tienen uno.</translation>
    </message>
    <message>
        <source>A plan that wins for %1</source>
        <translation>Un plan ganador para %1</translation>
    </message>
    <message>
        <source>A plan that holds a tie for %1</source>
        <translation>Un plan de empate para %1</translation>
    </message>
    <message>
        <source>Begin with column %1. The plan is proved against every reply.</source>
        <translation>Empieza por la columna %1. El plan está demostrado contra cualquier respuesta.</translation>
    </message>
    <message>
        <source>Column %1 makes four at once.</source>
        <translation>La columna %1 hace cuatro en raya al instante.</translation>
    </message>
    <message>
        <source>With nothing to answer, take %1 if you can.</source>
        <translation>Si no hay nada que responder, ocupa %1 si puedes.</translation>
    </message>
    <message>
        <source>With nothing to answer, take the first numbered cell that you can: %1.</source>
        <translation>Si no hay nada que responder, ocupa la primera casilla numerada que puedas: %1.</translation>
    </message>
    <message>
        <source>There is nothing to remember: win when you can, and block when you must.</source>
        <translation>No hay nada que memorizar: gana cuando puedas y bloquea cuando haga falta.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Two cells that answer one another, such as &quot;c3 with d2&quot;.</extracomment>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>everywhere</source>
        <translation>en todas partes</translation>
    </message>
    <message>
        <source>everywhere but %1</source>
        <translation>en todas partes menos en %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Answer on top of %1 %2.</source>
        <translation>Responde encima de %1 %2.</translation>
    </message>
    <message>
        <source>That way %1 never makes four.</source>
        <translation>Así %1 nunca hace cuatro en raya.</translation>
    </message>
    <message>
        <source>%1 cannot stop every four.</source>
        <translation>%1 no puede parar todas tus líneas.</translation>
    </message>
    <message>
        <source>The plan begins with %1.</source>
        <translation>El plan empieza por %1.</translation>
    </message>
    <message>
        <source>Winning comes first: %1 makes four.</source>
        <translation>Lo primero es ganar: %1 hace cuatro en raya.</translation>
    </message>
    <message>
        <source>With nothing to answer, the first numbered cell within reach is in %1.</source>
        <translation>No hay nada que responder, y la primera casilla numerada a tu alcance está en %1.</translation>
    </message>
    <message>
        <source>There is nothing to answer and no numbered cell within reach, so any column will do.</source>
        <translation>No hay nada que responder ni casillas numeradas a tu alcance, así que vale cualquier columna.</translation>
    </message>
    <message>
        <source>wherever a link joins two cells</source>
        <extracomment>These four follow &quot;Answer on top of Yellow&quot;.</extracomment>
        <translation>donde un enlace una dos casillas</translation>
    </message>
    <message>
        <source>The even rows fall to you, and with them the lit four: %1.</source>
        <translation>Te llevas las filas pares, y con ellas la línea iluminada: %1.</translation>
    </message>
    <message>
        <source>The odd rows fall to you, and with them the lit four: %1.</source>
        <translation>Te llevas las filas impares, y con ellas la línea iluminada: %1.</translation>
    </message>
    <message>
        <source>%1 cannot stop every four; most games end with the lit four: %2.</source>
        <translation>%1 no puede parar todas tus líneas; casi siempre se gana con la iluminada: %2.</translation>
    </message>
    <message>
        <source>Blocking comes before the links: %1 stops a four.</source>
        <translation>Bloquear va antes que los enlaces: %1 evita un cuatro en raya.</translation>
    </message>
    <message>
        <source>The other side’s disc is linked to a cell in %1.</source>
        <translation>La ficha del rival está enlazada con una casilla de %1.</translation>
    </message>
    <message>
        <source>The plan comes a few moves later</source>
        <translation>El plan llega unas jugadas más tarde</translation>
    </message>
    <message>
        <source>Play column %1 now, which keeps the win, and ask again after the reply.</source>
        <translation>Juega ahora la columna %1, que conserva la victoria, y vuelve a preguntar tras la respuesta.</translation>
    </message>
    <message>
        <source>When %1 takes one of %2 and %3, take the other.</source>
        <translation>Cuando %1 ocupe una de las casillas %2 y %3, ocupa tú la otra.</translation>
    </message>
    <message>
        <source>The same goes for %1.</source>
        <translation>Lo mismo vale para %1.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanPanel</name>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>Hide Plan</source>
        <translation>Ocultar el plan</translation>
    </message>
    <message>
        <source>Winning and blocking come first.</source>
        <translation>Lo primero es ganar y bloquear.</translation>
    </message>
    <message>
        <source>A link: when the other side takes one end, take the other.</source>
        <translation>Un enlace: cuando el rival ocupe un extremo, ocupa tú el otro.</translation>
    </message>
    <message>
        <source>A number: otherwise take the smallest within reach.</source>
        <translation>Un número: si no, ocupa el menor a tu alcance.</translation>
    </message>
    <message>
        <source>How to Read It</source>
        <translation>Cómo se lee</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PlanPractice</name>
    <message>
        <source>That leaves the plan</source>
        <translation>Te has salido del plan</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The plan wins!</source>
        <translation>¡El plan gana!</translation>
    </message>
    <message>
        <source>The plan holds the tie</source>
        <translation>El plan mantiene el empate</translation>
    </message>
    <message>
        <source>Once more, the computer may try other replies.</source>
        <translation>Si repites, el ordenador puede probar otras respuestas.</translation>
    </message>
    <message>
        <source>Once More</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Follow the plan</source>
        <translation>Sigue el plan</translation>
    </message>
    <message>
        <source>%1 played %2. What does the plan say?</source>
        <translation>%1 ha jugado en %2. ¿Qué dice el plan?</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>Juega el ordenador</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Playing</name>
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
        <source>%1 gave up.</source>
        <translation>%1 se ha rendido.</translation>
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
        <source>You have been winning at this level. Ready for %1?</source>
        <translation>Este nivel ya se te da bien. ¿Te atreves con el nivel %1?</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana el ordenador</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Te has rendido.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Redo goes on with the game; a new move starts another line.</source>
        <translation>«Rehacer» continúa la partida; una jugada nueva abre otra variante.</translation>
    </message>
    <message>
        <source>Click a column, or press 1 to %1.</source>
        <translation>Haz clic en una columna o pulsa del 1 al %1.</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>Juega el ordenador</translation>
    </message>
    <message>
        <source>The game waits while you look back.</source>
        <translation>La partida espera mientras ves jugadas anteriores.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>A side line, not the game as played.</source>
        <translation>Una variante secundaria, no la partida que se jugó.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Send your move to your friend, and paste the reply here.</source>
        <translation>Envía tu jugada a tu rival y pega aquí su respuesta.</translation>
    </message>
    <message>
        <source>It left the course Beat Perfect.</source>
        <translation>Se sale del curso «Gana a Perfecto».</translation>
    </message>
    <message>
        <source>It left the course Beat Perfect, which has %1.</source>
        <translation>Se sale del curso «Gana a Perfecto», que indica %1.</translation>
    </message>
    <message>
        <source>A side line: %1 plays column %2, not column %3.</source>
        <translation>Una variante: %1 juega la columna %2, no la %3.</translation>
    </message>
    <message>
        <source>Perfect has been exact since move %1.</source>
        <translation>El nivel Perfecto es exacto desde la jugada %1.</translation>
    </message>
    <message>
        <source>Perfect had to estimate its last move.</source>
        <translation>El nivel Perfecto tuvo que estimar su última jugada.</translation>
    </message>
    <message>
        <source>Perfect was exact from move %1 on.</source>
        <translation>El nivel Perfecto fue exacto desde la jugada %1.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Program</name>
    <message>
        <source>The program failed with exit status %1.</source>
        <translation>El programa ha fallado con el código de salida %1.</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>El programa se ha cerrado de forma inesperada.</translation>
    </message>
    <message>
        <source>The program could not be started.</source>
        <translation>No se ha podido iniciar el programa.</translation>
    </message>
    <message>
        <source>The program ran past its time limit of %1 s.</source>
        <translation>El programa ha superado su límite de %1 s.</translation>
    </message>
    <message>
        <source>The program printed more than 64 KiB.</source>
        <translation>El programa ha escrito más de 64 KiB.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Se ha detenido el programa.</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>El comando está vacío.</translation>
    </message>
    <message>
        <source>A quote in the command is not closed.</source>
        <translation>Hay unas comillas sin cerrar en el comando.</translation>
    </message>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>No se ha encontrado el programa «%1».</translation>
    </message>
    <message>
        <source>“%1” is not executable. Put its interpreter, such as python3, before it.</source>
        <translation>«%1» no es ejecutable. Pon delante su intérprete, como python3.</translation>
    </message>
    <message>
        <source>The program printed nothing.</source>
        <translation>El programa no ha escrito nada.</translation>
    </message>
    <message>
        <source>The program printed “%1”, which is not a column.</source>
        <translation>El programa ha escrito «%1», que no es una columna.</translation>
    </message>
    <message>
        <source>The program’s move is illegal. %1</source>
        <translation>La jugada del programa no es válida. %1</translation>
    </message>
    <message>
        <source>Columns count from 1.</source>
        <translation>Las columnas se cuentan desde 1.</translation>
    </message>
    <message>
        <source>The board file for the program could not be written (%1).</source>
        <translation>No se ha podido escribir el archivo del tablero para el programa (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramEditor</name>
    <message>
        <source>Solver</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>Co&amp;mando:</translation>
    </message>
    <message>
        <source>python3 ~/solver.py</source>
        <translation>python3 ~/motor.py</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Examinar…</translation>
    </message>
    <message>
        <source>&amp;Time for a move:</source>
        <translation>&amp;Tiempo por jugada:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>For each move the command is run, without a shell, with the path of a board file as its last argument. That file has the rows from the top (0 is empty, 1 Red, 2 Yellow) and then the player to move. The program prints a column, counted from 1.</source>
        <translation>En cada jugada se ejecuta el comando, sin shell, con la ruta de un archivo de tablero como último argumento. Ese archivo contiene las filas desde arriba (0 es vacía, 1 Rojo, 2 Amarillo) y luego el jugador al que le toca. El programa escribe una columna, contada desde 1.</translation>
    </message>
    <message>
        <source>Choose the Program</source>
        <translation>Elegir el programa</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Ponle un nombre.</translation>
    </message>
    <message>
        <source>Another solver has that name.</source>
        <translation>Ya hay otro motor con ese nombre.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramPanel</name>
    <message>
        <source>Your Own Solver</source>
        <translation>Tu propio motor</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>Nivel:</translation>
    </message>
    <message>
        <source>Watch a Game</source>
        <translation>Ver una partida</translation>
    </message>
    <message>
        <source>Games:</source>
        <translation>Partidas:</translation>
    </message>
    <message>
        <source>Play a Match</source>
        <translation>Disputar un duelo</translation>
    </message>
    <message>
        <source>Positions:</source>
        <translation>Posiciones:</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Grade on a File…</source>
        <translation>Evaluar con un archivo…</translation>
    </message>
    <message>
        <source>Kept the result:</source>
        <translation>Mantuvo el resultado:</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>Medio juego</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Wrong answers (click one to see it on the board):</source>
        <translation>Respuestas erróneas (haz clic en una para verla en el tablero):</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Another Trial</source>
        <translation>Otra prueba</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A tie became a loss</source>
        <translation>De empate a derrota</translation>
    </message>
    <message>
        <source>A win became a tie</source>
        <translation>De victoria a empate</translation>
    </message>
    <message>
        <source>A win became a loss</source>
        <translation>De victoria a derrota</translation>
    </message>
    <message>
        <source>Remove %1 from the list? Its command is: %2</source>
        <translation>¿Quitar «%1» de la lista? Su comando es: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Positions, One Move String a Line</source>
        <translation>Posiciones: una serie de jugadas por línea</translation>
    </message>
    <message>
        <source>%1: no move in this position. %2</source>
        <translation>%1: sin jugada en esta posición. %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 done.</source>
        <translation>%1: van %2 de %3.</translation>
    </message>
    <message>
        <source>Forfeited for want of a legal move: %1.</source>
        <translation>Perdidas por no dar una jugada válida: %1.</translation>
    </message>
    <message>
        <source>%1: %2 won, %3 tied, %4 lost. The score is %5; with 95% confidence, between %6 and %7.</source>
        <translation>%1: ganadas %2, empatadas %3, perdidas %4. Obtiene un %5; con una confianza del 95 %, entre el %6 y el %7.</translation>
    </message>
    <message>
        <source>%1 of %2 (%3)</source>
        <translation>%1 de %2 (%3)</translation>
    </message>
    <message>
        <source>The empty board</source>
        <translation>Tablero vacío</translation>
    </message>
    <message>
        <source>Trials so far:</source>
        <translation>Pruebas hasta ahora:</translation>
    </message>
    <message>
        <source>Show Traceback</source>
        <translation>Ver la traza del error</translation>
    </message>
    <message>
        <source>Add a program that is given a board file and prints a column. New Game then offers it as an opponent.</source>
        <translation>Añade un programa que reciba un archivo de tablero y escriba una columna. Después aparece como rival en «Nueva partida».</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ProgramTrial</name>
    <message numerus="yes">
        <source>%n line(s) of the file could not be used.</source>
        <translation>
            <numerusform>No se ha podido usar %n línea del archivo.</numerusform>
            <numerusform>No se han podido usar %n líneas del archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no move strings.</source>
        <translation>El archivo no tiene series de jugadas.</translation>
    </message>
    <message>
        <source>Stopped, since it keeps failing in the same way. %1</source>
        <translation>Se ha detenido porque sigue fallando de la misma forma. %1</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PuzzlePanel</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>A wrong move ends the streak. A puzzle solved with a hint does not count.</source>
        <translation>Una jugada equivocada corta la racha. Si pides consejo, el problema no cuenta.</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::PuzzleTrainer</name>
    <message>
        <source>Two threats at once</source>
        <translation>Dos amenazas a la vez</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Amenazas apiladas</translation>
    </message>
    <message>
        <source>Forcing moves</source>
        <translation>Jugadas forzantes</translation>
    </message>
    <message>
        <source>A quiet move</source>
        <translation>Una jugada tranquila</translation>
    </message>
    <message>
        <source>The only defence</source>
        <translation>La única defensa</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un problema…</translation>
    </message>
    <message>
        <source>The puzzle of %1.</source>
        <translation>El problema del %1.</translation>
    </message>
    <message>
        <source>%1 to play and not lose</source>
        <translation>%1 juega y no pierde</translation>
    </message>
    <message>
        <source>Only one column holds. Every other loses within %1 moves.</source>
        <translation>Solo una columna te salva. Las demás pierden en %1 jugadas o menos.</translation>
    </message>
    <message>
        <source>%1 to play and win in %2</source>
        <translation>%1 juega y gana en %2</translation>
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
        <source>Your rating rises by %1.</source>
        <translation>Tu puntuación sube %1.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Theme: %1.</source>
        <translation>Tema: %1.</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Otro problema</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Retry</name>
    <message>
        <source>Find a better move for %1</source>
        <translation>Busca una jugada mejor para %1</translation>
    </message>
    <message>
        <source>The game stays as it was.</source>
        <translation>La partida queda como estaba.</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Buscando todavía…</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Esa no es</translation>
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
        <source>That is the best move</source>
        <translation>Esa es la mejor jugada</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>Esa es una buena jugada</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::ReviewGraph</name>
    <message>
        <source>Who could force a win</source>
        <translation>Quién podía forzar la victoria</translation>
    </message>
    <message>
        <source>A longer bar is a nearer win; a pale one is an estimate.</source>
        <translation>Cuanto más larga es la barra, más cerca está la victoria; las barras claras son estimaciones.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Rules</name>
    <message>
        <source>A board has from 4 to 9 columns and rows.</source>
        <translation>Un tablero tiene de 4 a 9 columnas y filas.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SetUp</name>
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
        <source>The disc in column %1, row %2 is taken out.</source>
        <translation>Ficha retirada de la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>Nothing was saved. Choose Play first, to make this position the game.</source>
        <translation>No se ha guardado nada. Elige primero «Jugar» para que esta posición sea la partida.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SetUpPanel</name>
    <message>
        <source>Disc to add</source>
        <translation>Color de la ficha</translation>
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
        <source>Best line: %1 of %2</source>
        <translation>Mejor variante: %1 de %2</translation>
    </message>
    <message>
        <source>Shown on your move.</source>
        <translation>Se muestra en tu turno.</translation>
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
        <source>Go back a move to see it.</source>
        <translation>Retrocede una jugada para verla.</translation>
    </message>
    <message>
        <source>Show the whole line on the board</source>
        <translation>Mostrar toda la variante en el tablero</translation>
    </message>
    <message>
        <source>Accuracy is the share of a side’s moves that were no mistake.</source>
        <translation>La precisión es el porcentaje de jugadas de un bando que no fueron errores.</translation>
    </message>
    <message>
        <source>Review of a side line</source>
        <translation>Repaso de una variante</translation>
    </message>
    <message>
        <source>Goes to your first move that the course Beat Perfect does not teach.</source>
        <translation>Va a tu primera jugada que el curso «Gana a Perfecto» no enseña.</translation>
    </message>
    <message>
        <source>%1 begins: %2</source>
        <extracomment>%1 is Red or Yellow, and %2 the columns of the next moves, such as &quot;4, 4, 5&quot;.</extracomment>
        <translation>Empieza %1: %2</translation>
    </message>
    <message>
        <source>Estimated at depth %1.</source>
        <translation>Estimado a profundidad %1.</translation>
    </message>
    <message>
        <source>Estimated so far…</source>
        <translation>Estimación provisional…</translation>
    </message>
    <message>
        <source>Left the Course: Move %1</source>
        <translation>Fuera del curso: jugada %1</translation>
    </message>
    <message>
        <source>No Deciding Move</source>
        <translation>Sin jugada decisiva</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::SidesDialog</name>
    <message>
        <source>Open Several Games</source>
        <translation>Abrir varias partidas</translation>
    </message>
    <message>
        <source>Which side did you play?</source>
        <translation>¿Con qué color jugaste?</translation>
    </message>
    <message>
        <source>&amp;Red in All</source>
        <translation>&amp;Rojo en todas</translation>
    </message>
    <message>
        <source>&amp;Yellow in All</source>
        <translation>A&amp;marillo en todas</translation>
    </message>
    <message>
        <source>Not my game</source>
        <translation>No es mía</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>%1 after move %2</source>
        <translation>%1 tras la jugada %2</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Study</name>
    <message>
        <source>Analysis: %1 to move</source>
        <translation>Análisis: juega %1</translation>
    </message>
    <message>
        <source>Try either side’s moves. Undo goes back.</source>
        <translation>Prueba jugadas de ambos bandos. «Deshacer» vuelve atrás.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Analysis: %1 wins</source>
        <translation>Análisis: gana %1</translation>
    </message>
    <message>
        <source>Analysis: a tie</source>
        <translation>Análisis: empate</translation>
    </message>
    <message>
        <source>Undo goes back.</source>
        <translation>«Deshacer» vuelve atrás.</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Table</name>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repaso</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Lista de jugadas</translation>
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
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>&amp;Threats</source>
        <translation>A&amp;menazas</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Ponerlo a prueba</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Subir de nivel</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>Search &amp;Depth…</source>
        <translation>Pro&amp;fundidad de búsqueda…</translation>
    </message>
    <message>
        <source>Your Own &amp;Solver</source>
        <translation>&amp;Tu propio motor</translation>
    </message>
    <message>
        <source>Show Better Move</source>
        <translation>Ver una jugada mejor</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Error siguiente</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>parlour::connect4::Tutor</name>
    <message>
        <source>Step %1 of %2: you are %3</source>
        <translation>Paso %1 de %2: juegas con %3</translation>
    </message>
    <message>
        <source>In this lesson, answer on top: play %1.</source>
        <translation>En esta lección, responde encima: juega en %1.</translation>
    </message>
    <message>
        <source>Right. Now win in %1.</source>
        <translation>Correcto. Ahora gana en %1.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>That was the last lesson</source>
        <translation>Esa era la última lección</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Lección terminada</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Back to Course</source>
        <translation>Volver al curso</translation>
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
        <source>Exact</source>
        <translation>Exacta</translation>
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
        <translation>Del 1 al 9</translation>
    </message>
    <message>
        <source>Drop a disc into that column</source>
        <translation>Echar una ficha en esa columna</translation>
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
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>A good move keeps the result but is not the best. A mistake turns a win into a tie or a loss, or a tie into a loss. Choose one in the list to try it again.</source>
        <translation>Una jugada buena mantiene el resultado, pero no es la mejor. Un error convierte una victoria en empate o derrota, o un empate en derrota. Elige uno en la lista para reintentarlo.</translation>
    </message>
    <message>
        <source>The coach waits until this game has ended.</source>
        <translation>El entrenador espera a que termine esta partida.</translation>
    </message>
    <message>
        <source>Arrow keys in the move list</source>
        <translation>Flechas en la lista de jugadas</translation>
    </message>
    <message>
        <source>Left and right along a line, up and down through all lines</source>
        <translation>Izquierda y derecha, por una variante; arriba y abajo, por todas</translation>
    </message>
    <message>
        <source>Hide the hint or the plan, or go back to the game</source>
        <translation>Ocultar el consejo o el plan, o volver a la partida</translation>
    </message>
    <message>
        <source>Hint gives the idea, and then the column. Analysis shows what every column is worth: “Win in 5” means that you win with your fifth disc from now, whatever the other side does. Where the end is too far to see you get an estimate: above 0 is good for Red, below 0 for Yellow.</source>
        <translation>«Consejo» da la idea, y luego la columna. «Análisis» muestra lo que vale cada columna: «Gana en 5» significa que ganas con tu quinta ficha a partir de ahora, haga lo que haga el rival. Si el final queda demasiado lejos, recibes una estimación: mayor que 0 favorece a Rojo; menor, a Amarillo.</translation>
    </message>
    <message>
        <source>Threats and plans</source>
        <translation>Amenazas y planes</translation>
    </message>
    <message>
        <source>A threat is an empty cell that would complete a four. It is odd or even by its row. Cells are named by letter and row: a1 is at the bottom left.</source>
        <translation>Una amenaza es una casilla vacía que completaría un cuatro en raya. Es par o impar según su fila. Las casillas se nombran por letra y fila: a1 está abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Search Depth</source>
        <translation>Profundidad de búsqueda</translation>
    </message>
    <message>
        <source>How many single moves should hints and analysis look ahead? Exact looks to the end.</source>
        <translation>¿Cuántas jugadas, sumando las de ambos bandos, deben calcular los consejos y el análisis? «Exacta» calcula hasta el final.</translation>
    </message>
    <message>
        <source>JPEG image (*.jpg *.jpeg)</source>
        <translation>Imagen JPEG (*.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The picture was not saved. Parlour cannot write “.%1” files: end the name with .png, .jpg or .svg.</source>
        <translation>No se ha guardado la imagen. Parlour no puede crear archivos «.%1»: usa un nombre que acabe en .png, .jpg o .svg.</translation>
    </message>
    <message>
        <source>Left and Right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Elegir una columna</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Go through the cells of that column</source>
        <translation>Recorrer las casillas de esa columna</translation>
    </message>
    <message>
        <source>Solver: %1</source>
        <translation>Motor: %1</translation>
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
        <source>A plan wins, or holds a tie, without looking ahead: answer each disc at the other end of its link, and otherwise take the numbered cells in order. Every plan is proved against every reply.</source>
        <translation>Un plan gana, o mantiene el empate, sin necesidad de calcular: responde a cada ficha en el otro extremo de su enlace y, si no, ocupa por orden las casillas numeradas. Todo plan está demostrado contra cualquier respuesta.</translation>
    </message>
    <message>
        <source>Accuracy is the share of a side’s moves that were no mistake. The graph shows who could force a win after each move: a longer bar is a nearer win, and a pale one an estimate.</source>
        <translation>La precisión es el porcentaje de jugadas de un bando que no fueron errores. El gráfico muestra quién podía forzar la victoria tras cada jugada: cuanto más larga es la barra, más cerca está la victoria; las barras claras son estimaciones.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::CheckView</name>
    <message>
        <source>Leave out the words that a pupil knows</source>
        <translation>Omitir las palabras que cada alumno ya sabe</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, ha terminado</translation>
    </message>
    <message>
        <source>There is no voice, so a word without a clue is shown until the pupil types.</source>
        <translation>No hay voz, así que una palabra sin pista se muestra hasta que el alumno escribe.</translation>
    </message>
    <message>
        <source>The teacher reads the words aloud, in the list’s order</source>
        <translation>El docente dicta las palabras en el orden de la lista</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::CheckedAnswer</name>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Only a capital letter is missing</source>
        <translation>Solo falta una mayúscula</translation>
    </message>
    <message>
        <source>Only an accent is wrong</source>
        <translation>Solo falla un acento</translation>
    </message>
    <message>
        <source>Only the article is missing</source>
        <translation>Solo falta el artículo</translation>
    </message>
    <message>
        <source>Only the article is wrong</source>
        <translation>Solo falla el artículo</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>No del todo</translation>
    </message>
    <message>
        <source>It is %1, spelt %2.</source>
        <translation>Es %1, y se escribe %2.</translation>
    </message>
    <message>
        <source>You typed %1.</source>
        <translation>Has escrito %1.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ClassView</name>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Round of the Weak Words</source>
        <translation>Ronda de refuerzo</translation>
    </message>
    <message>
        <source>Sheet of the Weak Words</source>
        <translation>Ficha de refuerzo</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>&amp;Add Pupils…</source>
        <translation>&amp;Añadir alumnos…</translation>
    </message>
    <message>
        <source>&amp;New Class…</source>
        <translation>&amp;Nueva clase…</translation>
    </message>
    <message>
        <source>Rename the &amp;Class…</source>
        <translation>Renombrar la &amp;clase…</translation>
    </message>
    <message>
        <source>Remove the C&amp;lass…</source>
        <translation>Eliminar la c&amp;lase…</translation>
    </message>
    <message>
        <source>&amp;Rename %1…</source>
        <translation>&amp;Renombrar a %1…</translation>
    </message>
    <message>
        <source>Rename a Pupil (click their row first)</source>
        <translation>Renombrar a un alumno (haz clic antes en su fila)</translation>
    </message>
    <message>
        <source>Re&amp;move %1…</source>
        <translation>&amp;Eliminar a %1…</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>That name is taken. Name:</source>
        <translation>Ese nombre ya está en uso. Nombre:</translation>
    </message>
    <message>
        <source>Remove %1 and all their marks? This cannot be undone.</source>
        <translation>¿Eliminar a %1, con todas sus notas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove “%1”, its pupils and all their marks? This cannot be undone.</source>
        <translation>¿Eliminar «%1», con sus alumnos y todas sus notas? No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Classroom</name>
    <message>
        <source>Reading the word list…</source>
        <translation>Leyendo la lista de palabras…</translation>
    </message>
    <message>
        <source>Click each word that is wrong</source>
        <translation>Haz clic en cada palabra mal escrita</translation>
    </message>
    <message>
        <source>The pupil’s other words count as right. The first column ticks a test without a fault, or takes a test back.</source>
        <translation>Las demás palabras del alumno cuentan como correctas. La primera columna marca una prueba sin faltas, o anula una prueba.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Spelling Check</source>
        <translation>Prueba de ortografía</translation>
    </message>
    <message>
        <source>Tick a Paper Test</source>
        <translation>Corregir prueba en papel</translation>
    </message>
    <message>
        <source>Hardest: %1</source>
        <translation>Las más difíciles: %1</translation>
    </message>
    <message numerus="yes">
        <source>The first %n word(s) of the list.</source>
        <translation>
            <numerusform>Solo %n palabra: la primera de la lista.</numerusform>
            <numerusform>Las %n primeras palabras de la lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>No weak words in checks or paper tests so far.</source>
        <translation>De momento, las pruebas no muestran palabras por reforzar.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ComputerSeat</name>
    <message>
        <source>Every letter has been asked, but some places are empty.</source>
        <translation>Ya se han preguntado todas las letras, pero quedan posiciones vacías.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Cover</name>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Guess the word, in any language and from any list.</source>
        <translation>Adivina la palabra, en cualquier idioma y con cualquier lista.</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Palabra %1 de %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empate</translation>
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
</context>
<context>
    <name>parlour::hangman::LadderChart</name>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezada</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Recordada</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Aprendida</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your week</source>
        <translation>Tu semana</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListCommands</name>
    <message>
        <source>Reading the word list…</source>
        <translation>Leyendo la lista de palabras…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Word List</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some words first.</source>
        <translation>No hay texto que pegar. Copia primero algunas palabras.</translation>
    </message>
    <message>
        <source>The list was saved as a new one. My Lists has it.</source>
        <translation>La lista se ha guardado como una nueva. Está en «Mis listas».</translation>
    </message>
    <message>
        <source>That has no words, and looks like a game of Connect Four. Paste it there.</source>
        <translation>Eso no tiene palabras y parece una partida de Cuatro en raya. Pégalo allí.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListCorrections</name>
    <message>
        <source>Click a column’s head, or a row, to say what it is.</source>
        <translation>Haz clic en la cabecera de una columna, o en una fila, para indicar qué es.</translation>
    </message>
    <message>
        <source>The table as it was read</source>
        <translation>La tabla tal como se ha leído</translation>
    </message>
    <message>
        <source>The space bar offers what to do with this row and this column.</source>
        <translation>La barra espaciadora muestra qué se puede hacer con esta fila y esta columna.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Hoja:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>Sepa&amp;rador:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>Show &amp;articles and bracketed parts from the start</source>
        <translation>Mostrar &amp;artículos y paréntesis desde el inicio</translation>
    </message>
    <message>
        <source>Ta&amp;ke the first of “sofa / couch”</source>
        <translation>&amp;Usar la primera de «sofá / diván»</translation>
    </message>
    <message>
        <source>Leave out n&amp;umbers and bullets before words</source>
        <translation>Omitir números y &amp;viñetas iniciales</translation>
    </message>
    <message>
        <source>Leave out num&amp;bers after words</source>
        <translation>Omitir núm&amp;eros tras las palabras</translation>
    </message>
    <message>
        <source>Leave out p&amp;ossessives, such as “otter’s”</source>
        <translation>Omitir p&amp;osesivos, como «otter’s»</translation>
    </message>
    <message>
        <source>Leave out na&amp;mes (words with a capital)</source>
        <translation>Omitir nombres propios (con &amp;mayúscula)</translation>
    </message>
    <message>
        <source>A remark in brackets is the &amp;clue</source>
        <translation>Lo que va entre paréntesis es la pi&amp;sta</translation>
    </message>
    <message>
        <source>The clue runs to the end of its l&amp;ine</source>
        <translation>La pista llega al final de la &amp;línea</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No hay</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Dos puntos</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Signo igual</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Choose one, or type your own</source>
        <translation>Elige uno o escribe otro</translation>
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
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Todas las hojas</translation>
    </message>
    <message>
        <source>Par&amp;t:</source>
        <translation>Par&amp;te:</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Palabras</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>P&amp;istas</translation>
    </message>
    <message>
        <source>&amp;Spare Clues, for Rows Without One</source>
        <translation>Pistas de &amp;reserva, para filas sin pista</translation>
    </message>
    <message>
        <source>&amp;Topics</source>
        <translation>&amp;Temas</translation>
    </message>
    <message>
        <source>&amp;Not Used</source>
        <translation>&amp;Sin usar</translation>
    </message>
    <message>
        <source>&amp;Every Column Holds Words</source>
        <translation>Todas las &amp;columnas tienen palabras</translation>
    </message>
    <message>
        <source>&amp;Play This Row</source>
        <translation>&amp;Jugar con esta fila</translation>
    </message>
    <message>
        <source>&amp;Leave It Out</source>
        <translation>&amp;Omitirla</translation>
    </message>
    <message>
        <source>Make It a &amp;Heading</source>
        <translation>Convertirla en &amp;encabezado</translation>
    </message>
    <message>
        <source>Leave Out All Rows &amp;Above</source>
        <translation>Omitir todas las filas &amp;anteriores</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListEditor</name>
    <message>
        <source>Word List</source>
        <translation>Lista de palabras</translation>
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
        <source>Save a &amp;Copy…</source>
        <translation>Guardar una c&amp;opia…</translation>
    </message>
    <message>
        <source>Save and Play</source>
        <translation>Guardar y jugar</translation>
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
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Select the words to remove.</source>
        <translation>Selecciona las palabras que quieres quitar.</translation>
    </message>
    <message>
        <source>The list has no words yet.</source>
        <translation>La lista aún no tiene palabras.</translation>
    </message>
    <message>
        <source>Parlour ended before this list was saved. It is as you left it.</source>
        <translation>Parlour se cerró antes de guardar esta lista. Está como la dejaste.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Ne&amp;xt Problem</source>
        <translation>&amp;Siguiente error</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListPreview</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Skipped words</source>
        <translation>Palabras omitidas</translation>
    </message>
    <message>
        <source>&amp;Guess Again</source>
        <translation>&amp;Deducir de nuevo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation>Leyendo… %1 %</translation>
    </message>
    <message>
        <source>Skipped (%1)</source>
        <translation>Omitidas (%1)</translation>
    </message>
    <message>
        <source>The first %1 rows are shown.</source>
        <translation>Se muestran las primeras %1 filas.</translation>
    </message>
    <message>
        <source>Up&amp;date my list of this name, so that practice goes on</source>
        <translation>Actuali&amp;zar mi lista con este nombre, para seguir con la práctica</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Words (%1)</source>
        <translation>Palabras (%1)</translation>
    </message>
    <message>
        <source>Word List</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Not &amp;Right?</source>
        <translation>¿No está &amp;bien?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::ListPreviewModel</name>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Spare clues</source>
        <translation>Pistas de reserva</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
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
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MarkTable</name>
    <message>
        <source>Pupils by words</source>
        <translation>Alumnos y palabras</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MarkTableModel</name>
    <message>
        <source>%1: %2 of %3 right</source>
        <translation>%1: %2 de %3 correctas</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>sin preguntar</translation>
    </message>
    <message>
        <source>typed “%1”</source>
        <translation>escribió «%1»</translation>
    </message>
    <message>
        <source>due again</source>
        <translation>pendiente de nuevo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message numerus="yes">
        <source>%n weak</source>
        <translation>
            <numerusform>%n por reforzar</numerusform>
            <numerusform>%n por reforzar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Markbook</name>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>shaky</source>
        <translation>dudosa</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Por reforzar</translation>
    </message>
    <message>
        <source>Weak pupils</source>
        <translation>Alumnos que necesitan refuerzo</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Model</name>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>It is not your turn to guess.</source>
        <translation>No te toca adivinar.</translation>
    </message>
    <message>
        <source>First mark every place where %1 stands.</source>
        <translation>Marca primero cada posición donde va la %1.</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Leyendo la lista de palabras…</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::MyListsDialog</name>
    <message>
        <source>My Lists</source>
        <translation>Mis listas</translation>
    </message>
    <message>
        <source>My lists</source>
        <translation>Mis listas</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>C&amp;olumnas…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The lists that you open, paste or write will be here.</source>
        <translation>Aquí aparecerán las listas que abras, pegues o escribas.</translation>
    </message>
    <message>
        <source>Made in Parlour</source>
        <translation>Creada en Parlour</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>Rec&amp;uperar</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Quitada: %1</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Borrar…</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translation>Sigue los cambios de %1</translation>
    </message>
    <message>
        <source>From %1. If that file has moved, open it and the list follows it again.</source>
        <translation>De %1. Si ese archivo ha cambiado de sitio, ábrelo y la lista volverá a seguir sus cambios.</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>¿Borrar «%1» para siempre?</translation>
    </message>
    <message>
        <source>For another Parlour (*.%1)</source>
        <translation>Para otro Parlour (*.%1)</translation>
    </message>
    <message>
        <source>Word lists (*.txt)</source>
        <translation>Listas de palabras (*.txt)</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>Exportar la lista</translation>
    </message>
    <message>
        <source>The list was exported.</source>
        <translation>Se ha exportado la lista.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Narration</name>
    <message>
        <source>Clue: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>Words found: %1</source>
        <translation>Palabras acertadas: %1</translation>
    </message>
    <message>
        <source>%1 blanks</source>
        <extracomment>Letters in a row that are still hidden; always more than one.</extracomment>
        <translation>%1 huecos</translation>
    </message>
    <message>
        <source>New word. Place %1: %2</source>
        <extracomment>%1 is a position in the word, and %2 the letter there, or &quot;blank&quot;.</extracomment>
        <translation>Siguiente palabra. Posición %1: %2</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Posición %1: %2</translation>
    </message>
    <message>
        <source>blank</source>
        <extracomment>A letter that is still hidden.</extracomment>
        <translation>hueco</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The gap between two words.</extracomment>
        <translation>espacio</translation>
    </message>
    <message>
        <source>hyphen</source>
        <translation>guion</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>apóstrofo</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong guesses: %1</source>
        <translation>Fallos: %1</translation>
    </message>
    <message>
        <source>The score: %1</source>
        <extracomment>%1 is a list such as &quot;Owls 7, Foxes 2&quot;.</extracomment>
        <translation>Marcador: %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::NewGame</name>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>The Computer’s Word</source>
        <translation>La palabra del ordenador</translation>
    </message>
    <message>
        <source>Guess one word after another.</source>
        <translation>Adivina una palabra tras otra.</translation>
    </message>
    <message>
        <source>One types a secret word, and the other guesses.</source>
        <translation>Uno escribe una palabra secreta y el otro la adivina.</translation>
    </message>
    <message>
        <source>(each miss pops one)</source>
        <translation>(cada fallo pincha uno)</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Misses allowed:</source>
        <translation>&amp;Fallos permitidos:</translation>
    </message>
    <message>
        <source>&amp;Balloons:</source>
        <translation>&amp;Globos:</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Learn words until you can write them.</source>
        <translation>Aprende palabras hasta saber escribirlas.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Two to eight guess in turn.</source>
        <translation>De dos a ocho adivinan por turnos.</translation>
    </message>
    <message>
        <source>The Computer Guesses</source>
        <translation>El ordenador adivina</translation>
    </message>
    <message>
        <source>You think of the word.</source>
        <translation>Tú piensas la palabra.</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Tramposo</translation>
    </message>
    <message>
        <source>The word keeps changing.</source>
        <translation>La palabra va cambiando.</translation>
    </message>
    <message>
        <source>Word&amp;s:</source>
        <translation>Palabra&amp;s:</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Modo de juego</translation>
    </message>
    <message>
        <source>Word after word</source>
        <translation>Palabra tras palabra</translation>
    </message>
    <message>
        <source>How many can you find?</source>
        <translation>¿Cuántas adivinas?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Openings</name>
    <message>
        <source>This word cannot be played. %1</source>
        <translation>No se puede jugar con esta palabra. %1</translation>
    </message>
    <message>
        <source>Say how many letters your word has, from 1 to %1.</source>
        <translation>Indica cuántas letras tiene tu palabra, de 1 a %1.</translation>
    </message>
    <message>
        <source>Name at least two teams, each differently.</source>
        <translation>Escribe al menos dos nombres de equipo distintos.</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n equipo</numerusform>
            <numerusform>%n equipos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::OverviewPage</name>
    <message>
        <source>Ask &amp;meanings too</source>
        <translation>Preguntar también &amp;significados</translation>
    </message>
    <message>
        <source>&amp;Stop List</source>
        <translation>&amp;Dejar la lista</translation>
    </message>
    <message>
        <source>Your lists and words</source>
        <translation>Tus listas y palabras</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vuelve</translation>
    </message>
    <message>
        <source>From each list</source>
        <translation>De cada lista</translation>
    </message>
    <message>
        <source>Its words no longer come up. What you know of them is kept.</source>
        <translation>Sus palabras dejan de salir. Lo que ya sabes de ellas se conserva.</translation>
    </message>
    <message>
        <source>&amp;Add List…</source>
        <translation>Añadir &amp;lista…</translation>
    </message>
    <message>
        <source>New words a &amp;day:</source>
        <translation>Palabras n&amp;uevas al día:</translation>
    </message>
    <message>
        <source>Other Languages</source>
        <translation>Otros idiomas</translation>
    </message>
    <message>
        <source>Words that you missed in games</source>
        <translation>Palabras que fallaste en partidas</translation>
    </message>
    <message>
        <source>%1 of %2 learnt</source>
        <translation>Aprendidas: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n pendiente</numerusform>
            <numerusform>%n pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Mañana</translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>Dentro de %n día</numerusform>
            <numerusform>Dentro de %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>This word has slipped.</source>
        <translation>En esta palabra hubo un fallo.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::OwnLists</name>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>The word list is not in this library.</source>
        <translation>La lista de palabras no está en esta biblioteca.</translation>
    </message>
    <message>
        <source>%1 cannot be read now, so its earlier words are played. %2</source>
        <translation>Ahora no se puede leer %1, así que se juega con las palabras que tenía antes. %2</translation>
    </message>
    <message>
        <source>%1 (until %2)</source>
        <translation>%1 (hasta %2)</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Page</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Playing</name>
    <message>
        <source>Try %1</source>
        <translation>Prueba la %1</translation>
    </message>
    <message>
        <source>It is a good guess, but it may be wrong.</source>
        <translation>Es una buena opción, pero puede fallar.</translation>
    </message>
    <message>
        <source>Pick a letter</source>
        <translation>Elige una letra</translation>
    </message>
    <message>
        <source>%1: pick a letter</source>
        <translation>%1: elige una letra</translation>
    </message>
    <message>
        <source>%1 That cost nothing.</source>
        <translation>%1 No cuenta como fallo.</translation>
    </message>
    <message>
        <source>Looking for a good letter…</source>
        <translation>Buscando una buena letra…</translation>
    </message>
    <message>
        <source>Read the clue under the word.</source>
        <translation>Lee la pista bajo la palabra.</translation>
    </message>
    <message>
        <source>Click it below, or type it.</source>
        <translation>Haz clic en ella abajo o escríbela.</translation>
    </message>
    <message>
        <source>No, it is not %1.</source>
        <translation>No, no es %1.</translation>
    </message>
    <message>
        <source>Here is a letter for you: %1.</source>
        <translation>Te regalo una letra: la %1.</translation>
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
        <source>Does your word have %1?</source>
        <translation>¿Tu palabra tiene la %1?</translation>
    </message>
    <message>
        <source>If it does, mark each place with a click or Space, then choose Yes.</source>
        <translation>Si la tiene, marca cada posición con un clic o con la barra espaciadora, y luego elige «Sí».</translation>
    </message>
    <message>
        <source>No known word fits your answers. If one was wrong, use Undo.</source>
        <translation>Ninguna palabra conocida encaja con tus respuestas. Si alguna era incorrecta, usa «Deshacer».</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Esperando la respuesta…</translation>
    </message>
    <message>
        <source>%1 is guessing</source>
        <translation>%1 está adivinando</translation>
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
        <source>An earlier move</source>
        <translation>Una jugada anterior</translation>
    </message>
    <message>
        <source>Redo goes on from here.</source>
        <translation>«Rehacer» continúa desde aquí.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>El ordenador está pensando…</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>No guess made it change its word.</source>
        <translation>Ningún intento le hizo cambiar de palabra.</translation>
    </message>
    <message>
        <source>It slipped through %1.</source>
        <translation>Se fue escabullendo por %1.</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>¡La has acertado!</translation>
    </message>
    <message>
        <source>Found!</source>
        <translation>¡Acertada!</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Saltada</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no ha podido ser</translation>
    </message>
    <message>
        <source>You beat the computer!</source>
        <translation>¡Has ganado al ordenador!</translation>
    </message>
    <message>
        <source>It could not find your word.</source>
        <translation>No ha acertado tu palabra.</translation>
    </message>
    <message>
        <source>The computer found it</source>
        <translation>El ordenador la ha acertado</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te has rendido</translation>
    </message>
    <message>
        <source>You win this word</source>
        <translation>Ganas esta palabra</translation>
    </message>
    <message>
        <source>%1 found it!</source>
        <translation>¡%1 la ha acertado!</translation>
    </message>
    <message>
        <source>%1 wins this word</source>
        <translation>%1 gana esta palabra</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Podium</name>
    <message numerus="yes">
        <source>Place %1: %2, %n point(s)</source>
        <translation>
            <numerusform>Puesto %1: %2, %n punto</numerusform>
            <numerusform>Puesto %1: %2, %n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PracticeOverview</name>
    <message>
        <source>Hints are for a word that is being asked.</source>
        <translation>Solo puedes pedir consejo cuando se te pregunta una palabra.</translation>
    </message>
    <message numerus="yes">
        <source>You have learnt %n more word(s)!</source>
        <translation>
            <numerusform>¡Has aprendido %n palabra más!</numerusform>
            <numerusform>¡Has aprendido %n palabras más!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) without a slip.</source>
        <translation>
            <numerusform>%1 de %n palabra sin un fallo.</numerusform>
            <numerusform>%1 de %n palabras sin un fallo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tomorrow: %n word(s).</source>
        <translation>
            <numerusform>Mañana: %n palabra.</numerusform>
            <numerusform>Mañana: %n palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next words come back in %n day(s).</source>
        <translation>
            <numerusform>Las próximas palabras vuelven dentro de %n día.</numerusform>
            <numerusform>Las próximas palabras vuelven dentro de %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Which words would you like to learn?</source>
        <translation>¿Qué palabras quieres aprender?</translation>
    </message>
    <message numerus="yes">
        <source>%n more word(s) for today</source>
        <translation>
            <numerusform>%n palabra más para hoy</numerusform>
            <numerusform>%n palabras más para hoy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) due</source>
        <translation>
            <numerusform>%n palabra pendiente</numerusform>
            <numerusform>%n palabras pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Nada más por hoy</translation>
    </message>
    <message>
        <source>Nothing is due today</source>
        <translation>Nada pendiente para hoy</translation>
    </message>
    <message>
        <source>Add a list below, or paste one of your own.</source>
        <translation>Añade una lista abajo, o pega una tuya.</translation>
    </message>
    <message>
        <source>Slipped: %1.</source>
        <translation>Con fallos: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PracticeViews</name>
    <message>
        <source>&amp;Listen</source>
        <translation>Esc&amp;uchar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>More New Words</source>
        <translation>Más palabras nuevas</translation>
    </message>
    <message>
        <source>Practise Anyway</source>
        <translation>Practicar igualmente</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Practising</name>
    <message>
        <source>It begins with %1.</source>
        <translation>Empieza por %1.</translation>
    </message>
    <message>
        <source>Practice is kept by itself. There is no game to save.</source>
        <translation>La práctica se guarda sola. No hay ninguna partida que guardar.</translation>
    </message>
    <message>
        <source>Sho&amp;w Me</source>
        <translation>Ver la s&amp;olución</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>A new word</source>
        <translation>Una palabra nueva</translation>
    </message>
    <message>
        <source>Look at it closely, and say it. Soon you will have to find it.</source>
        <translation>Mírala bien y dila. Pronto tendrás que adivinarla.</translation>
    </message>
    <message>
        <source>I Know It</source>
        <translation>Ya me la sé</translation>
    </message>
    <message>
        <source>A new word: %1. %2</source>
        <translation>Una palabra nueva: %1. %2</translation>
    </message>
    <message>
        <source>What does it mean?</source>
        <translation>¿Qué significa?</translation>
    </message>
    <message>
        <source>Click the meaning, or type its number.</source>
        <translation>Haz clic en el significado o escribe su número.</translation>
    </message>
    <message>
        <source>What does %1 mean?</source>
        <translation>¿Qué significa %1?</translation>
    </message>
    <message>
        <source>Type what you hear</source>
        <translation>Escribe lo que oigas</translation>
    </message>
    <message>
        <source>Type the word</source>
        <translation>Escribe la palabra</translation>
    </message>
    <message>
        <source>Type it whole, with its article, and press Enter.</source>
        <translation>Escríbela entera, con su artículo, y pulsa Intro.</translation>
    </message>
    <message>
        <source>Type it whole, and press Enter.</source>
        <translation>Escríbela entera y pulsa Intro.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>“%1” fits too, but another word is meant.</source>
        <translation>«%1» también encaja, pero se busca otra palabra.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Mira, tapa y escribe</translation>
    </message>
    <message>
        <source>Look at the word until you have it. Your first key covers it.</source>
        <translation>Mira la palabra hasta que te la sepas. Se tapará con la primera tecla.</translation>
    </message>
    <message>
        <source>Remember this word, and type it: %1</source>
        <translation>Recuerda esta palabra y escríbela: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Here it is</source>
        <translation>Aquí la tienes</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>No del todo</translation>
    </message>
    <message>
        <source>It comes once more, to try without help.</source>
        <translation>Saldrá una vez más, para que lo intentes sin ayuda.</translation>
    </message>
    <message>
        <source>Look at it well. It comes again.</source>
        <translation>Mírala bien. Volverá a salir.</translation>
    </message>
    <message>
        <source>It means: %1</source>
        <translation>Significa: %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::PupilsPage</name>
    <message>
        <source>A new class</source>
        <translation>Una clase nueva</translation>
    </message>
    <message>
        <source>More pupils</source>
        <translation>Más alumnos</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Clase %1</translation>
    </message>
    <message>
        <source>Name of the class:</source>
        <translation>Nombre de la clase:</translation>
    </message>
    <message>
        <source>Paste the class list, or type one name on each line:</source>
        <translation>Pega la lista de la clase, o escribe un nombre en cada línea:</translation>
    </message>
    <message>
        <source>To be added:</source>
        <translation>Se añadirán:</translation>
    </message>
    <message>
        <source>Only the names are kept. Pupils are not listed under People.</source>
        <translation>Solo se guardan los nombres. Los alumnos no aparecen en Personas.</translation>
    </message>
    <message>
        <source>That is too long for a class list. Up to %1 pupils can be added at once.</source>
        <translation>Es demasiado para una lista de clase. Se pueden añadir hasta %1 alumnos de una vez.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Pupil(s)</source>
        <translation>
            <numerusform>Añadir %n alumno</numerusform>
            <numerusform>Añadir %n alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Pupils</source>
        <translation>Añadir alumnos</translation>
    </message>
    <message>
        <source>The text has no name that is new to the class.</source>
        <translation>El texto no tiene ningún nombre nuevo para la clase.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RiddleView</name>
    <message>
        <source>The word</source>
        <translation>La palabra</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Round</name>
    <message>
        <source>Found</source>
        <translation>Acertada</translation>
    </message>
    <message>
        <source>Found with help</source>
        <translation>Acertada con ayuda</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallada</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Saltada</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fallos</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RoundPlay</name>
    <message>
        <source>&amp;New Round</source>
        <translation>Nueva &amp;ronda</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>&amp;Resumen</translation>
    </message>
    <message>
        <source>New Game starts a round with other teams.</source>
        <translation>«Nueva partida» empieza una ronda con otros equipos.</translation>
    </message>
    <message>
        <source>The teams are in the middle of a round. Leave it? My Games keeps it.</source>
        <translation>Los equipos están a mitad de una ronda. ¿Dejarla? Se conserva en «Mis partidas».</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) found</source>
        <translation>
            <numerusform>Acertadas: %1 de %n palabra</numerusform>
            <numerusform>Acertadas: %1 de %n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one was missed.</source>
        <translation>Ni una palabra fallada.</translation>
    </message>
    <message>
        <source>Try the missed words again?</source>
        <translation>¿Repetir las palabras falladas?</translation>
    </message>
    <message>
        <source>The winner: %1!</source>
        <translation>¡Victoria para %1!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Empate: %1</translation>
    </message>
    <message>
        <source>Play the Missed Words</source>
        <translation>Repetir las falladas</translation>
    </message>
    <message>
        <source>Missed words: %1</source>
        <translation>Palabras falladas: %1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Acertadas</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for %1.</source>
        <translation>
            <numerusform>%n punto para %1.</numerusform>
            <numerusform>%n puntos para %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Rules</name>
    <message>
        <source>That guess is too long.</source>
        <translation>Ese intento es demasiado largo.</translation>
    </message>
    <message>
        <source>“%1” is not a letter here.</source>
        <translation>«%1» no es una letra aquí.</translation>
    </message>
    <message>
        <source>That guess has no letter.</source>
        <translation>Ese intento no tiene ninguna letra.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>Ya has probado con %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>That move does not fit this game.</source>
        <translation>Esa jugada no encaja con esta partida.</translation>
    </message>
    <message>
        <source>That answer contradicts an earlier one.</source>
        <translation>Esa respuesta contradice otra anterior.</translation>
    </message>
    <message>
        <source>No word was given that can be played.</source>
        <translation>No se ha indicado ninguna palabra con la que se pueda jugar.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RulesPage</name>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Find the hidden word, one letter at a time. A right letter shows wherever it stands. A wrong one is a miss. Five misses are allowed and the sixth loses, unless you choose another number under New Game.</source>
        <translation>Descubre la palabra oculta, letra a letra. Si aciertas una letra, aparece en todas sus posiciones; si no, es un fallo. Se permiten cinco fallos y con el sexto pierdes, salvo que elijas otro número en «Nueva partida».</translation>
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
        <source>The whole word</source>
        <translation>La palabra entera</translation>
    </message>
    <message>
        <source>If you think that you know the word, use Guess the Word. A wrong guess is one miss.</source>
        <translation>Si crees que sabes la palabra, usa «Adivinar la palabra». Equivocarse cuenta como un fallo.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Hint helps a little more each time: first the clue, then a letter that is likely, and then a letter of the word. Skip Word shows the word, and counts it as missed.</source>
        <translation>«Consejo» ayuda un poco más cada vez: primero la pista, luego una letra probable y después una letra de la palabra. «Saltar palabra» la muestra y la cuenta como fallada.</translation>
    </message>
    <message>
        <source>Rounds, teams and practice</source>
        <translation>Rondas, equipos y práctica</translation>
    </message>
    <message>
        <source>A round is so many words of a list, and ends with the ones that you missed.</source>
        <translation>Una ronda es un número fijo de palabras de una lista, y termina con las que has fallado.</translation>
    </message>
    <message>
        <source>Teams take turns to guess. Each tile that a team turns is a point, and finishing the word is three more.</source>
        <translation>Los equipos adivinan por turnos. Cada casilla que destapa un equipo vale un punto, y completar la palabra, tres más.</translation>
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
        <translation>Abre, arrastra o pega una lista con una palabra por línea, o crea una desde el menú «Palabras». Tras cada palabra puede ir un tabulador y una pista. También sirven las listas de KHangMan.</translation>
    </message>
    <message>
        <source>In practice you meet a word, find it as Hangman, and then type it whole. A word that you miss comes back at once, and one that you know after ever more days.</source>
        <translation>En la práctica conoces una palabra, la adivinas como en el Ahorcado y luego la escribes entera. Las palabras falladas vuelven enseguida, y las que ya sabes, a intervalos cada vez más largos.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::RungStrip</name>
    <message>
        <source>Meet</source>
        <translation>Conocer</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recordar</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) to go</source>
        <translation>
            <numerusform>Falta %n paso</numerusform>
            <numerusform>Faltan %n pasos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SecretForm</name>
    <message>
        <source>&amp;Secret word or phrase:</source>
        <translation>Palabra o frase &amp;secreta:</translation>
    </message>
    <message>
        <source>&amp;Clue:</source>
        <translation>P&amp;ista:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <source>Your Word</source>
        <translation>Tu palabra</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SecretWord</name>
    <message>
        <source>%1: think of a word</source>
        <translation>%1: piensa en una palabra</translation>
    </message>
    <message>
        <source>%1 looks away until it is typed.</source>
        <translation>%1: no mires hasta que esté escrita.</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SpellingCard</name>
    <message>
        <source>&amp;Listen</source>
        <translation>Esc&amp;uchar</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>The word for: %1</source>
        <translation>La palabra para: %1</translation>
    </message>
    <message>
        <source>The word</source>
        <translation>La palabra</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::SpellingCheck</name>
    <message>
        <source>Thank you, %1.</source>
        <translation>Gracias, %1.</translation>
    </message>
    <message>
        <source>%1 has no words left today.</source>
        <translation>A %1 no le quedan palabras por hoy.</translation>
    </message>
    <message>
        <source>Who is next? Choose your name</source>
        <translation>¿A quién le toca? Elige tu nombre</translation>
    </message>
    <message>
        <source>End the Check</source>
        <translation>Terminar la prueba</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>%1: word %2 of %3</source>
        <translation>%1: palabra %2 de %3</translation>
    </message>
    <message>
        <source>Look at it well. It is covered when you type.</source>
        <translation>Mírala bien. Se tapará cuando escribas.</translation>
    </message>
    <message>
        <source>Type it, then press Enter.</source>
        <translation>Escríbela y pulsa Intro.</translation>
    </message>
    <message>
        <source>I Don’t Know</source>
        <translation>No la sé</translation>
    </message>
    <message>
        <source>Enter goes on.</source>
        <translation>Pulsa Intro para continuar.</translation>
    </message>
    <message>
        <source>That was the last: %1 of %2 right.</source>
        <translation>Esa era la última. Aciertos: %1 de %2.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Supply</name>
    <message>
        <source>The word list could not be read, so this word is a built-in one.</source>
        <translation>No se ha podido leer la lista, así que esta palabra es de las incluidas.</translation>
    </message>
    <message>
        <source>You have had every word of this list, so it starts again.</source>
        <translation>Ya han salido todas las palabras de esta lista, así que vuelve a empezar.</translation>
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
        <source>Check My Word</source>
        <translation>Comprobar mi palabra</translation>
    </message>
    <message>
        <source>Draw the &amp;Gallows</source>
        <translation>Dibujar la &amp;horca</translation>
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
    <message>
        <source>Type the whole word</source>
        <translation>Escribe la palabra entera</translation>
    </message>
    <message>
        <source>The whole word</source>
        <translation>La palabra entera</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Back to Letters</source>
        <translation>Volver a las letras</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Guess the &amp;Word</source>
        <translation>A&amp;divinar la palabra</translation>
    </message>
    <message>
        <source>Check &amp;My Word…</source>
        <translation>Comprobar &amp;mi palabra…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>&amp;My Lists…</source>
        <translation>&amp;Mis listas…</translation>
    </message>
    <message>
        <source>&amp;Export Results…</source>
        <translation>E&amp;xportar resultados…</translation>
    </message>
    <message>
        <source>Always Show the &amp;Clue</source>
        <translation>Mostrar siempre la &amp;pista</translation>
    </message>
    <message>
        <source>&amp;Small Letters</source>
        <translation>&amp;Minúsculas</translation>
    </message>
    <message>
        <source>Keys as on a &amp;Keyboard</source>
        <translation>Letras como en el &amp;teclado</translation>
    </message>
    <message>
        <source>My P&amp;ractice</source>
        <translation>Mi p&amp;ráctica</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Ficha de trabajo…</translation>
    </message>
    <message>
        <source>My &amp;Class</source>
        <translation>Mi &amp;clase</translation>
    </message>
    <message>
        <source>S&amp;kip Word</source>
        <translation>Sal&amp;tar palabra</translation>
    </message>
    <message>
        <source>Reveal a Letter</source>
        <translation>Revelar una letra</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TakingTurns</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Swap &amp;Roles</source>
        <translation>Cambia&amp;r papeles</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TeacherCommands</name>
    <message>
        <source>Save Worksheet</source>
        <translation>Guardar la ficha</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>ficha</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>Exportar resultados</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>results</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>No se ha guardado «%1». %2</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Se ha guardado como «%1».</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::TeamsPage</name>
    <message>
        <source>How many teams?</source>
        <translation>¿Cuántos equipos?</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Búhos</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Zorros</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Osos</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Nutrias</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Leones</translation>
    </message>
    <message>
        <source>Whales</source>
        <translation>Ballenas</translation>
    </message>
    <message>
        <source>Tigers</source>
        <translation>Tigres</translation>
    </message>
    <message>
        <source>Bees</source>
        <translation>Abejas</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Teams take turns to guess. Each tile that a team turns is a point, and finishing the word is three more.</source>
        <translation>Los equipos adivinan por turnos. Cada casilla que destapa un equipo vale un punto, y completar la palabra, tres más.</translation>
    </message>
    <message>
        <source>Number of words</source>
        <translation>Número de palabras</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Today</name>
    <message numerus="yes">
        <source>%n word(s) due</source>
        <translation>
            <numerusform>%n palabra pendiente</numerusform>
            <numerusform>%n palabras pendientes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Window</name>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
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
        <source>Games and word lists (%1)</source>
        <translation>Partidas y listas de palabras (%1)</translation>
    </message>
    <message>
        <source>&amp;Next Word</source>
        <translation>&amp;Otra palabra</translation>
    </message>
    <message>
        <source>Guesses:</source>
        <translation>Adivina:</translation>
    </message>
    <message>
        <source>Set the word:</source>
        <translation>Puso la palabra:</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Go between the word and the letters</source>
        <translation>Pasar de la palabra a las letras, y viceversa</translation>
    </message>
    <message>
        <source>Move among the letters, or among the places of the word</source>
        <translation>Moverse por las letras o por las posiciones de la palabra</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::WordLengthPage</name>
    <message>
        <source>Such as 7, or 3 5 for two words</source>
        <translation>Por ejemplo 7, o 3 5 para dos palabras</translation>
    </message>
    <message>
        <source>&amp;Number of letters:</source>
        <translation>&amp;Número de letras:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>How long is your word?</source>
        <translation>¿Cuántas letras tiene tu palabra?</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::Wording</name>
    <message>
        <source>Your friend’s word</source>
        <translation>La palabra de tu rival</translation>
    </message>
    <message>
        <source>A word from %1</source>
        <translation>Una palabra de %1</translation>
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
        <source>All words</source>
        <translation>Todas las palabras</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Primeras palabras</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Palabras cotidianas</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Palabras difíciles</translation>
    </message>
    <message>
        <source>Devious</source>
        <translation>Tramposo</translation>
    </message>
    <message>
        <source>Guesser</source>
        <translation>Adivino</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>Última oportunidad</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es) to spare</source>
        <translation>
            <numerusform>%n fallo de margen</numerusform>
            <numerusform>%n fallos de margen</numerusform>
        </translation>
    </message>
    <message>
        <source>Last balloon</source>
        <translation>Último globo</translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s) left</source>
        <translation>
            <numerusform>Queda %n globo</numerusform>
            <numerusform>Quedan %n globos</numerusform>
        </translation>
    </message>
    <message>
        <source>Word %1 of %2</source>
        <translation>Palabra %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>A round of %n word(s)</source>
        <translation>
            <numerusform>Una ronda de %n palabra</numerusform>
            <numerusform>Una ronda de %n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole list, up to %1</source>
        <translation>Toda la lista, hasta %1</translation>
    </message>
</context>
<context>
    <name>parlour::hangman::WorksheetPage</name>
    <message>
        <source>Worksheet</source>
        <translation>Ficha de trabajo</translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation>Con las soluciones</translation>
    </message>
    <message>
        <source>Each pupil’s own words</source>
        <translation>A cada alumno, sus palabras</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Word bank</source>
        <translation>Banco de palabras</translation>
    </message>
    <message>
        <source>Scrambled letters</source>
        <translation>Letras desordenadas</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Mira, tapa y escribe</translation>
    </message>
    <message>
        <source>Words:</source>
        <translation>Palabras:</translation>
    </message>
    <message>
        <source>Number of words</source>
        <translation>Número de palabras</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar en PDF…</translation>
    </message>
    <message>
        <source>This sheet shows its words.</source>
        <translation>Esta ficha ya muestra sus palabras.</translation>
    </message>
    <message>
        <source>The worksheet could not be printed.</source>
        <translation>No se ha podido imprimir la ficha.</translation>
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
        <translation>No se reconoce el rival «%1». Valores admitidos: %2.</translation>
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
        <translation>No se reconoce la habilidad «%1». Valores admitidos: %2.</translation>
    </message>
    <message>
        <source>%1 is missing: a game needs both hands.</source>
        <translation>Falta %1: una partida necesita las dos manos.</translation>
    </message>
    <message>
        <source>%1: text in double quotes is expected here.</source>
        <translation>%1: aquí se espera un texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>%1 is missing: a deck needs DeckName and Cards.</source>
        <translation>Falta %1: un mazo necesita DeckName y Cards.</translation>
    </message>
    <message>
        <source>Two different cards are named &quot;%1&quot;.</source>
        <translation>Hay dos cartas distintas llamadas «%1».</translation>
    </message>
    <message>
        <source>A deck file holds at most %1 cards.</source>
        <translation>Un archivo de mazo admite como máximo %1 cartas.</translation>
    </message>
    <message>
        <source>No card is named &quot;%1&quot;, so what the file says of it was skipped.</source>
        <translation>Ninguna carta se llama «%1», así que se ha omitido lo que el archivo dice de ella.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; summons &quot;%2&quot;, which is not among the deck&apos;s tokens.</source>
        <translation>«%1» invoca a «%2», que no está entre las fichas del mazo.</translation>
    </message>
    <message>
        <source>A deck needs %1 to %2 cards, and this one has %3.</source>
        <translation>Un mazo necesita de %1 a %2 cartas, y este tiene %3.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is a spell, but tokens are creatures.</source>
        <translation>La ficha «%1» es un hechizo, pero las fichas son criaturas.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is unknown: Tokens lists none.</source>
        <translation>No se reconoce la ficha «%1»: en Tokens no hay ninguna.</translation>
    </message>
    <message>
        <source>The token &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>No se reconoce la ficha «%1». Valores admitidos: %2.</translation>
    </message>
    <message>
        <source>The trigger &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>No se reconoce el activador «%1». Valores admitidos: %2.</translation>
    </message>
    <message>
        <source>The effect &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>No se reconoce el efecto «%1». Valores admitidos: %2.</translation>
    </message>
    <message>
        <source>The target &quot;%1&quot; is unknown. The known ones are: %2.</source>
        <translation>No se reconoce el objetivo «%1». Valores admitidos: %2.</translation>
    </message>
    <message>
        <source>%1 is missing, so this is no run.</source>
        <translation>Falta %1, así que esto no es una campaña.</translation>
    </message>
    <message>
        <source>%1: one of these is expected here: %2.</source>
        <translation>%1: aquí se espera uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not get the effects of &quot;%2&quot;: the names differ in case.</source>
        <translation>«%1» no recibe los efectos de «%2»: los nombres difieren en las mayúsculas.</translation>
    </message>
    <message>
        <source>A hero needs a name.</source>
        <translation>El héroe necesita un nombre.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is unknown.</source>
        <translation>%1: no se reconoce «%2».</translation>
    </message>
    <message>
        <source>The run&apos;s path does not fit its wins.</source>
        <translation>El camino de la campaña no encaja con sus victorias.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardEditor</name>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Tipo:</translation>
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
        <source>&amp;Cost:</source>
        <translation>C&amp;oste:</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Imagen…</translation>
    </message>
    <message>
        <source>Add an &amp;Effect</source>
        <translation>Añadir &amp;efecto</translation>
    </message>
    <message>
        <source>A card needs a name.</source>
        <translation>La carta necesita un nombre.</translation>
    </message>
    <message>
        <source>A creature needs health.</source>
        <translation>Una criatura debe tener vida.</translation>
    </message>
    <message>
        <source>This card has changes that are not saved.</source>
        <translation>Esta carta tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>&amp;Damage:</source>
        <translation>&amp;Daño:</translation>
    </message>
    <message>
        <source>&amp;Attack:</source>
        <translation>&amp;Ataque:</translation>
    </message>
    <message>
        <source>&amp;Healing:</source>
        <translation>C&amp;uración:</translation>
    </message>
    <message>
        <source>&amp;Health:</source>
        <translation>&amp;Vida:</translation>
    </message>
    <message>
        <source>Unfinished card</source>
        <translation>Carta sin terminar</translation>
    </message>
    <message>
        <source>Summoned Creature</source>
        <translation>Criatura invocada</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardEffectRow</name>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Whom</source>
        <translation>A quién</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Remove the effect</source>
        <translation>Quitar el efecto</translation>
    </message>
    <message>
        <source>Edit the summoned creature</source>
        <translation>Editar la criatura invocada</translation>
    </message>
    <message>
        <source>Edit the summoned creature. Under another name it becomes a new one.</source>
        <translation>Edita la criatura invocada. Con otro nombre se convierte en una nueva.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardPicturePicker</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>Según su nombre</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::CardText</name>
    <message>
        <source>When played</source>
        <translation>Al jugarla</translation>
    </message>
    <message>
        <source>When it dies</source>
        <translation>Al morir</translation>
    </message>
    <message>
        <source>At your turn&apos;s end</source>
        <translation>Al final de tu turno</translation>
    </message>
    <message>
        <source>When an ally dies</source>
        <translation>Al morir un aliado</translation>
    </message>
    <message>
        <source>After your spell</source>
        <translation>Tras tu hechizo</translation>
    </message>
    <message>
        <source>When you draw</source>
        <translation>Cuando robas</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Infligir daño</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Curar</translation>
    </message>
    <message>
        <source>Change attack</source>
        <translation>Cambiar ataque</translation>
    </message>
    <message>
        <source>Change health</source>
        <translation>Cambiar vida</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Robar cartas</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Invocar</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Destruir</translation>
    </message>
    <message>
        <source>Gain energy</source>
        <translation>Ganar energía</translation>
    </message>
    <message>
        <source>This creature</source>
        <translation>Esta criatura</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Your hero</source>
        <translation>Tu héroe</translation>
    </message>
    <message>
        <source>The enemy hero</source>
        <translation>El héroe enemigo</translation>
    </message>
    <message>
        <source>Your other creatures</source>
        <translation>Tus otras criaturas</translation>
    </message>
    <message>
        <source>Enemy creatures</source>
        <translation>Criaturas enemigas</translation>
    </message>
    <message>
        <source>All other creatures</source>
        <translation>Las demás criaturas</translation>
    </message>
    <message>
        <source>Your weakest ally</source>
        <translation>Tu aliado más débil</translation>
    </message>
    <message>
        <source>The strongest enemy</source>
        <translation>El enemigo más fuerte</translation>
    </message>
    <message>
        <source>your hero</source>
        <extracomment>These fill &quot;Deal 2 to %2.&quot;, &quot;Heal %2 by 2.&quot;, &quot;Give %2 +1 attack.&quot; and &quot;Destroy %1.&quot;; all four take one case.</extracomment>
        <translation>a tu héroe</translation>
    </message>
    <message>
        <source>this</source>
        <translation>a esta criatura</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>al objetivo</translation>
    </message>
    <message>
        <source>the enemy hero</source>
        <translation>al héroe enemigo</translation>
    </message>
    <message>
        <source>your creatures</source>
        <translation>a tus criaturas</translation>
    </message>
    <message>
        <source>its allies</source>
        <translation>a sus aliados</translation>
    </message>
    <message>
        <source>enemy creatures</source>
        <translation>a las criaturas enemigas</translation>
    </message>
    <message>
        <source>all creatures</source>
        <translation>a todas las criaturas</translation>
    </message>
    <message>
        <source>all other creatures</source>
        <translation>a las demás criaturas</translation>
    </message>
    <message>
        <source>your weakest creature</source>
        <translation>a tu criatura más débil</translation>
    </message>
    <message>
        <source>its weakest ally</source>
        <translation>a su aliado más débil</translation>
    </message>
    <message>
        <source>the strongest enemy creature</source>
        <translation>a la criatura enemiga más fuerte</translation>
    </message>
    <message>
        <source>The enemy gains %1 energy.</source>
        <translation>El enemigo gana %1 de energía.</translation>
    </message>
    <message>
        <source>Gain %1 energy.</source>
        <translation>Gana %1 de energía.</translation>
    </message>
    <message>
        <source>The target&apos;s side draws %1.</source>
        <translation>El bando del objetivo roba %1.</translation>
    </message>
    <message>
        <source>Both sides draw %1.</source>
        <translation>Ambos bandos roban %1.</translation>
    </message>
    <message>
        <source>The enemy draws %1.</source>
        <translation>El enemigo roba %1.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Roba una carta.</translation>
    </message>
    <message>
        <source>Draw %1 cards.</source>
        <translation>Roba %1 cartas.</translation>
    </message>
    <message>
        <source>Deal %1 to %2.</source>
        <translation>Inflige %1 de daño %2.</translation>
    </message>
    <message>
        <source>Heal %2 by %1.</source>
        <translation>Cura %1 de vida %2.</translation>
    </message>
    <message>
        <source>Give %2 %1 attack.</source>
        <translation>Da %1 de ataque %2.</translation>
    </message>
    <message>
        <source>Give %2 %1 health.</source>
        <translation>Da %1 de vida %2.</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>Destruye %1.</translation>
    </message>
    <message>
        <source>Summon %1.</source>
        <translation>Invoca a %1.</translation>
    </message>
    <message>
        <source>Summon %1 × %2.</source>
        <translation>Invoca %1 × %2.</translation>
    </message>
    <message>
        <source>Give %2 %1.</source>
        <extracomment>%1 is attack and health, such as +1/+2.</extracomment>
        <translation>Da %1 %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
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
        <source>Hive</source>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Cripta</translation>
    </message>
    <message>
        <source>Grove</source>
        <translation>Arboleda</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Escarcha</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Hackers</source>
        <translation>Hackers</translation>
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
        <translation>Escudos que ganan siempre el primer combate.</translation>
    </message>
    <message>
        <source>A swarm of small creatures, and cards that strengthen them all.</source>
        <translation>Un enjambre de criaturas pequeñas, y cartas que las refuerzan a todas.</translation>
    </message>
    <message>
        <source>Creatures that are worth more dead, and cards that sacrifice them.</source>
        <translation>Criaturas que valen más muertas, y cartas que las sacrifican.</translation>
    </message>
    <message>
        <source>Creatures that start small and grow for as long as they live.</source>
        <translation>Criaturas que empiezan pequeñas y crecen mientras viven.</translation>
    </message>
    <message>
        <source>Weakens and clears the table, then wins late with a few giants.</source>
        <translation>Debilita y despeja la mesa, y gana al final con unos pocos gigantes.</translation>
    </message>
    <message>
        <source>Draws card after card, with creatures that profit from each.</source>
        <translation>Roba carta tras carta, con criaturas que sacan partido de cada una.</translation>
    </message>
    <message>
        <source>C and Lisp: chains of cheap spells, and power with a bug in it.</source>
        <translation>C y Lisp: cadenas de hechizos baratos, y poder con algún que otro bug.</translation>
    </message>
    <message>
        <source>At your turn&apos;s start</source>
        <translation>Al inicio de tu turno</translation>
    </message>
    <message>
        <source>After your power</source>
        <translation>Tras tu poder</translation>
    </message>
    <message>
        <source>When an enemy creature dies</source>
        <translation>Al morir una criatura enemiga</translation>
    </message>
    <message>
        <source>When you play a creature</source>
        <translation>Cuando juegas una criatura</translation>
    </message>
    <message>
        <source>When you summon a creature</source>
        <translation>Cuando invocas una criatura</translation>
    </message>
    <message>
        <source>When your creature attacks</source>
        <translation>Cuando ataca una criatura tuya</translation>
    </message>
    <message>
        <source>When the enemy plays a creature</source>
        <translation>Cuando el enemigo juega una criatura</translation>
    </message>
    <message>
        <source>Give a Shield</source>
        <translation>Dar un Escudo</translation>
    </message>
    <message>
        <source>Let attack</source>
        <translation>Dejar atacar</translation>
    </message>
    <message>
        <source>it</source>
        <translation>a esa criatura</translation>
    </message>
    <message>
        <source>Give %1 a Shield.</source>
        <translation>Da un Escudo %1.</translation>
    </message>
    <message>
        <source>Let %1 attack at once.</source>
        <translation>Permite %1 atacar al instante.</translation>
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
        <translation>Escribe este comando así: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. The commands are: %2.</source>
        <translation>«%1» no es un comando. Los comandos son: %2.</translation>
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
        <source>This deal has changes that are not saved.</source>
        <translation>Este reparto tiene cambios sin guardar.</translation>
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
        <translation>El nivel Experto juega este reparto contra sí mismo.</translation>
    </message>
    <message>
        <source>A side with a deck gets a new hand for each game.</source>
        <translation>Un bando con mazo recibe una mano nueva en cada partida.</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Juega primero</translation>
    </message>
    <message>
        <source>Moves second</source>
        <translation>Juega segundo</translation>
    </message>
    <message>
        <source>Delete Deal</source>
        <translation>Borrar el reparto</translation>
    </message>
    <message>
        <source>Whoever moves first scores %1: won %2, tied %3, lost %4.</source>
        <translation>Quien juega primero obtiene un %1: ganadas %2, empatadas %3, perdidas %4.</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>The deal was not exported. %1</source>
        <translation>El reparto no se ha exportado. %1</translation>
    </message>
    <message>
        <source>The expert’s one game against itself is a tie.</source>
        <translation>La única partida del experto contra sí mismo acaba en empate.</translation>
    </message>
    <message>
        <source>In the expert’s one game against itself, whoever moves first wins.</source>
        <translation>En la única partida del experto contra sí mismo gana quien empieza.</translation>
    </message>
    <message>
        <source>In the expert’s one game against itself, whoever moves second wins.</source>
        <translation>En la única partida del experto contra sí mismo pierde quien empieza.</translation>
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
        <translation>La carta necesita un nombre.</translation>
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
    <name>parlour::mlstone::DealShelf</name>
    <message>
        <source>My deal</source>
        <translation>Mi reparto</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckBalanceChart</name>
    <message>
        <source>Against %1: %2.</source>
        <translation>Contra %1: %2.</translation>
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
        <translation>Creador de mazos</translation>
    </message>
    <message>
        <source>My &amp;Decks</source>
        <translation>Mis &amp;mazos</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>C&amp;artas</translation>
    </message>
    <message>
        <source>Name or rules</source>
        <translation>Nombre o reglas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>E&amp;quilibrio</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Quick: Greedy plays both sides</source>
        <translation>Rápida: Codicioso en ambos bandos</translation>
    </message>
    <message>
        <source>Slow: Expert plays both sides</source>
        <translation>Lenta: Experto en ambos bandos</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Scores against the built-in decks</source>
        <translation>Resultados contra los mazos incluidos</translation>
    </message>
    <message>
        <source>Cost curve</source>
        <translation>Curva de costes</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartas del mazo</translation>
    </message>
    <message>
        <source>Ne&amp;w Card…</source>
        <translation>N&amp;ueva carta…</translation>
    </message>
    <message>
        <source>&amp;Edit Card…</source>
        <translation>&amp;Editar carta…</translation>
    </message>
    <message>
        <source>Changes the selected card, in this deck only</source>
        <translation>Cambia la carta seleccionada, solo en este mazo</translation>
    </message>
    <message>
        <source>MLStone decks (*.deck)</source>
        <translation>Mazos de MLStone (*.deck)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Todas las cartas</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mis cartas</translation>
    </message>
    <message>
        <source>In this deck</source>
        <translation>En este mazo</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Cualquier tipo</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Hechizos</translation>
    </message>
    <message>
        <source>Any cost</source>
        <translation>Cualquier coste</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Coste %1</translation>
    </message>
    <message>
        <source>No card fits these filters.</source>
        <translation>Ninguna carta coincide con estos filtros.</translation>
    </message>
    <message>
        <source>Press + below a card to add it.</source>
        <translation>Pulsa + bajo una carta para añadirla.</translation>
    </message>
    <message>
        <source>&amp;New Deck</source>
        <translation>&amp;Nuevo mazo</translation>
    </message>
    <message>
        <source>New &amp;Copy Of</source>
        <translation>Nueva &amp;copia de</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Import a Deck</source>
        <translation>Importar un mazo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>You can still export it to another place.</source>
        <translation>Aún puedes exportarlo a otro lugar.</translation>
    </message>
    <message>
        <source>“%1” could not be read. %2</source>
        <translation>No se ha podido leer «%1». %2</translation>
    </message>
    <message>
        <source>Export the Deck</source>
        <translation>Exportar el mazo</translation>
    </message>
    <message>
        <source>The deck was not exported. %1</source>
        <translation>No se ha exportado el mazo. %1</translation>
    </message>
    <message>
        <source>Exported as “%1”, which others can import.</source>
        <translation>Se ha exportado como «%1», y otras personas pueden importarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), by cost</source>
        <translation>
            <numerusform>%n carta, por coste</numerusform>
            <numerusform>%n cartas, por coste</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved. New Game offers this deck.</source>
        <translation>Guardado. Este mazo aparece en «Nueva partida».</translation>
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
        <source>The computer plays your deck against every built-in deck, in both seats, shuffled for each game.</source>
        <translation>El ordenador juega tu mazo contra cada mazo incluido, como primero y como segundo, barajando en cada partida.</translation>
    </message>
    <message numerus="yes">
        <source>Your deck scores %1 in %n game(s). The margins are those of 95% confidence.</source>
        <translation>
            <numerusform>Tu mazo obtiene un %1 en %n partida. Los márgenes corresponden a una confianza del 95 %.</numerusform>
            <numerusform>Tu mazo obtiene un %1 en %n partidas. Los márgenes corresponden a una confianza del 95 %.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 in the deck of %3.</source>
        <extracomment>A card&apos;s name, its copies in the deck, and all the deck&apos;s cards.</extracomment>
        <translation>%1: %2 en el mazo. Total de cartas: %3.</translation>
    </message>
    <message>
        <source>&amp;Paste a List</source>
        <translation>&amp;Pegar una lista</translation>
    </message>
    <message>
        <source>Copy as a &amp;List</source>
        <translation>Copiar como &amp;lista</translation>
    </message>
    <message>
        <source>Delete the Card “%1”</source>
        <translation>Borrar la carta «%1»</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>What was pasted is no deck. %1</source>
        <translation>Lo que has pegado no es un mazo. %1</translation>
    </message>
    <message>
        <source>The list is copied.</source>
        <translation>Se ha copiado la lista.</translation>
    </message>
    <message>
        <source>The list is copied, but only Export passes on your own cards.</source>
        <translation>Se ha copiado la lista, pero tus propias cartas solo se comparten con «Exportar».</translation>
    </message>
    <message>
        <source>“%1” is deleted. Undo or My Decks brings it back.</source>
        <translation>Se ha borrado «%1». Puedes recuperarlo con «Deshacer» o en «Mis mazos».</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckDraft</name>
    <message>
        <source>This deck already has a different card named “%1”.</source>
        <translation>Este mazo ya tiene otra carta llamada «%1».</translation>
    </message>
    <message>
        <source>A deck holds at most %1 cards.</source>
        <translation>Un mazo admite como máximo %1 cartas.</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mi mazo</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckGallery</name>
    <message numerus="yes">
        <source>%1, %n in the deck</source>
        <translation>
            <numerusform>%1, %n en el mazo</numerusform>
            <numerusform>%1, %n en el mazo</numerusform>
        </translation>
    </message>
    <message>
        <source>Spell, cost %1, damage %2, healing %3. %4</source>
        <translation>Hechizo, coste %1, daño %2, curación %3. %4</translation>
    </message>
    <message>
        <source>Creature, cost %1, attack %2, health %3. %4</source>
        <translation>Criatura, coste %1, ataque %2, vida %3. %4</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::DeckShelf</name>
    <message numerus="yes">
        <source>Your deck of %n card(s).</source>
        <translation>
            <numerusform>Tu mazo de %n carta.</numerusform>
            <numerusform>Tu mazo de %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be read. %2</source>
        <translation>No se ha podido leer «%1». %2</translation>
    </message>
    <message>
        <source>Your decks cannot be read just now. %1</source>
        <translation>Ahora no se pueden leer tus mazos. %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Duel</name>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Standard, seats swapped</source>
        <translation>Estándar, con los bandos cambiados</translation>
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
        <source>Run</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Own deal</source>
        <translation>Reparto propio</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>A deck cannot be played. %1</source>
        <translation>No se puede jugar con uno de los mazos. %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::EventGroup</name>
    <message>
        <source>%1 creatures</source>
        <translation>%1 criaturas</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <extracomment>%2 is attack and health, such as +1/+2.</extracomment>
        <translation>%1 recibe %2.</translation>
    </message>
    <message>
        <source>%1 get %2.</source>
        <translation>%1 reciben %2.</translation>
    </message>
    <message>
        <source>%1 fall.</source>
        <translation>%1 caen.</translation>
    </message>
    <message>
        <source>%1 lose %2 health.</source>
        <translation>%1 pierden %2 de vida.</translation>
    </message>
    <message>
        <source>%1 gain %2 health.</source>
        <translation>%1 ganan %2 de vida.</translation>
    </message>
    <message>
        <source>%1 lose %2 attack.</source>
        <translation>%1 pierden %2 de ataque.</translation>
    </message>
    <message>
        <source>%1 gain %2 attack.</source>
        <translation>%1 ganan %2 de ataque.</translation>
    </message>
    <message>
        <source>%1 lose their shields.</source>
        <translation>%1 pierden sus escudos.</translation>
    </message>
    <message>
        <source>%1 gain shields.</source>
        <translation>%1 reciben escudos.</translation>
    </message>
    <message>
        <source>%1 may attack at once.</source>
        <translation>%1 pueden atacar al instante.</translation>
    </message>
    <message>
        <source>%1 join the table.</source>
        <translation>%1 aparecen en la mesa.</translation>
    </message>
    <message>
        <source>%1 take effect.</source>
        <translation>Se activan %1.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Face</name>
    <message>
        <source>A hidden card.</source>
        <translation>Una carta oculta.</translation>
    </message>
    <message>
        <source>Deals %1 damage to an enemy.</source>
        <translation>Inflige %1 de daño a un enemigo.</translation>
    </message>
    <message>
        <source>Heals your hero by %1.</source>
        <translation>Cura %1 de vida a tu héroe.</translation>
    </message>
    <message>
        <source>%1: your creature, attack %2, health %3.</source>
        <translation>%1: criatura aliada, ataque %2, vida %3.</translation>
    </message>
    <message>
        <source>%1: enemy creature, attack %2, health %3.</source>
        <translation>%1: criatura enemiga, ataque %2, vida %3.</translation>
    </message>
    <message>
        <source>Heals your hero or creature by %1.</source>
        <translation>Cura %1 de vida a tu héroe o a una criatura tuya.</translation>
    </message>
    <message>
        <source>Weakest: with the least attack plus health. Of equals, the first.</source>
        <translation>Más débil: con la menor suma de ataque y vida. Si hay empate, la primera.</translation>
    </message>
    <message>
        <source>Strongest: with the most attack plus health. Of equals, the first.</source>
        <translation>Más fuerte: con la mayor suma de ataque y vida. Si hay empate, la primera.</translation>
    </message>
    <message>
        <source>Does nothing.</source>
        <translation>No hace nada.</translation>
    </message>
    <message>
        <source>Hero: %1.</source>
        <translation>Héroe: %1.</translation>
    </message>
    <message>
        <source>A hero’s power can be used once in each turn.</source>
        <translation>El poder de un héroe se puede usar una vez por turno.</translation>
    </message>
    <message>
        <source>%1: your hero’s power, cost %2.</source>
        <translation>%1: poder de tu héroe, coste %2.</translation>
    </message>
    <message>
        <source>%1: the enemy hero’s power, cost %2.</source>
        <translation>%1: poder del héroe enemigo, coste %2.</translation>
    </message>
    <message>
        <source>%1: your treasure.</source>
        <translation>%1: tu tesoro.</translation>
    </message>
    <message>
        <source>The enemy’s rule: %1.</source>
        <translation>Regla del enemigo: %1.</translation>
    </message>
    <message>
        <source>Printed: attack %1, health %2.</source>
        <translation>Valores de la carta: ataque %1, vida %2.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Guide</name>
    <message>
        <source>Play a creature</source>
        <translation>Juega una criatura</translation>
    </message>
    <message>
        <source>The blue number on a card is its cost. In turn 1 you have 1 energy, so click %1.</source>
        <translation>El número azul de una carta es su coste. En el turno 1 tienes 1 de energía, así que haz clic en %1.</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Termina tu turno</translation>
    </message>
    <message>
        <source>A new creature rests until your next turn, and your energy is spent. Click End Turn.</source>
        <translation>Una criatura nueva descansa hasta tu próximo turno, y ya no te queda energía. Haz clic en «Terminar turno».</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataca</translation>
    </message>
    <message>
        <source>More energy</source>
        <translation>Más energía</translation>
    </message>
    <message>
        <source>Each turn gives one more energy than the last. Now %1 is within reach.</source>
        <translation>Cada turno da 1 de energía más que el anterior. Ya te llega para %1.</translation>
    </message>
    <message>
        <source>End Turn turns blue when nothing is left to do.</source>
        <translation>«Terminar turno» se pone azul cuando no queda nada por hacer.</translation>
    </message>
    <message>
        <source>Cast a spell</source>
        <translation>Lanza un hechizo</translation>
    </message>
    <message>
        <source>%1 has Taunt, so your creatures could attack nothing else. Clear the way: click %2, then %1.</source>
        <translation>%1 tiene Provocar, así que tus criaturas no podrían atacar a nadie más. Despeja el camino: haz clic en %2 y luego en %1.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Lucha</translation>
    </message>
    <message>
        <source>Two creatures that fight each lose the other’s attack. Click %1, and point at %2 to see it before you click.</source>
        <translation>Al luchar, cada criatura pierde tanta vida como ataque tiene la otra. Haz clic en %1 y pasa el puntero sobre %2 para ver el resultado antes de atacar.</translation>
    </message>
    <message>
        <source>Every creature may attack once a turn. A hero never hits back.</source>
        <translation>Cada criatura puede atacar una vez por turno. Un héroe nunca devuelve el golpe.</translation>
    </message>
    <message>
        <source>Wounds stay. Point at any card to see it large, with its rules.</source>
        <translation>Las heridas no se curan solas. Pasa el puntero sobre una carta para verla en grande, con sus reglas.</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Remata</translation>
    </message>
    <message>
        <source>You can win in this turn. If you are ever stuck, Hint shows a good turn.</source>
        <translation>Puedes ganar en este turno. Si alguna vez te atascas, «Consejo» muestra un buen turno.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>In this guided game: %1</source>
        <translation>En esta partida guiada: %1</translation>
    </message>
    <message>
        <source>Guided Game</source>
        <translation>Partida guiada</translation>
    </message>
    <message>
        <source>Learn to play in two minutes.</source>
        <translation>Aprende a jugar en dos minutos.</translation>
    </message>
    <message>
        <source>The yellow number is attack, and the heart is health. Bring the computer’s heart to 0 to win: click %1, then the computer.</source>
        <translation>El número amarillo es el ataque, y el corazón, la vida. Deja el corazón del ordenador a 0 para ganar: haz clic en %1 y luego en el ordenador.</translation>
    </message>
    <message>
        <source>Skip the Guide</source>
        <translation>Saltar la guía</translation>
    </message>
    <message>
        <source>Next, try the run: beat eight bosses, and build your deck on the way.</source>
        <translation>Ahora prueba la campaña: vence a ocho jefes y crea tu mazo por el camino.</translation>
    </message>
    <message>
        <source>The Run</source>
        <translation>La campaña</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::HeroText</name>
    <message>
        <source>As the game begins: %1</source>
        <translation>Al empezar la partida: %1</translation>
    </message>
    <message>
        <source>%1 (%2 energy, once a turn): %3</source>
        <translation>%1 (%2 de energía, una vez por turno): %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 starts with %2 × %3.</source>
        <translation>%1 empieza con %2 × %3.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 heals by %2.</source>
        <translation>Tras cada turno suyo, %1 se cura %2.</translation>
    </message>
    <message>
        <source>%1 starts with %3.</source>
        <translation>%1 empieza con %3.</translation>
    </message>
    <message>
        <source>After %1 casts a spell, you take %2 damage.</source>
        <translation>Cuando %1 lanza un hechizo, recibes %2 de daño.</translation>
    </message>
    <message>
        <source>When one of its creatures dies, %1 heals by %2.</source>
        <translation>Cuando muere una criatura suya, %1 se cura %2.</translation>
    </message>
    <message>
        <source>Each creature that %1 plays gets +%2 attack.</source>
        <translation>Cada criatura que juega %1 gana +%2 de ataque.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 gives its weakest creature a Shield.</source>
        <translation>Tras cada turno suyo, %1 da Escudo a su criatura más débil.</translation>
    </message>
    <message>
        <source>When one of your creatures dies, %1 summons %3.</source>
        <translation>Cuando muere una criatura tuya, %1 invoca a %3.</translation>
    </message>
    <message>
        <source>Each creature that you play loses %2 attack.</source>
        <translation>Cada criatura que juegas pierde %2 de ataque.</translation>
    </message>
    <message>
        <source>%1 draws %2 more in each of its turns.</source>
        <translation>%1 roba %2 más en cada turno suyo.</translation>
    </message>
    <message>
        <source>Each creature that %1 plays can attack at once.</source>
        <translation>Cada criatura que juega %1 puede atacar de inmediato.</translation>
    </message>
    <message>
        <source>After %1’s turn, your strongest creature loses %2 attack.</source>
        <translation>Tras el turno de %1, tu criatura más fuerte pierde %2 de ataque.</translation>
    </message>
    <message>
        <source>After each of its turns, %1 summons %3.</source>
        <translation>Tras cada turno suyo, %1 invoca a %3.</translation>
    </message>
    <message>
        <source>After %1 casts a spell, your creatures take %2 damage.</source>
        <translation>Cuando %1 lanza un hechizo, tus criaturas reciben %2 de daño.</translation>
    </message>
    <message>
        <source>When a creature of %1’s attacks, it gets +%2 attack.</source>
        <translation>Cuando una criatura de %1 ataca, gana +%2 de ataque.</translation>
    </message>
    <message>
        <source>When a creature of %1’s dies, you take %2 damage.</source>
        <translation>Cuando muere una criatura de %1, recibes %2 de daño.</translation>
    </message>
    <message>
        <source>After %1’s turn, your creatures take %2 damage.</source>
        <translation>Tras el turno de %1, tus criaturas reciben %2 de daño.</translation>
    </message>
    <message>
        <source>In each of its turns, %1 has %2 more energy and draws %4 more.</source>
        <translation>En cada turno suyo, %1 tiene %2 más de energía y roba %4 más.</translation>
    </message>
    <message>
        <source>After %1’s turn, its creatures get +%2/+%4.</source>
        <translation>Tras el turno de %1, sus criaturas ganan +%2/+%4.</translation>
    </message>
    <message>
        <source>Each creature that you play takes %2 damage.</source>
        <translation>Cada criatura que juegas recibe %2 de daño.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::LogModel</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>Turno %1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Model</name>
    <message>
        <source>The start of the game.</source>
        <translation>El inicio de la partida.</translation>
    </message>
    <message>
        <source>First keep this hand, or swap cards.</source>
        <translation>Primero quédate con esta mano o cambia cartas.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Mulligan</name>
    <message>
        <source>Your first hand</source>
        <translation>Tu mano inicial</translation>
    </message>
    <message>
        <source>Click the cards that you would rather swap for others. Cheap ones make a good start.</source>
        <translation>Haz clic en las cartas que prefieras cambiar. Las baratas son buenas para empezar.</translation>
    </message>
    <message>
        <source>%1 will be swapped.</source>
        <translation>Cambiarás %1.</translation>
    </message>
    <message>
        <source>%1 will be kept.</source>
        <translation>Te quedas con %1.</translation>
    </message>
    <message>
        <source>Keep This Hand</source>
        <translation>Me la quedo</translation>
    </message>
    <message>
        <source>Swap These</source>
        <translation>Cambiar estas</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Narrator</name>
    <message>
        <source>Energy left: %1.</source>
        <translation>Energía restante: %1.</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>No puedes hacer nada más: termina tu turno.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGame</name>
    <message>
        <source>A random deck</source>
        <translation>Un mazo al azar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The Computer</source>
        <translation>El ordenador</translation>
    </message>
    <message>
        <source>Welcome to MLStone</source>
        <translation>Te damos la bienvenida a MLStone</translation>
    </message>
    <message>
        <source>Your Deck</source>
        <translation>Tu mazo</translation>
    </message>
    <message>
        <source>&amp;Your deck:</source>
        <translation>&amp;Tu mazo:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Open hands: %1</source>
        <translation>Cartas a la vista: %1</translation>
    </message>
    <message>
        <source>The same number deals the same cards. Your last game has %1.</source>
        <translation>El mismo número reparte las mismas cartas. Tu última partida tiene el %1.</translation>
    </message>
    <message>
        <source>Open Hands</source>
        <translation>Cartas a la vista</translation>
    </message>
    <message>
        <source>One short duel against the computer. All cards lie open.</source>
        <translation>Un duelo corto contra el ordenador. Todas las cartas están a la vista.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameCards</name>
    <message>
        <source>Your cards:</source>
        <translation>Tus cartas:</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>Contra:</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::NewGameMore</name>
    <message>
        <source>The computer moves first</source>
        <translation>El ordenador juega primero</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Semilla:</translation>
    </message>
    <message>
        <source>The same number deals the same cards</source>
        <translation>El mismo número reparte las mismas cartas</translation>
    </message>
    <message>
        <source>Hero powers</source>
        <translation>Poderes de héroe</translation>
    </message>
    <message>
        <source>Each side gets the hero that suits its deck, with a power to spend spare energy on.</source>
        <translation>Cada bando recibe el héroe que va con su mazo, con un poder en el que gastar la energía que sobre.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::PuzzleSession</name>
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
        <source>Win this turn</source>
        <translation>Gana en este turno</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscando un problema…</translation>
    </message>
    <message>
        <source>No win this way</source>
        <translation>Así no se gana</translation>
    </message>
    <message>
        <source>There is one from the start.</source>
        <translation>Hay una forma de ganar: vuelve a empezar.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>In a row at the first try and without help: %1. Your best: %2.</source>
        <translation>Seguidos, a la primera y sin ayuda: %1. Tu récord: %2.</translation>
    </message>
    <message>
        <source>Puzzle %1 (%2). Find the right targets, in the right order.</source>
        <translation>Problema %1 (%2). Encuentra los objetivos correctos, en el orden correcto.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Find the turn that wins.</source>
        <translation>Encuentra el turno que gana.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Más fácil</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Otro problema</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::ReviewGraph</name>
    <message>
        <source>Who was ahead after each turn: an estimate, but for the square points, which are proved. Rings mark the turns that cost most.</source>
        <translation>Quién iba por delante tras cada turno: es una estimación, salvo los puntos cuadrados, que están demostrados. Los aros marcan los turnos que salieron más caros.</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>Ventaja: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::ReviewSession</name>
    <message>
        <source>Judging each turn…</source>
        <translation>Valorando cada turno…</translation>
    </message>
    <message>
        <source>No turn stands out as a mistake. Click the graph to see any of them.</source>
        <translation>Ningún turno destaca como error. Haz clic en el gráfico para ver cualquiera.</translation>
    </message>
    <message>
        <source>Missed wins: %1. Other turns that cost much: %2.</source>
        <translation>Victorias desaprovechadas: %1. Otros turnos que salieron caros: %2.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Nothing better was found than what was played.</source>
        <translation>No se ha encontrado nada mejor que lo jugado.</translation>
    </message>
    <message>
        <source>Turn %1: a better turn (proved)</source>
        <translation>Turno %1: mejorable (demostrado)</translation>
    </message>
    <message>
        <source>Turn %1: a better turn (estimate)</source>
        <translation>Turno %1: mejorable (estimación)</translation>
    </message>
    <message>
        <source>Turn %1: a missed win (proved)</source>
        <translation>Turno %1: se podía ganar (demostrado)</translation>
    </message>
    <message>
        <source>The turn shown wins at once.</source>
        <translation>El turno mostrado gana al instante.</translation>
    </message>
    <message>
        <source>The turn shown wins against every answer.</source>
        <translation>El turno mostrado gana contra cualquier respuesta.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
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
        <translation>En la campaña, el primer resultado es el que vale.</translation>
    </message>
    <message>
        <source>You have won the run!</source>
        <translation>¡Has ganado la campaña!</translation>
    </message>
    <message>
        <source>A tie is played again.</source>
        <translation>Si hay empate, se repite la partida.</translation>
    </message>
    <message>
        <source>The Run</source>
        <translation>La campaña</translation>
    </message>
    <message>
        <source>Choose a hero, beat eight bosses, and build your deck on the way.</source>
        <translation>Elige un héroe, vence a ocho jefes y crea tu mazo por el camino.</translation>
    </message>
    <message>
        <source>In the run, the players stay as they are.</source>
        <translation>En la campaña no se pueden cambiar los jugadores.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your turn · Boss %1 of %2</source>
        <translation>Tu turno · Jefe %1 de %2</translation>
    </message>
    <message>
        <source>All %1 bosses are beaten.</source>
        <translation>Has vencido a los %1 jefes.</translation>
    </message>
    <message>
        <source>The run ends with %1 of %2 bosses beaten.</source>
        <translation>La campaña termina con %1 de %2 jefes vencidos.</translation>
    </message>
    <message>
        <source>Your run: boss %1 of %2</source>
        <translation>Tu campaña: jefe %1 de %2</translation>
    </message>
    <message>
        <source>With a hint, this run sets no record. Show it?</source>
        <translation>Con un consejo, esta campaña no marca ningún récord. ¿Mostrarlo?</translation>
    </message>
    <message>
        <source>With help, this run sets no record. A win still opens the next difficulty.</source>
        <translation>Con ayuda, esta campaña no marca ningún récord. Ganarla sigue desbloqueando la siguiente dificultad.</translation>
    </message>
    <message>
        <source>Bosses beaten: %1 of %2.</source>
        <translation>Has vencido a %1 de %2 jefes.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunOverview</name>
    <message>
        <source>Bosses have more health.</source>
        <translation>Los jefes tienen más vida.</translation>
    </message>
    <message>
        <source>Bosses start with a Squire.</source>
        <translation>Los jefes empiezan con un Escudero.</translation>
    </message>
    <message>
        <source>Every boss plays like the expert.</source>
        <translation>Todos los jefes juegan como el nivel Experto.</translation>
    </message>
    <message>
        <source>Bosses have more upgraded cards.</source>
        <translation>Los jefes tienen más cartas mejoradas.</translation>
    </message>
    <message>
        <source>%1: won</source>
        <translation>%1: victoria</translation>
    </message>
    <message>
        <source>%1: %2 of %3 beaten</source>
        <translation>%1: %2 de %3 vencidos</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Choose a bundle</source>
        <translation>Elige un lote</translation>
    </message>
    <message>
        <source>Its three cards join your deck. The theme that you take is offered again.</source>
        <translation>Sus tres cartas se suman a tu mazo. El tema que elijas volverá a ofrecerse.</translation>
    </message>
    <message>
        <source>Choose a treasure</source>
        <translation>Elige un tesoro</translation>
    </message>
    <message>
        <source>It changes a rule for the rest of the run.</source>
        <translation>Cambia una regla durante el resto de la campaña.</translation>
    </message>
    <message>
        <source>Upgrade a card</source>
        <translation>Mejora una carta</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>Quita una carta</translation>
    </message>
    <message>
        <source>One copy leaves your deck, so the others come sooner.</source>
        <translation>Una copia sale de tu mazo, así que las demás cartas llegan antes.</translation>
    </message>
    <message>
        <source>Each has a rule of its own. A loss ends the run.</source>
        <translation>Cada uno tiene su propia regla. Una derrota pone fin a la campaña.</translation>
    </message>
    <message>
        <source>A tie is played again.</source>
        <translation>Si hay empate, se repite la partida.</translation>
    </message>
    <message>
        <source>This fight has begun.</source>
        <translation>Este combate ya ha empezado.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Other Runs</source>
        <translation>Otras campañas</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Rectificar</translation>
    </message>
    <message>
        <source>Difficulty %1 is open.</source>
        <translation>Has desbloqueado la dificultad %1.</translation>
    </message>
    <message>
        <source>It was played with help.</source>
        <translation>Se ha jugado con ayuda.</translation>
    </message>
    <message>
        <source>You have won the run!</source>
        <translation>¡Has ganado la campaña!</translation>
    </message>
    <message>
        <source>The run is over: %1 of %2 beaten</source>
        <translation>Fin de la campaña: %1 de %2 vencidos</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>Nueva campaña</translation>
    </message>
    <message>
        <source>Past Runs</source>
        <translation>Campañas anteriores</translation>
    </message>
    <message>
        <source>Choose your hero</source>
        <translation>Elige tu héroe</translation>
    </message>
    <message>
        <source>A new run ends the one that you are in, which is kept among the past runs.</source>
        <translation>Una nueva campaña pone fin a la actual, que se conserva entre las anteriores.</translation>
    </message>
    <message>
        <source>Beat eight bosses in a row. Your deck and your treasures grow with each win.</source>
        <translation>Vence a ocho jefes seguidos. Tu mazo y tus tesoros crecen con cada victoria.</translation>
    </message>
    <message>
        <source>Back to My Run</source>
        <translation>Volver a mi campaña</translation>
    </message>
    <message>
        <source>Your run cannot be read just now</source>
        <translation>Ahora no se puede leer tu campaña</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Campañas anteriores</translation>
    </message>
    <message>
        <source>Choose one to see its deck. The most that you have beaten without help: %1.</source>
        <translation>Elige una para ver su mazo. Tu récord de rivales vencidos sin ayuda: %1.</translation>
    </message>
    <message>
        <source>All difficulties are open. Win the hardest with every hero.</source>
        <translation>Todas las dificultades están desbloqueadas. Gana la más alta con cada héroe.</translation>
    </message>
    <message>
        <source>Win at difficulty %1 to open difficulty %2: %3</source>
        <translation>Gana en la dificultad %1 para desbloquear la %2: %3</translation>
    </message>
    <message>
        <source>Best: %1 of %2 at difficulty %3, with help</source>
        <translation>Mejor resultado: %1 de %2 en dificultad %3, con ayuda</translation>
    </message>
    <message>
        <source>Best: %1 of %2 at difficulty %3</source>
        <translation>Mejor resultado: %1 de %2 en dificultad %3</translation>
    </message>
    <message>
        <source>All its copies become as shown. Under each card is what changes.</source>
        <translation>Todas sus copias quedan como se muestra. Bajo cada carta se indica qué cambia.</translation>
    </message>
    <message>
        <source>Choose boss %1 of %2</source>
        <translation>Elige al jefe %1 de %2</translation>
    </message>
    <message>
        <source>Boss %1 of %2</source>
        <translation>Jefe %1 de %2</translation>
    </message>
    <message>
        <source>Back to My Duel</source>
        <translation>Volver a mi duelo</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunPage</name>
    <message>
        <source>The run</source>
        <translation>La campaña</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>%1 · Difficulty %2 · %3 cards</source>
        <translation>%1 · Dificultad %2 · %3 cartas</translation>
    </message>
    <message>
        <source>Your deck of %1 cards</source>
        <translation>Tu mazo de %1 cartas</translation>
    </message>
    <message>
        <source>Your deck of %1 cards: %2</source>
        <translation>Tu mazo de %1 cartas: %2</translation>
    </message>
    <message>
        <source>%1, %2 health</source>
        <translation>%1, %2 de vida</translation>
    </message>
    <message>
        <source>Plays carelessly</source>
        <translation>Juega sin cuidado</translation>
    </message>
    <message>
        <source>Plays well</source>
        <translation>Juega bien</translation>
    </message>
    <message>
        <source>Plays like an expert</source>
        <translation>Juega con maestría</translation>
    </message>
    <message>
        <source>%1 health · %2</source>
        <translation>%1 de vida · %2</translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation>Mazo: %1</translation>
    </message>
    <message>
        <source>Damage %1 → %2</source>
        <translation>Daño %1 → %2</translation>
    </message>
    <message>
        <source>Cost %1 → %2</source>
        <translation>Coste %1 → %2</translation>
    </message>
    <message>
        <source>Effects +1</source>
        <translation>Efectos +1</translation>
    </message>
    <message>
        <source>Remove 1 of %1</source>
        <translation>Quitar 1 de %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Power: %1</source>
        <translation>Poder: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::RunPath</name>
    <message>
        <source>The path: %1 of %2 beaten</source>
        <translation>El camino: %1 de %2 vencidos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Boss %1.</source>
        <translation>Jefe %1.</translation>
    </message>
    <message>
        <source>Boss %1. A win brings a bundle and a treasure.</source>
        <translation>Jefe %1. Si ganas, te llevas un lote y un tesoro.</translation>
    </message>
    <message>
        <source>Boss %1. A win brings a bundle, an upgrade and a removal.</source>
        <translation>Jefe %1. Si ganas, te llevas un lote, mejoras una carta y quitas otra.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Setup</name>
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
        <source>Plays the best single turn.</source>
        <translation>Juega el mejor turno sin mirar más allá.</translation>
    </message>
    <message>
        <source>Thinks several turns ahead.</source>
        <translation>Piensa varios turnos por delante.</translation>
    </message>
    <message>
        <source>C moves first, against Lisp.</source>
        <translation>Empieza C, contra Lisp.</translation>
    </message>
    <message>
        <source>Lisp moves first, against C.</source>
        <translation>Empieza Lisp, contra C.</translation>
    </message>
    <message>
        <source>Eight new cards a side, each time.</source>
        <translation>Ocho cartas nuevas por bando, cada vez.</translation>
    </message>
    <message>
        <source>An easy opponent, who picks targets at random.</source>
        <translation>Un rival fácil, que elige sus objetivos al azar.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::SidePanel</name>
    <message>
        <source>Left in the deck: %1</source>
        <translation>Quedan en el mazo: %1</translation>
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
        <translation>No se reconoce esta secuencia de escape. Escribe dos barras inversas para obtener una.</translation>
    </message>
    <message>
        <source>Here is a control character, such as a terminal&apos;s colour code.</source>
        <translation>Aquí hay un carácter de control, como un código de color de terminal.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::StateWords</name>
    <message>
        <source>Turn %1, with %2 energy left.</source>
        <translation>Turno %1. Energía disponible: %2.</translation>
    </message>
    <message>
        <source>You have no creatures.</source>
        <translation>No tienes criaturas.</translation>
    </message>
    <message>
        <source>The enemy has no creatures.</source>
        <translation>El enemigo no tiene criaturas.</translation>
    </message>
    <message>
        <source>Your creatures:</source>
        <translation>Tus criaturas:</translation>
    </message>
    <message>
        <source>Enemy creatures:</source>
        <translation>Criaturas enemigas:</translation>
    </message>
    <message>
        <source>%1: attack %2, health %3</source>
        <translation>%1: ataque %2, vida %3</translation>
    </message>
    <message>
        <source>resting</source>
        <extracomment>Ends a list such as &quot;Cub: attack 2, health 1, Taunt&quot;. The creature cannot attack in this turn.</extracomment>
        <translation>descansando</translation>
    </message>
    <message>
        <source>Your hand is empty.</source>
        <translation>No tienes cartas en la mano.</translation>
    </message>
    <message>
        <source>The enemy’s hand is empty.</source>
        <translation>El enemigo no tiene cartas en la mano.</translation>
    </message>
    <message>
        <source>Hidden cards in the enemy’s hand: %1.</source>
        <translation>Cartas ocultas en la mano del enemigo: %1.</translation>
    </message>
    <message>
        <source>Your hand:</source>
        <translation>Tu mano:</translation>
    </message>
    <message>
        <source>The enemy’s hand:</source>
        <translation>Mano del enemigo:</translation>
    </message>
    <message>
        <source>%1, cost %2.</source>
        <extracomment>A card&apos;s name and its cost in energy.</extracomment>
        <translation>%1, coste %2.</translation>
    </message>
    <message>
        <source>%1: health %2.</source>
        <translation>%1: %2 de vida.</translation>
    </message>
    <message>
        <source>%1: spell, cost %2, damage %3, healing %4.</source>
        <translation>%1: hechizo, coste %2, daño %3, curación %4.</translation>
    </message>
    <message>
        <source>%1: creature, cost %2, attack %3, health %4.</source>
        <translation>%1: criatura, coste %2, ataque %3, vida %4.</translation>
    </message>
    <message>
        <source>Cards in your deck: %1.</source>
        <translation>Cartas en tu mazo: %1.</translation>
    </message>
    <message>
        <source>Cards in the enemy’s deck: %1.</source>
        <translation>Cartas en el mazo del enemigo: %1.</translation>
    </message>
    <message>
        <source>Your deck is empty: the next draw costs %1 health.</source>
        <translation>Tu mazo está vacío: el próximo robo te costará %1 de vida.</translation>
    </message>
    <message>
        <source>The enemy’s deck is empty: the next draw costs %1 health.</source>
        <translation>El mazo del enemigo está vacío: el próximo robo le costará %1 de vida.</translation>
    </message>
    <message>
        <source>Your hero has:</source>
        <translation>Tu héroe tiene:</translation>
    </message>
    <message>
        <source>The enemy hero has:</source>
        <translation>El héroe enemigo tiene:</translation>
    </message>
    <message>
        <source>The power is spent for this turn.</source>
        <translation>El poder ya se ha usado en este turno.</translation>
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
        <translation>Puede atacar.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) unused</source>
        <translation>
            <numerusform>%n ataque sin usar</numerusform>
            <numerusform>%n ataques sin usar</numerusform>
        </translation>
    </message>
    <message>
        <source>Moving first is an advantage, so whoever moves second starts with more cards and %1 more health.</source>
        <translation>Empezar es una ventaja, así que quien juega segundo recibe más cartas y %1 más de vida.</translation>
    </message>
    <message>
        <source>Only a hero or a creature on the table can be a target.</source>
        <translation>Solo puede ser objetivo un héroe o una criatura de la mesa.</translation>
    </message>
    <message>
        <source>First choose one of your own cards or creatures.</source>
        <translation>Elige primero una de tus cartas o criaturas.</translation>
    </message>
    <message>
        <source>Click to see what is left in it.</source>
        <translation>Haz clic para ver qué cartas quedan.</translation>
    </message>
    <message>
        <source>Will be swapped.</source>
        <translation>Se cambiará.</translation>
    </message>
    <message>
        <source>Will be kept.</source>
        <translation>Se conservará.</translation>
    </message>
    <message>
        <source>All Attack</source>
        <translation>Todos al ataque</translation>
    </message>
    <message>
        <source>Every ready creature attacks the enemy hero.</source>
        <translation>Todas las criaturas que puedan atacan al héroe enemigo.</translation>
    </message>
    <message>
        <source>Moving first is an advantage, so whoever moves second starts with more cards and a creature.</source>
        <translation>Jugar primero es una ventaja, así que quien juega segundo empieza con más cartas y una criatura.</translation>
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
        <source>It has no attack.</source>
        <translation>No tiene ataque.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableActivity</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Waiting for their move…</source>
        <translation>Esperando su jugada…</translation>
    </message>
    <message>
        <source>Click to skip.</source>
        <translation>Haz clic para saltar la animación.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Looking back at turn %1</source>
        <translation>Vista del turno %1</translation>
    </message>
    <message>
        <source>Puzzles and the guided game are not saved. Go back to your game to save it.</source>
        <translation>Los problemas y la partida guiada no se guardan. Vuelve a tu partida para guardarla.</translation>
    </message>
    <message>
        <source>Choose a lit card or creature, or end your turn.</source>
        <translation>Elige una carta o criatura iluminada, o termina tu turno.</translation>
    </message>
    <message>
        <source>Nothing more can be done: end your turn.</source>
        <translation>No puedes hacer nada más: termina tu turno.</translation>
    </message>
    <message>
        <source>The game is decided: you have nothing left to fight with.</source>
        <translation>La partida está decidida: no te queda nada con lo que luchar.</translation>
    </message>
    <message>
        <source>The game is decided: %1 has nothing left to fight with.</source>
        <translation>La partida está decidida: %1 ya no tiene nada con lo que luchar.</translation>
    </message>
    <message>
        <source>Finish the Game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>The game ended in turn %1.</source>
        <translation>La partida terminó en el turno %1.</translation>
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
        <source>With best play this is a tie.</source>
        <translation>Con juego perfecto es empate.</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>Con juego perfecto, ganas.</translation>
    </message>
    <message>
        <source>With best play you lose.</source>
        <translation>Con juego perfecto, pierdes.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Consejo: %1</translation>
    </message>
    <message>
        <source>Back to Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>The whole turn, with the steps that follow: %1</source>
        <translation>El turno entero, con los pasos que siguen: %1</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TableBackdrop</name>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Your energy</source>
        <translation>Tu energía</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TurnSummary</name>
    <message>
        <source>%1 creatures</source>
        <translation>%1 criaturas</translation>
    </message>
    <message>
        <source>It wins the game.</source>
        <translation>Gana la partida.</translation>
    </message>
    <message>
        <source>It stops an attack that would end the game.</source>
        <translation>Frena un ataque que acabaría con la partida.</translation>
    </message>
    <message>
        <source>It removes %1.</source>
        <translation>Elimina a %1.</translation>
    </message>
    <message>
        <source>It trades %1 for %2.</source>
        <translation>Sacrifica a %1 para eliminar a %2.</translation>
    </message>
    <message>
        <source>It deals %1 damage to the enemy hero.</source>
        <translation>Inflige %1 de daño al héroe enemigo.</translation>
    </message>
    <message>
        <source>It brings out %1.</source>
        <translation>Pone en juego a %1.</translation>
    </message>
    <message>
        <source>It takes %1 attack from the enemy.</source>
        <translation>Resta %1 de ataque al enemigo.</translation>
    </message>
    <message>
        <source>It heals your hero by %1.</source>
        <translation>Cura %1 de vida a tu héroe.</translation>
    </message>
    <message>
        <source>It draws more cards.</source>
        <translation>Roba más cartas.</translation>
    </message>
    <message>
        <source>The rest depends on the card that it draws.</source>
        <translation>El resto depende de la carta que salga.</translation>
    </message>
    <message>
        <source>It waits: nothing that can be done now gains anything.</source>
        <translation>Es mejor esperar: ahora ninguna jugada aporta nada.</translation>
    </message>
    <message>
        <source>It adds %1 to your creatures’ attack.</source>
        <translation>Suma %1 al ataque de tus criaturas.</translation>
    </message>
    <message>
        <source>It adds %1 to your creatures’ health.</source>
        <translation>Suma %1 a la vida de tus criaturas.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::TypedDeck</name>
    <message>
        <source>No card is named “%1”.</source>
        <translation>Ninguna carta se llama «%1».</translation>
    </message>
    <message>
        <source>It lists no cards. A line such as “2 Acorn” adds some.</source>
        <translation>No incluye ninguna carta. Se añaden con una línea como «2 Bellota».</translation>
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
        <translation>Comando</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Escribe un comando</translation>
    </message>
    <message>
        <source>&amp;End Turn</source>
        <translation>&amp;Terminar turno</translation>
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
        <source>&amp;Type a Command</source>
        <translation>Escribir un c&amp;omando</translation>
    </message>
    <message>
        <source>MLStone games (%1)</source>
        <translation>Partidas de MLStone (%1)</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>¿Reemplazar «%1»?</translation>
    </message>
    <message>
        <source>The duel</source>
        <translation>El duelo</translation>
    </message>
    <message>
        <source>A creature has attack (bottom left) and health (bottom right). From the turn after it is played, it may attack once a turn. Two creatures that fight each lose the other’s attack in health. A hero does not hit back.</source>
        <translation>Una criatura tiene ataque (abajo a la izquierda) y vida (abajo a la derecha). Desde el turno siguiente a jugarla, puede atacar una vez por turno. Cuando dos criaturas luchan, cada una pierde tanta vida como ataque tiene la otra. Un héroe no devuelve el golpe.</translation>
    </message>
    <message>
        <source>A spell on an enemy deals its damage there, and heals your hero by its healing. A spell without damage may heal one of your creatures instead. Health has no upper limit.</source>
        <translation>Un hechizo lanzado sobre un enemigo le inflige su daño, y tu héroe recibe su curación. Si el hechizo no hace daño, puedes usarlo para curar a una de tus criaturas. La vida no tiene límite.</translation>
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
        <translation>Comandos escritos</translation>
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
        <source>End the turn</source>
        <translation>Terminar el turno</translation>
    </message>
    <message>
        <source>Who was ahead after each turn</source>
        <translation>Quién iba por delante tras cada turno</translation>
    </message>
    <message>
        <source>Cards left in your deck</source>
        <translation>Cartas que quedan en tu mazo</translation>
    </message>
    <message>
        <source>Cards &amp;Left in My Deck</source>
        <translation>Cartas que quedan en mi &amp;mazo</translation>
    </message>
    <message>
        <source>Moves &amp;first:</source>
        <translation>Juega &amp;primero:</translation>
    </message>
    <message>
        <source>Moves &amp;second:</source>
        <translation>Juega &amp;segundo:</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Aún no es tu turno.</translation>
    </message>
    <message>
        <source>Bring the other hero’s health down to 0 before it does the same to you. In each turn you have as much energy as the turn’s number, and pay for cards from it. A card’s cost is at its top left.</source>
        <translation>Deja a 0 la vida del otro héroe antes de que él haga lo mismo contigo. En cada turno tienes tanta energía como el número del turno, y con ella pagas las cartas. El coste de una carta está arriba a la izquierda.</translation>
    </message>
    <message>
        <source>Deck &amp;Builder…</source>
        <translation>Creador de &amp;mazos…</translation>
    </message>
    <message>
        <source>&amp;Decks</source>
        <translation>&amp;Mazos</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Re&amp;pasar</translation>
    </message>
    <message>
        <source>Many cards have effects, which are written on them. Point at a card, or hold a finger on it, to see it large. Click your deck to see what is left in it.</source>
        <translation>Muchas cartas tienen efectos, descritos en la propia carta. Pasa el puntero sobre una, o mantén el dedo encima, para verla en grande. Haz clic en tu mazo para ver qué cartas quedan.</translation>
    </message>
    <message>
        <source>&amp;Play This Step</source>
        <translation>&amp;Jugar este paso</translation>
    </message>
    <message>
        <source>Pla&amp;y Again</source>
        <translation>Jugar &amp;otra vez</translation>
    </message>
    <message>
        <source>&amp;My Deals</source>
        <translation>Mis &amp;repartos</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>“%1” is deleted. Decks ▸ My Deals brings it back.</source>
        <translation>Se ha borrado «%1». Puedes recuperarlo en «Mazos ▸ Mis repartos».</translation>
    </message>
    <message>
        <source>Your deal is kept as “%1”, under Decks ▸ My Deals.</source>
        <translation>Tu reparto queda guardado como «%1», en «Mazos ▸ Mis repartos».</translation>
    </message>
    <message>
        <source>Whoever moves second starts with more cards, and more health or a creature. Before the first turn you may swap cards of your hand for others.</source>
        <translation>Quien juega segundo empieza con más cartas, y con más vida o una criatura. Antes del primer turno puedes cambiar cartas de tu mano por otras.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>A hero’s power lies beside its face. It costs energy like a card, and can be used once in each turn.</source>
        <translation>El poder de un héroe está junto a su retrato. Cuesta energía, como una carta, y se puede usar una vez por turno.</translation>
    </message>
    <message>
        <source>Treasures and a boss’s rule lie beside the hand, and hold for the whole game.</source>
        <translation>Los tesoros y la regla de un jefe están junto a la mano y valen para toda la partida.</translation>
    </message>
    <message>
        <source>View ▸ Type a Command opens a line that takes these commands, in English. The heroes are called %1 and %2, and %3 is the second target of that name.</source>
        <translation>«Ver ▸ Escribir un comando» abre una línea que admite estos comandos, en inglés. Los héroes se llaman %1 y %2, y %3 es el segundo objetivo con ese nombre.</translation>
    </message>
    <message>
        <source>Cancel, close the hint, or skip the computer’s turn</source>
        <translation>Cancelar, cerrar el consejo o saltar el turno del ordenador</translation>
    </message>
    <message>
        <source>Use your hero’s power</source>
        <translation>Usar el poder de tu héroe</translation>
    </message>
    <message>
        <source>Attack the enemy hero with every ready creature</source>
        <translation>Atacar al héroe enemigo con todas las criaturas que puedan</translation>
    </message>
    <message>
        <source>Three dots on a card mean that it has more text than fits, and “zZ” that the creature cannot attack now.</source>
        <translation>Tres puntos en una carta indican que tiene más texto del que cabe, y «zZ», que la criatura no puede atacar ahora.</translation>
    </message>
</context>
<context>
    <name>parlour::mlstone::Wording</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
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
        <translation>%1 es una criatura y no necesita objetivo.</translation>
    </message>
    <message>
        <source>%1 can only be aimed at the enemy.</source>
        <translation>%1 solo puede tener un objetivo enemigo.</translation>
    </message>
    <message>
        <source>%1 has Taunt and must be attacked first.</source>
        <translation>%1 tiene Provocar: hay que atacar primero a esa criatura.</translation>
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
        <translation>%1 entra en juego.</translation>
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
        <translation>%1 pierde %2 de vida por tener el mazo vacío.</translation>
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
        <translation>Cargar</translation>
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
        <translation>Cargar: puede atacar en el turno en que se juega.</translation>
    </message>
    <message>
        <source>Shield: ignores the first damage it would take.</source>
        <translation>Escudo: ignora el primer daño que fuera a recibir.</translation>
    </message>
    <message>
        <source>Play %1, aimed at %2.</source>
        <translation>Juega %1 con %2 como objetivo.</translation>
    </message>
    <message>
        <source>%1 enters the table, aimed at %2.</source>
        <translation>%1 entra en juego con %2 como objetivo.</translation>
    </message>
    <message>
        <source>%1 ends the turn.</source>
        <translation>%1 termina su turno.</translation>
    </message>
    <message>
        <source>%1 takes effect.</source>
        <translation>Se activa %1.</translation>
    </message>
    <message>
        <source>%1 loses %2 attack.</source>
        <translation>%1 pierde %2 de ataque.</translation>
    </message>
    <message>
        <source>%1 gains %2 attack.</source>
        <translation>%1 gana %2 de ataque.</translation>
    </message>
    <message>
        <source>%1 joins the table.</source>
        <translation>%1 aparece en la mesa.</translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation>%1 roba una carta.</translation>
    </message>
    <message>
        <source>%1 gains %2 energy.</source>
        <translation>%1 gana %2 de energía.</translation>
    </message>
    <message>
        <source>You draw %1.</source>
        <translation>Robas %1.</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 roba %2.</translation>
    </message>
    <message>
        <source>It is a tie: both heroes fall.</source>
        <translation>Empate: caen los dos héroes.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Te has rendido.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 se ha rendido.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>The AI’s turn</source>
        <translation>Turno de la IA</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>%1 takes no target.</source>
        <translation>%1 no necesita objetivo.</translation>
    </message>
    <message>
        <source>%1 can be used once a turn.</source>
        <translation>%1 se puede usar una vez por turno.</translation>
    </message>
    <message>
        <source>Your hero has no power.</source>
        <translation>Tu héroe no tiene ningún poder.</translation>
    </message>
    <message>
        <source>%1 is cast.</source>
        <translation>Se lanza %1.</translation>
    </message>
    <message>
        <source>Use %1 on %2.</source>
        <translation>Usa %1 sobre %2.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Usa %1.</translation>
    </message>
    <message>
        <source>%1 is used.</source>
        <translation>Se usa %1.</translation>
    </message>
    <message>
        <source>%1 is used on %2.</source>
        <translation>Se usa %1 sobre %2.</translation>
    </message>
    <message>
        <source>%1 gains a shield.</source>
        <translation>%1 recibe un escudo.</translation>
    </message>
    <message>
        <source>%1 may attack at once.</source>
        <translation>%1 puede atacar al instante.</translation>
    </message>
    <message>
        <source>The computer ends its turn.</source>
        <translation>El ordenador termina su turno.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Gana el ordenador.</translation>
    </message>
    <message>
        <source>The computer’s turn</source>
        <translation>Turno del ordenador</translation>
    </message>
</context>
</TS>
