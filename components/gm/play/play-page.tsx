import clsx from 'clsx';
import { useAtHome } from '@/components/ui/parties';
import { useGm } from '@/lib/client/store';
import { DayPanel } from '../day/day-panel';
import { EncounterPanel } from '../encounter/encounter-panel';
import { HomePanel } from '../parties/home-panel';
import { Announcer } from './announcer';
import { PlayMap } from './play-map';
import { Timeline } from './timeline';
import { Yesterday } from './yesterday';

export function PlayPage() {
  const encounter = useGm((gm) => gm.encounter);
  const atHome = useAtHome();
  const underWay = useGm((gm) => gm.stop !== null && gm.stop.kind !== 'clock');
  return (
    <div className="flex h-full flex-col landscape:flex-row portrait:cramped:h-auto portrait:cramped:min-h-full">
      <Announcer />
      <div className="flex min-w-0 flex-col landscape:flex-1">
        <PlayMap
          className={clsx(
            'landscape:h-auto landscape:min-h-0 landscape:flex-1',
            encounter ? 'h-[20dvh] sm:h-[24dvh]' : 'h-[36dvh]',
          )}
        />
        {underWay && !atHome ? <Timeline /> : <Yesterday />}
      </div>
      <div
        className={clsx(
          '@container min-h-0 flex-1 border-line bg-panel portrait:border-t landscape:flex-none landscape:border-l landscape:cramped:overflow-y-auto',
          encounter ? 'landscape:w-[min(31.5rem,52vw)]' : 'landscape:w-[min(25rem,52vw)]',
        )}
      >
        {encounter ? <EncounterPanel encounter={encounter} /> : atHome ? <HomePanel /> : <DayPanel />}
      </div>
    </div>
  );
}
