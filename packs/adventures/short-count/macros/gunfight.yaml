name: Start the Gunfight
art: revolver
command: |
  const town = fromUuidSync("@{./scenes/town}");
  const { tokens } = town;
  if (!town.active) await town.activate();
  await game.system.api.startFight(tokens.filter((token) => token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE));
