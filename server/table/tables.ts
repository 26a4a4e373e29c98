import { setTimeout } from 'node:timers/promises';
import { logFailure } from '../failure-log';
import type { Quota } from '../quota';
import type { Store } from '../store/store';
import type { Guest } from './guest';
import { GONE, Table } from './table';
import { WholeKeys } from './whole-keys';

/** Milliseconds for which a table with nobody at it stays in memory. */
const IDLE_FOR = 60_000;

/** A sweep takes so many tables at once, with a pause in milliseconds between, so that play never waits long for it. */
const SWEPT = { atOnce: 100, pause: 50 };

const unlessGone = (error: unknown) => {
  if (error !== GONE) throw error;
};

/** The tables that are open on this server, kept in step with any other servers. */
export class Tables {
  private readonly open = new Map<string, { table: Table; usedAt: number }>();
  private readonly opening = new Map<string, Promise<Table>>();
  private readonly wholeKeys: WholeKeys;

  constructor(
    private readonly store: Store,
    private readonly quota: Quota,
  ) {
    this.wholeKeys = new WholeKeys(store.ledger);
  }

  get count(): number {
    return this.open.size;
  }

  async get(id: string): Promise<Table> {
    const known = this.open.get(id);
    if (known) {
      known.usedAt = Date.now();
      return known.table;
    }
    return this.opening.getOrInsertComputed(id, () => this.load(id).finally(() => this.opening.delete(id)));
  }

  async enter(table: Table, guest: Guest): Promise<void> {
    await table.enter(guest);
    this.announce(table, guest);
  }

  async leave(table: Table, guest: Guest): Promise<void> {
    await table.leave(guest);
    this.announce(table, guest);
  }

  /** Call it after a campaign is deleted or replaced. */
  async changed(id: string): Promise<void> {
    await this.catchUp(id);
    await this.store.tell('campaign', id);
  }

  async catchUp(id: string, sequence?: number): Promise<void> {
    const table = this.open.get(id)?.table;
    if (table && table.sequence < (sequence ?? Infinity)) await table.catchUp(sequence).catch(unlessGone);
  }

  async readPresence(ids: string[]): Promise<void> {
    const wanted = ids.filter((id) => this.open.has(id));
    if (wanted.length === 0) return;
    const elsewhere = await this.store.presence.elsewhere(wanted);
    await Promise.all(wanted.map((id) => this.open.get(id)?.table.setElsewhere(elsewhere.get(id)!)));
  }

  /** Lets idle tables go, and makes up for any notice that was lost. */
  async sweep(now = Date.now()): Promise<void> {
    for (const [id, known] of this.open) {
      if (known.table.audience.guests.length > 0) known.usedAt = now;
      else if (now - known.usedAt > IDLE_FOR) {
        this.open.delete(id);
        this.wholeKeys.forget(id);
      }
    }
    const ids = [...this.open.keys()];
    for (let first = 0; first < ids.length; first += SWEPT.atOnce) {
      if (first > 0) await setTimeout(SWEPT.pause);
      await this.refresh(ids.slice(first, first + SWEPT.atOnce));
    }
  }

  async settled(): Promise<void> {
    await Promise.all([...this.open.values()].map(({ table }) => table.settled()));
  }

  private async refresh(ids: string[]): Promise<void> {
    const sequences = await this.store.ledger.sequences(ids);
    await Promise.all(ids.map((id) => this.catchUp(id, sequences.get(id))));
    if (!this.store.database.shared) return;
    await this.store.presence.announce(new Map(ids.map((id) => [id, this.open.get(id)?.table.audience.players ?? []])));
    await this.readPresence(ids);
  }

  private async load(id: string): Promise<Table> {
    const { ledger, presence, database } = this.store;
    const stored = await ledger.load(id);
    if (!stored) throw GONE;
    const table = new Table(id, stored.owner, ledger, this.quota, this.wholeKeys, stored.campaign, stored.sequence);
    if (database.shared) {
      // From here on, other servers send notice of their commits. Whoever enters first reads any before that.
      await presence.announce(new Map([[id, []]]));
      table.audience.setElsewhere((await presence.elsewhere([id])).get(id)!);
    }
    this.open.set(id, { table, usedAt: Date.now() });
    return table;
  }

  private announce(table: Table, { actor }: Guest): void {
    if (!this.store.database.shared || actor.as !== 'player') return;
    this.store.presence
      .announce(new Map([[table.id, table.audience.players]]))
      .then(() => this.store.tell('presence', table.id))
      .catch((error) => logFailure('announcing presence', error));
  }
}
