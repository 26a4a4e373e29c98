import { useTable } from '@/lib/client/store';
import type { Odds, RouteForecast } from '@/lib/protocol/forecast';
import { hostileEncounters } from '@/lib/protocol/odds-words';
import { counted, listed } from '@/lib/text/figures';

export const seldomArrives = ({ chanceUnfinished }: Odds): boolean => chanceUnfinished >= 0.5;

export const arrivalOf = (odds: Odds): string =>
  seldomArrives(odds) ? 'Unlikely to arrive' : `Arrive about day ${odds.firstDay + odds.days.p50 - 1}`;

interface Props {
  routes: readonly RouteForecast[];
  chosen: RouteForecast;
  onChoose: (merit: RouteForecast['merits'][number]) => void;
}

export function RouteChoices({ routes, chosen, onChoose }: Props) {
  const hexMiles = useTable((table) => table.rules.hexMiles);
  return (
    <div role="group" aria-label="Routes" className="grid grid-cols-1 gap-1.5">
      {routes.map((forecast) => {
        const { merits, route, onward, odds } = forecast;
        const miles = onward.reduce((sum, leg) => sum + leg.route.length * leg.map.hexMiles, route.length * hexMiles);
        return (
          <button
            key={merits[0]}
            type="button"
            aria-pressed={forecast === chosen}
            onClick={() => onChoose(merits.at(-1)!)}
            className="group grid rounded-lg border border-edge px-3 py-1.5 leading-snug text-left transition duration-120 -outline-offset-2! hover:bg-raised aria-pressed:border-paper aria-pressed:bg-paper aria-pressed:text-ink"
          >
            <span className="font-semibold first-letter:uppercase">{listed(merits)}</span>
            <span className="text-sm text-muted group-aria-pressed:text-ink-muted">
              {counted(miles, 'mile')} · {seldomArrives(odds) ? 'may not arrive' : counted(odds.days.p50, 'day')} ·{' '}
              {counted(Number(hostileEncounters(odds).toFixed(1)), 'hostile encounter')}
            </span>
          </button>
        );
      })}
      {chosen.onward.length > 0 && (
        <p className="text-sm wrap-anywhere text-muted">
          The way leads {chosen.onward.map(({ by, map }) => `through ${by} to ${map.name}`).join(', then ')}.
        </p>
      )}
    </div>
  );
}
