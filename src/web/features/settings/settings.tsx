import type { Settings as All } from '../../../play/settings.ts';
import { capitalised } from '../../../game/words.ts';
import { Choices } from '../../ui/choices.tsx';
import { useSession } from '../../ui/page.ts';

type Flag = { [Name in keyof All]: All[Name] extends boolean ? Name : never }[keyof All];

function Switch({ name, label, note }: { name: Flag; label: string; note?: string }) {
  const { settings, changeSettings } = useSession();
  return (
    <label class="setting">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
      />
    </label>
  );
}

interface PickProps<Name extends keyof All> {
  readonly name: Name;
  readonly label: string;
  readonly choices: readonly All[Name][];
}

function Pick<Name extends 'theme' | 'felt' | 'back' | 'motion'>({
  name,
  label,
  choices,
}: PickProps<Name>) {
  const { settings, changeSettings } = useSession();
  const options = choices.map(
    (choice) => [choice, choice === 'system' ? 'Auto' : capitalised(choice)] as const,
  );
  return (
    <div class="setting">
      <span>{label}</span>
      <Choices
        label={label}
        value={settings.value[name]}
        options={options}
        onChange={(value) => changeSettings({ [name]: value })}
      />
    </div>
  );
}

export function Settings() {
  return (
    <div>
      <Switch name="leftHanded" label="Left-handed layout" />
      <Switch name="sound" label="Sound" />
      {'vibrate' in navigator && <Switch name="haptics" label="Haptics" />}
      <Switch name="fourColour" label="Four-colour deck" />
      <h3>Look</h3>
      <Pick name="theme" label="Theme" choices={['system', 'light', 'dark']} />
      <Pick name="felt" label="Felt" choices={['green', 'blue', 'wine', 'slate']} />
      <Pick name="back" label="Card back" choices={['red', 'navy', 'gold']} />
      <Pick
        name="motion"
        label="Animation"
        choices={['system', 'slow', 'normal', 'fast', 'none']}
      />
      <h3>Aids</h3>
      <Switch name="highlightPlays" label="Highlight the cards that fit" />
      <Switch name="askBeforeDrawing" label="Ask before drawing while a card fits" />
      <Switch name="showStockRanks" label="Show the ranks left in the stock" />
      <Switch name="showClock" label="Show the clock in stroke play" />
      <Switch name="showGhost" label="Race a ghost in speed play" />
      <h3>Input</h3>
      <Switch
        name="mergeDoubleClicks"
        label="A double-click plays one card"
        note="Turn this off to click quickly down one column."
      />
      <Switch name="shortcuts" label="Single-key shortcuts" />
    </div>
  );
}
