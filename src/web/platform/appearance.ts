// Applies the settings that change how the whole page looks.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Settings } from '../../play/settings.ts';

const MOTION_SCALES = { slow: 1.8, normal: 1, fast: 0.55, none: 0 };

function preference(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

/** Returns what every animation's length is multiplied by. */
export function followAppearance(settings: ReadonlySignal<Settings>): ReadonlySignal<number> {
  const prefersStill = preference('(prefers-reduced-motion: reduce)');
  const prefersDark = preference('(prefers-color-scheme: dark)');
  const motionScale = computed(() => {
    const { motion } = settings.value;
    return motion === 'system' ? Number(!prefersStill.value) : MOTION_SCALES[motion];
  });

  effect(() => {
    const { theme, felt, back, fourColour, leftHanded } = settings.value;
    const root = document.documentElement;
    const systemTheme = prefersDark.value ? 'dark' : 'light';
    Object.assign(root.dataset, { theme: theme === 'system' ? systemTheme : theme, felt, back });
    root.classList.toggle('four-colour', fourColour);
    root.classList.toggle('left-handed', leftHanded);
    root.style.setProperty('--motion', String(motionScale.value));
  });
  return motionScale;
}
