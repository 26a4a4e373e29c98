import { modifierWords, paceWords } from '@/lib/narration/rules';
import { milesAnHourAt } from '@/lib/ruleset/lookups';
import type { Pace } from '@/lib/ruleset/schema/movement';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { CONDITION_IDS, CONDITIONS } from '@/lib/terms/weather';
import { counted, fraction } from '@/lib/text/figures';
import { Add, Change } from './change';
import { FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';
import { TerrainTable } from './terrain-table';

const SET_BY = {
  terrain: 'The land alone sets it: walking speeds and mounts make no difference.',
  pace: 'The party’s pace sets it, and the terrain multiplies that. Walking speeds and mounts make no difference.',
  travellers:
    'Find each traveller’s miles an hour for the party’s pace, and multiply by the terrain. The slowest of them sets the party’s speed.',
};

const SLOWED = {
  'in-proportion':
    'If anyone on foot is slowed, as by exhaustion, the whole party slows by as much as the worst of them.',
  halve: 'Anyone on foot who is at half speed or less halves the party’s distance.',
  'slowest-pace': 'Anyone on foot who is at half speed or less holds the party to its slowest pace.',
};

function SpeedTable({ paces }: { paces: Pace[] }) {
  const speeds = new Set(paces.flatMap(({ bySpeed = [] }) => bySpeed.map(({ feet }) => feet)));
  return (
    <FigureTable
      caption="Miles an hour by speed and pace"
      headings={['Speed', ...paces.map(({ name }) => name)]}
      rows={[
        ...[...speeds]
          .sort((a, b) => a - b)
          .map((feet) => [`${feet} ft`, ...paces.map((pace) => fraction(milesAnHourAt(pace, feet)))]),
        [
          <Ours key="other">{speeds.size > 0 ? 'Any other, per 10 ft' : 'Per 10 ft'}</Ours>,
          ...paces.map(({ perTenFeet }) => fraction(perTenFeet!)),
        ],
      ]}
    />
  );
}

function Conditions({ ruleset }: { ruleset: Ruleset }) {
  const rows = CONDITION_IDS.flatMap((id) => {
    const rule = ruleset.speed.conditions?.[id];
    const checks = rule?.checks?.map((modifier) => modifierWords(ruleset, modifier)).join('; ') || '–';
    return rule ? [[CONDITIONS[id].name, `×${fraction(rule.speed)}`, checks]] : [];
  });
  if (rows.length === 0) return <Rule name="Conditions">The weather does not slow a party on foot.</Rule>;
  return (
    <>
      <Rule name="Conditions">
        Each one multiplies the party’s speed.{' '}
        <Ours>Of two kinds of snow, of storm or of temperature, only the worse counts.</Ours> Most come with the
        weather. A river crossing is any river hex entered off the road. The GM marks giant terrain on the map, and says
        when a mount is being led.
      </Rule>
      <FigureTable wordy caption="Conditions" headings={['Condition', 'Speed', 'Checks']} rows={rows} />
    </>
  );
}

export function SpeedRules({ rules: { ruleset } }: RulesProps) {
  const { by, slowed, roadsRaisePace, paces = {} } = ruleset.speed;
  const limited = Object.values(ruleset.terrains).some(({ highestPace }) => highestPace);
  return (
    <>
      <Rule name="Speed">
        {SET_BY[by]} {by !== 'travellers' && slowed && SLOWED[slowed]}{' '}
        {limited && 'The party goes at the pace that it chose or the terrain’s highest, whichever is slower. '}
        {limited && roadsRaisePace && 'A road or highway raises the highest by a step. '}
        <Change small kind="speed" what="what sets the speed" />
      </Rule>
      {by === 'travellers' && <SpeedTable paces={Object.values(paces)} />}
      {Object.entries(paces).map(([id, pace]) => (
        <Rule key={id} name={`${pace.name} pace`}>
          {by === 'pace' && `${counted(pace.milesADay!, 'mile')} a day. `}
          {paceWords(ruleset, pace) || 'It does nothing to checks.'}{' '}
          <Change small kind="pace" id={id} what={`${pace.name} pace`} />
        </Rule>
      ))}
      <Add kind="pace" what="a pace" />
      <TerrainTable ruleset={ruleset} />
      <div className="flex flex-wrap gap-2 empty:hidden">
        <Change kind="terrains" what="several terrains at once" />
        <Add kind="terrain" what="a terrain" />
      </div>
      <Conditions ruleset={ruleset} />
      <Change kind="conditions" what="the conditions" />
    </>
  );
}
