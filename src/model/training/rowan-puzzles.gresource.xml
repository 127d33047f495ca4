<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rowan_game/Rowan">
    <file>puzzles.txt</file>
  </gresource>
</gresources>
