import { readAbility } from "./abilities/read.ts";
import { type Imported, note } from "./profile.ts";

/** Turns a profile's special abilities into items, once all its attacks are known, and lists what was not read. */
export function addAbilities(profile: Imported): void {
  const attacks = profile.items.flatMap(({ kind, name }) => (kind === "weapon" && name ? name : []));
  const owner = { name: profile.name, attacks: [...new Set(attacks)] };
  const read = profile.abilities.splice(0).map((written) => ({ ...written, ...readAbility(written, owner) }));
  const qualities = read.map(({ system }) => system.happenings.flatMap(({ consequences = [] }) => consequences));
  const isImmune = qualities.flat().some(({ effect }) => effect === "immunity");
  for (const [index, { name, text, printed, system, works, leftOver, guesses }] of read.entries()) {
    profile.items.push({ kind: "ability", name, prose: [{ text: text || printed }], stats: system });
    if (!works) note(profile, "abilityUnknown", { text: printed });
    if (leftOver.length > 0) note(profile, "abilityPartly", { name, text: leftOver.join(" ") });
    for (const guess of guesses) note(profile, `Guess.${guess}`, { name });
    if (!isImmune && qualities[index]?.some(({ effect, amount }) => effect === "weakness" && amount === "full"))
      note(profile, "idleWeakness", { name });
  }
}
