import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { api, replyTo } from '@/lib/client/api';
import { LIMITS } from '@/lib/input/limits';
import { PasswordField } from './password-field';

interface Props {
  signUpsOpen: boolean;
  /** Opens on making an account. */
  newcomer: boolean;
  onSignedIn: (isNew: boolean) => void;
  onClose: () => void;
}

export function SignInDialog({ signUpsOpen, newcomer, onSignedIn, onClose }: Props) {
  const client = useQueryClient();
  const [isNew, setIsNew] = useState(newcomer && signUpsOpen);
  const [credentials, setCredentials] = useState({ name: '', password: '' });
  const enter = useMutation({
    mutationFn: () => replyTo(api[isNew ? 'sign-up' : 'sign-in'].$post({ json: credentials })),
    onSuccess: (me) => {
      onSignedIn(isNew);
      client.setQueryData(['me'], me);
    },
  });

  return (
    <Dialog title={isNew ? 'Make a GM’s account' : 'Sign in'} onClose={onClose}>
      <Form onSubmit={() => enter.mutate()}>
        {isNew && <p className="text-muted">It keeps your campaigns and their secrets yours. Players need none.</p>}
        <TextField
          label="Name"
          required
          autoComplete="username"
          autoCapitalize="none"
          maxLength={LIMITS.nameLength}
          value={credentials.name}
          onChange={(event) => setCredentials({ ...credentials, name: event.target.value })}
        />
        <PasswordField
          label="Password"
          fresh={isNew}
          value={credentials.password}
          onChange={(password) => setCredentials({ ...credentials, password })}
        />
        <Problem>{enter.error?.message}</Problem>
        {enter.error && !isNew && (
          <p className="text-sm text-muted">
            Forgotten it? Whoever runs this server can set a new one with <code>hexmarch reset-password NAME</code>.
          </p>
        )}
        <Button type="submit" look="primary" className="min-h-12" disabled={enter.isPending}>
          {enter.isPending ? 'One moment…' : isNew ? 'Sign up' : 'Sign in'}
        </Button>
        {signUpsOpen ? (
          <Button
            look="quiet"
            onClick={() => {
              enter.reset();
              setIsNew(!isNew);
            }}
          >
            {isNew ? 'I already have an account' : 'Make a new account'}
          </Button>
        ) : (
          <p className="text-sm text-muted">This server takes no new accounts. Ask whoever runs it.</p>
        )}
      </Form>
    </Dialog>
  );
}
