import { checkHealth } from '../health';
import { ACCOUNT_ROUTES } from './account-routes';
import { CAMPAIGN_ROUTES } from './campaign-routes';
import { FORECAST_ROUTES } from './forecast-routes';
import { IMAGE_ROUTES } from './image-routes';
import { INVITATION_ROUTES } from './invitation-routes';
import { route, type Route } from './route';
import { TABLE_ROUTES } from './table-routes';

export const ROUTES: Route[] = [
  route('GET', '/healthz', 'anyone', async (services) => {
    await checkHealth(services);
    return { ok: true };
  }),
  ...ACCOUNT_ROUTES,
  ...CAMPAIGN_ROUTES,
  ...TABLE_ROUTES,
  ...IMAGE_ROUTES,
  ...INVITATION_ROUTES,
  ...FORECAST_ROUTES,
];
