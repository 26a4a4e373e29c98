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

/** Tabs that share a browser's storage. As in a browser, each hears of the others' writes a moment later. */
function browser() {
  const [open, events] = [new Set(), []];
  let writer;
  class Shared extends Storage {
    setItem(key, newValue) {
      super.setItem(key, newValue);
      events.push({ key, newValue, writer });
    }
    removeItem(key) {
      super.removeItem(key);
      events.push({ key, newValue: null, writer });
    }
  }
  vi.stubGlobal('localStorage', new Shared());

  return async function openTab(session = new Storage()) {
    const page = {};
    vi.stubGlobal('sessionStorage', session);
    vi.stubGlobal('addEventListener', (_, hear) => open.add(Object.assign(page, { hear })));
    const { forgetGmDrafts } = await openPage('gm', 'a');
    const { end, keep, PREFIX, shownOf, useShelf } = await import('./draft-shelf');
    const key = `${PREFIX}gm:a:entry`;
    const shown = () => shownOf(useShelf.getState(), key);
    function act(deed) {
      writer = page;
      deed();
      for (const event of events) for (writer of open) if (writer !== event.writer) writer.hear(event);
      events.length = 0;
    }
    return {
      text: () => shown()?.changes.text,
      type: (text) => act(() => keep(key, { changes: { text } })),
      save: () => act(() => end(shown())),
      signOut: () => act(forgetGmDrafts),
      close: () => open.delete(page),
      reload: () => (open.delete(page), openTab(session)),
    };
  };
}

test('two tabs each keep their own text through reloads, and saving one leaves the other', async () => {
  const openTab = browser();
  let [one, two] = [await openTab(), await openTab()];
  one.type('Eels');
  two.type('Herons');
  [one, two] = [await (await one.reload()).reload(), await two.reload()];
  expect([one.text(), two.text()]).toEqual(['Eels', 'Herons']);
  two.save();
  expect((await one.reload()).text()).toBe('Eels');
});

test.each(['type', 'save'])('a tab keeps its text when a later one opens with it and goes on to %s', async (deed) => {
  const openTab = browser();
  const one = await openTab();
  one.type('Eels');
  const two = await openTab();
  expect(two.text()).toBe('Eels');
  two[deed]('Herons');
  expect((await one.reload()).text()).toBe('Eels');
});

test('what a tab types after another has opened outlasts them both', async () => {
  const openTab = browser();
  const one = await openTab();
  one.type('Eels');
  const two = await openTab();
  one.type('Eels and pike');
  one.close();
  two.save();
  expect((await two.reload()).text()).toBe('Eels and pike');
});

test('the texts of closed tabs come up newest first, and leave nothing behind once saved', async () => {
  const openTab = browser();
  const tabs = [await openTab(), await openTab()];
  for (const [place, text] of ['Eels', 'Herons'].entries()) {
    vi.setSystemTime(place);
    tabs[place].type(text);
    tabs[place].close();
  }
  vi.useRealTimers();
  const later = await openTab();
  expect(later.text()).toBe('Herons');
  later.type('Herons nest');
  later.save();
  expect(later.text()).toBe('Eels');
  later.save();
  expect(Object.keys(localStorage)).toEqual([]);
});

test('no other tab puts a draft back after the GM signs out', async () => {
  const openTab = browser();
  const [one, two] = [await openTab(), await openTab()];
  one.type('Three eggs');
  two.signOut();
  expect([one.text(), Object.keys(localStorage)]).toEqual([undefined, []]);
});

test('a damaged draft is passed over', async () => {
  vi.stubGlobal('localStorage', new Storage());
  (await openPage('gm', 'a')).setDraft('place', { name: 'Mere' });
  for (const damaged of ['{"chan', 'null', '3']) {
    localStorage.setItem(Object.keys(localStorage)[0], damaged);
    expect((await openPage('gm', 'a')).draftsNamed('place')).toEqual([]);
  }
});
