import { Glyph } from '@/components/ui/glyph';
import { useAtHome } from '@/components/ui/parties';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { contactWords } from '@/lib/narration/events/time';
import type { StopView } from '@/lib/protocol/gm-view';
import { ENTRANCE_GLYPH } from '@/lib/terms/maps';
import { counted, decimal, listed } from '@/lib/text/figures';
import { D100Form } from '../d100-form';
import { Entries } from '../key/entries';
import { ClocksDue } from '../time/clocks-due';
import { Remedies } from './remedies';
import { STOPS } from './stops';

function lack({ food, water, feed }: Extract<StopView, { kind: 'shortfall' }>): string {
  const wants = [
    food > 0 && `${counted(food, 'day’s', 'days’')} food`,
    water > 0 && `${counted(water, 'gallon')} of water`,
    feed > 0 && `${decimal(feed)} lb of feed`,
  ].filter((want) => want !== false);
  return wants.length > 0
    ? `The party lacks ${listed(wants)}. Nobody has come to harm yet.`
    : 'There is now enough to go round.';
}

function account(stop: StopView, name: string, where: string, atHome: boolean): string | null {
  switch (stop.kind) {
    case 'encounter':
    case 'saves':
    case 'found':
    case 'clock':
      return null;
    case 'd100':
      return 'Roll your own dice for an encounter, or let Hexmarch roll.';
    case 'navigation':
      return `${name} must find the way on. To type a real die, tap their name.`;
    case 'mover':
      return `${contactWords(stop, atHome ? 'Those at home' : undefined)} ${stop.words}`;
    case 'arrived':
      return `The party is ${where}.`;
    case 'blocked':
      return 'The party cannot enter the next hex on its route.';
    case 'halted':
      return 'The party’s speed is 0. Camp and rest, or under Party find a mount for whoever cannot walk.';
    case 'corrected':
      return 'The party has learnt that it strayed, and its map has been put right.';
    case 'shortfall':
      return lack(stop);
    case 'death':
      return `${name} would reach the sixth level of exhaustion, which is death. Nothing happens until you say.`;
    case 'ruling':
      return `${stop.name}: ${stop.words}`;
    case 'paused':
      return 'The day waits for you.';
  }
}

const OPEN_TO_CHANGE: StopView['kind'][] = ['arrived', 'mover', 'blocked', 'corrected', 'paused'];

function bringIntoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

/** Why the day is waiting, and what can be done about it. */
export function StopCard({ stop }: { stop: StopView }) {
  const turn = useGm((gm) => gm.turn);
  const hex = useGm((gm) => gm.party.hex);
  const where = useTable((table) => table.day.where);
  const name = useTable((table) => ('traveller' in stop && table.roster[stop.traveller]?.name) || '');
  const atHome = useAtHome();
  const isPassing = useGm((gm) => stop.kind === 'arrived' && gm.party.onward !== null);
  const { title, glyph } = isPassing ? { title: 'At the entrance', glyph: ENTRANCE_GLYPH } : STOPS[stop.kind];

  return (
    <section
      ref={bringIntoView}
      aria-label="Stop"
      className="rise grid grid-cols-1 gap-2 rounded-xl border border-ember/60 bg-raised p-3.5"
    >
      <h3 className="flex items-center gap-2.5 font-serif text-2xl leading-tight font-semibold">
        <Glyph name={glyph} className="text-ember" /> {title}
      </h3>
      <p className="wrap-anywhere">
        {account(stop, name, where, atHome)}{' '}
        {OPEN_TO_CHANGE.includes(stop.kind) && !isPassing && !atHome && (
          <span className="text-muted">Tap the map for a new route.</span>
        )}
      </p>
      {stop.kind === 'found' && <Entries hex={null} />}
      {stop.kind === 'clock' && <ClocksDue clocks={stop.clocks} />}
      {stop.kind === 'arrived' && <Entries hex={hex} />}
      {stop.kind === 'd100' && <D100Form key={turn} onFace={(face) => send({ type: 'encounter.d100', turn, face })} />}
      {stop.kind === 'shortfall' && <Remedies food={stop.food > 0} water={stop.water > 0} />}
    </section>
  );
}
