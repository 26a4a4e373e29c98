import { edgeOf, keptFace } from '@/lib/dice/d20';
import { signed } from '@/lib/text/figures';
import type { Roll } from '@/lib/travel/records/roll';

/** A roll in its named parts: "d20 15 (advantage from Slow pace: 15 and 4)", "Wisdom +2", "food dice 3". */
export function rollWorking(roll: Roll): string[] {
  const { faces, parts, yields } = roll;
  const finds = Object.entries(yields).map(([name, dice]) => `${name} dice ${dice.join(', ')}`);
  if (faces.length === 0) return ['total only', ...finds];
  const edge = edgeOf(roll);
  const causes = (edge === 'advantage' ? roll.advantages : roll.disadvantages).join(', ');
  const die = `d20 ${keptFace(roll, faces)}${edge ? ` (${edge} from ${causes}: ${faces.join(' and ')})` : ''}`;
  return [die, ...parts.map(({ name, value }) => `${name} ${signed(value)}`), ...finds];
}
