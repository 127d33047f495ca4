test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

add_test_setup('default', exclude_suites: 'slow', is_default: true)
add_test_setup('slow')

subdir('support')
subdir('core')
