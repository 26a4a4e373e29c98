import { parseCommand } from '@/lib/commands/all';
import { refuse, type Answer } from '@/lib/input/refusals';
import { messageFault } from '@/lib/protocol/wire';
import { refusalFor } from '../failure-log';
import type { RateLimits } from '../rate-limits';
import { crowdOf, type Pass } from '../table/guest';
import type { Table } from '../table/table';

export interface Sender {
  table: Table;
  pass: Pass;
}

/** Whatever a socket sent as a command, answered. It never throws. */
export async function answerCommand(
  rates: RateLimits,
  { table, pass }: Sender,
  id: unknown,
  message: unknown,
): Promise<Answer> {
  const { as, login } = pass.actor;
  try {
    if (as === 'gm') await rates.commandsByGm.spend(login);
    else {
      await rates.commandsByGuest.spend(login);
      await rates.commandsByCrowd.spend(crowdOf(table.campaign, pass));
    }
    if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id)) refuse('malformed', 'A command needs an id.');
    const fault = messageFault(as, message);
    if (fault) return { ok: false, ...fault };
    const command = parseCommand(message);
    if (command.type === 'route.propose' && as !== 'gm')
      await rates.proposalsByCrowd.spend(crowdOf(table.campaign, pass));
    await table.command(pass, id, command);
    return { ok: true };
  } catch (error) {
    return { ok: false, ...refusalFor('a command', error) };
  }
}
