import { useEffect, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useDraft } from '@/lib/client/drafts';
import type { Part } from '@/lib/ruleset/parts';
import { checkName } from '@/lib/narration/rule-words';
import { changesBetween, clashes, withChanges, type Change } from '@/lib/ruleset/changes';
import { terrainName } from '@/lib/ruleset/lookups';
import { listOf, LISTS, unnamed, withIds, type ListedKind } from '@/lib/ruleset/parts';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { TERRAINS } from '@/lib/terms/terrain';
import { Faulty } from './blanks';
import { FORMS } from './forms/all';
import { Removal } from './removal';
import { Trial } from './trial';
import { useLatestRules } from './use-latest-rules';

const NO_CHANGES: { list: Change[] } = { list: [] };

/** The rules with an entry that is yet to be filled in, if the part is a new one. */
function withRoomFor(ruleset: Ruleset, { kind, id }: Part): Ruleset {
  const { fresh } = FORMS[kind];
  if (!fresh || id) return ruleset;
  const list = kind as ListedKind;
  return withChanges(ruleset, [{ path: LISTS[list], to: { ...listOf(ruleset, list), [unnamed(0)]: fresh(ruleset) } }]);
}

function nameOf(ruleset: Ruleset, kind: ListedKind, id: string): string {
  if (kind === 'terrain') return terrainName(ruleset, id);
  return listOf(ruleset, kind)[id]!.name ?? checkName(ruleset, ruleset.encounters.checks[id]!);
}

/**
 * One part of the rules as sentences to fill in. Its draft holds only what was changed, each with the value that it
 * replaced, so that other windows' changes show through and none is overwritten unseen.
 */
export function RuleEditor({ part, onClose }: { part: Part; onClose: () => void }) {
  const saved = useLatestRules();
  const draft = useDraft(`rule ${part.kind} ${part.id ?? ''}`, NO_CHANGES);
  const { run, pending, refusal, field, dismiss } = useCommand(onClose, draft);
  const [removing, setRemoving] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [refusal]);

  const { title, Blanks } = FORMS[part.kind];
  if (part.id && !listOf(saved, part.kind)[part.id]) {
    return (
      <Dialog title="This rule is gone" onClose={onClose}>
        It has been removed. If that is undone, whatever you typed will be here.
      </Dialog>
    );
  }

  const typed = draft.value.list;
  const start = withRoomFor(saved, part);
  const value = withChanges(start, typed);
  const asFirstSeen = (change: Change) => {
    const earlier = typed.find(({ path }) => path.join() === change.path.join());
    return earlier ? { ...change, from: earlier.from } : change;
  };
  const set = (ruleset: Ruleset) => draft.change({ list: changesBetween(start, ruleset).map(asFirstSeen) });
  const clashing = typed.filter((change) => clashes(start, change));
  const named = withIds(value);
  const changes = changesBetween(saved, named);
  // A new entry has an id of its own by the time that the server finds fault with it.
  const list = LISTS[part.kind as ListedKind] as string[] | undefined;
  const faulty = list && !part.id && field.length > list.length ? field.with(list.length, unnamed(0)) : field;
  const name = part.id && nameOf(saved, part.kind, part.id);
  const removable = part.id && !(part.kind === 'terrain' && part.id in TERRAINS);

  function discard() {
    draft.discard();
    onClose();
  }

  function keepMine() {
    draft.change({ list: changesBetween(start, value) });
    dismiss();
  }

  return (
    <Dialog wide className="max-w-5xl! pb-0" title={name || title} draft={draft} onClose={onClose}>
      <Form ref={form} onSubmit={() => (changes.length > 0 ? run({ type: 'ruleset.change', changes }) : discard())}>
        <div className="grid grid-cols-1 gap-5 md:grid-cols-[minmax(0,1fr)_13rem]">
          <div className="grid grid-cols-1 content-start gap-3 text-base">
            <Faulty value={faulty}>
              <Blanks rules={{ value, path: [], set }} id={part.id ?? unnamed(0)} />
            </Faulty>
          </div>
          <Trial saved={saved} changes={draft.changed ? changes : []} />
        </div>
        <div className="sticky bottom-0 z-1 flex flex-wrap items-center justify-end gap-2 border-t border-line bg-panel py-3">
          {clashing.length > 0 ? (
            <div className="flex w-full flex-wrap items-center justify-between gap-2">
              <Problem>Another window has changed this since you began. Cancel to keep its change.</Problem>
              <Button onClick={keepMine}>Use mine instead</Button>
            </div>
          ) : (
            <Problem className="w-full">{refusal && `Not saved. ${refusal}`}</Problem>
          )}
          {removable && (
            <Button look="quiet" className="mr-auto" onClick={() => setRemoving(true)}>
              Remove
            </Button>
          )}
          <Button onClick={discard}>Cancel</Button>
          <Button type="submit" look="primary" disabled={pending || clashing.length > 0}>
            Save
          </Button>
        </div>
      </Form>
      {removing && part.id && (
        <Removal
          ruleset={saved}
          kind={part.kind}
          id={part.id}
          name={name!}
          onRemoved={discard}
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}
