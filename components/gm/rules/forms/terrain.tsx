import { FigureTable } from '@/components/rules/figure-table';
import { TerrainName } from '@/components/rules/terrain-name';
import { withChanges } from '@/lib/ruleset/changes';
import { terrainName } from '@/lib/ruleset/lookups';
import { unnamed } from '@/lib/ruleset/parts';
import type { TerrainRule } from '@/lib/ruleset/schema/movement';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { GEAR } from '@/lib/terms/characters';
import { LAND_IDS, TERRAINS, WAYS, type TerrainId } from '@/lib/terms/terrain';
import { Choice, Figure, Flag, kindOf, Maybe, Sentence, Words } from '../blanks';
import { at, type Slot } from '../slot';
import { namesOf, type FormProps } from './form';

const LANDS = Object.fromEntries(LAND_IDS.map((id) => [id, TERRAINS[id].name]));
const WAY_NAMES = { trackless: 'Trackless', road: 'Road or trail', highway: 'Highway' };

/** A terrain of the GM's own, with the figures of the one that it is like. */
export function terrainLike({ terrains }: Ruleset, like: TerrainId, name = ''): TerrainRule {
  const { rulings: _, ...figures } = terrains[like]!;
  return { name, like, colour: TERRAINS[like].fill, ...figures };
}

function Looks({ rules, id }: FormProps) {
  const terrain = at(at(rules, 'terrains'), id);
  const { name, like, colour } = terrain.value;
  const likeness =
    id === unnamed(0)
      ? kindOf(terrain, like, (land) => terrainLike(rules.value, land as TerrainId, name))
      : at(terrain, 'like');
  return (
    <Sentence>
      <Words label="Name" example="Salt flats" slot={at(terrain, 'name')} /> has the art and encounters of
      <Choice<string | undefined> label="It is like" options={LANDS} slot={likeness} /> in
      <input
        type="color"
        aria-label="Colour"
        className="size-11 cursor-pointer rounded-lg border border-edge bg-table p-1"
        value={colour ?? TERRAINS[like!].fill}
        onChange={({ target }) => at(terrain, 'colour').set(target.value)}
      />
    </Sentence>
  );
}

export function TerrainForm({ rules, id }: FormProps) {
  const terrain = at(at(rules, 'terrains'), id);
  const speed = at(terrain, 'speed');
  const { by, paces } = rules.value.speed;
  const [fastest] = Object.keys(paces ?? {});
  return (
    <>
      {terrain.value.like && <Looks rules={rules} id={id} />}
      <Sentence>
        {by === 'terrain' ? 'In miles a day, the party goes' : 'Speed is multiplied by'}
        <Figure label="Trackless speed" slot={at(speed, 'trackless')} /> off the road,
        <Figure label="Road speed" slot={at(speed, 'road')} /> on a road and
        <Figure label="Highway speed" slot={at(speed, 'highway')} /> on a highway.
      </Sentence>
      <Sentence>
        The DC is <Figure label="Navigation DC" slot={at(terrain, 'navigationDc')} /> to navigate,
        <Figure label="Forage DC" slot={at(terrain, 'forageDc')} /> to forage and
        <Figure label="Search DC" blank={String(terrain.value.navigationDc)} slot={at(terrain, 'searchDc')} /> to
        search.
      </Sentence>
      <Sentence>
        An encounter is first seen at <Words label="Distance" size="dice" slot={at(terrain, 'distance')} /> × 10 ft.
      </Sentence>
      <Flag label="It is dry: water is found by the gallon, and animals must be fed" slot={at(terrain, 'dry')} />
      {fastest && (
        <Sentence>
          The highest pace is{' '}
          <Choice label="Highest pace" slot={at(terrain, 'highestPace')} options={namesOf(paces)} none="any" />
        </Sentence>
      )}
      {fastest && terrain.value.highestPace && (
        <Maybe label="Gear raises it" slot={at(terrain, 'fasterWith')} fresh={{ gear: 'skis', pace: fastest }}>
          {(faster) => (
            <Sentence>
              To <Choice label="Raised pace" slot={at(faster, 'pace')} options={namesOf(paces)} /> if everyone has
              <Choice label="Gear" slot={at(faster, 'gear')} options={GEAR} />
            </Sentence>
          )}
        </Maybe>
      )}
    </>
  );
}

const COLUMNS: Record<string, (terrain: Slot<TerrainRule>) => Slot<number>> = {
  ...Object.fromEntries(
    WAYS.map((way) => [WAY_NAMES[way], (terrain: Slot<TerrainRule>) => at(at(terrain, 'speed'), way)]),
  ),
  'Navigation DC': (terrain) => at(terrain, 'navigationDc'),
  'Forage DC': (terrain) => at(terrain, 'forageDc'),
};

export function TerrainsForm({ rules }: FormProps) {
  const terrains = at(rules, 'terrains');
  const ids = Object.keys(terrains.value);

  /** One figure of every terrain, which shows only if they all agree. */
  function ofAll(figureOf: (typeof COLUMNS)[string]): Slot<number | undefined> {
    const figures = ids.map((id) => figureOf(at(terrains, id)));
    return {
      path: ['every terrain'],
      value: figures.every(({ value }) => value === figures[0]!.value) ? figures[0]!.value : undefined,
      set: (to = NaN) =>
        rules.set(
          withChanges(
            rules.value,
            figures.map(({ path }) => ({ path, to })),
          ),
        ),
    };
  }

  return (
    <>
      <p className="text-muted">
        The first three figures {rules.value.speed.by === 'terrain' ? 'are miles a day' : 'multiply speed: 0.5 is half'}
        . Type in the top row to set a whole column.
      </p>
      <FigureTable
        caption="Every terrain’s figures"
        headings={['Terrain', ...Object.keys(COLUMNS)]}
        rows={[
          [
            'Every terrain',
            ...Object.entries(COLUMNS).map(([heading, figureOf]) => (
              <Figure key={heading} label={`Every terrain: ${heading}`} blank="varies" slot={ofAll(figureOf)} />
            )),
          ],
          ...ids.map((id) => [
            <TerrainName key={id} ruleset={rules.value} id={id} />,
            ...Object.entries(COLUMNS).map(([heading, figureOf]) => (
              <Figure
                key={heading}
                label={`${terrainName(rules.value, id)}: ${heading}`}
                slot={figureOf(at(terrains, id))}
              />
            )),
          ]),
        ]}
      />
    </>
  );
}
