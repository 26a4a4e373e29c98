import * as z from 'zod';
import { id } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { timetableOf } from '@/lib/ruleset/timetable';
import { travellerPresent } from '@/lib/travel/named';
import { isDaylight } from '@/lib/travel/time/clock';
import { command } from '../handler';

export const WATCHES = {
  /** Takes the night watch, or one `period` of it, from whoever had it. Only its holder can give it up. */
  'watch.take': command({
    fields: z.strictObject({ traveller: id, period: id.optional(), stands: z.boolean() }),
    who: 'seat',
    step: 'Set the watch',
    play({ trek }, { traveller, period, stands }) {
      const { party, ruleset } = trek;
      travellerPresent(trek, traveller);
      if (!isDaylight(trek)) refuse('not-now', 'Camp is made and the watch is set. Change it at dawn, or ask the GM.');
      const { periods, dusk } = timetableOf(ruleset);
      if (period !== undefined && !periods.some(({ id, start }) => id === period && start >= dusk))
        refuse('missing', 'The night has no such watch.');
      if (!stands && (period ? party.watches[period] : party.watch) !== traveller) return;
      if (!period) party.watch = stands ? traveller : null;
      else if (stands) party.watches[period] = traveller;
      else delete party.watches[period];
    },
  }),
};
