import type { Metadata } from 'next';
import { Phone } from '@/components/player/phone';
import { TableGate } from '@/components/ui/table-gate';

export const metadata: Metadata = { title: 'At the table' };

interface Props {
  params: Promise<{ code: string }>;
  searchParams: Promise<{ key?: string | string[] }>;
}

export default async function PhoneRoute({ params, searchParams }: Props) {
  const { code } = await params;
  const [key] = [(await searchParams).key].flat();
  return (
    <TableGate join={{ as: 'player', code: decodeURIComponent(code), key }}>
      <Phone seatKey={key} />
    </TableGate>
  );
}
