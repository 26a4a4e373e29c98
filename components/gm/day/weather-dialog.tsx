import { useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Segmented } from '@/components/ui/segmented';
import { WeatherIcon } from '@/components/ui/weather-icon';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { WEATHER_IDS, WEATHERS, type WeatherId } from '@/lib/terms/weather';
import { fraction } from '@/lib/text/figures';

const slowing = (rules: NonNullable<Ruleset['speed']['conditions']>, weather: WeatherId) =>
  WEATHERS[weather].conditions.flatMap((id) => (rules[id] ? `× ${fraction(rules[id].speed)}` : [])).join(' ');

export function WeatherDialog({ onClose }: { onClose: () => void }) {
  const weathers = { today: useTable((table) => table.day.weather), tomorrow: useGm((gm) => gm.tomorrow) };
  const slows = useGm((gm) => gm.ruleset.speed.conditions);
  const [when, setWhen] = useState<keyof typeof weathers>('today');

  async function choose(weather: WeatherId) {
    if ((await send({ type: 'weather.set', weather, when })).ok) onClose();
  }

  return (
    <Dialog title="Weather" onClose={onClose}>
      <Segmented
        label="Which day"
        options={[
          { value: 'today', label: 'Today' },
          { value: 'tomorrow', label: `Tomorrow: ${WEATHERS[weathers.tomorrow].name.toLowerCase()}` },
        ]}
        value={when}
        onChange={setWhen}
      />
      <div className="my-3 grid grid-cols-2 gap-1.5">
        {WEATHER_IDS.map((weather) => (
          <button
            key={weather}
            type="button"
            aria-pressed={weather === weathers[when]}
            onClick={() => choose(weather)}
            className="flex min-h-12 items-center gap-2.5 rounded-lg bg-raised px-3 text-left leading-tight transition duration-120 hover:bg-line aria-pressed:bg-paper aria-pressed:text-ink"
          >
            <WeatherIcon weather={weather} />
            <span className="flex flex-1 flex-wrap items-baseline justify-between gap-x-2 py-1">
              <b className="font-semibold">{WEATHERS[weather].name}</b>{' '}
              {slows && <span className="text-sm whitespace-nowrap">{slowing(slows, weather)}</span>}
            </span>
          </button>
        ))}
      </div>
      <p className="text-sm text-muted">
        The table is not told that you chose it, and learns of tomorrow’s only at dawn.
      </p>
    </Dialog>
  );
}
