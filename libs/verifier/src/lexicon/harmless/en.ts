import type { HarmlessWords } from './harmless-words.js';

export const HARMLESS_EN: HarmlessWords = {
  things: `
    people person man men woman women child children kid boy girl baby adult student pupil teacher
    friend guest member player worker employee customer passenger visitor participant candidate
    family brother sister parent doctor patient soldier voter driver runner singer dancer inhabitant
    animal dog cat bird fish cow horse sheep goat pig chicken hen duck goose geese rabbit mouse mice
    puppy kitten owl frog bee ant spider butterfly monkey lion tiger elephant bear deer turtle insect
    apple orange banana pear peach plum grape lemon mango cherry berry strawberry melon watermelon
    fruit carrot potato tomato onion bean vegetable egg cookie biscuit cake cupcake muffin pie pizza
    candy sweet chocolate lollipop sandwich loaf loaves bread burger nut donut pancake meal slice
    serving scoop water milk juice flour sugar rice oil paint fuel gas wood sand calorie
    book notebook page pen pencil crayon marker eraser sheet paper card stamp sticker letter word
    toy ball marble balloon doll block bead shell seashell stone rock stick coin penny nickel dime
    cent buck bill ticket token gift present prize medal photo picture song movie video message call
    box bag basket bottle can jar glass plate bowl bucket pack packet package crate carton tray tank
    chair table desk bed shelf shelves seat room house building floor door window tile brick board
    shirt dress hat shoe sock button ribbon rope candle lamp bulb phone computer machine battery
    car bus truck van bike bicycle train boat ship plane wheel vehicle trip lap stop step stair jump
    tree plant flower rose leaf leaves seed bush star planet leg arm hand head eye tooth teeth
    game match goal point round win team group class school city town country lesson question problem
    test vote move turn roll throw trial handshake task job sale order product item piece part unit
    thing object element row column line layer level section share portion cut hole night session
    way option choice case outcome possibility arrangement combination permutation anagram path route
    number integer digit term solution root zero subset set string sequence code password
    side edge face vertex vertices corner angle diagonal triangle rectangle circle segment region
    atom molecule electron proton neutron cell chromosome bacteria mole joule newton watt volt ohm
    ampere amp pascal hertz bit byte acre ton peso rupee yuan yen
    soccer football baseball basketball tennis golf toy ice cream birthday extra additional
    red blue green yellow black white brown pink purple big small large new old different distinct
    possible valid real total remaining left altogether overall long tall high wide deep away`,
  amounts: `
    total sum amount cost price value profit change balance salary income discount tax interest
    area volume perimeter length width height depth radius diameter distance speed velocity rate
    acceleration force energy power mass weight density pressure temperature time duration age
    probability chance mean average median mode range score slope result quantity capacity remainder`,
  rivals: 'area volume perimeter circumference radius diameter median mode remainder quotient',
  leadIns: `
    has have had get gets got obtain obtains obtained find finds found give gives gave make makes made
    need needs needed require requires take takes took cost costs pay pays paid earn earns earned
    spend spends spent save saves saved buy buys bought sell sells sold own owns owe owes keep keeps
    kept receive receives received use uses used eat eats ate read reads write writes wrote collect
    collects collected pick picks picked bake bakes baked win wins won score scores scored contain
    contains hold holds weigh weighs measure measures last lasts travel travels traveled travelled
    go goes went walk walks walked run runs ran drive drives drove cover covers covered work works worked produce
    produces leave leaves left remain remains yield yields total totals equal become becomes reach
    reaches increases decreases rises falls grows simplifies evaluates with at for in`,
  fillers: 'only just still now then therefore thus also indeed him her them us all',
  consequences: 'so therefore thus hence consequently finally',
  circumstances: 'in for after during with on',
  names:
    'root roots least most pair pairs factor divisor multiple inverse power sine cosine tangent logarithm',
  plain: `
    i we you he she it they there here that this these those his its their our my your me both
    will would must should can does do did been being and which each every per together
    answer final correct simplified required desired overall conclusion conclude think believe see
    know say means shows follows comes out up ends end turns arrive arrives goes go needs need
    adding multiplying dividing subtracting solving simplifying substituting calculating computing
    equation expression function formula system statement limit derivative integral determinant
    difference quotient ratio fraction percentage coefficient domain center centre period amplitude
    intercept asymptote gcd lcm positive first second next other missing unknown smaller larger
    smallest largest greatest maximum minimum max min common same whole entire daily weekly monthly
    today money capital name well ok okay yes sure clearly
    matrix vector interval inequality polynomial coordinate ordered exact given original resulting
    expected expanded factored form notation decimal scientific lowest highest real complex natural
    rational prime even constant variable series curve graph parabola square cube sphere cylinder
    cone polygon hypotenuse base circumference surface sides position measurement error condition
    satisfy satisfies solve solves such whose when where into from through about inside
    after before add multiply divide subtract simplify substitute evaluate evaluating using applying combining
    rounded rounding nearest place places calculation let shown above found obtained able mixed representation meaning based reasoning analysis information
    choose select pick best right fits matches corresponds choice alternative`,
};
