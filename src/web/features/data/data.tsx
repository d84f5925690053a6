import { useState } from 'preact/hooks';
import { GolfError } from '../../../game/errors.ts';
import { counted } from '../../../game/words.ts';
import { checkBackupSize, formatBackup, parseBackup } from '../../../play/formats/backup.ts';
import { formatHistoryCsv } from '../../../play/formats/history-csv.ts';
import type { Session } from '../../../session/session.ts';
import { rest } from '../../platform/frames.ts';
import { areRecordsKept } from '../../platform/offline.ts';
import { download } from '../../platform/sharing.ts';
import { Button, FileButton } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useOutcome } from '../../ui/use-outcome.tsx';

const PARTIAL = 'The browser’s storage cannot be read, so it has only what is still unsaved.';

async function exportFile(session: Session, kind: 'backup' | 'history'): Promise<string> {
  const { isWhole, ...records } = await session.records.everything();
  const name = `golf-${kind}-${session.today.value}`;
  if (kind === 'backup') {
    const text = formatBackup({ settings: session.settings.value, ...records });
    download(`${name}.json`, new Blob([text], { type: 'application/json' }));
  } else download(`${name}.csv`, new Blob([formatHistoryCsv(records.holes)], { type: 'text/csv' }));
  return `${kind === 'backup' ? 'Backup' : 'History'} exported. ${isWhole ? '' : PARTIAL}`;
}

async function importBackup(session: Session, file: File): Promise<string> {
  checkBackupSize(file.size);
  const backup = await parseBackup(new Uint8Array(await file.arrayBuffer()), rest);
  const { added, updated, kept } = await session.importBackup(backup).catch((error: unknown) => {
    if (error instanceof GolfError) throw error;
    throw new Error('Nothing was imported: the browser’s storage is blocked or full.');
  });
  return `Imported ${counted(added, 'new hole')}; ${updated} updated and ${kept} already here.`;
}

async function storageReport({ records }: Session): Promise<string> {
  const [damaged, log, isKept] = await Promise.all([
    records.countDamaged(),
    records.summaries(),
    areRecordsKept(),
  ]);
  return [
    isKept ? 'The browser has agreed to keep it.' : 'The browser may clear it when space is short.',
    'Safari deletes a site’s data after seven days of browsing without a visit.',
    log.some(({ played }) => played) &&
      'To keep your results, add the game to your home screen, or export a backup now and then.',
    damaged > 0 && `${counted(damaged, 'damaged record')} set aside, and kept in backups.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function Data() {
  const session = useSession();
  const { run, message } = useOutcome();
  const [isAsking, setAsking] = useState(false);
  const { value: report } = useAnswer(session.outsideChanges.value, () => storageReport(session));
  return (
    <>
      {session.savingFails.value && (
        <p class="callout">
          The game is not saving, because the browser’s storage is blocked or full. You can play on,
          and export a backup before you leave.
        </p>
      )}
      <p>
        Everything is stored in this browser, for this address. There is no account and nothing is
        sent anywhere. {report}
      </p>
      <div class="buttons">
        <Button
          kind="primary"
          onClick={() => run(() => exportFile(session, 'backup'), 'Exporting…')}
        >
          Export a backup
        </Button>
        <FileButton onFile={(file) => run(() => importBackup(session, file), 'Importing…')}>
          Import a backup
        </FileButton>
        <Button onClick={() => run(() => exportFile(session, 'history'), 'Exporting…')}>
          Export history as CSV
        </Button>
      </div>
      {message}
      <p class="muted">An import adds to what is here, and never counts a hole twice.</p>
      <h3>Erase</h3>
      {isAsking && (
        <p class="callout">
          This erases every hole, record and setting in this browser. It cannot be undone.
        </p>
      )}
      <div class="buttons">
        <Button onClick={() => setAsking(!isAsking)}>
          {isAsking ? 'Keep my data' : 'Erase all data…'}
        </Button>
        {isAsking && (
          <Button kind="danger" onClick={() => run(session.eraseEverything)}>
            Erase everything
          </Button>
        )}
      </div>
    </>
  );
}
