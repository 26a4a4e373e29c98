import { parseAllDocuments } from 'yaml';
import { isRecord, nearLine } from './json';
import { FileRefusal } from './refusal';

/** As Foundry's packs are kept in source: a table has `results` with ranges, and an actor has `abilities`. */
export const looksLikeYaml = (text: string): boolean =>
  !/^---\s[^]*\n---\s+(?![\w-]+:)\S/.test(text) &&
  ((/^(?:- | {2})?results: *(?:\[|\r?$)/m.test(text) && /\brange:/.test(text)) ||
    (/^(?:system|data): *\r?$/m.test(text) && /^ {2,4}abilities:/m.test(text)));

/** The file's one document, or a list of them if it has several. */
export function parseYaml(text: string): unknown {
  try {
    const documents = parseAllDocuments(text, { uniqueKeys: false, logLevel: 'error' }).map((document): unknown => {
      if (document.errors[0]) throw document.errors[0];
      return document.toJS();
    });
    return documents.length === 1 ? documents[0] : documents;
  } catch (error) {
    throw new FileRefusal(`This YAML is cut short or damaged${nearLine(text, error)}. Mend it, or export it again.`);
  }
}

const isList = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Lists of words, perhaps under titles, which read the same as plain text. */
export const isOnlyLists = (yaml: unknown): boolean =>
  isList(yaml) || (isRecord(yaml) && Object.values(yaml).every(isList));
