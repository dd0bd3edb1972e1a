import { readAbility } from "./abilities/read.ts";
import { kindIn } from "./abilities/titles.ts";
import { type Imported, note } from "./profile.ts";

/** Whether a Weakness with no doubling stands for an exception, and was not printed as a Weakness. */
function isException(name: string): boolean {
  return kindIn(name)?.kind !== "weakness";
}

/** Turns a profile's special abilities into items, once all its attacks are known, and lists what was not read. */
export function addAbilities(profile: Imported): void {
  const attacks = profile.items.flatMap(({ kind, name }) => (kind === "weapon" && name ? name : []));
  const owner = { name: profile.name, attacks: [...new Set(attacks)] };
  const read = profile.abilities.splice(0).map((written) => ({ ...written, ...readAbility(written, owner) }));
  const qualities = read.map(({ system: { coup, happenings } }) =>
    coup ? [] : happenings.flatMap(({ consequences = [] }) => consequences),
  );
  const immunities = qualities.flat().flatMap(({ effect, tags = [] }) => (effect === "immunity" ? tags : []));
  for (const [index, { name, text, printed, system, works, leftOver, guesses }] of read.entries()) {
    profile.items.push({ kind: "ability", name, prose: [{ text: text || printed }], stats: system });
    if (!works) note(profile, "abilityUnknown", { text: printed });
    if (leftOver.length > 0) note(profile, "abilityPartly", { name, text: leftOver.join(" ") });
    for (const guess of guesses) note(profile, `Guess.${guess}`, { name });
    const own = qualities[index] ?? [];
    if (!own.some(({ effect, amount }) => effect === "weakness" && amount === "full")) continue;
    if (immunities.length === 0) note(profile, "idleWeakness", { name });
    else if (immunities.length > 1 && isException(name)) note(profile, "wideException", { name });
  }
}
