import { Hono } from 'hono';
import { trekOf } from '@/lib/campaign/treks';
import { BESTIARY } from '@/lib/content/bestiary/figures';
import { builtInMeetings } from '@/lib/travel/encounters/deck';
import { preparedFrom } from '@/lib/travel/encounters/prepared';
import * as z from 'zod';
import { line } from '@/lib/input/fields';
import { allow } from './access';
import { query } from './input';

export const PREPARED_ROUTES = new Hono()
  .get('/prepared', allow.gm, (c) => {
    const { prepared, settings } = c.var.campaign;
    return c.json({ prepared, bestiary: BESTIARY[settings.edition].map(({ name }) => name) });
  })

  .get('/prepared/built-in', allow.gm, query(z.object({ search: line })), (c) => {
    const trek = trekOf(c.var.campaign);
    const meetings = builtInMeetings(trek, c.req.valid('query').search);
    return c.json({ found: meetings.map((meeting) => preparedFrom(trek, meeting)) });
  })

  .get('/creatures', allow.gm, (c) => c.json({ creatures: c.var.campaign.creatures }));
