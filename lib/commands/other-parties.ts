import { deepEqual } from 'fast-equals';
import { terrainAt } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/campaign';
import { partiesAbroad } from '@/lib/campaign/parties';
import { ownedBy, trekOf, withTrek } from '@/lib/campaign/treks';
import type { Dice } from '@/lib/dice/dice';
import { HOME } from '@/lib/terms/parties';
import { adoptRuleset } from '@/lib/travel/changing-rules';
import { reckonAgain } from '@/lib/travel/day/reckoning';
import type { Party } from '@/lib/travel/records/party';
import { changeSkies } from '@/lib/travel/time/weather';
import { copyOf, type Trek } from '@/lib/travel/trek';
import { playOf } from './at-the-table';

// A command plays one party's trek, but the rules and the maps are everyone's. These keep the other parties in step.

/** The rules take effect for a party as they would have if it had been the one in play. */
function withNewRules(before: Campaign, after: Campaign, id: string, heirs: Party['heirs'], doneMaps: Set<string>) {
  const trek = copyOf(trekOf(before, id));
  if (heirs) trek.party.heirs = heirs;
  adoptRuleset(trek, after.ruleset);
  const { party, day, travellers, rolls, map, chunks, surveys } = trek;
  const country = doneMaps.has(party.map) ? {} : { map, chunks, surveys };
  doneMaps.add(party.map);
  return { ...copyOf(trekOf(after, id)), party, day, travellers, rolls, ...country };
}

/** `heirs` are those that the party in play had before any new rules took effect. */
export function keepOthersInStep(
  before: Campaign,
  played: Campaign,
  partyId: string,
  heirs: Party['heirs'],
  dice: Dice,
): Campaign {
  let after = played;
  const leader = played.parties[partyId]!;
  const doneMaps = new Set([leader.map]);
  for (const id of Object.keys(played.parties)) {
    const party = played.parties[id]!;
    if (id === partyId || !before.parties[id]) continue;
    const [was, is] = [before.maps[before.parties[id].map]!, played.maps[party.map]!];
    let trek: Trek;
    // The command has moved it, or cut its route.
    if (party !== before.parties[id]) trek = copyOf(trekOf(after, id));
    else if (before.ruleset !== played.ruleset) trek = withNewRules(before, after, id, heirs, doneMaps);
    else if (
      is.hexMiles !== was.hexMiles ||
      is.climate !== was.climate ||
      before.settings !== played.settings ||
      !deepEqual(party.heirs, leader.heirs)
    ) {
      trek = copyOf(trekOf(after, id));
      trek.party.position.miles = (party.position.miles / was.hexMiles) * is.hexMiles;
      if (leader.heirs) trek.party.heirs = leader.heirs;
    } else continue;
    if (is.climate !== was.climate) changeSkies(trek, dice);
    reckonAgain(playOf(after, id, trek, dice), null, true);
    after = withTrek(after, id, trek);
  }
  return after;
}

/** A 21st character founds a home outside undo, so an undo can take away the hex. The home then goes to a party's. */
function withHomeOnAMap(campaign: Campaign): Campaign {
  const home = campaign.parties[HOME];
  if (!home || terrainAt(ownedBy(campaign, 'chunks', home.map), home.position.hex) !== null) return campaign;
  const abroad = campaign.parties[partiesAbroad(campaign)[0] ?? ''];
  if (!abroad) return campaign;
  const { map, position } = abroad;
  const moved = { ...home, map, position: { ...position, from: null }, route: [], footsteps: [position.hex] };
  return { ...campaign, parties: { ...campaign.parties, [HOME]: moved } };
}

/** After an undo: the GM is shown the party that it concerned, and nobody is left in a party that is no more. */
export function withNobodyStranded(undone: Campaign, shown: string | undefined): Campaign {
  const campaign = withHomeOnAMap(undone);
  const { parties } = campaign;
  const spotlight = [shown, campaign.spotlight, ...Object.keys(parties)].find((id) => id && id in parties)!;
  const refuge = HOME in parties ? HOME : spotlight;
  const strays = Object.values(campaign.travellers).filter(({ party }) => !parties[party ?? '']);
  const found = strays.map((stray) => [stray.id, { ...stray, party: refuge, role: null, mount: null }]);
  return { ...campaign, spotlight, travellers: { ...campaign.travellers, ...Object.fromEntries(found) } };
}
