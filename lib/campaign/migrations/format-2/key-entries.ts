import type { Migration } from '../format';
import { eachRecord, inSteps } from '../reshape';

const BLANK = { range: 2, chance: 0, text: '', players: '', clues: [] };

/** A hidden settlement or encounter was come upon by entering its hex, and a feature or a lair by exploring. */
const placesToEntries = eachRecord('places', ({ hex, kind, name, glyph, text, secret, clues, hidden, meeting }) => ({
  [`key/${kind}-${hex}-1`]: {
    ...BLANK,
    ...{ hex, kind, name, glyph, text: secret, players: text, clues },
    found: !hidden ? 'charted' : ['settlement', 'encounter'].includes(kind) ? 'obvious' : 'hidden',
    ...(meeting && { meeting }),
    ...(meeting?.picture && { picture: meeting.picture }),
  },
}));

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
export const gatherKey = inSteps(placesToEntries, notesToEntries);
