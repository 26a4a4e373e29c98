import { MOUNTS, type Gait } from '@/lib/terms/animals';

export const GAIT_LOOKS: Record<Gait, { name: string; glyph: string }> = {
  ...MOUNTS,
  walker: { name: 'Walker', glyph: 'hoof' },
  boat: { name: 'Boat', glyph: 'sailboat' },
  flier: { name: 'Flier', glyph: 'feathered-wing' },
};
