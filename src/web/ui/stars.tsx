import { Star } from 'lucide-preact';
import t from '#messages/tour';

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={t.stars({ count })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} size="1em" class={star <= count ? 'starred' : ''} />
      ))}
    </span>
  );
}
