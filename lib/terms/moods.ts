/** What a row of a GM's table is, which decides how it is revealed and whether the party may want to avoid it. */
export const ROW_MOODS = {
  threat: 'A threat',
  peaceful: 'Peaceful',
  hazard: 'A hazard',
  discovery: 'A discovery',
  luck: 'Good fortune',
  nothing: 'Nothing is met',
} as const;
export type RowMood = keyof typeof ROW_MOODS;
