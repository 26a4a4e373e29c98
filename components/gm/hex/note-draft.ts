import { useDraft } from '@/lib/client/drafts';

interface NoteDraft {
  text: string;
  /** The saved note that the typing began from. */
  was: string;
  /** What another window has written since, which stops the saving until the GM chooses. */
  theirs: string | null;
  refusal: string | null;
  /** The server could not be reached, and is being tried again. */
  stuck: boolean;
}

/** Begins the name of each note's draft. */
export const NOTE = 'note ';

/** `where` is the hex and its map's id, with a space between. */
export const useNoteDraft = (where: string, saved = '') =>
  useDraft<NoteDraft>(NOTE + where, { text: saved, was: saved, theirs: null, refusal: null, stuck: false });
