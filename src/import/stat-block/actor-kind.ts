import { type Imported, note } from "../profile.ts";
import { sortOfWeapon } from "../weapons.ts";
import { isTrainedInArms } from "./arming.ts";
import type { Part } from "./labels.ts";

const [SMALLEST_PERSON, LARGEST_PERSON] = [4, 8];

/**
 * Terror makes a creature, and the long layout a hero. Otherwise folk have a trade, Edges or gear, and beasts have
 * attacks of their own. The kind is a guess where a profile has the signs of both, or only a hint of a beast.
 */
export function settleKind(profile: Imported, parts: readonly Part[]): void {
  const { numbers, items, armor, occupation } = profile;
  const { size = SMALLEST_PERSON, terror } = numbers;
  const attacks = items.filter(({ name, natural }) => natural && sortOfWeapon(name) !== "blow");
  const isLong = parts.some(({ label }) => label?.is === "trait" && !label.short && label.trait === "deftness");
  const hasAbilities = parts.some(({ label }) => label?.is === "abilities");
  const isFolk = items.some(({ natural }) => !natural) || isTrainedInArms(profile);
  const isCreature = terror !== undefined || attacks.length > 0 || (hasAbilities && !isLong && items.length === 0);
  profile.kind = isCreature ? "creature" : isLong ? "hero" : "extra";
  const isWeak = isCreature
    ? terror === undefined && (isFolk || !attacks.some(({ name }) => !name || sortOfWeapon(name) === "body"))
    : !isFolk && !occupation && (size < SMALLEST_PERSON || size > LARGEST_PERSON || armor.length > 0);
  if (isWeak) note(profile, `Guess.${isCreature ? "creature" : "person"}`);
}
