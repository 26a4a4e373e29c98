import type { Modifier } from '@/lib/ruleset/schema/basics';
import type { Pace } from '@/lib/ruleset/schema/movement';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { Affliction } from '@/lib/ruleset/schema/survival';
import { ABILITIES, EXHAUSTION_2014, EXHAUSTION_2024, testName, type Edition } from '@/lib/terms/characters';
import { capitalised } from '@/lib/text/capitalised';
import { counted, fraction, listed, signed } from '@/lib/text/figures';

// What a ruleset's parts do, in words for whoever is choosing among them.

const sentence = (words: string) => `${capitalised(words)}.`;

/** "advantage on the Navigator’s and Sentinel’s checks". */
export function modifierWords({ roles }: Ruleset, modifier: Modifier): string {
  const { gives, skills = [], saves } = modifier;
  const holders = modifier.roles?.flatMap((id) => (roles[id] ? `${roles[id].name}’s` : [])) ?? [];
  const tests = listed(skills.map(testName));
  const many = saves ? 'saves' : 'checks';
  const what =
    holders.length > 0
      ? `the ${listed(holders)} ${tests || (holders.length > 1 ? 'checks' : 'check')}`
      : tests
        ? `${tests} ${many}`
        : `all ${many}`;
  return typeof gives === 'number' ? `${signed(gives)} to ${what}` : `${gives} on ${what}`;
}

/** Empty for a pace that does nothing but set the speed. */
export function paceWords(ruleset: Ruleset, { checks = [], passivePerception, hurried, note }: Pace): string {
  const idle = Object.values(ruleset.roles).filter(({ unhurried }) => hurried && unhurried);
  const parts = [
    ...checks.map((modifier) => modifierWords(ruleset, modifier)),
    ...(passivePerception ? [`${signed(passivePerception)} to passive Perception`] : []),
    ...(idle.length > 0 ? [`no time for a ${listed(idle.map(({ name }) => name)).replace(' and ', ' or ')}`] : []),
  ];
  return [parts.length > 0 && sentence(parts.join('; ')), note].filter(Boolean).join(' ');
}

export function afflictionWords(
  ruleset: Ruleset,
  { checks = [], speed, stopsRest, endingSave, days }: Affliction,
): string {
  const parts = [
    ...checks.map((modifier) => modifierWords(ruleset, modifier)),
    ...(speed === undefined ? [] : [`speed × ${fraction(speed)}`]),
    ...(stopsRest ? ['rest lifts no exhaustion'] : []),
  ];
  const endings = [
    endingSave && `on a DC ${endingSave.dc} ${ABILITIES[endingSave.ability]} save at dawn`,
    days && `after ${counted(days, 'day')}`,
  ];
  const ending = endings.filter(Boolean).join(', or ') || 'when it is cured';
  return `${parts.length > 0 ? `${sentence(parts.join('; '))} ` : ''}It ends ${ending}.`;
}

/** "Disadvantage on checks and half speed"; empty at level 0. */
export function exhaustionEffect(level: number, edition: Edition): string {
  if (level === 0) return '';
  if (edition === '2024')
    return `−${EXHAUSTION_2024.d20 * level} on d20 rolls and −${EXHAUSTION_2024.feet * level} ft of speed`;
  return sentence(listed(EXHAUSTION_2014.slice(0, level))).slice(0, -1);
}
