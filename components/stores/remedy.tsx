import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import type { Command } from '@/lib/commands/all';

interface Props {
  name: string;
  gives: string;
  command: Command;
  onDone?: () => void;
}

/** One way to meet a lack of food or water. */
export function Remedy({ name, gives, command, onDone }: Props) {
  const { run, pending, refusal } = useCommand(onDone);
  return (
    <>
      <Button
        className="justify-between! px-3 py-1 text-left leading-tight hover:bg-line aria-disabled:opacity-45"
        aria-disabled={pending}
        onClick={() => run(command)}
      >
        {name} <span className="text-right text-sm font-normal text-muted">{gives}</span>
      </Button>
      <Problem>{refusal}</Problem>
    </>
  );
}
