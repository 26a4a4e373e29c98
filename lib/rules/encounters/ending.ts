import { KNOWLEDGE } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import { within } from '@/lib/hex/hex';
import { UNNAMED, type Boon, type Encounter, type Ending } from '@/lib/terms/encounter';
import { clock, counted, listed } from '@/lib/terms/figures';
import { LIMITS } from '@/lib/terms/limits';
import { placeKey } from '@/lib/terms/places';
import { learn } from '../chart';
import { clipped } from '../clipped';
import { settled, tell } from '../play';
import { BANDS } from '../tables/bands';
import { SILVER_A_GOLD } from '../tables/supplies';
import { present } from '../travellers';
import { isKeyedToHex, keyedPlace } from './d100';
import { furthestShown, isThreat, meetingOf, xpOf } from './meeting';

function giveBoon(campaign: Campaign, { kind, amount }: Boon): void {
  const { party } = campaign;
  const { stores } = party;
  switch (kind) {
    case 'food':
      stores.food += amount;
      return;
    case 'water':
      campaign.day.foundWater += Math.max(0, stores.water + amount - stores.waterCapacity);
      stores.water = Math.min(stores.waterCapacity, stores.water + amount);
      return;
    case 'money':
      stores.purse += amount * SILVER_A_GOLD;
      return;
    case 'shortcut':
      party.shortcut += amount;
      return;
    case 'reveal':
      for (const hex of within(party.position.hex, amount)) learn(campaign, hex, KNOWLEDGE.seen);
      return;
    case 'rest':
      for (const traveller of present(campaign)) traveller.exhaustion = Math.max(0, traveller.exhaustion - amount);
  }
}

export function bestow(campaign: Campaign, encounter: Encounter): void {
  encounter.boonsGiven = true;
  for (const boon of encounter.boons) giveBoon(campaign, boon);
}

const GIFTS: Record<Boon['kind'], (amount: number) => string> = {
  food: (amount) => `${amount} lb of food`,
  water: (amount) => `${amount} gal of water`,
  money: (amount) => `${amount} gp`,
  shortcut: (amount) => `a shortcut of ${counted(amount, 'mile')}`,
  reveal: () => 'a knowledge of the country round about',
  rest: () => 'fresh strength',
};

/** Gifts are told only when their encounter leaves the card, so that the journal has the meeting first. */
export function tellOfGifts(campaign: Campaign, { boons, boonsGiven }: Encounter): void {
  if (!boonsGiven) return;
  const gifts = listed(boons.map(({ kind, amount }) => GIFTS[kind](amount)));
  tell(campaign, { type: 'supplies.gained', told: `The party gained ${gifts}.` });
}

/** What exploring finds stays on the map. A lair that was never named to the table stays there unseen. */
function leaveOnMap(campaign: Campaign, encounter: Encounter, cleared: boolean): void {
  const { hex, occasion, name, glyph, readAloud, doing, clue } = encounter;
  if (isKeyedToHex(encounter)) delete campaign.places[placeKey(hex, 'encounter')];
  const kind = encounter.kind === 'feature' ? 'feature' : 'lair';
  if (occasion !== 'exploring' || (kind === 'lair' && !isThreat(encounter))) return;

  const key = placeKey(hex, kind);
  if (cleared && kind === 'lair') {
    delete campaign.places[key];
    return;
  }
  const landmark = keyedPlace(campaign, hex, kind) ? undefined : campaign.places[key];
  if (landmark) {
    Object.assign(landmark, { text: clipped(`${name}. ${readAloud}`, LIMITS.textLength), secret: doing });
    return;
  }
  // What was rolled in a place's stead takes over neither its clues nor the party's knowledge of it.
  const keyed = encounter.rerolls === 0 ? campaign.places[key] : undefined;
  const known = kind === 'feature' || encounter.shown.includes('name') || keyed?.hidden === false;
  const clues = [...(keyed?.clues ?? (clue ? [clipped(clue, LIMITS.lineLength)] : []))];
  const meeting = kind === 'lair' ? meetingOf(encounter) : null;
  campaign.places[key] = { hex, kind, name, glyph, text: readAloud, secret: doing, clues, hidden: !known, meeting };
}

const OUTCOMES: Record<Ending, string> = {
  fought: 'It came to a fight.',
  talked: 'Words settled it.',
  avoided: 'They went round.',
  fled: 'They fled.',
  passed: '',
};

/** The journal tells no more than the table was shown. */
function account(campaign: Campaign, encounter: Encounter): string {
  const { kind, name, readAloud, occasion } = encounter;
  const stage = furthestShown(encounter);
  const when = occasion === 'night' ? 'In the night' : `At ${clock(campaign.day.hours)}`;
  const quoted = (text: string) => (text ? ` “${text.replaceAll('“', '‘').replaceAll('”', '’')}”` : '');
  if (kind === 'feature') return `${when} they discovered ${name}.${quoted(readAloud)}`;
  if (stage === 'name' && name === UNNAMED.meeting) return `${when} something stirred.${quoted(readAloud)}`;
  if (stage === 'name')
    return `${when} they ${kind === 'creatures' ? 'met' : 'came upon'} ${name}.${quoted(readAloud)}`;
  return `${when} something crossed their path.${stage === 'sign' || stage === 'sighting' ? quoted(encounter[stage]) : ''}`;
}

export function endEncounter(campaign: Campaign, ending: Ending, awardXp: boolean, cleared: boolean): void {
  const { day, party } = campaign;
  const encounter = settled(day.encounter!);
  const { kind, name, glyph, band, foes, opening, clue } = encounter;
  const stage = furthestShown(encounter);
  const travellers = present(campaign);
  const share = awardXp && travellers.length > 0 ? Math.floor(xpOf(encounter) / travellers.length) : 0;
  for (const traveller of travellers) traveller.xp += share;

  const told = [account(campaign, encounter), OUTCOMES[ending], share > 0 && `Each earned ${share} XP.`];
  const who = listed(foes.map((foe) => `${foe.count} ${foe.name}`));
  const secret = [name, who, band && BANDS[band].name, opening.verdict, encounter.doing];
  if (encounter.shown.includes('clue')) {
    for (const about of opening.spotters) tell(campaign, { type: 'clue.found', told: clue, about, confided: true });
  }
  const unseen = kind !== 'feature' && (stage === undefined || stage === 'clue');
  const unnoticed = unseen && ending === 'passed' && share === 0 && !encounter.boonsGiven;
  tell(campaign, {
    type: 'encounter.met',
    ...(!unnoticed && { told: told.filter(Boolean).join(' ') }),
    secret: secret.filter(Boolean).join(' · '),
  });
  tellOfGifts(campaign, encounter);

  leaveOnMap(campaign, encounter, cleared);
  if (stage === 'name') party.lastReveal = { day: day.number, name, glyph };
  day.encounter = null;
}
