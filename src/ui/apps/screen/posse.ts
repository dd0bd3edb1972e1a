import { endingLabel } from "../../../foundry/deadlands/labels.ts";
import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import { posse } from "../../../foundry/deadlands/state/actors.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { type Character, isWinded } from "../../../rules/deadlands/core/character.ts";
import { HELD } from "../../../rules/deadlands/core/chips.ts";
import { CONDITION_KINDS } from "../../../rules/deadlands/core/effects.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { mayDo } from "../../../rules/deadlands/session/deed.ts";
import { clamp } from "../../../rules/shared/basics.ts";
import { fold } from "../../../rules/shared/typed.ts";
import { openDamageDialog } from "../damage-dialog.ts";
import type { Gesture, Panel, Selection } from "./panel.ts";

function chipViews({ id, name, purse }: Character, world: World): object[] {
  const hand = world.hand(purse);
  return HELD.map((color) => ({
    color,
    count: hand[color],
    give: t("Posse.give", { name, color }),
    take: t("Posse.take", { name, color }),
    mayGive: mayDo({ deed: "giveChip", actor: id, color }, world),
    mayTake: mayDo({ deed: "takeChip", actor: id, color }, world),
  }));
}

function woundLabels({ wounds }: Character): string[] {
  return TRACKS.filter((track) => wounds[track] > 0)
    .sort((a, b) => wounds[b] - wounds[a])
    .map((track) => t("Posse.wound", { track, level: t(`WoundLevel.${wounds[track]}`) }));
}

function conditionViews({ name, conditions }: Character): object[] {
  return CONDITION_KINDS.flatMap((kind) => {
    const [held, ...more] = conditions.filter((condition) => condition.kind === kind);
    if (!held) return [];
    const label = t(`Status.${kind}`);
    return {
      kind,
      label: more.length > 0 ? t("Posse.times", { label, count: more.length + 1 }) : label,
      ending: endingLabel(held),
      lift: t("Posse.lift", { name, condition: kind }),
    };
  });
}

/** One that the Scart Table gave, whatever it has been renamed to, or one that was written on the sheet by hand. */
function isPhobia(item: Item): boolean {
  const named = item.type === "hindrance" && fold(item.name).includes(fold(t("Posse.phobia")));
  return named || item.getFlag(SYSTEM_ID, "mark") === "phobia";
}

function phobiaViews(actor: Actor): object[] {
  return actor.items.contents.filter(isPhobia).map(({ name, system }) => ({
    name,
    inForce: "modifiers" in system && Object.values(system.modifiers).some(({ ticked }) => ticked),
  }));
}

function heroView(actor: Actor, world: World, selection: Selection): object {
  const { character } = actor.system;
  const { name, wind, grit, dead } = character;
  return {
    ...{ uuid: actor.uuid, img: actor.img, name, grit, dead },
    called: selection.isCalled(actor),
    call: t("Posse.call", { name }),
    damage: t("Posse.damage", { name }),
    wind: { ...wind, share: Math.round(100 * clamp(wind.value / wind.max, 0, 1)) },
    winded: !dead && isWinded(character),
    wounds: woundLabels(character),
    conditions: dead ? [] : conditionViews(character),
    phobias: phobiaViews(actor),
    chips: chipViews(character, world),
  };
}

function heroOf({ data }: Gesture): Actor[] {
  return posse().filter(({ uuid }) => uuid === data.actor);
}

export const posseTable: Panel = {
  id: "posse",
  icon: "fa-solid fa-users",

  view(world, selection) {
    const heroes = posse();
    return {
      heroes: heroes.map((actor) => heroView(actor, world, selection)),
      allCalled: heroes.every((actor) => actor.system.character.dead || selection.isCalled(actor)),
    };
  },

  actions: {
    called: ({ data, checked, selection }) => selection.ticks.set(data.actor ?? "", checked),
    allCalled({ checked, selection }) {
      for (const { uuid } of posse()) selection.ticks.set(uuid, checked);
    },
    openSheet: (gesture) => heroOf(gesture)[0]?.sheet?.render(true),
    damage: (gesture) => openDamageDialog(heroOf(gesture)),
    giveChip: ({ data }) => doDeed({ deed: "giveChip", actor: data.actor ?? "", color: data.color ?? "" }),
    takeChip: ({ data }) => doDeed({ deed: "takeChip", actor: data.actor ?? "", color: data.color ?? "" }),
    lift({ data }) {
      const condition = CONDITION_KINDS.find((kind) => kind === data.condition);
      return condition && doDeed({ deed: "lift", actor: data.actor ?? "", condition });
    },
  },
};
