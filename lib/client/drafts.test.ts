import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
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
      events.push({ key, oldValue: this.getItem(key), newValue, writer });
      super.setItem(key, newValue);
    }
    removeItem(key) {
      events.push({ key, oldValue: this.getItem(key), newValue: null, writer });
      super.removeItem(key);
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
      vi.stubGlobal('sessionStorage', session);
      deed();
      for (const event of events) for (writer of open) if (writer !== event.writer) writer.hear(event);
      events.length = 0;
    }
    return {
      text: () => shown()?.changes.text,
      type: (text) => act(() => keep(key, { changes: { text } })),
      save: () => act(() => end(shown())),
      signOut: () => act(forgetGmDrafts),
      duplicate: () => openTab(Object.assign(new Storage(), session)),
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

test.each([
  ['a duplicate', 'Eels'],
  ['a duplicate', 'Eels and pike'],
  ['a new tab', 'Eels and pike'],
])('%s lets go of a text once the tab that typed it has saved %j', async (kind, saved) => {
  const openTab = browser();
  const one = await openTab();
  one.type('Eels');
  const two = await (kind === 'a duplicate' ? one.duplicate() : openTab());
  if (saved !== 'Eels') one.type(saved);
  one.save();
  expect([two.text(), Object.keys(localStorage)]).toEqual([undefined, []]);
});

test('a duplicate keeps its own text when the first tab saves', async () => {
  const openTab = browser();
  const one = await openTab();
  one.type('Eels');
  const two = await one.duplicate();
  two.type('Herons');
  one.save();
  expect((await two.reload()).text()).toBe('Herons');
});

test('a text does not come back to the tab that has rewritten and saved it', async () => {
  const openTab = browser();
  const one = await openTab();
  one.type('Eels');
  const two = await openTab();
  two.type('Eels and pike');
  two.save();
  expect((await (await two.reload()).reload()).text()).toBeUndefined();
  expect((await one.reload()).text()).toBe('Eels');
});

test('a draft that names no page is resumed, and is gone once it is saved', async () => {
  const openTab = browser();
  localStorage.setItem('draft:1:gm:a:entry', '{"changes":{"text":"Eels"}}');
  const one = await openTab();
  expect(one.text()).toBe('Eels');
  one.type('Eels and pike');
  one.save();
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a text that full storage refuses stays on the page, and the last that fitted outlasts it', async () => {
  const openTab = browser();
  let one = await openTab();
  one.type('Eels');
  one = await one.reload();
  const { setItem } = localStorage;
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(function (key, value) {
    if (value.includes('pike')) throw new Error('Full');
    setItem.call(this, key, value);
  });
  one.type('Eels and pike');
  expect(one.text()).toBe('Eels and pike');
  expect((await one.reload()).text()).toBe('Eels');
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

test('a form opens with its own tab’s text, and knows that another tab’s is waiting', async () => {
  const openTab = browser();
  const [one, two] = [await openTab(), await openTab()];
  one.type('Eels');
  two.type('Herons');
  await one.reload();
  const { useDraft } = await import('./drafts');
  // A render outside a browser reads each store's first state.
  Object.assign((await import('./store')).useTableState.getInitialState(), { as: 'gm', campaign: 'a' });
  function Form() {
    const { value, resumed, rivalled } = useDraft('entry', { text: '' });
    return `${value.text} ${resumed} ${rivalled}`;
  }
  expect(renderToStaticMarkup(createElement(Form))).toBe('Eels true true');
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
