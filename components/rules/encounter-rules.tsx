import { Fold } from '@/components/ui/fold';
import { BAND_IDS, BAND_RANGES, BANDS, XP_BUDGETS, type BandId } from '@/lib/terms/bands';
import { GOING_ROUND_HOURS } from '@/lib/terms/day';
import { counted } from '@/lib/text/figures';
import { Figure, FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';

const faces = ({ from, to }: { from: number; to: number }) => (from === to ? `${from}` : `${from}–${to}`);

function meaning(band: BandId): string {
  const { budget } = BANDS[band];
  if (budget) return `Trouble, on a ${budget} XP budget`;
  return band === 'nothing' ? 'A quiet road' : 'A good turn';
}

export function EncounterRules({ rules }: RulesProps) {
  return (
    <>
      <Rule name="The d100">
        It is rolled once whenever the party enters an unexplored hex. Camping or being lost there does not roll it
        again. The die says how good or bad the meeting is, and the terrain says what is met.{' '}
        <Ours>It is met part-way across the hex, or later that day if the party is lost or exploring there.</Ours>{' '}
        <Ours>The GM can make the land quieter, so that it is rolled only some of the time.</Ours>
      </Rule>
      <FigureTable
        wordy
        caption="The d100"
        headings={['d100', 'Result', 'What comes']}
        rows={BAND_IDS.map((band) => [
          <Figure key={band} shown={faces(rules.bands[band])} standard={faces(BAND_RANGES[band])} />,
          BANDS[band].name,
          meaning(band),
        ])}
      />
      <Rule name="How many" ruling>
        Creatures are numbered to fit the band’s XP budget, added up over the party.
      </Rule>
      <Fold title="XP budgets, for each character">
        <FigureTable
          caption="XP budgets"
          headings={['Level', 'Low', 'Moderate', 'High']}
          rows={XP_BUDGETS.low.map((_, level) => [
            level + 1,
            ...Object.values(XP_BUDGETS).map((budgets) => budgets[level]!.toLocaleString('en')),
          ])}
        />
      </Fold>
      <Rule name="Lying in wait">
        Such a group rolls Stealth once. If no lookout notices it, everyone whose passive Perception is under its total
        is surprised, and {rules.edition === '2014' ? 'loses their first turn' : 'has disadvantage on initiative'}.{' '}
        <Ours>A brutal ambush always lies in wait, and if it goes unnoticed the whole party is surprised.</Ours>
      </Rule>
      <Rule name="Going round" ruling>
        Avoiding an encounter costs {counted(GOING_ROUND_HOURS, 'hour')}.
      </Rule>
      <Rule name="Put off" ruling>
        An encounter that the GM puts off waits until the GM calls for it.
      </Rule>
      <Rule name="Nights" ruling>
        {rules.restlessNights
          ? `Each night has a 1-in-${RESTLESS_DIE} chance of a roll on the d100. Whoever has the watch notices with passive Perception.`
          : 'Nights pass quietly, unless the GM switches on restless nights.'}
      </Rule>
    </>
  );
}
