// The nouns and adjectives that a story may use, besides the names of what it counts.
import type { Language } from '@quaestio/contracts';
import { type Alternatives, phrasesIn } from '@quaestio/math';
import { defineTable, type Word } from '../../../words/word.js';

/**
 * A table whose entries are parted by commas, with the forms of one entry in braces. The value of a
 * phrase is its class and its entry's first form: "colour red".
 */
function defineClasses(name: string, classes: Record<string, Record<Language, string>>): Word {
  return defineTable(name, (language) => {
    const entries = Object.entries(classes).flatMap(([kind, lists]) =>
      lists[language]
        .split(/,\s+/)
        .map((forms): [string, Alternatives] => [`${kind} ${phrasesIn(forms)[0]}`, forms]),
    );
    return Object.fromEntries(entries);
  });
}

/** No thing has two qualities of one class. A quality says nothing of whether the thing is had. */
const qualities = defineClasses('qualities', {
  colour: {
    en: `red, green, blue, yellow, orange, purple, violet, pink, black, white, brown, gr{a,e}y, gold, silver, bronze`,
    pt: `vermelh{o,a}{,s}, verde{,s}, azu{l,is}, amarel{o,a}{,s}, pret{o,a}{,s}, branc{o,a}{,s}, rox{o,a}{,s}`,
    es: `roj{o,a}{,s}, verde{,s}, azul{,es}, amarill{o,a}{,s}, negr{o,a}{,s}, blanc{o,a}{,s}, morad{o,a}{,s}`,
  },
  size: {
    en: 'large|big, small|little|mini, medium',
    pt: 'grande{,s}, pequen{o,a}{,s}',
    es: 'grande{,s}, pequeñ{o,a}{,s}',
  },
  age: { en: 'new, old', pt: 'nov{o,a}{,s}, velh{o,a}{,s}', es: 'nuev{o,a}{,s}, viej{o,a}{,s}' },
  ripeness: { en: 'ripe, unripe', pt: 'madur{o,a}{,s}', es: 'madur{o,a}{,s}' },
  sleeve: { en: 'short sleeve, long sleeve', pt: '', es: '' },
  recipe: { en: 'regular, diet', pt: '', es: '' },
  subject: {
    en: 'math, science, history, geography, spelling, reading, mystery, picture, comic, coloring, puzzle, cook, computer, detective',
    pt: '',
    es: '',
  },
  medium: { en: 'music, video, text, board', pt: '', es: '' },
  sport: {
    en: 'baseball, basketball, football, soccer, hockey, golf, tennis, pokemon',
    pt: '',
    es: '',
  },
  flavour: {
    en: `chocolate, vanilla, strawberry, apple, cherry, blueberry, pumpkin, lemon, tomato, cucumber,
      chicken, mushroom, pecan, peach, banana, oatmeal, cheese, carrot, grape, oak, pine, maple, walnut, rose, wheat`,
    pt: '',
    es: '',
  },
  // These only complete a name, so they are of no class: a toy car may be a race car.
  '': {
    en: `bottle, action, candy, ice cream, toy, pet, race, paper, gum, water, sea, dog, cat, bird, fruit,
      flower, school, raffle, birthday, egg, pencil, movie, stuffed, teddy, rubber, jelly, gift, bead, plastic, glass, wooden`,
    pt: '',
    es: '',
  },
});

/** Two times of one class do not overlap. */
const times = defineClasses('times', {
  weekday: {
    en: 'monday, tuesday, wednesday, thursday, friday, saturday, sunday',
    pt: 'segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo',
    es: 'lunes, martes, miércoles, jueves, viernes, sábado, domingo',
  },
  month: {
    en: 'january, february, march, april, may, june, july, august, september, october, november, december',
    pt: 'janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro',
    es: 'enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre',
  },
  hour: {
    en: 'morning, afternoon, evening|night',
    pt: 'manhã, tarde, noite',
    es: 'mañana, tarde, noche',
  },
  season: {
    en: 'spring, summer, fall|autumn, winter',
    pt: 'verão, inverno',
    es: 'verano, invierno',
  },
  meal: {
    en: 'breakfast, lunch, dinner, noon',
    pt: 'café da manhã, almoço, jantar',
    es: 'desayuno, almuerzo, cena',
  },
  ...Object.fromEntries(
    ['day', 'week', 'month', 'game', 'level', 'round', 'half', 'stop'].map((stage) => [
      `nth-${stage}`,
      { en: `first ${stage}, second ${stage}, third ${stage}, next ${stage}`, pt: '', es: '' },
    ]),
  ),
  event: {
    en: `birthday, {,birthday }party, halloween, christmas, recess, vacation, weekend, week, day, sale,
      {garage,yard} sale, {,football ,basketball ,soccer ,video }game, homework, allowance, chores, trip, haircut, storm,
      {book,science} fair, {,family }{barbecue,picnic}, contest, luncheon, concert, wedding, {,trivia ,math }competition, field trip, test, project, holiday{,s}`,
    pt: 'aniversário, festa, recreio, natal, jogo',
    es: 'cumpleaños, fiesta, recreo, navidad, partido',
  },
});

