// The nouns and adjectives that a story may use, besides the names of what it counts.
import type { Language } from '@quaestio/contracts';
import { type Alternatives, phrasesIn } from '@quaestio/math';
import { defineTable, type Word } from '../../../words/word.js';
import { firstNames } from './first-names.js';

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
  soundness: { en: 'broken, unbroken', pt: 'quebrad{o,a}{,s}', es: 'rot{o,a}{,s}' },
  goodness: { en: 'good, bad', pt: '', es: '' },
  sex: { en: 'male, female', pt: '', es: '' },
  attendance: {
    en: 'present, absent',
    pt: 'presente{,s}, ausente{,s}',
    es: 'presente{,s}, ausente{,s}',
  },
  fare: { en: 'adult, child', pt: '', es: '' },
  genre: { en: 'fiction, non{,-}fiction', pt: '', es: '' },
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
      flower, school, raffle, birthday, egg, pencil, movie, stuffed, teddy, rubber, jelly, gift, bead, plastic, glass, wooden,
      favorite, beautiful, pretty, delicious, colorful, shiny, tiny, identical, homemade, fresh, wild, baby`,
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
    [
      'day',
      'week',
      'month',
      'game',
      'level',
      'round',
      'half',
      'stop',
      'hour',
      'night',
      'year',
      'trip',
      'quarter',
    ].map((stage) => [
      `nth-${stage}`,
      {
        en: `first ${stage}, second ${stage}, third ${stage}, fourth ${stage}, next ${stage}`,
        pt: '',
        es: '',
      },
    ]),
  ),
  event: {
    en: `birthday, {,birthday }party, halloween, christmas, recess, vacation, weekend, week, day, sale,
      {garage,yard} sale, {,football ,basketball ,soccer ,video }game, homework, allowance, chores, trip, haircut, storm,
      {book,science} fair, {,family }{barbecue,picnic}, contest, luncheon, concert, wedding, {,trivia ,math }competition, field trip, test, project, holiday{,s},
      {bake,book} sale, fund{, }raiser, trivia game, parade, festival, tournament, show, race, hike, thanksgiving, easter, camp, practice`,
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

/** They tell one place from another of its kind: "the first box". */
const ranks = defineClasses('ranks', {
  rank: {
    en: 'first, second, third, fourth',
    pt: 'primeir{o,a}, segund{o,a}, terceir{o,a}',
    es: 'primer{,o,a}, segund{o,a}, tercer{,o,a}',
  },
});

/** Times that take no preposition. */
const days = defineClasses('days', {
  day: { en: 'yesterday, today, tomorrow', pt: 'ontem, hoje, amanhã', es: 'ayer, hoy' },
  week: {
    en: 'last week, this week, next week',
    pt: 'na semana passada, nesta semana',
    es: 'la semana pasada, esta semana',
  },
  lastMonth: { en: 'last month, this month, next month', pt: '', es: '' },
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
      supermarket, stand, work, chart, band, section, warehouse, dish, bottle, pot, cooler, coop,
      lot, garage, library shelf, cupboard, pantry, refrigerator, locker, suitcase, container, carton, package, envelope, folder,
      notebook, binder, stable, pasture, meadow, ranch, hive, bush, roof, wall, floor, street, road, town, city, village, island,
      station, airport, office, cinema, circus, ship, van, wagon, barrel, sack, tub, jug, pitcher, ocean, stream, jungle, cave`,
    pt: `caixa, sacola, saco, cesta, cesto, pote, gaveta, vaso, estante, prateleira, prato, bolso, carteira, cofrinho,
      coleção, álbum, geladeira, aquário, mesa, sala, mochila, estojo, jardim, quintal, fazenda, sítio, pomar, árvore,
      lago, praia, parque, pátio, feira, mercado, ônibus, trem, fila, estacionamento, armário, garagem, galinheiro,
      curral, campo, cinema, teatro, avião, caminhão, tanque, depósito, cidade, supermercado`,
    es: `caja, bolsa, cesta, cesto, canasta, frasco, cajón, jarrón, estante, estantería, plato, bolsillo, cartera, hucha,
      colección, álbum, nevera, pecera, mesa, aula, mochila, estuche, jardín, granja, huerto, árbol, lago, playa,
      parque, patio, feria, mercado, autobús, tren, fila, aparcamiento, armario, garaje, corral, campo, cine, teatro,
      avión, camión, depósito, almacén, ciudad, pueblo, supermercado, estanque, sala`,
  },
  // These are places, and can also own and do things.
  business: {
    en: `{,pet ,book ,grocery ,shoe ,candy ,toy }{store,shop}, bakery, restaurant, {,school }cafeteria, library, school,
      class, company, factory, team, club, museum, zoo, dealer, shelter, daycare, center, hotel, cafe,
      bookstore, pizzeria, diner, deli, hospital, nursery, business, manufacturer, dairy, church, choir, post office`,
    pt: 'loja, padaria, restaurante, cantina, biblioteca, escola, turma, empresa, fábrica, papelaria, livraria',
    es: 'tienda, panadería, restaurante, biblioteca, escuela, colegio, clase, empresa, fábrica, librería, frutería',
  },
});

/** People, by the pronoun that they take. */
const people = defineClasses('people', {
  he: {
    en: 'father|dad, brother, uncle, grandfather|grandpa, son, boy, man, waiter, husband, nephew, grandson',
    pt: 'pai, irmão, tio, avô, filho, amigo, primo, menino, professor, fazendeiro, padeiro, ciclista, agricultor, feirante, comerciante, vendedor, aluno, motorista',
    es: 'padre|papá, hermano, tío, abuelo, hijo, amigo, primo, niño, profesor, maestro, granjero, panadero, agricultor, frutero, comerciante, vendedor, alumno, pastor',
  },
  she: {
    en: 'mother|mom, sister, aunt, grandmother|grandma, daughter, girl, woman, wife, niece, granddaughter, lady',
    pt: 'mãe, irmã, tia, filha, amiga, prima, menina, professora',
    es: 'madre|mamá, hermana, tía, abuela, hija, amiga, prima, niña, profesora, maestra',
  },
  '': {
    en: 'friend, cousin, neighbor, teacher, farmer, chef, baker, clown, artist, florist, librarian, cashier, cyclist, runner, owner, host, coach, waitress, painter, carpenter, driver, gardener, salesman, student, shopkeeper, vendor, worker, builder, fisherman, customer, manager, principal, doctor, nurse, tailor, author, writer, player, swimmer, collector, child, kid, zookeeper, grocer, mechanic, photographer, scientist',
    pt: '',
    es: 'ciclista',
  },
  they: {
    en: 'friends, classmates, parents, students, boys, girls, neighbors, guests, family, children|kids, workers, players, sisters, brothers, cousins',
    pt: 'amigos, colegas',
    es: 'amigos, compañeros',
  },
});

export const NOUNS = { qualities, times, poses, ranks, days, places, people, firstNames };
