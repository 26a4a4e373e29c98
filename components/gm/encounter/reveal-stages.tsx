import clsx from 'clsx';
import { Check } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTable } from '@/lib/client/store';
import type { Script } from '@/lib/content/parts';
import type { Stage } from '@/lib/terms/encounter';
import { listed } from '@/lib/text/figures';
import { nextStage, type LiveEncounter } from './live-encounter';
import { NextWords } from './next-words';
import { useReveal } from './use-reveal';
import { Votes } from './votes';

export const STAGE_WORDING: Record<Stage, { name: string; action: string; passage: keyof Script }> = {
  clue: { name: 'Clue', action: 'Tell the lookout', passage: 'clue' },
  sign: { name: 'Sign', action: 'Reveal the sign', passage: 'sign' },
  sighting: { name: 'Sighting', action: 'Reveal the sighting', passage: 'sighting' },
  name: { name: 'Name', action: 'Reveal the name', passage: 'readAloud' },
};

function Showing({ heading, name, children }: { heading: string; name?: string; children: string }) {
  return (
    <p className="rounded-lg bg-raised px-3 py-1.5 wrap-anywhere">
      <span className="capitals block text-ember">{heading}</span>{' '}
      {name && <b className="block font-serif text-xl font-semibold">{name}</b>}{' '}
      <span className="block font-serif text-[17px] leading-[1.25] whitespace-pre-line italic">{children}</span>
    </p>
  );
}

/** The reveal's stages, any of which can be jumped to, with the words that are showing and those that come next. */
export function RevealStages({ encounter }: { encounter: LiveEncounter }) {
  const { stages, stage, opening } = encounter;
  const spotters = useTable(({ roster }) => listed(opening.spotters.map((id) => roster[id]?.name ?? '')));
  const onPhone = useTable(({ roster }) => opening.spotters.some((id) => roster[id]?.seated));
  const told = onPhone ? `Told to ${spotters} alone` : `Tell ${spotters} yourself`;
  const reached = stage ? stages.indexOf(stage) : -1;
  const next = nextStage(encounter);
  const { reveal } = useReveal(encounter);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (stage) section.current?.scrollIntoView({ block: 'nearest' });
  }, [stage]);

  return (
    <section ref={section} aria-label="Reveal" className="cramped:scroll-mb-20">
      <ol className="flex" hidden={stages.length === 1}>
        {stages.map((id, index) => (
          <li key={id} className="group flex flex-auto items-center last:flex-none">
            <button
              type="button"
              aria-current={id === stage ? 'step' : undefined}
              onClick={() => reveal(id)}
              className={clsx(
                'flex min-h-11 items-center gap-2 rounded-lg px-1.5 font-semibold transition duration-120 hover:bg-raised @max-md:gap-1 @max-md:px-0.5 @max-md:text-sm',
                index > reached + 1 && 'text-muted',
              )}
            >
              <span
                aria-hidden
                className={clsx(
                  'grid size-6.5 @max-[22rem]:size-5 place-items-center rounded-full text-sm',
                  index <= reached
                    ? 'bg-line'
                    : id === next
                      ? 'border-2 border-ember text-ember'
                      : 'border border-edge',
                )}
              >
                {index <= reached ? <Check className="size-4" /> : index + 1}
              </span>
              {STAGE_WORDING[id].name}
            </button>
            <span className="flex-1 @md:mx-1 border-t border-line group-last:hidden" />
          </li>
        ))}
      </ol>
      <div aria-live="polite">
        {stage && (
          <Showing
            heading={stage === 'clue' ? told : 'On every screen now'}
            name={stage === 'name' ? encounter.name : undefined}
          >
            {encounter[STAGE_WORDING[stage].passage]}
          </Showing>
        )}
      </div>
      {next && (
        <NextWords
          encounter={encounter}
          stage={next}
          heading={next === 'clue' ? `Next, to ${spotters} alone` : 'Next, to everyone'}
        />
      )}
      <Votes encounter={encounter} />
    </section>
  );
}
