import type { Sight } from '@/lib/protocol/sights';

/** "Saltmere, forest, road". Places come first, since the end of a long line is cut off. */
export const sightWords = ({ land, features, places }: Sight): string =>
  [...places, places.length > 0 ? land?.name.toLowerCase() : land?.name, ...features].filter(Boolean).join(', ');
