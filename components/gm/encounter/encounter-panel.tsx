import { useEffect, useRef } from 'react';
import { useGm } from '@/lib/client/store';
import { EncounterCalls } from '../calls/call-buttons';
import { CallCard } from '../calls/call-card';
import { Panel } from '../play/panel';
import { EncounterActions } from './encounter-actions';
import { EncounterCard } from './encounter-card';
import { EncounterSteps } from './encounter-steps';
import type { LiveEncounter } from './live-encounter';
import { RevealStages } from './reveal-stages';
import { Senses } from './senses';

function startAtTop(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'start' });
}

export function EncounterPanel({ encounter }: { encounter: LiveEncounter }) {
  const identity = `${encounter.key} ${encounter.rerolls}`;
  const calling = useGm((gm) => !!gm.call);
  const fighting = !calling && (!!encounter.order || encounter.choice === 'ambush');
  const card = useRef<HTMLDivElement>(null);
  // The reveal scrolls down to its own words, and a fight needs the attacks again.
  useEffect(() => {
    if (fighting) startAtTop(card.current);
  }, [fighting]);

  return (
    <Panel label="Encounter" pinned={<Senses />} footer={<EncounterSteps key={identity} encounter={encounter} />}>
      <div ref={card} className="grid scroll-mt-3 grid-cols-1 pb-2 gap-x-6 gap-y-2 @2xl:grid-cols-2">
        <div key={identity} ref={startAtTop} className="scroll-mt-3">
          <EncounterCard encounter={encounter} />
        </div>
        <div className="flex flex-col gap-1">
          <div className="mb-1 grid grid-cols-1 gap-2">
            <CallCard />
            <EncounterCalls encounter={encounter} />
          </div>
          <EncounterActions encounter={encounter} />
          <RevealStages encounter={encounter} />
        </div>
      </div>
    </Panel>
  );
}
