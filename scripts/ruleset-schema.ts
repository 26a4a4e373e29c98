// Writes the JSON Schema of a ruleset file, and the manual's page of its fields, from the zod schema.
import { writeFileSync } from 'node:fs';
import { publishedFiles } from '@/lib/ruleset/testing/published';

for (const [path, text] of await publishedFiles()) writeFileSync(path, text);
