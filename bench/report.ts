import type { Rig } from './rig';

export interface Row {
  measure: string;
  ours: string;
  /** What it should be, and whether it is. */
  target?: [words: string, met: boolean];
  /** Our figure as a share of the best that is quoted for boardgame.io or Colyseus. */
  ofBestPeer?: number;
}

export type Section = (rig: Rig) => AsyncGenerator<Row>;

export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** A figure that has a ceiling. */
export const atMost = (measure: string, value: number, most: number, unit: string, bestPeer?: number): Row => ({
  measure,
  ours: `${figure(value)} ${unit}`,
  target: [`${most} ${unit}`, value <= most],
  ofBestPeer: bestPeer && value / bestPeer,
});

/** Milliseconds at the usual size, and at ten times it. */
export const scaled = (measure: string, usual: number, tenfold: number): Row => ({
  measure,
  ours: `${figure(usual)} ms; tenfold, ${figure(tenfold)} ms`,
});

const line = (measure: string, ours: string, target: string, verdict: string, peer: string) =>
  `${measure.padEnd(62)} ${ours.padEnd(32)} ${target.padEnd(20)} ${verdict.padEnd(7)} ${peer}`.trimEnd();

export const HEADING = line('Measure', 'Hexmarch', 'Target', '', 'To the best peer');

export const printed = ({ measure, ours, target, ofBestPeer }: Row): string =>
  line(
    measure,
    ours,
    target?.[0] ?? '',
    target ? (target[1] ? 'met' : 'MISSED') : '',
    ofBestPeer ? `${figure(ofBestPeer)} ×` : '',
  );
