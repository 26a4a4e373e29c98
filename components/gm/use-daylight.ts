import { useTable } from '@/lib/client/store';

/** Whether camp is still to be made, so that there are hours to plan and spend. */
export const useDaylight = (): boolean => useTable(({ day }) => day.time === 'dawn' || day.time === 'day');
