import type { Topic } from '../../grammar/topic.js';
import { featureFrames, withGivenInPlace } from './frames.js';
import { w } from './words.js';

export const featuresTopic: Topic = { words: w, grammar: featureFrames, reframe: withGivenInPlace };
