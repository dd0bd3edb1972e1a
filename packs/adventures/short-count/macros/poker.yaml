name: Deal a Hand of Poker
art: dice
command: |
  const { api } = game.system;
  const posse = game.actors.filter((actor) => actor.type === "hero" && actor.hasPlayerOwner && !api.describe(actor).dead);
  const seated = canvas.tokens.controlled.map(({ actor }) => actor).filter((actor) => actor?.type === "hero");
  const dutch = fromUuidSync("@{./scenes/saloon}").tokens.find(({ actorId }) => `Actor.${actorId}` === "@{./actors/gambler}");
  await api.gamble([...(seated.length > 0 ? seated : posse), dutch], { stake: 5, mode: "hand" });
