import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import type { PartyView, TableView } from '@/lib/protocol/views';
import { ENTRY_GLYPH } from '@/lib/terms/key';
import { ENTRANCE_GLYPH } from '@/lib/terms/maps';
import { placeKey } from '@/lib/terms/places';
import { believedFootsteps, believedPosition, chartedFrom, driftOf } from '@/lib/travel/navigation/belief';
import type { BelievedHex, TrueHex } from '@/lib/travel/records/hexes';
import type { Place } from '@/lib/travel/records/place';
import type { Trek } from '@/lib/travel/trek';

/** Where the party's map shows a true hex; null if it does not. */
export function chartedAt(trek: Trek, hex: TrueHex): BelievedHex | null {
  if (read(trek.chunks, 'known', hex) > KNOWLEDGE.unknown) return hex as Hex;
  const sketch = driftOf(trek.party)?.sketches.find(
    (drawn) => drawn.hex === hex && chartedFrom(trek, drawn.believed) === hex,
  );
  return sketch?.believed ?? null;
}

/** Where a place is on the party's map; null if it is not. */
export const shownAt = (trek: Trek, place: Place): Hex | null => (place.hidden ? null : chartedAt(trek, place.hex));

/** What the party has found of the key, each where its own map shows it. */
export const knownEntries = (trek: Trek) =>
  Object.keys(trek.finds)
    .flatMap((id) => {
      const entry = trek.key[id];
      const hex = entry ? chartedAt(trek, entry.hex) : null;
      return hex === null ? [] : [{ hex: hex as Hex, name: entry!.name, text: entry!.players }];
    })
    .sort((a, b) => a.name.localeCompare(b.name) || a.text.localeCompare(b.text));

export function knownPlaces(trek: Trek): TableView['places'] {
  const shown = Object.values(trek.places).flatMap((place) => {
    const hex = shownAt(trek, place);
    return hex === null
      ? []
      : [[placeKey(hex, place.kind), { hex, kind: place.kind, name: place.name, glyph: place.glyph }] as const];
  });
  const counts = new Map<Hex, number>();
  for (const { hex, name } of knownEntries(trek)) {
    const count = counts.get(hex) ?? 0;
    counts.set(hex, count + 1);
    shown.push([`${hex}:entry${count}`, { hex, kind: 'feature', name, glyph: ENTRY_GLYPH }]);
  }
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
