import type { Hand } from "../../src/rules/deadlands/core/chips.ts";
import { DAY } from "../../src/rules/deadlands/core/clock.ts";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { suggestSeats } from "../../src/rules/deadlands/heroes/concepts.ts";
import { draftOf } from "../../src/rules/deadlands/heroes/draft.ts";
import { enterFight, FIGHT } from "../support/fight.ts";
import { frighten, GREENHORN } from "../support/fright.ts";
import { harrowed } from "../support/harrowed.ts";
import { MARSHAL, playerOf, SCENE, type TestTable } from "../support/table.ts";
import { ARCANE_SCENARIOS } from "./arcane-scenarios.ts";
import { DUEL_SCENARIOS } from "./duel-scenarios.ts";
import { GUNFIGHT_SCENARIOS } from "./gunfight-scenarios.ts";
import { HAPPENING_SCENARIOS } from "./happening-scenarios.ts";
import { HAZARD_SCENARIOS } from "./hazard-scenarios.ts";
import { RIDING_SCENARIOS } from "./riding-scenarios.ts";
import { SEQUENCE_SCENARIOS } from "./sequence-scenarios.ts";
import { TRADE_SCENARIOS } from "./trade-scenarios.ts";

/**
 * A stretch of play that the write-path tests interrupt, repeat, reorder and undo. Add one for each new procedure.
 * Every blind draw takes the first chip in the pot, so from a full pot a white one.
 */
export interface Scenario {
  name: string;
  /** Makes the characters. It opens no card. */
  setUp(table: TestTable): void;
  play(table: TestTable): Promise<unknown>;
  /** Every hand that holds a chip at the end, worked out by hand. */
  hands: Record<string, Partial<Hand>>;
  /** Parts of stored records at the end, likewise. */
  records?: Record<string, object>;
  /** How many items it creates. */
  items?: number;
}

const marshal = { by: MARSHAL };
const kate = { by: playerOf("kate"), as: "kate" };

