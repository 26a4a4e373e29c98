import type { Reading, ReadingOf } from '@/lib/import/read-file';
import { FileRefusal, refuseSize } from '@/lib/import/refusal';

/** The readers are fetched on first use: most visits never need them. */
const readers = () =>
  import('@/lib/import/read-file').catch(() => {
    throw new FileRefusal(
      'Hexmarch could not be reached to load its file reader. Check your connection, then try again.',
    );
  });

/** Reads a file in the browser. Every failure has a message fit to show. */
export async function readChosen<Kind extends Reading['kind']>(file: File, kind: Kind): Promise<ReadingOf<Kind>> {
  refuseSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new FileRefusal('This could not be opened. Choose a file, not a folder.');
  });
  const { ofKind, readFile } = await readers();
  return ofKind(await readFile(new Uint8Array(bytes), file.name), kind);
}

export async function readPastedTables(text: string): Promise<ReadingOf<'tables'>> {
  refuseSize(text.length);
  const { ofKind, readText } = await readers();
  return ofKind(readText(text), 'tables');
}
