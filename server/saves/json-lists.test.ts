import { Readable } from 'node:stream';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLists } from './json-lists';

async function read(text, chunkLength = 1000) {
  const bytes = Buffer.from(text);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkLength) chunks.push(bytes.subarray(at, at + chunkLength));
  const lists = {};
  const outline = await readLists(Readable.from(chunks), {
    most: { item: Infinity, all: Infinity, itemBytes: Infinity },
    list: (name) => ((lists[name] = []), (item) => lists[name].push(item)),
  });
  return { ...outline, ...lists };
}

test('it reads what JSON.parse reads, wherever the chunks end', async () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\,:[]{} é🜂') });
  const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), tricky);
  const document = fc.dictionary(tricky, fc.oneof(fc.array(value), tricky, fc.record({ inner: fc.array(tricky) })));
  await fc.assert(
    fc.asyncProperty(document, fc.integer({ min: 1, max: 40 }), fc.nat(2), async (given, chunkLength, indent) => {
      const text = JSON.stringify(given, null, indent);
      expect(await read(text, chunkLength)).toEqual(JSON.parse(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['', '{"a":[1,]}', '{"a":[,1]}', '{"a":[1}', '{"a":[1]', '{"a":[1]]}', '{"a":[1 2]}', '[[1]]', '{"a":["]}'])(
  'it refuses %j, as JSON.parse does or because it is no object',
  (text) => expect(read(text)).rejects.toThrow(SyntaxError),
);
