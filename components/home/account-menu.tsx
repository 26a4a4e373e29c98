import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ChevronDown, KeyRound, LogOut, MonitorOff, UserRound, UserX } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Menu, MenuItem, MenuRule } from '@/components/ui/menu';
import { Problem } from '@/components/ui/problem';
import { api, replyTo } from '@/lib/client/api';
import { forgetGmDrafts } from '@/lib/client/drafts';
import { PasswordField } from './password-field';

function ChangePassword({ onDone, onClose }: { onDone: () => void; onClose: () => void }) {
  const [body, setBody] = useState({ password: '', newPassword: '' });
  const change = useMutation({ mutationFn: () => replyTo(api.password.$post({ json: body })), onSuccess: onDone });
  return (
    <Confirm
      title="Change your password"
      action="Change it"
      pending={change.isPending}
      problem={change.error?.message}
      onConfirm={() => change.mutate()}
      onClose={onClose}
    >
      <p className="text-muted">Your other browsers will be signed out.</p>
      <PasswordField
        label="Present password"
        value={body.password}
        onChange={(password) => setBody({ ...body, password })}
      />
      <PasswordField
        label="New password"
        fresh
        value={body.newPassword}
        onChange={(newPassword) => setBody({ ...body, newPassword })}
      />
    </Confirm>
  );
}

function DeleteAccount({ onDone, onClose }: { onDone: () => void; onClose: () => void }) {
  const [body, setBody] = useState({ password: '' });
  const erase = useMutation({ mutationFn: () => replyTo(api.account.$delete({ json: body })), onSuccess: onDone });
  return (
    <Confirm
      title="Delete your account?"
      action="Delete it for good"
      pending={erase.isPending}
      problem={erase.error?.message}
      onConfirm={() => erase.mutate()}
      onClose={onClose}
    >
      <p>
        All your campaigns and their backups go with it, and cannot be brought back. Export any that you want first.
      </p>
      <PasswordField label="Password" value={body.password} onChange={(password) => setBody({ password })} />
    </Confirm>
  );
}

export function AccountMenu({ name }: { name: string }) {
  const client = useQueryClient();
  const [open, setOpen] = useState<'password' | 'changed' | 'delete' | null>(null);
  const close = () => setOpen(null);
  function forget() {
    forgetGmDrafts();
    return client.resetQueries({ queryKey: ['me'] });
  }
  const signOut = useMutation({
    mutationFn: (route: 'sign-out' | 'sign-out-everywhere') => replyTo(api[route].$post()),
    onSuccess: forget,
  });

  return (
    <>
      <Menu
        trigger={
          <Button look="quiet" className="px-3" aria-label={`Account: ${name}`}>
            <UserRound className="sm:hidden" />
            <span className="max-w-48 truncate max-sm:hidden">{name}</span>
            <ChevronDown className="max-sm:hidden" />
          </Button>
        }
      >
        <MenuItem icon={<KeyRound />} label="Change password" onSelect={() => setOpen('password')} />
        <MenuItem icon={<LogOut />} label="Sign out" onSelect={() => signOut.mutate('sign-out')} />
        <MenuItem
          icon={<MonitorOff />}
          label="Sign out everywhere"
          onSelect={() => signOut.mutate('sign-out-everywhere')}
        />
        <MenuRule />
        <MenuItem icon={<UserX />} label="Delete account" onSelect={() => setOpen('delete')} />
      </Menu>
      <Problem className="w-full justify-end">{signOut.error?.message}</Problem>
      {open === 'changed' && (
        <p role="status" className="w-full text-right font-semibold text-live">
          Your password is changed.
        </p>
      )}
      {open === 'password' && <ChangePassword onDone={() => setOpen('changed')} onClose={close} />}
      {open === 'delete' && <DeleteAccount onDone={forget} onClose={close} />}
    </>
  );
}
