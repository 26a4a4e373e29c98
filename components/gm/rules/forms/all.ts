import type { ComponentType } from 'react';
import type { Part } from '@/lib/ruleset/parts';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { AboutForm, DayForm, ExploringForm, NavigationForm } from './day';
import { BandsForm, CheckForm, FRESH_CHECK, LookoutsForm } from './encounters';
import type { FormProps } from './form';
import { FRESH_ROLE, RoleForm } from './role';
import { ConditionsForm, freshPace, PaceForm, SpeedForm } from './speed';
import { AfflictionForm, ExhaustionForm, FRESH_AFFLICTION, FRESH_SUPPLY, SupplyForm, SustenanceForm } from './survival';
import { TerrainForm, terrainLike, TerrainsForm } from './terrain';
import { VesselsForm } from './vessels';

interface PartForm {
  title: string;
  Blanks: ComponentType<FormProps>;
  /** What a new entry of a list starts as. */
  fresh?(ruleset: Ruleset): object;
}

export const FORMS: Record<Part['kind'], PartForm> = {
  about: { title: 'The name of these rules', Blanks: AboutForm },
  day: { title: 'The day and the hex', Blanks: DayForm },
  speed: { title: 'What sets the speed', Blanks: SpeedForm },
  conditions: { title: 'The conditions that count', Blanks: ConditionsForm },
  terrains: { title: 'Terrain figures', Blanks: TerrainsForm },
  navigation: { title: 'Getting lost', Blanks: NavigationForm },
  bands: { title: 'The d100', Blanks: BandsForm },
  lookouts: { title: 'Keeping watch', Blanks: LookoutsForm },
  exploring: { title: 'Exploring', Blanks: ExploringForm },
  sustenance: { title: 'Food and water', Blanks: SustenanceForm },
  exhaustion: { title: 'Marches, armour and rest', Blanks: ExhaustionForm },
  vessels: { title: 'Vessels and rivers', Blanks: VesselsForm },
  role: { title: 'A new role', Blanks: RoleForm, fresh: () => FRESH_ROLE },
  terrain: { title: 'A new terrain', Blanks: TerrainForm, fresh: (ruleset) => terrainLike(ruleset, 'plains') },
  pace: { title: 'A new pace', Blanks: PaceForm, fresh: freshPace },
  supply: { title: 'A new supply', Blanks: SupplyForm, fresh: () => FRESH_SUPPLY },
  affliction: { title: 'A new affliction', Blanks: AfflictionForm, fresh: () => FRESH_AFFLICTION },
  check: { title: 'A new encounter check', Blanks: CheckForm, fresh: () => FRESH_CHECK },
};
