import { Button } from './button';

interface Props {
  /** As in "Save the clock". */
  what: string;
  pending: boolean;
  /** Left out for something that has yet to be saved. */
  onRemove: (() => void) | undefined;
}

/** The last row of a form that adds or changes one thing. */
export function SaveOrRemove({ what, pending, onRemove }: Props) {
  return (
    <div className="col-span-full flex justify-end gap-2">
      {onRemove && (
        <Button className="mr-auto" onClick={onRemove}>
          Remove
        </Button>
      )}
      <Button type="submit" look="primary" disabled={pending}>
        Save the {what}
      </Button>
    </div>
  );
}
