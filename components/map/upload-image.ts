import type { Backdrop } from '@/lib/atlas/records';
import { replyTo } from '@/lib/client/api';
import { tableApi } from '@/lib/client/table-api';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';

export type UploadedImage = Pick<Backdrop, 'image' | 'width' | 'height'>;

/** Stores one of the GM's images with the campaign. It is then at `tableUrl('images/ID')`. */
export async function uploadImage(file: File): Promise<UploadedImage> {
  if (file.size > LIMITS.imageMegabytes * 2 ** 20) {
    refuse('too-large', `That file is over ${LIMITS.imageMegabytes} MB. Save it as a JPEG or at a smaller size.`);
  }
  return replyTo(tableApi().images.$post({}, { init: { body: file } }));
}
