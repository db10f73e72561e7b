<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.parlour</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Parlour</name>
  <summary>Connect Four, Hangman and a card duel</summary>
  <summary xml:lang="de">Vier gewinnt, Galgenmännchen und ein Kartenduell</summary>
  <summary xml:lang="es">Cuatro en raya, Ahorcado y un duelo de cartas</summary>
  <summary xml:lang="fr">Puissance 4, Pendu et un duel de cartes</summary>
  <developer_name>The Parlour developers</developer_name>
  <description>
    <p>Parlour holds three games, to play against the computer, with someone beside you, or with a friend on your network. A library keeps every game. The keyboard and a screen reader are enough to play.</p>
    <ul>
      <li>Connect Four, with six levels, lessons, puzzles, a course in beating the perfect player, and a coach that knows the exact value of a move and explains it</li>
      <li>Hangman, with lists for children in four languages, your own lists, spoken practice, and spelling checks for a class</li>
      <li>MLStone, a card duel with open hands or with decks, a run with heroes and bosses, puzzles, and a builder for your own decks and cards</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.example.parlour.desktop</launchable>
  <url type="homepage">https://parlour.example.org/</url>
  <provides>
    <binary>parlour</binary>
    <binary>parlour-cli</binary>
    <mediatype>application/x-parlour-connect4</mediatype>
    <mediatype>application/x-parlour-hangman</mediatype>
    <mediatype>application/x-parlour-word-list</mediatype>
    <mediatype>application/x-parlour-mlstone</mediatype>
    <mediatype>application/x-parlour-deck</mediatype>
    <mediatype>application/x-parlour-backup</mediatype>
    <mediatype>application/x-kvtml</mediatype>
    <mediatype>x-scheme-handler/parlour</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
