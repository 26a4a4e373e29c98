import { decimal } from '@/lib/text/figures';
import { LIMITS } from './limits';
import { refuse, type RefusalCode } from './refusals';

type Wording = (...figures: never[]) => [RefusalCode, string];

/** Each thing that the game's rules can find in the way of a command, and how its sender is told. */
const OBSTACLES = {
  'traveller.gone': () => ['missing', 'That character is no longer in the party.'],
  'traveller.absent': (name: string) => ['not-now', `${name} is not with the party.`],
  'animal.gone': () => ['missing', 'That animal is gone.'],
  'vessel.gone': () => ['missing', 'That vessel is gone.'],
  'role.unknown': () => ['missing', 'This campaign’s rules have no such role.'],
  'pace.unknown': () => ['missing', 'This campaign’s rules have no such pace.'],

  'route.too-long': () => ['too-large', `A route can be at most ${LIMITS.routeHexes} hexes long.`],
  'route.too-hard': () => ['too-large', 'That route is too much to work out at once. Add its stops a few at a time.'],
  'route.off-map': () => ['missing', 'Part of that route is off the map.'],
  'mover.barred': () => [
    'not-now',
    'There is no way over land between those hexes. If it flies or sails, let it go straight.',
  ],

  'hex.taken': (kind: 'lair' | 'encounter', name: string) => [
    'not-now',
    `This hex already has ${kind === 'lair' ? 'a lair' : 'an encounter'}: ${name}.`,
  ],
  'key.full': () => ['too-many', `A map’s key can have at most ${LIMITS.keyEntries.toLocaleString('en')} entries.`],

  'party.in-encounter': (name: string) => ['not-now', `${name} is in an encounter. End it first, or drop it.`],
  'party.owes-saves': (name: string) => ['not-now', `${name} has saves to roll first.`],
  'party.in-camp': (name: string) => ['not-now', `${name} has made camp. Finish its day first.`],
  'party.has-due': (name: string) => ['not-now', `Something is about to happen to ${name}. Go on with its day first.`],
  'travellers.too-many': () => ['too-many', `A party can have at most ${LIMITS.travellers} characters.`],
  'animals.too-many': () => [
    'too-many',
    `Together they would have more than ${LIMITS.animals} animals. Remove some first.`,
  ],
  'vessels.too-many': () => [
    'too-many',
    `Together they would have more than ${LIMITS.vessels} vessels. Remove some first.`,
  ],
  'stores.too-few': (wanted: number, held: number) => [
    'not-now',
    `They cannot take ${decimal(wanted)} of something when there is only ${decimal(held)}.`,
  ],
  'skins.too-few-taken': () => ['not-now', 'Those who go have too few waterskins for the water that they take.'],
  'skins.too-few-left': () => ['not-now', 'Those who stay have too few waterskins for the water that is left.'],
} satisfies Record<string, Wording>;

type Obstacles = typeof OBSTACLES;

/** Refuses a command by naming what is in its way, so that a rule holds no words. */
export function refuseFor<Kind extends keyof Obstacles>(kind: Kind, ...figures: Parameters<Obstacles[Kind]>): never {
  const wording: Wording = OBSTACLES[kind];
  return refuse(...wording(...(figures as never[])));
}
