import { Backups } from '@/components/gm/campaign/backups';
import { ContentsPage } from '@/components/ui/contents-page';
import { Section } from '@/components/ui/section';
import { useGm, useTableState } from '@/lib/client/store';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { BandsEditor } from './bands-editor';
import { HouseRules } from './house-rules';
import { TerrainEditor } from './terrain-editor';

const CONTENTS = {
  campaign: 'Campaign',
  land: 'Land and weather',
  navigation: 'Navigation',
  encounters: 'Encounters',
  exhaustion: 'Exhaustion',
  exploring: 'Exploring',
  terrain: 'Terrain figures',
  bands: 'The d100',
  backups: 'Export and backups',
};

export function SettingsPage() {
  const campaign = useTableState((state) => state.campaign!);
  const ruleset = useGm((gm) => gm.settings.ruleset);

  return (
    <ContentsPage
      title="Settings"
      intro={
        <p className="text-muted">They belong to this campaign and take effect at once. The Rules page follows them.</p>
      }
      contents={CONTENTS}
    >
      <HouseRules />
      <Section id="terrain" title={CONTENTS.terrain}>
        <p className="text-muted">
          Your own speeds and DCs for {RULESETS[ruleset].name}. Each ruleset keeps its own.
          {RULESETS[ruleset].paces && ' The first three figures multiply speed: 0.5 is half.'}
        </p>
        <TerrainEditor />
      </Section>
      <Section id="bands" title={CONTENTS.bands}>
        <p className="text-muted">Every face from 1 to 100 must fall in exactly one band.</p>
        <BandsEditor />
      </Section>
      <Section id="backups" title={CONTENTS.backups}>
        <Backups campaign={campaign} />
      </Section>
    </ContentsPage>
  );
}
