name: Open Pardee’s
art: rope
command: |
  await game.system.api.setCounter(fromUuidSync("@{./scenes/saloon}").tokens.find(({ actorId }) => `Actor.${actorId}` === "@{./actors/storekeeper}"), "store");
