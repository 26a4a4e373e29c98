import { Backups } from '@/components/gm/campaign/backups';
import { ContentsPage } from '@/components/ui/contents-page';
import { Section } from '@/components/ui/section';
import { useTableState } from '@/lib/client/store';
import { TableSettings } from './table-settings';

const CONTENTS = {
  campaign: 'Campaign',
  land: 'Land and weather',
  navigation: 'Navigation',
  encounters: 'Encounters',
  dice: 'Dice',
  backups: 'Export and backups',
};

export function SettingsPage() {
  const campaign = useTableState((state) => state.campaign!);

  return (
    <ContentsPage
      title="Settings"
      intro={
        <p className="text-muted">How this table likes to play. The rules themselves are changed in the Rules tab.</p>
      }
      contents={CONTENTS}
    >
      <TableSettings />
      <Section id="backups" title={CONTENTS.backups}>
        <Backups campaign={campaign} />
      </Section>
    </ContentsPage>
  );
}
