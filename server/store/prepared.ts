import { parse, protocol, type PGlite, type Results } from '@electric-sql/pglite';

const { serialize } = protocol;

/** For each running database, the name under which it has prepared each statement. */
const prepared = new WeakMap<PGlite, Map<string, string>>();

/**
 * PGlite's own `query` plans a statement afresh each time, and takes five exchanges to run it. This plans it once and
 * takes one. The `values` are sent as text. Nothing else may use the database meanwhile.
 */
export async function runPrepared<Row>(pglite: PGlite, text: string, values: unknown[]): Promise<Results<Row>> {
  const names = prepared.getOrInsertComputed(pglite, () => new Map());
  const exchange = (...messages: Uint8Array[]) =>
    pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]), { syncToFs: false });
  if (!names.has(text)) {
    const name = `statement ${names.size}`;
    await exchange(serialize.parse({ name, text }));
    names.set(text, name);
  }
  const answer = await exchange(
    serialize.bind({ statement: names.get(text), values: values.map((value) => value?.toString() ?? null) }),
    serialize.describe({ type: 'P' }),
    serialize.execute(),
  );
  return parse.parseResults(answer, pglite.parsers)[0] as Results<Row>;
}
