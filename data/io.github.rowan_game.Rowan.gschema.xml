<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="rowan">
  <enum id="io.github.rowan_game.Rowan.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>

  <schema id="io.github.rowan_game.Rowan" path="/io/github/rowan_game/Rowan/">
    <key name="game" type="s">
      <choices>
        <choice value="connect4"/>
        <choice value="connect6"/>
        <choice value="gomoku"/>
        <choice value="gomoku-exact"/>
        <choice value="renju"/>
        <choice value="tictactoe"/>
      </choices>
      <default>'connect4'</default>
      <summary>The named rules that the next game starts from</summary>
    </key>
    <key name="columns" type="i">
      <range min="3" max="26"/>
      <default>7</default>
      <summary>Width of the board</summary>
    </key>
    <key name="rows" type="i">
      <range min="3" max="26"/>
      <default>6</default>
      <summary>Height of the board</summary>
    </key>
    <key name="win-length" type="i">
      <range min="3" max="10"/>
      <default>4</default>
      <summary>How many pieces in a row win</summary>
    </key>
    <key name="gravity" type="b">
      <default>true</default>
      <summary>Whether pieces fall to the bottom</summary>
    </key>
    <key name="first-turn-stones" type="i">
      <range min="1" max="3"/>
      <default>1</default>
      <summary>Pieces in the first turn</summary>
    </key>
    <key name="turn-stones" type="i">
      <range min="1" max="3"/>
      <default>1</default>
      <summary>Pieces in each later turn</summary>
    </key>

    <key name="swap2" type="b">
      <default>false</default>
      <summary>Open Gomoku with Swap2</summary>
    </key>
    <key name="renju-opening" type="s">
      <default>'none'</default>
      <summary>The opening rule for Renju: none, taraguchi-10 or soosorv-8</summary>
    </key>
    <key name="hide-forbidden" type="b">
      <default>false</default>
      <summary>Hide Renju’s forbidden points, so that playing one loses</summary>
    </key>
    <key name="first-player" type="i">
      <range min="0" max="8"/>
      <default>0</default>
      <summary>Who starts the next game: 0 for a human, or the computer’s level</summary>
    </key>
    <key name="second-player" type="i">
      <range min="0" max="8"/>
      <default>2</default>
      <summary>Who moves second in the next game: 0 for a human, or the computer’s level</summary>
    </key>
    <key name="opponents" type="a{si}">
      <default>{}</default>
      <summary>The computer’s level that was last chosen for each game</summary>
    </key>
    <key name="own-name" type="s">
      <default>''</default>
      <summary>The name of whoever plays against the computer</summary>
    </key>
    <key name="first-friend" type="s">
      <default>''</default>
      <summary>The name of whoever starts a game between two people</summary>
    </key>
    <key name="second-friend" type="s">
      <default>''</default>
      <summary>The name of whoever moves second in a game between two people</summary>
    </key>
    <key name="clock-seconds" type="i">
      <range min="0" max="86400"/>
      <default>0</default>
      <summary>Seconds on each player’s clock, or 0 for no clocks</summary>
    </key>
    <key name="clock-increment-seconds" type="i">
      <range min="0" max="3600"/>
      <default>0</default>
      <summary>Seconds added to the clock after each turn</summary>
    </key>
    <key name="turn-seconds" type="i">
      <range min="0" max="3600"/>
      <default>0</default>
      <summary>Seconds that the computer may take over a turn without clocks, or 0 for the default</summary>
    </key>

    <key name="color-scheme" enum="io.github.rowan_game.Rowan.ColorScheme">
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="show-coordinates" type="b">
      <default>true</default>
      <summary>Whether columns and rows are labelled</summary>
    </key>
    <key name="show-move-numbers" type="b">
      <default>false</default>
      <summary>Whether pieces show the number of their turn</summary>
    </key>
    <key name="warn-me" type="b">
      <default>false</default>
      <summary>Whether to offer to take back a move that leaves a win open</summary>
    </key>
    <key name="sounds" type="b">
      <default>true</default>
      <summary>Whether sounds are played</summary>
    </key>

    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>940</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>700</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the move list is shown in a wide window</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Addresses of the games last opened or saved, newest first</summary>
    </key>
    <key name="recent-times" type="a{sx}">
      <default>{}</default>
      <summary>When each of those was opened or saved, in microseconds since 1970</summary>
    </key>
    <key name="text-encoding" type="s">
      <default>''</default>
      <summary>Encoding last chosen for a file</summary>
      <description>It is selected the next time that Text Encoding is offered, and never applied unasked.</description>
    </key>
    <key name="engines" type="a(sss)">
      <default>[]</default>
      <summary>Other engines</summary>
      <description>Each has a name, a protocol, which is “gomocup” or “connect6”, and a command line, which is split into words but never given to a shell.</description>
    </key>
    <key name="analysis-lines" type="i">
      <range min="1" max="10"/>
      <default>3</default>
      <summary>Lines of analysis</summary>
      <description>How many of the best turns the analysis shows.</description>
    </key>
    <key name="analysis-threads" type="i">
      <range min="0" max="256"/>
      <default>0</default>
      <summary>Threads for analysis</summary>
      <description>How many threads analyse. 0 means half of the processors.</description>
    </key>
    <key name="analysis-memory" type="i">
      <range min="16" max="65536"/>
      <default>64</default>
      <summary>Memory for analysis</summary>
      <description>The size of the search’s table, in MiB.</description>
    </key>
    <key name="analysis-engine" type="s">
      <default>''</default>
      <summary>Engine for analysis and review</summary>
      <description>The name of the engine that analyses and reviews the games that it plays. If it is empty, Rowan does.</description>
    </key>
    <key name="hint-engine" type="s">
      <default>''</default>
      <summary>Engine for hints</summary>
      <description>The name of the engine that gives hints in the games that it plays. If it is empty, Rowan gives them.</description>
    </key>
  </schema>
</schemalist>
