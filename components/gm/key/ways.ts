import type { WayFound } from '@/lib/terms/key';

export const WAYS: Record<WayFound, { name: string; how: string }> = {
  charted: { name: 'Charted', how: 'shown with its hex' },
  landmark: { name: 'Landmark', how: 'seen from afar' },
  obvious: { name: 'Obvious', how: 'found on entering the hex' },
  hidden: { name: 'Hidden', how: 'found by exploring, or by luck' },
  secret: { name: 'Secret', how: 'found only when you say' },
};
