import { PORTRAITS } from './portraits';
import type { Sheet } from './sheet';

export const BLANK_SHEET: Sheet = {
  name: '',
  calling: '',
  portrait: PORTRAITS[0],
  colour: 0,
  level: 1,
  speed: 30,
  abilities: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 },
  skills: {},
  saves: [],
  tools: [],
  gear: [],
  armour: 'none',
  weight: 180,
  favouredTerrains: [],
  feedsSix: false,
};
