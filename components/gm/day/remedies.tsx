import { Button } from '@/components/ui/button';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import type { Command } from '@/lib/protocol/commands';
import { SPELL_IDS, SPELLS, THIRST_DC } from '@/lib/rules/tables/supplies';

function Remedy({ name, gives, command }: { name: string; gives: string; command: Command }) {
  return (
    <Button className="justify-between! px-3 py-1 text-left leading-tight hover:bg-line" onClick={() => send(command)}>
      {name} <span className="text-right text-sm font-normal text-muted">{gives}</span>
    </Button>
  );
}

/** The ways to meet a lack of food or water before anyone suffers for it. */
export function Remedies(lacks: { food: boolean; water: boolean }) {
  const turn = useGm((gm) => gm.turn);
  const rations = useTable((table) => table.supplies.rations);
  const thirstSaves = useTable((table) => table.rules.edition === '2014');

  return (
    <div className="grid grid-cols-1 gap-1.5">
      {lacks.food && rations.food === 1 && (
        <Remedy name="Half rations of food" gives="hunger comes slowly" command={{ type: 'rations.set', food: 0.5 }} />
      )}
      {lacks.water && rations.water === 1 && (
        <Remedy
          name="Half rations of water"
          gives={thirstSaves ? `a DC ${THIRST_DC} save each` : 'no harm, and no rest'}
          command={{ type: 'rations.set', water: 0.5 }}
        />
      )}
      {SPELL_IDS.map((spell) => {
        const { name, food, water } = SPELLS[spell];
        if (!(lacks.food && food > 0) && !(lacks.water && water > 0)) return null;
        const gives = [food > 0 && `${food} days’ food`, water > 0 && `${water} gal`].filter((gift) => gift !== false);
        return <Remedy key={spell} name={name} gives={gives.join(', ')} command={{ type: 'spell.cast', spell }} />;
      })}
      <Remedy name="They manage" gives="on your say-so" command={{ type: 'supper.waive', turn }} />
    </div>
  );
}
