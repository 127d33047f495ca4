ui_resources = gnome.compile_resources('rowan-resources', 'rowan.gresource.xml', c_name: 'rowan')

ui_deps = [model_dep, render_dep, gtk_dep, adw_dep, dependency('gmodule-no-export-2.0')]

ui_lib = static_library(
  'rowan-ui',
  files(
    'compat/rowan-adaptive-bin.c',
    'compat/rowan-alert.c',
    'compat/rowan-dialog.c',
    'compat/rowan-file-chooser.c',
    'compat/rowan-split-view.c',
    'compat/rowan-widget.c',
<<<<<<< HEAD
    'rowan-advice.c',
=======
    'rowan-analysis-panel.c',
>>>>>>> 740dc35 (wip)
    'rowan-application.c',
    'rowan-board-canvas.c',
    'rowan-board-view.c',
    'rowan-cell-grid.c',
<<<<<<< HEAD
    'rowan-cell-speech.c',
=======
    'rowan-choice-dialog.c',
>>>>>>> 740dc35 (wip)
    'rowan-comment-editor.c',
    'rowan-desktop-theme.c',
    'rowan-engines-group.c',
    'rowan-engines.c',
    'rowan-exercise-view.c',
    'rowan-file-filters.c',
    'rowan-game-card.c',
    'rowan-game-guide.c',
    'rowan-grade-badge.c',
    'rowan-help-dialog.c',
    'rowan-info-dialogs.c',
    'rowan-line-button.c',
    'rowan-move-list-view.c',
    'rowan-move-row.c',
    'rowan-new-game-dialog.c',
    'rowan-piece.c',
    'rowan-player-chip.c',
    'rowan-player-choices.c',
    'rowan-player-dialog.c',
    'rowan-position-dialog.c',
    'rowan-preferences-dialog.c',
    'rowan-puzzles-dialog.c',
    'rowan-recent.c',
<<<<<<< HEAD
    'rowan-review-graph.c',
=======
    'rowan-record-dialog.c',
    'rowan-review-panel.c',
>>>>>>> 740dc35 (wip)
    'rowan-rules-editor.c',
    'rowan-settings.c',
    'rowan-sidebar.c',
    'rowan-sound.c',
    'rowan-status-bar.c',
    'rowan-table.c',
    'rowan-window-actions.c',
    'rowan-window-export.c',
    'rowan-window-game.c',
    'rowan-window-open.c',
    'rowan-window-play.c',
    'rowan-window-save.c',
    'rowan-window-study.c',
    'rowan-window.c',
  ),
  ui_resources,
  sound_resources,
  dependencies: ui_deps,
)

# Linked whole, because nothing refers to the resources by symbol.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
