export default {
  goal: 'Bli det første laget med en brikke i mål, på felt {{length}}.',
  exactGoal: 'Bli det første laget med en brikke som lander nøyaktig i mål, på felt {{length}}.',
  house: 'husregel',
  disclaimer:
    'viser hva vi har bestemt. Spillskaperens testutgave beskriver figurene fullt ut, men bare antyder brettet, kortstokken og gangen i spillet. Spillskaperen har siste ord.',
  steps: {
    cards: {
      title: 'Spill kort',
      text_zero:
        'En tur har ingen handlinger, så kort spilles bare som svar på noe eller gjennom en evne.',
      text_one: 'Bruk ett kort eller én handling når det er din tur.',
      text_other: 'Bruk opptil {{count}} kort eller handlinger når det er din tur.',
      onScreen:
        '{{text}} Trykk på et kort og så på en spiller: Dytt en lagkamerat fram eller en rival tilbake.',
    },
    roll: { title: 'Kast', text: 'Kast så terningen, og flytt så langt den viser.' },
    resolve: {
      title: 'Utløs feltet',
      text: 'Etter et flytt trekker du et kort for hvert spørsmålstegn, og så følger du pila.',
      chained:
        'Etter et flytt trekker du et kort for hvert spørsmålstegn, og så følger du pila. Feltet den fører til, utløses også.',
    },
    standFirm: {
      title: 'Stå støtt',
      text: 'Når en rival flytter deg, kan Stå støtt avverge det.',
      onScreen: '{{text}} Du blir bare spurt når det koster noe: Velg hvor mye under Faste svar.',
    },
    characters: {
      title: 'Bruk figuren din',
      text: 'Hver figur har egne evner.',
      onScreen: '{{text}} Trykk på en spiller for å lese figurkortet og se veien dit brikken står.',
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
    exactFinish:
      'Alle starter på 1 og havner aldri lavere. Målet må nås nøyaktig: En brikke som ville gått forbi, uansett slags flytt, spretter tilbake like mange felt som er til overs.',
  },
  hands: {
    title: 'Kort på hånden',
    limit_zero:
      'Hånden er hemmelig. Du starter uten kort og kan ha høyst {{handLimit}}. Du trekker bare så mange du har plass til, og en gave du ikke har plass til, legges bort.',
    limit_one:
      'Hånden er hemmelig. Du starter med {{count}} kort og kan ha høyst {{handLimit}}. Du trekker bare så mange du har plass til, og en gave du ikke har plass til, legges bort.',
    limit_other:
      'Hånden er hemmelig. Du starter med {{count}} kort og kan ha høyst {{handLimit}}. Du trekker bare så mange du har plass til, og en gave du ikke har plass til, legges bort.',
    gaining:
      'Evner som handler om å få kort, gjelder når du trekker, ikke for gaver eller startkortene.',
    discards:
      'Et kort legges bort når det har virket. Brukte kort er åpne, gaver er skjulte, og ingen legger bort kort når de selv vil. En tom bunke lages på nytt av de brukte kortene. Finnes det ingen, trekkes ingenting.',
  },
  deck: {
    title: 'Kortstokken',
    size: 'Det er {{deck}} kort, og de fleste flytter en spiller.',
    sizeAlone: 'Kortstokken har {{cards}}.',
    double:
      'En Dobbel gjør et kast til fram, tilbake, fram, og en Trippel fortsetter på samme måte i så mange kast som evnen sier. Hvert flytt kastes og utløses for seg.',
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
    order_zero: 'Så følger startevner, kastet og sluttevner.',
    order_one:
      'Så følger startevner, ett kort eller én handlingsevne hvis du vil, kastet og sluttevner.',
    order_other:
      'Så følger startevner, opptil {{count}} kort eller handlingsevner, kastet og sluttevner.',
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
    chained:
      'Hvis de ikke flyttet brikken videre, utløses feltet: Først trekkes kortene, så følges pila hvis brikken fortsatt står der. Feltet en pil fører til, utløses også, så én pil kan føre til en ny. Bort fra feltet og tilbake regnes som flyttet videre.',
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
};
