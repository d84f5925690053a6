// Laying the cards out, a rank at a time, in the order that they are dealt.
import { useState } from 'preact/hooks';
import t from '#messages/cards';
import { COLUMN_COUNT, PLAYS } from '../../../game/position.ts';
import { sum } from '../../../game/sum.ts';
import { rankLabel } from '../../../game/words.ts';
import { cardsMissing, ranksLeft, type RealCards, WASTE_PLACE } from '../../../play/real-cards.ts';
import { Button } from '../../ui/buttons.tsx';
import { rankName } from '../../words/names.ts';
import { Keypad } from './keypad.tsx';

/** The place after the waste's: the cards beneath it, of which there can be many. */
const GONE = WASTE_PLACE + 1;

interface Props {
  readonly cards: RealCards;
  readonly onChange: (cards: RealCards) => void;
  readonly onDone: () => void;
}

export function Entry({ cards, onChange, onDone }: Props) {
  const { places, gone } = cards;
  const [place, setPlace] = useState(places.includes(null) ? places.indexOf(null) : GONE);
  const left = ranksLeft(cards);
  const missing = cardsMissing(cards);

  function enter(rank: number): void {
    if (place === GONE) return onChange({ ...cards, gone: [...gone, rank] });
    onChange({ ...cards, places: places.with(place, rank) });
    // After a correction it stays put, so that a second tap spoils no other card.
    const next = places.findIndex((other, index) => index > place && other === null);
    if (next >= 0 && places[place] === null) setPlace(next);
  }

  function erase(): void {
    if (place === GONE && gone.length > 0) return onChange({ ...cards, gone: gone.slice(0, -1) });
    const erased = (places[place] ?? null) === null ? Math.max(0, place - 1) : place;
    onChange({ ...cards, places: places.with(erased, null) });
    setPlace(erased);
  }

  const cell = (index: number, label: (values: { rank: string }) => string) => {
    const rank = places[index] ?? null;
    return (
      <button
        key={index}
        type="button"
        class={rank === null ? 'blank' : ''}
        aria-pressed={index === place}
        aria-label={label({ rank: rank === null ? t.noCard() : rankName(rank) })}
        onClick={() => setPlace(index)}
      >
        {rank !== null && rankLabel(rank)}
      </button>
    );
  };
  return (
    <div class="real-cards">
      <div class="rank-grid">
        {PLAYS.map((number) => (
          <small key={number} aria-hidden="true">
            {number}
          </small>
        ))}
        {places.slice(0, WASTE_PLACE).map((_, index) =>
          cell(index, ({ rank }) =>
            t.place({
              column: (index % COLUMN_COUNT) + 1,
              row: Math.floor(index / COLUMN_COUNT) + 1,
              rank,
            }),
          ),
        )}
        <small class="wide">{t.pile()}</small>
        {cell(WASTE_PLACE, t.onPile)}
        <button
          type="button"
          class="blank gone"
          aria-pressed={place === GONE}
          onClick={() => setPlace(GONE)}
        >
          {gone.length > 0
            ? t.goneCount({ count: gone.length, last: rankLabel(gone.at(-1)!) })
            : t.gone()}
        </button>
      </div>
      <div class="stack">
        <Keypad
          left={left.map((count, rank) => count + Number(rank === places[place]))}
          onRank={enter}
          onErase={erase}
          eraseLabel={t.erase()}
        />
        {missing > 0 ? (
          <p class="muted">{t.missing({ count: missing })}</p>
        ) : (
          <Button kind="primary" onClick={onDone}>
            {t.ask({ count: sum(left) })}
          </Button>
        )}
      </div>
    </div>
  );
}
