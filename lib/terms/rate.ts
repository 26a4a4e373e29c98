import { decimal, fraction } from './figures';

/** The party's speed with its working. */
export interface Rate {
  /** Miles an hour before any factor. */
  base: number;
  /** What the base figure comes from, where that is not the pace: "hills" or "road". */
  baseName: string;
  factors: { name: string; value: number }[];
  milesAnHour: number;
  /** Who holds the party to it: "walkers", or a name. */
  slowest: string | null;
}

/** "3 mph × ½ hills × ¾ storm = 1.13 mph". */
export function working({ base, baseName, factors, milesAnHour }: Rate): string {
  const start = `${decimal(base)} mph ${baseName}`.trim();
  if (factors.length === 0) return start;
  return `${[start, ...factors.map(({ name, value }) => `${fraction(value)} ${name}`)].join(' × ')} = ${decimal(milesAnHour)} mph`;
}
