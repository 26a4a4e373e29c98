import type { ReactNode } from 'react';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { TextField, Tick } from '@/components/ui/field';
import { Fold } from '@/components/ui/fold';
import { NumberField } from '@/components/ui/number-field';
import { useAtHome, useShownParty } from '@/components/ui/parties';
import { isLiving, isPresent, useRoster } from '@/components/ui/roster';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { GOODS, GOODS_IDS } from '@/lib/terms/crafts';
import { shareOf } from '@/lib/terms/shares';
import { SILVER_A_GOLD } from '@/lib/terms/supplies';
import { decimal } from '@/lib/text/figures';

const FIGURES = {
  food: 'Food (lb)',
  improvedFood: 'Improved food (lb)',
  water: 'Water (gal)',
  waterCapacity: 'Waterskins (gal)',
  feed: 'Animal feed (lb)',
  parchment: 'Parchment (sheets)',
  brew: 'Makings of liquor (gal)',
  purse: 'Purse (gp)',
  mapValue: 'The map’s value (sp)',
};

interface Choices {
  name: string;
  /** By the id of a traveller, an animal or a vessel. */
  ticked: Record<string, boolean>;
  /** By figure, for those that the GM has changed from a share by the head. */
  typed: Record<string, number>;
  /** By vessel: how many of a group go, if not all. */
  counts: Record<string, number>;
}

const BLANK: Choices = { name: '', ticked: {}, typed: {}, counts: {} };

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-semibold text-muted">{title}</legend>
      <div className="grid grid-cols-2 gap-x-3 wrap-anywhere">{children}</div>
    </fieldset>
  );
}

interface Props {
  /** The posted trip that they set out on, if any. */
  trip?: { id: string; name: string; travellers: readonly string[] };
  onClose: () => void;
}

/** Picks who splits off from a party, or sets out from home, and what they take. */
export function NewPartyDialog({ trip, onClose }: Props) {
  const [party, atHome, roster] = [useShownParty(), useAtHome(), useRoster()];
  const animals = Object.entries(useTable((table) => table.animals));
  const vessels = useTable((table) => table.vessels);
  const all = useTable((table) => table.supplies);
  const supplies = useTable((table) => table.rules.supplies);
  const draft = useDraft('new-party', BLANK, trip?.id ?? party);
  const { name, ticked, typed, counts } = draft.value;

  const isGoing = (id: string) => ticked[id] ?? trip?.travellers.includes(id) ?? false;
  const going = roster.filter((entry) => isPresent(entry) && isGoing(entry.id));
  // A mount goes with its rider unless the GM says otherwise.
  const goes = (id: string) => ticked[id] ?? going.some((entry) => entry.id === id || entry.mount === id);
  const tick = (id: string, label: string) => (
    <Tick
      key={id}
      label={label}
      checked={goes(id)}
      onChange={({ target }) => draft.change({ ticked: { ...ticked, [id]: target.checked } })}
    />
  );

  const stores = shareOf(all, going.length, roster.filter(isLiving).length);
  const fields: ReactNode[] = [];
  function offer<Key extends string>(taken: Record<Key, number>, owned: Record<Key, number>, key: Key, label: string) {
    if (!owned[key]) return;
    const unit = label === FIGURES.purse ? SILVER_A_GOLD : 1;
    const most = Number(decimal(owned[key] / unit));
    const value = typed[label] ?? Number(decimal(taken[key] / unit));
    // Asking for all that is shown takes all that there is, to the last fraction.
    if (label in typed) taken[key] = value === most ? owned[key] : value * unit;
    fields.push(
      <NumberField
        key={label}
        label={label}
        hint={`of ${most}`}
        className="[&_span]:first-letter:uppercase"
        max={most}
        value={value}
        onChange={(figure) => draft.change({ typed: { ...typed, [label]: figure } })}
      />,
    );
  }
  for (const [key, label] of Object.entries(FIGURES))
    offer<keyof typeof FIGURES>(stores, all, key as keyof typeof FIGURES, label);
  for (const [id, { name, unit }] of Object.entries(supplies)) offer(stores.own, all.own, id, `${name} (${unit})`);
  for (const id of GOODS_IDS) offer(stores.goods, all.goods, id, `${GOODS[id]} (sp)`);

  const groups = vessels.filter(({ id, count }) => count > 1 && goes(id));
  const leaving = {
    name,
    travellers: going.map(({ id }) => id),
    animals: animals.map(([id]) => id).filter(goes),
    vessels: vessels.map(({ id }) => id).filter(goes),
    counts: Object.fromEntries(groups.map(({ id, count }) => [id, counts[id] ?? count])),
    stores,
  };
  return (
    <ConfirmCommand
      title={atHome ? 'Set out' : 'Split the party'}
      action={atHome ? 'Set out' : 'Split'}
      command={
        trip
          ? { type: 'trip.set-out', trip: trip.id, party: leaving }
          : atHome
            ? { type: 'party.set-out', ...leaving }
            : { type: 'party.split', party, ...leaving }
      }
      draft={draft}
      onClose={onClose}
    >
      <Group title="Who goes">{roster.filter(isPresent).map(({ id, name }) => tick(id, name))}</Group>
      {animals.length + vessels.length > 0 && (
        <Group title="Animals and vessels">
          {animals.map(([id, { name }]) => tick(id, name))}
          {vessels.map(({ id, name }) => tick(id, name))}
        </Group>
      )}
      {groups.map(({ id, name, count }) => (
        <NumberField
          key={id}
          label={`${name}: how many go`}
          hint={`of ${count}`}
          min={1}
          max={count}
          step={1}
          value={counts[id] ?? count}
          onChange={(figure) => draft.change({ counts: { ...counts, [id]: figure } })}
        />
      ))}
      <TextField
        label="The new party’s name"
        placeholder={trip?.name ?? (going[0] ? `${going[0].name}’s party` : '')}
        maxLength={LIMITS.nameLength}
        {...textOf(draft, 'name')}
      />
      <p className="text-muted">
        They take {decimal(stores.food + stores.improvedFood || 0)} lb of food and {decimal(stores.water || 0)} gal of
        water
        {Object.keys(typed).length === 0 && ', which is their share by the head, and the same share of everything else'}
        .
      </p>
      <Fold title="Change what they take">
        <div className="grid grid-cols-2 items-start gap-3">{fields}</div>
      </Fold>
    </ConfirmCommand>
  );
}
