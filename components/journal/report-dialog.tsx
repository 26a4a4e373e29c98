import { useState } from 'react';
import type { Scene } from '@/components/map/scene';
import { Confirm } from '@/components/ui/confirm';
import { TextField } from '@/components/ui/field';
import { replyTo } from '@/lib/client/api';
import { downloadBlob } from '@/lib/client/download';
import { useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import { LIMITS } from '@/lib/input/limits';
import { Refused } from '@/lib/input/refusals';
import { firstDayOfNight } from './game-nights';
import { reportPage } from './report-page';
import { daysTold, taleScene } from './tale-parts';

/** Sharp on a page, and small enough to send in a chat. */
const MAP_PIXELS = 2_500_000;

const dataUrlOf = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

async function saveReport(
  name: string,
  scene: Scene,
  query: { party?: string; first: string; last: string },
): Promise<void> {
  const report = await replyTo(tableApi().report.$get({ query }));
  const { drawMap } = await import('@/components/map/save-png');
  const canvas = await drawMap(taleScene(scene, report.tale), MAP_PIXELS);
  const map = await dataUrlOf(await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 }));
  downloadBlob(
    new Blob([reportPage(name, report, map)], { type: 'text/html' }),
    `${name}, ${daysTold(report.tale).toLowerCase()}.html`,
  );
}

/** `scene` is the party's map. Without a `party`, the report is of the reader's own. */
export function ReportDialog({ party, scene, onClose }: { party?: string; scene: Scene; onClose: () => void }) {
  const name = useTable((table) => table.room.name);
  const today = useTable((table) => table.day.number);
  const [days, setDays] = useState(() => ({
    first: String(Math.max(firstDayOfNight(today), today - LIMITS.taleDays + 1)),
    last: String(today),
  }));
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function save() {
    setPending(true);
    try {
      await saveReport(name, scene, { party, ...days });
      onClose();
    } catch (error) {
      setProblem(
        error instanceof Refused
          ? error.message
          : 'The map could not be drawn. Check your connection, or try another browser.',
      );
      setPending(false);
    }
  }

  return (
    <Confirm title="A game night’s report" action="Save the page" {...{ pending, problem, onClose }} onConfirm={save}>
      <p>One page with the map, the way the party went and what happened. It holds no secrets and no private notes.</p>
      <div className="grid grid-cols-2 gap-3">
        {(['first', 'last'] as const).map((end) => (
          <TextField
            key={end}
            label={end === 'first' ? 'From day' : 'To day'}
            type="number"
            required
            min={1}
            value={days[end]}
            onChange={(event) => setDays({ ...days, [end]: event.target.value })}
          />
        ))}
      </div>
    </Confirm>
  );
}
