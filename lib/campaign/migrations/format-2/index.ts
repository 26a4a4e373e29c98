import { inSteps } from '../reshape';
import { reshapeEncounters } from './encounters';
import { typeEvents } from './events';
import { gatherKey } from './key-entries';
import { addNewFields } from './new-fields';
import { keyUnderOwners } from './owners';
import { reshapePartyAndDay } from './party-and-day';
import { signPins } from './pin-signatures';
import { writeRuleset } from './ruleset';
import { splitTableUses } from './table-uses';
import { gatherThrows } from './throws';

/** Each step is in a file of its own, and gets the records as the one before it left them. */
export const toFormat2 = inSteps(
  signPins,
  splitTableUses,
  reshapeEncounters,
  gatherThrows,
  addNewFields,
  typeEvents,
  reshapePartyAndDay,
  writeRuleset,
  gatherKey,
  keyUnderOwners,
);
