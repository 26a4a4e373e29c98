import { useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { Glyph } from '@/components/ui/glyph';
import { NumberField } from '@/components/ui/number-field';
import { Resumed } from '@/components/ui/resumed';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { useDraft } from '@/lib/client/drafts';
import { useGm } from '@/lib/client/store';
import { vesselRules } from '@/lib/ruleset/vessels';
import { ANIMAL_NEEDS, MOUNT_IDS, MOUNTS, OFFERED_SPEED, type Gait } from '@/lib/terms/animals';
import { SILVER_A_GOLD } from '@/lib/terms/supplies';
import { coins, fraction } from '@/lib/text/figures';
import type { Animal } from '@/lib/travel/records/animal';
import { AnimalFields } from './animal-fields';
import { Checkout } from './checkout';
import { GAIT_LOOKS } from './gaits';
import { VesselPurchase } from './vessel-purchase';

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
  { gait: 'flier', name: 'A flier', own: true },
];

function Purchase({ offer, onBack, onDone }: { offer: Offer; onBack: () => void; onDone: () => void }) {
  const offered: Animal = {
    name: offer.own ? '' : offer.name,
    gait: offer.gait,
    speed: offer.speed ?? OFFERED_SPEED,
    capacity: offer.capacity ?? NaN,
    load: 0,
    away: false,
    ...ANIMAL_NEEDS,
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
      <Checkout onFree={(free) => draft.change({ free })} {...{ silver, free, pending, refusal, onBack }} />
    </Form>
  );
}

function Stall({ glyph, name, facts, onPick }: { glyph: string; name: string; facts: string; onPick: () => void }) {
  return (
    <button
      type="button"
      onClick={onPick}
      className="flex items-center gap-3 rounded-lg bg-raised p-3 text-left transition duration-120 hover:bg-line"
    >
      <Glyph name={glyph} className="size-9" />
      <span>
        <span className="block font-serif text-lg font-semibold">{name}</span>
        <span className="text-sm text-muted">{facts}</span>
      </span>
    </button>
  );
}

const SHELVES = [
  { value: 'animals', label: 'Animals' },
  { value: 'vessels', label: 'Boats and ships' },
] as const;

export function Market({ onClose }: { onClose: () => void }) {
  const { kinds } = vesselRules(useGm((gm) => gm.ruleset));
  const [shelf, setShelf] = useState<'animals' | 'vessels'>('animals');
  const [offer, setOffer] = useState<Offer | null>(null);
  const [kind, setKind] = useState('');
  if (offer) {
    return (
      <Dialog key="purchase" title={offer.name} onClose={onClose}>
        <Purchase offer={offer} onBack={() => setOffer(null)} onDone={onClose} />
      </Dialog>
    );
  }
  if (kinds[kind]) {
    return (
      <Dialog key="purchase" title={kinds[kind].name} onClose={onClose}>
        <VesselPurchase kind={kind} rule={kinds[kind]} onBack={() => setKind('')} onDone={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog wide title="Add an animal or boat" onClose={onClose}>
      <Segmented label="What to add" className="mb-3" options={SHELVES} value={shelf} onChange={setShelf} />
      <div className="grid gap-2 sm:grid-cols-2 md:grid-cols-3">
        {shelf === 'vessels'
          ? Object.entries(kinds).map(([id, { name, glyph, price, milesAnHour }]) => (
              <Stall
                key={id}
                glyph={glyph}
                name={name}
                facts={`${coins(price)} · ${fraction(milesAnHour)} mph`}
                onPick={() => setKind(id)}
              />
            ))
          : OFFERS.map((each) => (
              <Stall
                key={each.gait}
                glyph={GAIT_LOOKS[each.gait].glyph}
                name={each.name}
                facts={
                  each.cost === undefined
                    ? 'You set the figures'
                    : `${each.cost} gp · ${each.speed} ft · ${each.capacity} lb`
                }
                onPick={() => setOffer(each)}
              />
            ))}
      </div>
    </Dialog>
  );
}
