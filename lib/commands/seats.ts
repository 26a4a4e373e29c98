import type { Campaign } from '@/lib/campaign/campaign';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { travellersOf } from './admission';

/** Once a phone has taken or left a seat by itself, it is no longer told of one that the GM took from it. */
export function forgetLostSeats({ seats, travellers }: Campaign, login: string): void {
  for (const [id, seat] of Object.entries(seats)) {
    if (seat.former === login) delete seat.former;
    if (seat.holder === login && !travellers[id]) delete seats[id];
  }
}

/** Seats a phone. One that the GM has `invited` may hold any number of seats, and is no longer removed. */
export function takeSeat(campaign: Campaign, login: string, traveller: string, invited = false): void {
  const { room, seats } = campaign;
  if (!invited && travellersOf(campaign, login).filter(({ dead }) => !dead).length >= LIMITS.seatsAPhone)
    refuse('too-many', `One phone can take ${LIMITS.seatsAPhone} characters. The GM can hand it more.`);
  seats[traveller] = { ...seats[traveller], holder: login, key: null };
  forgetLostSeats(campaign, login);
  if (room.removed.includes(login)) room.removed = room.removed.filter((other) => other !== login);
}
