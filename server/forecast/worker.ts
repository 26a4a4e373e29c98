import { parentPort } from 'node:worker_threads';
import { answer, type Asked } from '@/lib/forecast/answer';
import { Refused, type Refusal } from '@/lib/input/refusals';

export type Answered = { reply: ReturnType<typeof answer> } | { refusal: Refusal };

function attempt(asked: Asked): Answered {
  try {
    return { reply: answer(asked) };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}

parentPort!.on('message', (asked: Asked) => parentPort!.postMessage(attempt(asked)));
