// The one place beside the cards for messages, so that nothing ever covers the position.
import { useComputed } from '@preact/signals';
import { useSession } from '../../ui/page.ts';
import { noticeWords } from '../../words/notices.ts';
import { Guide } from './guide.tsx';
import { HelpNote } from './help-note.tsx';
import { Ladder } from './ladder.tsx';
import { Note } from './note.tsx';
import { Result } from './result.tsx';

function Message() {
  const { notice, help, hole, position, acceptOffer, dismiss } = useSession();
  const status = useComputed(() => hole.value.status);
  if (notice.value) {
    const { text, offer } = noticeWords(notice.value, position.value);
    return (
      <Note onDismiss={dismiss}>
        <p>{text}</p>
        {offer && (
          <button type="button" class="button primary" onClick={acceptOffer}>
            {offer}
          </button>
        )}
      </Note>
    );
  }
  if (help.value) return <HelpNote help={help.value} />;
  return status.value === 'open' ? <Guide /> : <Result key={hole.value.id} />;
}

export function Panel() {
  const { hole, settings } = useSession();
  const isFinished = useComputed(() => hole.value.status === 'finished');
  return (
    <section class="panel" aria-label="Messages" tabIndex={0}>
      <Message />
      {settings.value.showStockRanks && !isFinished.value && <Ladder withCounts />}
    </section>
  );
}
