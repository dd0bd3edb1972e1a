import { abilityOf, POWER_TYPES } from "../../../src/rules/deadlands/arcane/powers.ts";
import { FISTS } from "../../../src/rules/deadlands/core/arms.ts";
import { HANDS } from "../../../src/rules/deadlands/core/poker-hands.ts";
import { keyed } from "../../../src/rules/shared/basics.ts";
import type { SheetItem, Subject } from "../../../src/ui/deadlands/core/subject.ts";
import type { TestTable } from "../../support/table.ts";

const GOODS = { quantity: 1, price: 2.5, curse: 0 };
const { id: _id, name: _name, ...BARE } = FISTS;
const GUN = {
  ...BARE,
  ...GOODS,
  aptitude: "shootin:pistol",
  damage: "3d6",
  rangeIncrement: 10,
  rateOfFire: 2,
  shots: { value: 4, max: 6 },
};
const PERK = { points: 2, maxPoints: null, needs: "", excludes: "" };
const POWER = { effect: "damage", speed: "1", duration: "Instant", range: "Touch", result: "2d6" };
const USING = { roll: "", tn: null, speed: "" };
const MALFUNCTIONS = { minor: "", major: "", catastrophic: "" };

/** One filled-in item of each type. */
export const SYSTEMS = {
  weapon: GUN,
  armor: { ...GOODS, armor: 1, lightArmor: 2, covers: { guts: true }, worn: true },
  gear: { ...GOODS, shots: { value: 10, max: 50 }, fits: "", tags: "silver", preferred: false },
  edge: { ...PERK, ...USING, background: null },
  hindrance: PERK,
  hex: { ...POWER, trait: "spirit", hand: "pair", results: keyed(HANDS, () => "2d6") },
  miracle: { ...POWER, tn: 7 },
  favor: { ...POWER, cost: 2, ritual: "song" },
  gizmo: {
    ...GUN,
    ...POWER,
    hand: "pair",
    constructionTn: 9,
    science: "",
    stage: "idea",
    blueprintRaises: 0,
    armed: false,
    reliability: 18,
    malfunctions: MALFUNCTIONS,
  },
  harrowedPower: { ...USING, level: 2, speed: "1", duration: "Instant" },
  coup: { ...USING, source: "Ghoul", taint: "A stench" },
  ability: {
    ...USING,
    level: 1,
    coup: false,
    taint: "",
    happenings: [{ consequences: [{ effect: "wind", amount: "1d6" }] }],
  },
  blackMagic: { level: 3, tn: 5, speed: "1", duration: "", range: "" },
  knack: { happenings: [{ when: "red", consequences: [{ effect: "giveCard", amount: "1" }] }] },
};

export const ITEM_TYPES = Object.keys(SYSTEMS);

/** An item that is named "My" and its type. */
export function item(type: string, fields = {}): SheetItem {
  const system = { description: `About ${type}.`, modifiers: {}, ...SYSTEMS[type], ...fields };
  return {
    id: type,
    uuid: `doc/${type}`,
    name: `My ${type}`,
    img: "",
    type,
    attacks: type === "weapon" ? system : undefined,
    system,
  };
}

export const about = ({ system }) => system.description;

/** The character "doc", as the Marshal sees them. */
export function subjectAt(table: TestTable, items: SheetItem[] = [], more: Partial<Subject> = {}): Subject {
  const world = table.documents.world();
  const character = table.character("doc");
  const powers = items
    .filter(({ type }) => POWER_TYPES.includes(type))
    .map(({ uuid, name, type, system }) => ({ ...system, id: uuid, name, type }));
  return {
    name: "Doc",
    img: "doc.png",
    character,
    items,
    world,
    about,
    effects: [],
    source: { cash: 0, curse: 0, notes: "", ...table.documents.record("doc") },
    arcana: { ...world.arcana("doc"), powers, abilities: items.flatMap((each) => abilityOf(each.uuid, each) ?? []) },
    hero: character.kind === "hero" ? { hand: world.hand("doc"), bounty: 3 } : null,
    inCompendium: false,
    isGM: true,
    isOwner: true,
    editing: false,
    ...more,
  };
}
