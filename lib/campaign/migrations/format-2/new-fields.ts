import { eachRecord, inSteps, type OldRecords } from '../reshape';

const withFields = (kind: string, fields: OldRecords) =>
  eachRecord(kind, (record, key) => ({ [key]: { ...record, ...fields } }));

const withRun = (step: OldRecords | null) => step && { ...step, run: {} };

/** Fields that format 1 lacked, each with the value that says nothing has happened yet. */
export const addNewFields = inSteps(
  withFields('party', { ahead: null, shortages: [] }),
  withFields('travellers', { hungerLevels: 0, thirstLevels: 0, sitsOut: null }),
  eachRecord('history', (history) => ({
    history: { ...history, undo: withRun(history.undo), redo: withRun(history.redo) },
  })),
);
