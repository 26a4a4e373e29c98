import { Remedy } from '@/components/stores/remedy';
import { Spell } from '@/components/stores/spells';
import { useGm, useTable } from '@/lib/client/store';
import { SPELL_IDS, SPELLS, THIRST_DC } from '@/lib/terms/supplies';

/** The ways to meet a lack of food or water before anyone suffers for it. */
export function Remedies(lacks: { food: boolean; water: boolean }) {
  const turn = useGm((gm) => gm.turn);
  const halving = useGm((gm) => gm.halving);
  const river = useGm((gm) => gm.river);
  const is2014 = useTable((table) => table.rules.edition === '2014');

  return (
    <div className="grid grid-cols-1 gap-1.5">
      {halving.includes('food') && (
        <Remedy
          name="Half rations of food"
          gives={is2014 ? 'hunger comes slowly' : 'no harm'}
          command={{ type: 'rations.set', food: 0.5 }}
        />
      )}
      {halving.includes('water') && (
        <Remedy
          name="Half rations of water"
          gives={is2014 ? `a DC ${THIRST_DC} save each` : 'no harm'}
          command={{ type: 'rations.set', water: 0.5 }}
        />
      )}
      {SPELL_IDS.filter(
        (spell) => (lacks.food && SPELLS[spell].food > 0) || (lacks.water && SPELLS[spell].water > 0),
      ).map((spell) => (
        <Spell key={spell} spell={spell} />
      ))}
      {river && (
        <Remedy name="Drink from the river" gives="at their own risk" command={{ type: 'supper.drink-river', turn }} />
      )}
      <Remedy name="They manage" gives="on your say-so" command={{ type: 'supper.waive', turn }} />
    </div>
  );
}
