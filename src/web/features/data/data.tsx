import { useState } from 'preact/hooks';
import t from '#messages/data';
import { GolfError } from '../../../game/errors.ts';
import { checkBackupSize, formatBackup, parseBackup } from '../../../play/formats/backup.ts';
import { formatHistoryCsv } from '../../../play/formats/history-csv.ts';
import type { Session } from '../../../session/session.ts';
import { rest } from '../../platform/frames.ts';
import { areRecordsKept } from '../../platform/offline.ts';
import { download } from '../../platform/sharing.ts';
import { Button, FileButton } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { useOutcome } from '../../ui/use-outcome.tsx';
import { useRecords } from '../../ui/use-records.ts';
import { WordedError } from '../../words/problems.ts';

async function exportFile(session: Session, kind: 'backup' | 'history'): Promise<string> {
  const { isWhole, ...records } = await session.records.everything();
  const name = `golf-${kind}-${session.today.value}`;
  if (kind === 'backup') {
    const text = formatBackup({ settings: session.settings.value, ...records });
    download(`${name}.json`, new Blob([text], { type: 'application/json' }));
  } else download(`${name}.csv`, new Blob([formatHistoryCsv(records.holes)], { type: 'text/csv' }));
  return t.exported({ kind, isWhole });
}

async function importBackup(session: Session, file: File): Promise<string> {
  checkBackupSize(file.size);
  const backup = await parseBackup(new Uint8Array(await file.arrayBuffer()), rest);
  const counts = await session.importBackup(backup).catch((error: unknown) => {
    if (error instanceof GolfError) throw error;
    throw new WordedError(t.importFailed());
  });
  return t.imported(counts);
}

async function storageReport(records: Session['records']): Promise<string> {
  const [damaged, log, isKept] = await Promise.all([
    records.countDamaged(),
    records.summaries(),
    areRecordsKept(),
  ]);
  return [
    t.kept({ isKept }),
    log.some(({ played }) => played) && t.advice(),
    damaged > 0 && t.damaged({ count: damaged }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function Data() {
  const session = useSession();
  const { run, message } = useOutcome();
  const [isAsking, setAsking] = useState(false);
  const report = useRecords(storageReport);
  return (
    <>
      {session.savingFails.value && <p class="callout">{t.notSaving()}</p>}
      <p>{t.where()}</p>
      <p class="muted">{report}</p>
      <div class="buttons">
        <Button
          kind="primary"
          onClick={() => run(() => exportFile(session, 'backup'), t.exporting())}
        >
          {t.export()}
        </Button>
        <FileButton onFile={(file) => run(() => importBackup(session, file), t.importing())}>
          {t.import()}
        </FileButton>
        <Button onClick={() => run(() => exportFile(session, 'history'), t.exporting())}>
          {t.exportHistory()}
        </Button>
      </div>
      {message}
      <p class="muted">{t.importNote()}</p>
      <h3>{t.eraseTitle()}</h3>
      {isAsking && <p class="callout">{t.eraseWarning()}</p>}
      <div class="buttons">
        <Button onClick={() => setAsking(!isAsking)}>{isAsking ? t.keep() : t.erase()}</Button>
        {isAsking && (
          <Button kind="danger" onClick={() => run(session.eraseEverything)}>
            {t.eraseNow()}
          </Button>
        )}
      </div>
    </>
  );
}
