import { CLIMATE_CHOICES, EDITION_CHOICES, RULESET_CHOICES, SEASON_CHOICES } from '@/components/gm/campaign/choices';
import { DANGER_CHOICES, howOften } from '@/components/gm/campaign/danger';
import { Section } from '@/components/ui/section';
import { useGm } from '@/lib/client/store';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { CampaignName } from './campaign-name';
import { ExtraRoles } from './extra-roles';
import { ChoiceSetting, NumberSetting, SwitchSetting } from './setting';

export function HouseRules() {
  const settings = useGm((gm) => gm.settings);
  const { ruleset, lostDays } = settings;
  const { name, summary, drifts, paces } = RULESETS[ruleset];

  return (
    <>
      <Section id="campaign" title="Campaign">
        <CampaignName />
        <ChoiceSetting name="ruleset" label="Ruleset" options={RULESET_CHOICES}>
          {summary} Switch at dawn; the new ruleset resets armour, roads and restless nights to its own defaults.
        </ChoiceSetting>
        <ChoiceSetting name="edition" label="Edition" options={EDITION_CHOICES}>
          Which fifth edition gives hunger, thirst, exhaustion, surprise and creatures’ figures.
        </ChoiceSetting>
        <ExtraRoles />
      </Section>

      <Section id="land" title="Land and weather">
        <NumberSetting name="hexMiles" label="Hex width" unit="miles" ruling>
          How far it is across one hex.
        </NumberSetting>
        <ChoiceSetting
          name="sight"
          label="Sight"
          options={[
            { value: 0, label: 'Own hex' },
            { value: 1, label: '1 hex' },
            { value: 2, label: '2 hexes' },
          ]}
        >
          How far round the party the fog lifts.
        </ChoiceSetting>
        <SwitchSetting name="weather" label="Roll the weather" ruling>
          Off, every day is clear unless you say otherwise.
          {!paces && ` In ${name} only heat matters: under the 2014 edition it doubles the need for water.`}
        </SwitchSetting>
        <ChoiceSetting name="climate" label="Climate" options={CLIMATE_CHOICES}>
          Sets the odds of each weather. The map stays as it is.
        </ChoiceSetting>
        <ChoiceSetting name="season" label="Season" options={SEASON_CHOICES}>
          It stays until you change it.
        </ChoiceSetting>
      </Section>

      <Section id="navigation" title="Navigation">
        <SwitchSetting name="roadsNeedNoNavigation" label="Roads need no navigation" ruling>
          A party that follows a road or highway cannot lose its way.
        </SwitchSetting>
        <SwitchSetting name="blindNavigation" label="Blind navigation" ruling>
          The Navigator sees neither the die nor the total, so a bad roll gives nothing away.
        </SwitchSetting>
        {drifts && (
          <SwitchSetting name="lostDays" label="Lost days in place of drift" ruling>
            One check a day, as in Journey: a party that fails it stays where it is, and knows it is lost.
          </SwitchSetting>
        )}
        {drifts && !lostDays && (
          <SwitchSetting name="autoNavigation" label="Later checks roll by themselves">
            After the morning’s roll, the day does not stop to ask the Navigator at each new hex.
          </SwitchSetting>
        )}
      </Section>

      <Section id="encounters" title="Encounters">
        <ChoiceSetting name="danger" label="Danger" ruling options={DANGER_CHOICES}>
          {howOften(settings)} The d100 is rolled {settings.danger}% of the time. Players are not shown this.
        </ChoiceSetting>
        <SwitchSetting name="restlessNights" label="Restless nights" ruling>
          Each night has a 1-in-{RESTLESS_DIE} chance of a roll on the d100.
        </SwitchSetting>
        <SwitchSetting name="gmRollsD100" label="I roll the d100 myself">
          The day stops for you to type in what your own dice show.
        </SwitchSetting>
      </Section>

      <Section id="exhaustion" title="Exhaustion">
        <SwitchSetting name="armourExhaustion" label="Armour is tiring">
          A day on the move in medium or heavy armour brings a level of exhaustion at dusk.
        </SwitchSetting>
        <SwitchSetting name="restNeedsCamp" label="Real rest needs a camp" ruling>
          A long rest removes a level only after a Camp day or in a settlement, so exhaustion builds up. With this off,
          armour’s level is slept off by dawn: it tells only at night, or along with hunger, thirst or a forced march.
        </SwitchSetting>
      </Section>

      <Section id="exploring" title="Exploring">
        <NumberSetting name="exploringXpPercent" label="XP for each day" unit="%" ruling>
          Each character earns this share of their Low XP budget.
        </NumberSetting>
        <NumberSetting name="exploringSilver" label="Map value for each day" unit="sp" ruling>
          Added to what the party’s map would sell for.
        </NumberSetting>
      </Section>
    </>
  );
}
