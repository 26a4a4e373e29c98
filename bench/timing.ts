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
