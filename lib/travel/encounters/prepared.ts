import { creatureFinder } from '@/lib/content/bestiary/figures';
import { foeFrom } from '@/lib/content/creatures';
import { linksTo, tablesLinkedIn } from '@/lib/dice/table-links';
import type { Meeting } from '../records/meeting';
import type { Prepared } from '../records/prepared';
import type { Mover } from '../records/time';
import type { Trek } from '../trek';
import { isHazard, isThreat, writtenMeeting } from './meeting';

type Library = Pick<Trek, 'settings' | 'prepared' | 'creatures'>;

/** Finds a creature by name, among the GM's own before the bestiary's. */
export const finderOf = ({ settings, creatures }: Library) =>
  creatureFinder(settings.edition, Object.values(creatures));

/** The leader comes first, and the Stealth that is rolled is that of the last. */
function foesOf(library: Library, creatures: Prepared['creatures']): Meeting['foes'] {
  const find = finderOf(library);
  const foes = creatures.flatMap(({ name, count }) => {
    const figures = find(name);
    return figures ? foeFrom(figures, count) : [];
  });
  return foes.sort((a, b) => b.xp - a.xp);
}

/** Null for a mover that has no creatures. */
export function moverMeeting(library: Library, { name, glyph, words, creatures, peaceful }: Mover): Meeting | null {
  if (!creatures?.length) return null;
  const foes = foesOf(library, creatures);
  return {
    ...writtenMeeting({ name, glyph, doing: words }),
    kind: foes.length > 0 ? 'creatures' : 'written',
    mood: peaceful ? 'peaceful' : 'threat',
    foes,
  };
}

export function preparedMeeting(library: Library, id: string): Meeting {
  const prepared = library.prepared[id]!;
  const { mood, stealthy, picture, hazard, boons } = prepared;
  const foes = foesOf(library, prepared.creatures);
  return {
    ...writtenMeeting(prepared),
    ...{ mood, stealthy, picture, hazard, boons, prepared: id },
    kind: foes.length > 0 ? 'creatures' : hazard ? 'hazard' : 'written',
    foes,
  };
}

/** The first prepared encounter that a table's result names in double brackets. */
export function preparedLinkedIn(library: Library, text: string): Meeting | undefined {
  for (const link of tablesLinkedIn(text)) {
    const id = Object.keys(library.prepared).find((each) => linksTo(link, library.prepared[each]!.name));
    if (id) return preparedMeeting(library, id);
  }
}

function moodOf(meeting: Meeting): Prepared['mood'] {
  if (meeting.mood && meeting.mood !== 'nothing') return meeting.mood;
  if (isHazard(meeting)) return 'hazard';
  return isThreat(meeting) ? 'threat' : meeting.kind === 'feature' ? 'discovery' : 'luck';
}

export function preparedFrom(library: Library, meeting: Meeting): Prepared {
  const { name, glyph, clue, sign, sighting, readAloud, doing, wants, wayThrough, stealthy, hazard, boons } = meeting;
  const find = finderOf(library);
  return {
    ...{ name, glyph, clue, sign, sighting, readAloud, doing, wants, wayThrough, stealthy, hazard, boons },
    mood: moodOf(meeting),
    picture: meeting.picture ?? null,
    creatures: meeting.foes.flatMap(({ name, count }) => {
      const figures = find(name);
      return figures ? { name: figures.name, count } : [];
    }),
  };
}
