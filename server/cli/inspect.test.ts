import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { foundryActor, json } from '@/lib/import/testing/files';
import { JUNGLE, JUNGLE_TEXT } from '@/lib/ruleset/testing/jungle';
import { inspect } from './inspect';

const folder = await mkdtemp(join(tmpdir(), 'hexmarch-inspect-'));
afterAll(() => rm(folder, { recursive: true }));

async function printed(name, content?) {
  if (content !== undefined) await writeFile(join(folder, name), content);
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((_, written) => (written(), true));
  try {
    await inspect(join(folder, name));
    return JSON.parse(write.mock.calls[0][0]);
  } finally {
    write.mockRestore();
  }
}

test('a folder of notes is printed as a key', async ({ onTestFinished }) => {
  await mkdir(join(folder, 'vault', 'fens'), { recursive: true });
  onTestFinished(() => rm(join(folder, 'vault'), { recursive: true }));
  await writeFile(join(folder, 'vault', 'fens', '0304 Eel Weir.md'), 'Two sisters keep it.');
  expect(await printed('vault')).toMatchObject({
    kind: 'key',
    entries: [{ hex: '0304', name: 'Eel Weir', text: 'Two sisters keep it.' }],
  });
});

test('tables are printed with their gaps and overlaps, and not renumbered', async () =>
  expect(await printed('fen.txt', 'd8\n1-3 Eels\n3-7 Heron')).toEqual({
    kind: 'tables',
    tables: [
      {
        name: 'Fen',
        dice: '1d8',
        rows: [
          { from: 1, to: 3, text: 'Eels', creatures: [] },
          { from: 3, to: 7, text: 'Heron', creatures: [] },
        ],
      },
    ],
    problems: [
      'Fen: Rows overlap at 3.',
      'Fen: There is a gap at 8: 1d8 can roll it, but no row has it.',
      'Fen: 1d7 would fit its rows.',
    ],
  }));

test('a row lists its creatures', async () => {
  const { tables } = await printed('fen.txt', 'd4\n1-3 1d6 + 2 zombies led by a wight\n4 Heron');
  expect(tables[0].rows[0].creatures).toEqual([
    { name: 'zombie', count: '1d6+2' },
    { name: 'wight', count: 1 },
  ]);
});

test('a row lists the tables that it rolls on', async () => {
  const { tables } = await printed(
    'fen.md',
    '# Fen\n1. `dice: [[#^birds]]` and [[1d4]] eels\n2. Fog\n\n# Waders\n- Heron\n- Snipe\n\n^birds',
  );
  expect(tables[0].rows.map((row) => row.rollsOn)).toEqual([['Waders'], undefined]);
});

test('a character is printed with final bonuses', async () =>
  expect(await printed('wren.json', json(foundryActor()))).toMatchObject({
    kind: 'character',
    name: 'Wren',
    level: 5,
    speed: 35,
    armor: 'none',
    skills: { survival: 8, nature: 0, perception: 5, stealth: 3, investigation: -1, persuasion: 6 },
    saves: [],
    conSaveProficient: false,
    problems: [],
  }));

test('a map is printed with its hexes counted by terrain', async () =>
  expect(await printed('map.txt', '0101 marsh\n0201 swamp\n0202 jungle')).toMatchObject({
    kind: 'map',
    hexes: 3,
    orientation: 'flat',
    offset: 'odd',
    terrains: { swamp: 2, jungle: 1 },
    problems: [],
  }));

test('a missing file and a folder are each named as the cause', async () => {
  await expect(inspect(join(folder, 'none.csv'))).rejects.toThrow('There is no file at');
  await expect(inspect(folder)).rejects.toThrow('No note here has a hex number');
});

test('a ruleset is printed as it was understood', async () =>
  expect(await printed('jungle.yaml', JUNGLE_TEXT)).toEqual({ kind: 'ruleset', ...JUNGLE, problems: [] }));
