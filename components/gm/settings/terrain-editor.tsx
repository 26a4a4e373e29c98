import { TerrainMark } from '@/components/ui/terrain-mark';
import { useGm } from '@/lib/client/store';
import { LAND_IDS, TERRAINS, type LandId } from '@/lib/terms/terrain';
import { FiguresEditor } from './figures-editor';

const ROWS = LAND_IDS.map((id) => ({ id, name: TERRAINS[id].name, mark: <TerrainMark terrain={id} /> }));
const DCS = { navigationDc: 'Navigation DC', forageDc: 'Forage DC' };

/** A campaign keeps only the terrains that differ from the standard table. */
function overrides<Figures extends object>(figures: Record<LandId, Figures>, standard: Record<LandId, Figures>) {
  const differs = (land: LandId) =>
    Object.entries(standard[land]).some(([column, value]) => figures[land][column as keyof Figures] !== value);
  return Object.fromEntries(LAND_IDS.filter(differs).map((land) => [land, figures[land]]));
}

export function TerrainEditor() {
  const { ruleset, journeyTerrain, expeditionTerrain } = useGm((gm) => gm.settings);
  return ruleset === 'journey' ? (
    <FiguresEditor
      key={ruleset}
      corner="Terrain"
      rows={ROWS}
      columns={{ milesPerDay: 'Miles a day', ...DCS }}
      standard={JOURNEY_TERRAIN}
      saved={{ ...JOURNEY_TERRAIN, ...journeyTerrain }}
      commandFor={(figures) => ({ type: 'settings.set', journeyTerrain: overrides(figures, JOURNEY_TERRAIN) })}
    />
  ) : (
    <FiguresEditor
      key={ruleset}
      corner="Terrain"
      rows={ROWS}
      columns={{ highway: 'Highway', road: 'Road or trail', trackless: 'Trackless', ...DCS }}
      standard={EXPEDITION_TERRAIN}
      saved={{ ...EXPEDITION_TERRAIN, ...expeditionTerrain }}
      commandFor={(figures) => ({ type: 'settings.set', expeditionTerrain: overrides(figures, EXPEDITION_TERRAIN) })}
    />
  );
}
