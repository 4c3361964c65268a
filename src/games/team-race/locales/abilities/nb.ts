// `ask` and `askNext` are an ability's first and second question. `house` is our ruling on it.
export default {
  'core-1a': {
    title: 'Klisterføtter',
    text: 'Lengden på en pil bakover deles på {{divisor}}, avrundet til din fordel.',
  },
  'core-1b': {
    title: 'Trippel',
    text: 'Du kan ta en Dobbel som {{forwardRolls}} framover, med et kast bakover mellom hvert.',
    ask: 'Ta Dobbel som {{forwardRolls}} framover?',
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
    ask: 'Kaste igjen for et ekstra flytt?',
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
    text_still: 'På slutten av turen din kan du gi et kort til en annen spiller.',
    ask: 'Gi bort et kort og flytte {{self}}?',
    ask_still: 'Gi bort et kort?',
    house: 'Originalen sier hvem som helst, som vi leser som alle andre.',
  },
  'core-5a': {
    title: 'Dragsug',
    text: 'Starter du turen med en annen spiller på raden din, flytter du {{self}} uten å utløse.',
  },
  'core-5b': {
    title: 'Bakspark',
    text: 'Når du kaster {{faces, list(type: disjunction)}}, kan du flytte en spiller {{choices, list(type: disjunction)}} og så deg selv {{self}}.',
    ask: 'Flytte noen {{choices, list(type: disjunction)}}, og deg selv {{self}}?',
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
    text: 'Handling, med minst {{hand}} kort: Legg bort alle og gå {{back}} tilbake, hvis det er så mange. Spillet fortsetter fra en annen spiller du velger, som får en Dobbel.',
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
    house: 'Begge er terningflytt, ikke rettede flytt. Ditt kommer først, og en andel kan være 0.',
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
    ask: 'Du fikk {{face}}. Bli stående, og flytte en på raden din {{onFace}}?',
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
};
