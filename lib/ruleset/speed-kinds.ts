import { milesAnHourAt, usualPace } from './lookups';
import type { Pace } from './schema/movement';
import type { Ruleset } from './schema/ruleset';
import { timetableOf } from './timetable';

const WALKING_TENS = 3;

const rounded = (figure: number) => Math.min(200, Math.max(0.01, Math.round(figure * 1000) / 1000));

const each = <Value>(list: Record<string, Value>, change: (value: Value) => Value) =>
  Object.fromEntries(Object.entries(list).map(([id, value]) => [id, change(value)]));

/** The same rules with speed set another way. The figures are converted, so that a walker goes about as far as before. */
export function withSpeedBy(ruleset: Ruleset, by: Ruleset['speed']['by']): Ruleset {
  const { speed, terrains } = ruleset;
  const { travelHours } = timetableOf(ruleset);
  const paces = speed.paces ?? (by === 'terrain' ? undefined : { normal: { name: 'Normal' } });
  const milesAt = (pace: Pace) => {
    if (speed.by === 'terrain') return pace.milesADay ?? terrains.plains!.speed.road;
    return speed.by === 'pace' ? pace.milesADay! : milesAnHourAt(pace, 10 * WALKING_TENS) * travelHours;
  };
  const usual = milesAt(speed.paces?.[usualPace(ruleset)] ?? { name: '' });
  const factor = (speed.by === 'terrain' ? 1 : usual) / (by === 'terrain' ? 1 : usual);
  const converted = (pace: Pace): Pace => ({
    ...pace,
    milesADay: rounded(milesAt(pace)),
    ...(by === 'travellers' && !pace.bySpeed && { perTenFeet: rounded(milesAt(pace) / travelHours / WALKING_TENS) }),
  });
  return {
    ...ruleset,
    speed: { ...speed, by, ...(paces && { paces: each(paces, converted) }) },
    terrains: each(terrains, (terrain) => ({
      ...terrain,
      speed: each(terrain.speed, (figure) => rounded(figure * factor)) as typeof terrain.speed,
    })),
  };
}
