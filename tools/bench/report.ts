import { countPlays, type Play } from "./counting.ts";
import { type Figure, kilobytes } from "./figure.ts";
import { type Bench, type Seat, takeSeat } from "./seat.ts";
import { playCampaign, weighWorld } from "./sessions.ts";

export type Measure = (seat: Seat, bench: Bench) => Promise<Figure[]>;

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHead(results: readonly string[]): void {
  const titles = ["Measure", ...results, "Goal", "Met"];
  console.log();
  printRow(titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}

/** One row: a figure, and any of the same measure in other worlds. */
function printFigure(figure: Figure, ...beside: Figure[]): void {
  const all = [figure, ...beside];
  const met = all.every((each) => each.met) ? "yes" : "no";
  printRow([figure.measure, ...all.map(({ result }) => result), figure.goal, met]);
}

async function inNewWorld<T>(bench: Bench, work: (seat: Seat) => Promise<T>): Promise<T> {
  const seat = await takeSeat(bench);
  return work(seat).finally(seat.close);
}

function countInCampaign(bench: Bench, plays: readonly Play[], sessions: number): Promise<Figure[][]> {
  return inNewWorld(bench, async (seat) => {
    const before = await weighWorld(seat);
    await playCampaign(seat, sessions);
    const { messages, chat, actors } = await weighWorld(seat);
    console.log(
      `\nAfter ${sessions} game sessions the chat log holds ${messages} messages in ${kilobytes(chat)}, and the posse has grown from ${kilobytes(before.actors)} to ${kilobytes(actors)}.`,
    );
    if (bench.trace) console.error(`# After ${sessions} game sessions\n`);
    return countPlays(seat, bench, plays);
  });
}

/** Counts each scene in a new world of its own, and all of them in one world that has seen so many game sessions. */
export async function reportCounts(bench: Bench, plays: readonly Play[], sessions: number): Promise<void> {
  const aged = sessions > 0 ? await countInCampaign(bench, plays, sessions) : undefined;
  if (bench.trace && aged) console.error("# New worlds\n");
  printHead(["New world", ...(aged ? [`After ${sessions} game sessions`] : [])]);
  for (const [scene, play] of plays.entries()) {
    const [figures = []] = await inNewWorld(bench, (seat) => countPlays(seat, bench, [play]));
    for (const [row, figure] of figures.entries()) printFigure(figure, ...(aged?.[scene]?.slice(row, row + 1) ?? []));
  }
}

export async function reportTimes(bench: Bench, measures: readonly Measure[]): Promise<void> {
  printHead(["Result"]);
  for (const measure of measures) {
    for (const figure of await inNewWorld(bench, (seat) => measure(seat, bench))) printFigure(figure);
  }
}
