import type { Opened } from '../../session/opening.ts';
import { usePage } from './page.ts';

/** Runs a command that changes the table, and then goes there, or to the card of a finished round. */
export function useToTable(): (command: () => Promise<Opened | void> | void) => Promise<void> {
  const { navigation } = usePage();
  return async (command) => {
    const opened = await command();
    if (opened?.finishedRound) navigation.open({ name: 'round', id: opened.finishedRound });
    else navigation.closeAll();
  };
}
