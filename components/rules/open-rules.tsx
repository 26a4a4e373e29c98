'use client';

import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useState } from 'react';
import { EDITION_CHOICES, RULESET_CHOICES } from '@/components/gm/campaign/choices';
import { buttonClass } from '@/components/ui/button';
import { Fetched } from '@/components/ui/fetched';
import { Segmented } from '@/components/ui/segmented';
import { api, replyTo } from '@/lib/client/api';
import { RULESETS, type RulesetId } from '@/lib/ruleset/built-in/all';
import type { Edition } from '@/lib/terms/characters';
import { OPEN_DEFAULTS } from '@/lib/terms/open-settings';
import { RulesPage } from './rules-page';

/** `table` is how a new campaign is set. */
export function StandardRules() {
  const [id, setId] = useState<RulesetId>('journey');
  const [edition, setEdition] = useState<Edition>('2014');
  const ruleset = RULESETS[id];

  function choose(chosen: RulesetId) {
    setId(chosen);
    setEdition(RULESETS[chosen].edition ?? edition);
  }

  return (
    <RulesPage rules={{ ...OPEN_DEFAULTS, climate: 'temperate', ruleset, edition, hexMiles: ruleset.hexMiles }}>
      <div className="my-2 flex flex-wrap gap-2">
        <Segmented label="Ruleset" className="flex-wrap" options={RULESET_CHOICES} value={id} onChange={choose} />
        <Segmented label="Edition" options={EDITION_CHOICES} value={edition} onChange={setEdition} />
      </div>
    </RulesPage>
  );
}

export function RoomRules({ code }: { code: string }) {
  const query = useQuery({
    queryKey: ['room', code],
    queryFn: () => replyTo(api.rooms[':code'].$get({ param: { code: encodeURIComponent(code) } })),
  });
  if (!query.data) {
    return (
      <div className="m-auto grid max-w-md justify-items-start gap-2 p-6">
        <Fetched query={query}>{() => null}</Fetched>
        <Link href="/rules" className={buttonClass()}>
          Read the standard rules
        </Link>
      </div>
    );
  }
  return (
    <RulesPage rules={query.data.rules}>
      <p className="break-words">
        As they are played in <b>{query.data.name}</b>, with the GM’s changes.
      </p>
    </RulesPage>
  );
}
