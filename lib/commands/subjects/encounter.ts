import * as z from 'zod';
import { face, glyph, id, keysOf, line, name, nothing, someOf, text, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { CONSEQUENCES, ENDINGS, STAGES, VOTES } from '@/lib/terms/encounter';
import { changeThrow, d100Subject } from '@/lib/travel/checks/throws';
import { playOn } from '@/lib/travel/day/phases';
import { campHere, resolve, spendTime } from '@/lib/travel/day/resolve';
import { leaveBehind } from '@/lib/travel/encounters/consequences';
import {
  beginEncounter,
  isKeyedToHex,
  keyedMeeting,
  reckonOpening,
  rolledAs,
  rollMeeting,
} from '@/lib/travel/encounters/d100';
import { markMet, swapsFor, withCounts } from '@/lib/travel/encounters/deck';
import { bestow, endEncounter, putCardOver, tellOfGifts } from '@/lib/travel/encounters/ending';
import { isUpForVote, meetingOf, writtenMeeting } from '@/lib/travel/encounters/meeting';
import { preparedMeeting } from '@/lib/travel/encounters/prepared';
import { keyedAt } from '@/lib/travel/key/entries';
import { travellerPresent } from '@/lib/travel/named';
import { believedPosition } from '@/lib/travel/navigation/belief';
import { encounterOf, note, stopDay } from '@/lib/travel/play';
import type { Encounter, Meeting, Occasion } from '@/lib/travel/records/meeting';
import { isAfterDark } from '@/lib/travel/time/clock';
import { present } from '@/lib/travel/travellers/travellers';
import { type Trek } from '@/lib/travel/trek';
import { assignGiven, command, refuseDuringEncounter, refuseWithoutParty, turnToken, type Playing } from '../handler';
import { hoursOfADay } from './day';
import { addLead } from './party-record';
import { preparedOf } from './prepared';

/** The prefix of the dice key for an encounter that the GM called for. */
const CALLED = 'called|';

const MOST_TRIES = 2_000;

const onTheCard = (trek: Trek): Encounter => encounterOf(trek) ?? refuse('stale', 'That encounter is over.');

/** Puts another meeting on the card. The one that it replaces was never met, so it can be drawn again. */
function replaceCard(playing: Playing, old: Encounter, meeting: Meeting): void {
  tellOfGifts(playing.trek, old);
  if (meeting.entryId !== old.entryId) markMet(playing.trek, old, false);
  beginEncounter(playing, meeting, old.occasion, old.key, old.rerolls + 1);
}

/** An encounter that the GM called for leaves the day as it found it; any other lets the day go on. */
function carryOn(playing: Playing, { key }: Encounter, pause = false): void {
  const { trek } = playing;
  trek.day.stop = null;
  if (trek.day.phase === 'dawn') return;
  if (pause || key.startsWith(CALLED) || present(trek).length === 0) stopDay(trek, { kind: 'paused' });
  else playOn(playing);
}

function setAside(playing: Playing, putOff: boolean): Encounter {
  const encounter = onTheCard(playing.trek);
  note(playing.trek, { type: 'encounter.dropped', name: encounter.name, putOff });
  tellOfGifts(playing.trek, encounter);
  return encounter;
}

/** Rolls until the d100 gives something, since the GM asked for an encounter. */
function rollUntilSomething(playing: Playing, key: string, occasion: Occasion): Meeting {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const meeting = rollMeeting(playing, `${key}|${tries}`, occasion);
    if (meeting) return meeting;
  }
  return refuse('not-now', 'Every roll for this place gave nothing. Check your tables, or write an encounter.');
}

const script = z
  .strictObject({
    name,
    glyph,
    clue: text,
    sign: text,
    sighting: text,
    readAloud: text,
    doing: text,
    wants: text,
    wayThrough: text,
  })
  .partial()
  .optional();

const onTurn = z.strictObject({ turn: turnToken });
/** With `turn`, the command is refused if another window has put a different encounter on the card. */
const onAnyTurn = onTurn.partial();

