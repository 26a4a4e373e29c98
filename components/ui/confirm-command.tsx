import type { ComponentProps } from 'react';
import type { Command } from '@/lib/commands/all';
import { Confirm } from './confirm';
import { useCommand } from './use-command';

type Props = Omit<ComponentProps<typeof Confirm>, 'pending' | 'problem' | 'onConfirm'> & { command: Command };

/** Asks before a command is sent, and stays open to show a refusal. */
export function ConfirmCommand({ command, ...props }: Props) {
  const { run, pending, refusal } = useCommand(props.onClose, props.draft);
  return <Confirm {...props} pending={pending} problem={refusal} onConfirm={() => run(command)} />;
}
