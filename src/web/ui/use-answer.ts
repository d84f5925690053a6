import { useEffect, useState } from 'preact/hooks';
import { errorText } from '../words/problems.ts';

export interface Answer<T> {
  readonly value?: T;
  readonly error?: string;
}

type Work<T> = (signal: AbortSignal, report: (partial: T) => void) => Promise<T>;

/**
 * Runs `work` for each new `key`. It never returns an answer that belongs to an earlier one, unless
 * `isRefresh` says that each asks the same question again.
 */
export function useAnswer<T>(key: unknown, work: Work<T>, isRefresh = false): Answer<T> {
  const [state, setState] = useState<Answer<T> & { key: unknown }>();
  useEffect(() => {
    const stop = new AbortController();
    const report = (value: T) => stop.signal.aborted || setState({ key, value });
    work(stop.signal, report).then(report, (error: unknown) => {
      if (!stop.signal.aborted) setState({ key, error: errorText(error) });
    });
    return () => stop.abort();
  }, [key]);
  return state && (isRefresh || state.key === key) ? state : {};
}
