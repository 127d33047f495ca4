<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rowan_game/Rowan">
    <file>icons/scalable/actions/rowan-comment-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-hint-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-moves-symbolic.svg</file>
    <file>rowan-comment-editor.ui</file>
    <file>rowan-game-card.css</file>
    <file>rowan-game-card.ui</file>
    <file>rowan-help-dialog.ui</file>
    <file>rowan-move-list-view.ui</file>
    <file>rowan-new-game-dialog.ui</file>
    <file>rowan-player-chip.ui</file>
    <file>rowan-player-dialog.ui</file>
    <file>rowan-position-dialog.ui</file>
    <file>rowan-preferences-dialog.ui</file>
    <file>rowan-rules-editor.ui</file>
    <file>rowan-sidebar.ui</file>
    <file>rowan-status-bar.ui</file>
    <file>rowan-table.ui</file>
    <file>rowan-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
