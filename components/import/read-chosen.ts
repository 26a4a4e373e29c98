import { ofKind, type Kind, type ReadingOf } from '@/lib/import/reading';
import { FileRefusal, refuseSize } from '@/lib/import/refusal';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';

/** The readers are fetched on first use: most visits never need them. */
export function unreachable(): never {
  throw new FileRefusal(
    'Hexmarch could not be reached to load its file reader. Check your connection, then try again.',
  );
}

function bytesOf(file: File): Promise<ArrayBuffer> {
  refuseSize(file.size);
  return file.arrayBuffer().catch(() => {
    throw new FileRefusal('This could not be opened. Choose a file, not a folder.');
  });
}

/** Reads a file in the browser. Every failure has a message fit to show. */
export async function readChosen<Wanted extends Kind>(file: File, kind: Wanted): Promise<ReadingOf<Wanted>> {
  const bytes = await bytesOf(file);
  const { readFile } = await import('@/lib/import/read-file').catch(unreachable);
  return ofKind(await readFile(new Uint8Array(bytes), file.name, kind), kind);
}

/** A key in one file, or in the notes among several. */
export async function readChosenKey(files: readonly File[]): Promise<ReadingOf<'key'>> {
  if (files.length === 1) return readChosen(files[0]!, 'key');
  const { isNote, readFolder, refuseUnpacked } = await import('@/lib/import/archives').catch(unreachable);
  const pathOf = (file: File) => file.webkitRelativePath || file.name;
  const notes = files.filter((file) => isNote(pathOf(file)));
  refuseUnpacked(notes.reduce((sum, { size }) => sum + size, 0));
  return readFolder(
    await Promise.all(notes.map(async (file) => [pathOf(file), new Uint8Array(await file.arrayBuffer())] as const)),
  );
}

export async function readChosenCreature(file: File) {
  const bytes = await bytesOf(file);
  const { readCreature } = await import('@/lib/import/creatures/read-creature').catch(unreachable);
  return readCreature(new Uint8Array(bytes));
}

export async function readChosenRuleset(file: File): Promise<Ruleset> {
  const { text } = await readChosen(file, 'ruleset');
  const { readRuleset } = await import('@/lib/ruleset/file/read').catch(unreachable);
  return readRuleset(text);
}

export async function readPastedTables(text: string): Promise<ReadingOf<'tables'>> {
  refuseSize(text.length);
  const { readText } = await import('@/lib/import/read-text').catch(unreachable);
  return ofKind(readText(text, '', 'tables'), 'tables');
}
