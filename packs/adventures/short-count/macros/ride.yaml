name: Ride Out of Town
art: saddle
command: |
  await fromUuidSync("@{./scenes/road}").activate();
