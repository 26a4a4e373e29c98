import { outsetFor } from '@/lib/forecast/outset';
import { QUESTION } from '@/lib/protocol/forecast';
import { bodyOf, route } from './route';

export const FORECAST_ROUTES = (['routes', 'roles'] as const).map((about) =>
  route('POST', `/api/campaigns/:campaign/forecast/${about}`, 'table', async (call) => {
    const { id, campaign, actor, crowd, forecaster, rates, response } = call;
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    await rates.forecastsByCrowd.spend(crowd);
    const question = await bodyOf(call, QUESTION);
    const gm = actor.as === 'gm';
    const asked = { ...question, about, outset: outsetFor(campaign, gm), guessing: !gm };
    return forecaster.ask(crowd, `${id} ${actor.as} ${actor.login} ${about}`, asked, gone.signal);
  }),
);
