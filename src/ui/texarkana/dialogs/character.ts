import { orThrow } from "../../../foundry/shared/text.ts";
import { doDeed, placeWager } from "../../../foundry/texarkana/play.ts";
import { liveWorld } from "../../../foundry/texarkana/world.ts";
import { SKILL_SUITS } from "../../../rules/texarkana/core/cards.ts";
import { findGhost, findMortal, posseOf } from "../../../rules/texarkana/core/character.ts";
import { isAtLeast, RATINGS } from "../../../rules/texarkana/core/records.ts";
import { wasMended } from "../../../rules/texarkana/deeds/body.ts";
import { type Choice, type Field, listField, textField } from "../../sheets/views/fields.ts";
import { cardView, tx } from "../words.ts";
import { ask, bandChoices, label } from "./ask.ts";

function titled(action: string, actor: string): { title: string; submit: string } {
  const { name } = orThrow(findMortal(liveWorld(), actor));
  return { title: tx(`Ask.${action}`, { name }), submit: tx(`Do.${action}`) };
}

function list(name: string, key: string, choices: Choice[], first = choices[0]?.value ?? ""): Field {
  return listField(name, label(key), first, [{ choices }]);
}

export function askHarm(actor: string): Promise<void> {
  const fields = [listField("grit", label("gritLost"), "1", bandChoices()), textField("injury", "injury", "")];
  return ask({
    ...titled("harm", actor),
    hint: tx("Ask.Hint.harm"),
    sections: () => [{ columns: 2, fields }],
    perform: (answer) => doDeed({ deed: "harm", actor, grit: answer("grit") ?? "", injury: answer("injury") }),
  });
}

function treatmentFields(actor: string): Field[] {
  const world = liveWorld();
  const healers = posseOf(world).filter(
    ({ id, status, medicineBag }) => id !== actor && status === "alive" && medicineBag,
  );
  const injuries = (world.sheet(actor)?.record.injuries ?? []).map((text, index) => ({
    value: String(index + 1),
    label: text || tx("Sheet.injury", { number: index + 1 }),
  }));
  const choices = [...injuries, { value: "", label: tx("none") }];
  return [
    { ...list("injury", "injuryRemoved", choices, wasMended(world, actor) ? "" : undefined), wide: true },
    textField("grit", "gritRestored", 0),
    list("healer", "healer", [
      { value: "", label: tx("Ask.doctor") },
      ...healers.map(({ id, name }) => ({ value: id, label: name })),
    ]),
  ];
}

export function askTreatment(actor: string): Promise<void> {
  return ask({
    ...titled("treat", actor),
    hint: tx("Ask.Hint.treat"),
    sections: () => [{ columns: 2, fields: treatmentFields(actor) }],
    perform: (answer) =>
      doDeed({ deed: "treat", actor, healer: answer("healer"), grit: answer("grit"), injury: answer("injury") }),
  });
}

export function askCoin(actor: string, deed: "spend" | "earn" | "wager"): Promise<void> {
  return ask({
    ...titled(deed, actor),
    sections: () => [
      { columns: 3, fields: [textField("amount", "coin", 1), { ...textField("note", "note", ""), wide: true }] },
    ],
    perform(answer) {
      const spec = { actor, amount: answer("amount") ?? "", note: answer("note") };
      return deed === "wager" ? placeWager(spec) : doDeed({ deed, ...spec });
    },
  });
}

export function askGrant(actor: string): Promise<void> {
  const world = liveWorld();
  const { hand, record } = orThrow(findGhost(world, actor));
  const ratings = SKILL_SUITS.map((suit) => ({
    label: tx(`Suit.${suit}`),
    choices: RATINGS.filter((rating) => isAtLeast(record.ratings[suit], rating)).map((rating) => ({
      value: `${suit}:${rating}`,
      label: `${tx(`Suit.${suit}`)} ${rating}`,
    })),
  }));
  const fields = [
    list(
      "to",
      "lentTo",
      posseOf(world).flatMap(({ id, name, status }) => (status === "alive" ? [{ value: id, label: name }] : [])),
    ),
    listField("proficiency", label("proficiency"), "", ratings),
    list(
      "card",
      "cardBurned",
      hand.map((card) => ({ value: card, label: cardView(card).label })),
    ),
  ];
  return ask({
    ...titled("grant", actor),
    hint: tx("Ask.Hint.grant"),
    sections: () => [{ columns: 3, fields }],
    perform(answer) {
      const [suit = "", rating = ""] = answer("proficiency")?.split(":") ?? [];
      return doDeed({ deed: "grant", actor, suit, rating, to: answer("to") ?? "", card: answer("card") ?? "" });
    },
  });
}
