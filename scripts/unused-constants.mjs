import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import ts from 'typescript';

/** @type {(node: import('typescript').Node) => boolean} */
const makesCall = (node) => !ts.isFunctionLike(node) && (ts.isCallOrNewExpression(node) || !!node.forEachChild(makesCall));

/** The values of those of a file's own constants that are made by a call. @param {string} text */
const valuesIn = (text) =>
  ts
    .createSourceFile('source.ts', text, ts.ScriptTarget.Latest)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations.flatMap(({ initializer }) => initializer ?? []))
    .filter(makesCall);

/** @param {string} text */
const withPureConstants = (text) =>
  valuesIn(text).reduceRight(
    (marked, { pos, end }) =>
      `${marked.slice(0, pos)} /* @__PURE__ */ (() => (${marked.slice(pos, end)}))()${marked.slice(end)}`,
    text,
  );

/**
 * Lets esbuild leave out each constant of `lib` that a program never uses, such as the schema of a record that it never
 * reads. Left to itself, esbuild keeps any that is made by a call, in case the call does something else as well.
 * @type {(root: string) => import('esbuild').Plugin}
 */
export const dropUnusedConstants = (root) => ({
  name: 'drop-unused-constants',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) =>
      path.startsWith(join(root, 'lib'))
        ? { contents: withPureConstants(await readFile(path, 'utf8')), loader: 'ts' }
        : undefined,
    );
  },
});
