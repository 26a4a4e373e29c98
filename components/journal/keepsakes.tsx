import { useMutation } from '@tanstack/react-query';
import { BookOpen, Download, EyeOff, Map } from 'lucide-react';
import { usePartyScene } from '@/components/screen/use-party-scene';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Problem } from '@/components/ui/problem';
import { tableUrl } from '@/lib/client/connection';
import { download } from '@/lib/client/download';
import { useTable, useTableState } from '@/lib/client/store';

/** The journal and the party's map, as files to keep. */
export function Keepsakes() {
  const isGm = useTableState((state) => state.as === 'gm');
  const name = useTable((table) => table.room.name);
  const scene = usePartyScene();
  const picture = useMutation({
    mutationFn: async () => (await import('@/components/map/save-png')).saveMapPng(scene, `${name} map.png`),
  });

  return (
    <>
      <Menu
        trigger={
          <Button>
            <Download /> {picture.isPending ? 'Drawing…' : 'Save'}
          </Button>
        }
      >
        {isGm && (
          <MenuItem
            icon={<EyeOff />}
            label="The GM’s journal"
            detail="Markdown, with your secrets"
            onSelect={() => download(tableUrl('journal.md'))}
          />
        )}
        <MenuItem
          icon={<BookOpen />}
          label={isGm ? 'The players’ journal' : 'The journal'}
          detail={isGm ? 'Markdown, safe to share' : 'Markdown'}
          onSelect={() => download(isGm ? tableUrl('journal.md', 'screen') : tableUrl('journal.md'))}
        />
        <MenuItem
          icon={<Map />}
          label="The party’s map"
          detail="A PNG of the country they know"
          disabled={picture.isPending}
          onSelect={picture.mutate}
        />
      </Menu>
      <Problem className="order-last w-full">
        {picture.isError && 'The map could not be drawn. Check your connection, then try again.'}
      </Problem>
    </>
  );
}
