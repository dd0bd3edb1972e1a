import { t } from "../../../foundry/shared/text.ts";
import { type Character, isOfPosse } from "../../../rules/deadlands/core/character.ts";
import { type Hand, type HeldColor, RETURNING } from "../../../rules/deadlands/core/chips.ts";
import { charactersAmong, type World } from "../../../rules/deadlands/core/world.ts";
import { type PassDeed, priceOfPassing } from "../../../rules/deadlands/session/chips.ts";
import { isOneOf } from "../../../rules/shared/basics.ts";

function priceWords(price: readonly HeldColor[]): string {
  const parts = [...new Set(price)].map((color) =>
    t("Sheet.Chips.some", { color, count: price.filter((each) => each === color).length }),
  );
  return new Intl.ListFormat(game.i18n.lang).format(parts);
}

/** A pass to each other living hero of the posse. One that cannot be paid for is offered too, and tells why not. */
export function passesOf(actor: string, hand: Hand, color: HeldColor, world: World): (PassDeed & { label: string })[] {
  const giver = world.character(actor);
  if (!giver || giver.dead || !isOneOf(RETURNING, color)) return [];
  const price = priceOfPassing(hand, color, world.numbers);
  const key = price ? (price.length > 0 ? "passFor" : "pass") : "passUnpaid";
  return charactersAmong(world, world.everyone())
    .filter((each) => isOfPosse(each) && !each.dead && each.id === each.purse && each.purse !== giver.purse)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ id: to, name }) => {
      const label = t(`Sheet.Chips.${key}`, { name, price: priceWords(price ?? []) });
      return { deed: "passChip", actor, color, to, label };
    });
}

/** The Marshal's buttons that award a chip for a Hindrance. */
export const awardsView = ({ name }: Pick<Character, "name">, hindrance: string) =>
  RETURNING.map((color) => ({ color, hindrance, label: t("Sheet.Chips.award", { name, color, hindrance }) }));
