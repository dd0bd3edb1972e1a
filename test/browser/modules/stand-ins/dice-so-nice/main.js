// Imitates Dice So Nice 5.1.6, as read in its module/main.js and module/Dice3D.js. Dice stay in the air until a test
// calls `game.dice3d.land()`, unless `isInstant` is set, as it is for a user who has turned them off.

const inAir = [];

const dice3d = {
  isInstant: true,
  get count() {
    return inAir.length;
  },
  land() {
    for (const landed of inAir.splice(0)) landed(true);
  },
  showForRoll() {
    return dice3d.isInstant ? Promise.resolve(false) : new Promise((landed) => inAir.push(landed));
  },
  waitFor3DAnimationByMessageID(id) {
    if (dice3d.isInstant) return Promise.resolve(true);
    return new Promise((resolve) => Hooks.on("diceSoNiceRollComplete", (done) => done === id && resolve(true)));
  },
};

function animates(message) {
  const verdict = { willTrigger3DRoll: message.isRoll && message.isContentVisible };
  Hooks.callAll("diceSoNiceMessageProcessed", message.id, verdict);
  return verdict.willTrigger3DRoll;
}

async function animate(message) {
  message._dice3danimating = true;
  await dice3d.showForRoll();
  message._dice3danimating = false;
  for (const row of document.querySelectorAll(`.message[data-message-id="${message.id}"]`))
    row.classList.remove("dsn-hide");
  Hooks.callAll("diceSoNiceRollComplete", message.id);
}

Hooks.once("ready", () => {
  game.dice3d = dice3d;
  document.head.append(Object.assign(document.createElement("style"), { textContent: ".dsn-hide { display: none }" }));
});

Hooks.on("createChatMessage", (message) => animates(message) && void animate(message));

Hooks.on("preUpdateChatMessage", (message, { rolls }, options) => {
  if (rolls) options.dsnCountAddedRoll = rolls.length - message.toObject().rolls.length;
});

Hooks.on("updateChatMessage", (message, _changed, { dsnCountAddedRoll }) => {
  if (!animates(message) || !(dsnCountAddedRoll > 0)) return;
  message._dice3dCountNewRolls = dsnCountAddedRoll;
  void animate(message);
});

// A new message is hidden whole. Of an updated one, only the rolls that Foundry itself draws are.
Hooks.on("renderChatMessageHTML", (message, html) => {
  if (!message._dice3danimating) return;
  for (const part of message._dice3dCountNewRolls ? html.querySelectorAll(".dice-roll") : [html])
    part.classList.add("dsn-hide");
});
