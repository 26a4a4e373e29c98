import type { DAY_COMMANDS } from '@/lib/protocol/commands/day';
import { refuse } from '@/lib/protocol/refusals';
import { playOn, step } from '../day';
import { stopDay, tell } from '../play';
import { isExplored } from '../position';
import { campHere, refuseDuringEncounter, resolve, resolveDay, rest, travelOn } from '../resolve';
import { DEATH_LEVEL } from '../tables/characters';
import { assignGiven, travellerNamed, type Handlers } from './handler';

type Steps = Extract<keyof typeof DAY_COMMANDS, `${'day' | 'weather' | 'supper' | 'death'}.${string}`>;

export const DAY: Handlers<Pick<typeof DAY_COMMANDS, Steps>> = {
  'day.plan': {
    who: 'gm',
    step: 'Change the plan',
    run({ campaign }, { mode, pace, extraHours, conditions, speedFactor, explorers, watch }) {
      const { party, day } = campaign;
      if (mode === 'explore' && isExplored(campaign, party.position.hex)) {
        refuse('not-now', 'This hex is already explored. Move on to another first.');
      }
      if (explorers && explorers[0] === explorers[1]) refuse('not-now', 'The explorers are two different travellers.');
      for (const id of [...(explorers ?? []), ...(watch ? [watch] : [])]) travellerNamed(campaign, id);
      assignGiven(party, { mode, pace, conditions, speedFactor, explorers, watch });
      assignGiven(day, { extraHours });
    },
  },
  'weather.set': {
    who: 'gm',
    step: 'Change the weather',
    run({ campaign }, { weather, when }) {
      if (when === 'today') campaign.day.weather = weather;
      else campaign.party.nextWeather = weather;
    },
  },
  'day.resolve': { who: 'gm', step: 'Resolve the day', run: (turn, { until }) => resolveDay({ ...turn, until }) },
  'day.travel': { who: 'gm', step: 'Travel on', run: travelOn },
  'day.camp': { who: 'gm', step: 'Camp here', run: campHere },
  'day.spend': {
    who: 'gm',
    step: 'Spend time',
    run(turn, { hours }) {
      const { campaign } = turn;
      refuseDuringEncounter(campaign);
      if (campaign.day.phase === 'dawn') step(turn);
      if (campaign.day.phase !== 'march') refuse('not-now', 'Camp is made, so there is no more of the day to spend.');
      rest(campaign, hours);
      stopDay(campaign, campaign.day.stop ?? { kind: 'paused' });
    },
  },
  'supper.waive': {
    who: 'gm',
    step: 'Waive the shortfall',
    run(turn) {
      const { day } = turn.campaign;
      if (day.stop?.kind !== 'shortfall') refuse('not-now', 'Nobody is going short.');
      day.supper = 'waive';
      day.stop = null;
      resolve(turn);
    },
  },
  'death.rule': {
    who: 'gm',
    step: 'Rule on a death',
    run(turn, { dies }) {
      const { campaign } = turn;
      const { stop } = campaign.day;
      if (stop?.kind !== 'death') return refuse('not-now', 'Nobody is dying.');
      const traveller = campaign.travellers[stop.traveller];
      if (dies && traveller) {
        Object.assign(traveller, { dead: true, exhaustion: DEATH_LEVEL });
        tell(campaign, {
          type: 'traveller.died',
          told: `${traveller.sheet.name} died of exhaustion.`,
          about: traveller.id,
        });
      }
      campaign.day.stop = null;
      playOn(turn);
    },
  },
};
