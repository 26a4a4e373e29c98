import { eachRecord, inSteps } from '../reshape';

const under = (kind: string) => eachRecord(kind, (record, key) => ({ [key.replace('/', '/first/')]: record }));
const moved = (kind: string, key: string) => eachRecord(kind, (record) => ({ [key]: record }));

/** The one map and the one party each get the id `first`, and whatever belongs to them is keyed under it. */
export const keyUnderOwners = inSteps(
  ...['chunks', 'regions', 'key', 'surveys', 'pins', 'rolls', 'throws', 'animals'].map(under),
  eachRecord('party', (party) => ({ 'parties/first': party, spotlight: 'first' })),
  moved('day', 'days/first'),
  moved('yesterday', 'yesterdays/first'),
);
