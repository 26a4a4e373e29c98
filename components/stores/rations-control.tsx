import { Segmented } from '@/components/ui/segmented';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';

const SHARES = [
  { value: 1, label: 'Full' },
  { value: 0.5, label: 'Half' },
] as const;

const KINDS = [
  { kind: 'food', label: 'Food ration' },
  { kind: 'water', label: 'Water ration' },
] as const;

export function RationsControl() {
  const rations = useTable((table) => table.supplies.rations);
  return (
    <div className="grid grid-cols-2 gap-3">
      {KINDS.map(({ kind, label }) => (
        <div key={kind}>
          <p className="capitals mb-1.5 text-muted">{label}</p>
          <Segmented
            label={label}
            options={SHARES}
            value={rations[kind]}
            onChange={(share) => send({ type: 'rations.set', [kind]: share })}
          />
        </div>
      ))}
    </div>
  );
}
