// What is known of the things that stories count.
import type { Language } from '@quaestio/contracts';

/** Kinds, each with members that do not overlap. They are in the plural, without accents. */
export const KINDS: Record<Language, readonly (readonly [kinds: string, members: string])[]> = {
  en: [
    ['children kids students pupils', 'boys girls'],
    ['people', 'boys girls men women'],
    ['people', 'men women children'],
    ['people', 'adults children'],
    ['animals pets', 'cats dogs rabbits hamsters'],
    [
      'animals',
      'cats dogs cows horses pigs sheep goats chickens ducks rabbits lions tigers elephants monkeys zebras giraffes bears',
    ],
    ['birds fowls', 'ducks geese hens turkeys swans robins chickens parrots owls pigeons sparrows'],
    ['fruits', 'apples oranges pears bananas peaches plums mangoes lemons melons pineapples'],
    ['flowers', 'roses tulips daisies lilies carnations'],
    ['vegetables', 'carrots potatoes onions cucumbers peppers cabbages'],
    ['vehicles', 'cars trucks buses vans motorcycles'],
    ['insects bugs', 'ants bees beetles butterflies ladybugs grasshoppers'],
    ['trees', 'oaks pines maples elms'],
    ['coins', 'pennies nickels dimes quarters'],
  ],
  pt: [
    ['criancas alunos estudantes', 'meninos meninas'],
    ['pessoas', 'meninos meninas homens mulheres'],
    ['pessoas', 'homens mulheres criancas'],
    ['animais', 'gatos cachorros vacas cavalos porcos ovelhas galinhas patos coelhos'],
    ['frutas', 'macas laranjas peras bananas mangas'],
    ['flores', 'rosas tulipas margaridas cravos'],
  ],
  es: [
    ['alumnos estudiantes', 'ninos ninas'],
    ['alumnos estudiantes', 'chicos chicas'],
    ['personas', 'ninos ninas hombres mujeres'],
    ['personas', 'chicos chicas hombres mujeres'],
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
    buckets bins containers envelopes bouquets rooms classrooms classes floors tables buses vans cars pizzas cakes
    sacks barrels jugs tins tubs pouches baggies binders notebooks bookshelves bookcases racks pans batches decks sheets trucks boats
    necklaces bracelets aquariums closets cabinets`,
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

/** Of something, these measure it, so that there may be half of one. */
export const SERVINGS: Record<Language, string> = {
  en: 'cups teaspoons tablespoons pints quarts acres scoops',
  pt: 'xicaras colheres',
  es: 'tazas cucharadas',
};

/** Once used, these are gone. */
export const SUPPLIES: Record<Language, string> = {
  en: `apples eggs lemons oranges bananas potatoes tomatoes carrots onions peaches cherries strawberries berries
    stamps tickets coupons candles matches tissues napkins`,
  pt: 'macas ovos limoes laranjas bananas batatas tomates cenouras selos',
  es: 'manzanas huevos limones naranjas platanos patatas tomates zanahorias sellos',
};

/** Things are made of these, and not just with them. */
export const MATERIALS: Record<Language, string> = {
  en: 'beads nails screws buttons bricks blocks tiles boards planks wheels sheets slices pieces flowers roses stickers ribbons shells',
  pt: 'micangas pregos botoes tijolos tabuas folhas flores rosas',
  es: 'cuentas clavos botones ladrillos tablas hojas flores rosas',
};

/** Each thing has one of the two qualities of such a class. */
export const EITHER_OR = ['ripeness', 'soundness', 'goodness', 'sex', 'attendance'];

/** Two who each have one of these have two. They may well have one sister, or one edge, between them. */
export const BELONGINGS: Record<Language, string> = {
  en: `legs feet arms hands fingers toes eyes ears heads tails wings paws horns teeth tentacles spots
    stripes petals leaves seeds branches wheels tires doors seats windows keys strings holes pockets
    pens pencils crayons markers erasers rulers notebooks books pages toys dolls balls marbles blocks
    balloons cards coins cookies candies sweets cakes cupcakes muffins sandwiches chips chairs desks
    shirts shoes socks hats boxes bags baskets bottles cups points puppies kittens chicks fish`,
  pt: `patas pernas pes bracos maos dedos olhos orelhas cabecas asas dentes petalas sementes galhos
    rodas pneus portas assentos lugares janelas cordas canetas lapis borrachas cadernos livros paginas
    brinquedos bonecas bolas bolinhas baloes figurinhas cartas moedas balas bombons biscoitos doces
    cadeiras carteiras caixas sacos garrafas pontos filhotes peixes`,
  es: `patas piernas pies brazos manos dedos ojos orejas cabezas alas dientes petalos semillas ramas
    ruedas puertas asientos plazas ventanas cuerdas boligrafos lapices gomas cuadernos libros paginas
    juguetes munecas pelotas canicas globos cromos cartas monedas caramelos bombones galletas dulces
    sillas pupitres cajas bolsas botellas puntos cachorros peces`,
};

/** Work that can be split, so that it takes less time with more hands. A race or a journey is none. */
export const CHORES: Record<Language, string> = {
  en: `jobs tasks work projects orders walls fences houses rooms garages barns sheds roofs floors ceilings
    decks patios kitchens apartments offices buildings windows bridges roads driveways lawns yards gardens
    fields cars trucks boats dishes murals
    tables cabinets quilts reports manuscripts documents`,
  pt: `trabalhos servicos tarefas obras projetos encomendas muros paredes cercas casas salas quartos
    galpoes predios telhados pontes estradas jardins terrenos quintais carros relatorios`,
  es: `trabajos tareas obras proyectos pedidos muros paredes vallas casas salas habitaciones pisos naves
    edificios tejados puentes carreteras zanjas jardines campos coches informes`,
};

/** To fill one of these is work too. Those who fill a room only walk in. */
export const VESSELS: Record<Language, string> = {
  en: 'tanks pools cisterns tubs bathtubs reservoirs ponds barrels vats sinks',
  pt: 'tanques piscinas reservatorios cisternas caixas banheiras',
  es: 'depositos tanques piscinas estanques cisternas baneras',
};

/** Of the words that complete a name, these leave a thing what it is. A toy dog is no dog. */
export const MERE_DESCRIPTIONS =
  `favorite beautiful pretty delicious colorful shiny tiny identical homemade
  fresh wild baby pet school birthday`.split(/\s+/);
