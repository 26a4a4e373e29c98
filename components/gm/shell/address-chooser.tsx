import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/field';
import { Fold } from '@/components/ui/fold';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { replyTo } from '@/lib/client/api';
import { useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import { LIMITS } from '@/lib/input/limits';

/** Lets the GM pick or type the address that invitations give, unless the server's host has set it. */
export function AddressChooser() {
  const client = useQueryClient();
  const current = useTableState((state) => state.address);
  const [typed, setTyped] = useState('');
  const queryKey = ['address', useTableState((state) => state.campaign)];
  const { data } = useQuery({
    queryKey,
    async queryFn() {
      const reply = await replyTo(tableApi().address.$get());
      useTableState.setState({ address: reply.address });
      return reply;
    },
  });
  const choose = useMutation({
    mutationFn: (address: string | null) => replyTo(tableApi().address.$put({ json: { address } })),
    onSuccess(reply) {
      client.setQueryData(queryKey, reply);
      setTyped('');
    },
  });
  if (!data || data.fixed) return null;

  return (
    <Fold title="Use another address" className="-my-3 border-t border-line">
      <p className="text-sm text-muted">
        If phones cannot open the link, give this computer’s address on their network. For friends at home, give a
        tunnel’s. It lasts until Hexmarch stops.
      </p>
      {data.own.length > 0 && (
        <div role="group" aria-label="This computer’s networks" className="grid grid-cols-1 gap-2">
          {data.own.map(({ name, address }) => (
            <Button key={name + address} aria-pressed={address === current} onClick={() => choose.mutate(address)}>
              <Check aria-hidden className={address === current ? 'text-ember' : 'invisible'} />
              {new URL(address).host}
              <span className="min-w-0 flex-1 truncate text-right font-normal text-muted">{name}</span>
            </Button>
          ))}
        </div>
      )}
      <Form className="flex-row! items-end gap-2!" onSubmit={() => choose.mutate(typed)}>
        <TextField
          label="Address"
          className="flex-1"
          required
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={LIMITS.lineLength}
          placeholder="https://table.example.org"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit">Use it</Button>
      </Form>
      <Problem>{choose.error?.message}</Problem>
      {data.chosen && (
        <Button look="quiet" onClick={() => choose.mutate(null)}>
          Let Hexmarch choose
        </Button>
      )}
    </Fold>
  );
}
