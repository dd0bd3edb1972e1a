import { expect, test } from "vitest";
import { always, giveAbility } from "../../../support/arcane.ts";
import { modifier, Seance } from "../../../support/happenings.ts";
import { MARSHAL } from "../../../support/table.ts";
import { useWords } from "../../../support/templates.ts";
import { textOf } from "../../shared/cards/drawing.ts";
import { DOC, drawn } from "../reading.ts";

useWords();

const read = (table, card, user = DOC) => textOf(drawn(table, card, user));
const hit = (table, tags: string[]) =>
  table.open("wound", { actor: "ghoul", amount: 7, location: "leftArm", tags }, "random");

test("an ability is named on the card whose result it changes, and on no other", async () => {
  const table = new Seance();
  giveAbility(table, "ghoul", "Tough Hide", [always({ effect: "immunity", amount: "half", tags: ["bullet"] })]);
  expect(read(table, await hit(table, ["bullet"]))).toContain("Tough Hide: Half damage, which is 3.");
  expect(read(table, await hit(table, ["blade"]))).not.toContain("Tough Hide");
});

test("a player sees a Weakness work, and reads neither its name nor its tag, even where an Immunity shares its item", async () => {
  const table = new Seance();
  const [proof, weak] = [
    { effect: "immunity", amount: "none", tags: ["all"] },
    { effect: "weakness", amount: "double", tags: ["silver"] },
  ];
  giveAbility(table, "ghoul", "Only Silver", [always(proof, weak)]);
  const [lead, silver] = [await hit(table, ["bullet"]), await hit(table, ["silver"])];
  expect(read(table, lead)).toContain("It does nothing to GHOUL.");
  expect(read(table, silver)).toContain("This one tells, for 14 damage.");
  expect(drawn(table, lead, DOC) + drawn(table, silver, DOC)).not.toMatch(/silver|weakness/i);
  expect(read(table, silver, MARSHAL)).toContain("Only Silver: Double damage, which is 14.");
});

test("a hero's power shows its sentence and what came of it, and a creature's keeps its sentence from the players", async () => {
  const table = new Seance();
  const boon = [{ whom: "self", lasts: "rounds", consequences: [modifier("dodge", "2")] }];
  const [own, theirs] = [await table.use("doc", boon), await table.use("ghoul", boon)];
  expect(read(table, own)).toMatch(
    /The user gets \+2 to Dodge for 3 rounds\..*DOC gets Power \(Dodge \+2\), for 3 rounds\./,
  );
  expect(read(table, theirs)).not.toContain("Dodge");
  expect(read(table, theirs, MARSHAL)).toContain("The user gets +2 to Dodge for 3 rounds.");
});

test("words that can be resisted are told only once they are not", async () => {
  const table = new Seance();
  const cast = await table.use(
    "ghoul",
    [{ unless: "roll", roll: "spirit", consequences: [{ effect: "text", amount: "You obey." }] }],
    {},
    [],
    ["doc"],
  );
  const [resisting] = table.followOns(cast);
  expect(read(table, cast) + read(table, resisting)).not.toContain("You obey.");
  expect(read(table, await resisting.press("accept", [2, 3]))).toContain("You obey.");
});

test("words that go by raises follow a chip with no second click", async () => {
  const table = new Seance("blessed", { chips: { blue: 1 } });
  const card = await table.miracle(
    { happenings: [{ consequences: [{ effect: "text", scale: "raises", rows: ["A glow.", "A blaze."] }] }] },
    [7, 2],
  );
  expect([card.done, read(table, card)]).toEqual([true, expect.stringContaining("A glow.")]);
  expect(read(table, await card.press("blue", [3]))).toContain("A blaze.");
});
