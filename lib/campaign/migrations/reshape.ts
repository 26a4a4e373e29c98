import type { Migration, Saved } from './format';

// A migration must change a record wherever it appears: as it stands now, and in both images of every undo entry.
// These helpers do that, so a step only has to say how one moment's records change.

/** Records of an older format, by key. Today's types say nothing about them. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type OldRecords = Record<string, any>;

type Reshape = (records: OldRecords) => OldRecords;

const isOf = (kinds: readonly string[]) => (record: { key: string }) => kinds.includes(record.key.split('/', 1)[0]!);

const withoutAbsent = (pairs: [string, unknown][]): OldRecords =>
  Object.fromEntries(pairs.filter(([, value]) => value !== null));

function changesBetween(before: OldRecords, after: OldRecords) {
  return Object.keys({ ...before, ...after })
    .map((key) => ({ key, before: before[key] ?? null, after: after[key] ?? null }))
    .filter((change) => change.before !== change.after)
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}

function reshaped({ records, entries }: Saved, kinds: readonly string[], reshape: Reshape, keepsCompany: boolean) {
  const chosen = isOf(kinds);
  const present = withoutAbsent(records.filter(chosen).map(({ key, value }) => [key, value]));

  // The entries are walked from the newest back, so that `moment` always holds the records as that entry left them.
  let moment = present;
  const walked = entries
    .toSorted((a, b) => b.sequence - a.sequence)
    .map((entry) => {
      const own = entry.changes.filter(chosen);
      if (own.length === 0) return entry;
      const imageOf = (side: 'before' | 'after') =>
        withoutAbsent([
          ...Object.entries({
            ...(keepsCompany && moment),
            ...Object.fromEntries(own.map((change) => [change.key, change[side]])),
          }),
        ]);
      const [before, after] = [imageOf('before'), imageOf('after')];
      moment = before;
      const others = entry.changes.filter((change) => !chosen(change));
      return { ...entry, changes: [...changesBetween(reshape(before), reshape(after)), ...others] };
    });

  const made = Object.entries(withoutAbsent(Object.entries(reshape(present)))).map(([key, value]) => ({ key, value }));
  return { records: [...records.filter((record) => !chosen(record)), ...made], entries: walked.reverse() };
}

/** A step for records that depend on each other. `reshape` gets all of these kinds, and gives what replaces them. */
export const together =
  (kinds: readonly string[], reshape: Reshape): Migration =>
  (saved) =>
    reshaped(saved, kinds, reshape, true);

/** A step for records that stand alone. `reshape` gets one record, and gives the records that replace it, by key. */
export const eachRecord = (
  kind: string,
  reshape: (value: OldRecords[string], key: string) => OldRecords,
): Migration => {
  const reshapeAll: Reshape = (records) =>
    Object.fromEntries(Object.entries(records).flatMap(([key, value]) => Object.entries(reshape(value, key))));
  return (saved) => reshaped(saved, [kind], reshapeAll, false);
};

/** A migration made of steps, each of which gets what the one before it gave. */
export const inSteps =
  (...steps: Migration[]): Migration =>
  (saved) =>
    steps.reduce((sofar, step) => ({ ...sofar, ...step(sofar) }), saved);
