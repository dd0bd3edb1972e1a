name: Go to the Dry Socket
art: bottle
command: |
  await fromUuidSync("@{./scenes/saloon}").activate();
  // The night passes, up to eight o'clock.
  const [hour, minute] = game.system.api.date().slice(-5).split(":").map(Number);
  const minutes = ((8 - hour) * 60 - minute + 1440) % 1440;
  if (minutes > 0) await game.time.advance(minutes * 60);
