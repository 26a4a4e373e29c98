import { CONDITIONS } from '@/lib/terms/weather';
import { decimal, fraction } from '@/lib/text/figures';
import type { Rate, RateCause } from '@/lib/travel/records/rate';

function causeWords(cause: RateCause): string {
  switch (cause.kind) {
    case 'ground': {
      const land = cause.terrain.toLowerCase();
      return cause.favoured ? `favoured ${land}` : cause.way === 'trackless' ? land : `${cause.way} in ${land}`;
    }
    case 'condition':
      return CONDITIONS[cause.condition].name.toLowerCase();
    case 'pace':
      return `at a ${cause.name.toLowerCase()} pace`;
    case 'highest-pace':
      return `at a ${cause.name.toLowerCase()} pace (the most in ${cause.terrain.toLowerCase()})`;
    case 'role':
      return `for the ${cause.name}`;
    case 'affliction':
      return cause.name.toLowerCase();
    case 'vessel':
      return `by ${cause.name.toLowerCase()}`;
    case 'carrying':
      return `carrying the ${cause.name.toLowerCase()}`;
    case 'upstream':
      return 'upstream';
    case 'exhaustion':
      return 'exhaustion';
    case 'gm':
      return 'by the GM';
  }
}

/** "3 mph × ½ hills × ¾ storm = 1.13 mph". */
export function working({ base, from, factors, current, milesAnHour }: Rate): string {
  const start = `${decimal(base)} mph${from ? ` ${causeWords(from)}` : ''}`;
  if (factors.length === 0 && !current) return start;
  const plus = current ? ` + ${decimal(current)} current` : '';
  return `${[start, ...factors.map(({ cause, value }) => `${fraction(value)} ${causeWords(cause)}`)].join(' × ')}${plus} = ${decimal(milesAnHour)} mph`;
}

export const slowestName = ({ slowest }: Rate): string | null =>
  slowest === null || slowest === 'walkers' ? slowest : slowest.name;
