import { useId, type ReactNode } from 'react';
import { HouseRuling } from '@/components/rules/house-ruling';
import { Problem } from '@/components/ui/problem';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { useGm, useTable } from '@/lib/client/store';
import type { OpenSettings } from '@/lib/protocol/rules-view';
import type { Settings } from '@/lib/travel/records/settings';

type Settable = Omit<Settings, 'tones' | 'reactions' | 'noMap'> & { reactions: boolean; noMap: boolean } & Pick<
    OpenSettings,
    'climate'
  >;
type KeyOf<Value> = { [Key in keyof Settable]: Settable[Key] extends Value ? Key : never }[keyof Settable];

interface Explained {
  label: string;
  ruling?: boolean;
  /** What it does, in a line. */
  children: ReactNode;
}

interface RowProps extends Explained {
  /** The id of the control that the label works. */
  labels?: string;
  control: ReactNode;
  refusal: string | null;
}

export function SettingRow({ label, ruling, children, labels, control, refusal }: RowProps) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-1">
      <div className="min-w-0 flex-1 basis-56">
        <p>
          <label htmlFor={labels} className="mr-1.5 text-[17px] font-semibold">
            {label}
          </label>{' '}
          {ruling && <HouseRuling />}
        </p>
        <p className="text-muted">{children}</p>
      </div>
      {control}
      <Problem className="w-full">{refusal && `Not saved. ${refusal}`}</Problem>
    </div>
  );
}

function useSetting<Key extends keyof Settable>(key: Key) {
  const { reactions = false, noMap = false, ...others } = useGm((gm) => gm.settings);
  const settings: Settable = { ...others, reactions, noMap, climate: useTable((table) => table.rules.climate) };
  const value = settings[key];
  const { run, ...status } = useCommand();
  return { value, set: (next: Settable[Key]) => run({ type: 'settings.set', [key]: next }), ...status };
}

export function SwitchSetting({ name, ...explained }: Explained & { name: KeyOf<boolean> }) {
  const { value, set, refusal } = useSetting(name);
  const id = useId();
  const control = (
    <button id={id} type="button" role="switch" aria-checked={value} onClick={() => set(!value)} className="group h-11">
      <span className="flex w-13 rounded-full border border-edge p-1 transition duration-120 group-aria-checked:border-paper group-aria-checked:bg-paper">
        <span className="size-5 rounded-full bg-muted transition duration-120 group-aria-checked:translate-x-5.5 group-aria-checked:bg-ink motion-reduce:transition-none" />
      </span>
    </button>
  );
  return <SettingRow {...explained} labels={id} control={control} refusal={refusal} />;
}

export function ChoiceSetting<Key extends KeyOf<string | number>>({
  name,
  options,
  ...explained
}: Explained & { name: Key; options: readonly { value: Settable[Key]; label: ReactNode }[] }) {
  const { value, set, refusal } = useSetting(name);
  const control = (
    <Segmented label={explained.label} className="flex-wrap" options={options} value={value} onChange={set} />
  );
  return <SettingRow {...explained} control={control} refusal={refusal} />;
}
