<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.quintet.puzzles</id>
  <name>Quintet</name>
  <summary>Quiet puzzles on your own photos</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Quintet is six games in one app, with no accounts, adverts or tracking. Every puzzle is fair, and every move is saved.</p>
    <ul>
      <li>Jigsaw, Slide and Swap: picture puzzles, played on your own photos</li>
      <li>Mines: minesweeper without guessing, with hints that explain themselves</li>
      <li>Five Flying: a Chinese board game, with a tutorial and a computer opponent</li>
      <li>Chroma: colour gradients to put in order, fair to colour-blind players</li>
    </ul>
  </description>
  <developer id="org.quintet">
    <name>The Quintet contributors</name>
  </developer>
  <launchable type="desktop-id">Quintet.desktop</launchable>
  <provides>
    <binary>quintet</binary>
    <mediatype>application/x-quintet</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
