import { useTable } from '@/lib/client/store';
import { foodFrom, SPELL_IDS, SPELLS, type SpellId } from '@/lib/terms/supplies';
import { Remedy } from './remedy';

export function Spell({ spell, onCast }: { spell: SpellId; onCast?: () => void }) {
  const { name, water } = SPELLS[spell];
  const food = useTable((table) => foodFrom(spell, table.rules.edition));
  const gives = [food > 0 && `feeds ${food} today`, water > 0 && `${water} gal`].filter(Boolean).join(', ');
  return <Remedy name={name} gives={gives} command={{ type: 'spell.cast', spell }} onDone={onCast} />;
}

export function Spells({ onCast }: { onCast?: () => void }) {
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <h3 className="capitals mt-1 text-muted">Cast a spell</h3>
      {SPELL_IDS.map((spell) => (
        <Spell key={spell} spell={spell} onCast={onCast} />
      ))}
    </div>
  );
}
