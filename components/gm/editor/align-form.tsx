import { useState } from 'react';
import { LayoutSelect } from '@/components/gm/campaign/layout-select';
import type { UploadedImage } from '@/components/map/upload-image';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { alignmentOf, frameOver, likeliestRow, pixelOf, type Alignment, type Mark } from '@/lib/atlas/backdrop';
import type { Backdrop } from '@/lib/atlas/records';
import { blankAtlas } from '@/lib/atlas/strokes';
import { useTable } from '@/lib/client/store';
import { hexOf, hexUnder, squareOf, type Frame, type Layout, type Point } from '@/lib/hex/layout';
import { LIMITS } from '@/lib/input/limits';
import { AlignmentView } from './alignment-view';
import { useMapAddition } from './use-map-addition';
import { useMapReplacement } from './use-map-replacement';

const FIRST_COLUMNS = 30;
/** What a click on the image can put, in the order that they are asked for. */
const CLICKS = ['Mark 1', 'Mark 2', 'The party'].map((label, value) => ({ label, value }));
const START = 2;
const USES = [
  { value: 'replace', label: 'Replace this map' },
  { value: 'add', label: 'Add a map' },
  { value: 'lay', label: 'Lay it under this map' },
] as const;
const COUNT = { min: 1, max: LIMITS.mapSide, step: 1 };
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
  return cornerMarks({ ...frame, columns: Math.max(2, frame.columns), rows: Math.max(2, frame.rows) }, alignment);
}

/** Another image is most often the same map again, perhaps at another size. */
function carriedOver(laid: Backdrop, image: UploadedImage): Alignment {
  const by = image.width / laid.width;
  return { x: laid.x * by, y: laid.y * by, scaleX: laid.scaleX * by, scaleY: laid.scaleY * by };
}

