import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useId, useState } from 'react';
import { Button } from '@/components/ui/button';
import { CONTROL } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { api, replyTo } from '@/lib/client/api';

export function JoinForm() {
  const router = useRouter();
  const id = useId();
  const [typed, setTyped] = useState('');
  const find = useMutation({
    mutationFn: () => replyTo(api.rooms[':code'].$get({ param: { code: encodeURIComponent(typed.trim()) } })),
    onSuccess: ({ code }) => router.push(`/r/${code}`),
  });

  return (
    <>
      <Form className="gap-1!" onSubmit={() => find.mutate()}>
        <label htmlFor={id} className="font-semibold text-muted">
          Join with a code
        </label>
        <div className="flex gap-2">
          <input
            id={id}
            required
            pattern=".*\w.*"
            title="The six characters on the shared screen"
            maxLength={20}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            placeholder="6 characters"
            className={`${CONTROL} min-h-13 min-w-0 text-lg font-semibold tracking-[0.18em] uppercase placeholder:text-base placeholder:font-normal placeholder:tracking-normal placeholder:normal-case`}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Button type="submit" className="shrink-0 text-lg" disabled={find.isPending || find.isSuccess}>
            {find.isPending || find.isSuccess ? 'Joining…' : 'Join'}
          </Button>
        </div>
      </Form>
      <Problem className="col-span-full">{find.error?.message}</Problem>
    </>
  );
}
