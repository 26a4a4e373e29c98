import { BookOpen, Download, EyeOff, Map, ScrollText } from 'lucide-react';
import { useState } from 'react';
import { usePartyScene } from '@/components/screen/use-party-scene';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { tableUrl } from '@/lib/client/connection';
import { download } from '@/lib/client/download';
import { useTableState } from '@/lib/client/store';
import { ReportDialog } from './report-dialog';
import { useMapPicture } from './use-map-picture';

/** The journal and the party's map, as files to keep. */
export function Keepsakes({ party }: { party?: string | undefined }) {
  const journal = party ? (`journal.md?party=${party}` as const) : 'journal.md';
  const isGm = useTableState((state) => state.as === 'gm');
  const hasMap = useTableState(({ view }) => isGm || !view!.table.sights);
  const scene = usePartyScene();
  const picture = useMapPicture(scene);
  const [reporting, setReporting] = useState(false);

  return (
    <>
      <Menu
        trigger={
          <Button>
            <Download /> {picture.drawing ? 'Drawing…' : 'Save'}
          </Button>
        }
      >
        {hasMap && (
          <MenuItem
            icon={<ScrollText />}
            label="A game night’s report"
            detail="One page to share, with the map"
            onSelect={() => setReporting(true)}
          />
        )}
        {isGm && (
          <MenuItem
            icon={<EyeOff />}
            label="The GM’s journal"
            detail="Markdown, with your secrets"
            onSelect={() => download(tableUrl(journal))}
          />
        )}
        <MenuItem
          icon={<BookOpen />}
          label={isGm ? 'The players’ journal' : 'The journal'}
          detail={isGm ? 'Markdown, safe to share' : 'Markdown'}
          onSelect={() => download(isGm ? tableUrl(journal, 'screen') : tableUrl(journal))}
        />
        {hasMap && (
          <MenuItem
            icon={<Map />}
            label="The party’s map"
            detail="A PNG of the country they know"
            disabled={picture.drawing}
            onSelect={picture.save}
          />
        )}
      </Menu>
      {reporting && <ReportDialog party={party} scene={scene} onClose={() => setReporting(false)} />}
    </>
  );
}
