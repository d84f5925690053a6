import { useComputed } from '@preact/signals';
import { cardsLeft } from '../../../game/position.ts';
import { shotsOf } from '../../table/shots.ts';
import { useSession } from '../../ui/page.ts';
import { useLagging } from '../../ui/use-lagging.ts';

export function Fairway() {
  const { hole, start, position } = useSession();
  const shown = useLagging(() => position.value);
  const shots = useComputed(() => {
    const { moves, status } = hole.peek();
    const isHoled = cardsLeft(shown.value) === 0;
    return { ...shotsOf(moves, cardsLeft(start.peek()), status !== 'open'), isHoled };
  });
  // Bound straight to the elements, so that a move renders nothing here.
  const trail = useComputed(() => shots.value.trail);
  const place = useComputed(() => {
    const { ball, isHoled } = shots.value;
    return `transform: translate(${ball.x}%, ${ball.y}%); opacity: ${Number(!isHoled)}`;
  });
  return (
    <>
      <svg class="trail" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={trail} />
      </svg>
      <i class="ball" style={place} />
    </>
  );
}
