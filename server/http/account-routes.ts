import { z } from 'zod';
import { name } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import type { AccountDeletion, Credentials, MeReply, PasswordChange } from '@/lib/protocol/http';
import { hashPassword, isPassword } from '../auth/passwords';
import { setCookie } from '../auth/visitor';
import { newId } from '../ids';
import { log } from '../log';
import { foldName, type Account } from '../store/accounts';
import { bodyOf, route, type Call } from './route';

const password = z.string().max(LIMITS.longestPassword, `can have at most ${LIMITS.longestPassword} characters`);
const newPassword = password.min(LIMITS.shortestPassword, `needs at least ${LIMITS.shortestPassword} characters`);

const me = ({ config }: Call, account?: Account): MeReply => ({
  account: account ? { name: account.name } : null,
  signUpsOpen: config.signUpsOpen,
});

async function signIn(call: Call, account: Account): Promise<MeReply> {
  setCookie(call.response, call.visitor, 'session', await call.sessions.start(account.id));
  return me(call, account);
}

/** Wrong passwords are counted by name and address together, so that a stranger cannot lock a GM out. */
async function verified({ rates, store, visitor }: Call, given: Credentials, fault: string): Promise<Account> {
  const attempt = `${visitor.address} ${foldName(given.name)}`;
  await rates.wrongPasswordsByAddress.spend(visitor.address);
  await rates.wrongPasswordsByName.spend(attempt);
  const account = await store.accounts.named(given.name);
  // An unknown name takes as long as a known one.
  if (!account) await hashPassword(given.password);
  if (!account || !(await isPassword(given.password, account.passwordHash))) refuse('forbidden', fault);
  await rates.wrongPasswordsByAddress.refund(visitor.address);
  await rates.wrongPasswordsByName.refund(attempt);
  return account;
}

const NOT_YOUR_PASSWORD = 'That is not your password.';

export const ACCOUNT_ROUTES = [
  route('GET', '/api/me', 'anyone', async (call) => {
    const { sessions, visitor, response } = call;
    const session = await sessions.find(visitor.sessionToken);
    if (session) setCookie(response, visitor, 'session', visitor.sessionToken!);
    return me(call, session?.account);
  }),

  route('POST', '/api/sign-up', 'anyone', async (call) => {
    if (!call.config.signUpsOpen) refuse('forbidden', 'This server is not taking new accounts.');
    const given: Credentials = await bodyOf(call, z.object({ name, password: newPassword }));
    await call.rates.signUpsByAddress.spend(call.visitor.address);
    const account = { id: newId(), name: given.name };
    if (!(await call.store.accounts.add(account, await hashPassword(given.password))))
      refuse('taken', 'That name is taken. Sign in if it is yours, or choose another.');
    log.info({ account: account.id }, 'account made');
    return signIn(call, account);
  }),

  route('POST', '/api/sign-in', 'anyone', async (call) => {
    const given = await bodyOf(call, z.object({ name, password }));
    return signIn(call, await verified(call, given, 'That name and password do not match.'));
  }),

  route('POST', '/api/sign-out', 'anyone', async ({ sessions, signedIn, visitor, response }) => {
    const session = await sessions.find(visitor.sessionToken);
    setCookie(response, visitor, 'session', '');
    if (!session) return;
    await sessions.end(session.id);
    await signedIn.changed(session.account.id);
  }),

  route('POST', '/api/sign-out-everywhere', 'account', async ({ sessions, signedIn, session, visitor, response }) => {
    await sessions.endAll(session.account.id);
    await signedIn.changed(session.account.id);
    setCookie(response, visitor, 'session', '');
  }),

  route('POST', '/api/password', 'account', async (call) => {
    const { store, sessions, signedIn, session } = call;
    const given: PasswordChange = await bodyOf(call, z.object({ password, newPassword }));
    const { id } = await verified(call, { ...session.account, ...given }, NOT_YOUR_PASSWORD);
    await store.accounts.setPassword(id, await hashPassword(given.newPassword));
    await sessions.endAll(id, session.id);
    await signedIn.changed(id);
    log.info({ account: id }, 'password changed');
  }),

  route('DELETE', '/api/account', 'account', async (call) => {
    const { store, tables, backups, signedIn, session } = call;
    const given: AccountDeletion = await bodyOf(call, z.object({ password }));
    const { id } = await verified(call, { ...session.account, ...given }, NOT_YOUR_PASSWORD);
    const campaigns = await store.campaigns.ownedBy(id);
    for (const campaign of campaigns) {
      await store.saves.erase(campaign.id);
      await backups.erase(campaign.id);
      await tables.changed(campaign.id);
    }
    await store.accounts.erase(id);
    await signedIn.changed(id);
    setCookie(call.response, call.visitor, 'session', '');
    log.info({ account: id }, 'account deleted');
  }),
];
