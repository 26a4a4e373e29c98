import { DATABASE_KINDS } from '@/server/testing/sites';
import { stress } from '@/server/testing/stress';
import { expect, test } from './testing/hosts';

// `npm run stress` does the same with 100 kills.
for (const kind of DATABASE_KINDS) {
  test(`no command is lost or applied twice when a server on the ${kind} database is killed`, async ({
    sites,
    serve,
  }) => {
    const { resent } = await stress(await serve(await sites.add(kind)), 4, 1);
    expect(resent).toBeGreaterThan(0);
  });
}
