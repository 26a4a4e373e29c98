import { eachRecord, inSteps, type OldRecords } from '../reshape';

const isGift = ({ type, told }: OldRecords) => type === 'supplies.gained' && told?.startsWith('The party gained ');

/**
 * The encounter on the card lists the stages that have been shown. A gift that it has given loses its line for now,
 * because gifts are now told when their encounter ends, and it would be told twice.
 */
const listStagesShown = eachRecord('day', (day, key) => {
  if (!day.encounter) return { [key]: day };
  const { clueTold, ...encounter } = day.encounter;
  const shown = [...new Set([clueTold && 'clue', encounter.stage])].filter(Boolean);
  const gift = encounter.boonsGiven ? day.events.findLast(isGift) : undefined;
  const events = day.events.filter((event: unknown) => event !== gift);
  return { [key]: { ...day, events, encounter: { ...encounter, shown } } };
});

/** An encounter that is put off can keep a picture. */
const addPostponedPicture = eachRecord('party', (party, key) => ({
  [key]: { ...party, postponed: party.postponed && { ...party.postponed, picture: null } },
}));

export const reshapeEncounters = inSteps(listStagesShown, addPostponedPicture);
