<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/rowan_game/Rowan">
    <!-- The first frame's icons, so that a launch need not load an SVG renderer. Each is the
         scalable one at that size, in black. -->
    <file>icons/16x16/actions/rowan-bolt-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-club-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-comment-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-crown-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-flower-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-hint-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-leaf-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-learn-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-moves-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-play-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-shield-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-sprout-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/rowan-star-symbolic.symbolic.png</file>
    <file>icons/48x48/actions/rowan-play-symbolic.symbolic.png</file>
    <file>icons/scalable/actions/rowan-bolt-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-club-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-comment-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-crown-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-flower-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-hint-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-leaf-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-learn-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-moves-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-play-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-shield-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-sprout-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-star-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-threats-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-tick-symbolic.svg</file>
    <file>icons/scalable/actions/rowan-trophy-symbolic.svg</file>
    <file alias="rowan-choice-dialog.ui">dialogs/rowan-choice-dialog.ui</file>
    <file alias="rowan-encoding-dialog.ui">dialogs/rowan-encoding-dialog.ui</file>
    <file alias="rowan-engines-group.ui">dialogs/rowan-engines-group.ui</file>
    <file alias="rowan-game-card.ui">dialogs/rowan-game-card.ui</file>
    <file alias="rowan-help-dialog.ui">dialogs/rowan-help-dialog.ui</file>
    <file alias="rowan-new-game-dialog.ui">dialogs/rowan-new-game-dialog.ui</file>
    <file alias="rowan-player-dialog.ui">dialogs/rowan-player-dialog.ui</file>
    <file alias="rowan-preferences-dialog.ui">dialogs/rowan-preferences-dialog.ui</file>
    <file alias="rowan-rules-editor.ui">dialogs/rowan-rules-editor.ui</file>
    <file alias="rowan-game-row.ui">games/rowan-game-row.ui</file>
    <file alias="rowan-games-page.ui">games/rowan-games-page.ui</file>
    <file alias="rowan-exercise-view.ui">learn/rowan-exercise-view.ui</file>
    <file alias="rowan-learn-card.ui">learn/rowan-learn-card.ui</file>
    <file alias="rowan-learn-overview.ui">learn/rowan-learn-overview.ui</file>
    <file alias="rowan-statistics.ui">learn/rowan-statistics.ui</file>
    <file alias="rowan-play-area.ui">play/rowan-play-area.ui</file>
    <file alias="rowan-player-chip.ui">play/rowan-player-chip.ui</file>
    <file alias="rowan-players-bar.ui">play/rowan-players-bar.ui</file>
    <file alias="rowan-status-bar.ui">play/rowan-status-bar.ui</file>
    <file>rowan-window.ui</file>
    <file alias="rowan-comment-editor.ui">sidebar/rowan-comment-editor.ui</file>
    <file alias="rowan-move-list-view.ui">sidebar/rowan-move-list-view.ui</file>
    <file alias="rowan-sidebar.ui">sidebar/rowan-sidebar.ui</file>
    <file alias="rowan-analysis-options.ui">analysis/rowan-analysis-options.ui</file>
    <file alias="rowan-win-panel.ui">analysis/rowan-win-panel.ui</file>
    <file alias="rowan-explorer-panel.ui">analysis/rowan-explorer-panel.ui</file>
    <file alias="rowan-collection-panel.ui">files/rowan-collection-panel.ui</file>
    <file alias="rowan-add-dialog.ui">files/rowan-add-dialog.ui</file>
    <file alias="rowan-analysis-panel.ui">analysis/rowan-analysis-panel.ui</file>
    <file alias="rowan-coach-view.ui">study/rowan-coach-view.ui</file>
    <file alias="rowan-line-button.ui">study/rowan-line-button.ui</file>
    <file alias="rowan-position-dialog.ui">study/rowan-position-dialog.ui</file>
    <file alias="rowan-review-panel.ui">study/rowan-review-panel.ui</file>
    <file>style.css</file>
    <file alias="rowan-comment-finder.ui">tree/rowan-comment-finder.ui</file>
    <file alias="rowan-diagram-dialog.ui">tree/rowan-diagram-dialog.ui</file>
    <file alias="rowan-mark-dialog.ui">tree/rowan-mark-dialog.ui</file>
  </gresource>
</gresources>
