import { Download, Route } from 'lucide-react';
import { useMemo, useState } from 'react';
import { ForecastButton } from '@/components/forecast/forecast-button';
import { useMapPicture } from '@/components/journal/use-map-picture';
import { MapCanvas } from '@/components/map/map-canvas';
import { usePartyScene } from '@/components/screen/use-party-scene';
import { Button } from '@/components/ui/button';
import { QueryProvider } from '@/components/ui/query-provider';
import { send } from '@/lib/client/connection';
import { useMine, useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { proposesRoutes } from '@/lib/protocol/rules-view';
import { counted } from '@/lib/text/figures';
import { KnownHex } from './known-hex';
import { useBack } from './use-back';

/** The Navigator's route, which waits for the GM. A further hex is reached by way of the end of it. */
function Proposing({ navigator, hex, onSent }: { navigator: string; hex: Hex; onSent: () => void }) {
  const proposed = useTable((table) => table.party.proposal?.route);
  const propose = async (via: Hex[]) =>
    (await send({ type: 'route.propose', traveller: navigator, via })).ok && onSent();
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto *:px-2.5">
      <Button look="primary" onClick={() => propose([hex])}>
        <Route /> Propose a route here
      </Button>
      {proposed && <Button onClick={() => propose([...proposed, hex])}>Add it to the proposal</Button>}
    </div>
  );
}

export function MapTab({ traveller }: { traveller: string }) {
  const partyScene = usePartyScene();
  const hexMiles = useTable((table) => table.rules.hexMiles);
  const proposal = useTable((table) => table.party.proposal);
  const rules = useTable((table) => table.rules);
  const navigator = useMine((mine) => Object.values(mine).find(({ role }) => proposesRoutes(rules, role))?.id);
  const [selected, setSelected] = useState<Hex | null>(null);
  const picture = useMapPicture(partyScene);
  const scene = useMemo(() => ({ ...partyScene, selected }), [partyScene, selected]);
  const close = () => setSelected(null);
  useBack(selected !== null, close);

  return (
    <QueryProvider>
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
            {proposal
              ? `A route of ${counted(proposal.route.length, 'hex', 'hexes')} waits for the GM.`
              : `Tap a hex to ${navigator ? 'propose a route' : 'read about it'} or pin a note.`}
          </p>
          {proposal && navigator && (
            <Button look="quiet" onClick={() => send({ type: 'route.propose', traveller: navigator, via: [] })}>
              Withdraw
            </Button>
          )}
        </div>
      ) : (
        <KnownHex key={selected} scene={partyScene} hex={selected} traveller={traveller} onClose={close}>
          {navigator && <Proposing navigator={navigator} hex={selected} onSent={close} />}
        </KnownHex>
      )}
    </QueryProvider>
  );
}
