/** Darkens the map behind a piece of text. */
export const PLATE = 'rounded-[0.4em] bg-table/90 px-[0.4em] py-[0.1em] shadow-[0_0_0.7em_0.5em] shadow-table/90';
