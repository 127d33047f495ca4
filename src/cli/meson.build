cli_lib = static_library(
  'rowan-terminal',
  files(
    'rowan-call-game.c',
    'rowan-call.c',
    'rowan-commands.c',
    'rowan-terminal.c',
  ),
  dependencies: [formats_dep, gio_dep, json_dep],
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: [formats_dep, gio_dep, json_dep])

rowan_cli = executable('rowan-cli', 'main.c', dependencies: cli_dep, install: true)
