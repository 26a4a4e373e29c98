import type { WorkerReply, WorkerRequest } from '../tiles/tile-job';
import { paintTile } from './paint-tile';
import { setGlyphs } from './stamp-art';

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => {
  if ('glyphs' in data) return setGlyphs(data.glyphs);
  try {
    const bitmap = await paintTile(data.job);
    self.postMessage({ id: data.id, bitmap } satisfies WorkerReply, { transfer: [bitmap] });
  } catch (error) {
    self.postMessage({ id: data.id, failure: String(error) } satisfies WorkerReply);
  }
};

self.postMessage('loaded');
