import { t } from "../../../foundry/shared/text.ts";
import { isAbility, type Power, type Usable } from "../../../rules/deadlands/arcane/powers.ts";
import type { Prospects } from "../../../rules/deadlands/arcane/prospects.ts";
import { percent } from "../core/roll-views.ts";

const GIZMO_STEPS = { idea: "design", designed: "build", built: "use" } as const;

/** What a click on a power does next. It is a key under `FG.Arcane.Step` and `FG.Arcane.Chance`. */
export function stepOf(power: Usable): string {
  if (isAbility(power)) return power.type === "blackMagic" ? power.type : "use";
  if (power.type !== "gizmo") return power.type;
  return power.armed && power.stage === "built" ? "attack" : GIZMO_STEPS[power.stage];
}

/** What a power asks of its user, for those figures that are filled in. */
export function demandsOf(power: Power): string[] {
  const hand = "hand" in power && power.hand !== null && t(`Arcane.Hand.${power.hand}`);
  const figures = (): (string | false)[] => {
    switch (power.type) {
      case "hex":
        return [power.trait !== null && t(`Trait.${power.trait}`), hand];
      case "miracle":
        return [power.tn !== null && t("Card.tn", { tn: power.tn })];
      case "favor":
        return [power.cost !== null && t("Arcane.cost", { count: power.cost })];
      case "gizmo": {
        const { stage, reliability } = power;
        if (stage !== "built") return [t(`Arcane.Stage.${stage}`), stage === "idea" && hand];
        const { shots, armed } = power;
        return [
          reliability !== null && t("Arcane.reliability", { reliability }),
          shots !== undefined && shots.max > 0 && !armed && t("Arcane.fuelLeft", shots),
        ];
      }
    }
  };
  return [...figures(), power.byWound && t("Arcane.byWound")].flatMap((figure) => figure || []);
}

/** Speed, duration and range, for those that are filled in. */
export function printedFacts(power: Pick<Power, "speed" | "duration" | "range">): string[] {
  return (["speed", "duration", "range"] as const).flatMap((field) =>
    power[field].trim() ? t("Arcane.fact", { field, value: power[field] }) : [],
  );
}

export function forecastOf(power: Usable, { chance, risk, pool }: Prospects): { chance: string; risk: string | false } {
  const step = power.type === "favor" && !pool ? "stored" : stepOf(power);
  const hand = "hand" in power ? t(`Arcane.Hand.${power.hand ?? "ace"}`) : "";
  return {
    chance: t(`Arcane.Chance.${step}`, { chance: percent(chance), hand }),
    risk: risk !== null && t(`Arcane.Risk.${step}`, { chance: percent(risk) }),
  };
}
