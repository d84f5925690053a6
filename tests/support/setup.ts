import * as fc from 'fast-check';
import { speakEnglish } from './english.ts';

// Fixed, so that a failure repeats. Set SEED to explore.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 4653) });
speakEnglish();
