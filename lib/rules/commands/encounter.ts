import type { Campaign } from '@/lib/campaign/records';
import type { ENCOUNTER_COMMANDS } from '@/lib/protocol/commands/encounter';
import { refuse } from '@/lib/protocol/refusals';
import type { Encounter, Meeting } from '@/lib/terms/encounter';
import { placeKey } from '@/lib/terms/places';
import { playOn } from '../day';
import { beginEncounter, isKeyedToHex, keyedMeeting, reckonOpening, rolledAs, rollMeeting } from '../encounters/d100';
import { markMet, swapsFor, withCounts } from '../encounters/deck';
import { bestow, endEncounter, tellOfGifts } from '../encounters/ending';
import { isUpForVote, meetingOf, writtenMeeting } from '../encounters/meeting';
import { settled, stopDay, tell } from '../play';
import { campHere, refuseDuringEncounter, refuseWithoutParty, resolve, spendTime } from '../resolve';
import { changeThrow, d100Subject } from '../throws';
import { present } from '../travellers';
import { assignGiven, travellerPresent, type Handlers, type Turn } from './handler';

/** Starts the key of an encounter that the GM called for. */
const CALLED = 'called|';

const onTheCard = ({ day }: Campaign): Encounter => day.encounter ?? refuse('stale', 'That encounter is over.');

/** Puts another meeting on the card. The one that it replaces was never met, so it goes back in its pool. */
function replaceCard(turn: Turn, old: Encounter, meeting: Meeting): void {
  tellOfGifts(turn.campaign, old);
  if (meeting.entryId !== old.entryId) markMet(turn.campaign, old, false);
  beginEncounter(turn, meeting, old.occasion, old.key, old.rerolls + 1);
}

/** An encounter that the GM called for leaves the day as it found it; any other lets the day go on. */
function carryOn(turn: Turn, { key }: Encounter, pause = false): void {
  const { campaign } = turn;
  campaign.day.encounter = campaign.day.stop = null;
  if (campaign.day.phase === 'dawn') return;
  if (pause || key.startsWith(CALLED) || present(campaign).length === 0) stopDay(campaign, { kind: 'paused' });
  else playOn(turn);
}

function setAside(turn: Turn, why: string): Encounter {
  const encounter = settled(onTheCard(turn.campaign));
  tell(turn.campaign, { type: 'encounter.dropped', secret: `${encounter.name}: ${why}` });
  tellOfGifts(turn.campaign, encounter);
  return encounter;
}

/** Rolls until the d100 gives something, since the GM asked for an encounter. */
function rollSomething(turn: Turn, key: string, occasion: Encounter['occasion']): Meeting {
  let meeting: Meeting | null = null;
  for (let tries = 0; !meeting; tries++) meeting = rollMeeting(turn, `${key}|${tries}`, occasion);
  return meeting;
}

