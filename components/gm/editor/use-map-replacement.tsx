import { useState } from 'react';
import { Confirm } from '@/components/ui/confirm';
import { Tick } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { useGm, useTable } from '@/lib/client/store';
import type { CommandOf } from '@/lib/commands/all';
import { covers } from '@/lib/hex/layout';
import { counted, listed } from '@/lib/text/figures';
import { strandedTables } from './stranded-tables';

type Replacement = Omit<CommandOf<'map.replace'>, 'type' | 'keepKey'>;

/** Replaces the map, and asks first if a key, pins or tables depend on it. Render `question` outside any form. */
export function useMapReplacement(onDone: () => void) {
  const frame = useTable((table) => table.frame);
  const pins = useTable((table) => Object.keys(table.pins).length);
  const hasKey = useGm((gm) => gm.keyWritten);
  const hasMovers = useGm((gm) => gm.moversStamp !== '');
  const tables = useGm((gm) => strandedTables(gm, () => true));
  const entrances = useGm((gm) => Object.keys(gm.entrances).length);
  const [asked, setAsked] = useState<Replacement | null>(null);
  const [keep, setKeep] = useState(false);
  const { run, pending, refusal } = useCommand(onDone);

  const written = listed(
    [
      hasKey && 'hex key',
      hasMovers && 'movers',
      pins > 0 && counted(pins, 'pin'),
      entrances > 0 && counted(entrances, 'entrance'),
    ].filter((words) => words !== false),
  );
  const canKeep = Boolean(written && asked && covers(asked.atlas.frame, frame));
  const keepKey = canKeep && keep;

  const question = asked && (
    <Confirm
      title="Replace this map?"
      action="Replace it"
      pending={pending}
      problem={refusal}
      onConfirm={() => run({ type: 'map.replace', ...asked, keepKey })}
      onClose={() => setAsked(null)}
    >
      <p>The old map goes, with its regions and the places that it came with. {tables}</p>
      {written && (
        <p>
          {keepKey
            ? `The new map gets the old one’s ${written}.`
            : `The old map also takes ${hasKey || hasMovers ? 'its ' : ''}${written} with it.`}
        </p>
      )}
      {canKeep && (
        <Tick
          label="Keep the key and pins on the same hexes"
          hint="For a new drawing of the same country."
          checked={keep}
          onChange={({ target }) => setKeep(target.checked)}
        />
      )}
      <p className="text-muted">Undo brings everything back.</p>
    </Confirm>
  );

  const replace = (replacement: Replacement) =>
    written || tables ? setAsked(replacement) : void run({ type: 'map.replace', ...replacement });

  return { replace, question, pending, refusal };
}
