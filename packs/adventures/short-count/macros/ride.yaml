name: Ride Out of Town
art: saddle
command: |
  const road = fromUuidSync("@{./scenes/road}");
  const buried = road.tokens.filter(({ actorId }) => `Actor.${actorId}` === "@{./actors/dead-miner}");
  await road.updateEmbeddedDocuments("Token", buried.map(({ id }) => ({ _id: id, hidden: true })));
  await road.activate();
