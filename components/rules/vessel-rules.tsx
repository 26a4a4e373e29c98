import { Glyph } from '@/components/ui/glyph';
import { vesselRules } from '@/lib/ruleset/vessels';
import { SILVER_A_GOLD } from '@/lib/terms/supplies';
import { fraction } from '@/lib/text/figures';
import { Change } from './change';
import { FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';

const times = (share: number) =>
  share === 1 ? 'does not change its speed' : `multiplies its speed by ${fraction(share)}`;

export function VesselRules({ rules }: RulesProps) {
  const { kinds, current, upstream, storm, carrying } = vesselRules(rules.ruleset);
  return (
    <>
      <FigureTable
        caption="Vessels for sale"
        headings={['Vessel', 'Miles an hour', 'Hours a day', 'Crew', 'Passengers', 'Cost (gp)', 'Overland']}
        rows={Object.entries(kinds).map(
          ([id, { name, glyph, milesAnHour, hours, crew, passengers, price, portable, flies }]) => [
            <span key={id} className="flex items-center gap-2">
              <Glyph name={glyph} className="size-5 text-muted" /> {name}
            </span>,
            fraction(milesAnHour),
            <Ours key="hours">{fraction(hours)}</Ours>,
            ...[crew, passengers, price / SILVER_A_GOLD].map((figure) => figure.toLocaleString('en')),
            flies ? 'Flies' : portable ? 'Carried' : '–',
          ],
        )}
      />
      <Rule name="Under way">
        A vessel takes no pace, and a storm {times(storm)}.{' '}
        <Ours>One with a 24-hour day sails on through the night, and its crew feeds itself.</Ours>
      </Rule>
      <Rule name="Rivers" ruling>
        A vessel needs no navigation on a river or a lake. Rivers flow toward the sea or a lake. Going downstream{' '}
        {current > 0 ? `adds a current of ${fraction(current)} mph` : times(1)}, and going upstream {times(upstream)}.
      </Rule>
      <Rule name="Overland" ruling>
        A party can carry a small boat, which {times(carrying)}. A ship stays where it is left, until the party comes
        back for it.
      </Rule>
      <Change kind="vessels" what="vessels and rivers" />
    </>
  );
}
