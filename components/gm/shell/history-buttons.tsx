import { ChevronDown, Redo2, Sunrise, Undo2 } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { redoing, undoing } from '@/lib/protocol/rewinds';
import { useShortcut } from './use-shortcut';

export function HistoryButtons() {
  const history = useGm((gm) => gm.history);
  const { undo, redo, day } = history;
  const played = useTable(({ day }) => day.number > 1 || day.time !== 'dawn');
  const undoStep = () => send(undoing(history, 'step'));
  const undoDay = () => send(undoing(history, 'day'));
  const redoStep = () => send(redoing(history));
  const noDay = played
    ? 'You have regrouped or edited the campaign since. Undo a step at a time.'
    : 'No day has been played';
  useShortcut('undo', undo ? undoStep : null);
  useShortcut('redo', redo ? redoStep : null);

  return (
    <div className="flex shrink-0">
      <Button
        look="quiet"
        className="text-text max-sm:px-0 sm:pr-2 sm:pl-3"
        disabled={!undo}
        title={undo ? `Undo: ${undo.label}` : undefined}
        data-repeats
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
          detail={undo?.label ?? 'Nothing to undo'}
          disabled={!undo}
          onSelect={undoStep}
        />
        <MenuItem
          icon={<Sunrise />}
          label="Undo the whole day"
          detail={day === null ? noDay : `Back to the dawn of day ${day.number}. The dice fall as before.`}
          disabled={day === null}
          onSelect={undoDay}
        />
        <MenuItem
          icon={<Redo2 />}
          label="Redo"
          detail={redo?.label ?? 'Nothing to redo'}
          disabled={!redo}
          onSelect={redoStep}
        />
      </Menu>
    </div>
  );
}
