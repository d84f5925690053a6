// The one place beside the cards for messages, so that nothing ever covers the position.
import t from '#messages/play';
import { Button } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { noticeWords } from '../../words/notices.ts';
import { Guide } from './guide.tsx';
import { Ladder, useShowsCounts } from './ladder.tsx';
import type { LaterParts } from './later-parts.ts';
import { Note } from './note.tsx';

interface Props {
  readonly later: LaterParts | undefined;
}

function Message({ later }: Props) {
  const { notice, help, position, acceptOffer, dismiss } = useSession();
  if (notice.value) {
    const { text, offer } = noticeWords(notice.value, position.value);
    return (
      <Note onDismiss={dismiss}>
        <div class="notice">
          <p>{text}</p>
          {offer && (
            <Button kind="primary" onClick={acceptOffer}>
              {offer}
            </Button>
          )}
        </div>
      </Note>
    );
  }
  return help.value && later ? <later.HelpNote help={help.value} /> : <Guide later={later} />;
}

export function Panel({ later }: Props) {
  const showsCounts = useShowsCounts();
  return (
    <section class="panel" aria-label={t.messages()} tabIndex={0}>
      <Message later={later} />
      {showsCounts && <Ladder withCounts />}
    </section>
  );
}
