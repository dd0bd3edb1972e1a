import { describe, expect, it } from "vitest";
import { keyed } from "../../../src/rules/shared/basics.ts";
import { DECK, SKILL_SUITS } from "../../../src/rules/texarkana/core/cards.ts";
import {
  boardForm,
  coinForm,
  endForm,
  grantForm,
  harmForm,
  newCharacterForm,
  startForm,
  testForm,
  treatmentForm,
  woeForm,
} from "../../../src/ui/texarkana/forms.ts";
import { dealerScreenView } from "../../../src/ui/texarkana/screen-view.ts";
import { itemFields, npcView, pcView } from "../../../src/ui/texarkana/sheet-views.ts";
import { tx } from "../../../src/ui/texarkana/words.ts";
import { useWords } from "../../support/templates.ts";
import { TexarkanaTable } from "../../support/texarkana.ts";
import { answers, draw, valuesOf, words } from "../pages.ts";

useWords("texarkana");

const STATUSES = ["undealt", "alive", "out", "dead", "lingering"];
const ITEMS = {
  texarkanaWeapon: { damage: 3, price: 2 },
  texarkanaGear: { quantity: 2, price: 1, medicineBag: true },
  texarkanaTrait: { modifier: 1, when: "By night" },
  texarkanaInvocation: { object: "A bell" },
};
const items = keyed(Object.keys(ITEMS), (id) => [{ ...ITEMS[id], id, name: id, img: "" }]);
const personality = { moniker: "", motivation: "", background: "", characteristics: [], flaws: [] };
const ratings = keyed(SKILL_SUITS, () => 2);

const table = new TexarkanaTable()
  .seat("doc", DECK.slice(0, 2), { injuries: ["Limp", ""] })
  .ghost("ida", [DECK[2]])
  .sheet("new");
const world = table.documents.world();

describe("a sheet", () => {
  const sheet = (changes, more = {}) => {
    const pc = { ...table.pc("doc"), ...changes };
    const viewed = { data: { ...personality, ...pc.record }, items, dealer: true, isOwner: true };
    return draw("texarkana/actor", pcView(pc, { ...viewed, shown: true, picked: [], unseated: false, ...more }, world));
  };

  it.each(STATUSES)("offers a character who is %s what they can do", (status) => {
    const html = sheet({ status, used: ["Bell"], grant: { suit: SKILL_SUITS[0], rating: "A" } });
    expect(valuesOf("data-do", html).includes("wager")).toBe(status === "alive");
    expect(valuesOf("data-do", html).includes("grant")).toBe(status === "lingering");
    expect(valuesOf("data-item-id", html)).toEqual(Object.keys(ITEMS).slice(status === "lingering" ? 2 : 0));
  });

  it("shows every card to its holder, and only backs to anyone else", () => {
    expect(valuesOf("data-card", sheet({ hand: DECK }))).toEqual(DECK);
    expect(sheet({ hand: DECK }, { shown: false })).not.toContain("fg-tx-card");
  });

  it("takes starting scores only until the deal", () => {
    expect(valuesOf("name", sheet({}, { unseated: true }))).toContain("system.startingWill");
    expect(valuesOf("name", sheet({}))).not.toContain("system.startingWill");
  });

  it.each([
    [true, ["harm", "treat"]],
    [false, []],
  ])("lets only the Dealer hurt an NPC: %s", (dealer, actions) => {
    const data = { ...personality, grit: { value: 3 }, injuries: ["Limp"], ratings };
    expect(valuesOf("data-do", draw("texarkana/actor", npcView("alive", { data, items, dealer })))).toEqual(actions);
  });

  it.each(Object.entries(ITEMS))("has the fields of a %s", (kind, data) => {
    const names = valuesOf("name", draw("texarkana/item", { kind, about: itemFields(data) }));
    expect(names).toEqual(["name", ...Object.keys(data).map((key) => `system.${key}`)]);
  });
});

it("shows the Dealer the posse and the ledger, and never a hand", () => {
  const row = (status) => ({
    name: "Doc",
    status,
    will: 1,
    grit: 1,
    coin: 1,
    luck: 1,
    injuries: [],
    used: ["Bell"],
    reward: "will",
  });
  const ledger = { 1: { session: 1, notes: "", rows: keyed(STATUSES, row) } };
  const html = draw("texarkana/screen", dealerScreenView({ ...world, table: { ...world.table, ledger } }, {}));
  expect(valuesOf("data-actor", html)).toEqual(["doc", "ida", "new"]);
  expect(words(html)).toContain(tx("Status.out"));
  expect(html).not.toContain("fg-tx-card");
});

describe("a dialog", () => {
  const doc = { id: "doc", name: "Doc", weapons: [], invocations: items.texarkanaInvocation };
  const ghoul = { id: "ghoul", name: "Ghoul", weapons: items.texarkanaWeapon, invocations: [], ratings };

  it.each([
    [harmForm("Doc"), ["grit", "injury"]],
    [treatmentForm("doc", "Doc", world), ["injury", "grit", "healer"]],
    ...["spend", "earn", "wager"].map((deed) => [coinForm(deed, "Doc"), ["amount", "note"]]),
    [grantForm(table.pc("ida"), world), ["to", "proficiency", "card"]],
    [startForm(world), ["players"]],
    [endForm([table.pc("doc")]), ["doc", "notes"]],
    [boardForm([table.pc("doc")]), ["days", "rate", "doc"]],
    [woeForm(), ["by", "note"]],
    [newCharacterForm([{ id: "u", name: "Ann" }], "u"), ["name", "player"]],
    [
      testForm(doc, [ghoul], 2, answers()),
      ["goal", "kind", "opponent", ...SKILL_SUITS, "gritAtRisk", "gritDealt", "horror", "difficulty", "woe"],
    ],
  ])("asks for what its deed reads: $title", (form, names) => {
    expect(valuesOf("name", draw("texarkana/question", form))).toEqual(names);
  });

  it("takes a fight's stakes and difficulty from the opponent", () => {
    const answer = answers({ opponent: "ghoul", kind: "fight", [SKILL_SUITS[0]]: "on" });
    const html = draw("texarkana/question", testForm(doc, [ghoul], 2, answer));
    expect(html).toContain('value="3:texarkanaWeapon" selected');
    expect(html).toContain('name="difficulty" value="2"');
  });
});
