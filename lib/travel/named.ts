import { refuseFor } from '@/lib/input/obstacles';
import { roleOf, type RoleInPlay } from './duties/in-play';
import type { Animal } from './records/animal';
import type { Traveller } from './records/traveller';
import type { Vessel } from './records/vessel';
import { withParty } from './travellers/travellers';
import type { Trek } from './trek';

// Each gives what an id stands for, or refuses it: a screen may still show something that has since gone.

export const travellerNamed = ({ travellers }: Pick<Trek, 'travellers'>, id: string): Traveller =>
  travellers[id] ?? refuseFor('traveller.gone');

/** For what only someone who is there can do. */
export function travellerPresent(trek: Trek, id: string): Traveller {
  const traveller = travellerNamed(trek, id);
  return withParty(traveller) ? traveller : refuseFor('traveller.absent', traveller.sheet.name);
}

export const animalNamed = ({ animals }: Trek, id: string): Animal => animals[id] ?? refuseFor('animal.gone');

export const vesselNamed = ({ party }: Trek, id: string): Vessel =>
  party.vessels?.find((vessel) => vessel.id === id) ?? refuseFor('vessel.gone');

export const roleNamed = (trek: Trek, id: string): RoleInPlay => roleOf(trek, id) ?? refuseFor('role.unknown');

/** A ruleset without paces takes any, and keeps it for a later one that has them. */
export const paceNamed = ({ ruleset: { speed } }: Trek, id: string): string =>
  !speed.paces || speed.paces[id] ? id : refuseFor('pace.unknown');
