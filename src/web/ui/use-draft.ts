import { usePage } from './page.ts';

/** Like `useState`, for what is typed or chosen and must outlive its screen. */
export function useDraft(field: string): [text: string, setText: (text: string) => void] {
  const { drafts } = usePage();
  return [drafts.value[field] ?? '', (text) => (drafts.value = { ...drafts.value, [field]: text })];
}
