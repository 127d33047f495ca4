sound_files = custom_target(
  'sounds',
  output: ['disc.wav', 'draw.wav', 'loss.wav', 'stone.wav', 'win.wav'],
  command: [find_program('make_sounds.py'), '@OUTDIR@'],
)

sound_resources = gnome.compile_resources(
  'rowan-sounds',
  'sounds.gresource.xml',
  c_name: 'rowan_sounds',
  dependencies: sound_files,
)
