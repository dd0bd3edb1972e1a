name: Bring Round the Horses
art: saddle
command: |
  const { api } = game.system;
  const posse = game.actors.filter((actor) => actor.type === "hero" && actor.hasPlayerOwner && !api.describe(actor).dead);
  const horse = await fromUuid("@{folk/horse}");
  for (const hero of posse)
    if (!game.actors.some(({ system }) => system.ride?.master === hero.uuid)) await api.giveMount(horse, hero);
