name: Begin the Evening
art: dice
command: |
  await fromUuidSync("@{./scenes/road}").activate();
  const { api } = game.system;
  // A new world's clock stands at eight in the morning.
  if (api.date() === "1876-06-01T08:00") await api.setDate("1876-06-01T18:30");
  await api.startSession();
