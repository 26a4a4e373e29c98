// Runs the program in BENCH_PROGRAM, and says on a port of its own what the process has used.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { constants, PerformanceObserver } from 'node:perf_hooks';
import { pathToFileURL } from 'node:url';
import { collectGarbage } from '../garbage';

/** Kilobytes. On Linux, `maxRSS` starts from the size of the parent process, which is the bench. */
const peak = () =>
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1])
    : process.resourceUsage().maxRSS;

let longestStep = 0;
let watching: NodeJS.Timeout | undefined;

/** The most CPU time, in milliseconds, that the main thread has used without a pause since this was last asked. */
function takeLongestStep(): number {
  let last = process.threadCpuUsage();
  clearInterval(watching);
  watching = setInterval(() => {
    const { user, system } = process.threadCpuUsage(last);
    longestStep = Math.max(longestStep, (user + system) / 1000);
    last = process.threadCpuUsage();
  }, 1).unref();
  const taken = longestStep;
  longestStep = 0;
  return taken;
}

let fullCollections = 0;
const collections = new PerformanceObserver((list) => {
  for (const entry of list.getEntries())
    if ((entry as { detail?: { kind: number } }).detail?.kind === constants.NODE_PERFORMANCE_GC_MAJOR)
      fullCollections++;
});

/** How many there have been since this was first asked. */
function countFullCollections(): number {
  collections.observe({ type: 'gc' });
  return fullCollections;
}

createServer((request, response) => {
  if (request.url === '/step') return response.end(JSON.stringify(takeLongestStep()));
  if (request.url === '/collections') return response.end(JSON.stringify(countFullCollections()));
  if (request.url === '/cpu') return response.end(JSON.stringify(process.cpuUsage()));
  if (request.url === '/peak') return response.end(JSON.stringify(peak()));
  // The first pass only queues the release of what lies outside the heap.
  collectGarbage();
  collectGarbage();
  response.end(JSON.stringify(process.memoryUsage()));
})
  .listen(Number(process.env.BENCH_PROBE_PORT), '127.0.0.1')
  .unref();

await import(pathToFileURL(process.env.BENCH_PROGRAM!).href);
