// Runs the program in BENCH_PROGRAM, and says on a port of its own what the process has used.
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

createServer((request, response) => {
  if (request.url === '/cpu') return response.end(JSON.stringify(process.cpuUsage()));
  if (request.url === '/peak') return response.end(JSON.stringify(process.resourceUsage().maxRSS));
  // The first pass only queues the release of what lies outside the heap.
  collectGarbage();
  collectGarbage();
  response.end(JSON.stringify(process.memoryUsage()));
})
  .listen(Number(process.env.BENCH_PROBE_PORT), '127.0.0.1')
  .unref();

await import(pathToFileURL(process.env.BENCH_PROGRAM!).href);
