import { Footprints, Telescope, Tent } from 'lucide-react';
import { Select } from '@/components/ui/field';
import { isPresent, useRoster } from '@/components/ui/roster';
import { Segmented } from '@/components/ui/segmented';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { MODES, type Mode } from '@/lib/terms/day';
import { useDaylight } from '../use-daylight';

const ICONS = { pass: Footprints, explore: Telescope, camp: Tent };
const OPTIONS = (Object.keys(MODES) as Mode[]).map((value) => {
  const Icon = ICONS[value];
  return {
    value,
    label: (
      <>
        <Icon className="@max-[22rem]:hidden" /> {MODES[value]}
      </>
    ),
  };
});

function Explorers() {
  const present = useRoster().filter(isPresent);
  const explorers = useGm((gm) => gm.party.explorers);

  /** The two are named together, so choosing one keeps the other, or takes the first traveller who is free. */
  function choose(place: number, id: string) {
    const partner = [explorers[1 - place], explorers[place], ...present.map(({ id }) => id)].find(
      (other) => other && other !== id,
    );
    if (partner) void send({ type: 'day.plan', explorers: place === 0 ? [id, partner] : [partner, id] });
  }

  return (
    <div className="grid grid-cols-2 gap-2">
      {['Draws the map', 'Reads the land'].map((label, place) => (
        <Select
          key={label}
          label={label}
          disabled={present.length < 2}
          value={explorers[place] ?? ''}
          onChange={(event) => choose(place, event.target.value)}
        >
          {!explorers[place] && <option value="">Nobody</option>}
          {present.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      ))}
    </div>
  );
}

export function ModeControls() {
  const mode = useTable((table) => table.day.mode);
  const daylight = useDaylight();
  const twoExplorers = useTable((table) => table.rules.twoExplorers);
  if (!daylight) return null;
  return (
    <>
      <Segmented
        label="How the day is spent"
        options={OPTIONS}
        value={mode}
        onChange={(mode) => send({ type: 'day.plan', mode })}
      />
      {mode === 'explore' && twoExplorers && <Explorers />}
    </>
  );
}
