/** The value that this share of them are at or below. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Milliseconds. */
export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds: the median of several runs, one after another. */
export async function usualTimeOf(work: () => unknown, runs = 5): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) times.push(await timeOf(work));
  return median(times);
}

/** The second's median time as a multiple of the first's. They take turns, and the first half only warms them up. */
export async function ratioOf<Each>(
  pair: Each[],
  turns: number,
  measure: (each: Each) => Promise<number>,
): Promise<number> {
  const times = pair.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++)
    for (const [place, each] of pair.entries()) times[place]!.push(await measure(each));
  const [first, second] = times.map((all) => median(all.slice(turns / 2)));
  return second! / first!;
}