/** What those who are there are doing. Like an event, it tells nothing apart. */
const poses = defineClasses('poses', {
  event: {
    en: 'sitting, swimming, playing, riding, standing, parked, waiting, stored, displayed',
    pt: 'pousad{o,a}s, sentad{o,a}s, nadando, brincando',
    es: 'posad{o,a}s, sentad{o,a}s, nadando, jugando',
  },
});

/** Times that take no preposition. */
const days = defineClasses('days', {
  day: { en: 'yesterday, today', pt: 'ontem, hoje', es: 'ayer, hoy' },
  week: { en: 'last week, this week', pt: '', es: 'la semana pasada, esta semana' },
  lastMonth: { en: 'last month, this month', pt: '', es: '' },
  year: { en: 'last year, this year', pt: '', es: '' },
});

const places = defineClasses('places', {
  place: {
    en: `box, bag, basket, jar, bin, bowl, bucket, drawer, vase, shelf, plate, pocket, wallet, purse, pile,
      {,piggy }bank, {checking,savings,bank} account, collection, album, fridge, tank|fish tank, aquarium, cage, desk, table,
      room, closet, backpack, garden, yard|backyard, farm, orchard, {,apple ,pear ,plum ,lemon ,lime ,orange }tree, fence,
      pond, lake, beach|seashore, park, playground, {,state }fair, carnival, arcade, mall, market, home,
      bus, train, line, phone, computer, flash drive, mp3 player, stock, parking lot, field, woods,
      barn, shed, marsh, forest, river, pool, nest, branch|tree limb, kitchen, house, freezer, cabinet, bookshelf, bookcase,
      tray, case, crate, cart, truck, car, plane, boat, gym, stadium, theater, auditorium, classroom, hall, building,
      supermarket, stand, work, chart, band, section, warehouse, dish, bottle, pot, cooler, coop`,
    pt: `caixa, sacola, saco, cesta, cesto, pote, gaveta, vaso, estante, prateleira, prato, bolso, carteira, cofrinho,
      coleção, álbum, geladeira, aquário, mesa, sala, mochila, estojo, jardim, quintal, fazenda, sítio, pomar, árvore,
      lago, praia, parque, pátio, feira, mercado, ônibus, trem, fila, estacionamento`,
    es: `caja, bolsa, cesta, cesto, canasta, frasco, cajón, jarrón, estante, estantería, plato, bolsillo, cartera, hucha,
      colección, álbum, nevera, pecera, mesa, aula, mochila, estuche, jardín, granja, huerto, árbol, lago, playa,
      parque, patio, feria, mercado, autobús, tren, fila, aparcamiento`,
  },
  // These are places, and can also own and do things.
  business: {
    en: `{,pet ,book ,grocery ,shoe ,candy ,toy }{store,shop}, bakery, restaurant, {,school }cafeteria, library, school,
      class, company, factory, team, club, museum, zoo, dealer, shelter, daycare, center, hotel, cafe`,
    pt: 'loja, padaria, restaurante, cantina, biblioteca, escola, turma, empresa, fábrica, papelaria, livraria',
    es: 'tienda, panadería, restaurante, biblioteca, escuela, colegio, clase, empresa, fábrica, librería, frutería',
  },
});

/** People, by the pronoun that they take. */
const people = defineClasses('people', {
  he: {
    en: 'father|dad, brother, uncle, grandfather|grandpa, son, boy, man, waiter',
    pt: 'pai, irmão, tio, avô, filho, amigo, primo, menino, professor, fazendeiro, padeiro, ciclista',
    es: 'padre|papá, hermano, tío, abuelo, hijo, amigo, primo, niño, profesor, maestro, granjero, panadero',
  },
  she: {
    en: 'mother|mom, sister, aunt, grandmother|grandma, daughter, girl, woman',
    pt: 'mãe, irmã, tia, filha, amiga, prima, menina, professora',
    es: 'madre|mamá, hermana, tía, abuela, hija, amiga, prima, niña, profesora, maestra',
  },
  '': {
    en: 'friend, cousin, neighbor, teacher, farmer, chef, baker, clown, artist, florist, librarian, cashier, cyclist, runner, owner, host, coach, waitress, painter, carpenter, driver, gardener, salesman, student',
    pt: '',
    es: 'ciclista',
  },
  they: {
    en: 'friends, classmates, parents, students, boys, girls, neighbors, guests, family',
    pt: 'amigos, colegas',
    es: 'amigos, compañeros',
  },
});

