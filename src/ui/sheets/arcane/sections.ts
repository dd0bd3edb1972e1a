import { concentrationLabel, labelOf } from "../../../foundry/deadlands/labels.ts";
import type { CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { arcanaOf, weaponOf } from "../../../foundry/deadlands/state/items.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { ArcaneRecord } from "../../../rules/deadlands/arcane/arcana.ts";
import { SIN_KINDS, SINS } from "../../../rules/deadlands/arcane/blessed.ts";
import { recentGrants, ritualsOf, termsOf } from "../../../rules/deadlands/arcane/favor.ts";
import { BACKGROUNDS, type Background, POWER_TYPE } from "../../../rules/deadlands/arcane/powers.ts";
import { trainingIn } from "../../../rules/deadlands/core/aptitudes.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { sourceOf } from "../views/character.ts";
import { sortedItems } from "../views/items.ts";
import { rollView } from "../views/rolls.ts";
import { type Caster, powerRow } from "./rows.ts";

export interface ArcaneView {
  /** The key of the tab's name. Undefined with no background, and then there is no tab. */
  label: string | undefined;
  sections: object[];
  /** Powers that are held without their background, which would otherwise be out of sight. */
  loose: object[];
}

const APTITUDES: Record<Background, string[]> = {
  huckster: ["hexslingin"],
  blessed: ["faith"],
  shaman: [],
  madScientist: ["madScience", "tinkerin"],
};

function spiritsView({ character, arcana, world }: Caster, source: ArcaneRecord, editing: boolean): object {
  const { guardian, appeasement } = arcana;
  const field = (path: string, label: string, value: number): object => ({
    name: `system.arcane.${path}`,
    label,
    value: String(value),
  });
  return {
    store: t(guardian > 0 ? "Arcane.Spirits.holds" : "Arcane.Spirits.none", { count: appeasement, max: guardian }),
    pips: Array.from({ length: guardian }, (_, index) => ({ full: index < appeasement })),
    fields: editing && [
      field("guardian", t("Arcane.Spirits.guardianField"), source.guardian),
      field("appeasement", t("Arcane.Spirits.storedField"), appeasement),
    ],
    surcharged: recentGrants(arcana, world.time).length > 0,
    mayStore: appeasement < guardian,
    rituals: ritualsOf(character).map((ritual) => {
      const key = `ritual:${ritual}`;
      const terms = termsOf(arcana, ritual);
      return {
        ...{ ritual, roll: rollView(character, key, world) },
        name: concentrationLabel(ritual, character.aptitudes[key]?.name),
        fields: [
          field(`rituals.${ritual}.tn`, t("Field.tn"), terms.tn),
          field(`rituals.${ritual}.appeasement`, t("Arcane.Spirits.earns"), terms.appeasement),
        ],
      };
    }),
  };
}

export function arcaneView(actor: Actor.Implementation, world: World, editing: boolean): ArcaneView {
  const { character } = actor.system;
  const arcana = arcanaOf(actor as CharacterActor);
  const { backgrounds } = arcana;
  // An actor in a compendium is not in the world that the rules look things up in.
  const caster = { character, arcana, world: { ...world, arcana: () => arcana } };
  const list = (background: Background, items: Item.Implementation[]) => {
    const type = POWER_TYPE[background];
    const rows = items.flatMap((item) => (item.type === type && powerRow(item, background, caster)) || []);
    return { type, rows, title: t(`Sheet.Items.${type}`) };
  };
  const section = (background: Background): object => ({
    ...list(background, sortedItems(actor)),
    add: t(`Sheet.AddItem.${POWER_TYPE[background]}`),
    levels: APTITUDES[background].map((key) => `${labelOf(key)} ${trainingIn(key, character.aptitudes).level}`),
    sins:
      background === "blessed" &&
      SIN_KINDS.map((sin) => ({ sin, label: t(`Arcane.Sin.${sin}`), hint: t(`Arcane.Sin.${sin}Hint`, SINS[sin]) })),
    spirits: background === "shaman" && spiritsView(caster, sourceOf<{ arcane: ArcaneRecord }>(actor).arcane, editing),
  });
  const [first, second] = backgrounds;
  const unlisted = sortedItems(actor).filter((item) => !weaponOf(item));
  return {
    label: second ? "FG.Sheet.Tab.arcane" : first && `FG.Sheet.Items.${POWER_TYPE[first]}`,
    sections: backgrounds.map(section),
    loose: BACKGROUNDS.filter((background) => !backgrounds.includes(background))
      .map((background) => list(background, unlisted))
      .filter(({ rows }) => rows.length > 0),
  };
}
