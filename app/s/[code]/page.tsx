import type { Metadata } from 'next';
import { Television } from '@/components/screen/television';
import { TableGate } from '@/components/ui/table-gate';

export const metadata: Metadata = { title: 'Shared screen' };

export default async function ScreenRoute({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  return (
    <TableGate join={{ as: 'screen', code: decodeURIComponent(code) }}>
      <Television />
    </TableGate>
  );
}
