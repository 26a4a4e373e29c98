import { deepEqual } from 'fast-equals';
import { original } from 'mutative';
import * as z from 'zod';
import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import type { Sheet } from '@/lib/character/sheet';
import { typedSheet } from '@/lib/character/typed-sheet';
import { distance } from '@/lib/hex/hex';
import { between, id, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { DEATH_LEVEL } from '@/lib/terms/characters';
import { HOME } from '@/lib/terms/parties';
import { hasRolledToday } from '@/lib/travel/checks/rolls';
import { indexOf, knownAt } from '@/lib/travel/key/entries';
import { animalNamed, travellerNamed } from '@/lib/travel/named';
import { believedPosition } from '@/lib/travel/navigation/belief';
import { encounterOf } from '@/lib/travel/play';
import { newTraveller } from '@/lib/travel/records/traveller';
import type { TrueHex } from '@/lib/travel/records/hexes';
import { strikeOff } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { travellersOf } from '../admission';
import { assignGiven, command, limit, PREPARATION } from '../handler';
import { homeFor } from '../regrouping';
import { takeSeat } from '../seats';

const exhaustion = whole(0, DEATH_LEVEL - 1).optional();
const toggle = z.boolean().optional();

/** A sheet without its name and looks. */
const figuresOf = (sheet: Sheet): Sheet => ({ ...sheet, name: '', calling: '', portrait: '', colour: 0 });

/** The hex of the nearest settlement that the party knows, or the party's own hex if it knows none. */
function nearestTown(trek: Trek): TrueHex {
  const { party, chunks } = trek;
  const { hex } = party.position;
  const towns = indexOf(trek.key)
    .marked.map(([, entry]) => entry.hex)
    .filter((at) => knownAt(trek, at, 'settlement') && read(chunks, 'known', at) > KNOWLEDGE.unknown);
  return towns.sort((a, b) => distance(hex, a) - distance(hex, b))[0] ?? hex;
}

export const TRAVELLERS = {
  /** A player who adds a character takes its seat. One for whom the party has no room starts at home. */
  'traveller.add': command({
    fields: z.strictObject({ sheet: typedSheet, exhaustion }),
    who: 'player',
    step: null,
    edit({ campaign, trek, partyId, actor, newId }, { sheet, exhaustion = 0 }) {
      limit(Object.keys(campaign.travellers).length + 1, LIMITS.roster, 'characters');
      const party = Object.keys(trek.travellers).length < LIMITS.travellers ? partyId : HOME;
      if (!campaign.parties[party]) {
        const home = homeFor(original(campaign), trek, nearestTown(trek));
        campaign.parties[HOME] = home.party;
        campaign.days[HOME] = home.day;
      }
      const traveller = { ...newTraveller(newId(), sheet, party, campaign.travellers), exhaustion };
      // A player who has rolled today must not get a second try by making a new character, so it sits the day out.
      if (actor.as !== 'gm' && travellersOf(campaign, actor.login).some(({ id }) => hasRolledToday(trek, id)))
        traveller.sitsOut = trek.day.number;
      campaign.travellers[traveller.id] = traveller;
      if (actor.as === 'player') takeSeat(campaign, actor.login, traveller.id);
    },
  }),
  /** `exhaustion` comes from a character file. Only the GM may lower it. */
  'traveller.edit': command({
    fields: z.strictObject({ traveller: id, sheet: typedSheet, exhaustion }),
    who: 'seat',
    step: null,
    play({ trek, actor }, { traveller: id, sheet, exhaustion }) {
      const traveller = travellerNamed(trek, id);
      // At dawn a roll's bonus still follows the sheet, so a player who edited it could raise a roll after seeing the
      // die.
      const raisable = actor.as !== 'gm' && trek.day.phase === 'dawn' && id in trek.rolls;
      if (raisable && !deepEqual(figuresOf(traveller.sheet), figuresOf(sheet)))
        refuse('not-now', 'You have rolled for today. The GM can reopen your role, or make this change for you.');
      if (exhaustion !== undefined && exhaustion < traveller.exhaustion && actor.as !== 'gm')
        refuse('forbidden', 'Only the GM can lower your exhaustion.');
      assignGiven(traveller, { sheet, exhaustion });
    },
  }),
  'traveller.set': command({
    fields: z.strictObject({
      traveller: id,
      away: toggle,
      armourStowed: toggle,
      autoRoll: toggle,
      autoNavigate: toggle,
      mount: id.nullable().optional(),
    }),
    who: 'seat',
    step: 'Change how a character travels',
    play({ trek, actor }, { traveller, away, armourStowed, autoRoll, autoNavigate, mount }) {
      // Going away or stowing armour in the middle of a day would dodge the hunger or exhaustion that is due at dusk.
      if ((away || armourStowed) && actor.as !== 'gm' && trek.day.phase !== 'dawn')
        refuse('not-now', 'The day is under way. Do that at dawn, or ask the GM.');
      if (mount) animalNamed(trek, mount);
      const { party } = trek;
      const named = travellerNamed(trek, traveller);
      const here = { map: party.map, hex: believedPosition(party).hex };
      if (away && !named.away) named.leftAt = here;
      if (away === false && named.away && actor.as !== 'gm' && !deepEqual(named.leftAt ?? here, here))
        refuse('not-now', `The party has moved on since ${named.sheet.name} left it. Ask the GM to bring you back.`);
      assignGiven(named, { away, armourStowed, autoRoll, autoNavigate, mount });
    },
  }),
  /** `afflictions` are the ids of all that the traveller is to have. */
  'traveller.correct': command({
    fields: z.strictObject({
      traveller: id,
      exhaustion,
      daysWithoutFood: between(0, 1000).optional(),
      xp: whole(0, 10_000_000).optional(),
      dead: toggle,
      afflictions: z.array(id).max(LIMITS.ruleset.afflictions).optional(),
    }),
    who: 'gm',
    step: 'Correct a character',
    play({ trek }, { traveller: id, exhaustion, daysWithoutFood, xp, dead, afflictions }) {
      const traveller = assignGiven(travellerNamed(trek, id), { exhaustion, daysWithoutFood, xp, dead });
      if (!traveller.dead) traveller.exhaustion = Math.min(traveller.exhaustion, DEATH_LEVEL - 1);
      if (!afflictions) return;
      traveller.afflictions = Object.keys(trek.ruleset.afflictions ?? {})
        .filter((each) => afflictions.includes(each))
        .map((each) => traveller.afflictions.find((had) => had.id === each) ?? { id: each, since: trek.day.number });
    },
  }),
  'traveller.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ traveller: id }),
    step: 'Remove a character',
    play({ trek }, { traveller }) {
      strikeOff(trek, travellerNamed(trek, traveller).id);
      delete trek.rolls[traveller];
      delete encounterOf(trek)?.votes[traveller];
    },
  }),
};
