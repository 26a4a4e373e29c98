import { Flag, Route, X } from 'lucide-react';
import { HexJottings } from '@/components/journal/hex-jottings';
import { Button } from '@/components/ui/button';
import { HexPins } from '@/components/ui/hex-pins';
import { TerrainMark } from '@/components/ui/terrain-mark';
import { KNOWLEDGE, read, terrainAt, type Layer } from '@/lib/atlas/chunks';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { TERRAINS } from '@/lib/terms/terrain';
import { AddEntry } from '../key/add-entry';
import { Entries } from '../key/entries';
import { useHexNumber } from '../key/use-key';
import { HexEntrance } from '../maps/entrances';
import { moveParty } from '../maps/move-party';
import { usePartyIsElsewhere } from '../maps/open-map';
import { overlayIsOpen } from '../shell/use-shortcut';
import { RiverFlow } from './river-flow';

const TRAITS: [Layer, string][] = [
  ['highway', 'highway'],
  ['road', 'road'],
  ['river', 'river'],
  ['lake', 'lake'],
  ['giant', 'giant terrain'],
  ['trail', 'blazed trail'],
  ['mapped', 'mapped'],
];

/** What a hex is and holds, and all that the GM can do there. */
export function HexCard({ hex, onClose }: { hex: Hex; onClose: () => void }) {
  const number = useHexNumber(hex);
  const partyIsElsewhere = usePartyIsElsewhere();
  const chunks = useGm((gm) => gm.chunks);
  const region = useGm((gm) => gm.regions[read(gm.chunks, 'region', hex)]?.name);
  const mapId = useGm((gm) => gm.mapId);
  const { terrains } = useGm((gm) => gm.ruleset);
  const own = useTable((table) => table.rules.palette[read(chunks, 'own', hex) - 1]);

  const terrain = terrainAt(chunks, hex);
  if (!terrain) return null;
  const { name } = own ?? TERRAINS[terrain];
  const { dry } = terrains[own?.id ?? terrain]!;
  const facts = [
    region,
    Object.keys(KNOWLEDGE)[read(chunks, 'known', hex)],
    dry && terrain !== 'water' && 'dry',
    ...TRAITS.map(([layer, word]) => read(chunks, layer, hex) > 0 && word),
  ];

  return (
    <section
      aria-label="Hex"
      onKeyDown={(event) => event.key === 'Escape' && !overlayIsOpen() && onClose()}
      className="rise pointer-events-auto grid max-h-full w-full grid-cols-1 gap-3 overflow-y-auto rounded-xl border border-line bg-panel p-4 shadow-2xl"
    >
      <header className="flex items-start gap-3">
        <TerrainMark terrain={terrain} colour={own?.colour} className="size-12" />
        <div className="min-w-0 flex-1">
          <h2 className="font-serif text-xl leading-tight font-semibold">
            {name} <span className="font-sans text-sm font-normal whitespace-nowrap text-muted">{number}</span>
          </h2>
          <p className="text-sm wrap-anywhere text-muted first-letter:uppercase">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <Button look="quiet" className="-mt-1 -mr-2 px-0" aria-label="Close the hex" onClick={onClose}>
          <X />
        </Button>
      </header>
      <div className="flex flex-wrap gap-2 *:flex-auto *:px-2.5">
        {!partyIsElsewhere && (
          <Button onClick={() => send({ type: 'route.set', via: [hex] })}>
            <Route /> Route here
          </Button>
        )}
        <Button onClick={() => moveParty(hex)}>
          <Flag /> Move the party here
        </Button>
      </div>
      {read(chunks, 'river', hex) > 0 && <RiverFlow hex={hex} />}
      <Entries hex={hex} />
      <AddEntry key={`entry ${mapId} ${hex}`} hex={hex} />
      {!partyIsElsewhere && (
        <div className="border-t border-line pt-2">
          <HexJottings key={`jottings ${hex}`} hex={hex} />
        </div>
      )}
      <HexEntrance key={`entrance ${mapId} ${hex}`} hex={hex} />
      <HexPins key={hex} hex={hex} />
    </section>
  );
}
