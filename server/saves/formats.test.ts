import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import postgres from 'postgres';
import { describe, expect, test } from 'vitest';
import { blankAtlas } from '@/lib/atlas/strokes';
import { seededRandom } from '@/lib/dice/random';
import { redoing, undoing } from '@/lib/protocol/rewinds';
import { databaseFolder } from '../store/embedded';
import { startPglite } from '../store/synced-pglite';
import { Browser, PASSWORD } from '../testing/browser';
import { documentOf, fileOf, playDays } from '../testing/play';
import { summaryOf as shownBy } from './fixtures/summary.mjs';
import { testServers } from '../testing/servers';
import { DATABASE_KINDS } from '../testing/sites';

const servers = testServers();
const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name));

const dumpOf = (format) => gunzipSync(fixture(`format-${format}.sql.gz`)).toString();

async function signedIn(server) {
  const [{ name }] = await server.services.store.database.query('select name from accounts', []);
  const account = new Browser(server.url);
  await account.api('POST', '/api/sign-in', { name, password: PASSWORD });
  return account;
}

async function load({ DATA_DIR, DATABASE_URL }, dump) {
  if (DATABASE_URL) {
    const client = postgres(DATABASE_URL, { max: 1 });
    await client.unsafe(dump);
    return client.end();
  }
  const pglite = await startPglite(databaseFolder(DATA_DIR));
  await pglite.exec(dump);
  return pglite.close();
}

/** Each place of format 1 is an entry with all that it held. */
function expectPlacesIn(key, records) {
  for (const { value: place } of records.filter((record) => record.key.startsWith('places/'))) {
    const { hex, kind, name, glyph, clues, meeting } = place;
    const entry = Object.values(key).find((each) => each.hex === hex && each.kind === kind);
    expect(entry).toMatchObject({ name, glyph, clues, players: place.text, text: place.secret });
    expect([entry.found !== 'charted', entry.meeting?.foes.length]).toEqual([place.hidden, meeting?.foes.length]);
  }
}

// A format is added here when `scripts/freeze-format.ts` has made its fixtures, just before it is released.
describe.each([1, 2])('format %i', (format) => {
  const file = fixture(`format-${format}.hexmarch`);

  async function expectWholeAndPlayable(account) {
    const [{ id }] = (await account.api('GET', '/api/campaigns')).campaigns;
    const path = `/api/campaigns/${id}`;
    const { notes, images } = documentOf(file);
    const exported = documentOf(await account.download(`${path}/export`));
    expect(exported).toMatchObject({ notes: [], images });
    const { key } = await account.api('GET', `${path}/key?as=gm`);
    for (const { hex, text } of notes)
      expect(Object.values(key)).toContainEqual(expect.objectContaining({ hex, text, found: 'secret' }));
    expectPlacesIn(key, documentOf(file).records);

    const gm = await account.join({ as: 'gm', campaign: id });
    expect([gm.view.table.day.number, gm.view.gm.stop]).toEqual([5, { kind: 'encounter' }]);
    await gm.must(undoing(gm.view.gm.history, 'step'));
    await gm.must(redoing(gm.view.gm.history));
    await playDays(gm, 2, seededRandom(1));
    expect((await account.api('GET', `${path}/journal`)).days).toHaveLength(6);
  }

  test('its export imports, and plays on', async () => {
    const account = new Browser((await servers.start('embedded')).url);
    await account.signUp();
    await account.api('POST', '/api/import', file);
    await expectWholeAndPlayable(account);
  });

  test.each(DATABASE_KINDS)('its tables open on the %s database, and play on', async (kind) => {
    const site = await servers.sites.add(kind);
    await load(site, dumpOf(format));
    await expectWholeAndPlayable(await signedIn(await servers.start(site)));
  });
});

