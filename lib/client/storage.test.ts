import { afterEach, expect, test, vi } from 'vitest';
import { forget, recall, remember, rememberedKeys } from './storage';

/** As in a browser, the stored keys are the object's own properties. */
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    if (value.length > 10) throw new DOMException('Full', 'QuotaExceededError');
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

afterEach(() => vi.unstubAllGlobals());

test('a value goes to localStorage, and can be listed and forgotten', () => {
  vi.stubGlobal('localStorage', new Storage());
  expect([remember('a:1', 'one'), remember('b:1', 'two')]).toEqual([true, true]);
  expect({ ...localStorage }).toEqual({ 'a:1': 'one', 'b:1': 'two' });
  expect(rememberedKeys('a:')).toEqual(['a:1']);
  forget('a:1');
  expect([recall('a:1'), recall('b:1')]).toEqual([null, 'two']);
});

test('when storage is full, the page still recalls the newest value', () => {
  vi.stubGlobal('localStorage', new Storage());
  remember('full', 'old');
  expect(remember('full', 'far too long to fit')).toBe(false);
  expect(recall('full')).toBe('far too long to fit');
  remember('full', 'short');
  expect(recall('full')).toBe('short');
});

test('when storage is blocked, nothing throws', () => {
  vi.stubGlobal('localStorage', null);
  expect(recall('blocked')).toBeNull();
  expect(remember('blocked', 'kept')).toBe(false);
  expect([recall('blocked'), rememberedKeys('blo')]).toEqual(['kept', ['blocked']]);
  forget('blocked');
  expect([recall('blocked'), rememberedKeys('blo')]).toEqual([null, []]);
});
