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
    'rowan-application.c',
    'rowan-board-canvas.c',
    'rowan-board-view.c',
    'rowan-cell-grid.c',
    'rowan-comment-editor.c',
    'rowan-desktop-theme.c',
    'rowan-file-filters.c',
    'rowan-game-card.c',
    'rowan-game-guide.c',
    'rowan-help-dialog.c',
    'rowan-info-dialogs.c',
    'rowan-move-list-view.c',
    'rowan-move-row.c',
    'rowan-new-game-dialog.c',
    'rowan-piece.c',
    'rowan-player-chip.c',
    'rowan-player-choices.c',
    'rowan-player-dialog.c',
    'rowan-preferences-dialog.c',
    'rowan-recent.c',
    'rowan-rules-editor.c',
    'rowan-settings.c',
    'rowan-sidebar.c',
    'rowan-sound.c',
    'rowan-status-bar.c',
    'rowan-table.c',
    'rowan-window-actions.c',
    'rowan-window-file.c',
    'rowan-window-game.c',
    'rowan-window-play.c',
    'rowan-window.c',
  ),
  ui_resources,
  sound_resources,
  dependencies: ui_deps,
)

# Linked whole, because nothing refers to the resources by symbol.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