export const ENCOUNTER = {
  /** Answers a stop for the d100 with the GM's own die. */
  'encounter.d100': command({
    fields: onTurn.extend({ face: face(100) }),
    who: 'gm',
    step: 'Type the d100',
    play(playing, { face }) {
      const { day } = playing.trek;
      const [due] = day.due;
      if (day.stop?.kind !== 'd100' || due?.kind !== 'd100') return refuse('not-now', 'No d100 is wanted.');
      changeThrow(playing.trek, d100Subject(due.key), { faces: [face] });
      resolve(playing);
    },
  }),
  /**
   * Stops the day for an encounter now: the one written here or `prepared`, else the one put off unless a `fresh` one is asked
   * for, else a roll of the d100.
   */
  'encounter.call': command({
    fields: z.strictObject({ script, prepared: id.optional(), fresh: z.boolean().optional() }),
    who: 'gm',
    step: 'Call an encounter',
    play(playing, { script, prepared, fresh }) {
      const { trek } = playing;
      const { day, party } = trek;
      refuseDuringEncounter(trek);
      refuseWithoutParty(trek);
      // A death or a ruling that was waiting for the GM waits again afterwards; other stops come back by themselves.
      if (day.stop?.kind === 'death' || day.stop?.kind === 'ruling') day.due.unshift({ kind: 'stop', stop: day.stop });
      const key = `${CALLED}${day.called++}`;
      const occasion = isAfterDark(trek) ? 'night' : 'called';
      if (script) return beginEncounter(playing, writtenMeeting(script), occasion, key);
      if (prepared) {
        preparedOf(trek, prepared);
        return beginEncounter(playing, preparedMeeting(trek, prepared), occasion, key);
      }
      if (party.postponed && !fresh) {
        beginEncounter(playing, party.postponed, occasion, key);
        party.postponed = null;
        return;
      }
      const lair = keyedMeeting(trek, party.position.hex, 'lair');
      const meeting = lair ?? rollUntilSomething(playing, key, occasion);
      beginEncounter(playing, meeting, lair ? 'exploring' : occasion, key);
    },
  }),
  /** `script` is the stage's words as the GM's card shows them, so that no others can go in their place. */
  'encounter.reveal': command({
    fields: onAnyTurn.extend({ stage: z.enum(STAGES), script }),
    who: 'gm',
    step: 'Reveal',
    play({ trek }, { stage, script = {} }) {
      const encounter = onTheCard(trek);
      assignGiven(encounter, script);
      if (!encounter.shown.includes(stage)) encounter.shown.push(stage);
      encounter.stage = stage;
    },
  }),
  /** Rolls the d100 again, or takes the GM's own die. */
  'encounter.reroll': command({
    fields: z.strictObject({ d100: face(100).optional() }),
    who: 'gm',
    step: 'Reroll the encounter',
    play(playing, { d100 }) {
      const old = onTheCard(playing.trek);
      const key = `${old.key}|reroll|${old.rerolls}`;
      refuseWithoutParty(playing.trek);
      if (old.kind === 'feature') return replaceCard(playing, old, playing.deck.feature(playing, key)!.meeting);
      if (d100 === undefined) return replaceCard(playing, old, rollUntilSomething(playing, key, old.occasion));

      changeThrow(playing.trek, d100Subject(key), { faces: [d100] });
      const meeting = rollMeeting(playing, key, old.occasion);
      if (meeting) return replaceCard(playing, old, meeting);
      tellOfGifts(playing.trek, old);
      markMet(playing.trek, old, false);
      carryOn(playing, old);
    },
  }),
  'encounter.swap': command({
    fields: z.strictObject({ entry: id }),
    who: 'gm',
    step: 'Swap the encounter',
    play(playing, { entry }) {
      const old = onTheCard(playing.trek);
      const meeting = swapsFor(playing.trek, old).find(({ entryId }) => entryId === entry);
      if (!meeting) return refuse('missing', 'That entry does not suit this place and party.');
      markMet(playing.trek, meeting, true);
      replaceCard(playing, old, rolledAs(meeting, old));
    },
  }),
  /** `counts` are in the order of the foes. `blank` first clears the card, for the GM to write their own. */
  'encounter.edit': command({
    fields: onAnyTurn.extend({
      script,
      counts: z.array(whole(1, LIMITS.creatureCount)).max(LIMITS.rowCreatures).optional(),
      stealthy: z.boolean().optional(),
      picture: id.nullable().optional(),
      blank: z.boolean().optional(),
    }),
    who: 'gm',
    step: 'Edit the encounter',
    play(playing, { script = {}, counts, stealthy, picture, blank }) {
      const { trek } = playing;
      if (blank) {
        const old = onTheCard(trek);
        replaceCard(playing, old, { ...writtenMeeting(), ...(old.kind === 'feature' && { kind: old.kind }) });
      }
      const encounter = onTheCard(trek);
      assignGiven(encounter, { ...script, stealthy, picture });
      if (counts) encounter.foes = withCounts(trek, encounter, counts);
      if (counts || stealthy !== undefined) reckonOpening(playing, encounter);
    },
  }),
  /** Putting an encounter off, like dropping it, lets the day go on as if nothing had been rolled. */
  'encounter.postpone': command({
    fields: onTurn,
    who: 'gm',
    step: 'Put off the encounter',
    play(playing) {
      const { party } = playing.trek;
      if (party.postponed) refuse('not-now', `${party.postponed.name} is already put off. Drop this one, or play it.`);
      const { kind, occasion, hex } = onTheCard(playing.trek);
      if (kind === 'feature' || (occasion === 'exploring' && keyedAt(playing.trek, hex, 'lair')))
        refuse('not-now', 'This belongs to its hex, and cannot be put off. Drop it instead.');
      const encounter = setAside(playing, true);
      if (isKeyedToHex(encounter)) putCardOver(playing.trek, encounter, 'encounter');
      const { picture, boons, boonsGiven } = encounter;
      party.postponed = { ...meetingOf(encounter), picture, boons: boonsGiven ? [] : boons };
      carryOn(playing, encounter);
    },
  }),
  'encounter.drop': command({
    fields: onTurn,
    who: 'gm',
    step: 'Drop the encounter',
    play(playing) {
      const encounter = setAside(playing, false);
      markMet(playing.trek, encounter, false);
      carryOn(playing, encounter);
    },
  }),
  'encounter.vote': command({
    fields: z.strictObject({ traveller: id, vote: keysOf(VOTES) }),
    who: 'seat',
    step: 'Vote',
    play({ trek }, { traveller, vote }) {
      const encounter = encounterOf(trek);
      // The refusal is the same whether or not there is an encounter, so a player cannot learn of one by trying to
      // vote.
      if (!encounter || !isUpForVote(encounter) || encounter.choice)
        return refuse('stale', 'There is nothing to vote on.');
      encounter.votes[travellerPresent(trek, traveller).id] = vote;
    },
  }),
  'encounter.choose': command({
    fields: z.strictObject({ vote: keysOf(VOTES) }),
    who: 'gm',
    step: 'Choose for the party',
    play: ({ trek }, { vote }) => (onTheCard(trek).choice = vote),
  }),
  /** Gives the party a good turn's boons. */
  'encounter.bestow': command({
    fields: nothing,
    who: 'gm',
    step: 'Give the boon',
    play({ trek }) {
      const encounter = onTheCard(trek);
      if (encounter.boonsGiven || encounter.boons.length === 0) refuse('stale', 'There is nothing more to give.');
      bestow(trek, encounter);
    },
  }),
  /** `cleared` takes a lair off the map. A `rumour` joins the party's leads, where the party believes that it is. */
  'encounter.end': command({
    fields: onTurn.extend({
      ending: keysOf(ENDINGS),
      hours: hoursOfADay,
      awardXp: z.boolean(),
      cleared: z.boolean().optional(),
      leaves: someOf(CONSEQUENCES).optional(),
      rumour: line.min(1, 'cannot be blank').optional(),
      next: z.enum(['go-on', 'camp', 'pause']),
    }),
    who: 'gm',
    step: 'End the encounter',
    edit: (editing, { rumour }) =>
      rumour && addLead(editing, { text: rumour, hex: believedPosition(editing.trek.party).hex }),
    play(playing, { ending, hours, awardXp, cleared = false, leaves = [], next }) {
      const { trek } = playing;
      const encounter = onTheCard(trek);
      endEncounter(trek, encounter, ending, awardXp, cleared);
      for (const consequence of leaves) leaveBehind(trek, encounter, consequence);
      spendTime(trek, hours);
      const survived = present(trek).length > 0;
      if (survived && next === 'camp') campHere(playing);
      else if (survived && next === 'go-on' && trek.day.phase !== 'dawn') resolve(playing);
      else carryOn(playing, encounter, true);
    },
  }),
};
