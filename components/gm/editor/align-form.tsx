import { useState } from 'react';
import { spacingOf } from '@/components/map/geometry';
import type { UploadedImage } from '@/components/map/upload-image';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { alignmentOf, frameOver, pixelOf, type Alignment, type Mark } from '@/lib/atlas/backdrop';
import { blankAtlas } from '@/lib/atlas/strokes';
import { useTable } from '@/lib/client/store';
import { hexOf, hexUnder, squareOf, type Frame, type Layout, type Point } from '@/lib/hex/layout';
import { LIMITS } from '@/lib/terms/limits';
import { LayoutSelect } from '@/components/gm/campaign/layout-select';
import { AlignmentView } from './alignment-view';

const FIRST_COLUMNS = 30;
/** What a click on the image can put, in the order that they are asked for. */
const CLICKS = ['Mark 1', 'Mark 2', 'The party'].map((label, value) => ({ label, value }));
const START = 2;
/** Hexes that are this much wider than tall, or taller than wide, are more likely a miscount than the image's own. */
const MOST_STRETCH = 1.12;

/** The first hex and the last of a frame, counted from 1, as an alignment places them. */
function cornerMarks(frame: Frame, alignment: Alignment): [Mark, Mark] {
  const markAt = (column: number, row: number) => {
    const { x, y } = pixelOf(frame, alignment, hexOf(frame, frame.left + column - 1, frame.top + row - 1));
    return { column, row, x: Math.round(x), y: Math.round(y) };
  };
  return [markAt(1, 1), markAt(frame.columns, frame.rows)];
}

/** Regular hexes over the whole image, which is all that an image with no grid of its own needs. */
function evenMarks(layout: Layout, image: UploadedImage): [Mark, Mark] {
  const scale = Math.max(image.width, image.height) / FIRST_COLUMNS / Math.sqrt(3);
  const alignment = { x: scale, y: scale, scaleX: scale, scaleY: scale };
  const frame = frameOver(layout, { ...image, ...alignment });
  return cornerMarks(
    { ...frame, columns: Math.max(2, frame.columns - 1), rows: Math.max(2, frame.rows - 1) },
    alignment,
  );
}

