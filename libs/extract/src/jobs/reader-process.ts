// The entry point of a reader process.
import { serve } from '@quaestio/pool';
import { JOBS } from './jobs.js';

export default serve(JOBS);
