import { overlap, type Box } from '../geometry';

/** Boxes that are spoken for, filed by cell so that a map of thousands of places is laid out in one pass. */
export class Claims {
  private readonly cells = new Map<number, Box[]>();

  constructor(private readonly cell: number) {}

  isFree(box: Box): boolean {
    return this.keysOf(box).every((key) => !this.cells.get(key)?.some((taken) => overlap(taken, box)));
  }

  take(box: Box): void {
    for (const key of this.keysOf(box)) this.cells.set(key, [...(this.cells.get(key) ?? []), box]);
  }

  private keysOf(box: Box): number[] {
    const keys = [];
    for (let x = Math.floor(box.left / this.cell); x * this.cell <= box.right; x++) {
      for (let y = Math.floor(box.top / this.cell); y * this.cell <= box.bottom; y++) keys.push(x * 4096 + y);
    }
    return keys;
  }
}
