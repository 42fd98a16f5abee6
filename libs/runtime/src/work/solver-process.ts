// The entry point of a process that proves and grades.
import { serve } from '@quaestio/pool';
import { JOBS } from './jobs.js';

export default serve(JOBS);
