/** Hues a golden angle apart, so that regions numbered close together look unlike. */
export const regionColour = (region: number): string => `hsl(${Math.round(region * 137.5) % 360} 50% 42%)`;
