import type { Hex } from '@/lib/hex/hex';
import { BLANK_WRITING, NOTE_GLYPH, type EntryKind, type Writing } from '@/lib/terms/key';

/** The fields of an `entry.set`. Unless it is told otherwise, a settlement is charted, and anything else is hidden. */
export const entryIn = (hex: Hex, kind: EntryKind, name: string, more: Partial<Writing> = {}) => ({
  entry: { ...BLANK_WRITING, hex, kind, name, found: kind === 'settlement' ? 'charted' : 'hidden', ...more } as const,
});

/** The command that writes a note of the GM's in a hex. */
export const noting = (hex: Hex, text: string) =>
  ({
    type: 'entry.set',
    entry: { ...BLANK_WRITING, hex, name: 'Note', glyph: NOTE_GLYPH, found: 'secret', text },
  }) as const;
