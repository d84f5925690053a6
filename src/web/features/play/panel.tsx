// The one place beside the cards for messages, so that nothing ever covers the position.
import { useComputed } from '@preact/signals';
import t from '#messages/play';
import { Button } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { noticeWords } from '../../words/notices.ts';
import type { Feedback } from './feedback.ts';
import { Guide } from './guide.tsx';
import { Ladder, useShowsCounts } from './ladder.tsx';
import { isBriefed, type LaterParts } from './later-parts.ts';
import { Note } from './note.tsx';

interface Props {
  readonly later: LaterParts | undefined;
  readonly feedback: Feedback;
}

function Message({ later, feedback }: Props) {
  const { notice, help, hole, position, acceptOffer, dismiss } = useSession();
  // A course's note is for before the first move.
  const showsBriefing = useComputed(
    () =>
      isBriefed(hole.value) &&
      (hole.value.purpose.kind !== 'course' || hole.value.playedAt === undefined),
  );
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
  if (help.value && later) return <later.HelpNote help={help.value} feedback={feedback} />;
  return showsBriefing.value ? (
    later && <later.Briefing feedback={feedback} />
  ) : (
    <Guide Race={later?.Race} />
  );
}

export function Panel(props: Props) {
  const showsCounts = useShowsCounts();
  return (
    <section class="panel" aria-label={t.messages()} tabIndex={0}>
      <Message {...props} />
      {showsCounts && <Ladder withCounts />}
    </section>
  );
}
