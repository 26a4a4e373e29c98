import type { Campaign } from '@/lib/campaign/campaign';
import type { Actor } from '@/lib/commands/actor';
import { travellersOf } from '@/lib/commands/admission';
import { rollWorking } from '@/lib/narration/roll-working';
import { storyOf, type PageOf } from '@/lib/narration/story';
import type { JournalDay } from '@/lib/protocol/journal';
import type { WritingView } from '@/lib/protocol/party-record';
import { longDate, type Calendar } from '@/lib/terms/calendar';
import type { JournalPage } from '@/lib/travel/records/day';
import { bareRoll } from '@/lib/travel/records/roll';
import { summaryOf, THE_TABLE, type Reader } from './lines';

export function readerOf(campaign: Campaign, { as, login }: Actor): Reader {
  return as === 'gm' ? 'gm' : as === 'screen' ? THE_TABLE : travellersOf(campaign, login).map(({ id }) => id);
}

export function journalDay(
  page: JournalPage,
  reader: Reader,
  pageOf?: PageOf,
  writings: WritingView[] = [],
): JournalDay {
  return {
    ...summaryOf(page, reader),
    story: storyOf(page, pageOf),
    writings,
    rolls: page.rolls
      .filter(({ blind }) => reader === 'gm' || !blind)
      .map((roll) => ({ ...bareRoll(roll), who: roll.who, purpose: roll.purpose })),
  };
}

export const dated = (calendar: Calendar | null, day: JournalDay): JournalDay =>
  calendar ? { ...day, date: longDate(calendar, day.day) } : day;

const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

/** Whether a day, as its reader sees it, holds every word of a search, whatever their case and accents. */
export function matches({ day, date = '', where, lines, writings }: JournalDay, search: string): boolean {
  const written = writings.map(({ by, text }) => `${by ?? ''} ${text}`).join(' ');
  const text = folded(
    `day ${day} ${date} ${where} ${written} ${lines.map(({ text, secret }) => `${text} ${secret ?? ''}`).join(' ')}`,
  );
  return folded(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Users' text stays text: nothing in it can become a link, a tag or a heading. */
const plain = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~&]/g, '\\$&');

function rollLine(roll: JournalDay['rolls'][number]): string {
  const { who, purpose, name, total, typed } = roll;
  return `- ${plain(who)}, ${purpose} (${name}): **${total}** · ${rollWorking(roll).join(' · ')}${typed ? ' · real dice' : ''}`;
}

export function journalMarkdown(name: string, days: readonly JournalDay[]): string {
  const sections = days
    .toSorted((a, b) => a.day - b.day)
    .map(({ day, date, where, story, lines, rolls, writings }) => {
      const asides = lines.flatMap(({ topic, text, secret }) => {
        const aside = topic === 'clue.found' || secret ? [text, secret].filter(Boolean).join(' ') : '';
        return aside ? [`> - ${plain(aside)}`] : [];
      });
      const parts = [`## Day ${day}, ${plain(where)}`, date && `*${plain(date)}*`, plain(story), asides.join('\n')];
      for (const note of writings)
        parts.push(`> **${plain(note.by ?? 'The GM')}${note.private ? ' (private)' : ''}:** ${plain(note.text)}`);
      if (rolls.length > 0)
        parts.push('<details><summary>Rolls</summary>', rolls.map(rollLine).join('\n'), '</details>');
      return parts.filter(Boolean).join('\n\n');
    });
  return `${[`# ${plain(name)}`, ...sections].join('\n\n')}\n`;
}
