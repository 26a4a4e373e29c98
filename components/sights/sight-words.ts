import type { Sight } from '@/lib/protocol/sights';

/** "Forest, road, Saltmere". */
export const sightWords = ({ land, features, places }: Sight): string =>
  [land?.name, ...features, ...places].filter(Boolean).join(', ');
