import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { strToU8, Zip, ZipPassThrough } from 'fflate';
import { Hono } from 'hono';
import * as z from 'zod';
import { numberOf } from '@/lib/hex/numbers';
import { writeNotes } from '@/lib/import/key/notes';
import { hex, line } from '@/lib/input/fields';
import { entriesAt, outlastsImport } from '@/lib/travel/key/entries';
import type { Trek } from '@/lib/travel/trek';
import { entryView, firstNumber, keyMarks, searchKey } from '@/lib/views/key';
import { allow } from './access';
import { download } from './files';
import { query } from './input';
import { trekAsked } from './maps';

const NOTES_A_TURN = 100;

/** A zip of notes, made a few at a time so that other tables need not wait for it. */
async function* zipOf(trek: Trek) {
  const entries = Object.values(trek.key).map((entry) => ({
    ...entry,
    hex: numberOf(trek.map.frame, firstNumber(trek), entry.hex),
  }));
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  let count = 0;
  for (const { path, text } of writeNotes(entries)) {
    const file = new ZipPassThrough(path);
    zip.add(file);
    file.push(strToU8(text), true);
    if (++count % NOTES_A_TURN === 0) yield await setImmediate(Buffer.concat(pieces.splice(0)));
  }
  zip.end();
  yield Buffer.concat(pieces);
}

export const KEY_ROUTES = new Hono()
  .get('/key', allow.gm, (c) => {
    const trek = trekAsked(c);
    const { key } = trek;
    return c.json({ key, staying: Object.keys(key).filter((id) => outlastsImport(trek, id)) });
  })

  .get('/key.zip', allow.gm, (c) =>
    download(Readable.from(zipOf(trekAsked(c))), 'application/zip', `${c.var.campaign.room.name} key.zip`),
  )

  .get('/key/marks', allow.gm, (c) => c.json(keyMarks(trekAsked(c))))

  .get('/key/search', allow.gm, query(z.object({ search: line })), (c) =>
    c.json(searchKey(trekAsked(c), c.req.valid('query').search)),
  )

  /** Those of one hex, or with none, those that the day has stopped for. */
  .get('/key/entries', allow.gm, query(z.object({ hex: z.coerce.number().pipe(hex).optional() })), (c) => {
    const trek = trekAsked(c);
    const { stop } = trek.day;
    const at = c.req.valid('query').hex;
    const stoppedFor = (stop?.kind === 'found' ? stop.entries : []).flatMap((id) =>
      trek.key[id] ? [[id, trek.key[id]] as const] : [],
    );
    return c.json({
      entries: (at === undefined ? stoppedFor : entriesAt(trek, at)).map((listed) => entryView(trek, listed)),
    });
  });
