cli_lib = static_library(
  'rowan-terminal',
  files(
    'rowan-bench-command.c',
    'rowan-best-command.c',
    'rowan-call-budget.c',
    'rowan-call-game.c',
    'rowan-call.c',
    'rowan-commands.c',
    'rowan-count-command.c',
    'rowan-solve-command.c',
    'rowan-terminal.c',
  ),
  dependencies: [formats_dep, model_dep, json_dep],
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: [formats_dep, model_dep, json_dep])

rowan_cli = executable('rowan-cli', 'main.c', dependencies: cli_dep, install: true)
