// Imitates Automated Animations 7.0.0 on a system that it has no code for, as read in its
// src/system-support/aa-chatmessage.js, getRequiredData.js and src/system-handlers/workflow-data.js.

globalThis.animations = [];

Hooks.on("createChatMessage", (message) => {
  const { itemUuid } = message.flags[game.system.id] ?? {};
  const item = message.author === game.user && itemUuid && fromUuidSync(itemUuid);
  if (!item) return;
  const token = item.parent.token ?? canvas.tokens.placeables.find(({ actor }) => actor.items.has(item.id));
  const data = { item, token, targets: [...game.user.targets], workflow: message };
  Hooks.callAll("aa.getRequiredData", data);
  if (!data.stopWorkflow) animations.push([data.item.name, data.token.name, data.targets.map(({ name }) => name)]);
});
