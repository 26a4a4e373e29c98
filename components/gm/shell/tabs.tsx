import { lazy, type ComponentType } from 'react';
import { useTable } from '@/lib/client/store';
import type { TabId } from './tab-link';

const RulesPage = lazy(async () => ({ default: (await import('@/components/rules/rules-page')).RulesPage }));

function CampaignRules() {
  return <RulesPage rules={useTable((table) => table.rules)} />;
}

export const TABS: Record<TabId, { name: string; Page: ComponentType }> = {
  table: { name: 'Table', Page: lazy(async () => ({ default: (await import('../play/play-page')).PlayPage })) },
  party: { name: 'Party', Page: lazy(async () => ({ default: (await import('../party/party-page')).PartyPage })) },
  map: {
    name: 'Map',
    Page: lazy(async () => ({ default: (await import('../editor/map-editor-page')).MapEditorPage })),
  },
  tables: { name: 'Tables', Page: lazy(async () => ({ default: (await import('../tables/tables-page')).TablesPage })) },
  journal: {
    name: 'Journal',
    Page: lazy(async () => ({ default: (await import('@/components/journal/journal')).Journal })),
  },
  rules: { name: 'Rules', Page: CampaignRules },
  settings: {
    name: 'Settings',
    Page: lazy(async () => ({ default: (await import('../settings/settings-page')).SettingsPage })),
  },
};
