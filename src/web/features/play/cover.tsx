import { Play } from 'lucide-preact';
import { startsHidden } from '../../../play/modes.ts';
import { useSession } from '../../ui/page.ts';

export function Cover() {
  const { covered, hole, resume } = useSession();
  if (!covered.value) return null;
  const isFresh = startsHidden(hole.value) && hole.value.playedAt === undefined;
  return (
    <div class="cover">
      <div>
        <button type="button" class="button primary" onClick={resume}>
          <Play size={20} /> {isFresh ? 'Start' : 'Resume'}
        </button>
        <p>
          {isFresh ? 'The clock starts as the cards turn over.' : 'Paused. The clock is stopped.'}
          <span class="with-keyboard"> Space works too.</span>
        </p>
      </div>
    </div>
  );
}
