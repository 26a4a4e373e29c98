import { useHotkeys } from 'react-hotkeys-hook';
import { useTableState } from '@/lib/client/store';

export const SHORTCUTS = {
  next: { keys: 'n', shown: 'N', does: 'Take the next step: the orange button' },
  travel: { keys: 't', shown: 'T', does: 'Travel until something happens' },
  reveal: { keys: 'r', shown: 'R', does: 'Reveal the next stage of an encounter' },
  call: { keys: 'c', shown: 'C', does: 'Call a roll' },
  undo: { keys: 'mod+z', shown: 'Ctrl or ⌘ Z', does: 'Undo' },
  redo: { keys: 'mod+shift+z', shown: 'Shift, Ctrl or ⌘ Z', does: 'Redo' },
  list: { keys: 'shift+?', shown: '?', does: 'Show these shortcuts' },
} as const;

export const overlayIsOpen = (): boolean => document.querySelector('dialog[open], [role=menu]') !== null;

/**
 * A key does nothing while the GM types, while a dialog or a menu is open, by being held down, or just after another
 * device has moved the day on.
 */
export function useShortcut(shortcut: keyof typeof SHORTCUTS, act: (() => unknown) | null): void {
  useHotkeys(SHORTCUTS[shortcut].keys, () => act?.(), {
    enabled: act !== null,
    preventDefault: true,
    useKey: true,
    ignoreEventWhen: (event) => event.repeat || overlayIsOpen() || useTableState.getState().overtaken,
  });
}
