import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Select } from '@/components/ui/field';
import { replyTo } from '@/lib/client/api';
import { useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import { useRereading } from './writings';

/** For the GM, once any player has written anything. */
export function ClearWriter() {
  const stamps = useTable((table) => table.stamps);
  const { data } = useQuery({
    queryKey: ['journal', 'writers', stamps],
    queryFn: ({ signal }) => replyTo(tableApi(signal).writers.$get()),
    placeholderData: (last) => last,
    gcTime: 0,
  });
  const [writer, setWriter] = useState<string | null>(null);
  const close = useRereading(() => setWriter(null));
  if (!data?.writers.length) return null;
  return (
    <>
      <Button look="quiet" className="self-end text-sm" onClick={() => setWriter('')}>
        Clear a player’s writing…
      </Button>
      {writer !== null && (
        <ConfirmCommand
          title="Clear a player’s writing"
          action="Clear it all"
          command={{ type: 'writer.clear', writer }}
          onClose={close}
        >
          <Select label="Whose" required value={writer} onChange={(event) => setWriter(event.target.value)}>
            <option value="">Choose a character</option>
            {data.writers.map(({ traveller, by }) => (
              <option key={traveller} value={traveller!}>
                {by}
              </option>
            ))}
          </Select>
          This removes their notes, private ones too, their leads and their names for places. It cannot be undone.
        </ConfirmCommand>
      )}
    </>
  );
}
