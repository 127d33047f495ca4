install_man('pbrain-rowan.6', 'rowan-cli.6', 'rowan-connect6.6', 'rowan.6')
