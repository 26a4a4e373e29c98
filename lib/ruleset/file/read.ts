import { isMap, LineCounter, parseDocument, type ErrorCode } from 'yaml';
import type * as z from 'zod';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { Ruleset, RULESET_VERSION } from '../schema/ruleset';
import { AsTyped } from './as-typed';
import { Fault, sentenceFor } from './fault';

const MISALIGNED = 'this line is not lined up with those around it';
const UNCLOSED = 'a bracket, brace or quotation mark is not closed here or just above, or a comma is missing';

/** YAML's own errors are written for those who know its grammar. */
const SLIPS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'this line is indented with a tab, and YAML needs spaces',
  BAD_INDENT: MISALIGNED,
  BLOCK_AS_IMPLICIT_KEY:
    'either the next line is indented too far, or these words hold a colon and need quotes round them',
  MULTILINE_IMPLICIT_KEY: 'this line needs a colon and a space after its first word, or a # before it if it is a note',
  MISSING_CHAR: UNCLOSED,
  BLOCK_IN_FLOW: 'a comma is missing between these braces, or their words hold a colon and need quotes round them',
  MULTIPLE_DOCS: 'a second document starts here, and a file holds one ruleset',
  BAD_SCALAR_START: 'a value that starts with this sign needs quotes round it',
  RESOURCE_EXHAUSTION: 'this is nested far deeper than any rule',
};

function slipIn({ code, message }: { code: ErrorCode; message: string }): string {
  if (/^Flow (map|sequence)/.test(message)) return UNCLOSED;
  if (message.startsWith('Implicit map keys')) return SLIPS.MULTILINE_IMPLICIT_KEY!;
  return SLIPS[code] ?? `this is not YAML that can be read (${message.slice(0, 100)})`;
}

const listCause: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'too_big'
    ? `must number at most ${issue.maximum}`
    : issue.code === 'too_small'
      ? 'cannot be left empty'
      : 'must be given';

function rulesetIn(text: string, lineCounter: LineCounter): Ruleset {
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter });
  const [slip] = document.errors;
  if (slip) throw new Fault([], slipIn(slip), slip.pos[0]);
  const { contents } = document;
  if (!isMap(contents)) throw new Fault([], 'a ruleset starts with its version, id and name, each on a line', 0);

  // A later version may have fields that this one would call mistakes.
  const version = contents.get('version', true);
  if (Number(version?.value) > RULESET_VERSION) {
    const cause = `this is version ${Number(version!.value)} of the ruleset format, and this Hexmarch reads up to ${RULESET_VERSION}. Upgrade Hexmarch. If you raised the number yourself, set it back`;
    throw new Fault([], cause, version!.range![0]);
  }

  const typed = new AsTyped(document);
  const { data, error } = Ruleset.safeParse(typed.read(Ruleset, contents, []), { error: listCause });
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => new Fault(path, message, typed.offsetOf(path)));
  throw faults.reduce((first, fault) => (fault.offset < first.offset ? fault : first));
}

/** The ruleset that YAML or JSON holds, or a refusal that gives the line of its first mistake and the cause. */
export function readRuleset(text: string): Ruleset {
  if (text.length > LIMITS.rulesetFileKilobytes * 1000)
    refuse('too-large', `A ruleset file can be at most ${LIMITS.rulesetFileKilobytes} kB.`);
  // Text that is copied from a web page or a chat is indented with spaces that only look like spaces.
  const plain = text.replace(/\r\n?/g, '\n').replace(/^[ \u00a0]+|(?<=:)\u00a0/gm, (gap) => ' '.repeat(gap.length));
  const lines = new LineCounter();
  try {
    return rulesetIn(plain, lines);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    refuse('malformed', sentenceFor(fault, lines.linePos(fault.offset).line));
  }
}
