project(
  'rowan',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.rowan_game.Rowan'

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0')
sqlite_dep = dependency('sqlite3')
pangocairo_dep = dependency('pangocairo')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adw_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-DG_LOG_DOMAIN="Rowan"',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
  ),
  language: 'c',
)

rowan_includes = include_directories('.', 'src')

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

# What `meson devenv` needs to run the programs uninstalled.
devenv = environment({'ROWAN_LOCALE_DIR': meson.project_build_root() / 'po'})
devenv.prepend('XDG_DATA_DIRS', meson.project_source_root() / 'data')
# An unset list means these folders, and without them icons cannot be loaded.
devenv.append('XDG_DATA_DIRS', '/usr/local/share', '/usr/share')
meson.add_devenv(devenv)
