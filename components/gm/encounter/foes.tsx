import { BookOpen, Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { copyText } from '@/lib/client/clipboard';
import { useTable } from '@/lib/client/store';
import type { WordedBlock } from '@/lib/content/bestiary/wording';
import type { Foe } from '@/lib/content/parts';
import { signed } from '@/lib/text/figures';
import { handOver } from './hand-over';
import type { LiveEncounter } from './live-encounter';
import { Lines, StatBlockDialog } from './stat-block';
import { useStatBlocks } from './use-stat-blocks';

const LINK = 'inline-flex min-h-11 items-center gap-1.5 font-semibold lg:pointer-fine:min-h-8 [&_svg]:size-4';

function FoeLines({ foe, block, onOpen }: { foe: Foe; block?: WordedBlock; onOpen: () => void }) {
  const { name, count, challenge, ac, hp, initiative, passivePerception } = foe;
  return (
    <li>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <button type="button" className={LINK} title="Open the stat block" disabled={!block} onClick={onOpen}>
          {count} {name} {block && <BookOpen />}
        </button>{' '}
        <span className="text-sm text-ink-muted [&_b]:text-ink">
          AC <b>{ac}</b> · <b>{hp}</b> hp · initiative <b>{signed(initiative)}</b> · passive <b>{passivePerception}</b>{' '}
          · CR&nbsp;<b>{challenge}</b>
        </span>
      </div>
      <div className="text-sm leading-snug">{block && <Lines lines={block.attacks} />}</div>
    </li>
  );
}

/** Each kind of creature with its attacks, its stat block a tap away, and the hand-over to a fight. */
export function Foes({ encounter }: { encounter: LiveEncounter }) {
  const roster = useTable((table) => table.roster);
  const blocks = useStatBlocks(encounter.foes);
  const [open, setOpen] = useState<WordedBlock>();
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const text = handOver(encounter, blocks, (id) => roster[id]?.name ?? 'Someone');
  const copied = last?.text === text ? last.copied : undefined;

  return (
    <>
      <ul className="mt-1">
        {encounter.foes.map((foe) => (
          <FoeLines
            key={foe.name}
            foe={foe}
            block={blocks.get(foe.name)}
            onOpen={() => setOpen(blocks.get(foe.name))}
          />
        ))}
      </ul>
      <button
        type="button"
        className={`${LINK} text-sm text-ink-muted`}
        onClick={() => setLast({ text, copied: copyText(text) })}
      >
        {copied ? <Check /> : <Copy />}{' '}
        <span aria-live="polite">{copied ? 'Copied as Markdown' : 'Copy for the fight'}</span>
      </button>
      {copied === false && (
        <label className="block text-sm">
          This browser refused to copy. Copy it from here.
          <textarea readOnly value={text} rows={4} className="w-full border border-ink-muted/30 p-1" />
        </label>
      )}
      {open && <StatBlockDialog block={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
