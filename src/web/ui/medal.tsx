import { Medal as Icon } from 'lucide-preact';
import t from '#messages/par';
import type { Medal } from '../../play/medals.ts';

export function MedalMark({ medal }: { medal: Medal }) {
  return (
    <i class={`medal medal-${medal}`} role="img" aria-label={t.medal[medal]()}>
      <Icon size="1em" />
    </i>
  );
}
