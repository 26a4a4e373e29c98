import type { Metadata } from 'next';
import { SiteFrame } from '@/components/home/site-frame';
import { RoomRules, StandardRules } from '@/components/rules/open-rules';
import { QueryProvider } from '@/components/ui/query-provider';

export const metadata: Metadata = { title: 'Rules' };

export default async function Page({ searchParams }: { searchParams: Promise<{ room?: string | string[] }> }) {
  const { room } = await searchParams;
  return (
    <SiteFrame>
      <h1 className="sr-only">Rules</h1>
      <QueryProvider>{room ? <RoomRules code={String(room)} /> : <StandardRules />}</QueryProvider>
    </SiteFrame>
  );
}
