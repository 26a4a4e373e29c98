import { ConfirmCommand } from '@/components/ui/confirm-command';
import { TextField } from '@/components/ui/field';
import { NumberField } from '@/components/ui/number-field';
import { Segmented } from '@/components/ui/segmented';
import { textOf, useDraft } from '@/lib/client/drafts';
import { LIMITS } from '@/lib/input/limits';
import type { MapSummary } from '@/lib/protocol/maps';
import { MAP_CLIMATE_CHOICES } from '@/components/gm/campaign/choices';

export function MapDetailsDialog({ map, onClose }: { map: MapSummary; onClose: () => void }) {
  const draft = useDraft(`map details ${map.id}`, { name: map.name, hexMiles: map.hexMiles, climate: map.climate });
  return (
    <ConfirmCommand
      title="This map"
      action="Save"
      command={{ type: 'map.describe', ...draft.value }}
      draft={draft}
      onClose={onClose}
    >
      <TextField
        label="Name"
        hint="Players see it once they have been there."
        required
        maxLength={LIMITS.nameLength}
        {...textOf(draft, 'name')}
      />
      <NumberField
        label="Miles across a hex"
        min={0.1}
        max={100}
        step="any"
        value={draft.value.hexMiles}
        onChange={(hexMiles) => draft.change({ hexMiles })}
      />
      <Segmented
        label="Climate"
        className="flex-wrap"
        options={MAP_CLIMATE_CHOICES}
        value={draft.value.climate}
        onChange={(climate) => draft.change({ climate })}
      />
    </ConfirmCommand>
  );
}
