// Our own imitation of what three calendars do to Foundry's clock, written from these files:
// Calendaria 1.1.2: scripts/time/time-clock.mjs and scripts/calendar/calendar-manager.mjs.
// Seasons & Stars 0.26.0: core/time-converter.ts and core/time-advancement-service.ts, under packages/core/src.
// Simple Calendar Reborn 2.6.1: classes/s-c-controller.ts and classes/time/index.ts, under src.

const YEAR = 365 * 86_400;
const ROUND = 6;

Hooks.once("init", () => {
  game.modules.get("calendar").api = {
    /** Each of them sets a date by advancing the clock, forward or back, by the difference. */
    setYear: (year) => game.time.advance(year * YEAR - game.time.worldTime),

    /** A running clock, without the real seconds between its ticks. Seasons & Stars ticks in fractions. */
    async run(ticks, seconds) {
      for (let tick = 0; tick < ticks; tick++) await game.time.advance(seconds);
    },
  };
});

// Calendaria replaces the system's length of a round with its calendar's.
Hooks.once("setup", () => {
  CONFIG.time.roundTime = ROUND;
});

// With its clock locked, Calendaria takes a round's seconds out of the update that it is shown.
Hooks.on("combatRound", (_combat, _changed, options) => {
  if (options.worldTime) options.worldTime.delta = 0;
});

// Simple Calendar adds a round of its own when an update says that the system adds none.
Hooks.on("updateCombat", (combat, _changed, options) => {
  const rounds = combat.round - (combat.previous?.round ?? combat.round);
  if (options.advanceTime === 0 && rounds !== 0 && game.user.isActiveGM) game.time.advance(rounds * ROUND);
});
