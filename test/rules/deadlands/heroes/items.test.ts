import { expect, test } from "vitest";
import { modifiersFrom } from "../../../../src/rules/deadlands/core/modifiers.ts";
import { heldOnceAs } from "../../../../src/rules/deadlands/heroes/wares.ts";

const item = (type: string, name: string, system = {}) => ({ type, name, system });

test.each([
  [item("edge", "Brawny"), item("edge", " brawny"), true],
  [item("hindrance", "Big 'Un"), item("hindrance", "Big ’Un"), true],
  ...["hex", "miracle", "favor", "harrowedPower", "coup"].map((type) => [item(type, "A"), item(type, "A"), true]),
  [item("coup", "Cold", { source: "Wendigo" }), item("coup", "Cold", { source: "Ghost" }), false],
  [item("hex", "Mend"), item("miracle", "Mend"), false],
  [item("edge", "★"), item("edge", "☾"), false],
  ...["weapon", "armor", "gear", "gizmo"].map((type) => [item(type, "A"), item(type, "A"), false]),
])("%j shuts out %j: %s", (held, next, shut) => {
  expect(heldOnceAs(held).some((likeness) => heldOnceAs(next).includes(likeness))).toBe(shut);
});

test.each([
  [{ worn: true, quantity: 1 }, 1],
  [{ worn: false, quantity: 1 }, 0],
  [{ quantity: 0 }, 0],
  [{ stage: "idea" }, 0],
  [{ stage: "designed" }, 0],
  [{ stage: "built" }, 1],
])("an item with %j brings %i of its one modifier", (state, count) => {
  const modifiers = { a: { target: "pace", value: 2, always: true, ticked: false } };
  expect(modifiersFrom({ name: "Boots", system: { ...state, modifiers } })).toHaveLength(count);
});
