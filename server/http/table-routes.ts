import { Hono } from 'hono';
import * as z from 'zod';
import { regionList } from '@/lib/atlas/region-list';
import { wholeIfNeeded } from '@/lib/campaign/outlined';
import { everyParty, partyName, volumeOf } from '@/lib/campaign/parties';
import { trekOf } from '@/lib/campaign/treks';
import { partyOf } from '@/lib/commands/whose-party';
import { keyedDice } from '@/lib/dice/keyed';
import { parsed } from '@/lib/input/faults';
import { hex, id, line } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { STORY_REACH } from '@/lib/narration/story';
import type { JournalDay } from '@/lib/protocol/journal';
import { HOME } from '@/lib/terms/parties';
import { pageSoFar } from '@/lib/travel/day/dawn';
import { readableAt } from '@/lib/views/country';
import { dated, journalDay, journalMarkdown, matches, readerOf } from '@/lib/views/journal';
import { previewOf, swapsFor } from '@/lib/views/lookups';
import { knownMap, wholeMap } from '@/lib/views/maps';
import { writingsByDay } from '@/lib/views/party-record';
import { allow, type TableCall } from './access';
import { download } from './files';
import { query } from './input';
import { lookedUp, trekAsked } from './maps';

const DAYS_A_PAGE = 20;
const AFTER_THE_LAST_DAY = 2 ** 31 - 1;

const unlessBlank = (value: unknown) => value || undefined;

/** Without a `party`, the journal is that of the reader's own. */
export const volumeQuery = z.object({ party: z.preprocess(unlessBlank, id.optional()) });

const journalQuery = volumeQuery.extend({
  search: z.preprocess(unlessBlank, line.default('')),
  before: z.preprocess(unlessBlank, z.coerce.number().int().min(0).max(AFTER_THE_LAST_DAY).default(AFTER_THE_LAST_DAY)),
});

/** Those at home read the latest party's journal. */
export function volumeFor({ campaign, actor }: TableCall, party = partyOf(campaign, actor)): string {
  const parties = everyParty(campaign);
  if (party === HOME) return parties.at(-1)!;
  return parties.includes(party) ? party : refuse('missing', 'There is no such party.');
}

/** Newest first, each as this reader may know it. A search looks only at that, so it cannot find a secret. */
async function* daysBefore(
  { store, id, campaign, actor }: TableCall,
  party: string,
  before: number,
  withToday: boolean,
) {
  const reader = readerOf(campaign, actor);
  const written = writingsByDay(campaign, party, reader);
  if (withToday && party in campaign.parties) {
    const soFar = pageSoFar(trekOf(campaign, party));
    const today = journalDay(soFar, reader, undefined, written.get(soFar.day));
    if (today.day < before && today.lines.length + today.writings.length > 0) yield dated(campaign.calendar, today);
  }
  for (let most = DAYS_A_PAGE + 1; ; most = 200) {
    // A day's story depends on the days round it, so a few more are read on either side.
    const { before: earlier, after: later } = STORY_REACH;
    const read = await store.ledger.pagesBefore(
      id,
      Math.min(before + later, AFTER_THE_LAST_DAY),
      later + most + earlier,
      volumeOf(campaign, party),
    );
    const byDay = new Map(read.map((page) => [page.day, page]));
    const pages = read.filter(({ day }) => day < before).slice(0, most);
    for (const page of pages)
      yield dated(
        campaign.calendar,
        journalDay(page, reader, (day) => byDay.get(day), written.get(page.day)),
      );
    if (pages.length < most) return;
    before = pages.at(-1)!.day;
  }
}

/** Finished days, and today too if it matches a search. `next` is the `before` that fetches the following page. */
async function journalPage(call: TableCall, { search, before, ...asked }: z.infer<typeof journalQuery>) {
  const party = volumeFor(call, asked.party);
  const days: JournalDay[] = [];
  let next: number | null = null;
  for await (const day of daysBefore(call, party, before, search !== '')) {
    if (search && !matches(day, search)) continue;
    if (days.length === DAYS_A_PAGE) {
      next = days.at(-1)!.day;
      break;
    }
    days.push(day);
  }
  return { days, next };
}

const hexOf = (written: string) => parsed(z.object({ hex }), { hex: Number(written) }).hex;

export const TABLE_ROUTES = new Hono()
  .get('/journal', allow.table, query(journalQuery), async (c) =>
    c.json(await journalPage(c.var, c.req.valid('query'))),
  )

  .get('/journal.md', allow.table, query(volumeQuery), async (c) => {
    const party = volumeFor(c.var, c.req.valid('query').party);
    const days: JournalDay[] = [];
    for await (const day of daysBefore(c.var, party, AFTER_THE_LAST_DAY, true)) days.push(day);
    const { name } = c.var.campaign.room;
    return download(journalMarkdown(name, days.reverse()), 'text/markdown; charset=utf-8', `${name}.md`);
  })

  .get('/volumes', allow.table, (c) => {
    const { campaign } = c.var;
    const all = everyParty(campaign).map((party) => ({ party, name: partyName(campaign, party) }));
    return c.json({ own: volumeFor(c.var), all: all.reverse() });
  })

  .get('/hexes/:hex', allow.table, async (c) => {
    const at = hexOf(c.req.param('hex'));
    return c.json({ entries: await lookedUp(c, (trek) => readableAt(trek, at)) });
  })

  .get('/known-map', allow.table, (c) => c.json(knownMap(c.var.campaign, trekAsked(c))))

  .get('/whole-map', allow.gm, (c) => c.json(wholeMap(c.var.campaign, trekAsked(c))))

  .get('/regions', allow.gm, (c) => {
    const { map, chunks, regions } = trekAsked(c);
    return c.json(regionList(map.frame, chunks, regions));
  })

  .get('/movers', allow.gm, (c) => c.json({ movers: trekAsked(c).movers }))

  .get('/swaps', allow.gm, (c) => c.json(swapsFor(trekOf(c.var.campaign))))

  .get('/tables/:table', allow.gm, (c) => {
    const { tables } = c.var.campaign;
    const table = c.req.param('table');
    if (!Object.hasOwn(tables, table)) refuse('missing', 'That table has been removed.');
    return c.json(tables[table]!);
  })

  .get('/preview', allow.gm, async (c) => {
    const { campaign, wholeCampaign } = c.var;
    const dice = keyedDice(campaign.room.secret);
    return c.json(await wholeIfNeeded(campaign, wholeCampaign, (held) => previewOf(held, dice)));
  });
