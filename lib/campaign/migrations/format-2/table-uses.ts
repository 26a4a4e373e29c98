import { eachRecord } from '../reshape';

/** A random table's use becomes a record of its own, so that changing it no longer copies the table's rows. */
export const splitTableUses = eachRecord('tables', ({ table, use }, key) => ({
  [key]: table,
  [key.replace('tables/', 'tableUses/')]: use,
}));
