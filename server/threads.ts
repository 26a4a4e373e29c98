import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Runs the `worker.ts` of one of the server's folders on a thread of its own. The build bundles each by itself. */
export function startThread(folder: 'forecast' | 'maps' | 'saves', options: WorkerOptions = {}): Worker {
  if (!import.meta.filename.endsWith('.ts'))
    return new Worker(new URL(`${folder}-worker.js`, import.meta.url), options);
  // Run from source, a thread does not inherit the loader that reads TypeScript.
  const source = JSON.stringify(new URL(`${folder}/worker.ts`, import.meta.url));
  const start = `import('tsx/esm/api').then((tsx) => (tsx.register(), import(${source})))`;
  return new Worker(start, { ...options, eval: true, execArgv: [] });
}
