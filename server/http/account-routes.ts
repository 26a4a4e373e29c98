import { Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod';
import { name } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { hashPassword, isPassword } from '../auth/passwords';
import { setCookie } from '../auth/visitor';
import { newId } from '../ids';
import { log } from '../log';
import { foldName, type Account } from '../store/accounts';
import { allow, type Call } from './access';
import { json } from './input';

const password = z.string().max(LIMITS.longestPassword, `can have at most ${LIMITS.longestPassword} characters`);
const newPassword = password.min(LIMITS.shortestPassword, `needs at least ${LIMITS.shortestPassword} characters`);

const credentials = z.object({ name, password });
type Credentials = z.infer<typeof credentials>;

const me = ({ config }: Call, account?: Account) => ({
  account: account ? { name: account.name } : null,
  signUpsOpen: config.signUpsOpen,
});

async function signIn(call: Call, account: Account) {
  setCookie(call.response, call.visitor, 'session', await call.sessions.start(account.id));
  return me(call, account);
}

/** Wrong passwords are counted by name and address together, so that a stranger cannot lock a GM out. */
async function verified({ rates, store, visitor }: Call, given: Credentials, fault: string): Promise<Account> {
  const attempt = `${visitor.address} ${foldName(given.name)}`;
  await rates.wrongPasswordsByAddress.spend(visitor.address);
  await rates.wrongPasswordsByName.spend(attempt);
  const account = await store.accounts.named(given.name);
  // An unknown name takes as long to refuse as a known one, so the delay does not show which names have accounts.
  if (!account) await hashPassword(given.password);
  if (!account || !(await isPassword(given.password, account.passwordHash))) refuse('forbidden', fault);
  await rates.wrongPasswordsByAddress.refund(visitor.address);
  await rates.wrongPasswordsByName.refund(attempt);
  return account;
}

const NOT_YOUR_PASSWORD = 'That is not your password.';

const whileSignUpsAreOpen: MiddlewareHandler<{ Variables: Call }> = (c, next) =>
  c.var.config.signUpsOpen ? next() : refuse('forbidden', 'This server is not taking new accounts.');

export const ACCOUNT_ROUTES = new Hono()
  .get('/me', allow.anyone, async (c) => {
    const { sessions, visitor, response } = c.var;
    const session = await sessions.find(visitor.sessionToken);
    if (session) setCookie(response, visitor, 'session', visitor.sessionToken!);
    return c.json(me(c.var, session?.account));
  })

  .post('/sign-up', allow.anyone, whileSignUpsAreOpen, json(z.object({ name, password: newPassword })), async (c) => {
    const { rates, store, visitor } = c.var;
    const given = c.req.valid('json');
    await rates.signUpsByAddress.spend(visitor.address);
    const account = { id: newId(), name: given.name };
    if (!(await store.accounts.add(account, await hashPassword(given.password))))
      refuse('taken', 'That name is taken. Sign in if it is yours, or choose another.');
    log.info({ account: account.id }, 'account made');
    return c.json(await signIn(c.var, account));
  })

  .post('/sign-in', allow.anyone, json(credentials), async (c) => {
    const account = await verified(c.var, c.req.valid('json'), 'That name and password do not match.');
    return c.json(await signIn(c.var, account));
  })

  .post('/sign-out', allow.anyone, async (c) => {
    const { sessions, signedIn, visitor, response } = c.var;
    const session = await sessions.find(visitor.sessionToken);
    setCookie(response, visitor, 'session', '');
    if (session) {
      await sessions.end(session.id);
      await signedIn.changed(session.account.id);
    }
    return c.json({});
  })

  .post('/sign-out-everywhere', allow.account, async (c) => {
    const { sessions, signedIn, session, visitor, response } = c.var;
    await sessions.endAll(session.account.id);
    await signedIn.changed(session.account.id);
    setCookie(response, visitor, 'session', '');
    return c.json({});
  })

  .post('/password', allow.account, json(z.object({ password, newPassword })), async (c) => {
    const { store, sessions, signedIn, session } = c.var;
    const given = c.req.valid('json');
    const { id } = await verified(c.var, { ...session.account, ...given }, NOT_YOUR_PASSWORD);
    await store.accounts.setPassword(id, await hashPassword(given.newPassword));
    await sessions.endAll(id, session.id);
    await signedIn.changed(id);
    log.info({ account: id }, 'password changed');
    return c.json({});
  })

  .delete('/account', allow.account, json(z.object({ password })), async (c) => {
    const { store, tables, backups, signedIn, session, visitor, response } = c.var;
    const { id } = await verified(c.var, { ...session.account, ...c.req.valid('json') }, NOT_YOUR_PASSWORD);
    const campaigns = await store.campaigns.ownedBy(id);
    for (const campaign of campaigns) {
      await store.saves.erase(campaign.id);
      await backups.erase(campaign.id);
      await tables.changed(campaign.id);
    }
    await store.accounts.erase(id);
    await signedIn.changed(id);
    setCookie(response, visitor, 'session', '');
    log.info({ account: id }, 'account deleted');
    return c.json({});
  });
