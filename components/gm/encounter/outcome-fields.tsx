import { Select, Tick } from '@/components/ui/field';
import { ENDINGS, type Ending } from '@/lib/terms/encounter';
import { duration, SPANS } from '../durations';
import { ConsequenceFields } from './consequence-fields';
import type { LiveEncounter } from './live-encounter';
import { isLair, type Outcome } from './outcome';

interface Props {
  encounter: LiveEncounter;
  outcome: Outcome;
  onSay: (said: Partial<Outcome>) => void;
}

export function OutcomeFields({ encounter, outcome, onSay }: Props) {
  const { ending, hours, awardXp, cleared } = outcome;
  const spans = [...new Set([0, hours, ...SPANS])].sort((a, b) => a - b);
  return (
    <div className="rise col-span-full flex flex-wrap items-end gap-x-3">
      <Select
        label="How it ended"
        className="flex-[1_1_7rem]"
        value={ending}
        onChange={(event) => onSay({ ending: event.target.value as Ending })}
      >
        {Object.entries(ENDINGS).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      {encounter.occasion !== 'night' && (
        <Select
          label="It took"
          className="flex-[1_1_7rem]"
          value={hours}
          onChange={(event) => onSay({ hours: Number(event.target.value) })}
        >
          {spans.map((span) => (
            <option key={span} value={span}>
              {duration(span)}
            </option>
          ))}
        </Select>
      )}
      {encounter.xp > 0 && (
        <Tick
          label={`Award ${encounter.xp.toLocaleString('en')} XP`}
          checked={awardXp}
          onChange={() => onSay({ awardXp: !awardXp })}
        />
      )}
      {isLair(encounter) && (
        <Tick label="The lair is cleared" checked={cleared} onChange={() => onSay({ cleared: !cleared })} />
      )}
      <ConsequenceFields {...{ encounter, outcome, onSay }} />
    </div>
  );
}
