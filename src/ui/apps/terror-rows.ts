import { t } from "../../foundry/shared/text.ts";
import { SIGHTS, type Sight, TERROR_TABLE } from "../../rules/deadlands/fear/terror.ts";

export function terrorRows(): { tn: number; dice: string; name: string; hint: string }[] {
  return TERROR_TABLE.map(({ tn, dice }) => ({
    tn,
    dice: `${dice}d6`,
    name: t(`TerrorRow.${tn}.name`),
    hint: t(`TerrorRow.${tn}.hint`),
  }));
}

export function sightChoices(chosen: Sight = SIGHTS[0]): object[] {
  return SIGHTS.map((value) => ({
    value,
    label: t(`Sight.${value}`),
    hint: t(`GutsCall.${value}`),
    checked: value === chosen,
  }));
}
