import { eachRecord, inSteps, type OldRecords } from '../reshape';

const withFields = (kind: string, fields: OldRecords) =>
  eachRecord(kind, (record, key) => ({ [key]: { ...record, ...fields } }));

/** Format 1 knew four abilities and one saving throw. */
const wholeSheet = ({ conSaveProficient, abilities, ...sheet }: OldRecords) => ({
  ...sheet,
  abilities: { str: 0, ...abilities, cha: 0 },
  saves: conSaveProficient ? ['con'] : [],
});

const withRun = (step: OldRecords | null) => step && { ...step, run: {} };

/** Fields that format 1 lacked, each with the value that says nothing has happened yet. */
export const addNewFields = inSteps(
  withFields('party', { ahead: null, shortages: [] }),
  withFields('travellers', {
    party: 'first',
    laterRoles: {},
    afflictions: [],
    hungerLevels: 0,
    thirstLevels: 0,
    sitsOut: null,
  }),
  eachRecord('travellers', (traveller, key) => ({ [key]: { ...traveller, sheet: wholeSheet(traveller.sheet) } })),
  eachRecord('history', (history) => ({
    history: { ...history, undo: withRun(history.undo), redo: withRun(history.redo) },
  })),
);
