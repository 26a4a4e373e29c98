import { LAND_IDS } from '@/lib/terms/terrain';
import { decimal } from '@/lib/text/figures';
import { Figure, FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';
import { TerrainName } from './terrain-name';

const COLUMNS = ['milesPerDay', 'navigationDc', 'forageDc'] as const;

export function JourneySpeed({ rules }: RulesProps) {
  return (
    <>
      <Rule name="Speed">
        The land alone sets it: pace, mounts and weather make no difference. Exhaustion does. If it has slowed anyone
        who is on foot, the whole party slows by as much as the worst of them.
      </Rule>
      <FigureTable
        caption="Speed and DCs by terrain"
        headings={['Terrain', 'Miles a day', 'Navigation DC', 'Forage DC']}
        rows={[
          ...LAND_IDS.map((land) => [
            <TerrainName key={land} land={land} />,
            ...COLUMNS.map((column) => {
              const standard = decimal(JOURNEY_TERRAIN[land][column]);
              const shown = decimal((rules.journeyTerrain[land] ?? JOURNEY_TERRAIN[land])[column]);
              const figure = <Figure key={column} shown={shown} standard={standard} />;
              return JOURNEY_RULINGS[land]?.includes(column) ? <Ours key={column}>{figure}</Ours> : figure;
            }),
          ]),
          ['Road or highway', JOURNEY_ROAD.milesPerDay, JOURNEY_ROAD.navigationDc, 'as the land'],
        ]}
      />
    </>
  );
}
