import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { HexJottings } from '@/components/journal/hex-jottings';
import { factsOfHex } from '@/components/map/describe-hex';
import type { Scene } from '@/components/map/scene';
import { lookOf } from '@/components/map/terrain-look';
import { Button } from '@/components/ui/button';
import { Fetched } from '@/components/ui/fetched';
import { Glyph } from '@/components/ui/glyph';
import { HexPins } from '@/components/ui/hex-pins';
import { TerrainMark } from '@/components/ui/terrain-mark';
import { terrainAt } from '@/lib/atlas/chunks';
import { replyTo } from '@/lib/client/api';
import { tableUrl } from '@/lib/client/connection';
import { tableApi } from '@/lib/client/table-api';
import type { Hex } from '@/lib/hex/hex';

/** The Markdown reader is large, so a phone fetches it only for a text that has some markup. */
const Markdown = lazy(() =>
  import('@/components/ui/markdown').then(
    ({ Markdown }) => ({ default: Markdown }),
    () => ({ default: Plain }),
  ),
);

const Plain = ({ text }: { text: string }) => (
  <p dir="auto" className="whitespace-pre-line">
    {text}
  </p>
);

function Places({ hex, names, on }: { hex: Hex; names: string[]; on: string | undefined }) {
  const query = useQuery({
    queryKey: ['hex', hex, names, on],
    queryFn: ({ signal }) => replyTo(tableApi(signal, on).hexes[':hex'].$get({ param: { hex: String(hex) } })),
  });
  return (
    <Fetched query={query}>
      {({ entries }) =>
        entries.map(({ name, glyph, picture, text }, n) => (
          <article key={n} className="font-serif wrap-anywhere">
            <h3 className="flex items-center gap-2 text-xl font-semibold">
              <Glyph name={glyph} className="size-7" /> {name}
            </h3>
            {picture && (
              <img
                src={tableUrl(`images/${picture}${on ? `?on=${on}` : ''}`)}
                alt=""
                className="my-1 max-h-56 max-w-full rounded-lg"
              />
            )}
            <div className="text-[17px] leading-snug italic">
              <Suspense fallback={<Plain text={text} />}>
                {/[*_#>|`[]|^[-\d]/m.test(text) ? <Markdown text={text} /> : <Plain text={text} />}
              </Suspense>
            </div>
          </article>
        ))
      }
    </Fetched>
  );
}

interface Props {
  scene: Scene;
  hex: Hex;
  /** Who signs a note that is pinned here. */
  traveller?: string;
  /** The id of a map that the party has left, on which nothing can be written. */
  on?: string;
  onClose: () => void;
  children?: ReactNode;
}

/** What the party knows of a hex. */
export function KnownHex({ scene, hex, traveller, on, onClose, children }: Props) {
  const terrain = terrainAt(scene.chunks, hex);
  const names = scene.markers.filter((marker) => marker.hex === hex && marker.look === 'place').map(({ name }) => name);
  const [ground, ...facts] = factsOfHex({ ...scene, markers: [] }, hex);
  return (
    <section
      aria-label="Hex"
      className="rise absolute inset-x-2 bottom-2 grid max-h-[60%] grid-cols-1 gap-2 overflow-y-auto rounded-xl border border-line bg-panel p-3 shadow-2xl"
    >
      <div className="flex items-start gap-2.5">
        {terrain && <TerrainMark terrain={terrain} colour={lookOf(scene, hex)?.fill} className="size-12" />}
        <div className="min-w-0 flex-1">
          <h2 className="font-serif text-xl leading-tight font-semibold">{ground}</h2>
          <p className="text-sm wrap-anywhere text-muted">{facts.map((fact) => `${fact}.`).join(' ')}</p>
        </div>
        <Button look="quiet" className="-mt-1 -mr-1 px-0" aria-label="Close the hex" onClick={onClose}>
          <X />
        </Button>
      </div>
      {children}
      {names.length > 0 && <Places hex={hex} names={names} on={on} />}
      {on ? (
        scene.markers.map(
          (marker, n) => marker.hex === hex && marker.look === 'pin' && <Plain key={n} text={marker.name} />,
        )
      ) : (
        <>
          <HexJottings hex={hex} signer={traveller} />
          <HexPins hex={hex} signer={traveller} />
        </>
      )}
    </section>
  );
}
