import { Check, Pencil, Sunrise } from 'lucide-react';
import { useState } from 'react';
import { Later, later } from '@/components/player/later';
import { OpenPart } from '@/components/rules/change';
import { RulesPage } from '@/components/rules/rules-page';
import { Button } from '@/components/ui/button';
import { useGm, useTable } from '@/lib/client/store';
import type { Part } from '@/lib/ruleset/parts';
import { RulesetFile } from './ruleset-file';
import { useLatestRules } from './use-latest-rules';

const RuleEditor = later(async () => (await import('./rule-editor')).RuleEditor);

/** The rules that the party will have from the next dawn, which the GM can change where they are read. */
export function RulesTab() {
  const settings = useTable((table) => table.rules);
  const ruleset = useLatestRules();
  const waiting = useGm((gm) => gm.nextRuleset !== null);
  const [changing, setChanging] = useState(false);
  const [part, setPart] = useState<Part | null>(null);

  return (
    <OpenPart value={changing ? setPart : null}>
      <RulesPage rules={{ ...settings, ruleset, hexMiles: ruleset.hexMiles }}>
        <div className="my-1 flex flex-wrap gap-2">
          <Button onClick={() => setChanging(!changing)}>
            {changing ? <Check aria-hidden /> : <Pencil aria-hidden />}
            {changing ? 'Done' : 'Change the rules'}
          </Button>
          <RulesetFile ruleset={ruleset} />
        </div>
        {changing && (
          <p>Each rule that you can change now has a pencil. A change takes effect at dawn, and can be undone.</p>
        )}
        {waiting && (
          <p role="status" className="flex items-center gap-2 font-semibold text-ember">
            <Sunrise aria-hidden className="size-5 shrink-0" /> These rules take effect at dawn. Today is played by the
            old ones.
          </p>
        )}
      </RulesPage>
      {part && (
        <Later>
          <RuleEditor part={part} onClose={() => setPart(null)} />
        </Later>
      )}
    </OpenPart>
  );
}
