import { Download, Route } from 'lucide-react';
import { useMemo, useState } from 'react';
import { ForecastButton } from '@/components/forecast/forecast-button';
import { useMapPicture } from '@/components/journal/use-map-picture';
import { MapCanvas } from '@/components/map/map-canvas';
import { usePartyScene } from '@/components/screen/use-party-scene';
import { PostTrip } from '@/components/trips/post-trip';
import { Button } from '@/components/ui/button';
import { useAtHome } from '@/components/ui/parties';
import { QueryProvider } from '@/components/ui/query-provider';
import { isPresent } from '@/components/ui/roster';
import { useBack } from '@/components/ui/use-back';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { counted } from '@/lib/text/figures';
import { EarlierMap } from './earlier-map';
import { KnownHex } from './known-hex';

const useOwnRoute = (traveller: string) =>
  useTable(({ proposals }) => proposals?.find((each) => each.traveller === traveller && each.route.length > 0)?.route);

/** A route to put to the table. A further hex is reached by way of the end of it. */
function Proposing({ traveller, hex, onSent }: { traveller: string; hex: Hex; onSent: () => void }) {
  const proposed = useOwnRoute(traveller);
  const propose = async (via: Hex[]) => (await send({ type: 'route.propose', traveller, via })).ok && onSent();
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto *:px-2.5">
      <Button look="primary" onClick={() => propose([hex])}>
        <Route /> Propose a route here
      </Button>
      {proposed && <Button onClick={() => propose([...proposed, hex])}>Add it to the proposal</Button>}
    </div>
  );
}

function PresentMap({ traveller }: { traveller: string }) {
  const partyScene = usePartyScene();
  const hexMiles = useTable((table) => table.rules.hexMiles);
  const proposed = useOwnRoute(traveller);
  const present = useTable((table) => isPresent(table.roster[traveller]!));
  const atHome = useAtHome();
  const [selected, setSelected] = useState<Hex | null>(null);
  const picture = useMapPicture(partyScene);
  const scene = useMemo(() => ({ ...partyScene, selected }), [partyScene, selected]);
  const close = () => setSelected(null);
  useBack(selected !== null, close);

  return (
    <>
      <MapCanvas
        scene={scene}
        label="The party’s map"
        className="absolute inset-0"
        controls
        hexMiles={hexMiles}
        inset={{ bottom: 56 }}
        onPick={setSelected}
      />
      <div
        role="group"
        aria-label="Map tools"
        className="absolute top-3 right-3 flex gap-2 [&>button]:bg-panel [&>button]:px-3"
      >
        <ForecastButton destination={selected} />
        <Button aria-label="Save the map as a picture" disabled={picture.drawing} onClick={picture.save}>
          <Download /> {picture.drawing ? 'Drawing…' : 'Save'}
        </Button>
      </div>
      {selected === null ? (
        <div className="absolute inset-x-2 bottom-2 flex min-h-11 items-center justify-between rounded-xl bg-panel/95 pl-3 text-[15px] leading-tight text-muted">
          <p role="status" className="py-1 pr-2">
            {proposed
              ? `A route of ${counted(proposed.length, 'hex', 'hexes')} waits for the GM.`
              : `Tap a hex to ${present ? (atHome ? 'post a trip' : 'propose a route') : 'read about it'} or pin a note.`}
          </p>
          {proposed && (
            <Button look="quiet" onClick={() => send({ type: 'route.propose', traveller, via: [] })}>
              Withdraw
            </Button>
          )}
        </div>
      ) : (
        <KnownHex key={selected} scene={partyScene} hex={selected} traveller={traveller} onClose={close}>
          {present &&
            (atHome ? (
              <PostTrip traveller={traveller} via={[selected]} onDone={close} />
            ) : (
              <Proposing traveller={traveller} hex={selected} onSent={close} />
            ))}
        </KnownHex>
      )}
    </>
  );
}

export function MapTab({ traveller }: { traveller: string }) {
  const maps = useTable((table) => table.maps);
  const present = maps?.[0]!.id;
  // A choice lasts until the party next changes maps.
  const [choice, choose] = useState<{ id: string; present: string | undefined } | null>(null);
  if (choice && choice.present !== present) choose(null);
  const earlier = maps?.slice(1).find(({ id }) => id === choice?.id);

  return (
    <QueryProvider>
      {earlier ? <EarlierMap key={earlier.id} {...earlier} /> : <PresentMap key={present} traveller={traveller} />}
      {maps && (
        <select
          aria-label="Map to look at"
          className="absolute top-16 right-3 min-h-11 max-w-56 truncate rounded-lg border border-line bg-panel px-2"
          value={earlier?.id ?? present}
          onChange={({ target }) => choose({ id: target.value, present })}
        >
          {maps.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </QueryProvider>
  );
}
