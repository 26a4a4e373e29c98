import { Glyph } from '@/components/ui/glyph';
import { ANIMAL_NEEDS, GOING_OF, MOUNT_IDS, MOUNT_TERRAIN, MOUNTS, OFFERED_SPEED } from '@/lib/terms/animals';
import { LAND_IDS } from '@/lib/terms/terrain';
import { fraction } from '@/lib/text/figures';
import { FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';
import { TerrainName } from './terrain-name';

export function AnimalRules({ rules }: RulesProps) {
  return (
    <>
      <Rule name="Buying">
        Where the list has no figures the GM sets them, <Ours>starting from a speed of {OFFERED_SPEED} ft</Ours>, and
        may add other animals, boats and fliers. A rider and baggage that weigh more than an animal’s capacity bring a
        warning.
      </Rule>
      <FigureTable
        caption="Animals for sale"
        headings={['Animal', 'Cost (gp)', 'Speed (ft)', 'Capacity (lb)']}
        rows={Object.values(MOUNTS).map(({ name, glyph, cost, speed, capacity }) => [
          <span key={name} className="flex items-center gap-2">
            <Glyph name={glyph} className="size-5 text-muted" /> {name}
          </span>,
          ...[cost, speed, capacity].map((figure) => figure?.toLocaleString('en') ?? '–'),
        ])}
      />
      <Rule name="Feed and water" ruling>
        Animals graze and drink for themselves, except in dry land. There each needs {ANIMAL_NEEDS.feed} lb of feed and{' '}
        {ANIMAL_NEEDS.water} gallons a day, unless the GM gives it other figures.
      </Rule>
      {rules.ruleset.speed.by === 'travellers' && (
        <>
          <Rule name="Riding">
            A rider goes at the mount’s speed, and a pack animal can hold the party back like anyone else. Off the road
            an animal uses its own multiplier, below, in place of a walker’s.{' '}
            <Ours>On a road or highway it takes whichever is better: its own or the road’s.</Ours>
          </Rule>
          <FigureTable
            caption="Animals’ trackless speed by terrain"
            headings={['Terrain', ...MOUNT_IDS.map((mount) => MOUNTS[mount].name)]}
            rows={LAND_IDS.map((land) => [
              <TerrainName key={land} ruleset={rules.ruleset} id={land} />,
              ...MOUNT_IDS.map((mount) => `×${fraction(MOUNT_TERRAIN[GOING_OF[land]][mount])}`),
            ])}
          />
        </>
      )}
    </>
  );
}
