import { Panel } from '../play/panel';
import { EncounterActions } from './encounter-actions';
import { EncounterCard } from './encounter-card';
import { EncounterSteps } from './encounter-steps';
import type { LiveEncounter } from './live-encounter';
import { RevealStages } from './reveal-stages';
import { Senses } from './senses';
import { Votes } from './votes';

export function EncounterPanel({ encounter }: { encounter: LiveEncounter }) {
  const identity = `${encounter.key} ${encounter.rerolls}`;
  return (
    <Panel label="Encounter" footer={<EncounterSteps key={identity} encounter={encounter} />}>
      <div className="grid min-h-full grid-cols-1 grid-rows-[auto_1fr] gap-x-6 gap-y-2 @2xl:grid-cols-2 @2xl:grid-rows-1">
        <div aria-live="polite">
          <EncounterCard key={identity} encounter={encounter} />
        </div>
        <div className="flex flex-col gap-2">
          <EncounterActions encounter={encounter} />
          <RevealStages encounter={encounter} />
          <Votes encounter={encounter} />
          <div className="mt-auto">
            <Senses />
          </div>
        </div>
      </div>
    </Panel>
  );
}
