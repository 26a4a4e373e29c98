import { minused } from '@/lib/text/figures';
import type { Initiative } from '@/lib/travel/records/call';

/** "Pip 19, 4 griffons 14, Rhea 8". */
export const orderWords = (order: readonly Pick<Initiative, 'name' | 'total'>[]): string =>
  order.map(({ name, total }) => `${name} ${minused(total)}`).join(', ');
