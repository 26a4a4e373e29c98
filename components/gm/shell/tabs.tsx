import type { ComponentType } from 'react';
import { Journal } from '@/components/journal/journal';
import { MapEditorPage } from '../editor/map-editor-page';
import { PartyPage } from '../party/party-page';
import { PlayPage } from '../play/play-page';
import { RulesTab } from '../rules/rules-tab';
import { SettingsPage } from '../settings/settings-page';
import { TablesPage } from '../tables/tables-page';
import type { TabId } from './tab-link';

/** All of them come with the dashboard, so that any can be opened while the connection is down. */
export const TABS: Record<TabId, { name: string; Page: ComponentType }> = {
  table: { name: 'Table', Page: PlayPage },
  party: { name: 'Party', Page: PartyPage },
  map: { name: 'Map', Page: MapEditorPage },
  tables: { name: 'Tables', Page: TablesPage },
  journal: { name: 'Journal', Page: Journal },
  rules: { name: 'Rules', Page: RulesTab },
  settings: { name: 'Settings', Page: SettingsPage },
};
