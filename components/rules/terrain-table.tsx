import { terrainName } from '@/lib/ruleset/lookups';
import type { TerrainRule } from '@/lib/ruleset/schema/movement';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { GEAR } from '@/lib/terms/characters';
import type { Way } from '@/lib/terms/terrain';
import { decimal, fraction } from '@/lib/text/figures';
import { Change } from './change';
import { FigureTable } from './figure-table';
import { Ours, Rule } from './rule';
import { TerrainName } from './terrain-name';

interface Column {
  heading: string;
  cell(terrain: TerrainRule): string | number;
  figure?: NonNullable<TerrainRule['rulings']>[number];
}

/** A column is left out where it would say nothing that another does not. */
function columnsOf({ speed, terrains }: Ruleset): Column[] {
  const some = (test: (terrain: TerrainRule) => unknown) => Object.values(terrains).some(test);
  const inMiles = speed.by === 'terrain';
  const way = (heading: string, way: Way): Column => ({
    heading,
    cell: (terrain) => (inMiles ? decimal(terrain.speed[way]) : `×${fraction(terrain.speed[way])}`),
  });
  const pace = (id?: string) => (id ? speed.paces![id]!.name : 'Any');
  const columns: (Column | false)[] = [
    some(({ speed }) => speed.trackless !== 1 || speed.road !== 1) && {
      ...way(inMiles ? 'Miles a day' : 'Trackless', 'trackless'),
      figure: 'speed',
    },
    some(({ speed }) => speed.road !== speed.trackless) && way('Road or trail', 'road'),
    some(({ speed }) => speed.highway !== speed.road) && way('Highway', 'highway'),
    some(({ highestPace }) => highestPace) && {
      heading: 'Highest pace',
      cell: ({ highestPace }) => pace(highestPace),
    },
    { heading: 'Navigation DC', cell: ({ navigationDc }) => navigationDc, figure: 'navigationDc' },
    { heading: 'Forage DC', cell: ({ forageDc }) => forageDc, figure: 'forageDc' },
    some(({ searchDc }) => searchDc) && {
      heading: 'Search DC',
      cell: ({ searchDc, navigationDc }) => searchDc ?? navigationDc,
    },
    { heading: 'Seen at (×10 ft)', cell: ({ distance }) => distance },
  ];
  return columns.filter((column) => column !== false);
}

export function TerrainTable({ ruleset }: { ruleset: Ruleset }) {
  const columns = columnsOf(ruleset);
  const terrains = Object.entries(ruleset.terrains);
  return (
    <>
      <FigureTable
        caption="Speed and DCs by terrain"
        headings={['Terrain', ...columns.map(({ heading }) => heading)]}
        rows={terrains.map(([id, terrain]) => [
          <span key={id} className="flex items-center justify-between">
            <TerrainName ruleset={ruleset} id={id} />
            <Change small kind="terrain" id={id} what={terrainName(ruleset, id)} />
          </span>,
          ...columns.map(({ heading, cell, figure }) =>
            figure && terrain.rulings?.includes(figure) ? <Ours key={heading}>{cell(terrain)}</Ours> : cell(terrain),
          ),
        ])}
      />
      {terrains.map(
        ([id, { fasterWith }]) =>
          fasterWith && (
            <Rule key={id} name={terrainName(ruleset, id)}>
              Its highest pace is {ruleset.speed.paces![fasterWith.pace]!.name} if everyone has{' '}
              {GEAR[fasterWith.gear].toLowerCase()}.
            </Rule>
          ),
      )}
    </>
  );
}