export const SCENARIOS: Scenario[] = [
  ...ARCANE_SCENARIOS,
  ...DUEL_SCENARIOS,
  ...GUNFIGHT_SCENARIOS,
  ...HAPPENING_SCENARIOS,
  ...RIDING_SCENARIOS,
  ...HAZARD_SCENARIOS,
  ...SEQUENCE_SCENARIOS,
  ...TRADE_SCENARIOS,
  {
    name: "a draw that finds no joker",
    setUp: (table) => table.hero("doc", { slain: true, grit: 2 }),
    async play(table) {
      const card = await table.open("grave", { actor: "doc", event: "offer" }, [], { author: MARSHAL });
      await card.press("accept");
    },
    hands: {},
    records: { doc: { slain: true, grit: 2, harrowed: { risen: false, grave: "closed" } } },
  },
  {
    name: "a return from the dead, and a nightmare won with a chip",
    setUp: (table) => table.hero("doc", { wounds: { guts: 5 }, wind: -2, chips: { blue: 1 } }),
    async play(table) {
      const card = await table.open("grave", { actor: "doc", event: "rise" }, [], { author: MARSHAL });
      const [nightmare] = table.followOns<"dominion">(card);
      await nightmare.press("accept", [2, 3, /* the manitou's 1d4 */ 2]);
      await nightmare.press("blue", [3]);
    },
    hands: {},
    records: { doc: { grit: 1, wounds: { guts: 4 }, harrowed: { risen: true, manitou: { dominion: 2 } } } },
  },
  {
    name: "a takeover that the Marshal pays for",
    setUp(table) {
      table.hero("doc", harrowed());
      table.documents.bank.marshal.white = 1;
    },
    async play(table) {
      const card = await table.open("dominion", { actor: "doc", stake: "takeover", color: "white" }, [], marshal);
      await card.press("accept", [2, 3, 5, 4]);
    },
    hands: {},
    records: { doc: { harrowed: { manitou: { dominion: 4 } } } },
  },
  {
    name: "two rounds of a fight, with an interrupt",
    setUp(table) {
      table.hero("doc", { chips: { white: 2 }, wounds: { leftArm: 3 } }).extra("bandit");
      enterFight(table, "doc", "bandit");
    },
    async play(table) {
      const first = await table.open("round", { fight: FIGHT, round: 1 }, [2, 3]);
      await first.press("white", [6, 2], { by: playerOf("doc"), as: "doc" });
      await first.press("accept");
      await table.open("interrupt", { actor: "doc", target: "bandit" }, [2, 3, 4, 5]);
      await table.open("round", { fight: FIGHT, round: 2 }, [2, 3]);
    },
    hands: { doc: { white: 1 } },
    records: { doc: { wind: { value: 11 } }, [FIGHT]: { round: 2, revision: 4 } },
  },
  {
    name: "a card up the sleeve, and a card lost to vamoosin'",
    setUp(table) {
      table.hero("doc", { aptitudes: { dodge: 1 }, chips: { white: 1, legend: 1 } });
      table.extra("bandit", { aptitudes: { "shootin:pistol": 1 } });
      table.weapon("bandit", "Colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 6, max: 6 } });
      enterFight(table, "doc", { id: "bandit", group: "bandits" });
    },
    async play(table) {
      const doc = { by: playerOf("doc"), as: "doc" };
      const round = await table.open("round", { fight: FIGHT, round: 1 }, [6, 5, 2]);
      await round.press("sleeve", [], doc);
      await round.press("unsleeve", [], doc);
      await round.press("play", [], doc);
      const shot = await table.open("attack", { actor: "bandit", weapon: "bandit/Colt", targets: ["doc"] }, [5, 15]);
      await shot.press("force-reroll", [5], doc);
      await shot.press("vamoose", [3], doc);
      await round.press("collect");
      await shot.press("vamoose-white", [6, 4], doc);
    },
    hands: {},
    records: { doc: { conditions: [] }, [FIGHT]: { seats: { doc: { cards: ["2C"], sleeve: null } } } },
  },
  {
    name: "chips from another table, and a rest",
    setUp: (table) => table.hero("doc", { wind: 2 }),
    async play(table) {
      await table.deed({ deed: "importChips", actor: "doc", chips: { white: 2, blue: 1 } });
      await table.deed({ deed: "rest", actors: ["doc"], from: 0, to: 180 });
    },
    hands: { doc: { white: 2, blue: 1 } },
    records: { doc: { wind: { value: 5 } } },
  },
  {
    name: "a test of wills that breaks an extra",
    setUp: (table) => table.hero("doc", { aptitudes: { bluff: 1 } }).extra("bandit", { aptitudes: { scrutinize: 1 } }),
    async play(table) {
      const card = await table.open("wills", { actor: "doc", target: "bandit", test: "bluff" }, [6, 6, 2, 3]);
      await card.press("accept", [], marshal);
    },
    hands: { doc: { white: 1 } },
    records: { bandit: { conditions: [{ kind: "unnerved" }, { kind: "lostCard" }] } },
  },
  {
    name: "medicine saved by a chip",
    setUp: (table) => table.hero("doc", { aptitudes: { medicine: 1 }, chips: { blue: 1 }, wounds: { head: 1 } }),
    async play(table) {
      const card = await table.open("healing", { actor: "doc", patient: "doc" }, [3]);
      await card.press("blue", [3]);
    },
    hands: {},
    records: { doc: { wounds: { head: 0 } } },
  },
  {
    name: "a rest in which a wound heals, festers and takes a chip",
    setUp(table) {
      table.hero("doc", { traits: { vigor: "1d12" }, chips: { blue: 1 }, wounds: { leftArm: 2 } });
      table.documents.record("doc").care.leftArm.hurt = table.documents.time - 20 * DAY;
    },
    async play(table) {
      const card = await table.open("healing", { actor: "doc", patient: null, called: true }, [], marshal);
      // Heavy needs 7 + 2, and Light 5 + 1.
      await card.press("stepwise", [9, 1, 4]);
      await card.press("blue", [5, /* the last roll */ 2]);
    },
    hands: {},
    records: { doc: { wounds: { leftArm: 1 } } },
  },
  {
    name: "a roll with every chip",
    setUp: (table) => table.hero("doc", { chips: { white: 3, red: 2, blue: 2, legend: 3 } }),
    async play(table) {
      const card = await table.open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3]);
      for (const color of ["white", "red", "blue", "legend"]) await card.press(color, [2]);
      await card.press("reroll", [4, 5]);
    },
    hands: { doc: { white: 2, red: 1, blue: 1, legend: 1 }, [BANK]: { white: 1 } },
  },
  {
    name: "a called guts check that busts and leaves its marks",
    setUp: (table) => table.hero("doc", { ...GREENHORN, grit: 3 }),
    async play(table) {
      const card = await table.open("guts", { actor: "doc", mode: "called", excuse: null }, [], marshal);
      await table.open("call", { members: [card.id] });
      await card.press("accept", [1]);
      await card.press("reveal", [], { ...marshal, unattended: true, value: { tn: 11, creature: "Wendigo" } });
      await card.press("accept", [5, 5, 5, 5, 5, 4]);
      await table.open("guts", { actor: "doc", mode: "recovery", condition: "fleeing" }, [10, 1]);
      await table.deed({ deed: "endEncounter", actors: ["doc"] });
    },
    hands: {},
    records: { doc: { grit: 2, wind: { value: 16 }, conditions: [], faced: [] } },
    items: 2,
  },
  {
    name: "a heart attack and another player's medicine",
    setUp(table) {
      table.hero("doc", { ...GREENHORN, age: 30 });
      table.hero("kate", { traits: { knowledge: "1d12" }, aptitudes: { medicine: 1 }, chips: { red: 2 } });
    },
    async play(table) {
      const card = await frighten(table, "doc", 36);
      await card.press("accept", [2, 1, 2, 3]);
      await card.press("accept", [2, 3, 4]);
      await card.press("medicine", [9], kate);
      await card.press("red", [2], kate);
    },
    hands: { kate: { red: 1 }, [BANK]: { white: 1 } },
    records: { doc: { age: 31, wind: { value: 14 }, traits: { vigor: { sides: 8 } }, conditions: [], slain: false } },
  },
  {
    name: "wounds to a hero and to a creature",
    setUp(table) {
      table.hero("doc", { chips: { white: 2, legend: 2 } }).creature("ghoul");
      table.documents.bank.marshal.red = 2;
    },
    async play(table) {
      const card = await table.open("wound", { actor: "doc", amount: 18, location: "leftLeg" }, [], marshal);
      await card.press("white");
      await card.press("accept", [5, 5]);
      await card.press("reroll", [1, 2]);
      await card.press("accept", [2, 3]);
      await card.press("accept");
      const other = await table.open("wound", { actor: "ghoul", amount: 18, location: "noggin" });
      await other.press("red");
      await other.press("accept", [4, 2, 3]);
      await other.press("accept");
    },
    hands: { doc: { white: 1, legend: 1 }, [BANK]: { red: 1 } },
    records: {
      doc: { wounds: { leftLeg: 2 }, wind: { value: 9 } },
      ghoul: { wounds: { head: 1 }, wind: { value: 8 } },
    },
  },
  {
    name: "a shot, its wound, the recovery and the reload",
    setUp(table) {
      table.hero("doc", { aptitudes: { "shootin:pistol": 2 }, chips: { red: 1 } }).extra("bandit");
      table.weapon("doc", "Colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 4, max: 6 } });
    },
    async play(table) {
      const gun = { actor: "doc", weapon: "doc/Colt" };
      const card = await table.open("attack", { ...gun, targets: ["bandit"] }, [5, 3, 15]);
      await card.press("red", [5]);
      await card.press("move", [], { value: "rightArm" });
      await card.press("accept", [4, 4, 4]);
      await table.followOns(card)[0].press("accept", [2, 3, 2, 3], marshal);
      await table.open("recovery", { actor: "bandit" }, [6, 5, 2]);
      await table.open("reload", { ...gun, method: "speedLoad" }, [3]);
    },
    hands: { [BANK]: { white: 1 } },
    records: {
      bandit: { wounds: { rightArm: 2 }, wind: { value: 7 }, conditions: [] },
      "doc/Colt": { shots: { value: 4 } },
    },
  },
  {
    name: "a place and its tale",
    setUp: (table) => table.hero("doc", { aptitudes: { taleTellin: 1 } }),
    async play(table) {
      await table.deed({ deed: "editPlace", id: "dodge", name: "Dodge City", level: 1, scene: SCENE });
      table.documents.time = 30 * 86_400;
      await table.deed({ deed: "drift", id: "dodge", accept: true });
      await (await table.open("tale", { actor: "doc" }, [5])).press("accept", [], marshal);
      await table.deed({ deed: "assignScene", scene: SCENE, sceneName: "Street", id: null });
      await table.deed({ deed: "editPlace", id: "gulch", name: "The Gulch", scene: "gulch" });
      await table.deed({ deed: "removePlace", id: "gulch" });
    },
    hands: { doc: { legend: 1 } },
    records: { atlas: { places: { dodge: { level: 1, told: true } } } },
  },
  {
    name: "a game session from start to end",
    setUp: (table) => table.hero("doc", { chips: { red: 9 } }).hero("kate"),
    async play(table) {
      await table.deed({ deed: "startSession", actors: ["doc", "kate"] });
      const card = await table.open("cashOut", { actor: "doc" }, [], marshal);
      await table.open("session", { members: [card.id] });
      await card.press("red");
      await card.press("accept");
      await table.deed({ deed: "award", actors: ["doc", "kate"], grit: 1, bounty: 2 });
    },
    hands: { doc: { white: 2, red: 8 }, kate: { white: 3 }, [BANK]: { white: 3 } },
    records: { doc: { bounty: 5, grit: 1 }, kate: { bounty: 2, grit: 1 } },
  },
  {
    name: "chips given, taken, cashed and spent from the sheet",
    setUp(table) {
      table.documents.rules.chipsMend = "old";
      table.hero("doc", { chips: { white: 5 }, wind: 1, wounds: { head: 3 } });
    },
    async play(table) {
      const chip = { actor: "doc", color: "white" };
      await table.deed({ deed: "supply", color: "blue", count: 12 });
      await table.deed({ deed: "giveChip", actor: "doc", color: "blue" });
      await table.deed({ deed: "takeChip", ...chip });
      await table.deed({ deed: "cashChip", ...chip }, playerOf("doc"));
      await table.deed({ deed: "mendWind", ...chip }, playerOf("doc"));
      await table.deed({ deed: "mendWound", track: "head", ...chip }, playerOf("doc"));
    },
    hands: { doc: { white: 1, blue: 1 } },
    records: { doc: { bounty: 1, wind: { value: 6 }, wounds: { head: 2 } }, [BANK]: { supply: { blue: 12 } } },
  },
  {
    name: "a deal, a finished hero, purchases and a refund",
    setUp(table) {
      const cards = (["AS", "KS", "QH", "JH", "10D", "9D", "8C", "7C", "6C", "5C", "4C", "3C"] as const).map(
        (card) => ({ card }),
      );
      const draft = { ...suggestSeats(draftOf(cards), "gunslinger"), picks: [{ source: "hat", count: 2 }] };
      table.hero("kate").hero("doc", { bounty: 50, draft } as object);
    },
    async play(table) {
      const [actor, at] = ["doc", 0];
      const catalog = { hat: { name: "Hat", type: "gear", system: { price: 5 } } };
      const item = { name: "Brave", type: "edge", system: { points: 2 } };
      await table.open("career", { event: "deal", actor: "kate" });
      await table.open("career", { event: "finish", actor, catalog, stem: "abcdefghijkl", occupation: "Gunslinger" });
      await table.open("career", { event: "buy", actor, at, id: "a", order: { buy: "dieType", what: "deftness" } });
      await table.open("career", { event: "buy", actor, at, id: "b", order: { buy: "edge", item } });
      await table.open("career", { event: "refund", actor, id: "a" });
    },
    hands: {},
    records: { doc: { bounty: 44, cash: 240, traits: { deftness: { level: 4, sides: 12, bonus: 0 } } } },
    items: 2,
  },
  {
    name: "a lucky hero's bad night",
    setUp(table) {
      const modifier = (target, value) => ({ name: target, target, value, always: true, ticked: false });
      table.hero("doc", { modifiers: [modifier("sessionChips", 1), modifier("nightTerrors", 7)] });
    },
    async play(table) {
      const [night] = table.followOns(await table.deed({ deed: "startSession", actors: ["doc"] }));
      await night.press("accept", [2, 3]);
      await night.press("white", [4]);
      await night.press("accept");
    },
    hands: { doc: { white: 2 }, [BANK]: { white: 3 } },
  },
  {
    name: "a shot at nobody that is dealt by hand, and a hit that is dismissed",
    setUp(table) {
      table.hero("doc", { aptitudes: { "shootin:pistol": 1 }, chips: { blue: 2 } }).extra("bandit");
      table.weapon("doc", "Colt", { aptitude: "shootin:pistol", damage: "2d6", shots: { value: 4, max: 6 } });
    },
    async play(table) {
      const shot = await table.open("attack", { actor: "doc", weapon: "doc/Colt" }, [5, 15]);
      await shot.press("accept", [4, 4]);
      await shot.press("deal", [], { ...marshal, value: ["bandit"] });
      await table.followOns(shot)[0].press("accept", [3, 6, 5, 2], marshal);
      const hit = await table.open("wound", { actor: "doc", amount: 24, location: "noggin" }, [], marshal);
      await hit.press("blue");
      await hit.dismiss();
    },
    hands: { doc: { blue: 2 } },
    records: { doc: { wounds: { head: 0 } }, bandit: { wounds: { guts: 1 }, wind: { value: 9 } } },
  },
  {
    name: "an hour's rest, the Marshal's bookkeeping, and the end of the game session",
    setUp(table) {
      table.hero("doc", { wind: 2 });

      table.documents.bank.marshal.red = 1;
    },
    async play(table) {
      await table.deed({ deed: "passTime", seconds: 3600 });
      for (const deed of ["markDead", "revive", "newDay"] as const) await table.deed({ deed, actor: "doc" });
      await table.deed({ deed: "returnChip", color: "red" });
      await table.deed({ deed: "endSession" });
    },
    hands: {},
    records: { doc: { wind: { value: null } }, almanac: { elapsed: 3600, stretches: { current: 1 } } },
  },
  {
    name: "conditions that run out or are lifted",
    setUp: (table) => table.hero("doc", GREENHORN),
    async play(table) {
      await frighten(table, "doc", 4);
      await frighten(table, "doc", 10, [3]);
      table.documents.time = 5;
      await table.deed({ deed: "expire", actors: ["doc"] });
      await table.deed({ deed: "lift", actor: "doc", condition: "heebieJeebies" });
    },
    hands: {},
    records: { doc: { wind: { value: 17 }, conditions: [{ kind: "lostCard" }] } },
  },
  {
    name: "a made-up effect and a condition that the Marshal gives",
    setUp: (table) => table.hero("doc").hero("kate"),
    async play(table) {
      const modifiers = [{ target: "shootin", value: -2 }];
      const give = (effect) => table.deed({ deed: "giveEffect", actors: ["doc", "kate"], id: "grit", effect });
      await give({ name: "Grit in the eye", modifiers, lasts: "rounds", count: 3 });
      await give({ condition: "numbLeftArm", lasts: "session" });
      await table.deed({ deed: "lift", actor: "kate", condition: "grit" });
    },
    hands: {},
    records: {
      doc: { conditions: [{ name: "Grit in the eye", until: 15 }, { kind: "numbLeftArm" }] },
      kate: { conditions: [{ kind: "numbLeftArm", ends: "sessionEnd" }] },
    },
  },
  {
    name: "steps that are undone and played again",
    setUp: (table) => table.hero("doc", { ...GREENHORN, chips: { red: 2 } }),
    async play(table) {
      const card = await frighten(table, "doc", 22, [5]);
      await card.undo();
      await card.press("red", [1]);
      await card.undo();
      await card.press("accept", [3, 4, 2]);
    },
    hands: { doc: { red: 2 } },
    records: { doc: { wind: { value: 18 }, conditions: [{ kind: "lostTurn" }, { kind: "willies" }] } },
  },
];
