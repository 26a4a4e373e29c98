import { Dialog } from '@/components/ui/dialog';
import type { Line, WordedBlock } from '@/lib/content/bestiary/wording';

export function Lines({ lines }: { lines: Line[] }) {
  return lines.map(({ name, text }, place) => (
    <p key={place} className="pl-3 -indent-3">
      <b className="font-semibold">{name}</b> {text}
    </p>
  ));
}

export function StatBlockDialog({ block, onClose }: { block: WordedBlock; onClose: () => void }) {
  return (
    <Dialog title={block.title} onClose={onClose} wide>
      <div className="grid gap-x-6 gap-y-3 leading-snug sm:grid-cols-[2fr_3fr]">
        <div className="space-y-1">
          <p className="text-muted italic">{block.kind}</p>
          <dl className="my-2 grid grid-cols-3 gap-2 border-y border-line py-2 text-center">
            {block.abilities.map(({ name, text }) => (
              <div key={name}>
                <dt className="capitals text-muted">{name}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
          <Lines lines={block.facts} />
        </div>
        <div className="space-y-3">
          {block.sections.map(({ heading, lines }) => (
            <section key={heading} className="space-y-1">
              <h3 className="capitals text-muted">{heading}</h3>
              <Lines lines={lines} />
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
