import { fraction } from '@/lib/terms/figures';

/** The lengths of time, in hours, that a GM is offered. */
export const SPANS = [0.25, 0.5, 1, 2, 3, 4, 6, 8];

export function duration(hours: number): string {
  if (hours === 0) return 'No time';
  if (hours < 1) return `${Math.round(hours * 60)} minutes`;
  return `${fraction(hours)} ${hours === 1 ? 'hour' : 'hours'}`;
}
