import { together, type OldRecords } from '../reshape';

const BARS: Record<string, string> = {
  DC: 'dc',
  Stealth: 'stealth',
  'passive Perception': 'senses',
  'its DC': 'hazard',
};

/** What a lookout's total was held against was stored in words, such as "DC 13 and Stealth 15". */
const barsIn = (words: string) =>
  [...words.matchAll(/(its DC|DC|Stealth|passive Perception) (-?\d+)/g)].map(([, kind, value]) => ({
    kind: BARS[kind!],
    value: Number(value),
  }));

function newEncounter({ opening: { verdict: _, lookouts, ...opening }, ...encounter }: OldRecords): OldRecords {
  return {
    ...encounter,
    opening: { ...opening, lookouts: lookouts.map((each: OldRecords) => ({ ...each, against: barsIn(each.against) })) },
  };
}

function newDay({ encounter, camping: _, lost: __, ...day }: OldRecords): OldRecords {
  return {
    ...day,
    stop: encounter ? { kind: 'encounter', encounter: newEncounter(encounter) } : day.stop,
    due: day.due.map((due: OldRecords) => (due.kind === 'd100' ? { ...due, brings: 'd100' } : due)),
    navigated: day.navigated === null ? null : { hex: day.navigated },
    checks: [],
    period: 0,
    morningRoles: {},
  };
}

function newParty({ drift, daysLost, bearings, proposal, ...party }: OldRecords, lostToday: boolean): OldRecords {
  const lost = daysLost !== null && { kind: 'lost', days: daysLost, today: lostToday };
  return {
    ...party,
    map: 'first',
    course: drift ? { kind: 'adrift', ...drift } : lost || { kind: 'sure' },
    watches: {},
    proposals: proposal ? [{ ...proposal, id: proposal.traveller, pace: null, votes: [proposal.traveller] }] : [],
    stores: { ...party.stores, own: {} },
    boosts: bearings ? [{ name: 'Bearings taken', gives: 'advantage', roles: ['navigator'], from: 'navigator' }] : [],
  };
}

/** Flags that had to agree become one union: the party's course, and the day's stop with its encounter. */
export const reshapePartyAndDay = together(['party', 'day'], ({ party, day }) => ({
  party: newParty(party, day.lost),
  day: newDay(day),
}));
