import type { DayView } from '@/lib/protocol/views';
import { clock, counted } from '@/lib/text/figures';

export interface Situation {
  glyph: string;
  title: string;
  detail: string;
  /** It is trouble, or a surprise. */
  urgent: boolean;
}

const STOPS: Partial<Record<NonNullable<DayView['waiting']>, Situation>> = {
  corrected: {
    glyph: 'treasure-map',
    title: 'The map corrects itself',
    detail: 'You were not where you thought you were.',
    urgent: true,
  },
  shortfall: {
    glyph: 'knapsack',
    title: 'Not enough for supper',
    detail: 'Go on half rations, cast a spell, or go short.',
    urgent: true,
  },
  blocked: { glyph: 'waves', title: 'No way through', detail: 'Choose another route, or make camp.', urgent: true },
  arrived: {
    glyph: 'flying-flag',
    title: 'The route ends here',
    detail: 'Choose where to go next, or make camp.',
    urgent: false,
  },
  navigation: { glyph: 'compass', title: 'Which way?', detail: 'The Navigator must find the way on.', urgent: false },
};

/** Whatever makes this more than a day on the march. */
export function situationOf({ waiting, daysLost, mode, explored }: DayView): Situation | null {
  const stop = waiting && STOPS[waiting];
  if (stop) return stop;
  if (mode === 'explore') {
    const detail = `${Math.round((explored ?? 0) * 100)}% of this hex is done.`;
    return { glyph: 'treasure-map', title: 'Exploring', detail, urgent: false };
  }
  if (daysLost !== null) {
    const title = daysLost > 1 ? `Lost for ${counted(daysLost, 'day')}` : 'Lost';
    return { glyph: 'compass', title, detail: 'Find the way at dawn, or explore this hex.', urgent: true };
  }
  if (mode === 'camp') return { glyph: 'camping-tent', title: 'In camp', detail: 'A day in one place.', urgent: false };
  return null;
}

export function timeOf({ time, hours }: DayView): string {
  return { dawn: 'Dawn', day: clock(hours), dusk: 'Dusk', night: 'Night' }[time];
}
