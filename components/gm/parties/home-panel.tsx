import { isLiving, useRoster } from '@/components/ui/roster';
import { useTable } from '@/lib/client/store';
import { counted, listed } from '@/lib/text/figures';
import { Panel } from '../play/panel';
import { SetOutButton } from './party-menu';
import { PartySwitcher } from './party-switcher';

/** Takes the place of the day while the GM is looking at home. */
export function HomePanel() {
  const where = useTable((table) => table.day.where);
  const names = useRoster()
    .filter(isLiving)
    .map(({ name }) => name);
  return (
    <Panel label="Home" pinned={null} footer={<SetOutButton look="primary" />}>
      <div className="grid grid-cols-1 gap-2.5">
        <PartySwitcher />
        <h2 className="font-serif text-3xl font-semibold wrap-anywhere">Home {where}</h2>
        <p className="wrap-anywhere text-muted">
          {names.length > 0 ? `${counted(names.length, 'character')} at home: ${listed(names)}.` : 'Nobody is at home.'}
        </p>
      </div>
    </Panel>
  );
}
