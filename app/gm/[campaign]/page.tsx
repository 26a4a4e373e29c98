import type { Metadata } from 'next';
import { Dashboard } from '@/components/gm/shell/dashboard';

export const metadata: Metadata = { title: 'GM' };

export default async function Page({ params }: { params: Promise<{ campaign: string }> }) {
  const { campaign } = await params;
  return <Dashboard campaign={campaign} />;
}
