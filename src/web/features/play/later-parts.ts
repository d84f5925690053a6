import type { FunctionComponent } from 'preact';
import type { Hole } from '../../../play/hole.ts';
import type { Help } from '../../../session/messages.ts';
import type { Session } from '../../../session/session.ts';
import type { Sound } from '../../platform/sound.ts';
import type { Table } from '../../table/table.ts';
import type { Feedback } from './feedback.ts';

/** These load after the table is playable. */
export interface LaterParts {
  readonly Ending: FunctionComponent<{ feedback: Feedback }>;
  readonly HelpNote: FunctionComponent<{ help: Help; feedback: Feedback }>;
  readonly soundOut: (session: Session) => Sound;
  readonly keepPaintedAhead: (session: Session, table: Table) => void;
  readonly Race: FunctionComponent;
  readonly Briefing: FunctionComponent<{ feedback: Feedback }>;
}

export function isBriefed({ purpose }: Hole): boolean {
  return ['course', 'lesson', 'puzzle', 'exercise'].includes(purpose.kind);
}
