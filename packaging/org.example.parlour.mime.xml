<?xml version="1.0" encoding="UTF-8"?>
<!-- Other types own *.txt and *.sml. A lighter pattern makes the desktop look inside, and leaves them the rest. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-connect4">
    <comment>Connect Four game</comment>
    <comment xml:lang="de">Vier-gewinnt-Partie</comment>
    <comment xml:lang="es">partida de Cuatro en raya</comment>
    <comment xml:lang="fr">partie de Puissance 4</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.parlour"/>
    <glob pattern="*.txt" weight="10"/>
    <magic priority="80">
      <!-- A board's first cell, then the closing mark, or the header where notes push the mark out of reach. -->
      <match type="byte" offset="0" value="0x30" mask="0xfc">
        <match type="string" offset="20:2000" value="\n# parlour-connect4: "/>
        <match type="string" offset="20:400" value="\n# id: ">
          <match type="string" offset="20:600" value="\n# first: "/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-parlour-hangman">
    <comment>Hangman game</comment>
    <comment xml:lang="de">Galgenmännchen-Partie</comment>
    <comment xml:lang="es">partida de Ahorcado</comment>
    <comment xml:lang="fr">partie de Pendu</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.parlour"/>
    <glob pattern="*.hangman"/>
    <magic priority="80">
      <match type="string" offset="0" value="# Parlour Hangman "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-parlour-word-list">
    <comment>Hangman word list</comment>
    <comment xml:lang="de">Galgenmännchen-Wortliste</comment>
    <comment xml:lang="es">lista de palabras de Ahorcado</comment>
    <comment xml:lang="fr">liste de mots du Pendu</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.parlour"/>
    <glob pattern="*.txt" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0" value="# Parlour word list "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-parlour-mlstone">
    <comment>MLStone game</comment>
    <comment xml:lang="de">MLStone-Partie</comment>
    <comment xml:lang="es">partida de MLStone</comment>
    <comment xml:lang="fr">partie de MLStone</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.parlour"/>
    <glob pattern="*.sml" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0:256" value="val AIHealth ">
        <match type="string" offset="0:256" value="val Health "/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-parlour-deck">
    <comment>MLStone deck</comment>
    <comment xml:lang="de">MLStone-Deck</comment>
    <comment xml:lang="es">mazo de MLStone</comment>
    <comment xml:lang="fr">paquet de MLStone</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.parlour"/>
    <!-- No pattern: other programs use *.deck too. -->
    <magic priority="80">
      <match type="string" offset="0:256" value="val ParlourDeck "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-parlour-backup">
    <comment>Parlour backup</comment>
    <comment xml:lang="de">Parlour-Sicherung</comment>
    <comment xml:lang="es">copia de seguridad de Parlour</comment>
    <comment xml:lang="fr">sauvegarde de Parlour</comment>
    <icon name="org.example.parlour"/>
    <glob pattern="*.parlour"/>
    <magic priority="80">
      <match type="string" offset="0" value="Parlour backup "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-kvtml">
    <comment>KVTML vocabulary list</comment>
    <comment xml:lang="de">KVTML-Vokabelliste</comment>
    <comment xml:lang="es">lista de vocabulario KVTML</comment>
    <comment xml:lang="fr">liste de vocabulaire KVTML</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.kvtml"/>
  </mime-type>
</mime-info>