export function AlignForm({ image, onDone }: { image: UploadedImage; onDone: () => void }) {
  const frame = useTable((table) => table.frame);
  const laid = useTable((table) => table.backdrop);
  const [use, setUse] = useState<(typeof USES)[number]['value']>(laid ? 'lay' : 'replace');
  const keepsMap = use === 'lay';
  const [name, setName] = useState('');
  const [ownLayout, setOwnLayout] = useState<Layout>({ orientation: frame.orientation, offset: frame.offset });
  const [given, setGiven] = useState(() =>
    laid ? cornerMarks(frame, carriedOver(laid, image)) : evenMarks(ownLayout, image),
  );
  const [rowTyped, setRowTyped] = useState(laid !== null);
  const [placing, setPlacing] = useState(0);
  const [picked, setPicked] = useState<{ column: number; row: number } | null>(null);
  const [counted, setCounted] = useState<{ columns?: number; rows?: number }>({});
  const laying = useCommand(onDone);
  const replacing = useMapReplacement(onDone);
  const adding = useMapAddition(name, setName, onDone);
  const { pending, refusal } = { lay: laying, replace: replacing, add: adding }[use];

  const layout = keepsMap ? frame : ownLayout;
  const { left, top } = keepsMap ? frame : { left: 0, top: 0 };
  const placed = (mark: Mark) => ({ ...mark, column: left + mark.column - 1, row: top + mark.row - 1 });
  // Until its row is typed, the second mark takes the row that makes the hexes most nearly regular.
  const rows = Array.from({ length: LIMITS.mapSide }, (_, n) => top + n);
  const row = rowTyped ? null : likeliestRow(layout, placed(given[0]), placed(given[1]), rows);
  const marks: [Mark, Mark] = row === null ? given : [given[0], { ...given[1], row: row - top + 1 }];
  const alignment = alignmentOf(layout, placed(marks[0]), placed(marks[1]));
  const room = alignment && frameOver(layout, { ...image, ...alignment });
  const size = keepsMap
    ? frame
    : room && {
        ...room,
        columns: counted.columns ?? Math.max(room.columns, marks[0].column, marks[1].column),
        rows: counted.rows ?? Math.max(room.rows, marks[0].row, marks[1].row),
      };
  const stretch = alignment ? Math.max(alignment.scaleX / alignment.scaleY, alignment.scaleY / alignment.scaleX) : 1;
  const problem =
    !alignment || !size
      ? 'Those marks do not fit their columns and rows. Mark two hexes far apart, and count from the top left.'
      : Math.max(size.columns, size.rows) > LIMITS.mapSide &&
        `That makes ${size.columns} × ${size.rows} hexes, and the most is ${LIMITS.mapSide} a side.`;

  function setMark(n: number, changes: Partial<Mark>) {
    if (n === 1 && 'row' in changes) setRowTyped(true);
    setGiven(marks.with(n, { ...marks[n]!, ...changes }) as [Mark, Mark]);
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
  const shared = { image, layout, frame: size, alignment, marks, flag };
  const reach = 2.2 * (alignment?.scaleX ?? image.width / 50);

  function save() {
    if (problem || !alignment || !size) return;
    const backdrop = { image: image.image, width: image.width, height: image.height, ...alignment };
    if (keepsMap) return void laying.run({ type: 'map.backdrop', backdrop });
    const map = { atlas: { ...blankAtlas(size, 'plains'), start: startHex }, backdrop };
    if (use === 'add') adding.add(map);
    else replacing.replace(map);
  }

  return (
    <>
      <Form onSubmit={save}>
        <div className="grid gap-4 md:grid-cols-[1fr_25rem]">
          <div className="flex min-w-0 flex-col gap-2">
            <p className="text-muted">
              Click the centre of a hex near the top left, then of one near the bottom right, and give the column and
              row of each. Click in a close-up to be exact.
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
              options={USES}
              value={use}
              onChange={(value) => {
                setUse(value);
                // The old map's count of rows says nothing of a new one's.
                if (value !== 'lay' && laid && laid.image !== image.image) setRowTyped(false);
              }}
            />
            {use === 'add' && adding.nameField}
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
                  {...COUNT}
                  value={mark.column}
                  onChange={(column) => setMark(n, { column })}
                />
                <NumberField label="Row" {...COUNT} value={mark.row} onChange={(row) => setMark(n, { row })} />
                <NumberField label="Pixels across" min={undefined} value={mark.x} onChange={(x) => setMark(n, { x })} />
                <NumberField label="Pixels down" min={undefined} value={mark.y} onChange={(y) => setMark(n, { y })} />
              </fieldset>
            ))}
            {!keepsMap && (
              <div className="grid grid-cols-2 gap-4">
                <fieldset className="grid min-w-0 grid-cols-2 gap-2">
                  <legend className="capitals mb-1 text-muted">The map has</legend>
                  <NumberField
                    label="Columns"
                    {...COUNT}
                    value={size?.columns ?? NaN}
                    onChange={(columns) => setCounted({ ...counted, columns })}
                  />
                  <NumberField
                    label="Rows"
                    {...COUNT}
                    value={size?.rows ?? NaN}
                    onChange={(rows) => setCounted({ ...counted, rows })}
                  />
                </fieldset>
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
              </div>
            )}
          </div>
        </div>
        <Problem>{problem || refusal}</Problem>
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p role="status" className="min-w-48 flex-1 text-muted">
            {keepsMap && 'Terrain, the key and what the party knows all stay as they are. '}
            {size &&
              !keepsMap &&
              size.columns * size.rows > 0 &&
              `A new map of ${size.columns} × ${size.rows} hexes ${use === 'add' ? 'is added, and the party stays where it is' : 'takes the place of this one. Undo brings the old one back'}. It counts as plains until you paint its terrain. `}
            {stretch > MOST_STRETCH && <b className="text-ember">The hexes come out stretched: check the counts.</b>}
          </p>
          <Button onClick={onDone}>Cancel</Button>
          <Button type="submit" look="primary" disabled={pending || Boolean(problem)}>
            {pending ? 'One moment…' : 'Use this grid'}
          </Button>
        </div>
      </Form>
      {replacing.question}
    </>
  );
}
