// Fills the catalogue as the page would, for tests that call its words directly.
import first from '../../src/web/generated/messages/words.en.first.js';
import later from '../../src/web/generated/messages/words.en.later.js';
import { catalogue } from '../../src/web/platform/catalogue.ts';

export function speakEnglish() {
  catalogue.value = { ...first, ...later };
}
