import { TextField } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { useGm } from '@/lib/client/store';
import type { CommandOf } from '@/lib/commands/all';
import { LIMITS } from '@/lib/input/limits';

type Addition = Omit<CommandOf<'maps.add'>, 'type' | 'name'>;

/** Adds a map beside the others. `nameField` asks what it is called, and may be left blank. */
export function useMapAddition(name: string, onName: (name: string) => void, onDone: () => void) {
  const { run, pending, refusal } = useCommand(onDone);
  const names = useGm((gm) => gm.maps).map((map) => map.name);
  let spare = names.length + 1;
  while (names.includes(`Map ${spare}`)) spare++;

  const nameField = (
    <TextField
      label="Name"
      hint="For a map that you add. Players see it once they have been there."
      placeholder={`Map ${spare}`}
      maxLength={LIMITS.nameLength}
      value={name}
      onChange={({ target }) => onName(target.value)}
    />
  );
  const add = (map: Addition) => void run({ type: 'maps.add', name: name.trim() || `Map ${spare}`, ...map });

  return { add, nameField, pending, refusal };
}
