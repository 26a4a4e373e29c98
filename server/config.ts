import { resolve } from 'node:path';
import envPaths from 'env-paths';
import * as z from 'zod';
import { Fatal } from './fatal';

const whole = (most: number, error: string) =>
  z.coerce.number({ error }).int({ error }).min(0, { error }).max(most, { error });
const oneOf = <const Word extends string>(...words: Word[]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, { error: `must be one of: ${words.join(', ')}` }));

const MEGABYTES = 'must be a whole number of megabytes, such as 1000';

const environment = z.object({
  PORT: whole(65_535, 'must be a port number, such as 3000').default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default(envPaths('hexmarch', { suffix: '' }).data),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
    .optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address, such as https://hexmarch.example.org', abort: true })
    .refine((url) => new URL(url).pathname === '/', 'must have no path: Hexmarch needs a host name of its own')
    .optional(),
  TRUST_PROXY: whole(10, 'must be the number of proxies in front of Hexmarch, such as 1').default(0),
  SIGN_UPS: oneOf('open', 'closed').default('open'),
  ACCOUNT_QUOTA_MB: whole(1e9, MEGABYTES).min(1, MEGABYTES).default(1_000),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  LOG_LEVEL: oneOf('info', 'warn', 'error', 'silent').default('info'),
});

export type Config = ReturnType<typeof readConfig>;

/** A setting that is blank counts as not set. */
export function readConfig(variables: Record<string, string | undefined>) {
  const given = Object.keys(environment.shape).map((name) => [name, variables[name]?.trim() || undefined]);
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (error) throw new Fatal(`${String(error.issues[0]!.path[0])} ${error.issues[0]!.message}.`);
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.PUBLIC_URL && new URL(data.PUBLIC_URL).origin,
    proxies: data.TRUST_PROXY,
    signUpsOpen: data.SIGN_UPS === 'open',
    /** Bytes. */
    accountQuota: data.ACCOUNT_QUOTA_MB * 1e6,
    rateLimits: data.RATE_LIMITS === 'on',
    logLevel: data.LOG_LEVEL,
  };
}
