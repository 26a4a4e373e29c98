// Which of the oldest supported browsers lack a feature, according to MDN's compatibility data.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const FEATURES = require('@mdn/browser-compat-data');

/** Entries such as "safari 16.4". The build reads the same list. */
export const FLOOR = require('../../package.json').browserslist;

const ON_PHONES = { safari: ['safari_ios'], chrome: ['chrome_android'] };

const isBy = (version, oldest) =>
  typeof version === 'string' && version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** A sentence that names the browsers which lack the feature, or null. The build adds prefixes to CSS alone. */
export function shortfall(name, feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return null;
  const has = (browser, oldest) =>
    [support[browser]]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (prefixed || !way.prefix))
      .some((way) => isBy(way.version_added, oldest) && !isBy(way.version_removed, oldest));
  const lacking = FLOOR.flatMap((entry) => {
    const [family, oldest] = entry.split(' ');
    const browser = [family, ...(ON_PHONES[family] ?? [])].find((browser) => !has(browser, oldest));
    return browser ? [`${FEATURES.browsers[browser].name} ${oldest}`] : [];
  });
  return lacking.length > 0 ? `${name} is missing from ${lacking.join(' and ')}.` : null;
}
