import { together, type OldRecords } from '../reshape';

/** The key of a typed face: the traveller, which of their checks it was, the count of rerolls, and which die. */
const CHECK_DIE = /^check\|([^|]+)\|(\d+)\|(\d+)\|(total|food|water|goods|)(\d?)$/;

/** No day that was really played holds more of one traveller's checks than this. */
const MOST_CHECKS = 1000;

/**
 * Format 1 kept typed faces by day, and rerolls in the day itself. Both become one `throws` record for each check or
 * d100. A total keeps its figure whatever role it later serves, since the bonus that went into it was not stored.
 */
export const gatherThrows = together(['typed', 'day'], ({ day: { rerolls, ...day }, ...typed }) => {
  const records: OldRecords = { day };
  const throwOf = (id: string, count: number) => {
    const key = `throws/${id}`;
    if (!records[key] || records[key].rerolls < count)
      records[key] = { rerolls: count, faces: [], total: null, yields: {} };
    return records[key].rerolls === count ? records[key] : null;
  };

  // The count was one for all of a traveller's checks that day.
  for (const [traveller, count] of Object.entries<number>(rerolls)) {
    for (let check = 0; check <= Math.min(day.navigations, MOST_CHECKS); check++)
      throwOf(`${day.number}|check|${traveller}|${check}`, count);
  }
  for (const [key, faces] of Object.entries(typed)) {
    const number = key.slice('typed/'.length);
    for (const [die, face] of Object.entries<number>(faces)) {
      const [, traveller, check, count, kind, place] = CHECK_DIE.exec(die) ?? [];
      const thrown = throwOf(traveller ? `${number}|check|${traveller}|${check}` : `${number}|${die}`, +(count ?? 0));
      if (!thrown) continue;
      if (kind === 'total') thrown.total = { value: face, role: null, bonus: 0 };
      else (kind ? (thrown.yields[kind] ??= []) : thrown.faces)[+(place ?? 0)] = face;
    }
  }
  return records;
});
