import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { MAIMED, TRACKS } from "../../../rules/deadlands/core/body.ts";
import { HELD } from "../../../rules/deadlands/core/chips.ts";
import { dominionOf, dominionPool } from "../../../rules/deadlands/core/harrowing.ts";
import type { ItemData } from "../../../rules/deadlands/core/items.ts";
import { POWER } from "../../../rules/deadlands/core/items.ts";
import { CORPOREAL, formatTrait, MENTAL } from "../../../rules/deadlands/core/traits.ts";
import { isPerk } from "../../../rules/deadlands/heroes/wares.ts";
import { listAptitudes } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { money } from "../../../rules/shared/money.ts";
import type { Subject } from "../core/subject.ts";
import { heldView } from "./pages.ts";

const itemLists = ({ items, about }: Subject) => {
  const list = (title: string, types: string[], brief = false) => ({
    title,
    items: items
      .filter(({ type }) => types.includes(type))
      .map((item: ItemData) => {
        const view = heldView(item, about);
        const count = item.system.quantity ?? 1;
        const name = count === 1 ? view.name : t("Sheet.Times", { name: view.name, count });
        return { ...view, name, price: (isPerk(item) || item.type === POWER) && view.price, text: !brief && view.text };
      }),
  });
  const goods = ["armor", "gear"];
  const others = items
    .map(({ type }) => type)
    .filter((type) => !["weapon", "edge", "hindrance", ...goods].includes(type));
  return [
    list(t("Sheet.Items.weapon"), ["weapon"], true),
    ...["edge", "hindrance"].map((type) => list(t(`Sheet.Items.${type}`), [type])),
    ...[...new Set(others)].map((type) => list(game.i18n.localize(`TYPES.Item.${type}`), [type])),
    list(t("Print.gear"), goods, true),
  ].filter((section) => section.items.length > 0);
};

/** A character on paper, in plain text only. `notes` are the paragraphs of their notes. */
export const printView = (subject: Subject, notes: string[]) => {
  const { name, img, character, hero } = subject;
  const { traits, aptitudes, wounds, wind, grit, pace, size, harrowed } = character;
  const { occupation = "", age, cash } = subject.source;
  const figures = {
    wind: `${wind.value} / ${wind.max}`,
    grit,
    pace,
    size,
    ...(hero && { bounty: hero.bounty }),
    cash: money(cash),
    ...(age !== null && { age }),
    ...(harrowed.risen && { dominion: `${dominionOf(character).own} / ${dominionPool(character)}` }),
  };
  return {
    name,
    img,
    occupation,
    lists: itemLists(subject),
    notes,
    figures: Object.entries(figures).map(([id, value]) => ({ label: t(`Sheet.Label.${id}`), value })),
    columns: [CORPOREAL, MENTAL].map((ids) =>
      ids.map((id) => ({
        label: labelOf(id),
        dice: formatTrait(traits[id]),
        aptitudes: listAptitudes(id, aptitudes, "trained").map((key) => ({
          label: labelOf(key, aptitudes[key]?.name),
          level: aptitudes[key]?.level,
        })),
      })),
    ),
    wounds: TRACKS.map((track) => ({
      label: t(`Track.${track}`),
      boxes: Array.from({ length: MAIMED }, (_, index) => ({ taken: index < wounds[track] })),
    })),
    chips: hero && HELD.map((color) => ({ label: t(`Color.${color}`), count: hero.hand[color] || "" })),
  };
};
