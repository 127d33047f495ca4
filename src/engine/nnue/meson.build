net_weights = []
foreach name : ['five', 'connect6']
  net_weights += custom_target(
    input: name + '.bin',
    output: 'rowan-@0@-weights-data.c'.format(name),
    command: [embed, 'int16_t', 'rowan_@0@_data'.format(name), '@INPUT@', '@OUTPUT@'],
  )
endforeach

# AVX-512 uses the AVX2 kernel. Fused multiplications would round differently on each machine.
net_kernel_libs = []
foreach vectors, args : vector_args
  if vectors != 'avx512'
    net_kernel_libs += static_library(
      'rowan-net-kernel-' + vectors,
      'rowan-net-kernel.c',
      c_args: args + ['-ffp-contract=off', '-DKERNEL_NAME=rowan_net_kernel_' + vectors],
      dependencies: core_dep,
      # Sanitized tests spend most of their time here, and twice as much at -O1.
      override_options: get_option('b_sanitize') == 'none' ? [] : ['optimization=2'],
    )
  endif
endforeach
