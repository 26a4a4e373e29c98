'use client';

import { DeadEnd } from '@/components/home/dead-end';
import { Button } from '@/components/ui/button';

export default function ErrorPage() {
  return (
    <DeadEnd title="This page has stumbled" glyph="falling-rocks">
      <p className="text-muted">Every step of play is saved on the server. Reload to take up where you were.</p>
      <Button look="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </DeadEnd>
  );
}
