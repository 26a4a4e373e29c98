import { Chips } from '@/components/ui/chips';
import { TextField } from '@/components/ui/field';
import { useGm } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import type { Consequence } from '@/lib/terms/encounter';
import { markKey } from '@/lib/terms/key';
import type { LiveEncounter } from './live-encounter';
import { isLair, rumourOf, type Outcome } from './outcome';

interface Props {
  encounter: LiveEncounter;
  outcome: Outcome;
  onSay: (said: Partial<Outcome>) => void;
}

/** What an encounter leaves behind it. A discovery stays on the map anyway, and so does a lair that is not cleared. */
export function ConsequenceFields({ encounter, outcome: { leaves, rumour }, onSay }: Props) {
  const { kind, hex } = encounter;
  const hasLair = useGm((gm) => markKey(hex, 'lair') in gm.places);
  const lives = (kind === 'creatures' || kind === 'written') && !isLair(encounter) && !hasLair;
  const options: { value: Consequence | 'rumour'; label: string }[] = [
    ...(lives || leaves.includes('lair') ? [{ value: 'lair', label: 'A lair' } as const] : []),
    { value: 'rumour', label: 'A rumour' },
    ...(kind === 'feature' ? [] : [{ value: 'meeting', label: 'A meeting' } as const]),
  ];
  return (
    <div className="mt-1.5 grid w-full grid-cols-1 gap-2">
      <Chips
        label="It leaves in this hex"
        options={options}
        chosen={rumour === undefined ? leaves : [...leaves, 'rumour']}
        onChange={(chosen) =>
          onSay({
            leaves: chosen.filter((each) => each !== 'rumour'),
            rumour: chosen.includes('rumour') ? (rumour ?? rumourOf(encounter)) : undefined,
          })
        }
      />
      {rumour !== undefined && (
        <TextField
          label="The party reads in its leads"
          maxLength={LIMITS.lineLength}
          value={rumour}
          onChange={({ target }) => onSay({ rumour: target.value })}
        />
      )}
    </div>
  );
}
