import type { Campaign, Traveller } from '@/lib/campaign/records';
import { rollNotation } from '@/lib/dice/notation';
import type { Encounter, Meeting, Opening } from '@/lib/terms/encounter';
import { groundAt } from '../ground';
import { isCampDay } from '../pace';
import { diceFor, roll, type Play } from '../play';
import { groundHere } from '../position';
import { dcsOn } from '../rate';
import { watchOf } from '../roles';
import { rollsOf } from '../rolls';
import { BAD_MISS, SCOUT_INITIATIVE } from '../tables/expedition';
import { roleRule } from '../tables/rulesets';
import type { TerrainId } from '../tables/terrain';
import { namesOf, passivePerception, present, withParty } from '../travellers';
import { isThreat } from './meeting';

const CLOSE_COUNTRY: readonly TerrainId[] = ['light-forest', 'medium-forest', 'deep-forest', 'jungle', 'swamp'];
const DISTANCES = { unnoticed: '1d4*10', night: '2d4*10', close: '2d8*10', open: '6d6*10' };
/** The senses of something that has no figures. */
const PLAIN_PERCEPTION = 10;

interface Lookout {
  traveller: Traveller;
  role: string;
  total: number;
  against: string;
  noticed: boolean;
  /** Noticing means that the party sees it first; otherwise it only spares the party a surprise. */
  early: boolean;
}

/** What it takes to notice something that lies in wait. Against Stealth a tie fails. */
interface Cover {
  least: number;
  name: string;
}

const watching = (traveller: Traveller, role: string, total: number, cover: Cover): Lookout => ({
  traveller,
  role,
  total,
  against: cover.name,
  noticed: total >= cover.least,
  early: false,
});

const sensesOf = ({ foes }: Meeting) =>
  foes.length > 0 ? Math.max(...foes.map((foe) => foe.passivePerception)) : PLAIN_PERCEPTION;

function scoutsOf(campaign: Campaign, meeting: Meeting, cover: Cover | null, dc: number): Lookout[] {
  const totals = rollsOf(campaign, 'scout').map(({ traveller, roll: { total } }) => ({
    traveller,
    total,
    role: 'Scout',
  }));
  if (!roleRule(campaign.settings.ruleset, 'scout').goesAhead) {
    const against = cover ? `DC ${dc} and ${cover.name}` : `DC ${dc}`;
    const least = Math.max(dc, cover?.least ?? dc);
    return totals.map((scout) => ({ ...scout, against, noticed: scout.total >= least, early: true }));
  }
  const { scouted, position } = campaign.party;
  const yesterdays =
    scouted?.hex === position.hex && scouted.day === campaign.day.number && campaign.travellers[scouted.traveller];
  const senses = sensesOf(meeting);
  const against = `passive Perception ${senses}`;
  // Yesterday's look ahead can only help: the Scout is back with the party by now.
  if (yesterdays && withParty(yesterdays) && scouted.total > senses)
    totals.push({ traveller: yesterdays, total: scouted.total, role: 'Scout, yesterday' });
  return totals
    .sort((a, b) => b.total - a.total)
    .map((scout) => ({ ...scout, against, noticed: scout.total > senses, early: true }));
}

function lookoutsOf(campaign: Campaign, meeting: Meeting, night: boolean, cover: Cover | null, dc: number): Lookout[] {
  const posted = cover && (!night || isCampDay(campaign)) ? rollsOf(campaign, 'sentinel') : [];
  const sentinels = posted.map(({ traveller, roll: { total } }) => watching(traveller, 'Sentinel', total, cover!));
  if (!night) return [...scoutsOf(campaign, meeting, cover, dc), ...sentinels];
  const watch = watchOf(campaign);
  if (!watch || !cover) return [];
  return [
    ...sentinels,
    watching(watch, 'On watch', passivePerception(campaign, watch, groundHere(campaign).terrain), cover),
  ];
}

/** Who sees whom first, and who is surprised. */
export function openingOf(play: Play, meeting: Meeting, occasion: Encounter['occasion'], key: string): Opening {
  const { campaign } = play;
  const night = occasion === 'night';
  // What lives in a hex is met in its open country, whatever road the party came in by.
  const ground =
    occasion === 'exploring' ? groundAt(campaign.chunks, null, campaign.party.position.hex) : groundHere(campaign);
  const dc = dcsOn(campaign, ground).navigationDc;
  const threat = isThreat(meeting);

  const sneaking = meeting.stealthy && !meeting.hazard;
  const stealth = sneaking ? roll(play, 20, `${key}|stealth`) + (meeting.foes.at(-1)?.stealth ?? 0) : null;
  const hidden = meeting.stealthy &&
    meeting.hazard && { least: meeting.hazard.dc, name: `its DC ${meeting.hazard.dc}` };
  const cover = stealth === null ? hidden || null : { least: stealth + 1, name: `Stealth ${stealth}` };

  const lookouts = meeting.kind === 'feature' ? [] : lookoutsOf(campaign, meeting, night, cover, dc);
  const early = lookouts.filter((lookout) => lookout.early && lookout.noticed);
  const warned = lookouts.find(({ noticed }) => noticed);
  const first = early.length > 0 ? 'party' : cover && !warned ? 'foes' : 'both';

  const ahead = roleRule(campaign.settings.ruleset, 'scout').goesAhead && threat && !meeting.hazard;
  const bestScout = lookouts.find((lookout) => lookout.early);
  const alone = ahead && bestScout && bestScout.total <= sensesOf(meeting) - BAD_MISS ? bestScout.traveller : null;

  const exposed = alone ? [alone] : present(campaign);
  const surprised =
    first === 'foes' && stealth !== null
      ? exposed.filter(
          (traveller) =>
            meeting.band === 'brutal-ambush' || passivePerception(campaign, traveller, ground.terrain) < stealth,
        )
      : [];
  const trackers =
    night || meeting.kind === 'feature'
      ? []
      : rollsOf(campaign, 'tracker').filter(({ roll: { total } }) => total >= dc);

  const them = meeting.foes.reduce((count, foe) => count + foe.count, 0) > 1 ? 'them' : 'it';
  const verdict = () => {
    if (early[0]) return `${early[0].traveller.sheet.name} sees ${them} first`;
    if (alone) return `${alone.sheet.name} meets ${them} alone`;
    if (warned) return `${warned.traveller.sheet.name} raises the alarm`;
    if (!threat) return '';
    if (meeting.hazard) return cover ? 'It comes without warning' : 'It is in plain sight';
    if (surprised.length === 0) return cover ? 'An ambush, but nobody is surprised' : 'Each sees the other';
    return surprised.length === exposed.length
      ? 'Everyone is surprised'
      : `${namesOf(surprised)} ${surprised.length > 1 ? 'are' : 'is'} surprised`;
  };

  const range =
    first === 'foes' ? 'unnoticed' : night ? 'night' : CLOSE_COUNTRY.includes(ground.terrain) ? 'close' : 'open';
  return {
    distance: rollNotation(DISTANCES[range], diceFor(play, `${key}|distance`)),
    stealth,
    lookouts: lookouts.map(({ traveller, role, total, against, noticed }) => ({
      traveller: traveller.id,
      role,
      total,
      against,
      noticed,
    })),
    first,
    spotters: [...new Set([...early, ...trackers].map(({ traveller }) => traveller.id))],
    surprised: surprised.map(({ id }) => id),
    alone: alone?.id ?? null,
    initiativeBonus: ahead && first === 'party' && !meeting.stealthy ? SCOUT_INITIATIVE : 0,
    verdict: verdict(),
  };
}
