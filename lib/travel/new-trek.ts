import type { Atlas } from '@/lib/atlas/atlas';
import type { Sheet } from '@/lib/character/sheet';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { BLANK_WRITING } from '@/lib/terms/key';
import { FIRST } from '@/lib/terms/parties';
import type { Climate } from '@/lib/terms/weather';
import { adoptRuleset } from './changing-rules';
import { entriesAt, idFor } from './key/entries';
import { lookAround } from './navigation/chart';
import { freshDay } from './records/day';
import { newParty } from './records/party';
import type { KeyEntry } from './records/key-entry';
import type { Settings } from './records/settings';
import { newTraveller, type Traveller } from './records/traveller';
import { enrol } from './travellers/travellers';
import type { Trek } from './trek';

/** The entries that a generated or imported map comes with, added to any that are `kept`. */
export function keyOf({ landmarks }: Atlas, kept: Readonly<Record<string, KeyEntry>> = {}): Record<string, KeyEntry> {
  const key: Record<string, KeyEntry> = { ...kept };
  for (const { hex, kind, name, glyph, hidden } of landmarks) {
    if (entriesAt({ key: kept }, hex).some(([, entry]) => entry.kind === kind)) continue;
    const found = !hidden ? 'charted' : kind === 'settlement' ? 'obvious' : 'hidden';
    const entry: KeyEntry = { ...BLANK_WRITING, hex, kind, name, glyph, found };
    key[idFor(key, entry)] = entry;
  }
  return key;
}

/** The parts of a trek that hold nothing until the GM or play fills them. */
export const emptyParts = () =>
  ({
    nextRuleset: null,
    keySummary: undefined,
    finds: {},
    surveys: {},
    movers: {},
    yesterday: null,
    rolls: {},
    throws: {},
    met: [],
    tables: {},
    tableUses: {},
    prepared: {},
    creatures: {},
  }) satisfies Partial<Trek>;

/** A trek at its first dawn, with nobody in the party. */
export function trekOn(atlas: Atlas, ruleset: Ruleset, settings: Settings, climate: Climate = 'temperate'): Trek {
  const { hexMiles } = ruleset;
  const trek: Trek = {
    ...emptyParts(),
    ruleset,
    settings,
    map: { frame: atlas.frame, backdrop: null, hexMiles, climate, palette: [] },
    chunks: { ...atlas.chunks },
    regions: atlas.regions,
    key: keyOf(atlas),
    calendar: null,
    clocks: {},
    party: newParty(FIRST, { hex: atlas.start, from: null, miles: hexMiles }),
    day: freshDay(1, 'clear'),
    travellers: {},
    animals: {},
  };
  adoptRuleset(trek, ruleset);
  lookAround(trek);
  return trek;
}

export function addTraveller(trek: Trek, id: string, sheet: Sheet): Traveller {
  const traveller = newTraveller(id, sheet, FIRST, trek.travellers);
  enrol(trek, traveller);
  return traveller;
}
