import { campaignFile, shelve, type Hexes } from '../campaigns';
import { atMost, figure, type Row, type Section } from '../report';
import { KIND_NAMES, KINDS, type Probed } from '../rig';
import { sitAt, sitAtRelay, type BenchTable } from '../table';
import { median } from '../timing';

const TABLES = 10;
const ACTIONS_A_ROUND = 600;
const WARMING_ROUNDS = 5;
const ROUNDS = 5;

/** What is quoted for Colyseus, tuned, as multiples of a bare relay. */
const BEST_PEER = { cpu: 1.4, wait: 1.3 };

/** A server that takes one action at a time, from each of its tables in turn. */
class Runner {
  private readonly waits: number[] = [];
  private readonly costs: number[] = [];

  constructor(
    private readonly server: Probed,
    readonly tables: BenchTable[],
  ) {}

  async round(counts: boolean): Promise<void> {
    const waits: number[] = [];
    const before = await this.server.cpu();
    while (waits.length < ACTIONS_A_ROUND) waits.push(await this.tables[waits.length % TABLES]!.act());
    if (!counts) return;
    this.costs.push(((await this.server.cpu()) - before) / ACTIONS_A_ROUND);
    this.waits.push(...waits);
  }

  /** Milliseconds an action. */
  get cpu(): number {
    return this.costs.reduce((sum, cost) => sum + cost) / this.costs.length;
  }

  get wait(): number {
    return median(this.waits);
  }

  row(name: string): Row {
    return { measure: `  ${name}`, ours: `${figure(this.cpu)} ms CPU, ${figure(this.wait)} ms wait` };
  }
}

const atRelay = async (relay: Probed) =>
  new Runner(relay, await Promise.all(Array.from({ length: TABLES }, (_, room) => sitAtRelay(relay.url, room))));

export const actions: Section = async function* (rig) {
  for (const kind of KINDS) {
    const atHexmarch = async (hexes: Hexes, danger: 0 | 100) => {
      const file = await campaignFile(rig, hexes, 20);
      const server = await rig.hexmarch(kind);
      const shelved = await shelve(server.url, file, TABLES);
      // Stopping makes the first backups, which would otherwise fall in whichever round came a minute later.
      await server.restart();
      const tables = await Promise.all(shelved.map(sitAt));
      for (const { seats } of tables) await seats[0]!.must({ type: 'settings.set', danger });
      return new Runner(server, tables);
    };
    // With no danger, play is five checks and then a day, as it was for the peers. Encounters add steps of the GM's.
    const [small, large] = [await atHexmarch(600, 0), await atHexmarch(10_000, 0)];
    const eventful = await atHexmarch(10_000, 100);
    const [bare, durable] = [await atRelay(await rig.relay()), await atRelay(await rig.relay(kind))];
    // They take turns, so that whatever else the computer is doing falls on all alike.
    for (let round = 0; round < WARMING_ROUNDS + ROUNDS; round++)
      for (const runner of [bare, durable, small, large, eventful]) await runner.round(round >= WARMING_ROUNDS);

    const on = KIND_NAMES[kind];
    yield {
      ...atMost(`Action to all seven screens, median, ${on}`, large.wait / durable.wait, 1.8, '× durable relay'),
      ofBestPeer: large.wait / bare.wait / BEST_PEER.wait,
    };
    if (kind === 'postgresql') {
      yield {
        ...atMost(`Server CPU per action, ${on}`, large.cpu / durable.cpu, 2.5, '× durable relay'),
        ofBestPeer: large.cpu / bare.cpu / BEST_PEER.cpu,
      };
      yield atMost('Server CPU per action, 10,000 hexes against 600', large.cpu / small.cpu, 1.2, '×');
    }
    yield bare.row('Bare relay');
    yield durable.row(`Durable relay, ${on}`);
    yield small.row(`Hexmarch, 600 hexes, ${on}`);
    yield large.row(`Hexmarch, 10,000 hexes, ${on}`);
    yield eventful.row('The same, with a d100 in every hex');
    await rig.stopServers();
  }
};
