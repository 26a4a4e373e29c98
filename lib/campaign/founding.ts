import * as z from 'zod';
import type { Atlas } from '@/lib/atlas/atlas';
import { KNOWLEDGE } from '@/lib/atlas/chunks';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import { gridLayout } from '@/lib/atlas/records';
import { SAMPLE_PARTY } from '@/lib/character/sample-party';
import { distance, within } from '@/lib/hex/hex';
import { label, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { RULESET_IDS, RULESETS } from '@/lib/ruleset/built-in/all';
import { EDITIONS } from '@/lib/terms/characters';
import { FIRST } from '@/lib/terms/parties';
import { CLIMATES } from '@/lib/terms/weather';
import { entriesAt, putEntry } from '@/lib/travel/key/entries';
import { wholeEntry } from '@/lib/travel/key/outlines';
import { routeThrough } from '@/lib/travel/movement/route';
import { learn, lookAround } from '@/lib/travel/navigation/chart';
import { addTraveller, trekOn } from '@/lib/travel/new-trek';
import { DEFAULT_SETTINGS, Settings } from '@/lib/travel/records/settings';
import { type Trek } from '@/lib/travel/trek';
import type { Campaign } from './campaign';
import { campaignFrom } from './changes';
import { NO_HISTORY } from './records/history';
import { newRoom, type Room } from './records/room';
import { withTrek } from './treks';

/** How many hexes round its home a party has explored. It has seen one hex further. */
const HOME_COUNTRY = 2;
/** The first destination is at least this many hexes off, so that the first day is a whole one. */
const FIRST_TRIP = 5;

/** What the generator is asked for. */
const mapOrder = z.strictObject({
  seed: label,
  columns: whole(LIMITS.shortestGeneratedSide, LIMITS.mapSide),
  rows: whole(LIMITS.shortestGeneratedSide, LIMITS.mapSide),
  climate: z.enum(CLIMATES),
  layout: gridLayout,
});

/** What a GM says to start a campaign. */
export const founding = z.strictObject({
  name,
  ruleset: z.enum(RULESET_IDS),
  edition: z.enum(EDITIONS),
  sampleParty: z.boolean(),
  danger: Settings.shape.danger.optional(),
  map: mapOrder,
});
export type Founding = z.infer<typeof founding>;

/** A campaign of one party on one map. */
export const campaignOf = (trek: Trek, room: Pick<Room, 'name' | 'code' | 'secret'>): Campaign =>
  withTrek({ ...campaignFrom([]), room: newRoom(room), spotlight: FIRST, history: NO_HISTORY }, FIRST, trek);

function exploreHomeCountry(trek: Trek): void {
  const home = within(trek.party.position.hex, HOME_COUNTRY);
  lookAround(trek, HOME_COUNTRY + 1);
  for (const hex of home) learn(trek, hex, KNOWLEDGE.explored);
  for (const [id, entry] of home.flatMap((hex) => entriesAt(trek, hex)))
    putEntry(trek, id, { ...wholeEntry(entry), found: 'charted' });
}

function addSampleParty(trek: Trek, { start, landmarks }: Atlas, newId: () => string): void {
  for (const { sheet, roles } of SAMPLE_PARTY)
    addTraveller(trek, newId(), sheet).role = roles.find((role) => trek.ruleset.roles[role]) ?? null;
  const away = ({ hex }: { hex: number }) => distance(start, hex);
  const sights = landmarks.filter((landmark) => away(landmark) >= FIRST_TRIP).sort((a, b) => away(a) - away(b));
  const destination = sights.find(({ kind }) => kind === 'feature') ?? sights[0];
  trek.party.route = (destination && routeThrough(trek, trek.chunks, start, [destination.hex])) ?? [];
}

export function foundCampaign(
  { name, ruleset, edition, sampleParty, danger = 100, map }: Founding,
  { code, secret, newId }: { code: string; secret: string; newId(): string },
  atlas = generateAtlas(map),
): Campaign {
  const trek = trekOn(atlas, RULESETS[ruleset], { ...DEFAULT_SETTINGS, edition, danger }, map.climate);
  exploreHomeCountry(trek);
  if (sampleParty) addSampleParty(trek, atlas, newId);
  return campaignOf(trek, { name, code, secret });
}
