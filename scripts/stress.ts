// npm run stress -- [--kills 100] [--seed 1] [--database embedded|postgresql]
import { parseArgs } from 'node:util';
import { COMMAND, ServerProcess } from '@/server/testing/server-process';
import { DATABASE_KINDS, Sites } from '@/server/testing/sites';
import { stress } from '@/server/testing/stress';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    database: { type: 'string' },
  },
});

const sites = new Sites();
try {
  for (const kind of DATABASE_KINDS.filter((kind) => kind === (values.database ?? kind))) {
    console.log(`Killing a server on the ${kind} database ${values.kills} times…`);
    const server = await new ServerProcess(COMMAND, await sites.add(kind)).start();
    const run = stress(server, Number(values.kills), Number(values.seed));
    const { acknowledged, resent, days } = await run.finally(() => server.stop('SIGKILL'));
    console.log(`  ${acknowledged} commands over ${days} days, ${resent} sent again. None lost, none applied twice.`);
  }
  if (!DATABASE_KINDS.includes('postgresql'))
    console.log('PostgreSQL was not tried. Set POSTGRES_BIN to the folder that holds its initdb.');
} finally {
  await sites.remove();
}
