// Rewrites of `lib` that make the forecast's bundles quicker. None changes what the code does.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import ts from 'typescript';

/** @typedef {[from: number, to: number, text: string]} Edit */

/** @type {(node: import('typescript').Node) => boolean} */
const makesCall = (node) =>
  !ts.isFunctionLike(node) && (ts.isCallOrNewExpression(node) || !!node.forEachChild(makesCall));

/**
 * Lets esbuild leave out each constant that is never used, such as the schema of a record that is never read. Left to
 * itself, esbuild keeps any that is made by a call, in case the call does something else as well.
 * @type {(file: import('typescript').SourceFile) => Edit[]}
 */
const pureConstants = (file) =>
  file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations.flatMap(({ initializer }) => initializer ?? []))
    .filter(makesCall)
    .flatMap(({ pos, end }) => [
      [pos, pos, ' /* @__PURE__ */ (() => ('],
      [end, end, '))()'],
    ]);

/**
 * Makes each `for…of` count its way through an array. Only V8's last compiler does that by itself, and a forecast is
 * nearly over before that one is done. Anything else is iterated as usual, but is not closed if the loop ends early.
 * @type {(node: import('typescript').Node) => Edit[]}
 */
function countedLoops(node) {
  /** @type {Edit[]} */
  const inner = [];
  node.forEachChild((child) => void inner.push(...countedLoops(child)));
  if (!ts.isForOfStatement(node) || node.awaitModifier) return inner;
  const { initializer, expression, statement } = node;
  const head = `, $place = 0, $next, $iterator = Array.isArray($list) ? null : $list[Symbol.iterator]();
    $iterator === null ? $place < $list.length : !($next = $iterator.next()).done; $place++) {
    ${initializer.getText()} = $iterator === null ? $list[$place] : $next.value;`;
  return [
    [node.getStart(), expression.pos, 'for (let $list = '],
    [expression.end, statement.pos, head],
    ...inner,
    [node.end, node.end, '}'],
  ];
}

/** @param {string} text */
export function rewritten(text) {
  const file = ts.createSourceFile('source.ts', text, ts.ScriptTarget.Latest, true);
  return [...pureConstants(file), ...countedLoops(file)]
    .sort(([a], [b]) => a - b)
    .reduceRight((sofar, [from, to, put]) => sofar.slice(0, from) + put + sofar.slice(to), text);
}

/** @type {(root: string) => import('esbuild').Plugin} */
export const forecastRewrites = (root) => ({
  name: 'forecast-rewrites',
  setup(build) {
    // V8 parses JSON far sooner than it builds the same value from code.
    build.onLoad({ filter: /\.json$/ }, async ({ path }) => {
      const json = JSON.stringify(JSON.parse(await readFile(path, 'utf8')));
      return path.startsWith(join(root, 'lib'))
        ? { contents: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(json)});` }
        : undefined;
    });
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) =>
      path.startsWith(join(root, 'lib'))
        ? { contents: rewritten(await readFile(path, 'utf8')), loader: 'ts' }
        : undefined,
    );
  },
});
