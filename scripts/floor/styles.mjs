// Finds what the oldest supported browsers lack in a style sheet, after Tailwind has made its rules.
import tailwind from '@tailwindcss/postcss';
import postcss from 'postcss';
import { FEATURES, shortfall } from './support.mjs';

const { properties, selectors, types, 'at-rules': atRules } = FEATURES.css;

const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient, ...types['easing-function'] };

const all = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

/** Each is a name and MDN's entry for it, if there is one. */
function featuresOf(node) {
  if (node.type === 'rule')
    return all(node.selector, /(?<!\\):([a-z][a-z-]*)/g).map((name) => [`:${name}`, selectors[name]]);
  if (node.type === 'atrule') {
    const rule = atRules[node.name];
    const queries = all(node.params, /\(([a-z-]+)/g).map((name) => [`@${node.name} (${name})`, rule?.[name]]);
    return [[`@${node.name}`, rule], ...queries];
  }
  if (node.type !== 'decl') return [];
  const property = properties[node.prop];
  return [
    [node.prop, property],
    ...all(node.value, /(?:^| )([a-z-]+)(?= |$)/g).map((word) => [`${node.prop}: ${word}`, property?.[word]]),
    ...all(node.value, /([a-z][a-z-]*)\(/g).map((name) => [`${name}()`, FUNCTIONS[name]]),
    ...all(node.value, /\b([a-z]+)\(from /g).map((name) => [`${name}(from …)`, FUNCTIONS[name]?.relative_syntax]),
    ...all(node.value, /\d([a-z]+)\b/g).map((unit) => [`The unit ${unit}`, types.length[unit]]),
  ];
}

/** Whatever is under `@supports` is meant to be optional, and a style that cannot be read is dropped harmlessly there. */
const isGuarded = (node) => !!node && (node.name === 'supports' || isGuarded(node.parent));

/** Maps the name of each missing feature to a sentence about it. */
export async function shortfallsOf(css, from) {
  const built = await postcss(tailwind({ optimize: { minify: false } })).process(css, { from });
  const found = new Map();
  postcss.parse(built.css).walk((node) => {
    if (isGuarded(node)) return;
    for (const [name, feature] of featuresOf(node)) {
      const message = shortfall(name, feature, { prefixed: true });
      if (message) found.set(name, message);
    }
  });
  return found;
}
