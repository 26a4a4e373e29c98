import type { ReactNode } from 'react';
import { Glyph } from '@/components/ui/glyph';
import { SiteFrame } from './site-frame';

export function DeadEnd({ title, glyph, children }: { title: string; glyph: string; children: ReactNode }) {
  return (
    <SiteFrame>
      <div className="m-auto flex max-w-md flex-col items-center gap-4 p-6 text-center">
        <Glyph name={glyph} className="size-24 text-edge" />
        <h1 className="font-serif text-4xl font-semibold">{title}</h1>
        {children}
      </div>
    </SiteFrame>
  );
}
