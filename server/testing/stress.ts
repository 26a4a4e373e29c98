import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Join } from '@/lib/commands/actor';
import type { Command } from '@/lib/commands/all';
import { seededRandom } from '@/lib/dice/random';
import { Refused, type Answer } from '@/lib/input/refusals';
import { undoing } from '@/lib/protocol/rewinds';
import { Browser, type Seat } from './browser';
import { nextStep, openTable, viewsOfStore } from './play';
import type { ServerProcess } from './server-process';

/** A device that, like a page, comes back by itself and sends each tap again until it is answered. */
class Persistent {
  seat!: Seat;
  private taps = 0;

  constructor(
    readonly browser: Browser,
    private readonly join: Join,
    private readonly tally: Tally,
  ) {}

  async connected(): Promise<Seat> {
    while (!this.seat?.socket.connected) {
      const seen = this.seat ? pinsOf(this.seat) : [];
      try {
        this.seat = await this.browser.join(this.join);
      } catch (error) {
        if (error instanceof Refused) throw error;
        assert.notEqual((error as Error).message, 'timeout', 'a starting server left a connection hanging');
        await setTimeout(50);
        continue;
      }
      const kept = pinsOf(this.seat);
      const lost = seen.filter((text) => !kept.includes(text) && !this.tally.pulled.has(text));
      assert.deepEqual(lost, [], 'something that a device had been shown was lost');
    }
    return this.seat;
  }

  async send(command: Command): Promise<Answer> {
    const id = `tap-${++this.taps}`;
    for (;;) {
      const answer = await (await this.connected()).send(command, id).catch(() => null);
      if (!answer) {
        this.tally.resent++;
        continue;
      }
      assert.notEqual(!answer.ok && answer.code, 'unavailable', command.type);
      if (answer.ok) this.tally.emit('acknowledged', ++this.tally.acknowledged);
      return answer;
    }
  }
}

class Tally extends EventEmitter {
  acknowledged = 0;
  resent = 0;
  /** The pins that someone has asked to remove. */
  readonly pulled = new Set<string>();
}

const pinsOf = (seat: Seat) => Object.values(seat.view.table.pins).map(({ text }) => text);

/** Adds pins and takes them out. Neither is the same done twice as done once, so either fault shows at once. */
async function playPhone(phone: Persistent, traveller: string, tally: Tally, playing: () => boolean) {
  const own: string[] = [];
  for (let round = 0; playing(); round++) {
    const { turn, party } = phone.seat.view.table;
    await phone.send({ type: 'check.roll', traveller, turn });
    own.push(`${traveller} ${round}`);
    assert.deepEqual(await phone.send({ type: 'pin.add', hex: party.hex, text: own.at(-1)! }), { ok: true });
    if (own.length > 3) {
      const oldest = own.shift()!;
      tally.pulled.add(oldest);
      const [pin] = Object.entries(phone.seat.view.table.pins).find(([, { text }]) => text === oldest)!;
      assert.deepEqual(await phone.send({ type: 'pin.remove', pin }), { ok: true });
    }
    const shown = pinsOf(phone.seat).filter((text) => text.startsWith(traveller));
    assert.deepEqual(shown.sort(), own.toSorted(), 'an acknowledged command was lost or applied twice');
  }
}

/**
 * Kills the server again and again while a GM, three phones and a shared screen play. Throws unless the store ends with
 * one entry for each acknowledged command, and every device ends showing what the store holds.
 */
export async function stress(server: ServerProcess, kills: number, seed: number) {
  const [timing, choices] = [seededRandom(seed), seededRandom(seed + 1)];
  const table = await openTable(server.url);
  const { id: campaign, code } = table;
  table.gm.close();
  const tally = new Tally();
  const gm = new Persistent(table.account, { as: 'gm', campaign }, tally);
  const screen = new Persistent(new Browser(server.url), { as: 'screen', code }, tally);
  const phones = [0, 1, 2].map(() => new Persistent(new Browser(server.url), { as: 'player', code }, tally));
  const devices = [gm, screen, ...phones];
  for (const device of devices) await device.connected();
  const { sequence: before } = await table.stored();
  for (const [place, phone] of phones.entries())
    await phone.send({ type: 'seat.claim', traveller: table.travellers[place]! });

  let playing = true;
  async function runGm() {
    while (playing) {
      await gm.send(choices() < 0.1 ? undoing(gm.seat.view.gm!.history, 'step') : nextStep(gm.seat.view, choices));
      await screen.connected();
    }
  }
  async function kill() {
    for (let killed = 0; killed <= kills; killed++) {
      for (let more = 5 + timing() * 40; more > 0; more--) await once(tally, 'acknowledged');
      // So that a kill can land anywhere in a command: deciding, committing, showing or answering.
      await setTimeout(timing() * 10);
      if (killed < kills) await server.restart('SIGKILL');
    }
    playing = false;
  }
  const players = phones.map((phone, place) => playPhone(phone, table.travellers[place]!, tally, () => playing));
  await Promise.all([kill(), runGm(), ...players]).finally(() => (playing = false));

  for (const device of devices) await device.connected();
  await gm.send({ type: 'room.rename', name: 'The end' });
  for (const { seat } of devices) await seat.until(({ view }) => view.table.room.name === 'The end');
  const stored = await table.stored();
  assert.equal(stored.sequence - before, tally.acknowledged, 'entries stored, against commands acknowledged');
  const views = viewsOfStore(
    stored,
    phones.map(({ browser }) => browser),
  );
  assert.deepEqual(gm.seat.view, views.gm);
  assert.deepEqual(screen.seat.view, views.screen);
  for (const { seat, browser } of phones) assert.deepEqual(seat.view, views.player(browser));
  for (const { seat } of devices) seat.close();
  return { kills, acknowledged: tally.acknowledged, resent: tally.resent, days: views.gm.table.day.number };
}
