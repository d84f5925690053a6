// How well the player is playing: their handicap, their puzzle rating and their costliest mistake.
import coach from '#messages/coach';
import t from '#messages/statistics';
import { MEASURED } from '../../../play/data/measured.ts';
import { costliestHabit } from '../../../play/exercises.ts';
import { FEWEST_HOLES, handicapOf, MOST_OVER_PAR } from '../../../play/handicap.ts';
import { firstTries, puzzleRating } from '../../../play/puzzles.ts';
import type { Summary } from '../../../play/summary.ts';
import { Button } from '../../ui/buttons.tsx';
import { LineChart } from '../../ui/charts.tsx';
import { Tiles } from '../../ui/figures.tsx';
import { useSession } from '../../ui/page.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { formatSigned } from '../../words/figures.ts';

function Costliest({ log }: { log: readonly Summary[] }) {
  const { startLesson, nextPuzzle } = useSession();
  const toTable = useToTable();
  const worst = costliestHabit(log);
  if (!worst) return null;
  const { habit, strokes } = worst;
  return (
    <div class="callout stack">
      <p>
        <strong class="eyebrow">{t.costliest()}</strong>
        {t.costs({ mistake: coach.mistake[habit](), cards: Number(strokes.toFixed(1)) })}
      </p>
      <div class="buttons">
        <Button onClick={() => toTable(() => startLesson(habit))}>{t.itsLesson()}</Button>
        <Button onClick={() => toTable(() => nextPuzzle(habit))}>{t.itsPuzzles()}</Button>
      </div>
    </div>
  );
}

export function Level({ log }: { log: readonly Summary[] }) {
  const { holes, trend } = handicapOf(log);
  const [handicap, tries] = [trend.at(-1), firstTries(log)];
  return (
    <>
      <Tiles
        figures={[
          [t.handicap(), handicap === undefined ? '–' : formatSigned(handicap)],
          [t.caddieHandicap(), formatSigned(MEASURED.caddieHandicap)],
          [t.puzzleRating(), tries.size > 0 ? puzzleRating(tries) : '–'],
        ]}
      />
      <p class="muted">
        {handicap === undefined
          ? t.handicapSoon({ count: FEWEST_HOLES - holes })
          : t.handicapNote({ holes, most: MOST_OVER_PAR })}
      </p>
      {trend.length > 1 && <LineChart label={t.handicap()} values={trend} />}
      <Costliest log={log} />
    </>
  );
}
