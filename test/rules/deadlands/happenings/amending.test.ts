import { describe, expect, test } from "vitest";
import { giveAbility } from "../../../support/arcane.ts";
import { BY_MARSHAL, modifier, Seance } from "../../../support/happenings.ts";
import { playerOf, refusalOf } from "../../../support/table.ts";

const SLOWED = [modifier("pace", "-2")];

describe("an amendment does not bring back what an action broke off", () => {
  const BOON = [{ lasts: "minutes", consequences: [modifier("dodge", "2")] }];

  async function concentrating(): Promise<Seance> {
    const table = new Seance("blessed");
    await table.use("doc", [{ whom: "self", lasts: "concentration", consequences: SLOWED }]);
    return table;
  }

  test.each([
    [{ success: false }, []],
    [{ target: "kate" }, []],
  ])("a miracle, with %j", async (amendment, left) => {
    const table = await concentrating();
    const card = await table.miracle({ happenings: BOON }, [7, 2], ["doc"]);
    await card.amend(amendment);
    expect(table.conditions("doc")).toEqual(left);
    await card.click("undo", [], BY_MARSHAL);
    expect(table.character("doc").conditions).toMatchObject([{ modifiers: [{ target: "dodge" }] }]);
  });

  test("a gizmo", async () => {
    const table = await concentrating();
    await (await table.gizmo({ happenings: BOON }, { targets: ["kate"] })).amend({ target: "ghoul" });
    expect(table.conditions("doc")).toEqual([]);
  });

  test("breaking free", async () => {
    const table = await concentrating();
    await table.use("ghoul", [{ lasts: "escape", escapeTn: "5", consequences: [{ effect: "hold" }] }], {}, [], ["doc"]);
    await (await table.open("breakFree", { actor: "doc" }, [5, 2])).amend({ success: false });
    expect(table.conditions("doc")).toEqual(["held"]);
  });

  test("a power that was readied must be readied again", async () => {
    const table = await new Seance().fight();
    const spec = giveAbility(table, "doc", "Slow", BOON, { speed: "2" });
    await table.deed({ deed: "ready", ...spec }, playerOf("doc"));
    await table.nextRound();
    const use = () => table.open("ability", { ...spec, targets: ["kate"] }, [], BY_MARSHAL);
    await (await use()).amend({ target: "ghoul" });
    expect(await refusalOf(use())).toBe("notReady");
  });

  test("nor does it break what the action began, or what came after it", async () => {
    const table = await concentrating();
    const curse = [{ lasts: "concentration", consequences: SLOWED }];
    const card = await table.miracle({ happenings: curse }, [7, 2], ["kate"]);
    await card.amend({ modifier: 1 });
    await card.amend({ target: "ghoul" });
    await table.cutTies();
    expect([table.conditions("doc"), table.character("ghoul").pace]).toEqual([["maintaining"], 4]);
    await card.amend({ success: false });
    expect(table.conditions("doc")).toEqual([]);
    await table.use("doc", [{ whom: "self", lasts: "concentration", consequences: SLOWED }]);
    expect(card.buttons()).not.toContain("accept");
  });
});

describe("a chip that a power takes is not the price of its roll", () => {
  const THEFT = { happenings: [{ consequences: [{ effect: "takeChip", amount: "highest" }] }] };

  test.each([
    ["miracle", (table: Seance) => table.miracle(THEFT, [7, 2], ["kate"])],
    ["gizmo", (table: Seance) => table.gizmo(THEFT, { targets: ["kate"] })],
  ])("so it comes back when a %s is called a failure", async (_, use) => {
    const table = new Seance("blessed", {}, { chips: { white: 1, blue: 1 } });
    const card = await use(table);
    expect(table.chips("kate")).toEqual({ white: 1 });
    await card.amend({ success: false }, card.stored.type === "gizmo" ? [[3, 4]] : []);
    expect(table.chips("kate")).toEqual({ white: 1, blue: 1 });
  });
});
