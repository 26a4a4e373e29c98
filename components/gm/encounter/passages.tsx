import clsx from 'clsx';
import { TextArea } from '@/components/ui/field';
import { textOf, type Draft } from '@/lib/client/drafts';
import type { Script } from '@/lib/content/parts';
import { LIMITS } from '@/lib/input/limits';
import { THREAT_GLYPHS } from '../glyph-picker';

const PASSAGES: [keyof Script, string][] = [
  ['readAloud', 'Read aloud with the name'],
  ['clue', 'Clue, for a lookout’s phone'],
  ['sign', 'Sign: what is noticed first'],
  ['sighting', 'Sighting'],
  ['doing', 'What they are doing (only you)'],
  ['wants', 'What they want (only you)'],
  ['wayThrough', 'A way by (only you)'],
];

export const BLANK_SCRIPT: Script = {
  name: '',
  glyph: THREAT_GLYPHS[0]!,
  clue: '',
  sign: '',
  sighting: '',
  readAloud: '',
  doing: '',
  wants: '',
  wayThrough: '',
};

/** The boxes for an encounter's words, for a grid of two columns. */
export function Passages<Value extends Script>({ draft }: { draft: Draft<Value> }) {
  return PASSAGES.map(([key, label], index) => (
    <TextArea
      key={key}
      label={label}
      className={clsx('[&_textarea]:min-h-16 [&_textarea]:field-sizing-content', index === 0 && 'col-span-full')}
      rows={index === 0 ? 3 : 2}
      maxLength={LIMITS.textLength}
      {...textOf(draft, key)}
    />
  ));
}
