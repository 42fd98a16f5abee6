import { defineMention } from '../../core/operation.js';

const mention = (name: string) => defineMention(name, 'it is unclear which numbers are meant');

/** `aGroup(size, step or 0, what is true of each)`: "three consecutive odd integers". */
export const aGroup = mention('aGroup');
/** `theGroup(its size, if that is said again)`: "the two numbers". */
export const theGroup = mention('theGroup');
/** The "their" of "their sum". */
export const them = mention('them');
/** `nthMember(position, perhaps the group)`, counted from 1, or -1 for the last. */
export const nthMember = mention('nthMember');
export const middleMember = mention('middleMember');
export const oneMember = mention('oneMember');
export const otherMember = mention('otherMember');
/** "A second number", which brings in a group of two. */
export const secondMember = mention('secondMember');
/** `eachOf(group, what is done to IT)`: "the reciprocals of two numbers". */
export const eachOf = mention('eachOf');
/** `endMembers(how many, 1 or -1)`: "the first two" of a run. */
export const endMembers = mention('endMembers');
/** `aNumberThat(what is true of IT)`: "a positive integer". */
export const aNumberThat = mention('aNumberThat');
/** "That integer", "itself", and the "its" of "its square". */
export const thatNumber = mention('thatNumber');
/** `spread(group)`: the difference of its two numbers, which is not negative. */
export const spread = mention('spread');
