import { inSentence } from '@/lib/text/in-sentence';
import type { Whereabouts } from '@/lib/travel/records/event';

/** The terrains that take "on" in place of "in", as in "on the moor". */
const STOOD_ON = /\b(plain|prairie|coast|shore|strand|moor|heath|steppe|tundra|water|sea|down|flat)s?$/i;

/** "at Saltmere", "in the Tumbledowns", "on the moor". */
export function whereWords({ kind, name }: Whereabouts): string {
  if (kind === 'words') return name;
  if (kind === 'settlement') return `at ${name}`;
  if (kind === 'feature') return `at ${inSentence(name)}`;
  const country = kind === 'region' ? inSentence(name) : `the ${name.toLowerCase()}`;
  return `${STOOD_ON.test(country) ? 'on' : 'in'} ${country}`;
}

/** "to Saltmere", "into the Tumbledowns", "onto the moor". */
export const whitherWords = (where: Whereabouts): string =>
  whereWords(where)
    .replace(/^at/, 'to')
    .replace(/^(in|on)/, '$1to');
