import clsx from 'clsx';
import { send } from '@/lib/client/connection';
import type { Reveal } from '@/lib/protocol/views';
import { VOTES, type Vote } from '@/lib/terms/encounter';
import { RevealArt } from './reveal-art';
import { RevealWords } from './reveal-words';
import styles from './reveal.module.css';
import { Voters } from './voters';

function Ballot({ traveller, votes, choice }: { traveller: string } & NonNullable<Reveal['vote']>) {
  return (
    <div role="group" aria-label="The party’s vote" className="rise sticky -bottom-5 bg-table px-4 pt-2 pb-3">
      <p className="capitals mb-1.5 text-muted">
        {choice ? `The party’s choice: ${VOTES[choice]}` : 'What do you do? The GM decides'}
      </p>
      <div className="grid grid-cols-4 gap-1">
        {(Object.keys(VOTES) as Vote[]).map((vote) => (
          <button
            key={vote}
            type="button"
            aria-pressed={votes[traveller] === vote}
            disabled={choice !== null}
            onClick={() => send({ type: 'encounter.vote', traveller, vote })}
            className={clsx(
              'grid min-h-16 grid-cols-1 content-center rounded-lg border-2 border-transparent text-[15px] font-semibold transition duration-120 aria-pressed:border-ember',
              vote === choice ? 'bg-paper text-ink' : 'bg-raised',
            )}
          >
            {VOTES[vote]} <Voters vote={vote} votes={votes} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** What the shared screen shows, at a phone's size, with this traveller's vote. */
export function PhoneReveal({ reveal, traveller }: { reveal: Reveal; traveller: string }) {
  const { sign, sighting, named, picture, vote } = reveal;
  return (
    <section
      aria-label="Reveal"
      data-mood={named?.mood}
      className={clsx('@container -mx-4 -mt-1 bg-table', styles.dark, named && styles[named.mood])}
    >
      {named ? (
        <>
          <div className="relative h-[min(87cqw,34dvh)] overflow-hidden">
            <RevealArt
              key={`${named.name} ${named.mood}`}
              named={named}
              picture={picture}
              className="right-0 -bottom-[14%] h-[124%]"
            />
          </div>
          <div className="px-4 pt-2 pb-4 text-[max(17px,4.9cqw)]">
            <RevealWords named={named} />
          </div>
        </>
      ) : (
        <p
          key={reveal.stage}
          dir="auto"
          className={clsx(
            'rise grid content-center px-6 py-8 text-center font-serif leading-tight text-balance wrap-anywhere italic',
            sighting ? 'min-h-[min(18rem,45dvh)] text-[min(1.875rem,8cqw)]' : 'min-h-44 text-2xl',
          )}
        >
          {sighting ?? sign}
        </p>
      )}
      {vote && <Ballot traveller={traveller} {...vote} />}
    </section>
  );
}
