import { createReadStream } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import { Refused } from '@/lib/input/refusals';
import { piecesOf, sizeOf, type Piece } from '../store/pieces';
import { unpackSave } from './unpack';
import type { Reply, Request } from './unpacker';

let pieces: Generator<Piece>;

async function answer(request: Request): Promise<Reply> {
  if (request === 'next piece') return { piece: pieces.next().value ?? null };
  try {
    const save = await unpackSave(createReadStream(request.file), request.source);
    pieces = piecesOf(save);
    return { heading: { format: save.format, sequence: save.sequence, size: sizeOf(save) } };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}

parentPort!.on('message', async (request: Request) => parentPort!.postMessage(await answer(request)));
