import { Fold } from '@/components/ui/fold';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { useGm } from '@/lib/client/store';
import { DEFAULT_TONES, TONE_CHANCES, TONES, type Tone } from '@/lib/terms/tones';
import { SettingRow } from './setting';

const WORDING: Record<Tone, { label: string; meaning: string }> = {
  plain: { label: 'Plain', meaning: 'Matter of fact.' },
  grim: { label: 'Grim', meaning: 'Cruel or sad.' },
  wondrous: { label: 'Wondrous', meaning: 'Strange and beautiful.' },
  wry: { label: 'Wry', meaning: 'Played for a smile.' },
};

const OPTIONS = Object.entries(TONE_CHANCES).map(([label, value]) => ({ label, value }));

function ToneRow({ tone }: { tone: Tone }) {
  const tones = useGm((gm) => gm.settings.tones ?? DEFAULT_TONES);
  const { run, refusal } = useCommand();
  const { label, meaning } = WORDING[tone];
  const set = (chances: number) => run({ type: 'settings.set', tones: { ...tones, [tone]: chances } });
  const control = <Segmented label={label} options={OPTIONS} value={tones[tone]} onChange={set} />;
  return (
    <SettingRow label={label} control={control} refusal={refusal}>
      {meaning}
    </SettingRow>
  );
}

export function ToneSetting() {
  return (
    <Fold title="Tone of the built-in encounters and features">
      {TONES.map((tone) => (
        <ToneRow key={tone} tone={tone} />
      ))}
    </Fold>
  );
}
