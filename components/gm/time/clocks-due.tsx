import type { StopView } from '@/lib/protocol/gm-view';

/** The clocks that fell due at this dawn, with the GM's words. */
export function ClocksDue({ clocks }: Pick<Extract<StopView, { kind: 'clock' }>, 'clocks'>) {
  return clocks.map(({ name, words, secret }, place) => (
    <div key={place} className="wrap-anywhere">
      <h4 className="font-serif text-lg font-semibold">{name}</h4>
      {words && <p className="whitespace-pre-line">{words}</p>}
      <p className="text-sm text-muted">
        {secret ? 'The table has not been told.' : 'The table has been told that the day has come, and no more.'}
      </p>
    </div>
  ));
}
