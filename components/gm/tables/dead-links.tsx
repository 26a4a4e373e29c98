import { ThingsToCheck } from '@/components/import/things-to-check';
import { useGm } from '@/lib/client/store';
import { deadLinksIn } from '@/lib/dice/table-links';
import { briefly } from '@/lib/import/words';
import type { RollTable } from '@/lib/travel/records/random-table';

/** The links of a table that lead nowhere, because of a slip or because what they named was deleted. */
export function DeadLinks({ table }: { table: RollTable }) {
  const tables = useGm((gm) => gm.tables);
  const encounters = useGm((gm) => gm.prepared.names);
  const names = [...Object.values(tables).map(({ name }) => name), ...Object.values(encounters)];
  const sentences = deadLinksIn(table.rows, names).map(
    (link) => `You have no table or encounter called “${link}”, so that link stays as written in play.`,
  );
  return <ThingsToCheck sentences={briefly(sentences)} />;
}
