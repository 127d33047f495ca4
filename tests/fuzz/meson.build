# libFuzzer targets, which only Clang can link. run.sh builds and runs them.
fuzzers = {
  'progress': [
    files('fuzz-progress.c', '../../src/model/training/rowan-progress-table.c'),
    [],
    formats_dep,
  ],
}
readers = ['keyfile', 'sgf', 'psq', 'chinese', 'rif', 'yixin', 'renlib', 'pos', 'playok', 'link']
foreach format : readers + 'moves'
  fuzzers += {format: ['fuzz-reader.c', '-DFORMAT=ROWAN_FORMAT_' + format.to_upper(), formats_dep]}
endforeach
foreach protocol : ['gomocup', 'connect6']
  fuzzers += {
    protocol: ['fuzz-server.c', '-DPROTOCOL=ROWAN_PROTOCOL_' + protocol.to_upper(), cli_dep],
  }
endforeach

foreach name, parts : fuzzers
  executable(
    'fuzz-' + name,
    parts[0],
    c_args: parts[1],
    dependencies: parts[2],
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
