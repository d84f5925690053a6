import { ChartLine, Eye, Play, RotateCcw, Share2, StepForward, Timer } from 'lucide-preact';
import t from '#messages/history';
import ui from '#messages/ui';
import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { resultOf } from '../../../play/result.ts';
import { listedAt } from '../../../play/summary.ts';
import { usePage } from '../../ui/page.ts';
import { Row } from '../../ui/row.tsx';
import { StarButton } from '../../ui/star-button.tsx';
import { useToTable } from '../../ui/use-to-table.ts';
import { formatDate } from '../../words/figures.ts';
import { assistNames, holeDetail, holeName, listed, resultText } from '../../words/names.ts';
import { resultWithPar } from '../../words/par.ts';

export function PastHole({ hole }: { hole: Hole }) {
  const { session, navigation } = usePage();
  const toTable = useToTable();
  const { moves, undos, pauses, assists, forks = [] } = hole;
  const open = (name: 'replay' | 'review' | 'timing' | 'share' | 'computer-replay') => () =>
    navigation.open({ name, id: hole.id });
  return (
    <>
      <div class="heading-row">
        <div>
          <p class="headline">{resultWithPar(hole, resultOf(hole, hole))}</p>
          <p class="muted">
            {listed(holeName(hole), holeDetail(hole), formatDate(listedAt(hole)))}
          </p>
        </div>
        <StarButton hole={hole} />
      </div>
      <p>
        {t.counts({ moves: moves.length, undos, pauses })}{' '}
        {assists.length > 0 && t.assisted({ assists: assistNames(assists) })}
      </p>
      {forks.map((fork, index) => (
        <p key={index} class="muted">
          {t.fork({ result: resultText(hole, resultOf(hole, fork)) })}
        </p>
      ))}
      <ul class="rows">
        {hole.status !== 'finished' && (
          <Row
            icon={StepForward}
            title={t.resume()}
            onClick={() => toTable(() => session.resumeHole(hole.id))}
          />
        )}
        <Row
          icon={ChartLine}
          title={ui.title.review()}
          detail={t.reviewNote()}
          onClick={open('review')}
        />
        <Row icon={Play} title={t.watch()} onClick={open('replay')} />
        {hole.purpose.kind === 'course' && (
          <Row icon={Eye} title={ui.title['computer-replay']()} onClick={open('computer-replay')} />
        )}
        <Row
          icon={RotateCcw}
          title={t.tryAgain()}
          onClick={() => toTable(() => session.playAgain(hole))}
        />
        {isTimed(hole) && <Row icon={Timer} title={ui.title.timing()} onClick={open('timing')} />}
        <Row icon={Share2} title={ui.share()} onClick={open('share')} />
      </ul>
    </>
  );
}
