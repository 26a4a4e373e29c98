import * as z from 'zod';
import { seededRandom } from '@/lib/dice/random';
import { BAND_RANGES } from '@/lib/terms/bands';
import { STAPLES } from '@/lib/terms/supplies';
import { TERRAIN_IDS } from '@/lib/terms/terrain';
import { Ruleset } from '../schema/ruleset';

const DICE = ['0', '1', '2', '1d4', '1d6', '2d6+1', '4d6kh3', '24', '1d100', '10d10000'];
const WORDS = ['Plain', 'No', '2014', 'a: b, c', '# "it’s" [x]', '*star', '<b>Zoë</b>', 'null', '- two\nlines'];

/** A valid document, drawn from the schema itself so that it uses every field. Its figures favour their bounds. */
export function randomRuleset(seed) {
  const random = seededRandom(seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const upTo = (most) => Math.floor(random() * (most + 1));
  const idsOf = (kind, count) => Array.from({ length: count }, (_, place) => `${kind}-${place}`);

  const ids = {
    periods: idsOf('period', 1 + upTo(11)),
    paces: idsOf('pace', 1 + upTo(3)),
    terrains: [...TERRAIN_IDS, ...idsOf('land', upTo(2))],
    roles: ['navigator', 'scout', 'forager', 'sentinel', ...idsOf('role', upTo(3))],
    supplies: idsOf('supply', 1 + upTo(3)),
    afflictions: idsOf('affliction', 1 + upTo(2)),
    checks: idsOf('check', upTo(3)),
  };
  const stores = [...ids.supplies, ...Object.keys(STAPLES)];
  const named = {
    ...ids,
    ...{ role: ids.roles, affliction: ids.afflictions, when: ids.periods, pace: ids.paces, highestPace: ids.paces },
    ...{ supply: stores, of: stores, uses: stores, id: ['random'], colour: ['#62a078'] },
  };

  function figure({ minValue, maxValue, isInt }) {
    const value = oneOf([minValue, maxValue, ...[1, 2, 8, 15].map((scale) => minValue + random() * scale)]);
    return Math.min(maxValue, isInt ? Math.round(value) : value);
  }

  function make(schema, key) {
    if (schema instanceof z.ZodOptional) return random() < 0.6 ? make(schema.unwrap(), key) : undefined;
    if (schema instanceof z.ZodUnion) return make(oneOf(schema.options), key);
    if (schema instanceof z.ZodEnum) return oneOf(schema.options);
    if (schema instanceof z.ZodLiteral) return schema.value;
    if (schema instanceof z.ZodBoolean) return random() < 0.5;
    if (schema instanceof z.ZodNumber) return figure(schema);
    if (schema instanceof z.ZodArray) {
      const items = Array.from({ length: upTo(3) }, () => make(schema.element, key));
      return schema.safeParse(items).success ? items : [make(schema.element, key)];
    }
    if (schema instanceof z.ZodRecord) {
      const keys = ids[key] ?? schema.keyType.options?.filter(() => random() < 0.5) ?? idsOf('entry', 1 + upTo(2));
      return Object.fromEntries(keys.map((id) => [id, make(schema.valueType, '')]));
    }
    if (schema instanceof z.ZodObject) {
      const object = Object.fromEntries(
        Object.entries(schema.shape).map(([field, part]) => [field, make(part, field)]),
      );
      return 'dice' in object ? { dice: oneOf(['1d6', '1d20', '2d4']), from: 1 + upTo(1), to: 2 + upTo(4) } : object;
    }
    const isDice = !schema.safeParse('Plain').success;
    return oneOf(named[key] ?? (isDice ? DICE.filter((dice) => schema.safeParse(dice).success) : WORDS));
  }

  // What is left is to make the parts fit together.
  const ruleset = make(Ruleset, '');
  const { day, speed, terrains, navigation, roles, encounters } = ruleset;
  const periods = Object.values(day.periods);
  const shares = periods.map(() => oneOf([0.01, random(), 1]));
  const spare = (24 - periods.length / 2) / shares.reduce((sum, share) => sum + share);
  periods.forEach((period, place) => (period.hours = Math.min(24, 0.5 + shares[place] * spare)));
  oneOf(periods).marching = true;
  for (const [holder, key] of [
    [speed, 'paces'],
    [ruleset, 'supplies'],
    [ruleset, 'afflictions'],
  ])
    holder[key] ??= make((holder === speed ? Ruleset.shape.speed : Ruleset).shape[key].unwrap(), key);
  for (const pace of Object.values(speed.paces))
    Object.assign(pace, { milesADay: pace.milesADay ?? 24, perTenFeet: pace.perTenFeet ?? 1 });
  for (const [id, terrain] of Object.entries(terrains)) {
    const own = { name: 'Own', like: terrain.like ?? 'swamp' };
    Object.assign(terrain, TERRAIN_IDS.includes(id) ? { name: undefined, like: undefined, colour: undefined } : own);
  }
  navigation.role = 'navigator';
  roles.navigator.most = 1;
  roles.navigator.check ??= { skills: ['survival'] };
  roles.navigator.travelling ??= { text: '' };
  for (const supply of Object.values(ruleset.supplies)) supply.unit ||= 'units';
  encounters.bands = BAND_RANGES;
  for (const check of Object.values(encounters.checks)) check.tracks &&= { from: 3, to: 6 };
  return Ruleset.parse(JSON.parse(JSON.stringify(ruleset)));
}
