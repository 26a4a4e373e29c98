import { create } from 'zustand';
import { forget, recall, remember, rememberedKeys } from './storage';

// Where drafts are kept. All of a browser's tabs share its storage, so each page writes its own version of a draft.

/** Raise the number when a draft's fields change in a way that would break the form that reads them. */
export const PREFIX = 'draft:1:';

export interface Kept {
  /** What the changes were made to, where one name serves several things in turn. */
  about?: string;
  changes: object;
}

export interface Version extends Kept {
  /** Its key in storage: the draft's key, a line break and the page that wrote it. */
  slot: string;
  /** What this page last saw in that slot. */
  text: string;
  /** When it was written, in milliseconds. */
  at?: number;
}

/** A blank number box holds NaN, for which JSON has no word. */
const BLANK_NUMBER = '\0NaN';
/** Set for an instant, to tell the other tabs which drafts to forget. */
const FORGETTING = 'forgetting drafts';
/** Put in a slot for an instant by the page that wrote it, to tell the other tabs that it has been saved or discarded. */
const ENDED = 'ended';
const OWN_PAGES = 'pages with drafts';
const TAKEN_OVER = 'drafts taken over';

const PAGE = crypto.getRandomValues(new Uint32Array(2)).join('-');
const keyOf = (slot: string) => slot.split('\n')[0]!;
const pageOf = (slot: string) => slot.split('\n')[1];

const stampOf = ({ slot, at }: Version) => `${pageOf(slot)}@${at}`;

/** Changes a list in `sessionStorage`, which is the tab's own and outlasts a reload. */
function tabList(name: string, change: (list: string[]) => string[]): string[] {
  try {
    const list = change(sessionStorage.getItem(name)?.split(' ') ?? []);
    sessionStorage.setItem(name, list.join(' '));
    return list;
  } catch {
    return change([]);
  }
}

/** This page and those before it in the same tab. A duplicated tab begins with the first tab's too. */
const ownPages: (string | undefined)[] = tabList(OWN_PAGES, (earlier) => {
  const withDrafts = rememberedKeys(PREFIX).map(pageOf);
  return [PAGE, ...earlier.filter((page) => withDrafts.includes(page))];
});
const isOwn = ({ slot }: Version) => ownPages.includes(pageOf(slot));

function recalled(slot: string): Version[] {
  try {
    const text = recall(slot)!;
    const kept: Kept = JSON.parse(text, (_, value) => (value === BLANK_NUMBER ? NaN : value));
    return kept.changes ? [{ ...kept, slot, text }] : [];
  } catch {
    return [];
  }
}

/** The versions of each draft: this tab's first, and then the newest. */
export type Shelf = Partial<Record<string, Version[]>>;

/** Storage is read only as the page opens, so another window's typing never appears in this one. */
export const useShelf = create<Shelf>(() => {
  const stored = rememberedKeys(PREFIX).flatMap(recalled);
  const stamps = stored.map(stampOf);
  const takenOver = tabList(TAKEN_OVER, (earlier) => earlier.filter((stamp) => stamps.includes(stamp)));
  const versions = stored.filter((version) => !takenOver.includes(stampOf(version)));
  versions.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || (b.at ?? 0) - (a.at ?? 0));
  const shelf: Shelf = {};
  for (const version of versions) (shelf[keyOf(version.slot)] ??= []).push(version);
  return shelf;
});

const versionsOf = (key: string) => useShelf.getState()[key] ?? [];

/** The version that a form shows. The others come up in turn, as each is saved or discarded. */
export const shownOf = (shelf: Shelf, key: string, about?: string): Version | undefined =>
  shelf[key]?.find((version) => version.about === about);

/** A slot that its page has written to since is left alone. */
const release = ({ slot, text }: Version) => recall(slot) === text && forget(slot);

/** Another tab may write this version back. It is still not to come up again in this one, over what has replaced it. */
function takeOver(version: Version): void {
  if (pageOf(version.slot)) tabList(TAKEN_OVER, (earlier) => [...earlier, stampOf(version)]);
}

function unlist(version: Version): void {
  const key = keyOf(version.slot);
  useShelf.setState({ [key]: versionsOf(key).filter((other) => other !== version) });
}

/** Puts this in place of the version that is shown, and of any that are about something else. */
export function keep(key: string, kept: Kept, slot = `${key}\n${PAGE}`): void {
  const shown = shownOf(useShelf.getState(), key, kept.about);
  const waiting = versionsOf(key).filter((version) => version !== shown && version.about === kept.about);
  const replaced = versionsOf(key).filter(
    (version) => !waiting.includes(version) && version.slot !== slot && recall(version.slot) === version.text,
  );
  const text = JSON.stringify({ ...kept, at: Date.now() }, (_, value) => (Number.isNaN(value) ? BLANK_NUMBER : value));
  // Storage may have no room for both. If it will not take the new text even then, the old is better than none.
  replaced.forEach(release);
  if (remember(slot, text)) replaced.forEach(takeOver);
  else for (const version of replaced) remember(version.slot, version.text);
  useShelf.setState({ [key]: [{ ...kept, slot, text }, ...waiting] });
}

/** Ends a version, unless more has been typed since. */
export function end(version: Version): void {
  if (!versionsOf(keyOf(version.slot)).includes(version)) return;
  if (pageOf(version.slot) === PAGE) {
    remember(version.slot, ENDED);
    forget(version.slot);
  } else {
    takeOver(version);
    release(version);
  }
  unlist(version);
}

function forgetHere(start: string): void {
  for (const slot of rememberedKeys(start)) forget(slot);
  for (const key of Object.keys(useShelf.getState())) if (key.startsWith(start)) useShelf.setState({ [key]: [] });
}

/** Forgets, in every tab, the drafts whose keys begin with `start`. */
export function forgetEverywhere(start: string): void {
  remember(FORGETTING, start);
  forget(FORGETTING);
  forgetHere(start);
}

/**
 * A page takes over the draft that it opens with, since it cannot tell whether the tab that typed it is still open. If
 * that tab is, it puts its text back.
 */
function onOtherTab({ key: slot, oldValue, newValue }: StorageEvent): void {
  if (slot === FORGETTING && newValue) return forgetHere(newValue);
  if (!slot?.startsWith(PREFIX)) return;
  const versions = versionsOf(keyOf(slot));
  const version = versions.find((each) => each.slot === slot);
  if (!version) return;
  if (newValue === ENDED) unlist(version);
  else if (!isOwn(version)) {
    if (version !== versions[0]) unlist(version);
  } else if (oldValue === version.text && recall(slot) === null) remember(slot, version.text);
}

globalThis.addEventListener?.('storage', onOtherTab);
