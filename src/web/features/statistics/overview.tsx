import t from '#messages/statistics';
import type { Statistics } from '../../../play/statistics.ts';
import { BarChart, LineChart } from '../../ui/charts.tsx';
import { Tiles } from '../../ui/figures.tsx';
import { formatScore } from '../../words/figures.ts';

function scoreBars({ scores }: Statistics) {
  const holes = new Map(scores);
  const [lowest, highest] = [scores[0]![0], scores.at(-1)![0]];
  const range = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  return range.map((score) => ({
    name: formatScore(score),
    value: holes.get(score) ?? 0,
    isMarked: score <= 0,
  }));
}

export function Overview({ figures, isSpeed }: { figures: Statistics; isSpeed: boolean }) {
  const { played, dealt, winnable, picked, undecided, assisted, mistakes, reviewed, trend } =
    figures;
  const trendName = isSpeed ? t.timeTrend() : t.scoreTrend();
  return (
    <>
      <Tiles
        figures={[
          [t.played(), t.number({ count: played })],
          dealt.played > 0 && [t.won(), t.tally(dealt)],
          picked.played > 0 && [t.wonPicked(), t.tally(picked)],
          dealt.played > 0 && [t.wonWinnable(), undecided > 0 ? '…' : t.tally(winnable)],
          [t.meanScore(), formatScore(figures.meanScore!.toFixed(1))],
          [t.bestScore(), formatScore(figures.bestScore!)],
          [t.longestChain(), figures.longestChain],
          [t.streak(), figures.streak],
          [t.bestStreak(), figures.bestStreak],
        ]}
      />
      <p class="muted">
        {assisted > 0 && t.includesAssisted({ count: assisted })}{' '}
        {undecided > 0 && t.undecided({ count: undecided })}{' '}
        {reviewed > 0 && t.mistakes({ reviewed, mistakes })}
      </p>
      <h3>{t.scores()}</h3>
      <BarChart label={t.scores()} bars={scoreBars(figures)} />
      <p class="muted">{t.scoresNote()}</p>
      {trend.length > 1 && (
        <>
          <h3>{trendName}</h3>
          <LineChart
            label={trendName}
            values={isSpeed ? trend.map((time) => time / 1000) : trend}
          />
        </>
      )}
    </>
  );
}
