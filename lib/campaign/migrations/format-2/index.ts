import { inSteps } from '../reshape';
import { reshapeEncounters } from './encounters';
import { nameMaps } from './map-ids';
import { splitTableUses } from './table-uses';

export const toFormat2 = inSteps(
  // Each step is in a file of its own.
  nameMaps,
  splitTableUses,
  reshapeEncounters,
);
