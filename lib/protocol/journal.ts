import type { Topic } from '@/lib/terms/topics';
import type { WeatherId } from '@/lib/terms/weather';
import type { Roll } from '@/lib/travel/records/roll';
import type { WritingView } from './party-record';

/** One event as its reader may know it. */
export interface Line {
  topic: Topic;
  hours: number;
  /** Empty for an event that only the GM knows of. */
  text: string;
  /** The first sentence of a text that goes on to quote what the table has just heard. */
  gist?: string;
  /** It tells of a search that found nothing. */
  fruitless?: true;
  /** Only ever sent to the GM. */
  secret?: string;
  /** The traveller that it is about. */
  about?: string;
}

export interface DaySummary {
  day: number;
  weather: WeatherId;
  where: string;
  miles: number;
  lines: Line[];
}

export interface JournalDay extends DaySummary {
  /** In the campaign's calendar, if it has one. */
  date?: string;
  /** The day as a paragraph. */
  story: string;
  /** What people have written on it themselves. */
  writings: WritingView[];
  rolls: (Roll & { who: string; purpose: string })[];
}
