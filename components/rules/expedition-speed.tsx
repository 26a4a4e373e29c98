import { LAND_IDS } from '@/lib/terms/terrain';
import { CONDITION_IDS, CONDITIONS } from '@/lib/terms/weather';
import { fraction, listed } from '@/lib/text/figures';
import { Figure, FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';
import { TerrainName } from './terrain-name';

const COLUMNS = ['highway', 'road', 'trackless', 'navigationDc', 'forageDc'] as const;
const BLINDING = Object.values(CONDITIONS).flatMap((each) => ('blinds' in each ? each.name.toLowerCase() : []));

export function ExpeditionSpeed({ rules }: RulesProps) {
  return (
    <>
      <Rule name="Speed">
        Find each traveller’s <Ours>miles an hour</Ours> for the party’s pace, and multiply by the terrain. The slowest
        of them sets the party’s speed. Conditions and trailblazing then multiply that.
      </Rule>
      <FigureTable
        caption="Miles an hour by speed and pace"
        headings={['Speed', ...PACE_IDS.map((pace) => PACES[pace].name)]}
        rows={[
          ...Object.entries(SPEED_TABLE).map(([speed, row]) => [
            `${speed} ft`,
            ...PACE_IDS.map((pace) => fraction(row[pace])),
          ]),
          [<Ours key="other">Any other, per 10 ft</Ours>, ...PACE_IDS.map((pace) => fraction(PACES[pace].factor))],
        ]}
      />
      {PACE_IDS.map((pace) => (
        <Rule key={pace} name={`${PACES[pace].name} pace`} ruling>
          {PACES[pace].effect}
        </Rule>
      ))}
      <FigureTable
        caption="Speed and DCs by terrain"
        headings={['Terrain', 'Highway', 'Road or trail', 'Trackless', 'Navigation DC', 'Forage DC']}
        rows={LAND_IDS.map((land) => [
          <TerrainName key={land} land={land} />,
          ...COLUMNS.map((column) => {
            const written = (value: number) => (column.endsWith('Dc') ? String(value) : `×${fraction(value)}`);
            const standard = EXPEDITION_TERRAIN[land];
            const shown = rules.expeditionTerrain[land] ?? standard;
            const figure = <Figure key={column} shown={written(shown[column])} standard={written(standard[column])} />;
            return ROW_OF[land].ruling || column in ROW_OF[land] ? <Ours key={column}>{figure}</Ours> : figure;
          }),
        ])}
      />
      <Rule name="Conditions">
        Each one multiplies the party’s speed.{' '}
        <Ours>Of two kinds of snow, of storm or of temperature, only the worse counts.</Ours> Most come with the
        weather. A river crossing is any river hex entered off the road. The GM marks giant terrain on the map, and says
        when a mount is being led.
      </Rule>
      <FigureTable
        caption="Conditions"
        headings={['Condition', 'Speed']}
        rows={CONDITION_IDS.map((id) => [CONDITIONS[id].name, `×${fraction(CONDITIONS[id].factor)}`])}
      />
      <Rule name="Hard to see" ruling>
        Three conditions also give disadvantage on navigation and on the Sentinel’s check: {listed(BLINDING)}.
      </Rule>
    </>
  );
}
