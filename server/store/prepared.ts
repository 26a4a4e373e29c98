import { parse, protocol, type PGlite, type Results } from '@electric-sql/pglite';

const { serialize } = protocol;

/** For each running database, the statements that it has prepared: a name for each, and the types of its values. */
const prepared = new WeakMap<PGlite, Map<string, { name: string; types: number[] }>>();

/**
 * PGlite's own `query` plans a statement afresh each time, and takes five exchanges to run it. This plans it once and
 * takes one. Nothing else may use the database meanwhile.
 */
export async function runPrepared<Row>(pglite: PGlite, text: string, values: unknown[]): Promise<Results<Row>> {
  const statements = prepared.getOrInsertComputed(pglite, () => new Map());
  const exchange = (...messages: Uint8Array[]) =>
    pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]), { syncToFs: false });
  if (!statements.has(text)) {
    const name = `statement ${statements.size}`;
    const described = await exchange(serialize.parse({ name, text }), serialize.describe({ type: 'S', name }));
    statements.set(text, { name, types: parse.parseDescribeStatementResults(described) });
  }
  const { name, types } = statements.get(text)!;
  const sent = values.map((value, place) =>
    value === null ? null : (pglite.serializers[types[place]!] ?? String)(value),
  );
  const answer = await exchange(
    serialize.bind({ statement: name, values: sent }),
    serialize.describe({ type: 'P' }),
    serialize.execute(),
  );
  return parse.parseResults(answer, pglite.parsers)[0] as Results<Row>;
}
