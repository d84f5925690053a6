import { useState } from 'preact/hooks';
import { errorText } from '../words/problems.ts';

/** Runs actions and reports how they went: the text that one returns, or its error. */
export function useOutcome() {
  const [outcome, setOutcome] = useState({ text: '', failed: false });
  async function run(
    action: () => Promise<string | void> | string | void,
    waiting = '',
  ): Promise<void> {
    setOutcome({ text: waiting, failed: false });
    try {
      setOutcome({ text: (await action()) ?? '', failed: false });
    } catch (error) {
      setOutcome({ text: errorText(error), failed: true });
    }
  }
  const message = (
    <p role="alert" class={`outcome ${outcome.failed ? 'failed' : ''}`}>
      {outcome.text}
    </p>
  );
  return { run, message };
}
