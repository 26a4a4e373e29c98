import { FileDown } from 'lucide-react';
import { FileButton } from '@/components/import/file-button';
import { readChosenRuleset, unreachable } from '@/components/import/read-chosen';
import { useReading } from '@/components/import/use-reading';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { download } from '@/lib/client/download';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { Replacement } from './replacement';

async function save(ruleset: Ruleset): Promise<undefined> {
  const { SCHEMA_FILE, writeRuleset } = await import('@/lib/ruleset/file/write').catch(unreachable);
  const text = writeRuleset(ruleset, `${location.origin}/${SCHEMA_FILE}`);
  const href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
  download(href, `${ruleset.name}.yaml`);
  URL.revokeObjectURL(href);
}

/** Saves the rules as a file, and replaces them with a file's. It goes in a row of buttons that wraps. */
export function RulesetFile({ ruleset }: { ruleset: Ruleset }) {
  const { result: chosen, refusal, start } = useReading<Ruleset>();
  const close = () => start(Promise.resolve(undefined));
  return (
    <>
      <Button onClick={() => start(save(ruleset))}>
        <FileDown aria-hidden /> Export
      </Button>
      <FileButton onFiles={([file]) => start(readChosenRuleset(file))}>Import</FileButton>
      <Problem className="basis-full">{refusal}</Problem>
      {chosen && (
        <Replacement next={chosen} command={{ type: 'ruleset.set', ruleset: chosen }} onClose={close}>
          The file replaces all of the present rules at dawn. This can be undone.
        </Replacement>
      )}
    </>
  );
}
