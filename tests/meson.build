test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'PYTHONDONTWRITEBYTECODE': '1',
    'ROWAN_LOCALE_DIR': meson.project_build_root() / 'po',
    # GLib's slice allocator would hide leaks and overruns from the sanitizers.
    'G_SLICE': 'always-malloc',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
      meson.current_source_dir() / 'support' / 'leaks.supp',
    ),
    'TSAN_OPTIONS': 'halt_on_error=1',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

# Isolated tests lose the system's data folders, and GTK's file dialogs need its schemas.
test_env.set(
  'GSETTINGS_SCHEMA_DIR',
  meson.project_build_root() / 'data',
  gtk_dep.get_variable('prefix') / 'share' / 'glib-2.0' / 'schemas',
)

# Merely probing OpenGL loads a software rasteriser, which is slow and leaks.
if gtk_dep.version().version_compare('>= 4.16')
  test_env.set('GDK_DISABLE', 'gl,vulkan')
else
  test_env.set('GDK_DEBUG', 'gl-disable')
endif

# A window allocates too often for a full stack to be taken each time, so its tests link
# toolkit_leaks_dep instead. The caller's ASAN_OPTIONS still count, for tracing a leak.
window_env = test_env
window_env.prepend(
  'ASAN_OPTIONS',
  'handle_abort=1:handle_sigtrap=1',
  # The toolkit is not instrumented, so it trips over freed memory only if that is spoilt.
  'max_free_fill_size=256',
  separator: ':',
)

# Without frame pointers in GLib, a leak's stack would end at g_malloc, and match no suppression.
test_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=12')

# GTK's own file chooser leaks in ways that have no name to suppress. A test that opens it runs
# alone, with this environment.
file_chooser_env = test_env
file_chooser_env.set('ASAN_OPTIONS', 'detect_leaks=0')

with_display = find_program('support/with-display.sh')

# The system's own Python is the one that has PyGObject.
python = find_program('/usr/bin/python3', 'python3')

add_test_setup('default', exclude_suites: 'slow', is_default: true)
add_test_setup('slow')

subdir('support')
subdir('core')
subdir('engine')
subdir('project')
subdir('model')
subdir('library')
subdir('window')
subdir('render')
subdir('widgets')
subdir('benchmarks')
subdir('desktop')
subdir('formats')
subdir('cli')
subdir('fuzz')
subdir('learning')
subdir('coach')
