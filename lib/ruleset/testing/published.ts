import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { rulesetJsonSchema } from '../file/json-schema';
import { rulesetReference } from '../file/reference';
import { SCHEMA_FILE } from '../file/write';

/** What is made from the schema, as pairs of a file's path and what it should hold. */
export function publishedFiles(): Promise<[string, string][]> {
  const files = {
    [`public/${SCHEMA_FILE}`]: JSON.stringify(rulesetJsonSchema()),
    'docs/ruleset-fields.md': rulesetReference(),
  };
  return Promise.all(
    Object.entries(files).map(async ([name, text]): Promise<[string, string]> => {
      const filepath = join(import.meta.dirname, '../../..', name);
      return [filepath, await format(text, { ...(await resolveConfig(filepath)), filepath })];
    }),
  );
}
