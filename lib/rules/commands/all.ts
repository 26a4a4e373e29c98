import type { CommandType } from '@/lib/protocol/commands';
import { CHECKS } from './checks';
import { DAY } from './day';
import { ENCOUNTER } from './encounter';
import type { Handler } from './handler';
import { MAP } from './map';
import { PARTY } from './party';
import { ROOM } from './room';
import { ROUTE } from './route';
import { WORLD } from './world';

/** A command without a handler, and so without a `who`, does not compile. Undo and redo are in `history.ts`. */
export const HANDLERS: { [Type in Exclude<CommandType, `history.${string}`>]: Handler<Type> } = {
  ...ROOM,
  ...PARTY,
  ...CHECKS,
  ...DAY,
  ...ROUTE,
  ...ENCOUNTER,
  ...MAP,
  ...WORLD,
};
