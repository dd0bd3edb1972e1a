name: Share Out the Hat
art: gear
command: |
  const { api } = game.system;
  const posse = game.actors.filter((actor) => actor.type === "hero" && actor.hasPlayerOwner && !api.describe(actor).dead);
  await api.pay(fromUuidSync("@{./scenes/saloon}").tokens.find(({ actorId }) => `Actor.${actorId}` === "@{./actors/bess}"), posse, 200);
