import { useComputed } from '@preact/signals';
import { ChevronDown, Menu, TriangleAlert } from 'lucide-preact';
import { Choices, MODE_CHOICES } from '../../ui/choices.tsx';
import { usePage } from '../../ui/page.ts';
import { holeName, ruleSetName } from '../../words/names.ts';

export function Header() {
  const { session, navigation } = usePage();
  const { hole, savingFails, settings } = session;
  const title = useComputed(
    () => holeName(hole.value) + (hole.value.chosen ? ` · ${hole.value.chosen}` : ''),
  );
  const ruleSet = useComputed(() => ruleSetName(hole.value));
  const mode = useComputed(() => hole.value.mode);

  return (
    <header class="header">
      <h1 class="visually-hidden">Golf Solitaire</h1>
      <button
        type="button"
        class="icon-button"
        aria-label="Menu"
        onClick={() => navigation.open('home')}
      >
        <Menu />
      </button>
      <button
        type="button"
        class="deal-button"
        aria-haspopup="dialog"
        onClick={() => navigation.open('deal')}
      >
        <strong>
          <span>{title}</span> <ChevronDown size={14} />
        </strong>{' '}
        <small>{ruleSet}</small>
      </button>
      <Choices
        label="Mode"
        value={mode.value}
        options={MODE_CHOICES}
        onChange={(next) =>
          next !== mode.value && void session.playGame({ mode: next, ...settings.value[next] })
        }
      />
      {savingFails.value && (
        <button type="button" class="not-saving" onClick={() => navigation.open('data')}>
          <TriangleAlert size={13} />{' '}
          <span role="alert">Not saving: storage is blocked or full</span>
        </button>
      )}
    </header>
  );
}
