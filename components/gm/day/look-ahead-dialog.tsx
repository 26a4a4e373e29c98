import { useQuery } from '@tanstack/react-query';
import { Hours } from '@/components/journal/hours';
import { Dialog } from '@/components/ui/dialog';
import { api } from '@/lib/client/api';
import { tableUrl } from '@/lib/client/connection';
import type { PreviewReply } from '@/lib/protocol/http';
import { EncounterCard } from '../encounter/encounter-card';
import { Fetched } from '@/components/ui/fetched';

export function LookAheadDialog({ onClose }: { onClose: () => void }) {
  const query = useQuery({
    queryKey: ['preview'],
    queryFn: ({ signal }) => api<PreviewReply>(tableUrl('preview'), { signal }),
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
