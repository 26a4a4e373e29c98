// Which of the oldest supported browsers lack a feature, according to MDN's compatibility data.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** @import { CompatData, Identifier, BrowserName, VersionValue } from '@mdn/browser-compat-data' */

/** @type {CompatData} */
export const FEATURES = require('@mdn/browser-compat-data');

/** @type {string[]} Entries such as "safari 16.4". The build reads the same list. */
const FLOOR = require('../../package.json').browserslist;

/** @type {Partial<Record<BrowserName, BrowserName[]>>} */
const ON_PHONES = { safari: ['safari_ios'], chrome: ['chrome_android'] };

/** @type {(version: VersionValue | undefined, oldest: string) => boolean} */
const isBy = (version, oldest) =>
  typeof version === 'string' && version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/**
 * A sentence that names the browsers which lack the feature, or null. The build adds prefixes to CSS alone.
 * @param {string} name
 * @param {Identifier | undefined} feature
 */
export function shortfall(name, feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return null;
  /** @type {(browser: BrowserName, oldest: string) => boolean} */
  const has = (browser, oldest) =>
    [support[browser] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (prefixed || !way.prefix))
      .some((way) => isBy(way.version_added, oldest) && !isBy(way.version_removed, oldest));
  const lacking = FLOOR.flatMap((entry) => {
    const [family, oldest] = /** @type {[BrowserName, string]} */ (entry.split(' '));
    const browser = [family, ...(ON_PHONES[family] ?? [])].find((browser) => !has(browser, oldest));
    return browser ? [`${FEATURES.browsers[browser].name} ${oldest}`] : [];
  });
  return lacking.length > 0 ? `${name} is missing from ${lacking.join(' and ')}.` : null;
}
