import { afterEach, expect, test, vi } from 'vitest';

class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

afterEach(() => vi.unstubAllGlobals());

/** The drafts as a page that has just been opened finds them. */
async function openPage(as, campaign) {
  vi.resetModules();
  (await import('./store')).useTableState.setState({ as, campaign });
  return import('./drafts');
}

test('a draft outlasts its page, with a blank number still blank, and belongs to one audience of one campaign', async () => {
  vi.stubGlobal('localStorage', new Storage());
  (await openPage('gm', 'a')).setDraft('stores', { food: NaN, note: null });
  expect((await openPage('gm', 'a')).draftsNamed('stores')).toEqual([{ food: NaN, note: null }]);
  expect((await openPage('gm', 'b')).draftsNamed('stores')).toEqual([]);
  expect((await openPage('player', 'a')).draftsNamed('stores')).toEqual([]);
});

test('signing out forgets the GM’s drafts, and leaves a player’s', async () => {
  vi.stubGlobal('localStorage', new Storage());
  (await openPage('gm', 'a')).setDraft('place', { secret: 'Three eggs' });
  (await openPage('player', 'a')).setDraft('sheet', { name: 'Wren' });
  (await openPage('screen', null)).forgetGmDrafts();
  expect(Object.values(localStorage)).toEqual([expect.stringContaining('Wren')]);
});

test('a damaged draft is passed over', async () => {
  vi.stubGlobal('localStorage', new Storage());
  (await openPage('gm', 'a')).setDraft('place', { name: 'Mere' });
  for (const damaged of ['{"chan', 'null', '3']) {
    localStorage.setItem(Object.keys(localStorage)[0], damaged);
    expect((await openPage('gm', 'a')).draftsNamed('place')).toEqual([]);
  }
});
