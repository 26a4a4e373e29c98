import type { Campaign } from '@/lib/campaign/campaign';
import { partyDice } from '@/lib/campaign/treks';
import type { Dice } from '@/lib/dice/dice';
import { FULL_DECK } from '@/lib/travel/encounters/deck';
import type { Play } from '@/lib/travel/play';
import type { Trek } from '@/lib/travel/trek';

/**
 * Sets a trek up for real play, as opposed to a forecast: it has the party's dice and every encounter, and waits for
 * players.
 */
export const playOf = ({ seats }: Campaign, partyId: string, trek: Trek, dice: Dice): Play => ({
  trek,
  dice: partyDice(dice, partyId),
  deck: FULL_DECK,
  pages: [],
  hasPlayer: ({ id }) => Boolean(seats[id]?.holder),
});
