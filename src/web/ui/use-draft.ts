import { useState } from 'preact/hooks';
import { usePage } from './page.ts';

/** Like `useState`, for typed text that must outlive its screen. */
export function useDraft(field: string): [text: string, setText: (text: string) => void] {
  const { drafts } = usePage();
  const [text, setText] = useState(drafts.get(field) ?? '');
  return [
    text,
    (typed) => {
      drafts.set(field, typed);
      setText(typed);
    },
  ];
}
