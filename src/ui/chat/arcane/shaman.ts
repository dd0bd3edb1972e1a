import { concentrationLabel } from "../../../foundry/deadlands/labels.ts";
import { actorAt, isVeiled } from "../../../foundry/deadlands/state/actors.ts";
import { arcanaOf } from "../../../foundry/deadlands/state/items.ts";
import { t } from "../../../foundry/shared/text.ts";
import { earnedBy, type FavorState, ritualsOf } from "../../../rules/deadlands/arcane/favor.ts";
import type { NameOf } from "../names.ts";
import type { CardView } from "../view.ts";
import { arcaneCard, resultIn } from "./parts.ts";

function reckoning(state: FavorState): string[] {
  const { actor, ending, offered, cost, power, settled, check } = state;
  if (ending === "manitou") return [t("Arcane.Spirits.manitou")];
  const count = offered + earnedBy(state);
  const held = isVeiled(actor) ? 0 : arcanaOf(actorAt(actor)).appeasement;
  const store = ending && ending.stored !== 0 && (ending.stored > 0 ? "keeps" : "gives");
  return [
    check && t(power ? "Arcane.Spirits.earnedOf" : "Arcane.Spirits.earned", { count, cost }),
    store && !isVeiled(actor) && t(`Arcane.Spirits.${store}`, { count: Math.abs(ending.stored), holds: ending.holds }),
    power && !ending && held > 0 && t("Arcane.Spirits.canAdd", { count: held }),
    power && settled && !ending && t("Arcane.Spirits.short"),
    power && ending && t(ending.granted ? "Arcane.Spirits.granted" : "Arcane.Spirits.givenUp"),
  ].flatMap((line) => line || []);
}

/** `actions` are the choices that this user has. There is a button to go on with each ritual that the shaman knows. */
export function favorView(state: FavorState, nameOf: NameOf, actions: readonly string[]): CardView {
  const { actor, power, check, tn } = state;
  const shaman = actions.includes("again") ? actorAt(actor)?.system.character : undefined;
  const known = shaman ? ritualsOf(shaman) : [];
  const rituals = known.map((ritual) => ({
    ritual,
    label: t("Arcane.Spirits.again", {
      ritual: concentrationLabel(ritual, shaman?.aptitudes[`ritual:${ritual}`]?.name),
    }),
  }));
  const lines = reckoning(state);
  return arcaneCard(state, nameOf, {
    title: power?.name ?? t("Arcane.Spirits.forGuardian"),
    ...(check && { tag: t("Card.tn", { tn }) }),
    body: { rituals, rows: lines.length > 0 ? [{ text: lines.join(" ") }] : [] },
    labels: {
      accept: t(resultIn(state)?.bust ? "Arcane.Spirits.face" : "Arcane.Spirits.offer"),
      keep: t("Arcane.Spirits.keep"),
      ...(known.length === 0 && { again: t("Arcane.Spirits.another") }),
    },
  });
}
