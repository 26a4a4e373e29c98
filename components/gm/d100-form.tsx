import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/field';
import { submitted } from './submitted';

export function D100Form({ onFace }: { onFace: (face: number) => unknown }) {
  return (
    <form onSubmit={submitted((field) => onFace(Number(field('face'))))} className="flex items-end gap-2">
      <TextField
        label="Your own d100 (00 is 100)"
        className="flex-1"
        name="face"
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={100}
      />
      <Button type="submit">Use it</Button>
    </form>
  );
}
