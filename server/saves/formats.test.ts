import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import postgres from 'postgres';
import { describe, expect, test } from 'vitest';
import { blankAtlas } from '@/lib/atlas/strokes';
import { seededRandom } from '@/lib/dice/random';
import { redoing, undoing } from '@/lib/protocol/rewinds';
import { isNote } from '@/lib/terms/key';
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

test('format 2 keeps every record and undo step as it was', async () => {
  const file = fixture('format-2.hexmarch');
  const account = new Browser((await servers.start('embedded')).url);
  await account.signUp();
  const { id } = await account.api('POST', '/api/import', file);
  const exported = documentOf(await account.download(`/api/campaigns/${id}/export`));
  // An import may give the room a new code.
  const kept = ({ records }) => records.filter(({ key }) => key !== 'room');
  expect(kept(exported)).toEqual(kept(documentOf(file)));
  expect(exported.entries).toEqual(documentOf(file).entries);
});

const fileFor = ({ sequence, records, entries, notes = [] }) =>
  fileOf({ ...documentOf(fixture('format-1.hexmarch')), sequence, records, entries, notes, images: [] });

const rowOf = (table, ...values) =>
  `insert into public.${table} values (${values.map((value) => (value === null ? 'null' : `$v$${typeof value === 'object' ? JSON.stringify(value) : value}$v$`))});`;

const rowsOf = ({ sequence, records, entries, notes = [] }, place) => [
  `insert into public.campaigns (id, owner, code, format, sequence) select 'case${place}', id, 'CASE${place + 10}', 1, ${sequence} from public.accounts;`,
  ...entries.map((entry) => rowOf('entries', `case${place}`, entry.sequence, null, entry.changes)),
  ...notes.map(({ hex, text }) => rowOf('notes', `case${place}`, hex, text)),
  ...records.map(({ key, value }) =>
    key.startsWith('journal/')
      ? rowOf('pages', `case${place}`, value.day, value)
      : rowOf('records', `case${place}`, key, value),
  ),
];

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

  test.each(DATABASE_KINDS)('are the same when they are found in the %s database', async (kind) => {
    const site = await servers.sites.add(kind);
    await load(site, [dumpOf(1), ...cases.flatMap(rowsOf)].join('\n'));
    const account = await signedIn(await servers.start(site));
    for (const [place, each] of cases.entries()) await expectAsItWas(account, `case${place}`, each);
  });
});

// `fixtures/play-format-1-places.mjs` made this campaign, and recorded what the first release showed after each step.
describe('the places and notes of the first release', () => {
  const { hexes, moments, playedOn, ...played } = documentOf(fixture('format-1-places.json.gz'));
  const notes = hexes.map((hex) => ({ hex, text: `Noted in ${hex}:\n  *as typed*` }));
  const save = { ...played, notes };
  const byName = (list) => list.toSorted((a, b) => a.name.localeCompare(b.name));

  async function expectWhole(account, id) {
    const gm = await account.join({ as: 'gm', campaign: id });
    const path = `/api/campaigns/${id}`;

    async function expectShown(moment, when) {
      // This route and the `table` part give everyone the same, so they are what a player gets.
      const read = await Promise.all(hexes.map((hex) => account.api('GET', `${path}/hexes/${hex}?as=gm`)));
      expect(byName(read.flatMap(({ entries }) => entries)), when).toEqual(
        byName(moment.player.map(({ hex, kind, name, glyph, text }) => ({ hex, kind, name, glyph, text }))),
      );
      expect(gm.view.table.places, when).toEqual(moment.marks);
      const entries = Object.values((await account.api('GET', `${path}/key?as=gm`)).key);
      const places = moment.gm.map(({ hex, kind, name, glyph, clues, ...place }) => {
        return { hex, kind, name, glyph, clues, players: place.text, text: place.secret };
      });
      expect(byName(entries.filter(({ kind }) => kind)), when).toMatchObject(byName(places));
      expect(
        entries.filter(isNote).toSorted((a, b) => a.hex - b.hex),
        when,
      ).toMatchObject(notes);
    }

    await expectShown(moments.at(-1), 'as it was left');
    for (let step = moments.length - 2; step >= 0; step--) {
      await gm.must(undoing(gm.view.gm.history, 'step'));
      await expectShown(moments[step], `undone to step ${step}`);
    }
    for (const [step, moment] of moments.slice(1).entries()) {
      await gm.must(redoing(gm.view.gm.history));
      await expectShown(moment, `redone to step ${step + 1}`);
    }

    for (const name of ['Hidden feature', 'Hidden lair']) {
      expect(gm.view.gm.encounter.name).toBe(name);
      const ended = { ending: 'passed', hours: 0, awardXp: false, next: 'go-on' };
      await gm.must({ type: 'encounter.end', turn: gm.view.gm.turn, ...ended });
    }
    await expectShown(playedOn, 'played on');
    expect(gm.view.gm.stop?.kind).not.toBe('found');
    expect(JSON.stringify(gm.view.table)).not.toMatch(/ kept| hinted|Note|Renamed|Hidden lair/);
  }

  test('come in as a file, and undo and redo as they did', async () => {
    const account = new Browser((await servers.start('embedded')).url);
    await account.signUp();
    await expectWhole(account, (await account.api('POST', '/api/import', fileFor(save))).id);
  });

  test.each(DATABASE_KINDS)('are found in the %s database, and in the backup from before the upgrade', async (kind) => {
    const site = await servers.sites.add(kind);
    await load(site, [dumpOf(1), ...rowsOf(save, 0)].join('\n'));
    const server = await servers.start(site);
    const account = await signedIn(server);
    await expectWhole(account, 'case0');
    const oldest = (await server.services.backups.list('case0')).at(-1);
    await account.api('POST', `/api/campaigns/case0/backups/${oldest.id}/restore`);
    await expectWhole(account, 'case0');
  });
});
