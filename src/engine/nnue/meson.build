net_weights = []
foreach name : ['five', 'connect6']
  net_weights += custom_target(
    input: name + '.bin',
    output: 'rowan-@0@-weights-data.c'.format(name),
    command: [embed, 'int16_t', 'rowan_@0@_data'.format(name), '@INPUT@', '@OUTPUT@'],
  )
endforeach

# The compiler makes the vector loops. Fused multiplications would round differently on each machine.
net_lib = static_library(
  'rowan-net',
  files('rowan-net-weights.c', 'rowan-net.c', 'rowan-shape-map.c'),
  net_weights,
  c_args: ['-ftree-vectorize', '-ffp-contract=off'],
  dependencies: core_dep,
  # Sanitized tests spend most of their time here, and twice as much at -O1.
  override_options: get_option('b_sanitize') == 'none' ? [] : ['optimization=2'],
)
