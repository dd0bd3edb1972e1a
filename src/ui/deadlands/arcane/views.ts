import { concentrationLabel, labelOf } from "../../../foundry/deadlands/labels.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import { flawInAbility } from "../../../rules/deadlands/arcane/ability.ts";
import { barToCaster } from "../../../rules/deadlands/arcane/attempt.ts";
import { barToPrayer, SIN_KINDS, SINS } from "../../../rules/deadlands/arcane/blessed.ts";
import { costOf, recentGrants, ritualsOf, termsOf } from "../../../rules/deadlands/arcane/favor.ts";
import {
  BACKGROUNDS,
  type Background,
  flawIn,
  isAbility,
  POWER_TYPE,
  type Power,
  type Usable,
} from "../../../rules/deadlands/arcane/powers.ts";
import { prospectsOf } from "../../../rules/deadlands/arcane/prospects.ts";
import { blueprintTerms, constructionTnOf } from "../../../rules/deadlands/arcane/workshop.ts";
import { trainingIn } from "../../../rules/deadlands/core/aptitudes.ts";
import { readModifier } from "../../../rules/deadlands/core/target-numbers.ts";
import { isRefusal, refuse } from "../../../rules/shared/refusal.ts";
import type { Answer, Field } from "../../shared/fields.ts";
import { itemSentence } from "../core/happening-words.ts";
import { weaponFacts } from "../core/item-views.ts";
import { effectLabels } from "../core/modifier-views.ts";
import { diceView, poolView, rollView } from "../core/roll-views.ts";
import type { SheetItem, Subject } from "../core/subject.ts";
import { demandsOf, forecastOf, printedFacts, stepOf } from "./power-facts.ts";

/** The figures as they stand for this caster: a favor's surcharge, and the TN of a gizmo's next stage. */
function demands(power: Power, { character, arcana, world }: Subject): string[] {
  if (power.type === "favor" && power.cost !== null)
    return demandsOf({ ...power, cost: costOf(power, arcana, world.time) });
  if (power.type !== "gizmo" || power.stage === "built") return demandsOf(power);
  const tn = power.stage === "idea" ? blueprintTerms(power, character).tn : constructionTnOf(power);
  return [...demandsOf(power), t("Card.tn", { tn })];
}

const powerRow = (item: SheetItem, background: Background, caster: Subject) => {
  const { character, arcana, world } = caster;
  const power = arcana.powers.find(({ id }) => id === item.uuid);
  if (!power) return undefined;
  const step = stepOf(power);
  const mayUse = arcana.backgrounds.includes(background) || step === "use" || step === "attack";
  const flaw = mayUse ? flawIn(power) : refuse("noBackground", { name: character.name, background });
  const prospects = flaw || power.byWound ? null : prospectsOf(power, character, world);
  const barred =
    power.type === "miracle"
      ? barToPrayer(character)
      : power.type === "hex" && barToCaster(character, background, world);
  const armament = item.type === "gizmo" && item.system.armed && item.system;
  const weapon = step === "attack" && armament;
  const sentence = itemSentence(power.type, power, character.aptitudes);
  const about = caster.about(item);
  const asks = demands(power, caster).filter(Boolean);
  const details = [
    ...(armament ? weaponFacts(armament) : printedFacts(power)),
    ...effectLabels(item, character.aptitudes),
  ].filter(Boolean);
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    facts: [...asks, ...details],
    sentence,
    about,
    // A brief row has room only for what the power asks. The rest is its tooltip.
    asks,
    gist: [...details, sentence || about].filter(Boolean).join(" · "),
    flaw: flaw && refusalText(flaw),
    forecast: prospects && !barred && forecastOf(power, prospects),
    use: mayUse && {
      label: t(`Arcane.Step.${step}`),
      roll: weapon ? rollView(character, weapon.aptitude, world) : prospects?.pool && diceView(prospects.pool),
    },
  };
};

const APTITUDES: Record<Background, string[]> = {
  huckster: ["hexslingin"],
  blessed: ["faith"],
  shaman: [],
  madScientist: ["madScience", "tinkerin"],
};

