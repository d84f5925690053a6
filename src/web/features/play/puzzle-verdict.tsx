import t from '#messages/result';
import { positionsAlong, parseLine } from '../../../game/line.ts';
import { type Hole, startOf } from '../../../play/hole.ts';
import { firstTries, puzzleRating } from '../../../play/puzzles.ts';
import { Button } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { useRecords } from '../../ui/use-records.ts';
import { moveLabel } from '../../words/names.ts';

export function PuzzleVerdict({ hole, lostAt }: { hole: Hole; lostAt: number | null }) {
  const { goBackBefore, askHint } = useSession();
  const rating = useRecords(async (records) => puzzleRating(firstTries(await records.summaries())));
  const [positions, moves] = [positionsAlong(startOf(hole), hole.moves), parseLine(hole.moves)];

  function showWhere(): void {
    goBackBefore(lostAt!);
    askHint();
  }

  return (
    <div class="verdict">
      {lostAt !== null && (
        <>
          <p>
            {t.puzzle.wentWrong({
              number: lostAt,
              move: moveLabel(positions[lostAt - 1]!, moves[lostAt - 1]!),
            })}
          </p>
          <Button kind="link" onClick={showWhere}>
            {t.puzzle.showWhere()}
          </Button>
        </>
      )}
      {rating !== undefined && <p>{t.puzzle.rating({ rating })}</p>}
      {(hole.assists.length > 0 || hole.undos > 0) && <small>{t.puzzle.helped()}</small>}
    </div>
  );
}
