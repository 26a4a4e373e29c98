import type { Metadata } from 'next';
import { SharedScreen } from '@/components/screen/shared-screen';
import { StayAwake } from '@/components/screen/stay-awake';
import { TableGate } from '@/components/ui/table-gate';

export const metadata: Metadata = { title: 'Shared screen' };

export default async function ScreenRoute({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  return (
    <TableGate join={{ as: 'screen', code: decodeURIComponent(code) }}>
      <main className="h-dvh cursor-none">
        <h1 className="sr-only">Shared screen</h1>
        <SharedScreen />
        <StayAwake />
      </main>
    </TableGate>
  );
}
