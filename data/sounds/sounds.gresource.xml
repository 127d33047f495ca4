<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rowan_game/Rowan/sounds">
    <file>disc.wav</file>
    <file>draw.wav</file>
    <file>loss.wav</file>
    <file>stone.wav</file>
    <file>win.wav</file>
  </gresource>
</gresources>
