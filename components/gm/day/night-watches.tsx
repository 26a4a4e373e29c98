import { Select } from '@/components/ui/field';
import { isPresent, useRoster } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { clock } from '@/lib/text/figures';

interface Props {
  label: string;
  hint?: string;
  nobody: string;
  value: string | null | undefined;
  onChange: (traveller: string | null) => void;
}

function Watcher({ nobody, value, onChange, ...labelled }: Props) {
  const present = useRoster().filter(isPresent);
  return (
    <Select {...labelled} value={value ?? ''} onChange={(event) => onChange(event.target.value || null)}>
      <option value="">{nobody}</option>
      {present.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}

/** Who keeps watch: one for the whole night, or one for each watch where the day is played by the watch. */
export function NightWatches() {
  const { watch, watches } = useTable((table) => table.day);
  const { nightChecks, rolesEachPeriod, periods, dusk } = useTable((table) => table.rules);
  if (!rolesEachPeriod) {
    return (
      <Watcher
        label="Night watch"
        hint={nightChecks ? 'They notice with passive Perception.' : 'Under these rules, nothing comes by night.'}
        nobody="Whoever suits it best"
        value={watch}
        onChange={(watch) => send({ type: 'day.plan', watch })}
      />
    );
  }

  function post(period: string, traveller: string | null) {
    const { [period]: _, ...others } = watches;
    void send({ type: 'day.plan', watches: traveller ? { ...others, [period]: traveller } : others });
  }

  return (
    <div className="grid grid-cols-2 gap-2">
      {periods
        .filter(({ start }) => start >= dusk)
        .map(({ id, name, start }) => (
          <Watcher
            key={id}
            label={`${name}, ${clock(start)}`}
            nobody="The sharpest"
            value={watches[id]}
            onChange={(traveller) => post(id, traveller)}
          />
        ))}
    </div>
  );
}
