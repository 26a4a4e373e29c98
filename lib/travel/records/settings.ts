import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { EDITIONS } from '@/lib/terms/characters';
import { OPEN_DEFAULTS } from '@/lib/terms/open-settings';
import { TONE_CHANCES, TONES } from '@/lib/terms/tones';
import { SEASONS } from '@/lib/terms/weather';

/** How one table likes to play, whatever its ruleset. */
export const Settings = z.object({
  edition: z.enum(EDITIONS),
  season: z.enum(SEASONS),
  /** Off, every day is clear unless the GM says otherwise. */
  weather: stored.flag,
  /** In hexes. */
  sight: z.literal([0, 1, 2]),
  /** Phones and the shared screen get only what can be seen from where the party is. */
  noMap: stored.flag.optional(),
  blindNavigation: stored.flag,
  /** Navigation checks after the morning's roll by themselves. */
  autoNavigation: stored.flag,
  /** The percent chance that an encounter check which succeeds brings anything. Players are not told it. */
  danger: z.literal([100, 50, 25, 0]),
  /** The mix of the built-in entries, if the GM has chosen one. Players are not told it. */
  tones: z.record(z.enum(TONES), z.literal<number[]>(Object.values(TONE_CHANCES))).optional(),
  /** Creatures that are met roll for how they take to the party. */
  reactions: stored.flag.optional(),
  /** The day stops for the GM to type each d100. */
  gmRollsD100: stored.flag,
  /** The day stops for the table to roll each save that it brings. */
  tableRollsSaves: stored.flag,
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = {
  ...OPEN_DEFAULTS,
  danger: 100,
  gmRollsD100: false,
  tableRollsSaves: false,
};
