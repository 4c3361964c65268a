export default {
  title: 'Lagløpet',
  designer: '牙膏 (Yagao)',
  tagline: 'Én vinner for alle',
  blurb:
    'Kappløp i lag opp en lekebane. Kjernen løper, Støtten dytter, Kontrollen spenner bein på de andre, og ett flytt kan sette i gang fem til.',
  facts: '2–12 spillere · omtrent 15 minutter',
  setUp: 'Velg lag og roboter',
  credit:
    'Lagløpet er en testutgave uten tittel, V0.1, av 牙膏 (Yagao). Tittelen, brettet, maskotene og navnene deres er våre. Parlour har ingen tilknytning til spillskaperen.',
  bots: {
    random: {
      name: 'Tilfeldig',
      about: 'Overlater alle valg til tilfeldighetene, også hvem den hjelper.',
    },
    easy: {
      name: 'Lett',
      about: 'Tenker mest på seg selv, bruker kortene med en gang og overser pilene.',
    },
    normal: {
      name: 'Normal',
      about: 'Hjelper sin beste løper, bremser din og sparer Stå støtt til et hardt slag.',
    },
    expert: {
      name: 'Ekspert',
      about:
        'Planlegger begge handlingene, gjetter på hånden din og spiller for lagets beste sjanse.',
    },
  },
  options: {
    teams: {
      title: 'Lag',
      2: '2 lag',
      3: '3 lag',
      4: '4 lag',
      hint: 'Lagene er like store, og første brikke i mål vinner for laget sitt.',
    },
    characters: {
      title: 'Figurer',
      random: 'Deles ut',
      draft: 'Velges',
      hint: 'Et lag på tre har én av hver hovedrolle. Hvem som får hvilken, trekkes ved start.',
    },
    fun: {
      title: 'Morofigurer',
      false: 'Uten Moro',
      true: 'Med Moro',
      hint: 'Tre figurer som spiller sitt eget spill. De er langt fra balanserte.',
    },
  },
  asItIs: '{{text}}',
  onFaces: '{{by}} ({{faces}})',
  count: {
    cards_one: '{{count}} kort',
    cards_other: '{{count}} kort',
    rows_one: '{{count}} rad',
    rows_other: '{{count}} rader',
    squares_one: '{{count}} felt',
    squares_other: '{{count}} felt',
  },
  roles: {
    core: { name: 'Kjerne', about: 'Løper mot mål' },
    support: { name: 'Støtte', about: 'Hjelper sin egen Kjerne' },
    control: { name: 'Kontroll', about: 'Bremser de andres Kjerne' },
    fun: { name: 'Moro', about: 'Spiller sitt eget spill' },
  },
  cards: {
    withDistance: '{{name}} {{by}}',
    advance: { name: 'Medvind', text: 'Flytt en valgfri spiller {{by}}.' },
    setback: { name: 'Motvind', text: 'Flytt en valgfri spiller {{by}}.' },
    everyone: { name: 'Alle flytter', text: 'Alle flytter {{by}}, én etter én, du først.' },
    double: { name: 'Dobbel', text: 'Neste kast for en spiller går fram, tilbake, fram.' },
    clumsy: { name: 'Kløne', text: 'En annen spiller står over neste tur.' },
    purify: { name: 'Rens', text: 'Fjern en Dobbel eller Kløne fra en spiller.' },
    'stand-firm': { name: 'Stå støtt', text: 'Stopp flyttet når en rival flytter deg.' },
  },
  characters: {
    'core-1': 'Klister',
    'core-2': 'Pila',
    'core-3': 'Tella',
    'core-4': 'Bumpe',
    'core-5': 'Stripa',
    'core-6': 'Gnafse',
    'support-1': 'Dytte',
    'support-2': 'Kompis',
    'support-3': 'Snorke',
    'support-4': 'Summe',
    'support-5': 'Brumle',
    'support-6': 'Kvekk',
    'control-1': 'Mikkel',
    'control-2': 'Brøle',
    'control-3': 'Rappe',
    'control-4': 'Klype',
    'control-5': 'Blekke',
    'control-6': 'Pang',
    'fun-1': 'Sjuer',
    'fun-2': 'Kurre',
    'fun-3': 'Mango',
  },
  // `ask` and `askNext` are an ability's first and second question. `house` is our ruling on it.
  abilities: {
    'core-1a': {
      title: 'Klisterføtter',
      text: 'Lengden på en pil bakover deles på {{divisor}}, avrundet til din fordel.',
    },
    'core-1b': {
      title: 'Trippel',
      text: 'Du kan ta en Dobbel som {{forwardRolls}} kast framover, med et kast bakover mellom hvert.',
      ask: 'Ta Dobbel som {{forwardRolls}} kast framover?',
      house: 'Du velger før første kast.',
    },
    'core-2a': {
      title: 'Spurt',
      text: 'Når du kaster {{faces, list(type: disjunction)}}: Utløs feltet, og flytt så {{self}} uten å utløse.',
    },
    'core-2b': {
      title: 'Lett bagasje',
      text: 'På {{marks}} eller flere spørsmålstegn kan du trekke bare {{cards}} og se bort fra pila.',
      ask: 'Trekke bare {{cards}} og droppe pila?',
    },
    'core-3a': {
      title: 'Lykketall',
      text: 'Når kastet er likt siste siffer på feltet ditt, kan du kaste igjen for {{byFace, list(type: disjunction)}}, og velge om det nye feltet utløses.',
      ask: 'Kaste igjen for noen felt til?',
      askNext: 'Skal feltet du når, utløses?',
      house:
        'Det er feltet du kastet fra, som gjelder. Ekstraflyttet kommer etter utløsingen, er ditt eget og setter ikke i gang noen kasteevne.',
    },
    'core-3b': {
      title: 'Rundt tall',
      text: 'Når du ankommer et felt i {{multiple}}-gangen, trekker du {{cards}}.',
    },
    'core-4a': {
      title: 'Polstring',
      text: 'Når et rettet flytt fra en annen spiller flytter deg, trekker du {{cards}} for hvert felt du flyttes.',
      house:
        'Bare feltene du faktisk flyttes, teller. Du trekker selv om en annen evne allerede har flyttet deg videre.',
    },
    'core-4b': {
      title: 'Veksling',
      text: 'På slutten av turen din kan du gi et kort til en annen spiller og flytte {{self}} uten å utløse.',
      ask: 'Gi bort et kort og flytte {{self}}?',
      house: 'Originalen sier hvem som helst, som vi leser som alle andre.',
    },
    'core-5a': {
      title: 'Dragsug',
      text: 'Starter du turen med en annen spiller på raden din, flytter du {{self}} uten å utløse.',
    },
    'core-5b': {
      title: 'Bakspark',
      text: 'Når du kaster {{faces, list(type: disjunction)}}, kan du flytte en spiller {{choices, list(type: disjunction)}} og så deg selv {{self}}.',
      ask: 'Flytte noen bakover, og deg selv {{self}}?',
      house: 'Det skjer etter utløsingen.',
    },
    'core-6a': {
      title: 'Matsanker',
      text: 'Ett spørsmålstegn gir deg {{one}} kort, to gir {{two}} og tre gir {{three}}.',
      house: 'Antallet for tre spørsmålstegn er vårt.',
    },
    'core-6b': {
      title: 'Fulle kinn',
      text: 'For hvert kort du ikke får trukket fordi hånden er full, flytter du {{self}} uten å utløse.',
      house: 'Hvert kort gir et eget flytt.',
    },
    'support-1a': {
      title: 'Snabeldytt',
      text: 'Når du kaster fra et av feltene {{from}}–{{to}}, flytter du {{fewer}} færre og utløser feltet, selv om du blir stående. Flytt så en annen spiller {{other}}.',
      askNext: 'Flytt en annen spiller {{other}}.',
    },
    'support-1b': {
      title: 'Deleglede',
      text: 'Når du trekker med høyst {{hand}} på hånden, trekker du {{cards}} ekstra. Du kan gi bort så mange av de nye kortene du vil.',
      askNext: 'Gi bort et av de nye kortene?',
    },
    'support-2a': {
      title: 'Vakthund',
      text: 'Du kan spille et valgfritt kort som Stå støtt for en annen spiller. Flytt så {{self}}.',
      ask: 'Redde {{victim}} fra {{cause}}? Det koster et kort, og du flytter {{self}}.',
      house: 'Du blir spurt etter den som rammes, og aldri om et flytt du selv står bak.',
    },
    'support-2b': {
      title: 'Apport',
      text: 'Handling, med minst {{hand}} kort: Legg bort alle og gå {{back}} felt tilbake, hvis det er så mange. Spillet fortsetter fra en annen spiller du velger, som får en Dobbel.',
      ask: 'Legg bort hånden og gå {{back}} tilbake. Hvem får turen og en Dobbel?',
      house:
        'Den som har en Dobbel, får ikke en til. Du mister kastet og handlingene du har igjen, men beholder din egen Dobbel, og evner på slutten av turen virker fortsatt.',
    },
    'support-3a': {
      title: 'Blund',
      text: 'Du kan stå over kastet og bli stående uten å utløse. Trekk {{cards}} og flytt en annen spiller {{other}}.',
      ask: 'Dropp kastet og trekk {{cards}}. Hvem flytter {{other}}?',
      house: 'Har du en Dobbel, beholder du den.',
    },
    'support-3b': {
      title: 'Storvask',
      text: 'Du kan spille {{cards}} av valgfritt slag som en Rens. Flytt så {{self}}.',
      ask: 'Velg {{cards}} å spille som Rens.',
      house: 'Det koster én handling.',
    },
    'support-4a': {
      title: 'Sitte på',
      text: 'Når du kaster fra et felt under {{below}}, kan du legge bort et kort og dele kastet mellom deg selv og en annen spiller. Begge utløser feltet sitt.',
      ask: 'Legge bort et kort og dele {{face}}-eren med noen?',
      askNext: 'Hvor mye av kastet gir du, og til hvem?',
      house:
        'Begge er terningflytt, ikke rettede flytt. Ditt kommer først, og en andel kan være 0.',
    },
    'support-4b': {
      title: 'Ellevekaffe',
      text: 'Når en spiller avslutter turen på et felt i {{multiple}}-gangen, trekker du {{cards}}.',
      house: 'Det sjekkes etter Veksling, og en tur man står over, teller ikke.',
    },
    'support-5a': {
      title: 'Bjørnekrefter',
      text: 'Når du flytter en annen spiller, blir flyttet {{factor}} ganger så langt.',
      house: 'Ikke med Alle flytter. Her avviker vi fra originalen med vilje.',
    },
    'support-5b': {
      title: 'Send videre',
      text: 'Når du har spilt Alle flytter, kan du gi kortet til en annen spiller.',
      ask: 'Gi Alle flytter til en annen spiller?',
    },
    'support-6a': {
      title: 'Springbrett',
      text: 'Når du ankommer en høyere rad, kan du flytte en annen spiller {{other}} og så falle {{rows}} rett ned, hvis det er så mange.',
      ask: 'Flytte en annen {{other}}, og falle {{rows}}?',
      house:
        'Det virker uansett hvem som har tur, og bare på en annen spiller. I originalen er det ikke et valg: Her avviker vi med vilje.',
    },
    'support-6b': {
      title: 'Alt på ett',
      text: 'Handling, med minst {{hand}} kort: Spill alle på én spiller, {{perAdvance}} for hver Medvind og {{perCard}} for hvert av de andre kortene.',
      ask: 'Spill hele hånden på én spiller. Hvem?',
      house: 'Det er ett flytt.',
    },
    'control-1a': {
      title: 'Bakhold',
      text: 'Når du kaster {{faces, list(type: disjunction)}}, kan du flytte en annen spiller {{other}}, hvis spilleren har nådd minst felt {{from}}.',
      ask: 'Flytte en i teten {{other}}?',
      house: 'Det skjer etter utløsingen.',
    },
    'control-1b': {
      title: 'Revestrek',
      text: 'Når din Rens har virket, kan du legge kortet foran en spiller som en Kløne.',
      ask: 'Legge din Rens foran noen som en Kløne?',
      house: 'Den kan legges foran alle som ikke har en Kløne, også deg selv.',
    },
    'control-2a': {
      title: 'Stanging',
      text: 'Når du flytter en annen spiller bakover, kan du gjøre flyttet {{factor}} ganger så langt, eller {{paidFactor}} ganger ved å legge bort et kort.',
      ask: '{{victim}} skal flytte {{distance}}. Ta ×{{factor}}, eller betale et kort for ×{{paidFactor}}?',
      house: 'Ikke med Alle flytter. Her avviker vi fra originalen med vilje.',
    },
    'control-2b': {
      title: 'Revers',
      text: 'Du kan spille en Medvind som en like lang Motvind. Stanging gjelder også for den.',
      ask: 'Spill Medvind som Motvind. På hvem?',
    },
    'control-3a': {
      title: 'Lommetyv',
      text: 'I stedet for å trekke kan du ta et tilfeldig kort fra en spiller som er minst {{lead}} felt foran deg.',
      ask: 'Ta ett kort fra en i teten, og ikke trekke {{draw}}?',
      house: 'Du må ha plass på hånden.',
    },
    'control-3b': {
      title: 'Snubletråd',
      text: 'Når du kaster {{faces, list(type: disjunction)}}, kan du flytte {{fewer}} færre og så flytte en spiller {{other}}.',
      ask: 'Gå {{fewer}} færre, og flytte noen {{other}}?',
      askNext: 'Flytt noen {{other}}.',
    },
    'control-4a': {
      title: 'Knip',
      text: 'Når du kaster {{faces, list(type: disjunction)}}, kan du flytte en spiller {{other}}.',
      ask: 'Flytte noen {{other}}?',
      house: 'Det skjer etter utløsingen.',
    },
    'control-4b': {
      title: 'Tautrekking',
      text: 'Når du kaster {{faces, list(type: disjunction)}}, kan du flytte en spiller {{other}} og så deg selv {{self}}.',
      ask: 'Flytte noen {{other}}, og deg selv {{self}}?',
      house: 'Det skjer etter utløsingen.',
    },
    'control-5a': {
      title: 'Lange armer',
      text: 'Når en spiller står på feltet rett over deg, kan du flytte spilleren {{other}}. Rett under: det samme, uten å utløse.',
      ask: 'Du når {{victim}}. Flytte spilleren {{other}}?',
      house:
        'En av dere må nettopp ha ankommet. Er det flere spillere, spørres du om dem i plassrekkefølge, og Stå støtt kan ikke stoppe flyttet.',
    },
    'control-5b': {
      title: 'Blekksky',
      text: 'Når du kaster med en annen spiller på raden din, kan du bli stående og flytte spilleren {{byFace, list(type: disjunction)}}.',
      ask: 'Du fikk {{face}}. Bli stående, og flytte en på raden din bakover?',
      house: 'Ditt eget felt utløses ikke.',
    },
    'control-6a': {
      title: 'Kabom',
      text: 'Handling, på felt {{from}} eller lenger framme: Legg bort hånden, gå tilbake til felt 1 og flytt en spiller {{other}}.',
      ask: 'Legg bort hånden og gå til start. Hvem flytter {{other}}?',
      house: 'En tom hånd holder.',
    },
    'control-6b': {
      title: 'Opp igjen',
      text: 'Én gang per tur, når du står på et felt under {{below}} etter kastet, kan du flytte {{self}}.',
      ask: 'Gå {{self}} til?',
      house: 'Det skjer etter utløsingen.',
    },
    'fun-1a': {
      title: 'Sjuende bølge',
      text: 'Når du blir stående på et felt i {{multiple}}-gangen, kan du flytte deg selv {{self}} og så alle de andre {{other}}, fra neste plass av.',
      ask: 'Flytte {{self}}, og alle andre {{other}}?',
      house:
        'Alle flytt som fører deg til et annet felt, teller, etter en eventuell pil og uansett hvem som har tur. Det virker én gang per tur: Her avviker vi fra originalen med vilje.',
    },
    'fun-1b': {
      title: 'Meg først',
      text: 'Dine Medvind- og Motvind-kort flytter bare deg, så langt framover som kortet viser.',
      ask: 'Flytte deg fram med dette kortet?',
      house: 'Alle flytter spilles som vanlig.',
    },
    'fun-1c': {
      title: 'Lykkerunde',
      text: 'Når du ankommer felt {{from}} eller høyere, går du tilbake til 1, fyller hånden og legger bunkens øverste kort foran deg med baksiden opp. Du vinner med {{cards}} liggende slik, ikke ved å nå mål.',
      house:
        'At målet ikke gir seier, er vår tolkning. Er både bunken og de bortlagte kortene tomme, legges ingen kort.',
    },
    'fun-2a': { title: 'Ekstra post', text: 'Hver gang du trekker, trekker du {{cards}} ekstra.' },
    'fun-2b': {
      title: 'Ekspresspost',
      text: 'Du kan ikke spille Medvind. Handling: Vis {{cards}} av det slaget for å gi en valgfri spiller en Dobbel. Del så ut hele hånden til andre spillere slik du vil.',
      ask: 'Velg {{cards}} med Medvind, og hvem som får en Dobbel.',
      askNext: 'Del ut hånden: Velg et kort, og hvem som får det.',
    },
    'fun-2c': {
      title: 'Hjemover',
      text: 'Du snur på felt {{last}} og vinner når du kommer til 1. Framover er den veien du går.',
      house:
        'Du snur idet du når siste felt og forblir snudd, så et flytt bakover stopper der. Når en evne spør hvor langt foran du er, teller feltene på hjemveien også.',
    },
    'fun-3a': {
      title: 'Klatrer',
      text: 'Når du kaster {{upFace}}, går du i stedet én rad rett opp. Når du kaster {{downFace}}, går du én rad ned.',
      house: 'Finnes ikke raden, flytter du som vanlig.',
    },
    'fun-3b': {
      title: 'Slengtau',
      text: 'Når du havner på samme felt som en annen, går du én rad opp. Ellers går du én rad ned når en spiller står rett over deg.',
      house:
        'En av dere må nettopp ha ankommet, og bare nærmeste felt over teller. Finnes ikke raden, skjer ingenting. Kommer du til siste felt på denne måten, vinner du.',
    },
  },
  causes: { die: 'terningen', shift: 'pila på feltet', theirs: '{{what}} fra {{name}}' },
  luck: {
    faces: { title: 'Kast', axis: 'Øyne på terningen' },
    cards: { title: 'Trukne kort', axis: 'Fra bunken' },
  },
  log: {
    opening: 'Løperne stiller opp på felt 1.',
    cast: '{{character}} blir med i løpet.',
    turn: '{{name}} har tur',
    skip: '{{name}} har en Kløne og står over turen.',
    play: '{{name}} spiller {{what}}.',
    playOn: '{{name}} spiller {{what}} på {{target}}.',
    ability: '{{name}} bruker {{what}}.',
    abilityOn: '{{name}} bruker {{what}} på {{target}}.',
    spend: '{{name}} betaler med {{cards, list}}.',
    discard: '{{name}} legger bort {{cards, list}}.',
    show: '{{name}} viser {{cards, list}}.',
    roll: '{{name}} kaster {{face}}.',
    rollBack: '{{name}} kaster {{face}}, bakover.',
    move: '{{name}} går fra {{from}} til {{to}}: {{cause}}.',
    stay: '{{name}} blir stående på {{to}}: {{cause}}.',
    standFirm: '{{name}} står støtt mot {{cause}}!',
    cover: '{{name}} verner {{target}} mot {{cause}}!',
    draw: '{{name}} trekker {{cards, list}}.',
    give: '{{name}} gir {{cards, list}} til {{to}}.',
    steal: '{{to}} tar {{cards, list}} fra {{name}}.',
    overflow: '{{name}} har full hånd, så {{card}} legges bort.',
    shuffle: 'De brukte kortene stokkes til en ny bunke.',
    lay: '{{name}} får en {{token}}.',
    lift: '{{token}} fjernes fra {{name}}.',
    useDouble: '{{name}} bruker sin Dobbel: fram og tilbake annenhver gang.',
    faceDown: '{{name}} legger et kort med baksiden opp.',
    turnRound: '{{name}} snur og setter kursen hjem.',
    moveCap: 'Turen til {{name}} har for mange flytt og slutter her.',
    win: '{{name}} vinner løpet for laget!',
    moveBack: '{{name}} rykker ned fra {{from}} til {{to}}: {{cause}}.',
  },
  track: {
    start: 'Start',
    square: 'Felt {{square}}: {{things, list}}.',
    about: 'Banen: {{length}} felt, i rader på {{width}}',
  },
  roster: {
    title: 'Lagene',
    racer: '{{who}}, {{role}}, står på felt {{square}} med {{cards, list}}.',
    undrafted: '{{name}}, ennå uten figur.',
    has: '{{name}} har en {{token}}.',
    target: '{{name}}: fra {{from}} til {{to}}',
    as: '{{name}} som {{character}}',
    homeward: '{{name}} har snudd og er på vei hjem.',
    laid: '{{name}} har {{cards, list}} med baksiden opp.',
    stays: '{{name}}, på {{square}}',
  },
  position: {
    now: 'Nå',
    turn: '{{name}} har tur.',
    leads: '{{name}} er nærmest seier, på felt {{square}}.',
    you: 'Du',
    youAre: 'Du er {{character}}, {{role}} på {{team}}.',
    youAreOn: 'Du står på felt {{square}}, med {{toGo}} igjen.',
    youHave: 'Du har en {{token}}.',
    youAreHomeward: 'Du har snudd og er på vei hjem.',
    youHaveLaid: 'Du har {{cards, list}} med baksiden opp.',
    ahead: 'Innen ett kast',
    aheadIs: '{{steps}} fram er felt {{square}}: {{things, list}}.',
    plain: 'Det er bare vanlige felt innen ett kast.',
    marks_one: '{{count}} spørsmålstegn',
    marks_other: '{{count}} spørsmålstegn',
    shiftOn: 'en pil fram til {{to}}',
    shiftBack: 'en pil tilbake til {{to}}',
    finish: 'mål',
    youHold: 'Du har {{cards, list}}.',
    noCards: 'Du har ingen kort.',
    abilities: 'Evnene dine',
    teams: { 0: 'Lag Rød', 1: 'Lag Blå', 2: 'Lag Gul', 3: 'Lag Grønn' },
    piles: 'Bunken har {{deck}}, og {{discards}} er brukt.',
  },
  ask: {
    actions_one: 'Din tur. Spill ett kort til, eller kast.',
    actions_other: 'Din tur. Spill opptil {{count}} kort, og kast så.',
    roll: 'Din tur. Kast terningen.',
    card: '{{card}}: {{text}}',
    ability: '{{title}}: {{text}}',
    standFirm: '{{cause}} vil flytte deg fra {{from}} til {{to}}.',
    clumsy: 'Du har en Kløne. Rens den, eller stå over.',
    waiting: {
      turn: '{{name}} har tur',
      standFirm: 'Står {{name}} støtt?',
      clumsy: '{{name}} har en Kløne …',
      ability: '{{name}} vurderer {{title}} …',
      cast: '{{name}} velger figur.',
    },
  },
  tray: {
    hand: 'Hånden din',
    noCards: 'Land på ? for å trekke kort',
    roll: 'Kast',
    rollDouble: 'Kast Dobbel',
    decline: 'Nei takk',
    letIt: 'La gå',
    skipTurn: 'Stå over',
    cancel: 'Tilbake',
    play: 'Spill',
    remove: 'Fjern {{token}}',
    resolve: 'Utløs',
    noResolve: 'Ikke utløs',
    amount: 'Hvor langt',
    noStandFirm: 'Ingen Stå støtt',
    noPurify: 'Ingen Rens',
    landing: '{{name}} lander på {{square}}',
    touchPlayer: 'Velg en spiller',
    touchCard: 'Velg et kort',
    touchAgain: 'Trykk igjen for å bekrefte',
    lettingGo: 'Lar det skje …',
    title: 'Ditt trekk',
    drawing: 'du trekker {{cards}}',
    idle: 'Det kan ikke spilles nå.',
  },
  deck: {
    title: 'Kortene',
    button: 'Bunken har {{cards}}. Se de brukte kortene.',
    inDeck:
      'Bunken har {{cards}}. Når den er tom, stokkes de brukte kortene. Under hvert kort står hvor mange av dem som er brukt.',
    discarded: '{{gone}} av {{total}} brukt',
  },
  character: {
    youAre: 'Du er {{character}}',
    gotIt: 'Skjønner',
    journey: 'Veien til felt {{square}}',
    notMoved: 'Fortsatt på start.',
    faceDown: '{{cards}} med baksiden opp',
    goal: 'Lag {{team}} vinner når en av dere når {{last}}.',
    holds: 'På hånden',
    hop: 'fra {{from}} til {{to}}',
  },
  draft: { yours: 'Velg figuren din.', pick: 'Løp som {{character}}' },
  standing: {
    title: 'Faste svar',
    about: 'Bordet svarer for deg, også når telefonen er i dvale. Ingen andre ser svarene.',
    ask: 'Spør meg',
    always: 'Alltid',
    never: 'Aldri',
    standFirm: 'Spill Stå støtt',
    standFirmHint:
      'Med andre mennesker ved bordet tar «Spør meg» en pause på noen sekunder enten du har kortet eller ei, så den røper ingenting. De to andre tar aldri pause, og det kan andre merke.',
    leastLoss: 'Bare hvis det sparer minst så mange felt',
    purify: 'Rens min egen Kløne',
    abilityHint:
      '«Alltid» velger den spilleren som er best for laget ditt, og skader aldri laget med vilje.',
    auto: 'Auto',
    autoHint: 'Auto er 1 mot roboter eller inntil {{near}} felt fra mål, og ellers 2.',
    pause: 'Når jeg blir spurt utenfor tur',
    timed: 'Noen sekunder',
    wait: 'Vent på meg',
    pauseHint:
      '«Vent på meg» fjerner tidsfristen. Da svarer du også uten kortet, så spørsmålet ikke røper noe.',
    hurry: 'Fristen går ut om noen sekunder. Trykk W, så venter bordet.',
    notice:
      'Med andre mennesker har noen spørsmål en frist på noen sekunder. Under Faste svar kan du la dem vente på deg.',
  },
  summary: { square: 'Felt', helped: 'Hjelp gitt', hindered: 'Skade gjort' },
  finale: '{{name}} er i mål!',
  rules: {
    goal: 'Bli det første laget med en brikke i mål, på felt {{length}}.',
    house: 'husregel',
    disclaimer:
      'viser hva vi har bestemt. Spillskaperens testutgave beskriver figurene fullt ut, men bare antyder brettet, kortstokken og gangen i spillet. Spillskaperen har siste ord.',
    steps: {
      cards: {
        title: 'Spill kort',
        text: 'Bruk opptil {{actions}} kort eller handlinger når det er din tur. Trykk på et kort og så på en spiller: Dytt en lagkamerat fram eller en rival tilbake.',
      },
      roll: { title: 'Kast', text: 'Kast så terningen, og flytt så langt den viser.' },
      resolve: {
        title: 'Utløs feltet',
        text: 'Etter et flytt trekker du et kort for hvert spørsmålstegn, og så følger du pila.',
      },
      standFirm: {
        title: 'Stå støtt',
        text: 'Når en rival flytter deg, kan Stå støtt avverge det. Du blir bare spurt når det koster noe: Velg hvor mye under Faste svar.',
      },
      characters: {
        title: 'Bruk figuren din',
        text: 'Hver figur har egne evner. Trykk på en spiller for å lese figurkortet og se veien dit brikken står.',
      },
    },
    setUp: {
      title: 'Lagene og banen',
      teams: 'Lagene er like store. Den første brikken i mål vinner for laget sitt.',
      seats:
        'Det er 2 til 4 lag på 1 til 4, og høyst 12 spillere. Lagene sitter vekselvis rundt bordet. Figurvalg og spill går i plassrekkefølge, og ingen figur er med to ganger.',
      roles:
        'Et lag fyller rollene i rekkefølgen Kjerne, Støtte, Kontroll og deretter fritt. Morofigurer kan, hvis bordet vil ha dem med, ta alle plasser unntatt lagets første.',
      track:
        'Banen slynger seg oppover i rader på {{width}}. Hvor spørsmålstegnene og pilene ligger, har vi bestemt.',
      finish:
        'Alle starter på 1 og havner aldri lavere. Du trenger ikke nøyaktig kast for å gå i mål.',
    },
    hands: {
      title: 'Kort på hånden',
      limit:
        'Hånden er hemmelig. Du starter med {{startingHand}} kort og kan ha høyst {{handLimit}}. Du trekker bare så mange du har plass til, og en gave du ikke har plass til, legges bort.',
      gaining:
        'Evner som handler om å få kort, gjelder når du trekker, ikke for gaver eller startkortene.',
      discards:
        'Et kort legges bort når det har virket. Brukte kort er åpne, gaver er skjulte, og ingen legger bort kort når de selv vil. En tom bunke lages på nytt av de brukte kortene. Finnes det ingen, trekkes ingenting.',
    },
    deck: {
      title: 'Kortstokken',
      size: 'Det er {{deck}} kort, og de fleste flytter en spiller.',
      double:
        'En Dobbel gjør et kast til fram, tilbake, fram, og en Trippel legger til enda en gang tilbake og fram. Hvert flytt kastes og utløses for seg.',
      meanings:
        'Alle antallene er våre, og det er også virkningen av kortene som originalen bare nevner ved navn.',
      tokens:
        'En spiller har høyst én Dobbel og én Kløne foran seg. Nummer to kan ikke spilles, og heller ikke en Rens uten noe å fjerne. En Dobbel fra en evne er en markør, ikke et kort.',
      everyone:
        'Alle flytter er verken Medvind eller Motvind. Det er et rettet flytt for alle unntatt den som spiller kortet.',
    },
    turn: {
      title: 'En tur',
      clumsy:
        'Har du en Kløne, kan du først fjerne den med Rens, uten at det koster en handling. Ellers legges den bort, og du står over hele turen.',
      order:
        'Så følger startevner, opptil {{actions}} kort eller handlingsevner, kastet og sluttevner.',
      rolls: 'Kasteevner gjelder for hvert kast framover, og du velger etter å ha sett terningen.',
    },
    move: {
      title: 'Et flytt',
      sources:
        'Et flytt kommer fra terningen, bakken, deg selv eller en spiller som retter det mot deg.',
      self: 'Et kort eller en evne du bruker på deg selv, er ditt eget flytt, ikke et rettet. Et flytt utløser feltet hvis ikke teksten sier noe annet.',
      standFirm:
        'Først endrer evner lengden. Så kan et rettet flytt fra et annet lag stoppes med Stå støtt, og da utløses ikke feltet. Betalt er betalt, og resten av evnen virker likevel.',
      arrival:
        'Har brikken byttet felt, virker ankomstevnene, i plassrekkefølge fra den som har tur. Hver gjøres ferdig før den neste sjekkes.',
      resolve:
        'Hvis de ikke flyttet brikken videre, utløses feltet: Først trekkes kortene, så følges pila hvis brikken fortsatt står der. En pil utløser ikke feltet den fører til. Bort fra feltet og tilbake regnes som flyttet videre.',
      still:
        'Et flytt uten bytte av felt er ingen ankomst, men utløser feltet hvis det ellers ville gjort det. Et flytt som kortes av ved felt 1, ankommer der.',
      loops:
        'I løpet av én tur flytter en ankomstevne aldri samme spiller to ganger fra samme stilling. En tur slutter hvis den passerer {{moveCap}} flytt.',
    },
    abilities: {
      title: 'Slik leser du en figur',
      may: '«Kan» og handlinger velger du selv. Resten skjer av seg selv.',
      timing:
        'Hvilke evner som er handlinger, har vi bestemt. Det samme gjelder «etter utløsingen», unntatt for Spurt. Det betyr når hele kjeden etter kastet er over.',
      player:
        '«En spiller» er hvem som helst, også lagkamerater og du selv. Der et kort sier «en annen», kan det være vår tolkning.',
      scaling:
        'På en bane med en annen lengde justeres feltene som kortene nevner, tilsvarende. For Sitte på, Kabom, Opp igjen og Lykkerunde oppgir originalen faste felt.',
    },
    keys: {
      card: 'Velg et kort',
      confirm: 'Kast eller bekreft',
      pass: 'Takk nei',
      back: 'Gå ett steg tilbake',
      skip: 'Spol fram',
      around: 'Gå mellom kort eller spillere',
      roll: 'Kast',
      wait: 'La spørsmål vente på meg',
      answers: 'Faste svar',
    },
  },
  sayings: {
    stop: 'La oss bremse {{player}}.',
    pushMe: 'Gi meg en dytt!',
    pushYou: 'Jeg kan dytte deg fram.',
    saveCards: 'Spar på kortene.',
    noHelp: 'Jeg kan ikke hjelpe nå.',
    safe: 'Jeg har Stå støtt.',
    exposed: 'Jeg har ikke Stå støtt.',
  },
};
