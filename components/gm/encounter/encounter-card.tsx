import type { ReactNode } from 'react';
import { Glyph } from '@/components/ui/glyph';
import { PaperCard } from '@/components/ui/paper-card';
import { orderWords } from '@/lib/narration/order';
import { reactionWords } from '@/lib/terms/encounter';
import { duration } from '../durations';
import { BandBar, BandReading } from './band-bar';
import { Foes } from './foes';
import { boonsOf, type LiveEncounter } from './live-encounter';
import { OpeningBand } from './opening-band';

const KINDS: Record<LiveEncounter['kind'], string> = {
  creatures: 'Creatures',
  hazard: 'A hazard',
  'good-turn': 'A good turn',
  feature: 'A discovery',
  written: 'Your own',
};

const OCCASIONS: Partial<Record<LiveEncounter['occasion'], string>> = {
  exploring: 'found by exploring',
  night: 'in the night',
};

function Fact({ name, children }: { name: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <>
      <dt className="capitals pt-[3px] text-ink-muted">{name}</dt>
      <dd className="font-serif text-[17px] leading-[1.25] wrap-anywhere whitespace-pre-line italic">{children}</dd>
    </>
  );
}

/** All that a GM needs to run an encounter with no book open. */
export function EncounterCard({ encounter }: { encounter: LiveEncounter }) {
  const { kind, occasion, name, glyph, d100, band, foes, xp, budget, hazard, opening, doing, wants, wayThrough } =
    encounter;
  const rolled = d100 !== null && band !== null && { d100, band };

  return (
    <PaperCard aside={rolled && <BandReading {...rolled} />}>
      {rolled && <BandBar {...rolled} />}
      <div className="flex items-center gap-3">
        <span className="hexagon -ml-1 grid size-18 shrink-0 place-items-center bg-ink text-paper">
          <Glyph name={glyph} className="size-11" />
        </span>
        <div className="min-w-0 leading-snug text-ink-muted [&_b]:text-ink">
          <h2 className="font-serif text-[1.75rem] leading-[1.1] font-semibold wrap-anywhere text-ink">{name}</h2>
          <p>
            {xp > 0 ? <b>{xp.toLocaleString('en')} XP</b> : KINDS[kind]}
            {xp > 0 && budget !== null && ` of a ${budget.toLocaleString('en')} budget`}
            {encounter.difficulty && `, ${encounter.difficulty.toLowerCase()} for this party`}
            {opening.distance > 0 && (
              <>
                {' · '}
                <span className="whitespace-nowrap">
                  <b>{opening.distance} ft</b> away
                </span>
              </>
            )}
            {OCCASIONS[occasion] && ` · ${OCCASIONS[occasion]}`}
          </p>
        </div>
      </div>
      {foes.length > 0 && <Foes encounter={encounter} />}
      <dl className="mt-2 grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1.5 border-t border-ink-muted/30 pt-2.5 empty:hidden">
        <Fact name="Order">{encounter.order && <span className="not-italic">{orderWords(encounter.order)}</span>}</Fact>
        <Fact name="Check">
          {hazard && (
            <span className="not-italic">
              {hazard.roll}, <b>DC {hazard.dc}</b>
            </span>
          )}
        </Fact>
        <Fact name="Failure">{hazard && <span className="not-italic">{hazard.cost}</span>}</Fact>
        <Fact name="Takes">
          {hazard && hazard.hours > 0 && <span className="not-italic">{duration(hazard.hours)}</span>}
        </Fact>
        <Fact name={foes.length > 0 ? 'Doing' : 'Truth'}>{doing}</Fact>
        <Fact name="Reaction">
          {encounter.reaction && (
            <span className="not-italic">
              <b>{encounter.reaction}</b> · {reactionWords(encounter.reaction)}
            </span>
          )}
        </Fact>
        <Fact name="Want">{wants}</Fact>
        <Fact name="Way by">{wayThrough}</Fact>
        <Fact name={encounter.boonsGiven ? 'Given' : 'Gives'}>{boonsOf(encounter)}</Fact>
      </dl>
      <OpeningBand opening={opening} />
    </PaperCard>
  );
}
