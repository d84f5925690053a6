import type { Session } from '../../session/session.ts';
import { useSession } from './page.ts';
import { useAnswer } from './use-answer.ts';

/** Reads from past play, and again whenever that changes. Undefined until it has first been read. */
export function useRecords<T>(read: (records: Session['records']) => Promise<T>): T | undefined {
  const { records, recordChanges } = useSession();
  return useAnswer(recordChanges.value, () => read(records), true).value;
}
