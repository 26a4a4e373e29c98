import { skillBonus } from '@/lib/character/bonuses';
import { recogniser } from '@/lib/content/rows/recognise';
import { loopAmong, loopText, tablesLinkedIn } from '@/lib/dice/table-links';
import type { Reading } from '@/lib/import/reading';
import { tableProblems } from '@/lib/import/tables/tables-reading';
import { briefly } from '@/lib/import/words';
import { readRuleset } from '@/lib/ruleset/file/read';
import { SKILL_IDS } from '@/lib/terms/characters';
import type { TableRow } from '@/lib/travel/records/random-table';
import { readPath } from './read-path';

const creaturesIn = recogniser('2014');

function rowSummary(row: TableRow): object {
  const rollsOn = tablesLinkedIn(row.text);
  return { ...row, creatures: creaturesIn(row.text), ...(rollsOn.length > 0 && { rollsOn }) };
}

function summaryOf(reading: Reading): object {
  const { kind, problems } = reading;
  if (kind === 'tables') {
    const tables = reading.tables.map((table) => ({ ...table, rows: table.rows.map(rowSummary) }));
    const loop = loopAmong(reading.tables);
    const faults = [...(loop ? [loopText(loop)] : []), ...briefly(reading.tables.flatMap(tableProblems))];
    return { kind, tables, problems: [...problems, ...faults] };
  }
  if (kind === 'key') {
    const { entries, terrains, sheet } = reading;
    const columns = sheet?.headings.map((heading, n) => ({ heading, holds: sheet.matches[n] }));
    return { kind, columns, entries: entries.map((entry) => ({ ...entry, terrain: terrains[entry.hex] })), problems };
  }
  if (kind === 'ruleset') return { kind, ...readRuleset(reading.text), problems };
  if (kind === 'character') {
    const { sheet, exhaustion } = reading;
    const { name, calling, level, speed, armour, abilities, saves, tools, gear } = sheet;
    const skills = Object.fromEntries(SKILL_IDS.map((skill) => [skill, skillBonus(sheet, skill)]));
    const conSaveProficient = saves.includes('con');
    return {
      kind,
      name,
      calling,
      level,
      speed,
      armor: armour,
      skills,
      abilities,
      saves,
      conSaveProficient,
      tools,
      gear,
      exhaustion,
      problems,
    };
  }
  const terrains: Record<string, number> = {};
  for (const { suggested, hexes } of reading.terrains) terrains[suggested] = (terrains[suggested] ?? 0) + hexes.length;
  const { orientation, offset, columns, rows } = reading.frame;
  return {
    kind,
    hexes: Object.values(terrains).reduce((sum, count) => sum + count, 0),
    orientation,
    offset,
    columns,
    rows,
    terrains,
    matches: reading.terrains.map(({ name, suggested, hexes }) => ({ name, terrain: suggested, hexes: hexes.length })),
    places: reading.landmarks.map((landmark) => landmark.name),
    labels: reading.labels.map((label) => label.name),
    paths: reading.paths.map((path) => path.link),
    problems,
  };
}

/** Prints what the readers understand of a table, character, map, key or ruleset file. Throws the cause if it is unreadable. */
export async function inspect(file: string): Promise<void> {
  const summary = summaryOf(await readPath(file));
  // The caller may exit as soon as we return, and a pipe takes long output in pieces.
  await new Promise((written) => process.stdout.write(`${JSON.stringify(summary, null, 2)}\n`, written));
}
