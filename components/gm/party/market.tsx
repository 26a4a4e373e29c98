import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Tick } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Glyph } from '@/components/ui/glyph';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { Resumed } from '@/components/ui/resumed';
import { useCommand } from '@/components/ui/use-command';
import { useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import { ANIMAL_NEEDS, MOUNT_IDS, MOUNTS, OFFERED_SPEED, type Gait } from '@/lib/terms/animals';
import { SILVER_A_GOLD } from '@/lib/terms/supplies';
import { coins } from '@/lib/text/figures';
import type { Animal } from '@/lib/travel/records/animal';
import { AnimalFields } from './animal-fields';
import { GAIT_LOOKS } from './gaits';

interface Offer {
  gait: Gait;
  name: string;
  /** The GM's own, which comes with no name. */
  own?: true;
  cost?: number;
  speed?: number;
  capacity?: number;
}

const OFFERS: Offer[] = [
  ...MOUNT_IDS.map((gait) => ({ gait, ...MOUNTS[gait] })),
  { gait: 'walker', name: 'Your own animal', own: true },
  { gait: 'boat', name: 'A boat', own: true },
  { gait: 'flier', name: 'A flier', own: true },
];

function Purchase({ offer, onBack, onDone }: { offer: Offer; onBack: () => void; onDone: () => void }) {
  const purse = useTable((table) => table.supplies.purse);
  const offered: Animal = {
    name: offer.own ? '' : offer.name,
    gait: offer.gait,
    speed: offer.speed ?? OFFERED_SPEED,
    capacity: offer.capacity ?? NaN,
    load: 0,
    away: false,
    ...(offer.gait === 'boat' ? { feed: 0, water: 0 } : ANIMAL_NEEDS),
  };
  const draft = useDraft(`purchase ${offer.gait}`, { animal: offered, cost: offer.cost ?? NaN, count: 1, free: false });
  const { animal, cost, count, free } = draft.value;
  const { run, pending, refusal } = useCommand(onDone, draft);
  const silver = cost * count * SILVER_A_GOLD;

  return (
    <Form onSubmit={() => run({ type: 'animal.add', animal, count, price: free ? 0 : cost })}>
      <Resumed draft={draft} />
      {offer.cost === undefined ? (
        <>
          <p className="text-muted">The rules give no figures for this one, so you set them.</p>
          <AnimalFields
            animal={animal}
            onChange={(animal) => draft.change({ animal })}
            chooseGait={offer.gait === 'walker'}
          />
        </>
      ) : (
        <p className="text-muted">
          {animal.speed} ft, and carries {animal.capacity} lb. In dry land it needs {animal.feed} lb of feed and{' '}
          {animal.water} gal of water a day.
        </p>
      )}
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          label="How many"
          min={1}
          max={20}
          step={1}
          value={count}
          onChange={(count) => draft.change({ count })}
        />
        <NumberField label="Cost each (gp)" disabled={free} value={cost} onChange={(cost) => draft.change({ cost })} />
      </div>
      <Tick
        label="Take it free"
        hint={`The purse holds ${coins(purse)}.`}
        checked={free}
        onChange={(event) => draft.change({ free: event.target.checked })}
      />
      <Problem>{refusal}</Problem>
      <div className="mt-2 flex justify-between gap-2">
        <Button onClick={onBack}>
          <ArrowLeft /> Back
        </Button>
        <Button type="submit" look="primary" disabled={pending}>
          {free ? 'Add to the party' : silver >= 0 ? `Buy for ${coins(silver)}` : 'Buy'}
        </Button>
      </div>
    </Form>
  );
}

export function Market({ onClose }: { onClose: () => void }) {
  const [offer, setOffer] = useState<Offer | null>(null);
  if (offer) {
    return (
      <Dialog key="purchase" title={offer.name} onClose={onClose}>
        <Purchase offer={offer} onBack={() => setOffer(null)} onDone={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog wide title="Add an animal or boat" onClose={onClose}>
      <div className="grid gap-2 sm:grid-cols-2 md:grid-cols-3">
        {OFFERS.map((each) => (
          <button
            key={each.gait}
            type="button"
            onClick={() => setOffer(each)}
            className="flex items-center gap-3 rounded-lg bg-raised p-3 text-left transition duration-120 hover:bg-line"
          >
            <Glyph name={GAIT_LOOKS[each.gait].glyph} className="size-9" />
            <span>
              <span className="block font-serif text-lg font-semibold">{each.name}</span>
              <span className="text-sm text-muted">
                {each.cost === undefined
                  ? 'You set the figures'
                  : `${each.cost} gp · ${each.speed} ft · ${each.capacity} lb`}
              </span>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
