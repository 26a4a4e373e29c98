import type { Sheet } from '@/lib/character/sheet';

/** What each part of the character form is given. */
export interface SheetFields {
  sheet: Sheet;
  change: (fields: Partial<Sheet>) => void;
}
