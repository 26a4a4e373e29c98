import { deepEqual } from 'fast-equals';
import { original } from 'mutative';
import * as z from 'zod';
import { hexMiles, id } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { MAP_CLIMATES } from '@/lib/terms/weather';
import { setHexMiles } from '@/lib/travel/changing-rules';
import { lookAround } from '@/lib/travel/navigation/chart';
import { Heir } from '@/lib/travel/records/party';
import { Settings } from '@/lib/travel/records/settings';
import type { Trek } from '@/lib/travel/trek';
import { amendRules, changes } from '../amending';
import { assignGiven, command, PREPARATION, type Editing } from '../handler';

/** It takes effect at once at dawn, and otherwise at the next one. */
function changeRuleset({ campaign, trek }: Editing, ruleset: Ruleset): void {
  campaign.nextRuleset = JSON.stringify(ruleset) === JSON.stringify(trek.ruleset) ? null : ruleset;
}

const heir = z.strictObject({ kind: Heir.shape.kind, from: id, to: id.nullable() });

const MOST_HEIRS = 200;
const heirs = z.array(heir).max(MOST_HEIRS).optional();

/**
 * Notes what is to replace each role, terrain, pace or supply that a new ruleset lacks. The GM was asked about every
 * difference from today's rules, so these answers replace any that were waiting for dawn.
 */
function nameHeirs(trek: Trek, heirs: Heir[] = []): void {
  if (trek.nextRuleset && heirs.length > 0) trek.party.heirs = heirs;
  else delete trek.party.heirs;
}

export const RULES = {
  /** `hexMiles` and `climate` are those of the party's map. */
  'settings.set': command({
    ...PREPARATION,
    fields: z.strictObject({ ...Settings.shape, hexMiles, climate: z.enum(MAP_CLIMATES) }).partial(),
    step: 'Change the settings',
    play({ trek }, fields) {
      trek.settings = Settings.parse(assignGiven({ ...trek.settings }, fields));
      if (fields.climate) trek.map = { ...trek.map, climate: fields.climate };
      if (fields.hexMiles) setHexMiles(trek, fields.hexMiles);
      if (fields.sight !== undefined) lookAround(trek);
    },
  }),
  /** Replaces the whole document. */
  'ruleset.set': command({
    ...PREPARATION,
    fields: z.strictObject({ ruleset: Ruleset, heirs }),
    step: 'Change the rules',
    edit: (editing, { ruleset }) => changeRuleset(editing, ruleset),
    play: ({ trek }, { heirs }) => nameHeirs(trek, heirs),
  }),
  /** Changes some of it, and leaves the rest as it is by then. `heir` is for a rule that this takes away. */
  'ruleset.change': command({
    ...PREPARATION,
    fields: z.strictObject({ changes, heir: heir.optional() }),
    step: 'Change the rules',
    play({ trek }, { changes, heir }) {
      amendRules(trek, changes);
      const { party, nextRuleset } = trek;
      if (heir && nextRuleset)
        party.heirs = [
          ...(party.heirs ?? []).filter(({ kind, from }) => kind !== heir.kind || from !== heir.from),
          heir,
        ];
    },
  }),
  /** Switches to a built-in ruleset or one that was set aside, as the GM last left it unless a `fresh` one is asked for. */
  'ruleset.choose': command({
    ...PREPARATION,
    fields: z.strictObject({ id, fresh: z.boolean().optional(), heirs }),
    step: 'Switch the ruleset',
    edit(editing, { id, fresh }) {
      const { campaign } = editing;
      const { ruleset, nextRuleset, spareRulesets } = original(campaign);
      const leaving = nextRuleset ?? ruleset;
      const builtIn: Partial<Record<string, Ruleset>> = RULESETS;
      const kept = fresh ? undefined : id === leaving.id ? leaving : spareRulesets[id];
      changeRuleset(editing, kept ?? builtIn[id] ?? refuse('missing', 'There is no such ruleset.'));
      delete campaign.spareRulesets[id];
      if (leaving.id !== id && !deepEqual(leaving, builtIn[leaving.id])) campaign.spareRulesets[leaving.id] = leaving;
    },
    play: ({ trek }, { heirs }) => nameHeirs(trek, heirs),
  }),
};
