import { Star } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import t from '#messages/history';
import ui from '#messages/ui';
import { recordKey } from '../../../play/modes.ts';
import { isOver, newest } from '../../../play/statistics.ts';
import type { Summary } from '../../../play/summary.ts';
import { Button } from '../../ui/buttons.tsx';
import { Choices } from '../../ui/choices.tsx';
import { Empty } from '../../ui/empty.tsx';
import { GameFilter } from '../../ui/game-filter.tsx';
import { usePage } from '../../ui/page.ts';
import { Row } from '../../ui/row.tsx';
import { useRecords } from '../../ui/use-records.ts';
import { formatDate } from '../../words/figures.ts';
import { holeDetail, holeName, listed, resultText } from '../../words/names.ts';

const PAGE = 30;
const SHOWN = ['all', 'cleared', 'starred'] as const;

function details(past: Summary): string {
  return listed(
    formatDate(past.at),
    holeDetail(past),
    past.status === 'abandoned' && t.givenUp(),
    past.assisted && t.withHelp(),
  );
}

function hasWords(past: Summary, search: string): boolean {
  const words = search
    .toLowerCase()
    .split(/[\s#]+/)
    .filter(Boolean);
  if (words.length === 0) return true;
  const text = listed(holeName(past), details(past), resultText(past, past)).toLowerCase();
  return words.every((word) => text.includes(word));
}

export function History() {
  const { navigation } = usePage();
  const played = useRecords(async (records) =>
    (await records.summaries()).filter(
      (hole) =>
        (isOver(hole) && !['exercise', 'sprint'].includes(hole.purpose.kind)) || hole.starred,
    ),
  );
  const starred = useMemo(
    () => new Set(played?.flatMap((hole) => (hole.starred ? hole.deal : []))),
    [played],
  );
  const [count, setCount] = useState(PAGE);
  const [shown, setShown] = useState<(typeof SHOWN)[number]>('all');
  const [kind, setKind] = useState('');
  const [search, setSearch] = useState('');
  if (!played) return <p class="muted">{ui.loading()}</p>;
  if (played.length === 0) return <Empty>{t.empty()}</Empty>;

  const tests = {
    all: () => true,
    cleared: ({ cleared }: Summary) => cleared,
    starred: ({ deal }: Summary) => starred.has(deal),
  };
  const found = newest(
    played,
    count + 1,
    (past) =>
      tests[shown](past) && (kind === '' || recordKey(past) === kind) && hasWords(past, search),
  );
  return (
    <>
      <div class="filters">
        <input
          type="search"
          aria-label={t.search()}
          placeholder={t.searchHint()}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <GameFilter holes={played} value={kind} onChange={setKind} />
        <Choices
          label={t.show()}
          value={shown}
          options={SHOWN}
          nameOf={(name) => t.shown[name]()}
          onChange={setShown}
        />
      </div>
      {found.length === 0 && <p class="muted">{t.noMatch()}</p>}
      <ul class="rows">
        {found.slice(0, count).map((past) => (
          <Row
            key={past.id}
            title={holeName(past)}
            detail={details(past)}
            onClick={() => navigation.open({ name: 'hole', id: past.id })}
          >
            {starred.has(past.deal) && (
              <Star
                size={16}
                class="starred"
                role="img"
                aria-hidden={false}
                aria-label={t.shown.starred()}
              />
            )}
            <span class={past.cleared ? 'won' : ''}>
              {past.status === 'open' ? t.unfinished() : resultText(past, past)}
            </span>
          </Row>
        ))}
      </ul>
      {found.length > count && <Button onClick={() => setCount(count * 2)}>{ui.showMore()}</Button>}
    </>
  );
}
