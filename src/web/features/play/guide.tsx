// What the panel shows when the session has nothing to say. For a regular player that is very little.
import { type ReadonlySignal, useComputed } from '@preact/signals';
import { Redo2, Table2 } from 'lucide-preact';
import type { FunctionComponent } from 'preact';
import names from '#messages/names';
import t from '#messages/play';
import { ACE, KING } from '../../../game/cards.ts';
import { legalPlays, wasteRank } from '../../../game/position.ts';
import { cardLabel } from '../../../game/words.ts';
import { isTimed } from '../../../play/modes.ts';
import { rivalOf } from '../../../play/purpose.ts';
import { resultOf } from '../../../play/result.ts';
import { roundOf } from '../../../play/round.ts';
import { WAYS } from '../../../play/ways.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage, useSession } from '../../ui/page.ts';
import { useLagging } from '../../ui/use-lagging.ts';
import { resultText, roundTotal } from '../../words/names.ts';
import { Ladder, useShowsCounts } from './ladder.tsx';
import { Note } from './note.tsx';

function useRule(): ReadonlySignal<string> {
  const { position } = useSession();
  return useLagging(() => {
    const top = position.value.waste.at(-1);
    return top ? t.rule({ card: cardLabel(top) }) : t.freeStart();
  });
}

function Welcome() {
  const { playWay, startLesson } = useSession();
  return (
    <Note>
      <div class="welcome">
        <p>
          <strong>{t.welcome()}</strong> {useRule()}
        </p>
        <Button kind="primary" onClick={() => startLesson('first')}>
          {t.showMeHow()}
        </Button>
        <div class="buttons" role="group" aria-label={t.ways()}>
          {WAYS.map((way) => (
            <Button key={way} onClick={() => playWay(way)}>
              {names.way[way]()}
            </Button>
          ))}
        </div>
      </div>
    </Note>
  );
}

function Rule() {
  const { hole, position } = useSession();
  const showsCounts = useShowsCounts();
  const isSpeed = useComputed(() => isTimed(hole.value));
  const tip = useLagging(() => {
    const { rules, moves } = hole.value;
    const isAtAnEnd = [ACE, KING].includes(wasteRank(position.value));
    return rules === 'wrap' && (moves === '' || isAtAnEnd) ? names.ladderShort.wrap() : t.stuck();
  });
  return (
    <>
      <p>
        <strong>{useRule()}</strong> {tip}
      </p>
      {!showsCounts && !isSpeed.value && <Ladder />}
    </>
  );
}

/** It says that a card fits, and not which. */
function PlaySign() {
  const { position } = useSession();
  const text = useLagging(() => t.playSign({ fits: legalPlays(position.value).length > 0 }));
  return <p class="play-sign">{text}</p>;
}

function Shortcuts() {
  const { session, navigation } = usePage();
  const { hole, scorecard, can, redo } = session;
  const rival = useComputed(() => rivalOf(hole.value.purpose)).value;
  const canRedo = useLagging(() => can.redo.value).value;
  const [round, card] = [roundOf(hole.peek()), scorecard.value];
  return (
    <div class="buttons">
      {canRedo && (
        <button type="button" class="button quiet redo" onClick={redo}>
          <Redo2 size="1.15em" /> {t.tool.redo()}
        </button>
      )}
      {round && card && (
        <Button
          kind="quiet"
          icon={Table2}
          onClick={() => navigation.open({ name: 'round', id: round.id })}
        >
          {t.cardSoFar({ holes: card.holesDone, total: roundTotal(round, card) })}
        </Button>
      )}
      {rival && (
        <Button
          kind="quiet"
          onClick={() => navigation.open({ name: 'friend', id: hole.peek().id })}
        >
          {t.friendResult({ result: resultText(hole.peek(), resultOf(hole.peek(), rival)) })}
        </Button>
      )}
    </div>
  );
}

export function Guide({ Race }: { Race: FunctionComponent | undefined }) {
  const { hole, covered, settings, isNewcomer, isUndecided } = useSession();
  const kind = useComputed(() => hole.value.purpose.kind).value;
  const isUntouched = useComputed(() => hole.value.playedAt === undefined);
  const isWelcome = useLagging(() => isUndecided.value && isUntouched.value && !hole.value.chosen);
  const isSpeed = useComputed(() => isTimed(hole.value)).value;

  if (isWelcome.value && kind === 'free' && !covered.value) return <Welcome />;
  return (
    <div class="guide">
      {covered.value && !(isSpeed && isUntouched.value) && <p>{t.paused()}</p>}
      {!covered.value && isNewcomer.value && <Rule />}
      {isSpeed && Race && <Race />}
      {!covered.value && settings.value.signalPlays && <PlaySign />}
      <Shortcuts />
    </div>
  );
}
