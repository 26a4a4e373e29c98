import { RecapCard } from './recap-card';
import { useRecap } from './use-recap';

/** "Previously…", after a break. It goes when it is dismissed or play moves on. */
export function Recap({ className }: { className?: string }) {
  const close = useRecap();
  return close && <RecapCard className={className} onClose={close} />;
}
