import { Problem } from '@/components/ui/problem';
import type { CharacterReading } from '@/lib/import/characters/read-character';
import { FileButton } from './file-button';
import { readChosen } from './read-chosen';
import { ThingsToCheck } from './things-to-check';
import { useReading } from './use-reading';

/** Reads a Foundry or Beyond character in the browser, and says what to check. */
export function CharacterFileButton({ onRead }: { onRead: (reading: CharacterReading) => void }) {
  const { result, refusal, busy, start } = useReading<CharacterReading>();
  return (
    <div className="grid grid-cols-1 gap-2">
      <FileButton
        onFiles={async ([file]) => {
          const reading = await start(readChosen(file, 'character'));
          if (reading) onRead(reading);
        }}
      >
        {busy ? 'Reading…' : 'Fill in from a file'}
      </FileButton>
      <p role="status" className="text-sm text-muted">
        {result
          ? `Filled in from the file. Check the figures, above all the speed of ${result.sheet.speed} feet.`
          : 'A character’s JSON from Foundry or Beyond. The file stays on this device.'}
      </p>
      <Problem>{refusal}</Problem>
      <ThingsToCheck sentences={result?.problems ?? []} />
    </div>
  );
}