/** Common first names, by the pronoun that they take. Any other name takes the first that is used of it. */
const firstNames = defineTable('firstNames', () => ({
  he: [
    'adam|alberto|andrés|antonio|ben|bob|brian|bruno|carlos|dan|daniel|dave|david|diego|edward|felipe|frank',
    'fred|gabriel|george|henry|jack|jake|james|jason|javier|joão|joe|john|jorge|josé|juan|lucas|luis|manuel',
    'marcos|mario|mateus|michael|miguel|mike|oliver|pablo|paul|paulo|pedro|peter|rafael|robert|steve|tim|tom|will|bill|mark',
  ],
  she: [
    'alice|amy|ana|ann|anna|beatriz|beth|camila|carla|carmen|carol|clara|elena|emily|emma|fernanda|isabel',
    'jane|janet|jessica|joana|julia|kate|katie|laura|linda|lisa|lucía|lucy|luisa|maria|mariana|marta|mary',
    'megan|nancy|olivia|paula|rachel|rosa|sally|sara|sarah|sofía|sue|susan|wendy',
  ],
}));

export const NOUNS = { qualities, times, poses, days, places, people, firstNames };

/** Kinds, each with members that do not overlap. They are in the plural, without accents. */
export const KINDS: Record<Language, readonly (readonly [kinds: string, members: string])[]> = {
  en: [
    ['children kids students pupils people', 'boys girls'],
    ['people', 'men women children'],
    ['people', 'adults children'],
    ['animals pets', 'cats dogs rabbits hamsters'],
    ['animals', 'cats dogs cows horses pigs sheep goats chickens ducks rabbits'],
    ['birds fowls', 'ducks geese hens turkeys swans robins chickens parrots owls pigeons sparrows'],
    ['fruits', 'apples oranges pears bananas peaches plums mangoes'],
    ['flowers', 'roses tulips daisies lilies carnations'],
    ['coins', 'pennies nickels dimes quarters'],
  ],
  pt: [
    ['criancas alunos estudantes pessoas', 'meninos meninas'],
    ['pessoas', 'homens mulheres criancas'],
    ['animais', 'gatos cachorros vacas cavalos porcos ovelhas galinhas patos coelhos'],
    ['frutas', 'macas laranjas peras bananas mangas'],
    ['flores', 'rosas tulipas margaridas cravos'],
  ],
  es: [
    ['alumnos estudiantes personas', 'ninos ninas'],
    ['alumnos estudiantes personas', 'chicos chicas'],
    ['personas', 'hombres mujeres'],
    ['animales', 'gatos perros vacas caballos cerdos ovejas gallinas patos conejos'],
    ['frutas', 'manzanas naranjas peras platanos mangos'],
    ['flores', 'rosas tulipanes margaritas claveles'],
  ],
};

/** These are won and lost, and never held. */
export const CONTESTS: Record<Language, string> = {
  en: 'games matches races rounds',
  pt: 'jogos partidas corridas',
  es: 'juegos partidos partidas carreras',
};

/** Whoever has one of these has what is in it. */
export const CONTAINERS: Record<Language, string> = {
  en: `boxes bags packs packages packets cartons crates cases baskets jars trays bottles bunches bundles sets rolls cans
    albums folders books pages chapters shelves drawers rows stacks piles groups teams cages tanks pots vases bowls plates
    buckets bins containers envelopes bouquets rooms classrooms classes floors tables buses vans cars pizzas cakes`,
  pt: `caixas sacos sacolas pacotes embalagens cestas cestos potes bandejas garrafas cartelas albuns livros paginas
    prateleiras gavetas fileiras filas pilhas grupos vasos salas turmas andares mesas onibus pizzas bolos`,
  es: `cajas bolsas sacos paquetes sobres cestas cestos frascos bandejas botellas ramos albumes libros paginas estantes
    cajones filas montones grupos macetas aulas clases pisos mesas autobuses pizzas tartas`,
};

/** These are of whatever their group is of: the pieces in a pack of gum. */
export const PIECES: Record<Language, string> = {
  en: 'pieces slices sticks sheets bars units',
  pt: 'pedacos fatias unidades',
  es: 'trozos porciones unidades',
};
