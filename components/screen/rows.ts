/** More than this many, side by side, cannot be read from across a room. */
const MOST_IN_ONE_ROW = 5;

/** Lays out a grid of travellers in even rows. */
export function inRows(count: number, most = MOST_IN_ONE_ROW, width = 'auto') {
  const rows = Math.ceil(count / most);
  return { rows, style: { gridTemplateColumns: `repeat(${Math.ceil(count / rows)}, minmax(0, ${width}))` } };
}
