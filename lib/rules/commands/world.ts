import { read } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import { hexesOf, inFrame } from '@/lib/hex/layout';
import type { SETTINGS_COMMANDS } from '@/lib/protocol/commands/settings';
import type { WORLD_COMMANDS } from '@/lib/protocol/commands/world';
import { refuse } from '@/lib/protocol/refusals';
import { LIMITS } from '@/lib/terms/limits';
import { placeKey } from '@/lib/terms/places';
import { rolesInPlay } from '@/lib/terms/settings';
import { lookAround } from '../chart';
import { correctDrift } from '../drift';
import { milesToExplore } from '../explore';
import { navigatesByHex } from '../march';
import { settled } from '../play';
import { isCrossed } from '../position';
import { RULESETS } from '../tables/rulesets';
import { assignGiven, limit, type Handlers } from './handler';
import { redraw } from './map';

const editing = { who: 'gm', preparation: true } as const;

function limitTableText({ tables }: Campaign): void {
  const rows = Object.values(settled(tables)).flatMap((table) => table.rows);
  const characters = rows.reduce((sum, { text }) => sum + text.length, 0);
  limit(characters, LIMITS.tableCharacters, 'characters in its tables');
}

type Others = Exclude<keyof typeof WORLD_COMMANDS, `map.${string}`>;

export const WORLD: Handlers<Pick<typeof WORLD_COMMANDS, Others> & typeof SETTINGS_COMMANDS> = {
  'region.set': {
    ...editing,
    step: 'Name a region',
    run({ campaign }, { number, region }) {
      let free = 1;
      while (number === undefined && campaign.regions[free]) free++;
      limit(free, LIMITS.regions, 'regions and labels');
      campaign.regions[number ?? free] = region;
    },
  },
  'region.remove': {
    ...editing,
    step: 'Remove a region',
    run({ campaign }, { number }) {
      delete campaign.regions[number];
      const chunks = settled(campaign.chunks);
      const hexes = hexesOf(settled(campaign.map.frame)).filter((hex) => read(chunks, 'region', hex) === number);
      redraw(campaign, { type: 'map.mark', hexes, layer: 'region', value: 0 });
      for (const [id, use] of Object.entries(campaign.tableUses)) {
        if (!use.regions.includes(number)) continue;
        use.regions = use.regions.filter((other) => other !== number);
        // An empty list would put the table to use everywhere.
        if (use.regions.length === 0) delete campaign.tableUses[id];
      }
    },
  },
  'place.set': {
    ...editing,
    step: 'Key a hex',
    run({ campaign }, { place }) {
      if (!inFrame(campaign.map.frame, place.hex)) refuse('not-now', 'That hex is off the map.');
      const key = placeKey(place.hex, place.kind);
      const old = campaign.places[key];
      if (!old) limit(Object.keys(settled(campaign.places)).length + 1, LIMITS.places, 'places');
      campaign.places[key] = {
        ...place,
        hidden: place.hidden || place.kind === 'encounter',
        meeting: old ? settled(old).meeting : null,
      };
    },
  },
  'place.remove': {
    ...editing,
    step: 'Remove a place',
    run: ({ campaign }, { hex, kind }) => delete campaign.places[placeKey(hex, kind)],
  },

  'tables.add': {
    ...editing,
    step: 'Add tables',
    run({ campaign, newId }, { tables }) {
      limit(Object.keys(campaign.tables).length + tables.length, LIMITS.tables, 'tables');
      for (const table of tables) campaign.tables[newId()] = table;
      limitTableText(campaign);
    },
  },
  'table.edit': {
    ...editing,
    step: 'Edit a table',
    run({ campaign }, { id, table, use }) {
      if (!campaign.tables[id]) refuse('missing', 'That table has been removed.');
      if (use) campaign.tableUses[id] = use;
      if (use === null) delete campaign.tableUses[id];
      if (!table) return;
      campaign.tables[id] = table;
      limitTableText(campaign);
    },
  },
  'table.remove': {
    ...editing,
    step: 'Remove a table',
    run({ campaign }, { id }) {
      delete campaign.tables[id];
      delete campaign.tableUses[id];
    },
  },

  'settings.set': {
    ...editing,
    step: 'Change the settings',
    run({ campaign }, { type: _, ...given }) {
      const { settings, party, day } = campaign;
      const { ruleset = settings.ruleset, hexMiles = settings.hexMiles } = given;
      if (ruleset !== settings.ruleset) {
        if (day.phase !== 'dawn') refuse('not-now', 'The ruleset can be changed only at dawn. Finish the day first.');
        Object.assign(settings, RULESETS[ruleset].defaults);
      }
      // What is part-done keeps its share of the whole.
      party.position.miles = isCrossed(campaign) ? hexMiles : party.position.miles * (hexMiles / settings.hexMiles);
      const surveyMiles = milesToExplore(campaign);
      assignGiven(settings, given);
      const scale = milesToExplore(campaign) / surveyMiles;
      if (scale !== 1) for (const survey of Object.values(campaign.surveys)) survey.miles *= scale;

      const roles = rolesInPlay(settings);
      for (const traveller of Object.values(campaign.travellers)) {
        if (traveller.role && !roles.includes(traveller.role)) traveller.role = null;
      }
      if (!navigatesByHex(campaign) && correctDrift(campaign, 'It became clear')) day.due.pop();
      if (given.sight !== undefined) lookAround(campaign);
    },
  },
};