// Every expected value here is what the first release itself showed. `fixtures/play-format-1.mjs` says how.
describe('campaigns that the first release left at each kind of stop', () => {
  const cases = documentOf(fixture('format-1-stops.json.gz'));

  async function expectAsItWas(account, id, { name, records, shown, stories, undone, rolled }) {
    expectPlacesIn((await account.api('GET', `/api/campaigns/${id}/key?as=gm`)).key, records);
    const gm = await account.join({ as: 'gm', campaign: id });
    expect(shownBy(gm.view), name).toEqual(shown);
    const { days } = await account.api('GET', `/api/campaigns/${id}/journal?as=gm`);
    expect(days.map(({ story }) => story).reverse(), name).toEqual(stories);

    await gm.must(undoing(gm.view.gm.history, 'step'));
    expect(shownBy(gm.view), `${name}, undone`).toEqual(undone);
    await gm.must(redoing(gm.view.gm.history));
    expect(shownBy(gm.view), `${name}, redone`).toEqual(shown);
    if (!rolled) return;
    await gm.must({ type: 'check.roll-rest', turn: gm.view.gm.turn });
    expect(shownBy(gm.view).rolls, `${name}, rolled`).toEqual(rolled);
  }

  const fileFor = ({ sequence, records, entries }) =>
    fileOf({ ...documentOf(fixture('format-1.hexmarch')), sequence, records, entries, notes: [], images: [] });

  test('are the same when they come in as files, as exports and backups do', async () => {
    const account = new Browser((await servers.start('embedded')).url);
    await account.signUp();
    for (const each of cases)
      await expectAsItWas(account, (await account.api('POST', '/api/import', fileFor(each))).id, each);
  });

  test('take a clock, a note, a second map and a second party, and undo back to where they were left', async () => {
    const account = new Browser((await servers.start('embedded')).url);
    await account.signUp();
    const frame = { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 8, rows: 8 };
    for (const each of cases.filter(({ name }) => /lookouts|adrift|shortfall|lost|death|night|exploring/.test(name))) {
      const { id } = await account.api('POST', '/api/import', fileFor(each));
      const gm = await account.join({ as: 'gm', campaign: id });
      const leftAt = gm.view.gm.history.undo.step;
      const clock = { name: 'Market day', words: '', day: each.shown.day.number + 2, every: 7, secret: false };
      await gm.must({ type: 'clock.set', clock });
      await gm.must({ type: 'writing.add', text: 'Wet feet', private: false, day: 1 });
      await gm.must({ type: 'maps.add', name: 'Below', atlas: blankAtlas(frame, 'hills') });
      await playDays(gm, 1, seededRandom(1));
      await gm.must({ type: 'party.split', party: 'first', travellers: ['t3'] });
      await playDays(gm, 1, seededRandom(1));

      const copy = await account.api('POST', '/api/import', await account.download(`/api/campaigns/${id}/export`));
      const { days } = await account.api('GET', `/api/campaigns/${copy.id}/journal?as=gm&party=first`);
      expect(days.at(-1), each.name).toMatchObject({ story: each.stories[0], writings: [{ text: 'Wet feet' }] });

      while (gm.view.gm.history.undo.step !== leftAt) await gm.must(undoing(gm.view.gm.history, 'step'));
      expect(shownBy(gm.view), each.name).toEqual(each.shown);
    }
  });

  const rowOf = (table, ...values) =>
    `insert into public.${table} values (${values.map((value) => (value === null ? 'null' : `$v$${typeof value === 'object' ? JSON.stringify(value) : value}$v$`))});`;

  const rowsOf = ({ sequence, records, entries }, place) => [
    `insert into public.campaigns (id, owner, code, format, sequence) select 'case${place}', id, 'CASE${place + 10}', 1, ${sequence} from public.accounts;`,
    ...entries.map((entry) => rowOf('entries', `case${place}`, entry.sequence, null, entry.changes)),
    ...records.map(({ key, value }) =>
      key.startsWith('journal/')
        ? rowOf('pages', `case${place}`, value.day, value)
        : rowOf('records', `case${place}`, key, value),
    ),
  ];

  test.each(DATABASE_KINDS)('are the same when they are found in the %s database', async (kind) => {
    const site = await servers.sites.add(kind);
    await load(site, [dumpOf(1), ...cases.flatMap(rowsOf)].join('\n'));
    const account = await signedIn(await servers.start(site));
    for (const [place, each] of cases.entries()) await expectAsItWas(account, `case${place}`, each);
  });
});
