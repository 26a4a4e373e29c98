import { Journal } from '@/components/journal/journal';
import { Signer } from '@/components/journal/signer';
import { QueryProvider } from '@/components/ui/query-provider';

export function JournalTab({ traveller }: { traveller: string }) {
  return (
    <QueryProvider>
      <Signer value={traveller}>
        <Journal />
      </Signer>
    </QueryProvider>
  );
}
