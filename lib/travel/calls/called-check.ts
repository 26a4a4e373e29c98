import { skillParts } from '@/lib/character/bonuses';
import type { Check } from '@/lib/dice/d20';
import { isSave, rolledWith, wantedName, type Wanted } from '@/lib/terms/calls';
import type { AbilityId } from '@/lib/terms/characters';
import { addAilments, addConditions, addPace } from '../checks/modifiers';
import { saveCheck } from '../checks/saves';
import { believedGround } from '../navigation/belief';
import { encounterOf } from '../play';
import type { Traveller } from '../records/traveller';
import { isDaylight } from '../time/clock';
import { favouredBonus } from '../travellers/travellers';
import type { Trek } from '../trek';

/** A traveller's bonus for a roll that the GM calls for, as things stand now. */
export function calledCheck(trek: Trek, traveller: Traveller, wanted: Wanted): Check {
  const test = rolledWith(wanted);
  if (isSave(wanted)) return saveCheck(trek, traveller, test as AbilityId);

  const { id, sheet, armourStowed } = traveller;
  const check: Check = { name: wantedName(wanted), parts: skillParts(sheet, test), advantages: [], disadvantages: [] };
  const tested = { role: null, test };
  // The bonus is shown on a phone, so it must not tell a drifting party what country it is really in.
  const favoured = favouredBonus(trek, traveller, test, believedGround(trek).terrain);
  if (favoured) check.parts.push({ name: 'Favoured terrain', value: favoured });
  if (test === 'stealth' && sheet.armour === 'heavy' && !armourStowed) check.disadvantages.push('Heavy armour');
  if (isDaylight(trek)) addPace(check, tested, trek);
  addConditions(check, tested, trek);
  addAilments(check, tested, trek, traveller);

  const opening = wanted === 'initiative' && encounterOf(trek)?.opening;
  if (opening && opening.initiativeBonus) check.parts.push({ name: 'Forewarned', value: opening.initiativeBonus });
  if (opening && opening.surprised.includes(id) && trek.settings.edition === '2024')
    check.disadvantages.push('Surprise');
  return check;
}
