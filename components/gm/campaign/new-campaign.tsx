import { useMutation } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextField, Tick } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { Segmented } from '@/components/ui/segmented';
import type { Founding } from '@/lib/campaign/founding';
import { api, replyTo } from '@/lib/client/api';
import { useDraft } from '@/lib/client/drafts';
import { LIMITS } from '@/lib/input/limits';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { EDITION_CHOICES } from './choices';
import { DANGER_CHOICES, howOften } from './danger';
import { freshMapOrder, MapFields } from './map-fields';
import { MapPreview } from './map-preview';
import { RulesetPicker } from './ruleset-picker';

export function NewCampaign({ onClose }: { onClose: () => void }) {
  const router = useRouter();
  const [offered, setOffered] = useState<Founding>(() => ({
    name: 'The Long Road',
    ruleset: 'journey',
    edition: '2014',
    sampleParty: true,
    map: freshMapOrder(),
  }));
  const draft = useDraft('new campaign', offered);
  const { value: founding, change } = draft;
  const { danger = 100 } = founding;
  const ruleset = RULESETS[founding.ruleset];
  const found = useMutation({
    mutationFn: () => replyTo(api.campaigns.$post({ json: founding })),
    onSuccess({ id }) {
      // The form is in sight until the campaign has opened, and goes on showing what was sent.
      setOffered(founding);
      draft.discard();
      router.push(`/gm/${id}`);
    },
  });
  const busy = found.isPending || found.isSuccess;

  return (
    <Dialog wide title="A new campaign" draft={draft} onClose={onClose}>
      <Form onSubmit={() => found.mutate()}>
        <div className="grid grid-cols-1 gap-x-6 gap-y-4 md:grid-cols-[4fr_5fr]">
          <div className="flex min-w-0 flex-col gap-4">
            <TextField
              label="Campaign name"
              required
              maxLength={LIMITS.nameLength}
              value={founding.name}
              onFocus={(event) => event.target.select()}
              onChange={(event) => change({ name: event.target.value })}
            />
            <div className="grid gap-1">
              <p className="text-sm font-semibold text-muted">Ruleset</p>
              <RulesetPicker
                rulesets={RULESETS}
                value={founding.ruleset}
                onChange={(ruleset) => change({ ruleset, edition: RULESETS[ruleset].edition ?? founding.edition })}
              />
            </div>
            <div className="grid gap-1">
              <p className="text-sm font-semibold text-muted">Edition</p>
              <Segmented
                label="Edition"
                options={EDITION_CHOICES}
                value={founding.edition}
                onChange={(edition) => change({ edition })}
              />
            </div>
            <Tick
              label="Start with a sample party"
              hint="Ready to travel. Players can take one over, or make their own."
              checked={founding.sampleParty}
              onChange={(event) => change({ sampleParty: event.target.checked })}
            />
          </div>
          <div className="flex min-w-0 flex-col gap-3">
            <MapPreview order={founding.map} />
            <MapFields value={founding.map} onChange={(map) => change({ map })} />
            <div className="grid gap-1 text-muted">
              <p className="text-sm font-semibold">Number of encounters</p>
              <Segmented
                label="Number of encounters"
                options={DANGER_CHOICES}
                value={danger}
                onChange={(danger) => change({ danger })}
              />
              <p className="text-sm">{howOften(ruleset, ruleset.hexMiles, danger)}</p>
            </div>
          </div>
        </div>
        <div className="sticky -bottom-5 -mb-5 flex flex-wrap items-center justify-between gap-3 border-t border-line bg-panel py-4">
          <Problem className="w-full">{found.error?.message}</Problem>
          <p className="text-muted max-sm:hidden">You can change all of this later, or bring a map of your own.</p>
          <Button type="submit" look="primary" className="min-h-12 px-6 max-sm:w-full" disabled={busy}>
            {busy ? 'Laying the table…' : 'Start the campaign'} <ArrowRight />
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