const spiritsView = ({ character, arcana, world, source, editing }: Subject) => {
  const { guardian, appeasement } = arcana;
  const field = (path: string, label: string, value: number): Field => ({
    name: `system.arcane.${path}`,
    label,
    value: String(value),
  });
  return {
    store: t(guardian > 0 ? "Arcane.Spirits.holds" : "Arcane.Spirits.none", { count: appeasement, max: guardian }),
    pips: Array.from({ length: guardian }, (_, index) => ({ full: index < appeasement })),
    fields: editing && [
      field("guardian", t("Arcane.Spirits.guardianField"), source.arcane.guardian),
      field("appeasement", t("Arcane.Spirits.storedField"), appeasement),
    ],
    surcharged: recentGrants(arcana, world.time).length > 0,
    mayStore: appeasement < guardian,
    rituals: ritualsOf(character).map((ritual) => {
      const key = `ritual:${ritual}`;
      const terms = termsOf(arcana, ritual);
      return {
        ritual,
        roll: rollView(character, key, world),
        name: concentrationLabel(ritual, character.aptitudes[key]?.name),
        fields: [
          field(`rituals.${ritual}.tn`, t("Field.tn"), terms.tn),
          field(`rituals.${ritual}.appeasement`, t("Arcane.Spirits.earns"), terms.appeasement),
        ],
      };
    }),
  };
};

/** `label` is the key of the tab's name, and is undefined with no background, when there is no tab. */
export const arcaneView = (given: Subject) => {
  const { character, arcana, items } = given;
  const { backgrounds } = arcana;
  // An actor in a compendium is not in the world that the rules look things up in.
  const subject = { ...given, world: { ...given.world, arcana: () => arcana } };
  const list = (background: Background, listed: SheetItem[]) => {
    const type = POWER_TYPE[background];
    const rows = listed.flatMap((item) => (item.type === type && powerRow(item, background, subject)) || []);
    return { type, rows, title: t(`Sheet.Items.${type}`), spirits: false };
  };
  const section = (background: Background) => ({
    ...list(background, items),
    add: t(`Sheet.AddItem.${POWER_TYPE[background]}`),
    levels: APTITUDES[background].map((key) => `${labelOf(key)} ${trainingIn(key, character.aptitudes).level}`),
    sins:
      background === "blessed" &&
      SIN_KINDS.map((sin) => ({ sin, label: t(`Arcane.Sin.${sin}`), hint: t(`Arcane.Sin.${sin}Hint`, SINS[sin]) })),
    spirits: background === "shaman" && spiritsView(subject),
  });
  const [first, second] = backgrounds;
  const unlisted = items.filter(({ attacks }) => !attacks);
  return {
    label: second ? "FG.Sheet.Tab.arcane" : first && `FG.Sheet.Items.${POWER_TYPE[first]}`,
    sections: backgrounds.map(section),
    // Powers that are held without their background would otherwise be out of sight.
    loose: BACKGROUNDS.filter((background) => !backgrounds.includes(background))
      .map((background) => list(background, unlisted))
      .filter(({ rows }) => rows.length > 0),
  };
};

/** What the dialog's fields ask of a power. */
export function intentIn(answer: Answer): { modifier: string | number; ritual?: string; fuel?: string } {
  return {
    modifier: answer("modifier")?.trim() || 0,
    ritual: answer("ritual") || undefined,
    fuel: answer("fuel")?.trim() || undefined,
  };
}

/** `opened` is the power as it was when the dialog opened. */
export const castDialogView = ({ img, character, arcana, world }: Subject, opened: Usable, answer: Answer) => {
  const power = [...arcana.powers, ...arcana.abilities].find(({ id }) => id === opened.id) ?? opened;
  const intent = intentIn(answer);
  const problem = [
    isAbility(power) ? flawInAbility(power, character) : flawIn(power),
    readModifier(intent.modifier),
  ].find(isRefusal);
  const prospects = problem ? null : prospectsOf(power, character, world, intent);
  return {
    img,
    name: character.name,
    label: power.name,
    fuel:
      power.type === "gizmo" && power.stage === "built" && t("Arcane.fuelToBurn", { count: power.shots?.value ?? 0 }),
    pool: prospects?.pool && poolView(prospects.pool),
    forecast: prospects && forecastOf(power, prospects),
    rituals: (power.type === "favor" ? ritualsOf(character) : []).map((value) => ({
      value,
      label: concentrationLabel(value, character.aptitudes[`ritual:${value}`]?.name),
    })),
    submit: t(`Arcane.Step.${stepOf(power)}`),
    problem: problem && refusalText(problem),
  };
};
