// Every screen, by its address. This module loads after the table is playable.
import type { FunctionComponent } from 'preact';
import { Data } from './features/data/data.tsx';
import { GameChoice } from './features/deal/game-choice.tsx';
import { Open } from './features/deal/open.tsx';
import { HowToPlay } from './features/help/how-to-play.tsx';
import { Keys } from './features/help/keys.tsx';
import { Winnability } from './features/help/winnability.tsx';
import { History, PastHole } from './features/history/history.tsx';
import { Timing } from './features/history/timing.tsx';
import { Menu } from './features/home/menu.tsx';
import { BestLine, FriendReplay, OwnReplay } from './features/review/replay.tsx';
import { Review } from './features/review/review.tsx';
import { Round, Rounds } from './features/rounds/round.tsx';
import { Settings } from './features/settings/settings.tsx';
import { Rival } from './features/share/rival.tsx';
import { Share } from './features/share/share.tsx';
import { Statistics } from './features/statistics/statistics.tsx';
import { Daily } from './features/today/daily.tsx';
import { hashOf, type Screen } from './platform/navigation.ts';
import { Sheet } from './ui/sheet.tsx';
import { showingStock, withHole } from './ui/with-hole.tsx';
import './styles/screens.css';

const SCREENS: Record<Screen['name'], [title: string, body: FunctionComponent<{ id: string }>]> = {
  home: ['Golf Solitaire', Menu],
  deal: ['Deal and rules', GameChoice],
  open: ['Open a board or link', Open],
  help: ['How to play', HowToPlay],
  keys: ['Keys', Keys],
  settings: ['Settings', Settings],
  progress: ['Statistics', Statistics],
  history: ['History', History],
  rounds: ['Nine-hole rounds', Rounds],
  round: ['Scorecard', Round],
  today: ['Daily deal', Daily],
  data: ['Your data', Data],
  winnability: ['How winnable is Golf?', Winnability],
  hole: ['A past hole', withHole(PastHole)],
  share: ['Share', withHole(Share)],
  timing: ['Where the time went', withHole(Timing)],
  friend: ['From a friend', withHole(Rival)],
  replay: ['Replay', withHole(OwnReplay)],
  review: ['Review', withHole(showingStock(Review))],
  'best-line': ['The best line', withHole(showingStock(BestLine))],
  'friend-replay': ['Your friend’s replay', withHole(showingStock(FriendReplay))],
};

export function Screens({ screens }: { screens: readonly Screen[] }) {
  return screens.map((screen, depth) => {
    const [title, Body] = SCREENS[screen.name];
    return (
      <Sheet key={depth + hashOf(screen)} name={screen.name} title={title} depth={depth}>
        <Body id={'id' in screen ? screen.id : ''} />
      </Sheet>
    );
  });
}
