import { Hono } from 'hono';
import { checkHealth } from '../health';
import { allow } from './access';
import { ACCOUNT_ROUTES } from './account-routes';
import { CAMPAIGN_ROUTES } from './campaign-routes';
import { FORECAST_ROUTES } from './forecast-routes';
import { IMAGE_ROUTES } from './image-routes';
import { INVITATION_ROUTES } from './invitation-routes';
import { KEY_ROUTES } from './key-routes';
import { PREPARED_ROUTES } from './prepared-routes';
import { RECORD_ROUTES } from './record-routes';
import { TABLE_ROUTES } from './table-routes';
import { TALE_ROUTES } from './tale-routes';

/** What a table's browsers fetch. Each takes the fields of a `Join` in its query. */
const AT_TABLE = new Hono()
  .route('/', TABLE_ROUTES)
  .route('/', KEY_ROUTES)
  .route('/', PREPARED_ROUTES)
  .route('/', RECORD_ROUTES)
  .route('/', TALE_ROUTES)
  .route('/', IMAGE_ROUTES)
  .route('/', INVITATION_ROUTES)
  .route('/', FORECAST_ROUTES);

const AT_HOME = new Hono().route('/api', ACCOUNT_ROUTES).route('/api', CAMPAIGN_ROUTES);

export const ROUTES = new Hono()
  .get('/healthz', allow.anyone, async (c) => {
    await checkHealth(c.var);
    return c.json({ ok: true });
  })
  .route('/', AT_HOME)
  .route('/api/campaigns/:campaign', AT_TABLE);

// The browser's calls are typed from these.
export type HomeRoutes = typeof AT_HOME;
export type TableRoutes = typeof AT_TABLE;
