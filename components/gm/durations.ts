import { counted } from '@/lib/text/figures';

/** The lengths of time, in hours, that a GM is offered. */
export const SPANS = [0.25, 0.5, 1, 2, 3, 4, 6, 8];

export function duration(hours: number): string {
  if (hours === 0) return 'No time';
  const minutes = Math.round(hours * 60);
  if (minutes < 60) return counted(minutes, 'minute');
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
