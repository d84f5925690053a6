import {
  BookOpen,
  CalendarDays,
  ChartColumn,
  CircleHelp,
  Database,
  FolderOpen,
  Hash,
  History,
  Keyboard,
  Settings,
  Share2,
  Table2,
} from 'lucide-preact';
import { counted } from '../../../game/words.ts';
import { wasPlayed } from '../../../play/hole.ts';
import { usePage, useSession } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { holeName, modeName, ruleSetName } from '../../words/names.ts';

const ITEMS = [
  ['today', 'Daily deal', CalendarDays],
  ['rounds', 'Nine-hole rounds', Table2],
  ['deal', 'Deal and rules', Hash],
  ['open', 'Open a board or link', FolderOpen],
  ['progress', 'Statistics', ChartColumn],
  ['history', 'History', History],
  ['share', 'Share', Share2],
  ['settings', 'Settings', Settings],
  ['help', 'How to play', CircleHelp],
  ['winnability', 'How winnable is Golf?', BookOpen],
  ['keys', 'Keys', Keyboard],
  ['data', 'Your data', Database],
] as const;

function Parked() {
  const { hole, records, resumeHole } = useSession();
  const toTable = useToTable();
  const { value: open = [] } = useAnswer(hole.value.id, records.openHoles);
  const parked = open.filter((other) => other.id !== hole.value.id && wasPlayed(other));
  if (parked.length === 0) return null;
  return (
    <>
      <h3>Parked holes</h3>
      <ul class="rows">
        {parked.map((other) => (
          <li key={other.id}>
            <button type="button" onClick={() => void toTable(() => resumeHole(other.id))}>
              <span>
                <strong>{holeName(other)}</strong>{' '}
                <small>
                  {modeName(other)} · {ruleSetName(other)} · {counted(other.moves.length, 'move')}
                </small>
              </span>{' '}
              <span>Resume</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Menu() {
  const { session, navigation, updateWaiting } = usePage();
  return (
    <>
      <div class="menu">
        {ITEMS.map(([name, label, Icon]) => (
          <button
            key={name}
            type="button"
            onClick={() =>
              navigation.open(name === 'share' ? { name, id: session.hole.value.id } : name)
            }
          >
            <Icon size={20} /> {label}
          </button>
        ))}
      </div>
      <Parked />
      {updateWaiting.value && (
        <p class="muted">
          An update is ready. It starts next time, once every tab of the game is closed.
        </p>
      )}
    </>
  );
}
