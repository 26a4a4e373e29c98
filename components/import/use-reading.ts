import { useRef, useState } from 'react';

interface State<Result> {
  result?: Result;
  refusal?: string;
  busy?: boolean;
}

/** What was last read, or why it could not be. A slow read never replaces a later one. */
export function useReading<Result>() {
  const [state, setState] = useState<State<Result>>({});
  const latest = useRef(0);

  async function start(reading: Promise<Result | undefined>): Promise<Result | undefined> {
    const mine = ++latest.current;
    setState(({ result }) => ({ result, busy: true }));
    const next = await reading.then(
      (result): State<Result> => ({ result }),
      (error: Error): State<Result> => ({ refusal: error.message }),
    );
    if (mine !== latest.current) return;
    setState(next);
    return next.result;
  }

  return { ...state, start };
}
