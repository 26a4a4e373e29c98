import { Tick } from '@/components/ui/field';

interface Props {
  inFile: number;
  /** The traveller's exhaustion at the table. */
  now: number;
  gm: boolean;
  taken: boolean;
  onTaken: (taken: boolean) => void;
}

/** Offers a file's exhaustion where it differs from the traveller's. Only the GM may lower it. */
export function FileExhaustion({ inFile, now, gm, taken, onTaken }: Props) {
  if (inFile === now) return null;
  if (inFile < now && !gm) {
    return (
      <p className="text-sm text-muted">
        The file gives exhaustion {inFile}. Yours stays at {now}, since only the GM can lower it.
      </p>
    );
  }
  return (
    <Tick
      label={`Change exhaustion from ${now} to ${inFile}, as in the file`}
      className="-my-2"
      checked={taken}
      onChange={(event) => onTaken(event.target.checked)}
    />
  );
}
