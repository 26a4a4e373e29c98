import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import type { Campaign, StoredPlace } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { PartyView, TableView } from '@/lib/protocol/views';
import { chartedFrom } from '@/lib/rules/chart';
import { believedFootsteps, believedPosition } from '@/lib/rules/position';
import { placeKey } from '@/lib/terms/places';

/** Where the party's map shows a true hex; null if it does not. */
function chartedAt(campaign: Campaign, hex: Hex): Hex | null {
  if (read(campaign.chunks, 'known', hex) > KNOWLEDGE.unknown) return hex;
  const sketch = campaign.party.drift?.sketches.find(
    (drawn) => drawn.hex === hex && chartedFrom(campaign, drawn.believed) === hex,
  );
  return sketch?.believed ?? null;
}

/** Where a place is on the party's map; null if it is not. */
export const shownAt = (campaign: Campaign, place: StoredPlace): Hex | null =>
  place.hidden ? null : chartedAt(campaign, place.hex);

export function knownPlaces(campaign: Campaign): TableView['places'] {
  const shown = Object.values(campaign.places).flatMap((place) => {
    const hex = shownAt(campaign, place);
    return hex === null
      ? []
      : [[placeKey(hex, place.kind), { hex, kind: place.kind, name: place.name, glyph: place.glyph }] as const];
  });
  // The order in which they were stored is itself a secret.
  return Object.fromEntries(shown.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function knownLabels(campaign: Campaign): TableView['labels'] {
  const labels: TableView['labels'] = {};
  for (const { name, hex, angle } of Object.values(campaign.regions)) {
    const at = chartedAt(campaign, hex);
    if (at !== null) labels[at] = { name, hex: at, angle };
  }
  return labels;
}

export const pinsOnMap = ({ pins, map }: Campaign): TableView['pins'] =>
  Object.fromEntries(Object.entries(pins).flatMap(([id, { map: on, ...pin }]) => (on === map.id ? [[id, pin]] : [])));

export function partyView(campaign: Campaign): PartyView {
  const { party, settings } = campaign;
  const { hex, from, miles } = believedPosition(party);
  // The GM's route is plotted on the true map, so its bends through blank hexes would tell what is there.
  const blank = party.routeShared ? -1 : party.route.findIndex((step) => chartedFrom(campaign, step) === null);
  return {
    hex,
    from,
    progress: miles / settings.hexMiles,
    footsteps: believedFootsteps(party),
    route: blank < 0 ? party.route : party.route.slice(0, blank),
    destination: party.route.at(-1) ?? null,
    proposal: party.proposal && { traveller: party.proposal.traveller, route: party.proposal.route },
  };
}
