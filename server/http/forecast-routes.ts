import { Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod';
import { trekOf } from '@/lib/campaign/treks';
import { amendRules, changes } from '@/lib/commands/amending';
import { trekToForecast } from '@/lib/commands/regrouping';
import { trekFor } from '@/lib/commands/whose-party';
import { refuseMapless } from '@/lib/commands/mapless';
import type { Asked, AskedTrip } from '@/lib/forecast/answer';
import { landsFor } from '@/lib/forecast/lands';
import { outsetFor } from '@/lib/forecast/outset';
import { LIMITS } from '@/lib/input/limits';
import { QUESTION, type Question } from '@/lib/protocol/forecast';
import type { Change } from '@/lib/ruleset/changes';
import { allow, type TableCall } from './access';
import { json } from './input';

const counted: MiddlewareHandler<{ Variables: TableCall }> = async (c, next) => {
  await c.var.rates.forecastsByCrowd.spend(c.var.crowd);
  await next();
};

function ask<About extends Asked['about']>(call: TableCall, asked: Asked & { about: About }) {
  const { id, actor, crowd, forecaster, response } = call;
  const gone = new AbortController();
  if (response.closed) gone.abort();
  response.once('close', () => gone.abort());
  return forecaster.ask<About>(crowd, `${id} ${actor.as} ${actor.login} ${asked.about}`, asked, gone.signal);
}

function forecast<About extends AskedTrip['about']>(call: TableCall, about: About, question: Question) {
  const { campaign, actor } = call;
  refuseMapless(campaign, actor);
  const gm = actor.as === 'gm';
  const isFar = question.map !== undefined && question.map !== trekFor(campaign, actor).party.map;
  const trek = trekToForecast(campaign, actor, isFar ? null : question.destination);
  return ask<About>(call, {
    ...question,
    about,
    outset: outsetFor(trek, gm),
    guessing: !gm,
    ...(isFar && { lands: landsFor(campaign, trek, gm) }),
  });
}

function trial(call: TableCall, changes: Change[]) {
  const before = outsetFor(trekOf(call.campaign), true);
  const after = { ...before };
  amendRules(after, changes);
  return ask<'trial'>(call, { about: 'trial', before, after });
}

/** The GM gets what the table does, since the figures are there to be argued over together. */
function proposals(call: TableCall) {
  const trek = trekFor(call.campaign, call.actor);
  const { proposals, route } = trek.party;
  const destination = route.at(-1) ?? null;
  return ask<'proposals'>(call, { about: 'proposals', outset: outsetFor(trek, false), proposals, destination });
}

export const FORECAST_ROUTES = new Hono()
  .get('/forecast/proposals', allow.table, counted, async (c) => c.json(await proposals(c.var)))

  .post('/forecast/routes', allow.table, counted, json(QUESTION), async (c) =>
    c.json(await forecast(c.var, 'routes', c.req.valid('json'))),
  )

  .post('/forecast/roles', allow.table, counted, json(QUESTION), async (c) =>
    c.json(await forecast(c.var, 'roles', c.req.valid('json'))),
  )

  .post(
    '/forecast/trial',
    allow.gm,
    counted,
    json(z.strictObject({ changes }), LIMITS.rulesetFileKilobytes * 1000),
    async (c) => c.json(await trial(c.var, c.req.valid('json').changes)),
  );
