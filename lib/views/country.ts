import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import type { PartyView, PlaceMark, TableView } from '@/lib/protocol/views';
import { ENTRY_KINDS, glyphOf, markKey } from '@/lib/terms/key';
import { ENTRANCE_GLYPH } from '@/lib/terms/maps';
import { indexOf, isKnown, type Listed } from '@/lib/travel/key/entries';
import { wholeEntry, type HeldEntry } from '@/lib/travel/key/outlines';
import { believedFootsteps, believedPosition, chartedFrom, driftOf } from '@/lib/travel/navigation/belief';
import type { BelievedHex, TrueHex } from '@/lib/travel/records/hexes';
import type { Trek } from '@/lib/travel/trek';

/** Where the party's map shows a true hex; null if it does not. */
export function chartedAt(trek: Trek, hex: TrueHex): BelievedHex | null {
  if (read(trek.chunks, 'known', hex) > KNOWLEDGE.unknown) return hex as Hex;
  const sketch = driftOf(trek.party)?.sketches.find(
    (drawn) => drawn.hex === hex && chartedFrom(trek, drawn.believed) === hex,
  );
  return sketch?.believed ?? null;
}

const byKindAndName = (a: PlaceMark, b: PlaceMark) =>
  ENTRY_KINDS.indexOf(a.kind) - ENTRY_KINDS.indexOf(b.kind) || a.name.localeCompare(b.name);

/** What the party knows of the key, each where its own map shows it. */
export function knownEntries(trek: Trek): (PlaceMark & { entry: HeldEntry })[] {
  const charted = indexOf(trek.key).marked.filter(([id, { found }]) => found === 'charted' && !trek.finds[id]);
  const found = Object.keys(trek.finds).flatMap((id): Listed[] => (trek.key[id] ? [[id, trek.key[id]]] : []));
  return [...charted, ...found]
    .flatMap((listed) => {
      const [, entry] = listed;
      const hex = isKnown(trek, listed) ? chartedAt(trek, entry.hex) : null;
      const { name, kind = 'feature' } = entry;
      return hex === null ? [] : [{ hex: hex as Hex, kind, name, glyph: glyphOf(entry), entry }];
    })
    .sort((a, b) => byKindAndName(a, b) || a.glyph.localeCompare(b.glyph));
}

/** What the party can read about one hex of its own map. */
export const readableAt = (trek: Trek, hex: Hex): (PlaceMark & { text: string; picture?: string })[] =>
  knownEntries(trek)
    .filter((known) => known.hex === hex)
    .map(({ entry, ...mark }) => ({
      ...mark,
      // It is asked for even if there is nothing to read, or the wait would tell which names the GM has written about.
      text: wholeEntry(entry).players,
      ...(entry.picture && { picture: entry.picture }),
    }))
    .sort((a, b) => byKindAndName(a, b) || a.text.localeCompare(b.text));

/** Each mark under a name of its own. A second of one kind in a hex is numbered. */
export function keyedMarks<Mark extends PlaceMark>(marks: readonly Mark[]): [string, Mark][] {
  const groups = Map.groupBy(marks, ({ hex, kind }) => markKey(hex, kind));
  return [...groups].flatMap(([key, alike]) =>
    alike.map((mark, n): [string, Mark] => [n > 0 ? `${key}${n}` : key, mark]),
  );
}

export function knownPlaces(trek: Trek): TableView['places'] {
  const shown = keyedMarks(knownEntries(trek).map(({ hex, kind, name, glyph }) => ({ hex, kind, name, glyph })));
  for (const [at, { name, hidden }] of Object.entries(trek.map.entrances ?? {})) {
    const hex = hidden ? null : chartedAt(trek, Number(at));
    if (hex !== null) shown.push([`${hex}:entrance`, { hex, kind: 'feature', name, glyph: ENTRANCE_GLYPH }]);
  }
  // The order in which they were stored is itself a secret.
  return Object.fromEntries(shown.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function knownLabels(trek: Trek): TableView['labels'] {
  const labels: TableView['labels'] = {};
  for (const { name, hex, angle } of Object.values(trek.regions)) {
    const at = chartedAt(trek, hex);
    if (at !== null) labels[at] = { name, hex: at, angle };
  }
  return labels;
}

export function partyView(trek: Trek): PartyView {
  const { party, map } = trek;
  const { hex, from, miles } = believedPosition(party);
  // The GM's route is plotted on the true map, so its bends through blank hexes would tell what is there.
  const blank = party.routeShared ? -1 : party.route.findIndex((step) => chartedFrom(trek, step) === null);
  return {
    hex,
    from,
    progress: miles / map.hexMiles,
    footsteps: believedFootsteps(party),
    route: blank < 0 ? party.route : party.route.slice(0, blank),
    destination: party.route.at(-1) ?? null,
  };
}
