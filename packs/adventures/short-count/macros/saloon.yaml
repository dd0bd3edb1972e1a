name: Go to the Dry Socket
art: bottle
command: |
  await fromUuidSync("@{./scenes/saloon}").activate();
