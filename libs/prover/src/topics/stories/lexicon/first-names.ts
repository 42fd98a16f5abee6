import { defineTable } from '../../../words/word.js';

/** Common first names, by the pronoun that they take. Any other name takes the first that is used of it. */
export const firstNames = defineTable('firstNames', () => ({
  he: [
    'aaron|adam|alan|albert|alberto|alejandro|andré|andrés|andrew|anthony|antonio|arthur|ben|benjamin|benny',
    'bill|billy|bob|bobby|brandon|brian|bruce|bruno|bryan|caio|carl|carlos|charles|christopher|cody|craig|dan',
    'daniel|danny|dave|david|dennis|derek|diego|donald|doug|douglas|ed|eduardo|edward|eric|ethan|eugene|felipe',
    'fernando|francisco|frank|fred|gabriel|gary|george|greg|gregory|guilherme|gustavo|harold|harry|henry|hugo',
    'ian|isaac|jack|jacob|jake|james|jason|javier|jeff|jeremy|jerry|jim|jimmy|joão|joe|joey|john|johnny|jonathan',
    'jorge|josé|joseph|josh|joshua|juan|justin|keith|ken|kevin|kyle|larry|leo|liam|lucas|luis|luke|manuel|marco',
    'marcos|marcus|mario|mark|martin|mateus|matt|matthew|michael|miguel|mike|nathan|ned|nicholas|nick|noah|oliver',
    'owen|pablo|patrick|paul|paulo|pedro|peter|philip|rafael|ralph|raúl|ricardo|richard|robert|roger|ron|ronald',
    'roy|rui|ryan|samuel|scott|sean|sergio|stephen|steve|steven|ted|thomas|tiago|tim|timothy|todd|tom|tommy|tony',
    'tyler|victor|vincent|walter|will|william|zach|zachary',
  ],
  she: [
    'abby|alice|alicia|alyssa|amanda|amy|ana|andrea|angela|anita|ann|anna|anne|annie|ava|barbara|beatriz|beth',
    'betty|bianca|brenda|camila|carla|carmen|carol|caroline|catherine|cheryl|chloe|christina|christine|cindy',
    'clara|connie|cristina|debbie|debby|deborah|diana|diane|donna|dorothy|elena|elizabeth|ella|ellen|emily|emma',
    'eva|evelyn|faye|fernanda|gabriela|gloria|gwen|haley|hannah|heather|helen|helena|inés|irene|isabel|isabella',
    'jane|janet|jennifer|jenny|jessica|jill|joan|joana|joyce|judy|julia|juliana|julie|karen|kate|kathy|katie',
    'kimberly|lana|laura|lauren|lily|linda|lisa|liz|lucía|lucy|luisa|margaret|maria|mariana|marie|marta|martha',
    'mary|maya|megan|melanie|melissa|mia|michelle|molly|nancy|natalie|nicole|nina|olivia|paige|pam|pamela',
    'patricia|paula|rachel|rebecca|rita|rosa|ruth|sally|samantha|sandra|sara|sarah|sharon|sofía|sophia|sophie',
    'stephanie|sue|susan|susie|teresa|tiffany|tina|vanessa|victoria|wendy|zoe',
  ],
}));
