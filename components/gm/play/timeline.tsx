import clsx from 'clsx';
import { useEffect, useRef } from 'react';
import { Glyph } from '@/components/ui/glyph';
import { useGm, useTable } from '@/lib/client/store';
import { DAY_AND_NIGHT } from '@/lib/ruleset/vessels';
import { LOW_DAYS } from '@/lib/terms/supplies';
import { TOPICS } from '@/lib/terms/topics';
import { clock, counted, fraction } from '@/lib/text/figures';
import { STOPS } from '../day/stops';
import { duration } from '../durations';
import { useDaylight } from '../use-daylight';
import { Strip } from './strip';

interface Moment {
  glyph: string;
  hours: number;
  title: string;
  detail: string;
  when: 'past' | 'now' | 'ahead';
}

function Step({ glyph, hours, title, detail, when }: Moment) {
  return (
    <li
      aria-current={when === 'now' ? 'time' : undefined}
      className={clsx('group', when === 'ahead' ? 'w-28 shrink-0' : 'min-w-38 flex-1 basis-0')}
    >
      <div
        className={clsx(
          'flex items-center gap-2 pr-2 text-sm font-semibold',
          when === 'now' ? 'text-ember' : 'text-muted',
        )}
      >
        <span
          className={clsx(
            'hexagon grid size-11 shrink-0 place-items-center',
            when === 'now' ? 'bg-ember text-on-ember' : 'bg-raised',
            when === 'past' && 'text-text',
          )}
        >
          <Glyph name={glyph} className="size-6" />
        </span>
        {clock(hours)}
        <span className={clsx('flex-1 border-t-2 border-edge group-last:hidden', when === 'now' && 'border-dotted')} />
      </div>
      <p
        className={clsx('mt-1 truncate font-semibold', {
          'text-ember': when === 'now',
          'text-muted': when === 'ahead',
        })}
      >
        {title}
      </p>
      <p title={detail} className="line-clamp-2 pr-3 text-sm leading-tight wrap-anywhere text-muted">
        {detail}
      </p>
    </li>
  );
}

function DaysLeft({ name, glyph, days }: { name: string; glyph: string; days: number | null }) {
  if (days === null) return null;
  return (
    <span
      className={clsx('flex shrink-0 items-center gap-1.5 text-sm font-semibold', days <= LOW_DAYS && 'text-ember')}
    >
      <Glyph name={glyph} className="size-4" /> <span className="max-sm:sr-only">{name}</span> {counted(days, 'day')}
    </span>
  );
}

/** The day so far, while it is stopped. */
export function Timeline() {
  const { number, time, hours, extraHours, miles } = useTable((table) => table.day);
  const { waterDays, foodDays } = useTable((table) => table.supplies);
  const daylight = useDaylight();
  const log = useGm((gm) => gm.log);
  const stop = useGm((gm) => STOPS[gm.stop!.kind]);
  const glyph = useGm((gm) => gm.encounter?.glyph) ?? stop.glyph;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ left: list.current.scrollWidth });
  }, [log]);

  const sailsAllNight = useGm((gm) => gm.sailsAllNight);
  const dusk = Math.max(hours, useTable((table) => table.rules.dusk) + extraHours);
  // A d100 that was rolled again at once no longer stands.
  const standing = log.filter(
    ({ topic, hours }, place) =>
      !(topic === 'd100.rolled' && log[place + 1]?.topic === topic && log[place + 1]?.hours === hours),
  );
  const moments: Moment[] = standing.map(({ topic, hours, text, secret }) => ({
    ...TOPICS[topic],
    hours,
    detail: text || secret!,
    when: 'past',
  }));
  moments.push({ glyph, hours, title: stop.title, detail: 'Clock stopped', when: 'now' });
  if (daylight && sailsAllNight) {
    moments.push({ ...TOPICS['night.sailed'], hours: DAY_AND_NIGHT, detail: 'until morning', when: 'ahead' });
  } else if (daylight) {
    const detail = hours < dusk ? `in ${duration(dusk - hours)}` : 'now';
    moments.push({ ...TOPICS['camp.made'], hours: dusk, detail, when: 'ahead' });
  }

  return (
    <Strip
      label="Today so far"
      day={number}
      detail={`Paused ${time === 'night' ? 'in the night' : `at ${clock(hours)}`} · ${fraction(miles)} miles so far`}
      lines={log}
      aside={
        <>
          <DaysLeft name="Water" glyph="waterskin" days={waterDays} />
          <DaysLeft name="Food" glyph="bread" days={foodDays} />
        </>
      }
    >
      <ol ref={list} tabIndex={0} className="mb-1 flex overflow-x-auto pb-2 [scrollbar-width:thin]">
        {moments.map((moment, index) => (
          <Step key={index} {...moment} />
        ))}
      </ol>
    </Strip>
  );
}
