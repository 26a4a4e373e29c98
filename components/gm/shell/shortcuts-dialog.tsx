import { Dialog } from '@/components/ui/dialog';
import { SHORTCUTS } from './use-shortcut';

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className="divide-y divide-line">
        {Object.values(SHORTCUTS).map(({ shown, does }) => (
          <div key={shown} className="flex items-center justify-between gap-4 py-2.5">
            <dt>{does}</dt>
            <dd>
              <kbd className="rounded-md border border-edge px-2 py-0.5 font-sans font-semibold whitespace-nowrap">
                {shown}
              </kbd>
            </dd>
          </div>
        ))}
      </dl>
      <p className="mt-2 text-muted">
        On the map, the arrow keys move from hex to hex, Enter picks one and P finds the party.
      </p>
    </Dialog>
  );
}
