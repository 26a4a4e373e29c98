import { Hono } from 'hono';
import { isMapless } from '@/lib/commands/mapless';
import { partyOf, trekFor } from '@/lib/commands/whose-party';
import { HOME } from '@/lib/terms/parties';
import { readerOf } from '@/lib/views/journal';
import { jottingsWithoutMap } from '@/lib/views/no-map';
import { membersOf } from '@/lib/views/parties';
import { jottingsOn, writersIn, writingsByDay } from '@/lib/views/party-record';
import { allow } from './access';

export const RECORD_ROUTES = new Hono()
  .get('/jottings', allow.table, (c) => {
    const { campaign, actor } = c.var;
    const jottings = jottingsOn(campaign, trekFor(campaign, actor).party.map);
    return c.json(isMapless(campaign, actor) ? jottingsWithoutMap(jottings) : jottings);
  })

  /** Those on today's page. A finished day brings its own. */
  .get('/writings', allow.table, (c) => {
    const { campaign, actor } = c.var;
    const written = writingsByDay(campaign, partyOf(campaign, actor), readerOf(campaign, actor));
    return c.json({ writings: written.get(trekFor(campaign, actor).day.number) ?? [] });
  })

  .get('/at-home', allow.table, (c) => c.json({ members: membersOf(c.var.campaign, HOME) }))

  .get('/writers', allow.gm, (c) => c.json({ writers: writersIn(c.var.campaign) }));
