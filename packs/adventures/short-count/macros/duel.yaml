name: Face Mr. Monday
art: revolver
command: |
  const monday = fromUuidSync("@{./scenes/saloon}").tokens.find(({ actorId }) => `Actor.${actorId}` === "@{./actors/hired-gun}");
  const hero = canvas.tokens.controlled.find(({ actor }) => actor?.type === "hero");
  if (!hero) throw new Error(game.i18n.localize("FG.Library.selectDuellist"));
  await monday?.update({ hidden: false });
  await game.system.api.duel(hero, monday, { mode: "signal", distance: 10 });
