import clsx from 'clsx';
import { useMemo, useState } from 'react';
import { useGmScene } from '@/components/gm/use-gm-scene';
import type { Scene } from '@/components/map/scene';
import { usePartyScene } from '@/components/screen/use-party-scene';
import { Fetched } from '@/components/ui/fetched';
import { useTableState } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import type { RouteForecast } from '@/lib/protocol/forecast';
import type { WhatIf } from '@/lib/travel/what-if';
import { Destination } from './destination';
import { FarMap } from './far-map';
import { Figures } from './figures';
import { MapChoice } from './map-choice';
import { RouteChoices } from './route-choices';
import { RouteMap } from './route-map';
import { TakeRoute } from './take-route';
import { useForecast } from './use-forecast';
import { WhatIfFields } from './what-if';

interface Props {
  first: Hex | null;
  onDone: () => void;
}

function ForecastOn({ scene, first, onDone }: Props & { scene: Scene }) {
  const end = useTableState(({ view }) => view!.table.party.destination);
  const bound = useTableState(({ view }) => (first === null ? view!.gm?.party.onward?.at(-1) : undefined));
  const [destination, setDestination] = useState(bound?.hex ?? first ?? end);
  const [map, setMap] = useState(bound?.map ?? null);
  const [whatIf, setWhatIf] = useState<WhatIf>({});
  const [merit, setMerit] = useState<RouteForecast['merits'][number]>('planned');
  const query = useForecast(destination, map, whatIf);
  const routes = (destination !== null && query.data?.routes) || [];
  const chosen = routes.find(({ merits }) => merits.includes(merit)) ?? routes[0];
  const leg = chosen?.onward.at(-1);
  const lastLeg = useMemo(() => (chosen && leg ? [{ ...chosen, ...leg }] : []), [chosen, leg]);

  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-4 lg:h-[min(50rem,92dvh-6.5rem)] lg:grid-cols-[minmax(0,1fr)_27rem] lg:grid-rows-[minmax(0,1fr)_auto_auto]">
      <div className="flex min-h-0 flex-col gap-3">
        <MapChoice
          map={map}
          onPick={(map) => {
            setMap(map);
            setDestination(null);
          }}
        />
        {map === null ? (
          <>
            <Destination scene={scene} from={scene.party!.hex} hex={destination} onPick={setDestination} />
            <RouteMap {...{ scene, destination, routes, chosen }} onPick={setDestination} />
          </>
        ) : (
          <FarMap key={map} id={map} leg={leg}>
            {(far) => (
              <>
                <Destination scene={far} from={null} hex={destination} onPick={setDestination} />
                <RouteMap
                  scene={far}
                  destination={destination}
                  routes={lastLeg}
                  chosen={lastLeg[0]}
                  onPick={setDestination}
                />
              </>
            )}
          </FarMap>
        )}
      </div>
      <section
        aria-label="The forecast"
        aria-busy={query.isFetching}
        tabIndex={0}
        className="min-h-0 lg:row-span-2 lg:-mr-3 lg:overflow-y-auto lg:pr-3"
      >
        {destination === null ? (
          <p className="grid h-full place-content-center gap-1 p-4 text-center text-muted">
            <b className="font-serif text-2xl font-semibold text-text">Where to?</b>
            Tap a hex or choose a place, to see how long the trip will take and whether the water will last.
          </p>
        ) : (
          <Fetched query={query}>
            {() => (
              <div className={clsx('grid grid-cols-1 gap-4 transition duration-200', query.isFetching && 'opacity-55')}>
                <RouteChoices routes={routes} chosen={chosen!} onChoose={setMerit} />
                <Figures forecast={chosen!} />
              </div>
            )}
          </Fetched>
        )}
        <p role="status" className="sr-only">
          {query.isFetching && chosen && 'Playing the trip again…'}
        </p>
      </section>
      <WhatIfFields
        className="lg:row-span-2 lg:max-h-72 lg:overflow-y-auto"
        destination={destination}
        map={map}
        whatIf={whatIf}
        onChange={setWhatIf}
      />
      {chosen && <TakeRoute forecast={chosen} whatIf={whatIf} stale={query.isFetching} onDone={onDone} />}
    </div>
  );
}

function GmForecast(props: Props) {
  return <ForecastOn scene={useGmScene()} {...props} />;
}

function PartyForecast(props: Props) {
  return <ForecastOn scene={usePartyScene()} {...props} />;
}

/** The GM's is made on the true map, and a player's on the party's own. */
export function Forecast(props: Props) {
  return useTableState(({ as }) => as === 'gm') ? <GmForecast {...props} /> : <PartyForecast {...props} />;
}
