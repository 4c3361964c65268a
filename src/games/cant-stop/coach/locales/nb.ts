export default {
  coach: {
    alone:
      'Alene er sjansen et grovt anslag på om du bruker færre turer enn eksperten ville gjort.',
    untrained: 'Veilederen er ikke opplært på denne utgaven, så sjansene er bare en pekepinn.',
    bothCaveats: '{{alone}} {{untrained}}',
    climbTwice: 'Klatre to ganger i {{first}}',
    roll: {
      free: 'ingen kast kan gi fall',
      little: '{{safe, number}} % trygt, og lite å tape',
      threat: '{{safe, number}} % trygt, og {{name}} er for nær seier til at du kan vente',
      nearTop: '{{safe, number}} % trygt, og kolonne {{column}} er ett steg fra toppen',
      odds_one: '{{safe, number}} % trygt, godt nok til å risikere {{count}} felt',
      odds_other: '{{safe, number}} % trygt, godt nok til å risikere {{count}} felt',
      bold_one: 'bare {{safe, number}} % trygt, men å sikre {{count}} felt gir deg mindre',
      bold_other: 'bare {{safe, number}} % trygt, men å sikre {{count}} felt gir deg mindre',
    },
    stop: {
      wins: 'det vinner spillet',
      claims_one:
        'det tar kolonne {{columns, list}}, som {{risk, number}} % av kastene ville mistet',
      claims_other:
        'det tar kolonnene {{columns, list}}, som {{risk, number}} % av kastene ville mistet',
      risk_one:
        '{{risk, number}} % av kastene gir fall, for mange selv med {{count}} felt på spill',
      risk_other: '{{risk, number}} % av kastene gir fall, for mange med {{count}} felt på spill',
    },
    climb: {
      wins: 'da vinner du ved å stoppe',
      close: 'det er jevnt, og det nest beste er nesten like godt',
      summit: 'du når toppen av kolonne {{column}}',
      spare_one: 'du har fortsatt en ledig klatrer',
      spare_other: 'du har fortsatt {{count}} ledige klatrere',
      safer: 'neste kast er {{safe, number}} % trygt, i stedet for {{otherSafe, number}} %',
      nearer: 'du kommer nærmest en topp, på {{space}} av {{top}} i kolonne {{column}}',
      further: 'du klatrer mest, målt mot kolonnenes lengde',
      later: 'du står bedre til kastene som kommer',
    },
  },
};
