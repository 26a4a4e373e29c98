/** The keys and list places that lead to a part of a document. */
export type Path = readonly PropertyKey[];

/** What is wrong with a file. A cause that starts with its verb, such as "must be given", is said of its path's end. */
export class Fault extends Error {
  constructor(
    readonly path: Path,
    message: string,
    /** How many characters into the file it is. */
    readonly offset: number,
  ) {
    super(message);
  }
}

/** What one entry of each of a document's lists is called. */
const ENTRIES = new Map([
  ['periods', 'period'],
  ['paces', 'pace'],
  ['conditions', 'condition'],
  ['terrains', 'terrain'],
  ['roles', 'role'],
  ['supplies', 'supply'],
  ['afflictions', 'affliction'],
  ['checks', 'encounter check'],
  ['bands', 'band'],
]);

/** What people call a field, where that is not its key with spaces put in. */
const FIELDS = new Map([
  ['hexMiles', 'width of a hex'],
  ['do', 'effect'],
  ['does', 'daily change'],
  ['daily', 'list of daily changes'],
  ['gives', 'bonus'],
  ['from', 'lowest total'],
  ['to', 'highest total'],
  ['by', 'kind of speed'],
  ['every', 'time of the check'],
  ['when', 'time of the check'],
  ['brings', 'result'],
  ['like', 'terrain that it is like'],
  ['most', 'number who can hold it'],
  ['glyph', 'symbol'],
  ['trackless', 'trackless speed'],
  ['road', 'road speed'],
  ['highway', 'highway speed'],
  ['travelling', 'duty on the move'],
  ['camp', 'duty in camp'],
  ['without', 'cost of going without'],
  ['start', 'starting stock'],
  ['minor', 'minor skill'],
]);

const spaced = (key: string) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** The game's word for a field, and then its key unless that is plain from the word. */
function fieldName(key: string): string {
  const words = FIELDS.get(key) ?? spaced(key).replace(/\bdc$/, 'DC');
  return FIELDS.has(key) ? `${words} (“${key}”)` : words;
}

/** Such as "Line 41, in the role “scout”: the DC must be a whole number from 1 to 40." */
export function sentenceFor({ path, message }: Fault, line: number): string {
  const list = path.findIndex((key, place) => ENTRIES.has(String(key)) && typeof path[place + 1] === 'string');
  const entry = list >= 0 && `the ${ENTRIES.get(String(path[list]))} “${String(path[list + 1])}”`;
  const key = path.slice(entry ? list + 2 : 0).findLast((step) => typeof step === 'string');
  const field =
    key === undefined ? 'it' : typeof path.at(-1) === 'number' ? `each entry of “${key}”` : `the ${fieldName(key)}`;
  const cause = /^(must|cannot) /.test(message) ? `${field} ${message}` : message;
  return `Line ${line}${entry ? `, in ${entry}` : ''}: ${cause}.`;
}
