import { eachRecord, inSteps, type OldRecords } from '../reshape';

/** A day's story makes one sentence of armour's level and the night that lifts it, so it must be able to tell these two. */
function typed({ type, hours, told, secret, about, who, confided, amount }: OldRecords): OldRecords {
  const traveller = { id: about, name: who };
  if (type === 'exhaustion.rested' && who) return { type, hours, who: traveller };
  if (type === 'exhaustion.gained' && who && told.endsWith('from a day in armour.'))
    return { type, hours, who: traveller, levels: amount, cause: 'armour', save: null };
  const given = Object.entries({ told, secret, about, name: who, confided }).filter(([, value]) => value !== undefined);
  return { type: 'words.written', hours, topic: type, ...Object.fromEntries(given) };
}

const typePages = (kind: string) =>
  eachRecord(kind, (page, key) => ({
    [key]: { ...page, where: { kind: 'words', name: page.where }, events: page.events.map(typed) },
  }));

/** Format 1 stored sentences, and they stay as they were written. */
export const typeEvents = inSteps(
  eachRecord('day', (day, key) => ({ [key]: { ...day, events: day.events.map(typed) } })),
  typePages('yesterday'),
  typePages('journal'),
);
