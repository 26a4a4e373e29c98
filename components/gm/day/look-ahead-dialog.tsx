import { useQuery } from '@tanstack/react-query';
import { Hours } from '@/components/journal/hours';
import { Dialog } from '@/components/ui/dialog';
import { Fetched } from '@/components/ui/fetched';
import { replyTo } from '@/lib/client/api';
import { tableApi } from '@/lib/client/table-api';
import { EncounterCard } from '../encounter/encounter-card';

export function LookAheadDialog({ onClose }: { onClose: () => void }) {
  const query = useQuery({
    queryKey: ['preview'],
    queryFn: ({ signal }) => replyTo(tableApi(signal).preview.$get()),
    gcTime: 0,
  });

  return (
    <Dialog title="Look ahead" onClose={onClose} wide>
      <p className="mb-4 text-muted">
        What would happen if you went on now, as far as the first stop. Nothing has changed, and the table sees none of
        it.
      </p>
      <Fetched query={query}>
        {({ lines, encounter }) => (
          <div className="grid grid-cols-1 gap-4">
            <Hours lines={lines} />
            {encounter && <EncounterCard encounter={encounter} />}
          </div>
        )}
      </Fetched>
    </Dialog>
  );
}
