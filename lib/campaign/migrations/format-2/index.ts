import { inSteps } from '../reshape';
import { reshapeEncounters } from './encounters';
import { nameMaps } from './map-ids';
import { addNewFields } from './new-fields';
import { signPins } from './pin-signatures';
import { splitTableUses } from './table-uses';
import { gatherThrows } from './throws';

export const toFormat2 = inSteps(
  // Each step is in a file of its own.
  nameMaps,
  signPins,
  splitTableUses,
  reshapeEncounters,
  gatherThrows,
  addNewFields,
);
