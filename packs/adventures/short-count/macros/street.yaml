name: Come Up into the Street
art: lantern
command: |
  const town = fromUuidSync("@{./scenes/town}");
  const gunmen = town.tokens.filter(({ disposition }) => disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE);
  const tamsin = town.tokens.filter(({ actorId }) => `Actor.${actorId}` === "@{./actors/tamsin}");
  await town.updateEmbeddedDocuments("Token", [...gunmen, ...tamsin].map((token) => ({ _id: token.id, hidden: gunmen.includes(token) })));
  await town.activate();
