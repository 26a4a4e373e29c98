export const MODES = { pass: 'Pass through', explore: 'Explore', camp: 'Camp' } as const;
export type Mode = keyof typeof MODES;

export const MOST_EXTRA_HOURS = 8;
export const GOING_ROUND_HOURS = 1;
