import { useEffect, useMemo, useState } from 'react';
import { useTable } from '@/lib/client/store';
import type { RowReader } from '@/lib/content/rows/reader';
import { useOwnCreatures } from '../prepared/use-prepared';

const load = () => import('@/lib/content/rows/reader');

/** Null until the bestiary has been fetched. Rows can be added without it, since play reads them again. */
export function useRowReader(): RowReader | null {
  const edition = useTable(({ rules }) => rules.edition);
  const own = useOwnCreatures().data;
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof load>>>();
  useEffect(() => void load().then(setLoaded, () => {}), []);
  return useMemo(() => loaded?.rowReader(edition, Object.values(own ?? {})) ?? null, [loaded, edition, own]);
}
