import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Tick } from '@/components/ui/field';
import { NumberField } from '@/components/ui/number-field';
import { useDraft } from '@/lib/client/drafts';
import type { CommandOf } from '@/lib/commands/all';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { DEATH_LEVEL } from '@/lib/terms/characters';

interface Props {
  traveller: TravellerView;
  dead: boolean;
  onClose: () => void;
}

export function ConditionDialog({ traveller, dead, onClose }: Props) {
  const draft = useDraft<Omit<CommandOf<'traveller.correct'>, 'type' | 'traveller'>>(`condition ${traveller.id}`, {});
  const { changes, change } = draft;
  const figure = (key: 'exhaustion' | 'daysWithoutFood' | 'xp') => ({
    value: changes[key] ?? traveller[key],
    onChange: (value: number) => change({ [key]: value }),
  });

  return (
    <ConfirmCommand
      title={`Correct ${traveller.sheet.name}`}
      action="Save"
      command={{ type: 'traveller.correct', traveller: traveller.id, ...changes }}
      draft={draft}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          label="Exhaustion"
          step={1}
          max={DEATH_LEVEL - 1}
          disabled={changes.dead ?? dead}
          {...figure('exhaustion')}
        />
        <NumberField label="Days without food" {...figure('daysWithoutFood')} />
        <NumberField label="XP from travel" step={1} {...figure('xp')} />
      </div>
      <Tick
        label="Dead"
        hint="The dead take no role and need no food. Untick it to bring them back."
        checked={changes.dead ?? dead}
        onChange={(event) => change({ dead: event.target.checked })}
      />
    </ConfirmCommand>
  );
}
