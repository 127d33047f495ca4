foreach folder, name : {
  'scalable/apps': app_id,
  'scalable/mimetypes': app_id + '.Game',
  'symbolic/apps': app_id + '-symbolic',
}
  install_data(
    'hicolor' / folder / name + '.svg',
    install_dir: datadir / 'icons' / 'hicolor' / folder,
  )
endforeach
