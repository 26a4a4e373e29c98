import type { RealDie } from '@/lib/protocol/gm-view';
import { wantedName } from '@/lib/terms/calls';
import { diceUsed } from '@/lib/travel/calls/calls';
import { realThrowsToday, type RealThrow } from '@/lib/travel/checks/throws';
import type { Trek } from '@/lib/travel/trek';

const D100_FOR: Record<string, string> = {
  entering: 'd100 on entering a hex',
  period: 'd100 for an encounter',
  night: 'd100 in the night',
};

function nameOf({ travellers, ruleset }: Trek, { subject, check, called }: RealThrow): string {
  if (called) return `${travellers[called.traveller]!.sheet.name}’s ${wantedName(called.wanted)}`;
  if (!check) return D100_FOR[subject.split('|', 1)[0]!] ?? 'd100';
  const { name } = travellers[check.traveller]!.sheet;
  return check.occurrence === 0 || travellers[check.traveller]!.role !== ruleset.navigation.role
    ? `${name}’s roll`
    : `${name}’s navigation check ${check.occurrence + 1}`;
}

function isWaiting(trek: Trek, { subject, check, called }: RealThrow): boolean {
  const { day, rolls } = trek;
  if (called)
    return (
      !diceUsed(trek).includes(subject) && !day.call?.asked.some((asked) => asked.subject === subject && asked.result)
    );
  if (!check) return day.phase === 'dawn';
  const made = rolls[check.traveller];
  return made ? check.occurrence > made.occurrence : check.occurrence >= day.navigations;
}

export const realDiceOf = (trek: Trek): RealDie[] =>
  realThrowsToday(trek).map((thrown) => ({
    subject: thrown.subject,
    name: nameOf(trek, thrown),
    kind: thrown.total ? 'total' : thrown.check || thrown.called ? 'd20' : 'd100',
    shows: thrown.total ? [thrown.total.value] : thrown.faces,
    yields: thrown.yields,
    waiting: isWaiting(trek, thrown),
  }));
