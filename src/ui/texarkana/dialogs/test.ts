import { characterAt, dataOf, itemsOf, type NpcData, nameOf, npcs } from "../../../foundry/texarkana/actors.ts";
import { callTest } from "../../../foundry/texarkana/play.ts";
import { liveWorld } from "../../../foundry/texarkana/world.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { TEST_KINDS } from "../../../rules/texarkana/cardplay/state.ts";
import { SKILL_SUITS, type SkillSuit } from "../../../rules/texarkana/core/cards.ts";
import { findMortal, living } from "../../../rules/texarkana/core/character.ts";
import { type Choice, type Field, listField, textField, tickField } from "../../sheets/views/fields.ts";
import { tx } from "../words.ts";
import { type Answer, ask, bandChoices, label, type Section } from "./ask.ts";

const INVOCATION = "invocation:";

function trumpsIn(answer: Answer): SkillSuit[] {
  return SKILL_SUITS.filter((suit) => answer(suit));
}

/** A loss of Grit, from a wielder's weapons or from the bands. Each value begins with its number. */
function lossField(name: string, wielder: string | undefined, armed: boolean): Field {
  const weapons = itemsOf(characterAt(wielder), "texarkanaWeapon").map((weapon) => ({
    value: `${weapon.damage}:${weapon.id}`,
    label: tx("Test.weapon", { name: weapon.name, damage: weapon.damage }),
  }));
  const choices = [{ value: "0", label: tx("none") }, ...weapons];
  return listField(name, label(name), (armed && weapons[0]?.value) || "0", [{ choices }, ...bandChoices()]);
}

function kindsFor(actor: string): Choice[] {
  const invocations = itemsOf(characterAt(actor), "texarkanaInvocation");
  return [
    ...TEST_KINDS.map((value) => ({ value, label: tx(`Test.Kind.${value}`) })),
    ...invocations.map(({ name }) => ({ value: INVOCATION + name, label: tx("Test.invocation", { name }) })),
  ];
}

function opponents(): Choice[] {
  const world = liveWorld();
  const alive = npcs().filter(({ uuid }) => !isRefusal(living(findMortal(world, uuid))));
  return [{ value: "", label: tx("none") }, ...alive.map((npc) => ({ value: npc.uuid, label: nameOf(npc) }))];
}

function sectionsFor(actor: string, answer: Answer): Section[] {
  const opponent = characterAt(answer("opponent"));
  const armed = !!opponent && ["fight", "shootout"].includes(answer("kind") ?? "");
  const [trump] = trumpsIn(answer);
  const rating = opponent && trump ? dataOf<NpcData>(opponent).ratings[trump] : 0;
  return [
    {
      columns: 2,
      fields: [
        { ...textField("goal", "goal", ""), wide: true },
        listField("kind", label("kind"), "ordinary", [{ choices: kindsFor(actor) }]),
        listField("opponent", label("opponent"), "", [{ choices: opponents() }]),
      ],
    },
    {
      legend: label("trumps"),
      columns: 4,
      fields: SKILL_SUITS.map((suit) => tickField(suit, tx(`Suit.${suit}`), false)),
    },
    {
      columns: 2,
      fields: [
        lossField("gritAtRisk", opponent?.uuid, armed),
        lossField("gritDealt", actor, armed),
        tickField("horror", label("horror"), false),
      ],
    },
    {
      legend: tx("Test.hidden", { woe: liveWorld().table.woe }),
      columns: 2,
      fields: [textField("difficulty", "difficulty", rating), textField("woe", "woe", 0)],
    },
  ];
}

export function askTest(actor: string): Promise<void> {
  return ask({
    title: tx("Ask.test", { name: characterAt(actor)?.name ?? "" }),
    submit: tx("Ask.callTest"),
    sections: (answer) => sectionsFor(actor, answer),
    perform(answer) {
      const kind = answer("kind") ?? "";
      const loss = (name: string): string | undefined => answer(name)?.split(":")[0];
      const spec = {
        ...{ actor, goal: answer("goal"), opponent: answer("opponent"), trumps: trumpsIn(answer) },
        ...{ grit: loss("gritAtRisk"), damage: loss("gritDealt"), horror: Boolean(answer("horror")) },
        ...(kind.startsWith(INVOCATION) ? { invocation: kind.slice(INVOCATION.length) } : { kind }),
      };
      return callTest(spec, { difficulty: answer("difficulty"), woe: answer("woe") });
    },
  });
}
