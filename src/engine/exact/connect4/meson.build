solver_data = []
foreach file, declaration : {
  'book': ['uint8_t', 'rowan_book_data'],
  'kernel/network': ['int16_t', 'rowan_network_data'],
}
  solver_data += custom_target(
    input: file + '.bin',
    output: 'rowan-@BASENAME@-data.c',
    command: [embed, declaration, '@INPUT@', '@OUTPUT@'],
  )
endforeach

# One source makes every kernel; kernel/rowan-kernel.c picks among them at run time.
kernel_libs = []
foreach vectors, args : vector_args
  # No vector holds 128-bit numbers.
  foreach board : vectors == 'avx512' ? ['standard', 'narrow'] : ['standard', 'narrow', 'wide']
    kernel_libs += static_library(
      'rowan-kernel-@0@-@1@'.format(board, vectors),
      'kernel/rowan-kernel-search.c',
      c_args: args + [
        '-DKERNEL_' + board.to_upper(),
        '-DKERNEL_NAME=rowan_kernel_@0@_@1@'.format(board, vectors),
      ],
      dependencies: core_dep,
    )
  endforeach
endforeach

solver_lib = static_library(
  'rowan-solver',
  files(
    'kernel/rowan-kernel.c',
    'rowan-bitboard.c',
    'rowan-book.c',
    'rowan-columns.c',
    'rowan-score-search.c',
    'rowan-solver-table.c',
    'rowan-solver.c',
    'rowan-solver-threads.c',
  ),
  solver_data,
  link_with: [kernel_libs, engine_common_lib],
  dependencies: [core_dep, threads_dep],
)

solver_dep = declare_dependency(link_with: solver_lib, dependencies: [core_dep, threads_dep])
