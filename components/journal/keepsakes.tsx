import { BookOpen, Download, EyeOff, Map } from 'lucide-react';
import { usePartyScene } from '@/components/screen/use-party-scene';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { tableUrl } from '@/lib/client/connection';
import { download } from '@/lib/client/download';
import { useTableState } from '@/lib/client/store';
import { useMapPicture } from './use-map-picture';

/** The journal and the party's map, as files to keep. */
export function Keepsakes({ party }: { party?: string | undefined }) {
  const journal = party ? (`journal.md?party=${party}` as const) : 'journal.md';
  const isGm = useTableState((state) => state.as === 'gm');
  const picture = useMapPicture(usePartyScene());

  return (
    <Menu
      trigger={
        <Button>
          <Download /> {picture.drawing ? 'Drawing…' : 'Save'}
        </Button>
      }
    >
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
      <MenuItem
        icon={<Map />}
        label="The party’s map"
        detail="A PNG of the country they know"
        disabled={picture.drawing}
        onSelect={picture.save}
      />
    </Menu>
  );
}
