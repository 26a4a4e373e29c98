import { SEASON_CHOICES } from '@/components/gm/campaign/choices';
import { WeatherIcon } from '@/components/ui/weather-icon';
import { CONDITIONS, SEASONS, WEATHER_IDS, WEATHER_ODDS, WEATHER_PERSISTENCE, WEATHERS } from '@/lib/terms/weather';
import { FigureTable } from './figure-table';
import { Rule, type RulesProps } from './rule';

export function WeatherRules({ rules }: RulesProps) {
  const slows = Object.keys(rules.ruleset.speed.conditions ?? {}).length > 0;
  if (rules.climate === 'underground')
    return <Rule name="Underground">There is no weather on this map, unless the GM says otherwise.</Rule>;
  const odds = WEATHER_ODDS[rules.climate];
  if (!rules.weather) return <Rule name="Fair skies">Every day is clear, unless the GM says otherwise.</Rule>;

  return (
    <>
      <Rule name="Each dawn" ruling>
        There is a {WEATHER_PERSISTENCE}% chance that yesterday’s weather holds, though a hurricane never does.
        Otherwise it is rolled afresh. These are the odds for this {rules.climate} land, where it is now {rules.season}.
      </Rule>
      <Rule name="What it does" ruling>
        {slows && 'It brings its conditions with it, and they slow the party. '}
        {!slows && 'It never slows a party on foot. '}
        {rules.edition === '2014' && 'Heat doubles the water that everyone needs.'}
      </Rule>
      <FigureTable
        caption="Odds of each weather"
        headings={['Weather', ...SEASON_CHOICES.map(({ label }) => label), ...(slows ? ['Brings'] : [])]}
        rows={WEATHER_IDS.filter((id) => SEASONS.some((season) => odds[season][id])).map((id) => [
          <span key={id} className="flex items-center gap-2">
            <WeatherIcon weather={id} /> {WEATHERS[id].name}
          </span>,
          ...SEASONS.map((season) => (odds[season][id] ? `${odds[season][id]}%` : '–')),
          ...(slows ? [WEATHERS[id].conditions.map((condition) => CONDITIONS[condition].name).join(', ') || '–'] : []),
        ])}
      />
    </>
  );
}
