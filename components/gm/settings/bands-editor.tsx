import { useGm } from '@/lib/client/store';
import { BAND_IDS, BAND_RANGES, BANDS } from '@/lib/terms/bands';
import { FiguresEditor } from './figures-editor';

const ROWS = BAND_IDS.map((id) => ({ id, name: BANDS[id].name }));

export function BandsEditor() {
  return (
    <FiguresEditor
      corner="Result"
      rows={ROWS}
      columns={{ from: 'From', to: 'To' }}
      standard={BAND_RANGES}
      saved={useGm((gm) => gm.settings.bands)}
      commandFor={(bands) => ({ type: 'settings.set', bands })}
    />
  );
}
