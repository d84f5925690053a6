import t from '#messages/keys';
import { capitalised } from '../../../game/words.ts';
import { KEY_ACTIONS, KEYS } from '../../ui/keys.ts';
import { useSession } from '../../ui/page.ts';

function labelOf(key: string): string {
  return key === ' ' ? t.space() : key.split('+').map(capitalised).join('+');
}

export function Keys() {
  const { settings } = useSession();
  return (
    <>
      <table>
        <tbody>
          {KEY_ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row" class="keys">
                {KEYS[action].map((key) => (
                  <>
                    <kbd>{labelOf(key)}</kbd>{' '}
                  </>
                ))}
              </th>
              <td class="text">{t.does[action]()}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{t.note({ on: settings.value.shortcuts })}</p>
    </>
  );
}
