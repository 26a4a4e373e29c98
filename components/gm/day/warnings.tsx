import { TriangleAlert } from 'lucide-react';
import { useRoster } from '@/components/ui/roster';
import { useGm } from '@/lib/client/store';

export function Warnings() {
  const warnings = useGm((gm) => gm.warnings);
  // An empty roster says what to do in its own place.
  const nobody = useRoster().length === 0;
  if (warnings.length === 0 || nobody) return null;
  return (
    <ul aria-label="Warnings" className="grid -mb-1 gap-0.5 text-sm">
      {warnings.map((warning) => (
        <li key={warning} className="flex gap-2 wrap-anywhere">
          <TriangleAlert aria-hidden className="mt-[3px] size-3.5 shrink-0 text-ember" />
          {warning}
        </li>
      ))}
    </ul>
  );
}
