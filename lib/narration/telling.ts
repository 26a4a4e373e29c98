import { ABILITIES } from '@/lib/terms/characters';
import type { Topic } from '@/lib/terms/topics';
import { listed } from '@/lib/text/figures';
import type { EventOf, SaveMade, TravelEvent, Who } from '@/lib/travel/records/event';
import type { Tried } from '@/lib/travel/records/roll';

/** One event in words. */
export interface Telling {
  topic: Topic;
  /** The sentence that the table reads. Without one, the table never learns of it. */
  told?: string | undefined;
  /** What only the GM reads: DCs, the true position, the d100. */
  secret?: string | undefined;
  /** The traveller that it is about. */
  about?: string | undefined;
  /** The name that `told` starts with, where the rest of the sentence would serve for several travellers. */
  name?: string | undefined;
  /** The first sentence of a `told` that goes on to quote what the table has just heard. */
  gist?: string | undefined;
  /** It tells of a search that found nothing. */
  fruitless?: boolean | undefined;
  /** If it can happen day after day: the words, after any `name`, with which a whole run of such days is told. */
  routine?: string | undefined;
  /** Told to that traveller alone. */
  confided?: boolean | undefined;
}

/** The day that an event is part of, as far as the event itself. */
export interface Sofar {
  day: number;
  earlier: readonly TravelEvent[];
}

export type Tellers<Type extends TravelEvent['type']> = {
  [Each in Type]: (event: EventOf<Each>, sofar: Sofar) => Telling;
};

/** Takes turns among ways of saying one thing, so that the journal does not repeat itself. */
export const inTurn = (wordings: readonly string[], turn: number): string => wordings[turn % wordings.length]!;

const BONUSES = { mapped: 'mapped', favoured: 'favoured terrain' };

/** For the GM: "18 against DC 14". */
export const against = (tried: Tried | null): string | undefined =>
  tried
    ? `${tried.total}${tried.plus ? ` + ${tried.plus.value} ${BONUSES[tried.plus.from]}` : ''} against DC ${tried.dc}`
    : undefined;

export const saveWords = (save: SaveMade | null): string | undefined =>
  save ? `${ABILITIES[save.ability]} save: ${against(save)}` : undefined;

/** What one traveller did, in words that serve as well for several. */
export const deed = (topic: Topic, { id, name }: Who, words: string, secret?: string): Telling => ({
  topic,
  told: `${name} ${words}.`,
  secret,
  about: id,
  name,
});

/** Something that can happen day after day in just the same way. */
export const routinely = (telling: Telling): Telling => ({
  ...telling,
  routine: telling.told?.slice(telling.name?.length ?? 0),
});

/** A search that found nothing. */
export const inVain = (telling: Telling): Telling => ({ ...routinely(telling), fruitless: true });

export const namesOf = (people: readonly { name: string }[]): string => listed(people.map(({ name }) => name));
