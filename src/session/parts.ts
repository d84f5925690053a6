import type { ReadonlySignal } from '@preact/signals-core';
import type { Settings } from '../play/settings.ts';
import type { Environment } from './environment.ts';
import type { Emitter, SessionEvent } from './events.ts';
import type { Notices } from './notices.ts';
import type { Table } from './table.ts';

/** What each group of commands is built on. None of it is seen outside the session. */
export interface Parts extends Environment {
  readonly table: Table;
  readonly notices: Notices;
  readonly events: Emitter<SessionEvent>;
  readonly settings: ReadonlySignal<Settings>;
}
