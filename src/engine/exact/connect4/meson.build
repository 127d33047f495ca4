embed = find_program(meson.project_source_root() / 'build-aux' / 'embed.py')

solver_data = []
foreach file, declaration : {
  'book': ['uint8_t', 'rowan_book_data'],
  'network': ['int16_t', 'rowan_network_weights'],
}
  solver_data += custom_target(
    input: file + '.bin',
    output: 'rowan-' + file + '-data.c',
    command: [embed, declaration, '@INPUT@', '@OUTPUT@'],
  )
endforeach

# One source makes every kernel; rowan-kernel-choice.c picks among them at run time.
vector_args = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  avx2_args = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  vector_args += {
    'avx2': avx2_args,
    'avx512': avx2_args + ['-mavx512bw', '-mavx512dq', '-mavx512vl', '-mavx512vpopcntdq'],
  }
endif

kernel_libs = []
foreach vectors, args : vector_args
  # No vector holds 128-bit numbers.
  foreach board : vectors == 'avx512' ? ['standard', 'narrow'] : ['standard', 'narrow', 'wide']
    kernel_libs += static_library(
      'rowan-kernel-@0@-@1@'.format(board, vectors),
      'rowan-kernel.c',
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
    'rowan-bitboard.c',
    'rowan-book.c',
    'rowan-columns.c',
    'rowan-default-book.c',
    'rowan-score-search.c',
    'rowan-kernel-choice.c',
    'rowan-solver-table.c',
    'rowan-solver.c',
    'rowan-solver-threads.c',
  ),
  solver_data,
  link_with: [kernel_libs, pages_lib],
  dependencies: [core_dep, threads_dep],
)

solver_dep = declare_dependency(link_with: solver_lib, dependencies: [core_dep, threads_dep])
