/** The newest few are all kept, and the last of each of so many days, weeks and months on which there was play. */
const KEPT = { newest: 5, days: 7, weeks: 5, months: 12 };

const DAY = 86_400_000;

/** The backups that may go. They are given newest first, and a campaign left alone for years loses none. */
export function thinnedOut<Backup extends { savedAt: string }>(backups: Backup[]): Backup[] {
  const lastOfEach = (most: number, period: (savedAt: string) => unknown) =>
    backups.filter((backup, i) => i === 0 || period(backup.savedAt) !== period(backups[i - 1]!.savedAt)).slice(0, most);
  const kept = new Set([
    ...backups.slice(0, KEPT.newest),
    ...lastOfEach(KEPT.days, (savedAt) => savedAt.slice(0, 10)),
    ...lastOfEach(KEPT.weeks, (savedAt) => Math.floor(Date.parse(savedAt) / DAY / 7)),
    ...lastOfEach(KEPT.months, (savedAt) => savedAt.slice(0, 7)),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}
