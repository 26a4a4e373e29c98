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
  return (
    <Panel label="Encounter" pinned={<Senses />} footer={<EncounterSteps key={identity} encounter={encounter} />}>
      <div className="grid grid-cols-1 pb-2 gap-x-6 gap-y-2 @2xl:grid-cols-2">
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
