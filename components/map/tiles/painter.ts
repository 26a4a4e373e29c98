import { CORNER_SLOTS, hexInChunk } from '@/lib/atlas/chunks';
import { TERRAINS } from '@/lib/terms/terrain';
import { boxRound, middleOf, overlap, PITCH, widened } from '../geometry';
import { loadGlyph } from '../glyph-paths';
import { boxOfClearing } from './changes';
import { ART_REACH, boxOfTile, RIVER_GROWTH, type TileJob, type WorkerReply, type WorkerRequest } from './tile-job';

const GLYPHS = [...Object.values(TERRAINS).map((terrain) => terrain.glyph), 'galleon', 'quill-ink'];
const RETRY_MS = 2000;

const waiting = new Map<number, (reply: WorkerReply) => void>();
let lastId = 0;
let started: Promise<Worker> | undefined;

/** Null if its script could not be fetched. */
function loadWorker(): Promise<Worker | null> {
  const worker = new Worker(new URL('../art/tile-worker.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => (event.preventDefault(), worker.terminate(), resolve(null));
  });
}

/** Tries until it has all that it needs, so that a map opened in a dead spot is painted when the network returns. */
async function startWorker(): Promise<Worker> {
  const [worker, outlines] = await Promise.all([loadWorker(), Promise.all(GLYPHS.map((name) => loadGlyph(name)))]);
  if (!worker || outlines.includes('')) {
    worker?.terminate();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return startWorker();
  }
  worker.onerror = null;
  worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  const glyphs = GLYPHS.map((name, place) => [name, outlines[place]]);
  worker.postMessage({ glyphs: Object.fromEntries(glyphs) } satisfies WorkerRequest);
  return worker;
}

/** The job with only as much of the map as its tile can show, since all of it is copied to the worker. */
function trimmed(job: TileJob): TileJob {
  const box = widened(boxOfTile(job.column, job.row, job.scale), ART_REACH);
  const reach = widened(box, (RIVER_GROWTH + 1) * PITCH);
  const boxOfChunk = (id: number) => boxRound(CORNER_SLOTS.map((slot) => middleOf(job.frame, hexInChunk(id, slot))));
  const chunks = Object.fromEntries(Object.entries(job.chunks).filter(([id]) => overlap(boxOfChunk(+id), reach)));
  return { ...job, chunks, clearings: job.clearings.filter((clearing) => overlap(boxOfClearing(clearing), box)) };
}

/** Paints a tile off the main thread. Every map on the page shares the one worker. */
export async function paintInWorker(job: TileJob): Promise<ImageBitmap> {
  const worker = await (started ??= startWorker());
  const id = ++lastId;
  worker.postMessage({ id, job: trimmed(job) } satisfies WorkerRequest);
  const reply = await new Promise<WorkerReply>((resolve) => waiting.set(id, resolve));
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.bitmap;
}
