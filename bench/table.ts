import { setImmediate } from 'node:timers/promises';
import type { Command } from '@/lib/commands/all';
import { seededRandom } from '@/lib/dice/random';
import { Browser, type Seat } from '@/server/testing/browser';
import { nextStep } from '@/server/testing/play';
import type { Shelved } from './campaigns';

const PLAYERS = 5;

type Move = [sender: Seat, command: Command];

/** A GM, five players and a shared screen. */
export class BenchTable {
  /** Commands that the server has said are done. */
  done = 0;
  private heardAt = 0;

  constructor(
    readonly seats: Seat[],
    private readonly nextMove: () => Move,
  ) {
    for (const { socket } of seats) socket.on('patch', () => (this.heardAt = performance.now()));
  }

  /** Takes the next action, and gives the milliseconds until it was answered and the last screen had shown it. */
  async act(): Promise<number> {
    const [sender, command] = this.nextMove();
    const start = performance.now();
    const answer = await sender.send(command);
    const answeredAt = performance.now();
    // The answer is written last, so one more poll reads whatever the other sockets were sent.
    await setImmediate();
    await setImmediate();
    if (answer.ok) this.done++;
    // The GM picks destinations blindly, and water may bar the way to one.
    else if (command.type !== 'route.set') throw new Error(`${command.type}: ${answer.message}`);
    return Math.max(answeredAt, this.heardAt) - start;
  }

  close(): void {
    for (const seat of this.seats) seat.close();
  }
}

/** Each player rolls when asked, and the GM then does whatever moves the day on. */
export async function sitAt({ account, id, code }: Shelved, seed: number): Promise<BenchTable> {
  const gm = await account.join({ as: 'gm', campaign: id });
  const phones = new Map<string, Seat>();
  for (const traveller of Object.keys(gm.view.table.roster)) {
    const phone = await new Browser(account.url).join({ as: 'player', code });
    await phone.must({ type: 'seat.claim', traveller });
    phones.set(traveller, phone);
  }
  const screen = await new Browser(account.url).join({ as: 'screen', code });
  const random = seededRandom(seed);
  return new BenchTable([gm, ...phones.values(), screen], () => {
    const { roster, turn } = gm.view.table;
    const asked = Object.values(roster).find(({ status }) => status === 'waiting');
    if (asked) return [phones.get(asked.id)!, { type: 'check.roll', traveller: asked.id, turn }];
    return [gm, nextStep(gm.view, random)];
  });
}

/** The same seven sockets at a relay, taking the same turns. */
export async function sitAtRelay(url: string, room: number): Promise<BenchTable> {
  const join = () => new Browser(url).join({ as: 'player', campaign: `room-${room}` });
  const seats = await Promise.all(Array.from({ length: PLAYERS + 2 }, join));
  let turn = 0;
  return new BenchTable(seats, () => [
    seats[turn++ % (PLAYERS + 1)]!,
    { type: 'check.roll', traveller: 'x'.repeat(16), turn: String(turn) },
  ]);
}
