import { onceForEach } from '@/lib/ruleset/once-for-each';
import type { Pace } from '@/lib/ruleset/schema/movement';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { believedPosition, chartedFrom, guessedTerrain } from '../navigation/belief';
import type { Traveller } from '../records/traveller';
import { isDaylight } from '../time/clock';
import { ignoresTerrain, mountOf } from '../travellers/animals';
import { isAiling, present, rosterOf, speedOnFoot, withParty } from '../travellers/travellers';
import type { Trek } from '../trek';
import { bearing, vesselAhead } from '../vessels/aboard';
import { figuresOn, groundAt, type Ground } from './ground';
import { legAhead } from './position';

/** Today is, or is planned as, a whole day in one place. */
export const isCampDay = (trek: Trek): boolean => !trek.day.toiled && (trek.party.mode === 'camp' || !isDaylight(trek));

/** The least share of their own speed that anyone still has. Unless `riders` count, it is among those on foot. */
export function mostSlowed(
  trek: Trek,
  afloat: boolean,
  riders: boolean,
): { share: number; traveller: Traveller } | null {
  let worst = null;
  for (const traveller of rosterOf(trek)) {
    if (!isAiling(traveller) || !withParty(traveller)) continue;
    const mount = mountOf(trek, traveller, afloat);
    if (mount && (!riders || ignoresTerrain(mount))) continue;
    // Someone who cannot walk at all can still be carried.
    const share = Math.max(mount ? 0.5 : 0, speedOnFoot(trek, traveller) / traveller.sheet.speed);
    if (share < (worst?.share ?? 1)) worst = { share, traveller };
  }
  return worst;
}

/** The pace that is asked for, before the ground or a slowed traveller has a say. */
function orderedPace(trek: Trek): string {
  const { ruleset, party, day } = trek;
  const onlyExplored = day.explorers !== null && day.phase !== 'march' && day.miles === 0;
  return ((party.mode === 'explore' || onlyExplored) && ruleset.exploring.pace) || party.pace;
}

/** The ordered pace, or a slower one if the ground or a slowed traveller holds the party to it. */
function paceAllowed(trek: Trek, ground: Ground | null, ordered: string): string | null {
  const { paces, slowed, roadsRaisePace } = trek.ruleset.speed;
  const ids = Object.keys(paces!);
  const { fasterWith, highestPace } = (ground && figuresOn(trek, ground)) ?? {};
  const equipped = fasterWith && present(trek).every(({ sheet }) => sheet.gear.includes(fasterWith.gear));
  let highest = ids.indexOf((equipped ? fasterWith.pace : highestPace) ?? '');
  if (roadsRaisePace && ground?.way !== 'trackless') highest--;
  if (slowed === 'slowest-pace' && (mostSlowed(trek, ground?.afloat ?? false, true)?.share ?? 1) <= 0.5)
    highest = ids.length - 1;
  return ids[Math.max(ids.indexOf(ordered), highest)] ?? null;
}

/** The id of the pace that the party keeps on some ground. Null ground is country that it knows nothing of. */
export function paceOn(trek: Trek, ground: Ground | null): string | null {
  const { paces, slowed } = trek.ruleset.speed;
  if (!paces) return null;
  const ordered = orderedPace(trek);
  if (slowed === 'slowest-pace' || (ground && figuresOn(trek, ground).highestPace))
    return paceAllowed(trek, ground, ordered);
  return paces[ordered] ? ordered : null;
}

const hasHighestPaces = onceForEach(({ terrains }: Ruleset) =>
  Object.values(terrains).some(({ highestPace }) => highestPace),
);

/** The ground that the party expects to be on. Players see their bonuses, so it goes by the party's own map. */
function groundExpected(trek: Trek): Ground | null {
  const { ruleset, party, chunks } = trek;
  if (!hasHighestPaces(ruleset) && !party.vessels) return null;
  const { from, hex } = isDaylight(trek) ? legAhead(trek) : believedPosition(party);
  const charted = chartedFrom(trek, hex);
  return charted === null ? null : groundAt(chunks, from === null ? null : from + charted - hex, charted);
}

/** The id of the pace that counts for checks now: none in camp, aboard a vessel, or in a ruleset without paces. */
export function paceIdOf(trek: Trek): string | null {
  if (!trek.ruleset.speed.paces || isCampDay(trek)) return null;
  const ground = groundExpected(trek);
  if (trek.party.vessels) {
    const guessed = ground ?? groundAt({}, null, 0, guessedTerrain(trek));
    if (bearing(trek, vesselAhead(trek, guessed), guessed)) return null;
  }
  return paceOn(trek, ground);
}

export function paceOf(trek: Trek): Pace | null {
  const id = paceIdOf(trek);
  return id === null ? null : trek.ruleset.speed.paces![id]!;
}
