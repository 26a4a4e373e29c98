import type { Migration } from '../format';
import { eachRecord, type OldRecords } from '../reshape';

/** A pin was signed with a name. It now belongs to the traveller who has that name, if exactly one has. */
export const signPins: Migration = (saved) => {
  const travellers = saved.records
    .filter(({ key }) => key.startsWith('travellers/'))
    .map(({ value }) => value as OldRecords);
  return eachRecord('pins', (pin, key) => {
    const namesakes = travellers.filter((traveller) => traveller?.sheet?.name === pin.by);
    return { [key]: { ...pin, traveller: namesakes.length === 1 ? namesakes[0]!.id : null } };
  })(saved);
};
