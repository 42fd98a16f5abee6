// The entry point of a process that parses.
import { serve } from '@quaestio/pool';
import { examine } from './examine.js';

export default serve({ examine });
