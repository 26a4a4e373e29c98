import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { strToU8, Zip, ZipPassThrough } from 'fflate';
import { Hono } from 'hono';
import * as z from 'zod';
import { numberOf } from '@/lib/hex/numbers';
import { writeNotes } from '@/lib/import/key/notes';
import { hex, line } from '@/lib/input/fields';
import { outlastsImport } from '@/lib/travel/key/entries';
import { wholeKey } from '@/lib/travel/key/outlines';
import type { Trek } from '@/lib/travel/trek';
import { entryViews, firstNumber, keyMarks, readyingSearch, searchKey } from '@/lib/views/key';
import { allow } from './access';
import { download } from './files';
import { query } from './input';
import { lookedUp } from './maps';

const NOTES_A_TURN = 100;
const CHARACTERS_A_TURN = 400_000;

const numberedEntries = (trek: Trek) =>
  Object.values(wholeKey(trek)).map((entry) => ({
    ...entry,
    hex: numberOf(trek.map.frame, firstNumber(trek), entry.hex),
  }));

/** A zip of notes, made a few at a time so that other tables need not wait for it. */
async function* zipOf(entries: ReturnType<typeof numberedEntries>) {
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

async function searchInTurns(trek: Trek, search: string) {
  const readying = readyingSearch(trek, CHARACTERS_A_TURN);
  while (!readying.next().done) await setImmediate();
  return searchKey(trek, search);
}

function keyToImportInto(trek: Trek) {
  const key = wholeKey(trek);
  return { key, staying: Object.keys(key).filter((id) => outlastsImport(trek, id)) };
}

export const KEY_ROUTES = new Hono()
  .get('/key', allow.gm, async (c) => c.json(await lookedUp(c, keyToImportInto)))

  .get('/key.zip', allow.gm, async (c) => {
    const zip = zipOf(await lookedUp(c, numberedEntries));
    return download(Readable.from(zip), 'application/zip', `${c.var.campaign.room.name} key.zip`);
  })

  .get('/key/marks', allow.gm, async (c) => c.json(await lookedUp(c, keyMarks)))

  .get('/key/search', allow.gm, query(z.object({ search: line })), async (c) =>
    c.json(await lookedUp(c, (trek) => searchInTurns(trek, c.req.valid('query').search))),
  )

  .get('/key/entries', allow.gm, query(z.object({ hex: z.coerce.number().pipe(hex).optional() })), async (c) =>
    c.json({ entries: await lookedUp(c, (trek) => entryViews(trek, c.req.valid('query').hex)) }),
  );
