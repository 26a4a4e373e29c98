import { dateOn } from '@/lib/terms/calendar';
import type { Season } from '@/lib/terms/weather';
import type { Trek } from '../trek';

/** The calendar's, or with no calendar, the one that the GM has set. */
export const seasonOn = ({ calendar, settings }: Trek, day: number): Season =>
  calendar ? calendar.months[dateOn(calendar, day).month]!.season : settings.season;
