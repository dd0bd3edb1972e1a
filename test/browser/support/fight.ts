import type { Locator, Page } from "playwright-core";
import { button, openTab } from "./table-ui.ts";

/** Enters the users' heroes in a new fight, and then some unlinked tokens of one outlaw: "Outlaw 1" and so on. */
export async function setUpFight(marshal: Page, users: string[], outlaws: number): Promise<void> {
  await marshal.evaluate(
    async ([names, count]) => {
      const outlaw = await game.system.api.createActor({
        type: "extra",
        name: "Outlaw",
        aptitudes: { "shootin:pistol": 2, guts: 1 },
      });
      await outlaw.update({ "system.minor": true });
      const revolver = { aptitude: "shootin:pistol", damage: "3d6", shots: 6, rangeIncrement: 10 };
      const heroes = names.map((name) => game.users.getName(name).character);
      for (const actor of [outlaw, ...heroes]) {
        await actor.createEmbeddedDocuments("Item", [{ name: "Hogleg", type: "weapon", system: revolver }]);
      }
      const { scene, dimensions } = canvas;
      const place = async (actor, name, column, row) => {
        const [x, y] = [
          dimensions.sceneRect.x + column * dimensions.size,
          dimensions.sceneRect.y + row * dimensions.size,
        ];
        return (await actor.getTokenDocument({ name, x, y })).toObject();
      };
      await scene.deleteEmbeddedDocuments(
        "Token",
        scene.tokens.map(({ id }) => id),
      );
      const placed = await scene.createEmbeddedDocuments(
        "Token",
        await Promise.all([
          ...heroes.map((hero, index) => place(hero, hero.name, 2, index + 1)),
          ...Array.from({ length: count }, (_, index) =>
            place(outlaw, `Outlaw ${index + 1}`, 5 + Math.floor(index / 5), 1 + (index % 5)),
          ),
        ]),
      );
      const joined = await TokenDocument.createCombatants(placed);
      // Some builds of v13 leave it null: Foundry issue 13095.
      const blanked = game.release.generation === 13 ? joined.map(({ id }) => ({ _id: id, actorId: null })) : [];
      await joined[0].parent.updateEmbeddedDocuments("Combatant", blanked);
    },
    [users, outlaws],
  );
}

export function tracker(page: Page): Locator {
  return page.locator("#sidebar .fg-fight");
}

export function seatOf(page: Page, name: string): Locator {
  return tracker(page).locator(".fg-seat", { has: page.getByText(name, { exact: true }) });
}

/** Presses a button of the tracker: in a combatant's row, or else in its head or foot. */
export async function pressInTracker(page: Page, label: string, name?: string): Promise<void> {
  const tab = await openTab(page, "Combat");
  await button(name ? seatOf(page, name) : tab, label).click();
}

/** Opens a gang's row in the tracker, to show its members. */
export async function openGang(page: Page, name: string): Promise<void> {
  await openTab(page, "Combat");
  await seatOf(page, name).getByRole("button", { expanded: false }).click();
}

/** The cards that a row shows, by their labels. */
export function cardsShown(page: Page, name: string): Promise<(string | null)[]> {
  return seatOf(page, name)
    .locator(".fg-playing-card")
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("aria-label")));
}

export function strip(page: Page): Locator {
  return page.getByRole("region", { name: "The count" });
}

/** Puts these cards, by combatant's name, in place of those that were dealt. Anyone left out has none. */
export async function stackHands(marshal: Page, hands: Record<string, string[]>): Promise<void> {
  await marshal.evaluate(async (wanted) => {
    const { combat } = game;
    const fight = JSON.parse(combat.getFlag("fear-and-grit", "fight"));
    for (const [id, seat] of Object.entries(fight.seats))
      Object.assign(seat, { cards: wanted[combat.combatants.get(id).name] ?? [], shares: null });
    await combat.setFlag("fear-and-grit", "fight", JSON.stringify(fight));
  }, hands);
}
