import { z } from 'zod';
import { keyedDice } from '@/lib/dice/keyed';
import { inFrame } from '@/lib/hex/layout';
import { parsed } from '@/lib/input/faults';
import { hex, line, text } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import type { HexReply, JournalReply, NoteReply, NotesReply } from '@/lib/protocol/http';
import type { JournalDay } from '@/lib/protocol/journal';
import { pageSoFar } from '@/lib/travel/day/dawn';
import { journalDay, journalMarkdown, matches, readerOf } from '@/lib/views/journal';
import { placesAt, previewOf, swapsFor } from '@/lib/views/lookups';
import { bodyOf, download, route, type Access, type Call } from './route';

const DAYS_A_PAGE = 20;
const AFTER_THE_LAST_DAY = 2 ** 31 - 1;

const journalQuery = z.object({
  search: line.default(''),
  before: z.coerce.number().int().min(0).max(AFTER_THE_LAST_DAY).default(AFTER_THE_LAST_DAY),
});

/** Newest first, each as this reader may know it. A search looks only at that, so it cannot find a secret. */
async function* daysBefore({ store, id, campaign, actor }: Call & Access['table'], before: number, withToday: boolean) {
  const reader = readerOf(campaign, actor);
  const today = journalDay(pageSoFar(campaign), reader);
  if (withToday && today.day < before && today.lines.length > 0) yield today;
  for (let most = DAYS_A_PAGE + 1; ; most = 200) {
    const pages = await store.ledger.pagesBefore(id, before, most);
    for (const page of pages) yield journalDay(page, reader);
    if (pages.length < most) return;
    before = pages.at(-1)!.day;
  }
}

/** JSON spends six bytes on a control character, so notes that were full of them would not fit in an export. */
const noteText = text.overwrite((note) => note.replace(/[^\P{Cc}\t\n\r]/gu, ''));

const hexOf = ({ params }: Call) => parsed(z.object({ hex }), { hex: Number(params.hex) }).hex;

const sheetOf = ({ id, campaign }: Access['gm' | 'table']) => ({ campaign: id, map: campaign.map.id });

export const TABLE_ROUTES = [
  route('GET', '/api/campaigns/:campaign/journal', 'table', async (call): Promise<JournalReply> => {
    const { search, before } = parsed(journalQuery, Object.fromEntries([...call.query].filter(([, value]) => value)));
    const days: JournalDay[] = [];
    for await (const day of daysBefore(call, before, search !== '')) {
      if (search && !matches(day, search)) continue;
      if (days.length === DAYS_A_PAGE) return { days, next: days.at(-1)!.day };
      days.push(day);
    }
    return { days, next: null };
  }),

  route('GET', '/api/campaigns/:campaign/journal.md', 'table', async (call) => {
    const days: JournalDay[] = [];
    for await (const day of daysBefore(call, AFTER_THE_LAST_DAY, true)) days.push(day);
    const { name } = call.campaign.room;
    return download(journalMarkdown(name, days.reverse()), 'text/markdown; charset=utf-8', `${name}.md`);
  }),

  route('GET', '/api/campaigns/:campaign/hexes/:hex', 'table', async (call): Promise<HexReply> => {
    const { store, campaign, actor } = call;
    const at = hexOf(call);
    return {
      places: placesAt(campaign, actor, at),
      note: actor.as === 'gm' ? await store.notes.read(sheetOf(call), at) : '',
    };
  }),

  route('GET', '/api/campaigns/:campaign/notes', 'gm', async (call): Promise<NotesReply> => ({
    hexes: await call.store.notes.hexes(sheetOf(call)),
  })),

  route('PUT', '/api/campaigns/:campaign/notes/:hex', 'gm', async (call): Promise<NoteReply> => {
    const note = await bodyOf(call, z.object({ text: noteText, was: z.string().optional() }));
    const at = hexOf(call);
    // A note may have waited, offline, while another window replaced the map.
    if ((call.query.get('map') ?? call.campaign.map.id) !== call.campaign.map.id)
      refuse('stale', 'It was written on a map that has been replaced.');
    if (note.text && !inFrame(call.campaign.map.frame, at)) refuse('missing', 'That hex is not on the map.');
    const growth = Buffer.byteLength(note.text) - Buffer.byteLength(note.was ?? '');
    await call.quota.admit(call.actor.login, call.id, { text: growth });
    return call.store.notes.write(sheetOf(call), at, note.text, note.was);
  }),

  route('GET', '/api/campaigns/:campaign/swaps', 'gm', ({ campaign }) => swapsFor(campaign)),

  route('GET', '/api/campaigns/:campaign/tables/:table', 'gm', ({ campaign: { tables }, params: { table } }) =>
    Object.hasOwn(tables, table!) ? tables[table!]! : refuse('missing', 'That table has been removed.'),
  ),

  route('GET', '/api/campaigns/:campaign/preview', 'gm', ({ campaign }) =>
    previewOf(campaign, keyedDice(campaign.room.secret)),
  ),
];
