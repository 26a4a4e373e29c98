import { Fold } from '@/components/ui/fold';
import { checkName, checkWords, facesWords } from '@/lib/narration/rule-words';
import { BAND_IDS, BANDS, XP_BUDGETS, type BandId } from '@/lib/terms/bands';
import { GOING_ROUND_HOURS } from '@/lib/terms/day';
import { counted } from '@/lib/text/figures';
import { Add, Change } from './change';
import { FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';

function meaning(band: BandId): string {
  const { budget } = BANDS[band];
  if (budget) return `Trouble, on a ${budget} XP budget`;
  return band === 'nothing' ? 'A quiet road' : 'A good turn';
}

export function EncounterRules({ rules }: RulesProps) {
  const { ruleset } = rules;
  const { checks, bands, passiveLookouts } = ruleset.encounters;
  const whens = Object.values(checks).map(({ when }) => when);
  return (
    <>
      {Object.entries(checks).map(([id, check]) => (
        <Rule key={id} name={checkName(ruleset, check)}>
          {checkWords(check)}{' '}
          <Change small kind="check" id={id} what={`the check ${checkName(ruleset, check).toLowerCase()}`} />
        </Rule>
      ))}
      {whens.length === 0 && <Rule name="No checks">The party meets only what the GM has put there.</Rule>}
      <Add kind="check" what="an encounter check" />
      <Rule name="The d100">
        The die says how good or bad a meeting is, and the terrain says what is met.{' '}
        {whens.includes('entering') && (
          <>
            Camping or being lost in a hex is not entering it again.{' '}
            <Ours>
              What it holds is met part-way across, or later that day if the party is lost or exploring there.
            </Ours>{' '}
          </>
        )}
        <Ours>The GM can make the land quieter, so that it is rolled only some of the time.</Ours>
      </Rule>
      <FigureTable
        wordy
        caption="The d100"
        headings={['d100', 'Result', 'What comes']}
        rows={BAND_IDS.map((band) => [facesWords(bands[band]), BANDS[band].name, meaning(band)])}
      />
      <Change kind="bands" what="the d100" />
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
      <Rule name="Keeping watch">
        {passiveLookouts
          ? 'Anyone who is not busy with a role is a lookout, and warns the party of an ambush if their passive Perception beats it.'
          : 'Passive Perception guards only its owner. It takes a role to warn the whole party.'}{' '}
        <Change small kind="lookouts" what="who keeps watch" />
      </Rule>
      <Rule name="Going round" ruling>
        Avoiding an encounter costs {counted(GOING_ROUND_HOURS, 'hour')}.
      </Rule>
      <Rule name="Put off" ruling>
        An encounter that the GM puts off waits until the GM calls for it.
      </Rule>
      <Rule name="Nights" ruling>
        {whens.some(
          (when) => when === 'night' || (Array.isArray(when) && when.some((id) => !ruleset.day.periods[id]!.marching)),
        )
          ? 'Whoever has the watch notices what comes with passive Perception.'
          : 'Nights pass quietly.'}
      </Rule>
    </>
  );
}
