cli_sources = files(
  'rowan-files.c',
  'rowan-json-game.c',
  'rowan-json-search.c',
  'rowan-json.c',
  'rowan-options-budget.c',
  'rowan-options-game.c',
  'rowan-options-picture.c',
  'rowan-options.c',
  'rowan-program.c',
)

subdir('commands')
subdir('match')
subdir('servers')
subdir('terminal')

cli_deps = [model_dep, render_dep, json_dep]

cli_lib = static_library(
  'rowan-terminal',
  cli_sources,
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)

rowan_cli_exe = executable('rowan-cli', 'main.c', dependencies: cli_dep, install: true)

engine_exes = {}
foreach protocol, program : {'gomocup': 'pbrain-rowan', 'connect6': 'rowan-connect6'}
  engine_exes += {
    protocol: executable(
      program,
      'engine-main.c',
      c_args: ['-DPROGRAM="@0@"'.format(program), '-DPROTOCOL="@0@"'.format(protocol)],
      dependencies: cli_dep,
      install: true,
    ),
  }
endforeach
