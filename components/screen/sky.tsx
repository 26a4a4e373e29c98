import clsx from 'clsx';
import { useTable } from '@/lib/client/store';
import type { DaySummary } from '@/lib/protocol/journal';
import type { WeatherId } from '@/lib/terms/weather';
import styles from './playout.module.css';

/** What each weather lays over the map: a wash of colour, and whatever falls or blows while a day plays out. */
const SKIES: Record<WeatherId, { wash: string; moving?: 'rain' | 'gale' | 'snow' | 'mist' }> = {
  clear: { wash: 'transparent' },
  cloudy: { wash: '#2a303817' },
  rain: { wash: '#1c2a3a26', moving: 'rain' },
  fog: { wash: '#c9ccc81a', moving: 'mist' },
  heat: { wash: '#ff9a2e14' },
  frost: { wash: '#a9c8f014' },
  snow: { wash: '#cfdcf01a', moving: 'snow' },
  blizzard: { wash: '#cfdcf026', moving: 'snow' },
  storm: { wash: '#141c2b30', moving: 'gale' },
  gale: { wash: '#141c2b38', moving: 'gale' },
  hurricane: { wash: '#0e141f40', moving: 'gale' },
  underground: { wash: 'transparent' },
};

/** The light and the weather over the map. While a day plays out, they go through its evening and night. */
export function Sky({ ended }: { ended: DaySummary | null }) {
  const { time, weather } = useTable((table) => table.day);
  const moving = ended && SKIES[ended.weather].moving;
  return (
    <div aria-hidden className={styles.sky} data-time={time}>
      <div className={clsx(styles.wash, ended && styles.later)} style={{ backgroundColor: SKIES[weather].wash }} />
      <div className={styles.dusk} />
      <div className={styles.night} />
      {ended && (
        <div key={ended.day} className={styles.passing}>
          {moving && <div className={styles[moving]} />}
          <div className={styles.dusk} />
          <div className={styles.night} />
        </div>
      )}
    </div>
  );
}
