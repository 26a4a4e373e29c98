// Finds what the oldest supported browsers lack in a style sheet, after Tailwind has made its rules.
import tailwind from '@tailwindcss/postcss';
import postcss from 'postcss';
import { FEATURES, shortfall } from './support.mjs';

/** @import { Identifier } from '@mdn/browser-compat-data' */

const { properties = {}, selectors = {}, types = {}, 'at-rules': atRules = {} } = FEATURES.css;

/** @type {Identifier} */
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient, ...types['easing-function'] };

/** @type {(text: string, pattern: RegExp) => string[]} */
const all = (text, pattern) => Array.from(text.matchAll(pattern), (match) => String(match[1]));

/** @type {(name: string, feature: Identifier | undefined) => { name: string, feature?: Identifier }} */
const named = (name, feature) => ({ name, feature });

/** @param {import('postcss').ChildNode} node */
function featuresOf(node) {
  if (node.type === 'rule')
    return all(node.selector, /(?<!\\):([a-z][a-z-]*)/g).map((name) => named(`:${name}`, selectors[name]));
  if (node.type === 'atrule') {
    const rule = atRules[node.name];
    const queries = all(node.params, /\(([a-z-]+)/g).map((name) => named(`@${node.name} (${name})`, rule?.[name]));
    return [named(`@${node.name}`, rule), ...queries];
  }
  if (node.type !== 'decl') return [];
  const property = properties[node.prop];
  return [
    named(node.prop, property),
    ...all(node.value, /(?:^| )([a-z-]+)(?= |$)/g).map((word) => named(`${node.prop}: ${word}`, property?.[word])),
    ...all(node.value, /([a-z][a-z-]*)\(/g).map((name) => named(`${name}()`, FUNCTIONS[name])),
    ...all(node.value, /\b([a-z]+)\(from /g).map((name) => named(`${name}(from …)`, FUNCTIONS[name]?.relative_syntax)),
    ...all(node.value, /\d([a-z]+)\b/g).map((unit) => named(`The unit ${unit}`, types.length?.[unit])),
  ];
}

/**
 * Whatever is under a `supports` rule is meant to be optional.
 * @type {(node: import('postcss').Node | undefined) => boolean}
 */
const isGuarded = (node) => !!node && (('name' in node && node.name === 'supports') || isGuarded(node.parent));

/**
 * Maps the name of each missing feature to a sentence about it.
 * @param {string} css
 * @param {string} from
 */
export async function shortfallsOf(css, from) {
  // Tailwind has its own copy of PostCSS's types.
  const plugin = /** @type {import('postcss').Plugin} */ (
    /** @type {unknown} */ (tailwind({ optimize: { minify: false } }))
  );
  const built = await postcss([plugin]).process(css, { from });
  const found = new Map();
  postcss.parse(built.css).walk((node) => {
    if (isGuarded(node)) return;
    for (const { name, feature } of featuresOf(node)) {
      const message = shortfall(name, feature, { prefixed: true });
      if (message) found.set(name, message);
    }
  });
  return found;
}
