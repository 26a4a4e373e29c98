import { ArrowLeft } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Tick } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import { useTable } from '@/lib/client/store';
import { coins } from '@/lib/text/figures';

interface Props {
  silver: number;
  free: boolean;
  onFree: (free: boolean) => void;
  pending: boolean;
  refusal: string | null;
  onBack: () => void;
}

/** The end of a form that buys something. */
export function Checkout({ silver, free, onFree, pending, refusal, onBack }: Props) {
  const purse = useTable((table) => table.supplies.purse);
  return (
    <>
      <Tick
        label="Take it free"
        hint={`The purse holds ${coins(purse)}.`}
        checked={free}
        onChange={(event) => onFree(event.target.checked)}
      />
      <Problem>{refusal}</Problem>
      <div className="mt-2 flex justify-between gap-2">
        <Button onClick={onBack}>
          <ArrowLeft /> Back
        </Button>
        <Button type="submit" look="primary" disabled={pending}>
          {free ? 'Add to the party' : silver >= 0 ? `Buy for ${coins(silver)}` : 'Buy'}
        </Button>
      </div>
    </>
  );
}
