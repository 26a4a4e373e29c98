import { ChevronDown, Redo2, Sunrise, Undo2 } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { send } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import { useShortcut } from './use-shortcut';

const undoStep = () => send({ type: 'history.undo', whole: 'step' });
const undoDay = () => send({ type: 'history.undo', whole: 'day' });
const redoStep = () => send({ type: 'history.redo' });

export function HistoryButtons() {
  const { undo, redo, day } = useGm((gm) => gm.history);
  useShortcut('undo', undo ? undoStep : null);
  useShortcut('redo', redo ? redoStep : null);

  return (
    <div className="flex shrink-0">
      <Button
        look="quiet"
        className="text-text max-sm:px-0 sm:pr-2 sm:pl-3"
        disabled={!undo}
        title={undo ? `Undo: ${undo}` : undefined}
        aria-keyshortcuts="Control+Z Meta+Z"
        onClick={undoStep}
      >
        <Undo2 /> <span className="max-sm:sr-only">Undo</span>
      </Button>
      <Menu
        trigger={
          <Button look="quiet" className="px-0" aria-label="History">
            <ChevronDown />
          </Button>
        }
      >
        <MenuItem
          icon={<Undo2 />}
          label="Undo one step"
          detail={undo ?? 'Nothing to undo'}
          disabled={!undo}
          onSelect={undoStep}
        />
        <MenuItem
          icon={<Sunrise />}
          label="Undo the whole day"
          detail={day === null ? 'No day has been played' : `Back to the dawn of day ${day}. The dice fall as before.`}
          disabled={day === null}
          onSelect={undoDay}
        />
        <MenuItem
          icon={<Redo2 />}
          label="Redo"
          detail={redo ?? 'Nothing to redo'}
          disabled={!redo}
          onSelect={redoStep}
        />
      </Menu>
    </div>
  );
}
