import { join } from 'node:path';
import { Fatal } from '../fatal';
import { ROOT } from '../root';
import { loadPrecompiled } from './precompiled';
import { tuneForForecast } from './tuning';

// An `import` of either would load every optional part of it too, which slows each subcommand's start.
const { readFileSync } = process.getBuiltinModule('node:fs');
const { parseArgs } = process.getBuiltinModule('node:util');

interface Subcommand {
  /** The name of its one argument, if it takes one. */
  takes?: string;
  /** It can print JSON in place of words. */
  json?: true;
  does: string;
  run(argument: string, json: boolean): Promise<unknown>;
}

const config = async () => (await import('../config')).readConfig(process.env);

/** Each loads its own code, so that the quick ones do not wait for a database driver or for Next. */
const SUBCOMMANDS: Record<string, Subcommand> = {
  serve: {
    does: 'Serve the app (the default)',
    run: async () => (await import('./serve')).serve(await config()),
  },
  inspect: {
    takes: 'FILE',
    does: 'Show what Hexmarch reads from a table, character, map or ruleset file',
    run: async (file) => (await import('./inspect')).inspect(file),
  },
  forecast: {
    takes: 'FILE',
    json: true,
    does: 'Forecast the trip in a JSON file',
    run: async (file, json) => {
      const { forecast } = import.meta.filename.endsWith('.ts')
        ? await import('./forecast.js')
        : loadPrecompiled<typeof import('./forecast')>('forecast');
      console.log(await forecast(file, json, tuneForForecast));
    },
  },
  ruleset: {
    takes: 'ID',
    does: 'Print a built-in ruleset as a file to edit',
    run: async (id) => process.stdout.write((await import('./ruleset')).ruleset(id)),
  },
  'reset-password': {
    takes: 'NAME',
    does: 'Give a GM a new password',
    run: async (name) => (await import('./reset-password')).resetPassword(await config(), name),
  },
  recover: {
    does: 'Rebuild a lost or damaged database from the backups',
    run: async () => (await import('./recover')).recover(await config()),
  },
};

function usageOf(name: string): string {
  const { takes, json } = SUBCOMMANDS[name]!;
  return ['hexmarch', name, takes, json && '[--json]'].filter(Boolean).join(' ');
}

const HELP = `Hexmarch runs overland travel for a fifth-edition table.

Usage:
${Object.entries(SUBCOMMANDS)
  .map(([name, { does }]) => `  ${usageOf(name).padEnd(34)}${does}`)
  .join('\n')}
  hexmarch --help, --version

Settings, as environment variables:
  PORT              The port to serve on (3000)
  HOST              The address to listen on (all of them)
  DATA_DIR          The folder for campaigns and backups (your user data folder)
  DATABASE_URL      A PostgreSQL database to use in place of the built-in one
  PUBLIC_URL        The address that invitations give (this computer's network address)
  TRUST_PROXY       How many proxies in front may set X-Forwarded headers (0)
  SIGN_UPS          open or closed (open)
  ACCOUNT_QUOTA_MB  The megabytes that one account's campaigns may take up (1000)
  RATE_LIMITS       on or off (on)
  LOG_LEVEL         info, warn, error or silent (info)`;

async function main(): Promise<unknown> {
  const { values, positionals } = parseArgs({
    options: {
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
      json: { type: 'boolean' },
    },
    allowPositionals: true,
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  const [name = 'serve', ...rest] = positionals;
  if (!Object.hasOwn(SUBCOMMANDS, name)) throw new Fatal(`There is no command “${name}”. See hexmarch --help.`);
  const { takes, run } = SUBCOMMANDS[name]!;
  if (rest.length !== (takes ? 1 : 0)) throw new Fatal(`Usage: ${usageOf(name)}`);
  return run(rest[0]!, values.json ?? false);
}

try {
  await main();
} catch (error) {
  console.error((await import('../failure')).reasonOf(error));
  process.exitCode = 1;
}
// Next leaves timers running. Output to a pipe is written first, or a long one would be cut short.
process.stdout.write('', () => process.exit());
