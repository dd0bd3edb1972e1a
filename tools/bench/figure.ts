/** One row of the benchmark's table. */
export interface Figure {
  measure: string;
  result: string;
  goal: string;
  met: boolean;
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)] ?? Number.NaN;
}

export interface Comparison {
  measure: string;
  /** In milliseconds. */
  ours: readonly number[];
  baseline: readonly number[];
  /** The largest ratio of the medians that meets the goal. */
  limit: number;
}

export function compared({ measure, ours, baseline, limit }: Comparison): Figure {
  const [a, b] = [median(ours), median(baseline)];
  const result = `${(a / b).toFixed(2)}× (${a.toFixed(1)} ms against ${b.toFixed(1)} ms)`;
  return { measure, result, goal: `at most ${limit}×`, met: a / b <= limit };
}

/** Takes samples of two things in turn, so that a busy moment on the machine slows both. */
export async function inTurns(
  rounds: number,
  ours: () => Promise<number>,
  baseline: () => Promise<number>,
): Promise<Pick<Comparison, "ours" | "baseline">> {
  const WARM_UP = 3;
  const samples = { ours: [] as number[], baseline: [] as number[] };
  for (let round = -WARM_UP; round < rounds; round++) {
    const [a, b] = [await ours(), await baseline()];
    if (round < 0) continue;
    samples.ours.push(a);
    samples.baseline.push(b);
  }
  return samples;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toLocaleString("en", { maximumFractionDigits: bytes < 100_000 ? 1 : 0 })} KB`;
}
