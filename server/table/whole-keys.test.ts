import { expect, test, vi } from 'vitest';
import { recordsOf } from '@/lib/campaign/changes';
import { FORMAT } from '@/lib/campaign/migrations/format';
import { noting } from '@/lib/commands/testing/entries';
import { keyBotFor } from '@/lib/commands/testing/key-bot';
import { at, drawAtlas } from '@/lib/commands/testing/table';
import { seededRandom } from '@/lib/dice/random';
import { hexesOf } from '@/lib/hex/layout';
import { Refused } from '@/lib/input/refusals';
import { redoing, undoing } from '@/lib/protocol/rewinds';
import { BLANK_WRITING } from '@/lib/terms/key';
import { createViewer } from '@/lib/views/viewer';
import { piecesOf } from '../store/pieces';
import { openTable, playDays } from '../testing/play';
import { testServers } from '../testing/servers';
import { Tables } from './tables';

const { decided } = vi.hoisted(() => ({ decided: [] }));

// A command gets the same new ids wherever it is decided, and however many times.
vi.mock('@/lib/commands/decide', async (original) => {
  const real = await original();
  return {
    ...real,
    decide(campaign, actor, command, context) {
      let count = 0;
      const newId = () => `id-${context.sequence}-${++count}`;
      decided.push({ actor, command });
      return real.decide(campaign, actor, command, { ...context, newId, newCode: newId });
    },
  };
});

const { url, services } = await testServers().start('embedded');
const { store, quota } = services;

const asJson = (value) => JSON.parse(JSON.stringify(value));
const byKey = (records) => Object.fromEntries(records.map(({ key, value }) => [key, value]));
const passOf = (actor) => ({ actor, join: { as: actor.as }, isOwner: true, address: '127.0.0.1' });
const GM = passOf({ as: 'gm', login: 'gm' });

function viewsOf(campaign) {
  const viewer = createViewer();
  const tables = Object.keys(campaign.parties).map((party) => [party, viewer.table(campaign, new Set(), party)]);
  return asJson({ gm: viewer.gm(campaign), tables: Object.fromEntries(tables) });
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, seed) => seed + 1);

test.each(SEEDS)(
  'two servers with keys in outline give what the whole campaign gives in memory (seed %i)',
  async (seed) => {
    const { table: whole, act, chance } = keyBotFor(seed);
    whole.campaign = { ...whole.campaign, room: { ...whole.campaign.room, code: `SEED${seed}` } };
    const id = `seed-${seed}`;
    const { owner } = await store.campaigns.find((await openTable(url)).id);
    const save = {
      format: FORMAT,
      sequence: 0,
      records: recordsOf(whole.campaign),
      entries: [],
      notes: [],
      images: [],
    };
    await store.saves.add(id, owner, { ...save, pieces: piecesOf(save) });
    const servers = [new Tables(store, quota), new Tables(store, quota)];

    /** Does something to the campaign in memory, and gives the command that it was and whether it was carried out. */
    async function playInMemory() {
      const { history } = whole.gm;
      const rewinding =
        (history.redo && chance(0.4) && redoing(history)) ||
        (history.undo &&
          chance(/entry|key|map/.test(history.undo.label) ? 0.3 : 0.06) &&
          undoing(history, history.day && chance(0.3) ? 'day' : 'step'));
      if (rewinding) return { pass: GM, command: rewinding, isDone: await whole.rewind(rewinding).catch(() => false) };
      decided.length = 0;
      const isDone = act();
      return decided[0] && { pass: passOf(decided[0].actor), command: decided[0].command, isDone };
    }

    for (let turn = 0; turn < 300; turn++) {
      const played = await playInMemory();
      if (!played) continue;
      const when = `${played.command.type} on turn ${turn}`;
      const tables = servers[Number(chance(0.3))];
      if (chance(0.05)) await tables.sweep(Infinity);
      const table = await tables.get(id);
      const outcome = await table.command(played.pass, `turn-${turn}`, played.command).catch((error) => error);
      expect(outcome, when).toEqual(played.isDone ? undefined : expect.any(Refused));
      // A table also counts a command that changes nothing.
      whole.sequence = table.sequence;
      expect(viewsOf(table.campaign), when).toEqual(viewsOf(whole.campaign));
      if (played.isDone && whole.entries.has(table.sequence)) {
        const { changes } = await store.ledger.entryAt(id, table.sequence);
        const sorted = (list) => list.toSorted((a, b) => a.key.localeCompare(b.key));
        expect(sorted(changes), when).toEqual(sorted(whole.entries.get(table.sequence).changes));
      }
      if (chance(0.1))
        expect(byKey(recordsOf(await table.readWhole(GM))), when).toEqual(byKey(recordsOf(whole.campaign)));
    }
    expect(byKey((await store.saves.read(id)).save.records)).toEqual(
      byKey(recordsOf({ ...whole.campaign, journal: whole.journal })),
    );
  },
  120_000,
);

test('a table holds no text of its key and no note, and travels past entries without reading them', async () => {
  const { id, gm, account, path } = await openTable(url);
  const hexes = [...hexesOf(gm.view.table.frame)];
  const places = hexes.map((hex) => ({ ...BLANK_WRITING, hex, name: 'Weir', text: 'Eels.', players: 'Eels!' }));
  const notes = hexes.map((hex) => noting(hex, 'Eels?').entry);
  await gm.must({ type: 'settings.set', danger: 0 });
  await gm.must({ type: 'key.import', entries: [...places, ...notes], first: 1, prune: false });
  const { campaign } = await services.tables.get(id);
  expect(JSON.stringify(campaign)).toContain('Weir');
  expect(JSON.stringify(campaign)).not.toMatch(/Eels|"Note"/);

  // A restore leaves the server with nothing of the whole key.
  const { save, moment } = await store.saves.read(id);
  await store.saves.replace(id, moment, { ...save, pieces: piecesOf(save) });
  await services.tables.changed(id);
  const reading = vi.spyOn(store.ledger, 'keysAt');
  await playDays(gm, 3, seededRandom(1));
  expect(Object.values(gm.view.table.places).map(({ name }) => name)).toContain('Weir');
  expect(reading).not.toHaveBeenCalled();

  const hits = async (search) => (await account.api('GET', `${path}/key/search?as=gm&search=${search}`)).hits;
  expect(await hits('pike')).toEqual([]);
  await gm.must(noting(hexes[0], 'Pike.'));
  expect(await hits('pike')).toHaveLength(1);
  expect(reading).toHaveBeenCalledOnce();
});

test('a note, of which a table holds nothing, is undone, cut off and erased like any other entry', async () => {
  const { gm, stored } = await openTable(url);
  const atlas = drawAtlas('@plains plains plains');
  const notes = async () => (await stored()).records.filter(({ key }) => key.startsWith('key/'));
  await gm.must({ type: 'map.replace', atlas });
  await gm.must(noting(at(2), 'Eels.'));
  const written = await notes();
  expect(written).toMatchObject([{ value: { text: 'Eels.' } }]);

  await gm.must(undoing(gm.view.gm.history, 'step'));
  expect(await notes()).toEqual([]);
  await gm.must(redoing(gm.view.gm.history));
  for (const removing of [
    { type: 'entry.remove', id: written[0].key.split('/')[2] },
    { type: 'map.shrink', left: 0, right: 1, top: 0, bottom: 0 },
    { type: 'map.replace', atlas },
  ]) {
    await gm.must(removing);
    expect(await notes(), removing.type).toEqual([]);
    await gm.must(undoing(gm.view.gm.history, 'step'));
    expect(await notes(), removing.type).toEqual(written);
  }
});
