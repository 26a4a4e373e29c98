import { parseCommand } from '@/lib/protocol/commands';
import { refuse, type Answer } from '@/lib/protocol/refusals';
import { messageFault } from '@/lib/protocol/wire';
import { refusalFor } from '../failure';
import type { RateLimits } from '../rate-limits';
import type { Pass } from '../table/guest';
import type { Table } from '../table/table';

export interface Sender {
  table: Table;
  pass: Pass;
  address: string;
}

/** Whatever a socket sent as a command, answered. It never throws. */
export async function answerCommand(
  rates: RateLimits,
  { table, pass, address }: Sender,
  id: unknown,
  message: unknown,
): Promise<Answer> {
  const { as, login } = pass.actor;
  try {
    if (as === 'gm') await rates.commandsByGm.spend(login);
    else {
      await rates.commandsByGuest.spend(login);
      await rates.guestCommandsByAddress.spend(address);
    }
    if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id)) refuse('malformed', 'A command needs an id.');
    const fault = messageFault(as, message);
    if (fault) return { ok: false, ...fault };
    await table.command(pass, id, parseCommand(message));
    return { ok: true };
  } catch (error) {
    return { ok: false, ...refusalFor('a command', error) };
  }
}
