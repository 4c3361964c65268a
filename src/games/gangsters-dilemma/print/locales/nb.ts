export default {
  print: {
    needs:
      'Ingen terninger. Går dere tomme for varer eller penger, kan dere bruke hva som helst i stedet.',
    tokens: 'Varer, penger, skilt til stengte steder og en poengbrikke til hver spiller.',
    setUp: {
      players:
        'Hver spiller tar de ni kortene i én farge, ${{PLAYER_STARTING_CASH}} og én gin, og setter gangsteren sin på 0 på poengbanen.',
      city: 'Legg ${{LOCATION_STARTING_CASH}} på hvert sted. Resten av varene og pengene er forrådet.',
      demands:
        'Stokk kravene, og legg {{FACE_UP_DEMANDS}} åpent ved siden av sjefen. Trekk lodd om hvem som er politi først og tar politikortet.',
      compact:
        'Vil dere spille med fem steder, dekker dere sted 5 med kortet som viser alle fire varene, og utelater sted 6.',
    },
    round: 'En runde',
    secrets:
      'Du velger sted eller svar ved å legge kortet med bildet ned. Snu kortene samtidig når alle har valgt, og ta dem tilbake etter runden.',
    takings: 'Får ${{cash}} hver runde',
    trade: 'Én handel: kjøp for ${{buy}} eller selg for ${{sell}}',
    answers: {
      talk: 'Du plyndrer hvis noen tier og ingen andre snakker. Ellers blir du tatt.',
      silent: 'Du plyndrer hvis ingen snakker. Ellers blir du tatt.',
      bribe:
        'Betal politiet ${{bribe}}, hvis du har det. Du beholder tyvegodset og får ikke noe nytt.',
    },
    cop: {
      title: 'Politiet',
      text: 'Legg to stedskort, og patruljer begge stedene. Send dette kortet til venstre etter runden.',
    },
    ours: {
      title: 'Varer og krav',
      text: 'Brettet og kortene viser hvilke varer hvert sted har, og hva hvert krav ber om.',
    },
  },
};
