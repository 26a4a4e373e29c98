import { Swords } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Chips } from '@/components/ui/chips';
import { Dialog } from '@/components/ui/dialog';
import { Tick } from '@/components/ui/field';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { isPresent, useRoster } from '@/components/ui/roster';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { HIGHEST_DC, rolledWith, saveWith, wantedName, type Wanted } from '@/lib/terms/calls';
import { ABILITY_IDS, SKILL_IDS, testName } from '@/lib/terms/characters';

const EDGES = [
  { value: 'disadvantage', label: 'Disadvantage' },
  { value: 'none', label: 'Normal' },
  { value: 'advantage', label: 'Advantage' },
] as const;

/** A group roll needs a DC, so ticking it fills in this one. */
const MIDDLING_DC = 15;

const KINDS = [
  { name: 'Skill checks', wanted: SKILL_IDS },
  { name: 'Ability checks', wanted: ABILITY_IDS },
  { name: 'Saves', wanted: ABILITY_IDS.map(saveWith) },
];

interface Props {
  /** A hazard's own roll, for which it is only left to say who makes it. */
  given?: { wanted: Wanted; dc: number } | undefined;
  onClose: () => void;
}

/** Everything above the rolls is optional, and a tap on a roll calls for it. */
export function CallDialog({ given, onClose }: Props) {
  const present = useRoster().filter(isPresent);
  const [chosen, setChosen] = useState<string[]>([]);
  const [dc, setDc] = useState(given?.dc ?? NaN);
  const [group, setGroup] = useState(false);
  const [blind, setBlind] = useState(false);
  const [edge, setEdge] = useState<(typeof EDGES)[number]['value']>('none');
  const { run, pending, refusal } = useCommand(onClose);

  const call = (wanted: Wanted) =>
    run({
      type: 'call.make',
      wanted,
      blind,
      ...(chosen.length > 0 && { travellers: chosen }),
      ...(edge !== 'none' && { edge }),
      ...(wanted !== 'initiative' && { group, ...(!Number.isNaN(dc) && { dc }) }),
    });

  return (
    <Dialog title="Call a roll" wide={!given} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <Chips
          label={chosen.length > 0 ? 'From these only' : 'From everyone, unless you pick some'}
          options={present.map(({ id, name }) => ({ value: id, label: name }))}
          chosen={chosen}
          onChange={setChosen}
        />
        <div className="flex flex-wrap items-end gap-x-5 gap-y-2">
          <NumberField
            label="DC"
            className="w-22"
            placeholder="None"
            required={false}
            min={1}
            max={HIGHEST_DC}
            step={1}
            value={dc}
            onChange={setDc}
          />
          <Tick
            label="As a group"
            checked={group}
            onChange={({ target: { checked } }) => {
              setGroup(checked);
              if (checked && Number.isNaN(dc)) setDc(MIDDLING_DC);
            }}
          />
          <Tick label="Blind" checked={blind} onChange={(event) => setBlind(event.target.checked)} />
          <Segmented label="Advantage" className="grow text-sm" options={EDGES} value={edge} onChange={setEdge} />
        </div>
        <Problem>{refusal}</Problem>
        {given ? (
          <Button look="primary" disabled={pending} onClick={() => call(given.wanted)}>
            Call for the {wantedName(given.wanted)}
          </Button>
        ) : (
          <div className="grid grid-cols-1 gap-3 border-t border-line pt-3">
            {KINDS.map(({ name, wanted }) => (
              <fieldset key={name} className="min-w-0">
                <legend className="capitals mb-1 text-muted">{name}</legend>
                <div className="grid grid-cols-2 gap-1.5 min-[27rem]:grid-cols-3 md:grid-cols-6">
                  {wanted.map((each) => (
                    <Button
                      key={each}
                      aria-label={wantedName(each)}
                      className="px-1 text-sm"
                      disabled={pending}
                      onClick={() => call(each)}
                    >
                      {testName(rolledWith(each))}
                    </Button>
                  ))}
                </div>
              </fieldset>
            ))}
            <Button disabled={pending} onClick={() => call('initiative')}>
              <Swords /> Initiative
            </Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
