import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Context, MiddlewareHandler } from 'hono';
import type { Campaign } from '@/lib/campaign/campaign';
import type { Actor } from '@/lib/commands/actor';
import { refuse } from '@/lib/input/refusals';
import { ANOTHER_GMS, comeToTable, SIGNED_OUT } from '../auth/door';
import type { Session } from '../auth/sessions';
import type { Visitor } from '../auth/visitor';
import type { Services } from '../services';
import { crowdOf } from '../table/guest';
import { GONE } from '../table/table';

/** What every guard puts in `c.var`. A route with no guard has none of it. */
export interface Call extends Services {
  request: IncomingMessage;
  response: ServerResponse;
  visitor: Visitor;
}

export interface SignedInCall extends Call {
  session: Session;
}

export interface OwnersCall extends SignedInCall {
  id: string;
}

export interface TableCall extends Call {
  id: string;
  /** Its keys are in outline. */
  campaign: Campaign;
  wholeCampaign(): Promise<Campaign>;
  actor: Actor;
  /** Names the group of callers that this one shares a rate limit with. */
  crowd: string;
}

function guard<Granted extends Call>(
  admit: (call: Call, request: Context['req']) => Promise<Granted>,
): MiddlewareHandler<{ Variables: Granted }> {
  return async (c: Context, next) => {
    const call: Call = c.env;
    if (c.req.method !== 'GET' && !call.visitor.sameSite) refuse('forbidden', 'That request came from another site.');
    await call.rates.requestsByAddress.spend(call.visitor.address);
    for (const [name, value] of Object.entries(await admit(call, c.req))) c.set(name, value);
    await next();
  };
}

async function signedIn(call: Call): Promise<SignedInCall> {
  const session = await call.sessions.find(call.visitor.sessionToken);
  if (!session) throw SIGNED_OUT;
  return { ...call, session };
}

function atTable(call: Call, request: Context['req']): Promise<TableCall> {
  const join = { as: 'gm', ...request.query(), campaign: request.param('campaign') };
  return comeToTable(call, call.visitor, join, async ({ table, pass }) => {
    // The code may lead to another room than the path does.
    if (table.id !== join.campaign) throw GONE;
    const campaign = await table.read(pass);
    const wholeCampaign = () => table.readWhole(pass);
    return { ...call, id: table.id, campaign, wholeCampaign, actor: pass.actor, crowd: crowdOf(campaign, pass) };
  });
}

/** Who may call a route. Every route begins with one of these, and the last three need `:campaign` in its path. */
export const allow = {
  anyone: guard(async (call) => call),

  /** Any GM who is signed in. */
  account: guard(signedIn),

  /** The campaign's owner. The campaign is not opened, and may be a deleted one. */
  owner: guard<OwnersCall>(async (call, request) => {
    const granted = await signedIn(call);
    const id = request.param('campaign')!;
    const found = await call.store.campaigns.find(id);
    if (!found) throw GONE;
    if (found.owner !== granted.session.account.id) throw ANOTHER_GMS;
    return { ...granted, id };
  }),

  gm: guard(async (call, request) => {
    const granted = await atTable(call, request);
    return granted.actor.as === 'gm' ? granted : refuse('forbidden', 'That is for the GM alone.');
  }),

  /** Anyone whom the table would let in: the GM, a player or the shared screen. */
  table: guard(atTable),
};
