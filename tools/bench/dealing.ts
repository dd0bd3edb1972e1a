import { compared, type Figure, inTurns } from "./figure.ts";
import type { PageGlobals } from "./page.d.ts";
import type { Seat } from "./seat.ts";

declare const game: PageGlobals["game"];
declare const Combat: PageGlobals["Combat"];
declare const ui: PageGlobals["ui"];

const ROUNDS = 10;

/** A fight of extras who each roll Quickness, which is more work than one card for all of them. */
async function fightOfExtras(count: number): Promise<string> {
  const extra = await game.system.api.createActor({ type: "extra", name: "Outlaw" });
  const scene = game.scenes.active;
  const placed = await Promise.all(Array.from({ length: count }, (_, x) => extra.getTokenDocument({ x, y: 0 })));
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    placed.map((token) => token.toObject()),
  );
  const combat = await Combat.create({
    scene: scene.id,
    flags: { "fear-and-grit": { grouped: { [extra.id]: false } } },
  });
  const combatants = tokens.map(({ id }) => ({ tokenId: id, sceneId: scene.id, actorId: extra.id }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return combat.id;
}

/** Milliseconds from the click on Next round until the tracker shows the new hands. */
async function timeDeal(id: string): Promise<number> {
  const combat = game.combats.get(id);
  const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 200));
  await rest();
  const { round } = combat;
  const start = performance.now();
  await combat.nextRound();
  await ui.combat.render();
  ui.combat.element.getBoundingClientRect();
  const elapsed = performance.now() - start;
  const rows = ui.combat.element.querySelectorAll(".fg-seat").length;
  if (combat.round !== round + 1 || rows !== combat.combatants.size) throw new Error("The deal was not shown.");
  await rest();
  return elapsed;
}

export async function crowdedDeal({ page, writes }: Seat): Promise<Figure[]> {
  const [many, few] = [await page.evaluate(fightOfExtras, 50), await page.evaluate(fightOfExtras, 5)];
  await page.getByRole("tab", { name: "Combat", exact: true }).click();
  const most = new Map<string, number>();
  const time = (id: string) => async (): Promise<number> => {
    await page.evaluate(async (of) => void (await game.combats.get(of).activate()), id);
    const before = writes();
    const elapsed = await page.evaluate(timeDeal, id);
    most.set(id, Math.max(most.get(id) ?? 0, writes() - before));
    return elapsed;
  };
  const samples = await inTurns(ROUNDS, time(many), time(few));
  const [ours = 0, baseline = 0] = [most.get(many), most.get(few)];
  return [
    compared({ measure: "Dealing to 50 combatants, against 5", ...samples, limit: 12 }),
    {
      measure: "Write requests for that deal",
      result: `${ours} against ${baseline}`,
      goal: "no more",
      met: ours > 0 && ours <= baseline,
    },
  ];
}
