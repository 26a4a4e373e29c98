import { useState } from 'react';
import { MAP_CLIMATE_CHOICES, EDITION_CHOICES, SEASON_CHOICES } from '@/components/gm/campaign/choices';
import { DANGER_CHOICES, howOften } from '@/components/gm/campaign/danger';
import { RulesetPicker } from '@/components/gm/campaign/ruleset-picker';
import { Replacement } from '@/components/gm/rules/replacement';
import { strandedUnder } from '@/components/gm/rules/stranded';
import { Section } from '@/components/ui/section';
import { useCommand } from '@/components/ui/use-command';
import { useGm, useTable, useTableState } from '@/lib/client/store';
import { hasLaterChecks } from '@/lib/protocol/rules-view';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { CampaignName } from './campaign-name';
import { ChoiceSetting, SettingRow, SwitchSetting } from './setting';
import { ToneSetting } from './tone-setting';

function SeasonSetting() {
  const season = useTable((table) => table.time.date?.season);
  return season ? (
    <SettingRow label="Season" control={<span className="capitalize">{season}</span>} refusal={null}>
      It turns with the calendar, which opens from the day’s number on the Table tab.
    </SettingRow>
  ) : (
    <ChoiceSetting name="season" label="Season" options={SEASON_CHOICES}>
      It stays until you change it, or choose a calendar.
    </ChoiceSetting>
  );
}

function RulesetChoice({ ruleset }: { ruleset: Ruleset }) {
  const waiting = useGm((gm) => gm.nextRuleset !== null);
  const spare = useGm((gm) => gm.spareRulesets);
  const view = useTableState((state) => state.view!);
  const { run, refusal } = useCommand();
  const [asking, setAsking] = useState<Ruleset | null>(null);
  const rulesets: Record<string, Ruleset> = { ...RULESETS, ...spare, [ruleset.id]: ruleset };

  function choose(id: string) {
    if (strandedUnder(view, rulesets[id]!).length > 0) setAsking(rulesets[id]!);
    else void run({ type: 'ruleset.choose', id });
  }

  const control = (
    <div className="w-full">
      <RulesetPicker rulesets={rulesets} value={ruleset.id} onChange={choose} />
      {asking && (
        <Replacement next={asking} command={{ type: 'ruleset.choose', id: asking.id }} onClose={() => setAsking(null)}>
          The switch takes effect at dawn, and can be undone.
        </Replacement>
      )}
    </div>
  );
  return (
    <SettingRow label="Ruleset" control={control} refusal={refusal}>
      {waiting ? `${ruleset.name} takes effect at dawn.` : 'A switch takes effect at dawn.'} Any rule or figure can be
      changed in the Rules tab, and each ruleset keeps your changes.
    </SettingRow>
  );
}

export function TableSettings() {
  const { danger } = useGm((gm) => gm.settings);
  const ruleset = useGm((gm) => gm.nextRuleset ?? gm.ruleset);
  const rules = useTable((table) => table.rules);

  return (
    <>
      <Section id="campaign" title="Campaign">
        <CampaignName />
        <RulesetChoice ruleset={ruleset} />
        <ChoiceSetting name="edition" label="Edition" options={EDITION_CHOICES}>
          Which fifth edition gives hunger, thirst, exhaustion, surprise and creatures’ figures.
        </ChoiceSetting>
      </Section>

      <Section id="land" title="Land and weather">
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
        <SwitchSetting name="noMap" label="No map for players">
          For tables that draw their own. Phones and the shared screen give only what can be seen from here, by compass
          direction.
        </SwitchSetting>
        <SwitchSetting name="weather" label="Roll the weather" ruling>
          Off, every day is clear unless you say otherwise.
          {!ruleset.speed.conditions &&
            ` On foot, only heat matters: under the 2014 edition it doubles the need for water.`}
        </SwitchSetting>
        <ChoiceSetting name="climate" label="Climate" options={MAP_CLIMATE_CHOICES}>
          Sets the odds of each weather, and there is none underground. The map stays as it is.
        </ChoiceSetting>
        <SeasonSetting />
      </Section>

      <Section id="navigation" title="Navigation">
        <SwitchSetting name="blindNavigation" label="Blind navigation" ruling>
          The Navigator sees neither the die nor the total, so a bad roll gives nothing away.
        </SwitchSetting>
        {hasLaterChecks(rules) && (
          <SwitchSetting name="autoNavigation" label="Later checks roll by themselves">
            After the morning’s roll, the day does not stop to ask the Navigator again.
          </SwitchSetting>
        )}
      </Section>

      <Section id="encounters" title="Encounters">
        <ChoiceSetting name="danger" label="Number of encounters" ruling options={DANGER_CHOICES}>
          {howOften(ruleset, rules.hexMiles, danger)} Players are not shown this.
        </ChoiceSetting>
        <ToneSetting />
        <SwitchSetting name="reactions" label="Roll for reactions">
          Your card shows how creatures take to the party, from hostile to friendly on 2d6, unless they lie in wait.
        </SwitchSetting>
      </Section>

      <Section id="dice" title="Dice">
        <SwitchSetting name="tableRollsSaves" label="The table rolls its own saves">
          The day stops to ask for each save against a forced march, hunger, thirst or an affliction.
        </SwitchSetting>
        <SwitchSetting name="gmRollsD100" label="I roll the d100 myself">
          The day stops for you to type in what your own dice show.
        </SwitchSetting>
      </Section>
    </>
  );
}