export const ENCOUNTER: Handlers<typeof ENCOUNTER_COMMANDS> = {
  'encounter.d100': {
    who: 'gm',
    step: 'Type the d100',
    run(turn, { face }) {
      const { day } = turn.campaign;
      const [due] = day.due;
      if (day.stop?.kind !== 'd100' || due?.kind !== 'd100') return refuse('not-now', 'No d100 is wanted.');
      changeThrow(turn.campaign, d100Subject(due.key), { faces: [face] });
      resolve(turn);
    },
  },
  'encounter.call': {
    who: 'gm',
    step: 'Call an encounter',
    run(turn, { script, fresh }) {
      const { campaign } = turn;
      const { day, party } = campaign;
      refuseDuringEncounter(campaign);
      refuseWithoutParty(campaign);
      // A death that was waiting for the GM waits again afterwards; other stops come back by themselves.
      if (day.stop?.kind === 'death') day.due.unshift({ kind: 'stop', stop: settled(day.stop) });
      const key = `${CALLED}${day.called++}`;
      const occasion = day.phase === 'rest' ? 'night' : 'called';
      if (script) return beginEncounter(turn, writtenMeeting(script), occasion, key);
      if (party.postponed && !fresh) {
        const { picture, ...meeting } = settled(party.postponed);
        beginEncounter(turn, meeting, occasion, key);
        onTheCard(campaign).picture = picture;
        party.postponed = null;
        return;
      }
      const lair = keyedMeeting(campaign, party.position.hex, 'lair');
      const meeting = lair ?? rollSomething(turn, key, occasion);
      beginEncounter(turn, meeting, lair ? 'exploring' : occasion, key);
    },
  },
  'encounter.reveal': {
    who: 'gm',
    step: 'Reveal',
    run({ campaign }, { stage, script = {} }) {
      const encounter = onTheCard(campaign);
      assignGiven(encounter, script);
      if (!encounter.shown.includes(stage)) encounter.shown.push(stage);
      encounter.stage = stage;
    },
  },
  'encounter.reroll': {
    who: 'gm',
    step: 'Reroll the encounter',
    run(turn, { d100 }) {
      const old = settled(onTheCard(turn.campaign));
      const key = `${old.key}|reroll|${old.rerolls}`;
      refuseWithoutParty(turn.campaign);
      if (old.kind === 'feature') return replaceCard(turn, old, turn.deck.feature(turn, key)!.meeting);
      if (d100 === undefined) return replaceCard(turn, old, rollSomething(turn, key, old.occasion));

      changeThrow(turn.campaign, d100Subject(key), { faces: [d100] });
      const meeting = rollMeeting(turn, key, old.occasion);
      if (meeting) return replaceCard(turn, old, meeting);
      tellOfGifts(turn.campaign, old);
      markMet(turn.campaign, old, false);
      carryOn(turn, old);
    },
  },
  'encounter.swap': {
    who: 'gm',
    step: 'Swap the encounter',
    run(turn, { entry }) {
      const old = settled(onTheCard(turn.campaign));
      const meeting = swapsFor(turn.campaign, old).find(({ entryId }) => entryId === entry);
      if (!meeting) return refuse('missing', 'That entry does not suit this place and party.');
      markMet(turn.campaign, meeting, true);
      replaceCard(turn, old, rolledAs(meeting, old));
    },
  },
  'encounter.edit': {
    who: 'gm',
    step: 'Edit the encounter',
    run(turn, { script = {}, counts, stealthy, picture, blank }) {
      const { campaign } = turn;
      if (blank) {
        const old = settled(onTheCard(campaign));
        replaceCard(turn, old, { ...writtenMeeting(), ...(old.kind === 'feature' && { kind: old.kind }) });
      }
      const encounter = onTheCard(campaign);
      assignGiven(encounter, { ...script, stealthy, picture });
      if (counts) encounter.foes = withCounts(campaign, settled(encounter), counts);
      if (counts || stealthy !== undefined) reckonOpening(turn, encounter);
    },
  },
  'encounter.postpone': {
    who: 'gm',
    step: 'Put off the encounter',
    run(turn) {
      const { party } = turn.campaign;
      if (party.postponed) refuse('not-now', `${party.postponed.name} is already put off. Drop this one, or play it.`);
      const { kind, occasion, hex } = onTheCard(turn.campaign);
      if (kind === 'feature' || (occasion === 'exploring' && placeKey(hex, 'lair') in turn.campaign.places))
        refuse('not-now', 'This belongs to its hex, and cannot be put off. Drop it instead.');
      const encounter = setAside(turn, 'put off');
      if (isKeyedToHex(encounter)) delete turn.campaign.places[placeKey(hex, 'encounter')];
      const { picture, boons, boonsGiven } = encounter;
      party.postponed = { ...meetingOf(encounter), picture, boons: boonsGiven ? [] : boons };
      carryOn(turn, encounter);
    },
  },
  'encounter.drop': {
    who: 'gm',
    step: 'Drop the encounter',
    run(turn) {
      const encounter = setAside(turn, 'dropped');
      markMet(turn.campaign, encounter, false);
      carryOn(turn, encounter);
    },
  },
  'encounter.vote': {
    who: 'seat',
    step: 'Vote',
    run({ campaign }, { traveller, vote }) {
      const { encounter } = campaign.day;
      // One answer whether or not there is an encounter, so that asking gives nothing away.
      if (!encounter || !isUpForVote(encounter) || encounter.choice)
        return refuse('stale', 'There is nothing to vote on.');
      encounter.votes[travellerPresent(campaign, traveller).id] = vote;
    },
  },
  'encounter.choose': {
    who: 'gm',
    step: 'Choose for the party',
    run: ({ campaign }, { vote }) => (onTheCard(campaign).choice = vote),
  },
  'encounter.bestow': {
    who: 'gm',
    step: 'Give the boon',
    run({ campaign }) {
      const encounter = onTheCard(campaign);
      if (encounter.boonsGiven || encounter.boons.length === 0) refuse('stale', 'There is nothing more to give.');
      bestow(campaign, encounter);
    },
  },
  'encounter.end': {
    who: 'gm',
    step: 'End the encounter',
    run(turn, { ending, hours, awardXp, cleared = false, next }) {
      const { campaign } = turn;
      const encounter = settled(onTheCard(campaign));
      endEncounter(campaign, ending, awardXp, cleared);
      spendTime(campaign, hours);
      const survived = present(campaign).length > 0;
      if (survived && next === 'camp') campHere(turn);
      else if (survived && next === 'go-on' && campaign.day.phase !== 'dawn') resolve(turn);
      else carryOn(turn, encounter, true);
    },
  },
};
