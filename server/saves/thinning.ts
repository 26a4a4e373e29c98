import type { Backup } from '@/lib/protocol/http';

/** The newest few are all kept, and the last of each of so many days, weeks and months on which there was play. */
const KEPT = { newest: 5, days: 7, weeks: 5, months: 12 };

/** Those from before a restore or an upgrade hold what nothing later does, so later play never thins them out. */
const KEPT_FROM_BEFORE = 20;

const DAY = 86_400_000;

/** The backups that may go. They are given newest first, and a campaign left alone for years loses none. */
export function thinnedOut(all: Backup[]): Backup[] {
  const writtenBefore = (change: Backup['before']) => all.filter(({ before }) => before === change);
  const routine = writtenBefore(null);
  const lastOfEach = (most: number, period: (savedAt: string) => unknown) =>
    routine.filter((backup, i) => i === 0 || period(backup.savedAt) !== period(routine[i - 1]!.savedAt)).slice(0, most);
  const kept = new Set([
    ...routine.slice(0, KEPT.newest),
    ...lastOfEach(KEPT.days, (savedAt) => savedAt.slice(0, 10)),
    ...lastOfEach(KEPT.weeks, (savedAt) => Math.floor(Date.parse(savedAt) / DAY / 7)),
    ...lastOfEach(KEPT.months, (savedAt) => savedAt.slice(0, 7)),
    ...writtenBefore('restore').slice(0, KEPT_FROM_BEFORE),
    ...writtenBefore('upgrade').slice(0, KEPT_FROM_BEFORE),
  ]);
  return all.filter((backup) => !kept.has(backup));
}

/** However full the account, a campaign keeps so many of its newest, and its last from before a restore or an upgrade. */
const ALWAYS_KEPT = 2;

/** The backups that must go, the oldest first, for those of an account's campaigns to fit in `most` bytes. */
export function crowdedOut(byCampaign: Map<string, Backup[]>, most: number): (Backup & { of: string })[] {
  const spare = [...byCampaign].flatMap(([of, all]) => {
    const isLastOfItsKind = (backup: Backup) => backup === all.find(({ before }) => before === backup.before);
    return all.flatMap((backup, i) => (i < ALWAYS_KEPT || isLastOfItsKind(backup) ? [] : { ...backup, of }));
  });
  let over = [...byCampaign.values()].flat().reduce((sum, { bytes }) => sum + bytes, -most);
  return spare.sort((a, b) => a.savedAt.localeCompare(b.savedAt)).filter(({ bytes }) => (over -= bytes) + bytes > 0);
}
