import { useState } from 'preact/hooks';
import { counted, percent, signed } from '../../../game/words.ts';
import { gameOf, isTimed } from '../../../play/modes.ts';
import {
  bestTimesOf,
  playedHoles,
  type Statistics as Figures,
  statisticsOf,
} from '../../../play/statistics.ts';
import type { Summary } from '../../../play/summary.ts';
import { BarChart, LineChart } from '../../ui/charts.tsx';
import { Choices, MODE_CHOICES } from '../../ui/choices.tsx';
import { Tiles } from '../../ui/figures.tsx';
import { usePage } from '../../ui/page.ts';
import { RuleSetChoices } from '../../ui/rule-set-choices.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { formatDuration } from '../../words/figures.ts';
import { BestTimes } from './best-times.tsx';
import { loadWithVerdicts } from './summaries.ts';

const HELP_CHOICES = [
  ['unassisted', 'Unassisted'],
  ['assisted', 'Assisted'],
] as const;

function scoreBars({ scores }: Figures) {
  const holes = new Map(scores);
  const [lowest, highest] = [scores[0]![0], scores.at(-1)![0]];
  const range = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  return range.map((score) => ({
    name: String(score),
    value: holes.get(score) ?? 0,
    isMarked: score <= 0,
  }));
}

function Overview({ figures, isSpeed }: { figures: Figures; isSpeed: boolean }) {
  const {
    played,
    won,
    winnable,
    undecided,
    chosen,
    bestTime,
    meanLuck,
    meanSkill,
    reviewed,
    trend,
  } = figures;
  const share = (whole: number) => `${won.toLocaleString('en')} of ${whole.toLocaleString('en')}`;
  const trendName = isSpeed ? 'Seconds to clear' : 'Score';
  return (
    <>
      <Tiles
        figures={[
          ['Played', played.toLocaleString('en')],
          ['Won', `${won.toLocaleString('en')} (${percent(won / played)})`],
          ['Won of winnable', undecided > 0 ? '…' : share(winnable)],
          ['Win streak', figures.streak],
          ['Best streak', figures.bestStreak],
          ['Longest chain', figures.longestChain],
          ['Mean score', figures.meanScore!.toFixed(1)],
          ['Best score', figures.bestScore!],
          ['Best time', bestTime === null ? '–' : formatDuration(bestTime)],
          reviewed > 0 && ['Reviewed', reviewed],
          meanLuck !== null && ['Luck, points a hole', signed(meanLuck * 100, 1)],
          meanSkill !== null && ['Skill, points a hole', signed(meanSkill * 100, 1)],
        ]}
      />
      {undecided > 0 && (
        <p class="muted">The solver has {counted(undecided, 'lost deal')} still to check.</p>
      )}
      {chosen > 0 && (
        <p class="muted">Includes {counted(chosen, 'hole')} on deals chosen to be winnable.</p>
      )}
      <h3>Scores</h3>
      <BarChart label="Holes by score" bars={scoreBars(figures)} />
      {trend.length > 1 && (
        <>
          <h3>{trendName} over time</h3>
          <LineChart
            label={trendName}
            values={isSpeed ? trend.map((time) => time / 1000) : trend}
          />
        </>
      )}
    </>
  );
}

export function Statistics() {
  const page = usePage();
  const { hole, settings, outsideChanges } = page.session;
  const [game, setGame] = useState(gameOf(hole.value));
  const [help, setHelp] = useState<'unassisted' | 'assisted'>('unassisted');
  const { value: log } = useAnswer<readonly Summary[]>(outsideChanges.value, (signal, report) =>
    loadWithVerdicts(page, signal, report),
  );
  const holes = log && playedHoles(log, game, help === 'assisted');
  const isSpeed = isTimed(game);
  return (
    <>
      <div class="filters">
        <Choices
          label="Mode"
          value={game.mode}
          options={MODE_CHOICES}
          onChange={(mode) => setGame({ mode, ...settings.value[mode] })}
        />
        <Choices label="Assists" value={help} options={HELP_CHOICES} onChange={setHelp} />
        <RuleSetChoices value={game} onChange={(ruleSet) => setGame({ ...game, ...ruleSet })} />
      </div>
      {!holes && <p class="muted">Loading…</p>}
      {holes?.length === 0 && (
        <p class="muted">No {help} holes have been played in this mode and rule set yet.</p>
      )}
      {holes && holes.length > 0 && <Overview figures={statisticsOf(holes)} isSpeed={isSpeed} />}
      {log && isSpeed && help === 'unassisted' && <BestTimes {...bestTimesOf(log, game)} />}
    </>
  );
}
