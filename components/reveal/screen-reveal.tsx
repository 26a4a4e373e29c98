import clsx from 'clsx';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Reveal } from '@/lib/protocol/views';
import { VOTES, type Vote } from '@/lib/terms/encounter';
import { RevealArt } from './reveal-art';
import { RevealWords } from './reveal-words';
import styles from './reveal.module.css';
import { Voters } from './voters';

function Tally({ votes, choice }: NonNullable<Reveal['vote']>) {
  return (
    <ul aria-label="The party’s vote" className="rise grid grid-cols-4 gap-3 font-sans type-9.5">
      {(Object.keys(VOTES) as Vote[]).map((vote) => (
        <li
          key={vote}
          aria-current={vote === choice}
          className={clsx(
            'rounded-[0.4em] pt-2 pb-3 text-center font-semibold transition duration-200',
            vote === choice ? 'bg-paper text-ink' : 'bg-raised',
            choice && vote !== choice && 'text-muted',
          )}
        >
          {VOTES[vote]} <Voters vote={vote} votes={votes} />
        </li>
      ))}
    </ul>
  );
}

/** Nobody can scroll a television, so the text shrinks until it fits. `size` is in spacing steps. */
function Fitted({ size, className, children }: { size: number; className?: string; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const room = box.current!;
    const text = room.firstElementChild as HTMLElement;
    const fit = () => {
      for (let steps = size; steps > 2; steps *= 0.94) {
        room.style.fontSize = `calc(var(--spacing) * ${steps})`;
        if (text.offsetHeight <= room.clientHeight) break;
      }
    };
    fit();
    void document.fonts.ready.then(fit);
  });
  return (
    <div ref={box} className={clsx('flex min-h-0 flex-1 items-center', className)}>
      <div className="w-full">{children}</div>
    </div>
  );
}

/** The sign as a caption over the map, then the sighting in the dark, then the name. */
export function ScreenReveal({ reveal }: { reveal: Reveal }) {
  const { sign, sighting, named, picture, vote } = reveal;
  const tally = vote && <Tally {...vote} />;

  if (named) {
    return (
      <section
        key="name"
        aria-label="Reveal"
        data-mood={named.mood}
        className={clsx('absolute inset-0 overflow-hidden', styles[named.mood])}
      >
        <div className={clsx('absolute inset-0 bg-table', styles.dark)} />
        <RevealArt
          key={`${named.name} ${named.mood}`}
          named={named}
          picture={picture}
          className="right-0 bottom-0 w-full"
        />
        <div className="absolute inset-y-0 left-[5.7%] flex w-[44%] flex-col gap-6 pt-14 pb-20">
          <Fitted size={11.5} className={vote ? undefined : 'mb-12'}>
            <RevealWords named={named} />
          </Fitted>
          {tally}
        </div>
      </section>
    );
  }
  if (reveal.stage === 'sighting') {
    return (
      <section
        key="sighting"
        aria-label="Reveal"
        className={clsx('absolute inset-0 flex flex-col gap-8 bg-table/97 px-[14%] py-24 text-center', styles.dark)}
      >
        <Fitted size={20} className="font-serif text-balance wrap-anywhere italic">
          <p dir="auto" className={clsx('leading-[1.2] [--named:0ms]', styles.words)}>
            {sighting}
          </p>
        </Fitted>
        {tally}
      </section>
    );
  }
  return (
    <section
      key="sign"
      aria-label="Reveal"
      className={clsx(
        'absolute inset-x-0 bottom-0 flex flex-col bg-linear-to-t from-table from-75% px-[12%] pt-28 pb-12 text-center',
        vote ? 'h-134' : 'h-106',
        styles.dark,
      )}
    >
      <Fitted size={16} className="font-serif leading-[1.2] text-balance wrap-anywhere italic">
        <p dir="auto" className={clsx('[--named:0ms]', styles.name)}>
          {sign}
        </p>
      </Fitted>
      {tally}
    </section>
  );
}
