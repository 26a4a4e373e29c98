import { send } from '@/lib/client/connection';
import { useDraft } from '@/lib/client/drafts';
import { useGm } from '@/lib/client/store';
import type { Script } from '@/lib/content/parts';
import { UNNAMED, type Stage } from '@/lib/terms/encounter';
import { useIdentity, type LiveEncounter } from './live-encounter';

/** The words of each stage as the card shows them, and the tap that sends exactly those. */
export function useReveal(encounter: LiveEncounter) {
  const turn = useGm((gm) => gm.turn);
  const draft = useDraft<Script>('words to reveal', encounter, useIdentity(encounter));
  const unnamed = UNNAMED[encounter.kind === 'feature' ? 'feature' : 'meeting'];

  function wordsOf(stage: Stage): Partial<Script> {
    const { name, readAloud } = draft.value;
    return stage === 'name' ? { name: name.trim() || unnamed, readAloud } : { [stage]: draft.value[stage].trim() };
  }
  const isBlank = (stage: Stage) => stage !== 'name' && wordsOf(stage)[stage] === '';
  const typed = { ...draft.changes, ...('name' in draft.changes && wordsOf('name')) };

  return {
    draft,
    unnamed,
    isBlank,
    /** A stage whose words have been rubbed out is skipped. */
    async reveal(stage: Stage) {
      const script = { ...typed, ...wordsOf(stage) };
      const { ok } = await send(
        isBlank(stage) ? { type: 'encounter.edit', turn, script } : { type: 'encounter.reveal', turn, stage, script },
      );
      if (ok) draft.discard();
    },
    /** Saving a blank stage would remove it, and put another under a tap that is already on its way. */
    async save(stage: Stage) {
      if (!draft.changed || isBlank(stage)) return;
      if ((await send({ type: 'encounter.edit', turn, script: typed }, { unnoticed: true })).ok) draft.discard();
    },
  };
}
