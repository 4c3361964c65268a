export default {
  asGiven: '{{text}}',
  inTopic: '{{topic}}: {{name}}',
  record: 'Lagret spill',
  count: {
    games_one: '{{count, number}} parti',
    games_other: '{{count, number}} partier',
    more: '{{count}} til',
  },
  figure: { ranged: '{{value}} ({{low}}–{{high}})', points: '{{points}} prosentpoeng' },
  about: {
    kicker: 'Labrapport',
    against: '{{edition}}, sammenlignet med: {{other}}',
    played_one: '{{games}} for {{count}} spiller. Roboter: {{bots, list}}. Frø: {{seed}}.',
    played_other: '{{games}} for {{count}} spillere. Roboter: {{bots, list}}. Frø: {{seed}}.',
    withOptions: '{{played}} Valg: {{options, list}}.',
    stopped: {
      interrupted: 'Avbrutt: Rapporten dekker {{games}} av {{planned}}.',
      stalls: 'Så mange partier står fast at laben stoppet etter {{games}} av {{planned}}.',
      otherStalls:
        'Så mange partier står fast i den andre utgaven at laben stoppet etter {{games}} av {{planned}}.',
    },
    untrained: 'Roboten {{bot}} er bare opplært på originalutgaven, så den kan feilvurdere denne.',
  },
  written: {
    out: 'Rapporten ligger i {{file}}',
    csv: 'Tallene ligger i {{file}}',
    records: 'Eventuelle lagrede spill ligger i {{file}}',
  },
  questions: {
    broken: 'Er noe galt?',
    fair: 'Er det rettferdig?',
    fun: 'Er det gøy?',
    change: 'Hjalp endringen?',
  },
  broken: {
    loops: 'Spillet går i løkke i {{rate}} av partiene. {{cause}}',
    stalls: 'Spillet står fast uten vinner i {{rate}} av partiene.',
    ends: 'Ingen løkker, og ingenting står fast, på {{games}}. Det skjer altså i høyst 1 av {{oneIn}} partier.',
    endsSoFar:
      'Ingen løkker, og ingenting står fast, på {{games}}, men det er for lite til å utelukke det.',
    never: '{{name}} kommer aldri i bruk: ikke én gang på {{games}} der det var mulig.',
    moreNever_one: '{{count}} til kommer aldri i bruk.',
    moreNever_other: '{{count}} til kommer aldri i bruk.',
    unseen:
      'Ennå ikke sett i bruk: {{names, list}}. Det kan være tilfeldig, og rundt {{needed}} ville gi svar.',
  },
  fair: {
    order: {
      uneven:
        'Rekkefølgen betyr noe. {{name}} vinner {{rate}} av partiene, der {{even}} ville vært jevnt.',
      even: 'Rekkefølgen er rettferdig: Alle ligger innenfor {{points}} prosentpoeng fra en jevn andel.',
      unsure:
        'Rekkefølgen viser ingen virkning ennå. Det trengs rundt {{needed}} for å finne en på {{points}} prosentpoeng.',
    },
    characters: {
      even: 'Figurene er i balanse: Alle ligger innenfor {{points}} prosentpoeng fra en jevn andel.',
      unsure:
        'Ingen figur er tydelig for sterk eller for svak. Det trengs rundt {{needed}} for å finne en som avviker med {{points}} prosentpoeng.',
    },
    strong: '{{name}} er for sterk: Laget vinner {{rate}} av partiene.',
    weak: '{{name}} er for svak: Laget vinner {{rate}} av partiene.',
    moreUneven: 'Også mer enn {{points}} prosentpoeng fra jevnt: {{names, list}}.',
    dragged:
      'Partiene mot {{name}} kan være hele grunnen til at disse avviker: {{names, list}}. Juster {{name}} først.',
    unplayed: 'Ikke med i noe fullført parti, og derfor ikke målt: {{names, list}}.',
    adds: '{{name}} øker lagets sjanser med {{points}} prosentpoeng, sammenlignet med en blank figur.',
    costs:
      '{{name}} senker lagets sjanser med {{points}} prosentpoeng: En blank figur gjør det bedre.',
    noWorth: 'Ingen figur kan skilles fra en blank ennå. Det krever flere partier.',
    pair: '{{first}} og {{second}} vinner sammen {{rate}} av partiene, der styrken deres hver for seg tilsier {{expected}}.',
    matchup:
      '{{first}} vinner {{rate}} av partiene mot {{second}}, der styrken deres hver for seg tilsier {{expected}}.',
  },
  fun: {
    length: 'Et typisk parti tar {{median}}, og ni av ti er over innen {{ninetieth}}.',
    finishedLength:
      'Av partiene som blir ferdige, tar et typisk {{median}}, og ni av ti er over innen {{ninetieth}}.',
    questions:
      'Hver {{turn}} stiller {{questions}} spørsmål, og {{choices}} av dem har mer enn ett svar.',
    choices: 'Hver {{turn}} stiller {{questions}} spørsmål, alle med mer enn ett svar.',
    lead: 'Ledelsen skifter {{changes}} ganger per parti, og {{rate}} av vinnerne lå bak halvveis.',
  },
  change: {
    same: 'De to utgavene er samme spill, og ingenting skiller dem.',
    nothing:
      'Ingen av {{count}} tall avviker mer enn tilfeldighetene kan forklare på {{games}}. Fire ganger så mange partier ville vist en halvparten så stor endring.',
    tooFew: 'Det er for få partier til å sammenligne utgavene.',
    balance: {
      better: 'Balansen er bedre. {{figures}}',
      worse: 'Balansen er dårligere. {{figures}}',
      unsure: 'Balansen er ikke tydelig bedre eller dårligere. {{figures}}',
      figures:
        'Det typiske avviket fra en jevn seiersandel gikk fra {{before}} til {{after}} ({{difference}}).',
    },
    added: 'Verre. {{name}} er ny, og laget vinner {{rate}} av partiene.',
    moved: '{{name}}: fra {{before}} til {{after}} ({{difference}}).',
    better: 'Bedre. {{name}}: fra {{before}} til {{after}} ({{difference}}).',
    worse: 'Verre. {{name}}: fra {{before}} til {{after}} ({{difference}}).',
    more_one: '{{count}} tall til har endret seg.',
    more_other: '{{count}} tall til har endret seg.',
    winRate: 'Seiersandel ({{name}})',
    acting: 'Partier der {{name}} kommer i bruk',
  },
  measures: {
    balance: 'Typisk avvik fra jevn seiersandel, i prosentpoeng',
    loops: 'Partier med løkke',
    stalls: 'Partier som står fast',
    turns: 'Gjennomsnittlig lengde',
    median: 'Median lengde',
    ninetieth: 'Lengden 90 % holder seg innenfor',
    questions: 'Spørsmål per $t(lab.turn)',
    choices: 'Reelle valg per $t(lab.turn)',
    leadChanges: 'Lederskifter per parti',
    comebacks: 'Snudd etter halvveis',
  },
  endings: { title: 'Løkker og stillstand' },
  order: {
    title: 'Rekkefølge',
    about:
      'Hvor ofte hver side vinner. Det fargede feltet er innenfor {{points}} prosentpoeng fra jevne {{even}}.',
  },
  lineUps: {
    title: 'Robotene',
    about: 'Hvor ofte hver sides roboter vinner. De flytter rundt bordet fra parti til parti.',
  },
  winRates: {
    title: 'Hver figurs seiersandel',
    about:
      'Hvor ofte laget vinner. Det fargede feltet er innenfor {{points}} prosentpoeng fra jevne {{even}}, og en fylt prikk avviker mer enn tilfeldighetene kan forklare.',
  },
  worths: {
    title: 'Verdi mot en blank figur',
    about:
      'Prosentpoengene en figur gir laget sitt når motstanderne har en uten evner på samme plass. Hver oppstilling spilles om igjen med samme terninger og byttede plasser: {{games}} utenom de andre.',
  },
  pairs: {
    title: 'Par',
    about:
      'Lagkamerater som gjør det bedre (oransje) eller dårligere (blått) enn styrken deres tilsier. Bare ruter med fortegn er mer enn tilfeldigheter.',
    name: '{{first}} med {{second}}',
  },
  matchups: {
    title: 'Oppgjør',
    about:
      'Der radens lag gjør det bedre (oransje) eller dårligere (blått) mot kolonnens enn styrken deres tilsier. Bare ruter med fortegn er mer enn tilfeldigheter.',
    name: '{{first}} mot {{second}}',
  },
  lengths: {
    title: 'Hvor lenge et parti varer',
    about: 'Andelen fullførte partier av hver lengde.',
    median: 'Median',
  },
  leaders: {
    title: 'Vinner den som leder?',
    about:
      'Hvor ofte den som leder, også vinner. Jo lenger kurven holder seg nær den stiplede linjen, desto lenger er partiet åpent.',
    axis: 'Hvor langt ut i partiet',
    name: 'Lederen ved {{percent}} % vinner',
  },
  landings: { most: '{{most}} per parti' },
  changes: {
    details: 'Hvor ofte ting kommer i bruk',
    edits: { title: 'Det denne utgaven endrer', about: 'Sammenlignet med: {{other}}.' },
    game: {
      title: 'Spillet som helhet',
      about:
        'Begge utgavene spilte med samme frø. Andeler endres i prosentpoeng, og en farget endring er mer enn tilfeldigheter.',
    },
    winRates: {
      title: 'Seiersandeler',
      about: 'Endringen i prosentpoeng. En fylt prikk er mer enn tilfeldigheter.',
    },
  },
  table: {
    show: 'Tallene',
    showFurthest: 'De som avviker mest fra forventningen',
    showExtremes: 'Flest og færrest',
    character: 'Figur',
    games: 'Partier',
    winRate: 'Seiersandel',
    worth: 'Prosentpoeng',
    expected: 'Forventet',
    place: 'Sted',
    aGame: 'Ganger per parti',
    measure: 'Mål',
    before: 'Før',
    after: 'Nå',
    difference: 'Endring',
  },
  method: {
    title: 'Slik leser du dette',
    bots: 'Det er roboter som har spilt disse partiene. Folk spiller annerledes, så ta et funn som noe å se etter ved ditt eget bord.',
    intervals:
      'Et spenn i parentes, en ± og streken gjennom en prikk er 95 %-intervaller. Seiersandeler og lengder ser bort fra partier som sto fast.',
    chance:
      'Rapporten gjør {{count, number}} sammenligninger, og noen vil se rare ut av ren slump. Den peker bare på det som skiller seg ut blant dem alle (Holms metode), så høyst 1 av {{oneIn}} rapporter slår falsk alarm.',
    never:
      'Noe sies aldri å komme i bruk bare når partiene viser at det skjer i færre enn 1 av {{oneIn}} partier.',
    records:
      'Et lagret spill er ett parti, trekk for trekk. Åpne det på Parlours side for repriser, eller med «parlour replay».',
  },
};
