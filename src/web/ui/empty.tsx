import { Scenery } from './scenery.tsx';

/** What a screen shows before there is anything to list. */
export function Empty({ children }: { children: string }) {
  return (
    <div class="empty">
      <Scenery />
      <p>{children}</p>
    </div>
  );
}
