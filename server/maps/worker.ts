import { parentPort, workerData } from 'node:worker_threads';
import { generateAtlas } from '@/lib/atlas/generate/generate';

parentPort!.postMessage(generateAtlas(workerData));
