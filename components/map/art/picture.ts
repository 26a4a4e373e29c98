import { PART_HEADER } from '@/lib/atlas/backdrop';
import { RADIUS } from '../geometry';
import type { Sheet } from './sheet';

/** A GM's page shows both the whole image and, in its preview, the party's part of it. */
const PICTURES_KEPT = 2;

export interface LoadedPicture {
  bitmap: ImageBitmap;
  /** In the whole image's pixels. */
  part: [left: number, top: number, width: number, height: number];
}

const pictures = new Map<string, Promise<LoadedPicture | null>>();

async function fetchPicture(url: string): Promise<LoadedPicture> {
  const reply = await fetch(new URL(url, self.origin));
  const bitmap = await createImageBitmap(await reply.blob());
  return { bitmap, part: JSON.parse(reply.headers.get(PART_HEADER)!) };
}

/** Null if it cannot be had, and the country is then drawn from its terrain. */
export function loadPicture(url: string): Promise<LoadedPicture | null> {
  const picture = pictures.get(url) ?? fetchPicture(url).catch(() => (pictures.delete(url), null));
  pictures.delete(url);
  pictures.set(url, picture);
  if (pictures.size > PICTURES_KEPT) pictures.delete(pictures.keys().next().value!);
  return picture;
}

export function coversTile({ backdrop, box }: Sheet): boolean {
  const { x, y, scaleX, scaleY, width, height } = backdrop!;
  const across = [box.left, box.right].map((units) => x + (units / RADIUS) * scaleX);
  const down = [box.top, box.bottom].map((units) => y + (units / RADIUS) * scaleY);
  return across.every((pixel) => pixel >= 0 && pixel <= width) && down.every((pixel) => pixel >= 0 && pixel <= height);
}

export function paintPicture({ pen, backdrop }: Sheet, { bitmap, part }: LoadedPicture): void {
  const { x, y, scaleX, scaleY } = backdrop!;
  pen.save();
  pen.scale(RADIUS / scaleX, RADIUS / scaleY);
  pen.translate(-x, -y);
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(bitmap, ...part);
  pen.restore();
}