export function AlignForm({ image, onDone }: { image: UploadedImage; onDone: () => void }) {
  const frame = useTable((table) => table.frame);
  const laid = useTable((table) => (table.backdrop?.image === image.image ? table.backdrop : null));
  const [keepsMap, setKeepsMap] = useState(laid !== null);
  const [ownLayout, setOwnLayout] = useState<Layout>({ orientation: frame.orientation, offset: frame.offset });
  const [marks, setMarks] = useState(() => (laid ? cornerMarks(frame, laid) : evenMarks(ownLayout, image)));
  const [rowTyped, setRowTyped] = useState(laid !== null);
  const [placing, setPlacing] = useState(0);
  const [picked, setPicked] = useState<{ column: number; row: number } | null>(null);
  const { run, pending, refusal } = useCommand(onDone);

  const layout = keepsMap ? frame : ownLayout;
  const { left, top } = keepsMap ? frame : { left: 0, top: 0 };
  const placed = (mark: Mark) => ({ ...mark, column: left + mark.column - 1, row: top + mark.row - 1 });
  const alignment = alignmentOf(layout, placed(marks[0]), placed(marks[1]));
  const size = keepsMap ? frame : alignment && frameOver(layout, { ...image, ...alignment });
  const stretch = alignment ? Math.max(alignment.scaleX / alignment.scaleY, alignment.scaleY / alignment.scaleX) : 1;
  const problem =
    !alignment || !size
      ? 'Those marks do not fit their columns and rows. Mark two hexes far apart, and count from the top left.'
      : Math.max(size.columns, size.rows) > LIMITS.mapSide &&
        `That makes ${size.columns} × ${size.rows} hexes, and the most is ${LIMITS.mapSide} a side.`;

  /** Until its row is typed, the second mark takes the row that makes the hexes most nearly regular. */
  function setMark(n: number, changes: Partial<Mark>) {
    const [first, second] = marks.with(n, { ...marks[n]!, ...changes }) as [Mark, Mark];
    const typed = rowTyped || (n === 1 && 'row' in changes);
    const spacing = spacingOf(layout);
    const rowPixels = (((second.x - first.x) / (second.column - first.column)) * spacing.y) / spacing.x;
    const row = first.row + Math.round((second.y - first.y) / rowPixels);
    setRowTyped(typed);
    setMarks([first, typed || !(row >= 1 && row <= LIMITS.mapSide) ? second : { ...second, row }]);
  }

  /** Counted from 1, like the marks. Until it is picked, it is the middle of the map. */
  const start = picked ?? { column: ((size?.columns ?? 0) >> 1) + 1, row: ((size?.rows ?? 0) >> 1) + 1 };
  const startHex = hexOf(layout, start.column - 1, start.row - 1);
  const clicks = keepsMap ? CLICKS.slice(0, START) : CLICKS;
  const next = placing % clicks.length;

  function place(point: Point) {
    if (next !== START) {
      setMark(next, point);
      setPlacing(next + 1);
    } else if (alignment) {
      const { x, y, scaleX, scaleY } = alignment;
      const { column, row } = squareOf(layout, hexUnder(layout, (point.x - x) / scaleX, (point.y - y) / scaleY, 1));
      setPicked({ column: column + 1, row: row + 1 });
    }
  }

  const flag = keepsMap || !alignment ? null : pixelOf(layout, alignment, startHex);
  const shared = { image, layout, alignment, marks, flag };
  const reach = 2.2 * (alignment?.scaleX ?? image.width / 50);

  function save() {
    if (problem || !alignment || !size) return;
    const backdrop = { image: image.image, width: image.width, height: image.height, ...alignment };
    void run(
      keepsMap
        ? { type: 'map.backdrop', backdrop }
        : { type: 'map.replace', atlas: { ...blankAtlas(size, 'plains'), start: startHex }, backdrop },
    );
  }

  return (
    <Form onSubmit={save}>
      <div className="grid gap-4 md:grid-cols-[1fr_25rem]">
        <div className="flex min-w-0 flex-col gap-2">
          <p className="text-muted">
            Click the centre of a hex near the top left, then of one near the bottom right, and give the column and row
            of each. Click in a close-up to be exact.
          </p>
          <Segmented label="What the next click puts" options={clicks} value={next} onChange={setPlacing} />
          <AlignmentView
            {...shared}
            label="The whole image, with the grid over it"
            className="max-h-[54dvh] w-full"
            view={{ x: 0, y: 0, width: image.width, height: image.height }}
            shownWidth={Math.min(680, (500 * image.width) / image.height)}
            onPoint={place}
          />
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <Segmented
            label="What the image is for"
            className="flex-wrap"
            options={[
              { value: 'new', label: 'Start a new map' },
              { value: 'kept', label: 'Lay it under this map' },
            ]}
            value={keepsMap ? 'kept' : 'new'}
            onChange={(value) => setKeepsMap(value === 'kept')}
          />
          {!keepsMap && <LayoutSelect value={ownLayout} onChange={setOwnLayout} />}
          {marks.map((mark, n) => (
            <fieldset key={n} className="grid min-w-0 grid-cols-[9.25rem_1fr_1fr] gap-x-2 gap-y-1">
              <legend className="capitals mb-1 text-muted">Mark {n + 1}</legend>
              <AlignmentView
                {...shared}
                label={`Close-up of mark ${n + 1}`}
                className="row-span-2 size-37"
                view={{ x: (mark.x || 0) - reach, y: (mark.y || 0) - reach, width: reach * 2, height: reach * 2 }}
                shownWidth={148}
                onPoint={(point) => setMark(n, point)}
              />
              <NumberField
                label="Column"
                min={1}
                max={LIMITS.mapSide}
                step={1}
                value={mark.column}
                onChange={(column) => setMark(n, { column })}
              />
              <NumberField
                label="Row"
                min={1}
                max={LIMITS.mapSide}
                step={1}
                value={mark.row}
                onChange={(row) => setMark(n, { row })}
              />
              <NumberField label="Pixels across" min={undefined} value={mark.x} onChange={(x) => setMark(n, { x })} />
              <NumberField label="Pixels down" min={undefined} value={mark.y} onChange={(y) => setMark(n, { y })} />
            </fieldset>
          ))}
          {!keepsMap && (
            <fieldset className="grid min-w-0 grid-cols-2 gap-2">
              <legend className="capitals mb-1 text-muted">The party starts in</legend>
              <NumberField
                label="Column"
                min={1}
                max={size?.columns}
                step={1}
                value={start.column}
                onChange={(column) => setPicked({ ...start, column })}
              />
              <NumberField
                label="Row"
                min={1}
                max={size?.rows}
                step={1}
                value={start.row}
                onChange={(row) => setPicked({ ...start, row })}
              />
            </fieldset>
          )}
        </div>
      </div>
      <Problem>{problem || refusal}</Problem>
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="min-w-48 flex-1 text-muted">
          {size &&
            !keepsMap &&
            `A new map of ${size.columns} × ${size.rows} hexes takes the place of this one. Undo brings the old one back. `}
          {stretch > MOST_STRETCH && <b className="text-ember">The hexes come out stretched: check the counts.</b>}
        </p>
        <Button onClick={onDone}>Cancel</Button>
        <Button type="submit" look="primary" disabled={pending || Boolean(problem)}>
          {pending ? 'One moment…' : 'Use this grid'}
        </Button>
      </div>
    </Form>
  );
}
