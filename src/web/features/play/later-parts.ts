import type { FunctionComponent } from 'preact';
import type { Help } from '../../../session/messages.ts';
import type { Feedback } from './feedback.ts';

/** These load after the table is playable. */
export interface LaterParts {
  readonly Ending: FunctionComponent<{ feedback: Feedback }>;
  readonly HelpNote: FunctionComponent<{ help: Help }>;
  readonly Tee: FunctionComponent<{ course: number; index: number }>;
}
