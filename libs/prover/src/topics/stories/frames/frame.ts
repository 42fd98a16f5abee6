import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import type { Story } from '../meaning/told.js';

/** Sets up the equations of a story of its kind. Undefined when the story is of another. */
export type Frame = (story: Story, scene: Scene) => Sought | undefined;
