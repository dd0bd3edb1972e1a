import { clamp } from "../../shared/basics.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { EVERYONE } from "../../shared/stretches.ts";
import { readWhole } from "../../shared/typed.ts";
import { type Color, isHeld } from "../core/chips.ts";
import { type Ending, endsBy } from "../core/effects.ts";
import { modifierToStat } from "../core/modifiers.ts";
import { discreetly, liftConditions } from "../core/passing-time.ts";
import { drawInto } from "../core/spending.ts";
import { allowedGrit } from "../core/table-numbers.ts";
import { ALMANAC, BANK, charactersAmong, type Line, type Turn } from "../core/world.ts";
import { openAfflictions } from "../heroes/affliction.ts";

export interface StartSessionDeed {
  deed: "startSession";
  actors: string[];
}

export interface AwardDeed {
  deed: "award";
  actors: string[];
  grit?: number | string;
  bounty?: number | string;
}

const MAX_BOUNTY = 999;
const MOST_LUCKY_CHIPS = 7;

function liftFromAll(ids: readonly string[], ending: Ending, turn: Turn): Line[] {
  return charactersAmong(turn.world, ids).flatMap((character) => {
    const ended = character.conditions.filter((held) => endsBy(held, ending));
    return discreetly(character, liftConditions(character, ended, turn));
  });
}

/** Chips go round one at a time, so that a pot that runs dry is shared out evenly. */
export function startSession({ actors }: StartSessionDeed, turn: Turn): Line[] {
  // First, so that the cards which this opens belong to the new stretch.
  turn.change(ALMANAC, { kind: "close", reach: EVERYONE });
  const pot = { ...turn.world.pot() };
  const heroes = charactersAmong(turn.world, actors).filter(({ kind, dead }) => kind === "hero" && !dead);
  const { heroDraw, marshalDraw } = turn.world.numbers;
  const dues = heroes.map(({ purse, name, modifiers }) => ({
    purse,
    name,
    due: heroDraw + clamp(modifierToStat(modifiers, "sessionChips"), -heroDraw, MOST_LUCKY_CHIPS),
  }));
  const drawers = [...dues, { purse: BANK, name: "", due: marshalDraw }]
    .filter(({ due }) => due > 0)
    .map((drawer) => ({ ...drawer, chips: [] as Color[] }));
  for (let round = 0; drawers.some(({ due }) => round < due); round++) {
    for (const { purse, chips } of drawers.filter(({ due }) => round < due)) {
      const color = drawInto(purse, pot, turn);
      if (color) chips.push(color);
      const isLucky = purse !== BANK && round >= heroDraw;
      if (color && isHeld(color) && isLucky) turn.change(purse, { kind: "luckyChip", color });
    }
  }
  for (const { id, harrowed } of heroes) if (harrowed.risen) turn.open(id, "dominion", { actor: id, stake: "session" });
  for (const hero of heroes) openAfflictions(hero, turn);
  const everyone = turn.world.everyone();
  const others = everyone.filter((id) => !heroes.some((hero) => hero.id === id));
  // The last game session may never have been ended.
  const lifted = [...liftFromAll(everyone, "sessionEnd", turn), ...liftFromAll(others, "session", turn)];
  const lines = drawers.flatMap(({ purse, name, chips }): Line[] => {
    const marshal = purse === BANK;
    const drew: Line = {
      say: marshal ? "marshalDrew" : "drew",
      details: { name },
      chips,
      ...(marshal && { secret: true }),
    };
    const omen: Line = { say: marshal ? "marshalDrewBlack" : "drewBlack", details: { name }, secret: true };
    return chips.includes("black") ? [drew, omen] : [drew];
  });
  if (drawers.length === 0) return [{ say: "noDraw", details: {} }, ...lifted];
  const ranDry = drawers.some(({ chips, due }) => chips.length < due);
  return [...lines, ...(ranDry ? [{ say: "potRanDry", details: {} }] : []), ...lifted];
}

export function endSession(turn: Turn): Line[] {
  turn.change(ALMANAC, { kind: "close", reach: EVERYONE });
  return [{ say: "cardsClosed", details: {} }, ...liftFromAll(turn.world.everyone(), "sessionEnd", turn)];
}

export function award(deed: AwardDeed, turn: Turn): Line[] | Refusal {
  const { numbers } = turn.world;
  // The button awards one point even where the limit is 0, and the card says that nobody gained it.
  const grit = readWhole(deed.grit ?? 0, "grit", 0, Math.max(1, numbers.gritLimit));
  if (isRefusal(grit)) return grit;
  const bounty = readWhole(deed.bounty ?? 0, "bounty", 0, MAX_BOUNTY);
  if (isRefusal(bounty)) return bounty;
  if (grit === 0 && bounty === 0) return refuse("nothingToAward");
  const heroes = charactersAmong(turn.world, deed.actors).filter(({ kind, dead }) => kind === "hero" && !dead);
  if (heroes.length === 0) return refuse("nobody");
  return heroes.flatMap((hero) => {
    const { id, name } = hero;
    const count = allowedGrit(hero.grit + grit, hero.grit, numbers) - hero.grit;
    const lines: Line[] = [];
    turn.change(id, { kind: "grit", by: count }, { kind: "bounty", by: bounty });
    if (grit > 0) lines.push({ say: count > 0 ? "grit" : "gritFull", details: { name, total: hero.grit + count } });
    if (bounty > 0) lines.push({ say: "bounty", details: { name, count: bounty } });
    return lines;
  });
}
