// The one place beside the cards for messages, so that nothing ever covers the position.
import type { FunctionComponent } from 'preact';
import t from '#messages/play';
import type { Help } from '../../../session/messages.ts';
import { Button } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { noticeWords } from '../../words/notices.ts';
import { Guide } from './guide.tsx';
import { Ladder } from './ladder.tsx';
import { Note } from './note.tsx';

interface Props {
  readonly HelpNote: FunctionComponent<{ help: Help }> | undefined;
}

function Message({ HelpNote }: Props) {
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
  return help.value && HelpNote ? <HelpNote help={help.value} /> : <Guide />;
}

export function Panel({ HelpNote }: Props) {
  const { settings } = useSession();
  return (
    <section class="panel" aria-label={t.messages()} tabIndex={0}>
      <Message HelpNote={HelpNote} />
      {settings.value.showStockRanks && <Ladder withCounts />}
    </section>
  );
}
