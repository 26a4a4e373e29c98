import { encountersADay } from '@/lib/ruleset/how-often';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';

export const DANGER_CHOICES = [
  { value: 100, label: 'Many' },
  { value: 50, label: 'Some' },
  { value: 25, label: 'Few' },
  { value: 0, label: 'None' },
] as const;

export function howOften(ruleset: Ruleset, hexMiles: number, danger: number): string {
  const daily = (encountersADay(ruleset, hexMiles) * danger) / 100;
  if (daily === 0) return 'Only those that you put there.';
  const days = Math.round(1 / daily);
  const often = days > 1 ? `one every ${days} days` : `${Math.max(1, Math.round(daily))} a day`;
  return `About ${often} in unexplored country, good and bad.`;
}
