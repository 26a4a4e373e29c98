import { Journal } from '@/components/journal/journal';
import { QueryProvider } from '@/components/ui/query-provider';

export function JournalTab() {
  return (
    <QueryProvider>
      <Journal />
    </QueryProvider>
  );
}
