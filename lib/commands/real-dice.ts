import * as z from 'zod';
import { edgeOf, sumOf, type Check } from '@/lib/dice/d20';
import { face, whole } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { changeThrow, throwOf } from '@/lib/travel/checks/throws';
import type { Trek } from '@/lib/travel/trek';

export const realD20 = z.strictObject({
  faces: z.array(face(20)).min(1).max(2).optional(),
  total: whole(-20, 60).optional(),
});

/** Records the faces of real d20s, or their total, in place of the dice that Hexmarch rolled. */
export function typeD20(
  trek: Trek,
  subject: string,
  check: Check,
  role: string | null,
  { faces, total }: z.infer<typeof realD20>,
): void {
  if (faces && total !== undefined) refuse('malformed', 'Give the die’s face or the total, not both.');
  const edge = edgeOf(check);
  if (faces && faces.length !== (edge ? 2 : 1))
    refuse('malformed', edge ? `This roll has ${edge}: give both faces.` : 'This roll takes one d20: give one face.');
  if (faces)
    changeThrow(trek, subject, { faces: [...faces, ...throwOf(trek, subject).faces.slice(faces.length)], total: null });
  if (total !== undefined)
    changeThrow(trek, subject, { faces: [], total: { value: total, role, bonus: sumOf(check.parts) } });
}
