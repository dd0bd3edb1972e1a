import { fold } from "../rules/shared/typed.ts";
import { readAbility } from "./abilities/read.ts";
import { kindIn } from "./abilities/titles.ts";
import { type Imported, note, type WaitingAbility } from "./profile.ts";

/** Far more than any creature has. Each is looked for in each ability. */
const MOST_ATTACKS = 24;

/** Whether a Weakness with no doubling stands for an exception, and was not printed as a Weakness. */
function isException(name: string): boolean {
  return kindIn(name)?.kind !== "weakness";
}

type Joined = Omit<WaitingAbility, "rides"> & { rides: string[] };

/** The "Venom (Vigor TN 7)" after a bite and the "Venom: 1d8" further down are one ability, which comes with that bite. */
function joinRiders(waiting: readonly WaitingAbility[]): Joined[] {
  const all = waiting.map((each) => ({ ...each, rides: each.rides === undefined ? [] : [each.rides] }));
  const keysOf = ({ item: { name } }: Joined): string[] => [fold(name).replace(/ous$/, ""), `:${kindIn(name)?.kind}`];
  const alone = new Map(
    all.flatMap((each) => (each.rides.length > 0 ? [] : keysOf(each).map((key) => [key, each] as const))),
  );
  return all.filter((each) => {
    const [rides] = each.rides;
    const [name = "", kind = ""] = keysOf(each);
    const whole = alone.get(name) ?? (each.text ? undefined : alone.get(kind));
    if (rides === undefined || !each.borrowed || !whole || whole === each || whole.rides.length >= MOST_ATTACKS)
      return true;
    whole.rides.push(rides);
    if (!whole.text.includes(each.text))
      whole.text = [each.text.replace(/\.$/, ""), whole.text].filter(Boolean).join(". ");
    return false;
  });
}

/** Turns a profile's special abilities into items, once all its attacks are known, and lists what was not read. */
export function addAbilities(profile: Imported): void {
  const attacks = profile.items.flatMap(({ kind, name }) => (kind === "weapon" && name ? name : []));
  const owner = { name: profile.name, attacks: [...new Set(attacks)].slice(0, MOST_ATTACKS) };
  const read = joinRiders(profile.abilities.splice(0)).map((written) => ({
    ...written,
    ...readAbility({ ...written, name: written.item.name }, owner),
  }));
  const qualities = read.map(({ system: { coup, happenings } }) =>
    coup ? [] : happenings.flatMap(({ consequences = [] }) => consequences),
  );
  const immunities = qualities.flat().flatMap(({ effect, tags = [] }) => (effect === "immunity" ? tags : []));
  for (const [index, { item, text, printed, system, works, leftOver, guesses }] of read.entries()) {
    const { name } = item;
    profile.items.push(Object.assign(item, { prose: [{ text: text || printed }], stats: system }));
    if (!works) note(profile, "abilityUnknown", { text: printed }, item);
    if (leftOver.length > 0) note(profile, "abilityPartly", { name, text: leftOver.join(" ") }, item);
    for (const guess of guesses) note(profile, `Guess.${guess}`, { name }, item);
    const own = qualities[index] ?? [];
    if (!own.some(({ effect, amount }) => effect === "weakness" && amount === "full")) continue;
    if (immunities.length === 0) note(profile, "idleWeakness", { name }, item);
    else if (immunities.length > 1 && isException(name)) note(profile, "wideException", { name }, item);
  }
}
