import { FileDown } from 'lucide-react';
import { FileButton } from '@/components/import/file-button';
import { readChosenRuleset, unreachable } from '@/components/import/read-chosen';
import { useReading } from '@/components/import/use-reading';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { download } from '@/lib/client/download';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { listed } from '@/lib/text/figures';

async function save(ruleset: Ruleset): Promise<undefined> {
  const { SCHEMA_FILE, writeRuleset } = await import('@/lib/ruleset/file/write').catch(unreachable);
  const text = writeRuleset(ruleset, `${location.origin}/${SCHEMA_FILE}`);
  const href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
  download(href, `${ruleset.name}.yaml`);
  URL.revokeObjectURL(href);
}

/** What becomes of each kind of thing that the new rules have no place for. */
const FATES = {
  roles: 'Whoever holds one will have no role.',
  terrains: 'A hex that is painted with one will play as the terrain that it is like.',
  supplies: 'What is in store is kept, in case they come back.',
  afflictions: 'Whoever has one is cured.',
} as const;

function Losses({ from, to }: { from: Ruleset; to: Ruleset }) {
  return (Object.keys(FATES) as (keyof typeof FATES)[]).map((kind) => {
    const gone = Object.entries<{ name?: string | undefined }>(from[kind] ?? {}).filter(([id]) => !to[kind]?.[id]);
    return (
      gone.length > 0 && (
        <p key={kind} className="break-words">
          These {kind} go: {listed(gone.map(([id, { name = id }]) => name))}. {FATES[kind]}
        </p>
      )
    );
  });
}

/** Saves the rules as a file, and replaces them with a file's. It goes in a row of buttons that wraps. */
export function RulesetFile({ ruleset }: { ruleset: Ruleset }) {
  const { result: chosen, refusal, start } = useReading<Ruleset>();
  const close = () => start(Promise.resolve(undefined));
  const { run, pending, refusal: problem } = useCommand(close);
  return (
    <>
      <Button onClick={() => start(save(ruleset))}>
        <FileDown aria-hidden /> Export
      </Button>
      <FileButton onFiles={([file]) => start(readChosenRuleset(file))}>Import</FileButton>
      <Problem className="basis-full">{refusal}</Problem>
      {chosen && (
        <Confirm
          title={`Play by “${chosen.name}”?`}
          action="Use these rules"
          pending={pending}
          problem={problem}
          onConfirm={() => run({ type: 'ruleset.set', ruleset: chosen })}
          onClose={close}
        >
          <p className="font-serif break-words italic">{chosen.summary}</p>
          <Losses from={ruleset} to={chosen} />
          <p className="text-muted">The file replaces all of the present rules at dawn. This can be undone.</p>
        </Confirm>
      )}
    </>
  );
}
