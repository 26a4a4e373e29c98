import { Download, Ellipsis, History, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import { Backups } from '@/components/gm/campaign/backups';
import { dateOnly } from '@/components/gm/campaign/dates';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Menu, MenuItem, MenuRule } from '@/components/ui/menu';
import { Portrait } from '@/components/ui/portrait';
import { api } from '@/lib/client/api';
import { download } from '@/lib/client/download';
import type { CampaignSummary } from '@/lib/protocol/http';

const PORTRAITS_SHOWN = 5;

export function CampaignCard({ campaign, onDelete }: { campaign: CampaignSummary; onDelete: () => void }) {
  const { id, name, day, ruleset, playedAt, travellers } = campaign;
  const [backups, setBackups] = useState(false);

  return (
    <li className="flex items-center rounded-xl bg-panel pr-2 transition duration-120 has-[>a:hover]:bg-raised">
      <Link
        href={`/gm/${id}`}
        prefetch={false}
        className="flex min-w-0 flex-1 items-center gap-3 rounded-xl py-3 pr-2 pl-4"
      >
        <span className="min-w-0 flex-1 break-words">
          <span className="block font-serif text-xl font-semibold">{name}</span>{' '}
          <span className="text-muted">
            Day {day} · {ruleset} · {dateOnly(playedAt)}
          </span>
        </span>
        <span className="flex -space-x-0.5 max-sm:hidden">
          {travellers.slice(0, PORTRAITS_SHOWN).map(({ portrait, colour }, place) => (
            <Portrait key={place} glyph={portrait} colour={colour} className="size-7" />
          ))}
        </span>
      </Link>
      <Menu
        trigger={
          <Button look="quiet" className="px-0" aria-label={`More for ${name}`}>
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem
          icon={<Download />}
          label="Export"
          onSelect={() => download(api.campaigns[':campaign'].export.$path({ param: { campaign: id } }))}
        />
        <MenuItem icon={<History />} label="Restore a backup" onSelect={() => setBackups(true)} />
        <MenuRule />
        <MenuItem icon={<Trash2 />} label="Delete" detail="You can bring it back for 30 days" onSelect={onDelete} />
      </Menu>
      {backups && (
        <Dialog wide title={`Backups of ${name}`} onClose={() => setBackups(false)}>
          <Backups campaign={id} />
        </Dialog>
      )}
    </li>
  );
}
