import type { ReactNode } from 'react';
import { ContentsPage } from '@/components/ui/contents-page';
import { Section } from '@/components/ui/section';
import { AnimalRules } from './animal-rules';
import { Change } from './change';
import { DayRules } from './day-rules';
import { DuskRules } from './dusk-rules';
import { EncounterRules } from './encounter-rules';
import { ExploringRules } from './exploring-rules';
import { HouseRuling } from './house-ruling';
import { NavigationRules } from './navigation-rules';
import { RoleRules } from './role-rules';
import { Ours, type RulesProps } from './rule';
import { SpeedRules } from './speed-rules';
import { SupplyRules } from './supply-rules';
import { VesselRules } from './vessel-rules';
import { WeatherRules } from './weather-rules';

/** Every rule as this campaign plays it. `children` go under the title. */
export function RulesPage({ rules, children }: RulesProps & { children?: ReactNode }) {
  const { name, summary } = rules.ruleset;
  const topics = [
    { id: 'day', title: 'The day', Rules: DayRules },
    { id: 'roles', title: 'Roles', Rules: RoleRules },
    { id: 'speed', title: 'Speed and terrain', Rules: SpeedRules },
    { id: 'navigation', title: 'Finding the way', Rules: NavigationRules },
    { id: 'encounters', title: 'Encounters', Rules: EncounterRules },
    { id: 'exploring', title: 'Exploring', Rules: ExploringRules },
    { id: 'supplies', title: 'Food and water', Rules: SupplyRules },
    { id: 'dusk', title: 'Dusk and rest', Rules: DuskRules },
    { id: 'weather', title: 'Weather', Rules: WeatherRules },
    { id: 'animals', title: 'Animals', Rules: AnimalRules },
    { id: 'vessels', title: 'Vessels', Rules: VesselRules },
  ];

  return (
    <ContentsPage
      title={/^(the|by) | rules$/i.test(name) ? name : `The ${name} rules`}
      contents={Object.fromEntries(topics.map(({ id, title }) => [id, title]))}
      intro={
        <>
          <p className="font-serif text-xl italic break-words">
            {summary} <Change small kind="about" what="the name of these rules" />
          </p>
          {children}
          <p className="text-muted">
            Played with the {rules.edition} fifth edition. Where the travel rules leave a gap, Hexmarch fills it: a
            whole rule of ours is marked <HouseRuling />, and a part of one has <Ours>a dagger</Ours>.
          </p>
        </>
      }
    >
      {topics.map(({ id, title, Rules }) => (
        <Section key={id} id={id} title={title}>
          <Rules rules={rules} />
        </Section>
      ))}
    </ContentsPage>
  );
}
