import * as z from 'zod';
import { stored } from '@/lib/input/stored';

/** A party's name and its volume of the journal, both of which outlast it. */
export const Volume = z.object({ name: stored.words, number: stored.count });
export type Volume = z.infer<typeof Volume>;

/** The first party has no record of its own until it is renamed. */
export const FIRST_VOLUME: Volume = { name: 'The party', number: 0 };

/** The journal's pages are numbered in one run, of which each volume has this many. */
export const PAGES_A_VOLUME = 100_000;

export const pageNumber = ({ number }: Volume, day: number): number => number * PAGES_A_VOLUME + day;
