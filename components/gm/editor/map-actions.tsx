import { BookOpen, Download, Expand, FileUp, Footprints, Image as ImageIcon, Sparkles } from 'lucide-react';
import { useState } from 'react';
import { MapFileDialog } from '@/components/import/map-file-dialog';
import { useMapPicture } from '@/components/journal/use-map-picture';
import { Button } from '@/components/ui/button';
import { useGm } from '@/lib/client/store';
import { KeyDialog } from '../key/key-dialog';
import { MoversDialog } from '../time/time-dialog';
import { useGmScene } from '../use-gm-scene';
import { ImageDialog } from './image-dialog';
import { NewMapDialog } from './new-map-dialog';
import { ResizeDialog } from './resize-dialog';

const DIALOGS = [
  { name: 'New map', Icon: Sparkles, Dialog: NewMapDialog },
  { name: 'Map file', Icon: FileUp, Dialog: MapFileDialog },
  { name: 'Map image', Icon: ImageIcon, Dialog: ImageDialog },
  { name: 'Hex key', Icon: BookOpen, Dialog: KeyDialog },
  { name: 'Grow or shrink', Icon: Expand, Dialog: ResizeDialog },
];

/** With one map, the Table tab's list of movers is enough. */
const MOVERS = { name: 'Movers', Icon: Footprints, Dialog: MoversDialog };

/** What can be done to the map as a whole. */
export function MapActions() {
  const scene = useGmScene();
  const [open, setOpen] = useState<(typeof DIALOGS)[number] | null>(null);
  const dialogs = useGm((gm) => gm.maps.length > 1) ? [...DIALOGS, MOVERS] : DIALOGS;
  const picture = useMapPicture({ ...scene, fog: 'none' });

  return (
    <section className="grid gap-2 border-t border-line px-5 pt-1 pb-4">
      <div className="flex items-center justify-between">
        <h2 className="capitals text-muted">
          {scene.frame.columns} × {scene.frame.rows} hexes
        </h2>
        <Button look="quiet" className="-mr-2 px-2" disabled={picture.drawing} onClick={picture.save}>
          <Download /> {picture.drawing ? 'Drawing…' : 'Save as PNG'}
        </Button>
      </div>

      <div className="grid grid-cols-2 gap-2 *:odd:last:col-span-2">
        {dialogs.map((dialog) => (
          <Button key={dialog.name} onClick={() => setOpen(dialog)}>
            <dialog.Icon /> {dialog.name}
          </Button>
        ))}
      </div>
      {open && <open.Dialog onClose={() => setOpen(null)} />}
    </section>
  );
}
