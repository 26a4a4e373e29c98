import { z } from 'zod';
import type { Collections, History, RoleRoll, Room, Seat, Singles, StoredPlace, Survey } from '@/lib/campaign/records';
import { glyph, hex, id, whole } from '@/lib/protocol/commands/fields';
import { animal } from '@/lib/protocol/commands/party';
import { settings } from '@/lib/protocol/commands/settings';
import { backdrop, chunk, chunkId, frame, rollTable, tableUse } from '@/lib/protocol/commands/world';
import { LIMITS } from '@/lib/terms/limits';
import { PLACE_KINDS } from '@/lib/terms/places';
import type { Throw } from '@/lib/terms/roll';
import { day, page, roll } from './day';
import { meeting } from './meeting';
import { party, role, traveller } from './party';
import { count, exactly, figure, flag, hours, numeral, words } from './values';

const step = z
  .object({
    sequence: count,
    label: words,
    dawn: z.object({ day: count, sequence: count }).nullable(),
    run: z.record(words, count),
  })
  .nullable();

const corner = whole(-512, 511);

export const SINGLES: { [Kind in keyof Singles]: z.ZodType<Singles[Kind]> } = {
  room: exactly<Room>()(
    z.object({
      name: words,
      code: z.string().regex(/^[A-Z0-9]{6}$/),
      locked: flag,
      secret: words,
      removed: z.array(words),
      screens: z.array(words),
    }),
  ),
  settings,
  map: z.object({ id, frame: frame.extend({ left: corner, top: corner }), backdrop: backdrop.nullable() }),
  party,
  day,
  yesterday: page.nullable(),
  met: z.array(words),
  history: exactly<History>()(z.object({ undo: step, redo: step, rewinds: count })),
};

interface Collection<Value> {
  id: z.ZodType<string>;
  value: z.ZodType<Value>;
  /** Given where a command is refused past a limit. */
  most?: number;
}

export const COLLECTIONS: { [Kind in keyof Collections]: Collection<Collections[Kind][keyof Collections[Kind]]> } = {
  chunks: { id: chunkId, value: chunk },
  regions: { id: numeral, value: z.object({ name: words, hex, angle: figure }), most: LIMITS.regions },
  places: {
    id: z.string().regex(/^\d{1,7}:[a-z]{1,20}$/),
    value: exactly<StoredPlace>()(
      z.object({
        hex,
        kind: z.enum(PLACE_KINDS),
        name: words,
        glyph,
        text: words,
        secret: words,
        clues: z.array(words),
        hidden: flag,
        meeting: meeting.nullable(),
      }),
    ),
  },
  surveys: {
    id: numeral,
    value: exactly<Survey>()(
      z.object({
        miles: figure,
        hours,
        feature: meeting.nullable(),
        inhabitants: meeting.nullable(),
        clues: z.array(words),
      }),
    ),
  },
  // Undoing a removal brings a character back even if another has since taken its place.
  travellers: { id, value: traveller, most: LIMITS.travellers + LIMITS.undoSteps },
  seats: {
    id,
    value: exactly<Seat>()(z.object({ holder: words.nullable(), key: id.nullable(), former: words.optional() })),
  },
  rolls: { id, value: exactly<RoleRoll>()(roll.extend({ role, occurrence: count })) },
  throws: {
    id: z.string().regex(/^\d{1,9}\|[\w|-]+$/),
    value: exactly<Throw>()(
      z.object({
        rerolls: count,
        faces: roll.shape.faces,
        total: z.object({ value: figure, role: role.nullable(), bonus: figure }).nullable(),
        yields: roll.shape.yields,
      }),
    ),
  },
  animals: { id, value: animal, most: LIMITS.animals },
  pins: {
    id,
    value: z.object({ map: id, hex, text: words, traveller: id.nullable(), by: words.nullable() }),
    most: LIMITS.pins,
  },
  tables: { id, value: rollTable, most: LIMITS.tables },
  tableUses: { id, value: tableUse, most: LIMITS.tables },
  journal: { id: numeral, value: page },
};
