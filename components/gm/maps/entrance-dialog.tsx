import { Confirm } from '@/components/ui/confirm';
import { Select, TextField, Tick } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { hexNumbered, numberOf } from '@/lib/hex/numbers';
import { LIMITS } from '@/lib/input/limits';
import type { MapSummary } from '@/lib/protocol/maps';

export function EntranceDialog({ hex, onClose }: { hex: Hex; onClose: () => void }) {
  const mapId = useGm((gm) => gm.mapId);
  const saved = useGm((gm) => gm.entrances[hex]);
  const others = useGm((gm) => gm.maps).filter(({ id }) => id !== mapId);
  const mapOf = (id?: string) => others.find((other) => other.id === id) ?? others[0]!;
  const numbered = ({ layout, firstNumber, start }: MapSummary, at = start) => numberOf(layout, firstNumber, at);

  const first = mapOf(saved?.to.map);
  const draft = useDraft(`entrance ${mapId} ${hex}`, {
    name: saved?.name ?? '',
    map: first.id,
    number: numbered(first, saved?.to.hex),
    hidden: saved?.hidden ?? false,
    back: !saved,
  });
  const { name, number, hidden, back } = draft.value;
  const { run, pending, refusal } = useCommand(onClose, draft);
  const map = mapOf(draft.value.map);
  const end = hexNumbered(map.layout, map.firstNumber, number);

  return (
    <Confirm
      title="An entrance"
      action="Save"
      draft={draft}
      pending={pending}
      problem={refusal}
      onConfirm={() =>
        end !== null && run({ type: 'entrance.set', hex, name, hidden, back, to: { map: map.id, hex: end } })
      }
      onClose={onClose}
    >
      <TextField
        label="Name"
        placeholder="Cave mouth"
        required
        maxLength={LIMITS.nameLength}
        {...textOf(draft, 'name')}
      />
      <div className="grid grid-cols-[2fr_1fr] items-start gap-3">
        <Select
          label="Leads to"
          value={map.id}
          onChange={({ target }) => draft.change({ map: target.value, number: numbered(mapOf(target.value)) })}
        >
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <TextField
          label="At hex"
          required
          maxLength={12}
          ref={(input) => input?.setCustomValidity(end === null ? 'Give a hex’s number, such as 0304.' : '')}
          {...textOf(draft, 'number')}
        />
      </div>
      <Tick
        label="Make an entrance there that leads back"
        checked={back}
        onChange={({ target }) => draft.change({ back: target.checked })}
      />
      <Tick
        label="Hidden"
        hint="It stays off the party’s map until the party has taken it."
        checked={hidden}
        onChange={({ target }) => draft.change({ hidden: target.checked })}
      />
    </Confirm>
  );
}
