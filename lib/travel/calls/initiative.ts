import { sumOf } from '@/lib/dice/d20';
import { roll, type Play } from '../play';
import type { Call, Initiative } from '../records/call';
import type { Encounter } from '../records/meeting';
import type { Trek } from '../trek';

/** A reroll puts another encounter on the card under the same key. */
export const identityOf = ({ key, rerolls }: Encounter): string => `${key}|${rerolls}`;

/** Creatures of one kind roll once between them. An encounter that the GM wrote has no figures, and rolls with none. */
export function creaturesInitiative(play: Play, encounter: Encounter): Initiative[] {
  const { kind, name, foes } = encounter;
  const sides = foes.map((foe) => ({ name: `${foe.count} ${foe.name}`, bonus: foe.initiative }));
  if (sides.length === 0 && (kind === 'written' || kind === 'creatures')) sides.push({ name, bonus: 0 });
  return sides.map((side, place) => ({
    ...side,
    traveller: null,
    total: roll(play, 20, `${identityOf(encounter)}|initiative|${place}`) + side.bonus,
  }));
}

/** All who have rolled, first to last. A tie goes to the higher bonus, and then to the travellers. */
export function orderOf({ travellers }: Trek, { asked, placed }: Call): Initiative[] {
  const rolled = asked.flatMap(({ traveller, check, result }) =>
    result
      ? { traveller, name: travellers[traveller]!.sheet.name, total: result.total, bonus: sumOf(check.parts) }
      : [],
  );
  return [...rolled, ...placed].sort(
    (a, b) => b.total - a.total || b.bonus - a.bonus || Number(!a.traveller) - Number(!b.traveller),
  );
}
