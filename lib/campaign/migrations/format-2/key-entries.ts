import type { Migration } from '../format';
import { eachRecord, inSteps, type OldRecords } from '../reshape';

const BLANK = { range: 2, chance: 0, text: '', players: '', clues: [] };

/** A hidden settlement or encounter was come upon by entering its hex, and a feature or a lair by exploring. */
const placesToEntries = eachRecord('places', ({ hex, kind, name, glyph, text, secret, clues, hidden, meeting }) => ({
  [`key/${kind}-${hex}-1`]: {
    ...BLANK,
    ...{ hex, kind, name, glyph, text: secret, players: text, clues },
    found: !hidden ? 'charted' : ['settlement', 'encounter'].includes(kind) ? 'obvious' : 'hidden',
    ...(meeting && { meeting }),
  },
}));

/**
 * A meeting that is on the card or due names the entry that it was dealt from. One that exploring rolled names an entry
 * that is not there, which comes to the same as naming none.
 */
const nameEntriesDealt: Migration = (saved) => {
  const places = new Map(saved.records.map(({ key, value }) => [key, value as OldRecords]));
  function withDealt(meeting: OldRecords, { occasion, key, hex = key.match(/\d+/)?.[0], rerolls }: OldRecords) {
    const found = meeting.kind === 'feature' ? 'feature' : 'lair';
    const kind = key.startsWith('keyed|') ? 'encounter' : occasion === 'exploring' && found;
    if (!kind || rerolls > 0) return meeting;
    const place = places.get(`places/${hex}:${kind}`);
    const {
      name,
      glyph,
      text = meeting.readAloud,
      secret = meeting.doing,
    } = place ?? { name: meeting.name, glyph: meeting.glyph };
    return {
      ...meeting,
      dealt: { id: `${kind}-${hex}-1`, name, glyph, picture: null, readAloud: text, doing: secret },
    };
  }
  return eachRecord('day', ({ stop, due, ...day }, key) => ({
    [key]: {
      ...day,
      stop: stop?.encounter ? { ...stop, encounter: withDealt(stop.encounter, stop.encounter) } : stop,
      due: due.map((each: OldRecords) => (each.meeting ? { ...each, meeting: withDealt(each.meeting, each) } : each)),
    },
  }))(saved);
};

/** Notes were kept apart from the records, and only the GM read them. No undo step names one. */
const notesToEntries: Migration = ({ records, entries, notes = [] }) => ({
  records: [
    ...records,
    ...notes.map(({ hex, text }) => ({
      key: `key/note-${hex}`,
      value: { ...BLANK, hex, name: 'Note', glyph: 'quill-ink', found: 'secret', text },
    })),
  ],
  entries,
  notes: [],
});

/** Each place and each of the GM's notes becomes an entry of the key. */
export const gatherKey = inSteps(nameEntriesDealt, placesToEntries, notesToEntries);
