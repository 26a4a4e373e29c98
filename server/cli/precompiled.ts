import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

// An `import` would load its promises and streams too.
const { readFileSync } = process.getBuiltinModule('node:fs');

/**
 * What one of the build's scripts exports. The build has compiled every function in it (`scripts/set-up.mjs`), where
 * Node's own compile cache would hold only the outermost. Another version of Node ignores that work, and does it again.
 */
export function loadPrecompiled<Exports>(name: string, folder = import.meta.dirname): Exports {
  const filename = join(folder, `${name}.js`);
  const cachedData = readFileSync(join(folder, `${name}.bytecode`));
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  return script.runInThisContext()(createRequire(filename));
}
