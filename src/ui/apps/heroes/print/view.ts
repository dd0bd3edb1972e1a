import { labelOf } from "../../../../foundry/deadlands/labels.ts";
import { isHero } from "../../../../foundry/deadlands/state/actors.ts";
import { itemData } from "../../../../foundry/deadlands/state/heroes.ts";
import { t } from "../../../../foundry/shared/text.ts";
import { MAIMED, TRACKS } from "../../../../rules/deadlands/core/body.ts";
import { HELD } from "../../../../rules/deadlands/core/chips.ts";
import { dominionOf, dominionPool } from "../../../../rules/deadlands/core/harrowing.ts";
import { POWER } from "../../../../rules/deadlands/core/items.ts";
import { CORPOREAL, formatTrait, MENTAL } from "../../../../rules/deadlands/core/traits.ts";
import { isPerk } from "../../../../rules/deadlands/heroes/wares.ts";
import { listAptitudes } from "../../../../rules/deadlands/sheets/aptitudes.ts";
import { sourceOf } from "../../../sheets/views/character.ts";
import { money } from "../../../sheets/views/fields.ts";
import { sortedItems } from "../../../sheets/views/items.ts";
import { paragraphsOf } from "../../../sheets/views/prose.ts";
import { wareView } from "../ware-view.ts";

function itemLists(actor: Actor.Implementation): object[] {
  const items = sortedItems(actor).map(itemData);
  const list = (
    title: string,
    belongs: (type: string) => boolean,
    brief = false,
  ): { title: string; items: object[] } => ({
    title,
    items: items
      .filter(({ type }) => belongs(type))
      .map((item) => {
        const view = wareView({ ...item, system: { ...item.system, maxPoints: null, needs: "" } });
        const count = item.system.quantity ?? 1;
        const name = count === 1 ? view.name : t("Sheet.Times", { name: view.name, count });
        return { ...view, name, price: (isPerk(item) || item.type === POWER) && view.price, text: !brief && view.text };
      }),
  });
  const types = [...new Set(items.map(({ type }) => type))];
  const goods = ["armor", "gear"];
  const others = types.filter((type) => !["weapon", "edge", "hindrance", ...goods].includes(type));
  return [
    list(t("Sheet.Items.weapon"), (type) => type === "weapon", true),
    ...["edge", "hindrance"].map((own) => list(t(`Sheet.Items.${own}`), (type) => type === own)),
    ...others.map((own) => list(game.i18n.localize(`TYPES.Item.${own}`), (type) => type === own)),
    list(t("Print.gear"), (type) => goods.includes(type), true),
  ].filter((section) => section.items.length > 0);
}

/** The context of templates/print/sheet.hbs. It holds plain text only. */
export function printView(actor: Actor.Implementation): object {
  const { character } = actor.system;
  const { traits, aptitudes, wounds, wind, grit, pace, size, harrowed } = character;
  const { occupation = "", age, cash, notes } = sourceOf<{ occupation?: string }>(actor);
  const hero = isHero(actor) ? actor.system : undefined;
  const figures = {
    ...{ wind: `${wind.value} / ${wind.max}`, grit, pace, size },
    ...{ ...(hero && { bounty: hero.bounty }), cash: money(cash), ...(age !== null && { age }) },
    ...(harrowed.risen && { dominion: `${dominionOf(character).own} / ${dominionPool(character)}` }),
  };
  return {
    ...{ name: actor.name, img: actor.img, occupation, lists: itemLists(actor), notes: paragraphsOf(notes) },
    figures: Object.entries(figures).map(([id, value]) => ({ label: t(`Sheet.Label.${id}`), value })),
    columns: [CORPOREAL, MENTAL].map((ids) =>
      ids.map((id) => ({
        ...{ label: labelOf(id), dice: formatTrait(traits[id]) },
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
    chips: hero && HELD.map((color) => ({ label: t(`Color.${color}`), count: hero.chips[color] || "" })),
  };
}
