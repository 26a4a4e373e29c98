import { Tick } from '@/components/ui/field';
import { useGm } from '@/lib/client/store';
import { ROLES } from '@/lib/commands/subjects/roles';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { SettingRow, useSetting } from './setting';

export function ExtraRoles() {
  const { roles } = RULESETS[useGm((gm) => gm.settings.ruleset)];
  const { value, set, refusal } = useSetting('extraRoles');
  const control = (
    <div role="group" aria-label="Extra roles" className="flex w-full flex-wrap gap-x-6">
      {ROLE_IDS.filter((role) => !roles[role]).map((role) => (
        <Tick
          key={role}
          label={ROLES[role].name}
          checked={value.includes(role)}
          onChange={(event) => set(event.target.checked ? [...value, role] : value.filter((each) => each !== role))}
        />
      ))}
    </div>
  );
  return (
    <SettingRow label="Extra roles" control={control} refusal={refusal}>
      Borrow roles from the other ruleset. Each is played as it is there.
    </SettingRow>
  );
}
