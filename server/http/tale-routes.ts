import { Hono } from 'hono';
import * as z from 'zod';
import { volumeOf } from '@/lib/campaign/parties';
import { trekOf } from '@/lib/campaign/treks';
import { isMapless, refuseMapless } from '@/lib/commands/mapless';
import { partyOf, trekFor } from '@/lib/commands/whose-party';
import { whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { pageSoFar } from '@/lib/travel/day/dawn';
import { journalDay } from '@/lib/views/journal';
import { THE_TABLE } from '@/lib/views/lines';
import { jottingsOn, writingsByDay } from '@/lib/views/party-record';
import { journeyIn, taleOf } from '@/lib/views/tale';
import { allow, type TableCall } from './access';
import { query } from './input';
import { volumeFor, volumeQuery } from './table-routes';

// Both are made for the whole table whoever asks, since both are there to be shown to others.

/** Oldest first, with today as far as it has gone. */
async function pagesBetween({ store, id, campaign }: TableCall, party: string, first: number, last: number) {
  const finished = await store.ledger.pagesBefore(id, last + 1, last - first + 1, volumeOf(campaign, party));
  const today = party in campaign.parties ? [pageSoFar(trekOf(campaign, party))] : [];
  return [...finished.filter(({ day }) => day !== today[0]?.day).reverse(), ...today].filter(
    ({ day }) => day >= first && day <= last,
  );
}

const day = z.coerce.number().pipe(whole(1, 1e9));

export const TALE_ROUTES = new Hono()
  /** Null unless the party has just come to the end of a journey. */
  .get('/tale', allow.table, async (c) => {
    const party = partyOf(c.var.campaign, c.var.actor);
    const trek = trekOf(c.var.campaign, party);
    const { number, stop } = trek.day;
    const pages =
      stop?.kind === 'arrived' && journeyIn(await pagesBetween(c.var, party, number - LIMITS.taleDays + 1, number));
    const endsToday = pages && pages.at(-1)!.events.some(({ type }) => type === 'party.arrived');
    const tale = endsToday ? taleOf(trek, pages) : null;
    return c.json({ tale: tale && isMapless(c.var.campaign, c.var.actor) ? { ...tale, way: [], camps: [] } : tale });
  })

  .get('/report', allow.table, query(volumeQuery.extend({ first: day, last: day })), async (c) => {
    const { campaign, actor } = c.var;
    refuseMapless(campaign, actor);
    const { first, last } = c.req.valid('query');
    if (last < first) refuse('malformed', 'The last day cannot come before the first.');
    if (last - first >= LIMITS.taleDays) refuse('too-many', `A report can tell at most ${LIMITS.taleDays} days.`);
    const party = volumeFor(c.var, c.req.valid('query').party);
    // The party may since have split up or come home. It is drawn on the map that the reader has.
    const trek = { ...trekFor(campaign, actor), travellers: campaign.travellers };
    const written = writingsByDay(campaign, party, THE_TABLE);
    const pages = await pagesBetween(c.var, party, first, last);
    const byDay = new Map(pages.map((page) => [page.day, page]));
    const days = pages
      .map((page) => journalDay(page, THE_TABLE, (other) => byDay.get(other), written.get(page.day)))
      .filter(({ lines, writings }) => lines.length + writings.length > 0);
    if (days.length === 0) refuse('missing', 'Nothing has happened on those days yet.');
    return c.json({
      tale: taleOf(
        trek,
        days.map(({ day }) => byDay.get(day)!),
      ),
      days: days.map(({ day, weather, where, miles, story, writings }) => ({
        day,
        weather,
        where,
        miles,
        story,
        writings,
      })),
      leads: jottingsOn(campaign, trek.party.map).leads.filter(({ done }) => !done),
    });
  });
