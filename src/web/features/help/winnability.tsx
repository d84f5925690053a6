import { html } from 'virtual:winnability';

export function Winnability() {
  // The project's own docs/winnability.md, turned into HTML when the site is built.
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
