import { RULESET_IDS, RULESETS } from '@/lib/ruleset/built-in/all';
import { EDITIONS } from '@/lib/terms/characters';
import { CLIMATES, MAP_CLIMATES, SEASONS } from '@/lib/terms/weather';
import { capitalised } from '@/lib/text/capitalised';

const named = <Value extends string>(values: readonly Value[]) =>
  values.map((value) => ({ value, label: capitalised(value) }));

export const RULESET_CHOICES = RULESET_IDS.map((value) => ({ value, label: RULESETS[value].name }));
export const EDITION_CHOICES = named(EDITIONS);
export const CLIMATE_CHOICES = named(CLIMATES);
export const MAP_CLIMATE_CHOICES = named(MAP_CLIMATES);
export const SEASON_CHOICES = named(SEASONS);
