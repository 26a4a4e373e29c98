import { Eye, Flag, Gift, Pause, Play, Tent } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { send } from '@/lib/client/connection';
import { useDraft } from '@/lib/client/drafts';
import { useGm, useTable } from '@/lib/client/store';
import type { CommandOf } from '@/lib/commands/all';
import { NextStep } from '../play/panel';
import { useShortcut } from '../shell/use-shortcut';
import { useDaylight } from '../use-daylight';
import { boonsOf, nextStage, useIdentity, type LiveEncounter } from './live-encounter';
import { outcomeOf, type Outcome } from './outcome';
import { OutcomeFields } from './outcome-fields';
import { STAGE_WORDING } from './reveal-stages';
import { useReveal } from './use-reveal';

/** The next stage of the reveal, then any boons, and last the ending. */
export function EncounterSteps({ encounter }: { encounter: LiveEncounter }) {
  const turn = useGm((gm) => gm.turn);
  const daylight = useDaylight();
  const underWay = useTable(({ day }) => day.time === 'day');
  const spotter = useTable(
    ({ roster }) => encounter.opening.spotters.length === 1 && roster[encounter.opening.spotters[0]!]?.name,
  );
  const draft = useDraft<Partial<Outcome> & { cutShortAt?: LiveEncounter['stage'] }>(
    'ending',
    {},
    useIdentity(encounter),
  );
  const { cutShortAt, ...said } = draft.value;
  const words = useReveal(encounter);
  const stage = nextStage(encounter);
  const reveal = stage ? () => words.reveal(stage) : null;
  useShortcut('reveal', reveal);

  if (stage && reveal && cutShortAt !== encounter.stage && encounter.choice !== 'avoid') {
    const action = stage === 'clue' && spotter ? `Tell ${spotter}` : STAGE_WORDING[stage].action;
    return (
      <>
        <NextStep onTake={reveal}>
          <Eye /> <span className="truncate">{words.isBlank(stage) ? `Skip the ${stage}` : action}</span>
        </NextStep>
        <Button onClick={() => draft.change({ cutShortAt: encounter.stage })}>
          <Flag /> Skip to the ending
        </Button>
      </>
    );
  }

  const outcome = outcomeOf(encounter, said);
  const end = (next: CommandOf<'encounter.end'>['next']) => async () =>
    (await send({ type: 'encounter.end', turn, ...outcome, next })).ok && draft.discard();
  const owed = encounter.boons.length > 0 && !encounter.boonsGiven;
  const give = encounter.boons.length > 1 ? 'Give all of it' : `Give ${boonsOf(encounter)}`;
  const goOn = daylight ? 'Continue the day' : 'Finish the night';
  return (
    <>
      <OutcomeFields encounter={encounter} outcome={outcome} onSay={draft.change} />
      <NextStep onTake={owed ? () => send({ type: 'encounter.bestow' }) : end('go-on')}>
        {owed ? <Gift /> : <Play />} {owed ? give : goOn}
      </NextStep>
      <div className="flex gap-2 *:flex-1 *:px-2 empty:hidden">
        {owed && <Button onClick={end('go-on')}>Go on without</Button>}
        {underWay && !owed && (
          <Button onClick={end('pause')}>
            <Pause /> Stop the clock
          </Button>
        )}
        {daylight && (
          <Button onClick={end('camp')}>
            <Tent /> Camp here
          </Button>
        )}
      </div>
    </>
  );
}
