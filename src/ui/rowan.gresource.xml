<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rowan_game/Rowan">
    <file>rowan-game-card.css</file>
    <file>rowan-game-card.ui</file>
    <file>rowan-help-dialog.ui</file>
    <file>rowan-new-game-dialog.ui</file>
    <file>rowan-preferences-dialog.ui</file>
    <file>rowan-rules-editor.ui</file>
  </gresource>
</gresources>
