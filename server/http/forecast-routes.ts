import { Hono, type MiddlewareHandler } from 'hono';
import { trekOf } from '@/lib/campaign/treks';
import type { Asked } from '@/lib/forecast/answer';
import { outsetFor } from '@/lib/forecast/outset';
import { QUESTION, type Question } from '@/lib/protocol/forecast';
import { allow, type TableCall } from './access';
import { json } from './input';

const counted: MiddlewareHandler<{ Variables: TableCall }> = async (c, next) => {
  await c.var.rates.forecastsByCrowd.spend(c.var.crowd);
  await next();
};

function forecast<About extends Asked['about']>(call: TableCall, about: About, question: Question) {
  const { id, campaign, actor, crowd, forecaster, response } = call;
  const gone = new AbortController();
  if (response.closed) gone.abort();
  response.once('close', () => gone.abort());
  const gm = actor.as === 'gm';
  const asked = { ...question, about, outset: outsetFor(trekOf(campaign), gm), guessing: !gm };
  return forecaster.ask<About>(crowd, `${id} ${actor.as} ${actor.login} ${about}`, asked, gone.signal);
}

export const FORECAST_ROUTES = new Hono()
  .post('/forecast/routes', allow.table, counted, json(QUESTION), async (c) =>
    c.json(await forecast(c.var, 'routes', c.req.valid('json'))),
  )

  .post('/forecast/roles', allow.table, counted, json(QUESTION), async (c) =>
    c.json(await forecast(c.var, 'roles', c.req.valid('json'))),
  );
