import type { Campaign } from '@/lib/campaign/records';
import type { Rate } from '@/lib/terms/rate';
import type { Settings } from '@/lib/terms/settings';
import { expeditionFigures, expeditionRate } from './expedition/terrain';
import type { Ground } from './ground';
import { journeyFigures, journeyRate } from './journey/terrain';
import { onDuty } from './roles';
import { TRAILBLAZING } from './tables/expedition';
import type { RulesetId } from './tables/rulesets';

export interface Dcs {
  navigationDc: number;
  forageDc: number;
}

/** What the ground means in one ruleset. */
interface TerrainRules {
  dcs(settings: Settings, ground: Ground): Dcs;
  rate(campaign: Campaign, ground: Ground): Omit<Rate, 'milesAnHour'>;
}

const TERRAIN_RULES: Record<RulesetId, TerrainRules> = {
  journey: { dcs: journeyFigures, rate: journeyRate },
  expedition: { dcs: expeditionFigures, rate: expeditionRate },
};

export const dcsOn = ({ settings }: Campaign, ground: Ground): Dcs =>
  TERRAIN_RULES[settings.ruleset].dcs(settings, ground);

export function rateOn(campaign: Campaign, ground: Ground): Rate {
  const { base, baseName, factors, slowest } = TERRAIN_RULES[campaign.settings.ruleset].rate(campaign, ground);
  if (ground.terrain !== 'water' && onDuty(campaign, 'trailblazer').length > 0)
    factors.push({ name: 'trailblazing', value: TRAILBLAZING });
  if (campaign.party.speedFactor !== 1) factors.push({ name: 'by the GM', value: campaign.party.speedFactor });
  return { base, baseName, factors, milesAnHour: factors.reduce((rate, { value }) => rate * value, base), slowest };
}
