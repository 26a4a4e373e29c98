import * as z from 'zod';
import { parsed } from '@/lib/input/faults';
import { id } from '@/lib/input/fields';
import { refuse, Refused } from '@/lib/input/refusals';
import { tidyCode } from '../ids';
import type { Services } from '../services';
import type { Pass } from '../table/guest';
import { GONE, type Table } from '../table/table';
import type { Session } from './sessions';
import { guestLogin, type Visitor } from './visitor';

const joinShape = z.object({
  as: z.enum(['gm', 'player', 'screen']),
  campaign: id.optional(),
  code: z.string().max(40).overwrite(tidyCode).optional(),
  key: z.string().max(64).optional(),
});

export const NO_SUCH_ROOM = new Refused('missing', 'No room has that code. Check it against the one your GM has.');
export const SIGNED_OUT = new Refused('forbidden', 'You are signed out. Sign in to carry on.');
export const ANOTHER_GMS = new Refused('forbidden', 'That campaign belongs to another GM.');

export interface Arrival {
  table: Table;
  pass: Pass;
  /** The GM's session, if it is what lets them in. */
  session: Session | null;
}

/**
 * The one way to a table, for sockets and HTTP alike. `enter` is what checks the pass. A room code counts as a guess
 * unless it gets its sender in; with their guesses used up, only someone who needs no code still gets in.
 */
export async function comeToTable<Result>(
  { store, sessions, tables, rates }: Services,
  visitor: Visitor,
  asked: unknown,
  enter: (arrival: Arrival) => Promise<Result>,
): Promise<Result> {
  const join = parsed(joinShape, asked);
  const { address, isOneDevice } = visitor;
  const session = await sessions.find(visitor.sessionToken);

  if (join.as === 'gm') {
    if (!session) throw SIGNED_OUT;
    const table = await tables.get(join.campaign ?? '');
    if (table.owner !== session.account.id) throw ANOTHER_GMS;
    return enter({ table, pass: { actor: { login: table.owner, as: 'gm' }, join, isOwner: true, address }, session });
  }

  if (!visitor.guestToken)
    refuse('forbidden', 'Hexmarch needs a cookie to keep your seat. Allow cookies, then reload.');
  const actor = { login: guestLogin(visitor.guestToken), as: join.as };
  const guesses = rates.wrongCodesByAddress;
  const blocked = await guesses.spend(address).catch((refusal: Refused) => refusal);
  if (blocked) delete join.code;

  async function tryRoom(campaign: string | undefined): Promise<Result> {
    if (!campaign) throw NO_SUCH_ROOM;
    const table = await tables.get(campaign);
    const isOwner = table.owner === session?.account.id;
    return enter({ table, pass: { actor, join, isOwner, address, isOneDevice }, session: isOwner ? session : null });
  }

  try {
    // The code is looked up last. Otherwise anyone with a seat to fall back on could try codes without being counted.
    const result = await tryRoom(join.campaign).catch(async (error) => {
      const shutOut = error instanceof Refused && error.code !== 'slow-down';
      const coded = shutOut && join.code && (await store.campaigns.withCode(join.code));
      if (!coded || coded === join.campaign) throw error;
      return tryRoom(coded);
    });
    await guesses.refund(address);
    return result;
  } catch (error) {
    if (!(error instanceof Refused) || error.code === 'slow-down') await guesses.refund(address);
    throw blocked && error instanceof Refused && error !== GONE ? blocked : error;
  }
}
