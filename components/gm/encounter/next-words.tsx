import { tableUrl } from '@/lib/client/connection';
import { textOf } from '@/lib/client/drafts';
import { LIMITS } from '@/lib/input/limits';
import { toldVerdict, type Stage } from '@/lib/terms/encounter';
import type { LiveEncounter } from './live-encounter';
import { useReveal } from './use-reveal';

const WORDS =
  'block min-h-11 w-full rounded-lg border border-dashed border-edge px-3 py-2 font-serif leading-[1.25] placeholder:text-muted hover:bg-raised focus:border-solid focus:bg-table';

interface Props {
  encounter: LiveEncounter;
  stage: Stage;
  heading: string;
}

/** All that the next tap will send, to be changed where it stands. */
export function NextWords({ encounter, stage, heading }: Props) {
  const { draft, unnamed, save } = useReveal(encounter);
  const naming = stage === 'name';
  const verdict = naming && toldVerdict(encounter.opening);
  return (
    <div role="group" aria-label={heading} className="grid grid-cols-1 gap-1 pt-1.5" onBlur={() => save(stage)}>
      <p aria-hidden className="capitals px-3 wrap-anywhere text-muted">
        {heading}
      </p>
      {naming && (
        <input
          aria-label="What the table calls it"
          dir="auto"
          autoComplete="off"
          className={`${WORDS} text-xl font-semibold`}
          maxLength={LIMITS.nameLength}
          placeholder={unnamed}
          {...textOf(draft, 'name')}
        />
      )}
      <textarea
        aria-label="The next words"
        dir="auto"
        rows={3}
        className={`${WORDS} resize-none text-[17px] italic field-sizing-content`}
        maxLength={LIMITS.textLength}
        placeholder={naming ? 'Add words to read aloud, if you like.' : 'Left blank, this stage is skipped.'}
        {...textOf(draft, naming ? 'readAloud' : stage)}
      />
      {verdict && <p className="px-3 font-serif text-[17px] wrap-anywhere text-muted">{verdict}</p>}
      {naming && encounter.picture && (
        <img src={tableUrl(`images/${encounter.picture}`)} alt="Your picture" className="mx-3 h-16 w-fit rounded" />
      )}
    </div>
  );
}
