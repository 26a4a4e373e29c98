import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/section';
import { useGm, useTable } from '@/lib/client/store';
import { AnimalCard } from './animal-card';
import { Market } from './market';
import { VesselCard } from './vessel-card';

export function Animals() {
  const animals = Object.entries(useTable((table) => table.animals));
  const ruleset = useTable((table) => table.rules);
  const vessels = useGm((gm) => gm.vessels);
  const [adding, setAdding] = useState(false);

  return (
    <Section
      title="Animals and boats"
      action={
        <Button onClick={() => setAdding(true)}>
          <Plus /> Add an animal or boat
        </Button>
      }
    >
      <p className="text-muted">
        {animals.length === 0
          ? vessels.length === 0 && 'Everyone is on foot. '
          : 'Choose a mount on each traveller’s card. '}
        {ruleset.mountsCount
          ? 'The slowest in the party sets its speed, pack animals included.'
          : `In ${ruleset.name} a mount adds no speed, but it carries a load and spares a tired rider’s legs.`}
      </p>
      <ul className="flex flex-col gap-3">
        {vessels.map((vessel) => (
          <VesselCard key={vessel.id} vessel={vessel} />
        ))}
        {animals.map(([id, animal]) => (
          <AnimalCard key={id} id={id} view={animal} />
        ))}
      </ul>
      {adding && <Market onClose={() => setAdding(false)} />}
    </Section>
  );
}
