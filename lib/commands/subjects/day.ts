import * as z from 'zod';
import { between, id, keysOf, someOf, whole } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { timetableOf } from '@/lib/ruleset/timetable';
import { DEATH_LEVEL } from '@/lib/terms/characters';
import { MODES, MOST_EXTRA_HOURS } from '@/lib/terms/day';
import { HOME } from '@/lib/terms/parties';
import { CONDITION_IDS, WEATHER_IDS } from '@/lib/terms/weather';
import { beginDay, playOn } from '@/lib/travel/day/phases';
import { campHere, resolve, resolveDay, spendTime, travelOn } from '@/lib/travel/day/resolve';
import { isExplored } from '@/lib/travel/movement/position';
import { paceNamed, travellerNamed } from '@/lib/travel/named';
import { showNextNews } from '@/lib/travel/parties/at-home';
import { note, stopDay, whoIs } from '@/lib/travel/play';
import { couldDrinkFromRiver } from '@/lib/travel/survival/fresh-water';
import type { Trek } from '@/lib/travel/trek';
import { assignGiven, command, readyToGoOn, refuseDuringEncounter, turnToken } from '../handler';

const onTurn = z.strictObject({ turn: turnToken });
export const hoursOfADay = between(0, 24);

function shortfallOf({ day }: Trek) {
  return day.stop?.kind === 'shortfall' ? day.stop : refuse('not-now', 'Nobody is going short.');
}

export const DAY = {
  'day.plan': command({
    fields: z
      .strictObject({
        mode: keysOf(MODES),
        pace: id,
        extraHours: whole(0, MOST_EXTRA_HOURS),
        conditions: someOf(CONDITION_IDS),
        speedFactor: between(0.01, 100),
        explorers: z.tuple([id, id]).nullable(),
        watch: id.nullable(),
        /** By period, for all of them at once. */
        watches: z.record(id, id),
      })
      .partial(),
    who: 'gm',
    step: 'Change the plan',
    play({ trek }, { mode, pace, extraHours, conditions, speedFactor, explorers, watch, watches }) {
      const { ruleset, party, day } = trek;
      if (mode === 'explore' && isExplored(trek, party.position.hex))
        refuse('not-now', 'This hex is already explored. Move on to another first.');
      if (explorers && explorers[0] === explorers[1]) refuse('not-now', 'The explorers are two different travellers.');
      if (extraHours && timetableOf(ruleset).dusk + extraHours > 24)
        refuse('not-now', 'There are not that many hours left in a day.');
      if (Object.keys(watches ?? {}).some((period) => !ruleset.day.periods[period]))
        refuse('missing', 'The day has no such watch.');
      for (const id of [...(explorers ?? []), ...(watch ? [watch] : []), ...Object.values(watches ?? {})])
        travellerNamed(trek, id);
      assignGiven(party, {
        mode,
        pace: pace && paceNamed(trek, pace),
        conditions,
        speedFactor,
        explorers,
        watch,
        watches,
      });
      assignGiven(day, { extraHours });
    },
  }),
  'weather.set': command({
    fields: z.strictObject({ weather: z.enum(WEATHER_IDS), when: z.enum(['today', 'tomorrow']) }),
    who: 'gm',
    step: 'Change the weather',
    play({ trek }, { weather, when }) {
      if (when === 'today') trek.day.weather = weather;
      else trek.party.nextWeather = weather;
    },
  }),
  /**
   * Rolls for whoever has not, and plays on to the next stop or dawn. It also answers a stop with "go on": the
   * Navigator's check and the d100 roll by themselves, a shortfall is suffered, and a party with no route camps.
   * `until` stops the clock so many hours after setting out.
   */
  'day.resolve': command({
    fields: onTurn.extend({ until: hoursOfADay.optional() }),
    who: 'gm',
    step: 'Resolve the day',
    play: (playing, { until }) =>
      playing.partyId === HOME && playing.trek.day.stop
        ? showNextNews(playing)
        : resolveDay({ ...readyToGoOn(playing), until }),
  }),
  /** Resolves day after day until something stops one. */
  'day.travel': command({
    fields: onTurn,
    who: 'gm',
    step: 'Travel on',
    play: (playing) => travelOn(readyToGoOn(playing)),
  }),
  'day.camp': command({
    fields: onTurn,
    who: 'gm',
    step: 'Camp here',
    play: (playing) => campHere(readyToGoOn(playing)),
  }),
  'day.spend': command({
    fields: onTurn.extend({ hours: hoursOfADay }),
    who: 'gm',
    step: 'Spend time',
    play(playing, { hours }) {
      const { trek } = playing;
      refuseDuringEncounter(trek);
      if (trek.day.phase === 'dawn') beginDay(playing);
      if (trek.day.phase !== 'march') refuse('not-now', 'Camp is made, so there is no more of the day to spend.');
      note(trek, { type: 'time.spent', length: hours });
      spendTime(trek, hours);
      stopDay(trek, trek.day.stop ?? { kind: 'paused' });
    },
  }),
  /** The GM's say-so at a shortfall: everyone is fed and watered today. */
  'supper.waive': command({
    fields: onTurn,
    who: 'gm',
    step: 'Waive the shortfall',
    play(playing) {
      shortfallOf(playing.trek);
      Object.assign(playing.trek.day, { supper: 'waive', stop: null });
      resolve(readyToGoOn(playing));
    },
  }),
  'supper.drink-river': command({
    fields: onTurn,
    who: 'gm',
    step: 'Drink from the river',
    play(playing) {
      const { trek } = playing;
      if (shortfallOf(trek).water === 0 || !couldDrinkFromRiver(trek))
        refuse('not-now', 'There is no river or lake to drink from, or no need to.');
      trek.day.due.unshift({ kind: 'river' });
      trek.day.stop = null;
      resolve(readyToGoOn(playing));
    },
  }),
  'death.rule': command({
    fields: onTurn.extend({ dies: z.boolean() }),
    who: 'gm',
    step: 'Rule on a death',
    play(playing, { dies }) {
      const { trek } = playing;
      const { stop } = trek.day;
      if (stop?.kind !== 'death') return refuse('not-now', 'Nobody is dying.');
      const traveller = trek.travellers[stop.traveller];
      if (dies && traveller) {
        Object.assign(traveller, { dead: true, exhaustion: DEATH_LEVEL });
        note(trek, { type: 'traveller.died', who: whoIs(traveller) });
      }
      trek.day.stop = null;
      playOn(playing);
    },
  }),
};
