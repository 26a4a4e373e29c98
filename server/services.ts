import { SignedIn } from './auth/signed-in';
import { createSessions } from './auth/sessions';
import type { Config } from './config';
import { Forecaster } from './forecast/forecaster';
import { Invitations } from './invitations';
import { createQuota } from './quota';
import { createRateLimits } from './rate-limits';
import { createBackups } from './saves/backups';
import type { Store } from './store/store';
import { Tables } from './table/tables';

/** What routes, sockets and upkeep work with. */
export type Services = ReturnType<typeof createServices>;

export function createServices(config: Config, store: Store) {
  const sessions = createSessions(store.database.db);
  const quota = createQuota(store, config.accountQuota);
  return {
    config,
    store,
    sessions,
    signedIn: new SignedIn(sessions, store),
    tables: new Tables(store, quota),
    quota,
    backups: createBackups(config, store),
    forecaster: new Forecaster(),
    invitations: new Invitations(config),
    rates: createRateLimits(config.rateLimits),
  };
}
