import type { Save } from '../store/saves';

export const checkedSave = (save: Save): Save => ({
  ...save,
  images: save.images.map((image) => ({ ...image, bytes: Buffer.from(String(image.bytes), 'base64') })),
});
