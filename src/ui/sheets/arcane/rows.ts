import { WeaponModel } from "../../../foundry/deadlands/models/items.ts";
import { powerOf } from "../../../foundry/deadlands/state/items.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import type { Arcana } from "../../../rules/deadlands/arcane/arcana.ts";
import { barToCaster } from "../../../rules/deadlands/arcane/attempt.ts";
import { barToPrayer } from "../../../rules/deadlands/arcane/blessed.ts";
import { costOf } from "../../../rules/deadlands/arcane/favor.ts";
import { type Background, flawIn, type Power } from "../../../rules/deadlands/arcane/powers.ts";
import { prospectsOf } from "../../../rules/deadlands/arcane/prospects.ts";
import { blueprintTerms, constructionTnOf } from "../../../rules/deadlands/arcane/workshop.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { demandsOf, forecastOf, printedFacts, stepOf } from "../../powers.ts";
import { weaponFacts } from "../views/items.ts";
import { effectLabels } from "../views/modifiers.ts";
import { aboutText } from "../views/prose.ts";
import { diceView, rollView } from "../views/rolls.ts";
import { resultFacts } from "./results.ts";

export interface Caster {
  character: Character;
  arcana: Arcana;
  world: World;
}

/** The figures as they stand for this caster: a favor's surcharge, and the TN of a gizmo's next stage. */
function demands(power: Power, { character, arcana, world }: Caster): string[] {
  if (power.type === "favor" && power.cost !== null)
    return demandsOf({ ...power, cost: costOf(power, arcana, world.time) });
  if (power.type !== "gizmo" || power.stage === "built") return demandsOf(power);
  const tn = power.stage === "idea" ? blueprintTerms(power, character).tn : constructionTnOf(power);
  return [...demandsOf(power), t("Card.tn", { tn })];
}

export function powerRow(item: Item.Implementation, background: Background, caster: Caster): object | undefined {
  const power = powerOf(item);
  if (!power) return undefined;
  const { character, arcana, world } = caster;
  const step = stepOf(power);
  const mayUse = arcana.backgrounds.includes(background) || step === "use" || step === "attack";
  const flaw = mayUse ? flawIn(power) : refuse("noBackground", { name: character.name, background });
  const prospects = flaw ? null : prospectsOf(power, character, world);
  const barred =
    power.type === "miracle"
      ? barToPrayer(character)
      : power.type === "hex" && barToCaster(character, background, world);
  const armament = power.type === "gizmo" && power.armed && item.system instanceof WeaponModel && item.system;
  const weapon = step === "attack" && armament;
  return {
    ...{ id: item.id, name: item.name, img: item.img },
    facts: [...demands(power, caster), ...(armament ? weaponFacts(armament) : printedFacts(power))].filter(Boolean),
    results: [
      ...resultFacts(power),
      ...effectLabels({ name: item.name, system: { ...item.system } }, character.aptitudes),
    ],
    about: aboutText(item),
    flaw: flaw && refusalText(flaw),
    forecast: prospects && !barred && forecastOf(power, prospects),
    use: mayUse && {
      label: t(`Arcane.Step.${step}`),
      roll: weapon ? rollView(character, weapon.aptitude, world) : prospects?.pool && diceView(prospects.pool),
    },
  };
}
