import { eachRecord, inSteps } from '../reshape';

/** The map gets an id, which its pins name. Every map in the undo history gets the same one, as they shared their pins. */
export const nameMaps = inSteps(
  eachRecord('map', (map, key) => ({ [key]: { id: 'first', ...map } })),
  eachRecord('pins', (pin, key) => ({ [key]: { map: 'first', ...pin } })),
);
