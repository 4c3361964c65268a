export default {
  coach: {
    caveat:
      'Disse sjansene er omtrentlige. De bygger på en gjetning om alles hemmelige valg, og andre gjetninger kan være like gode.',
    untrained: 'Veilederen er ikke opplært på denne utgaven, så sjansene er bare en pekepinn.',
    noHope: 'spillet ser tapt ut uansett hva du gjør',
    move: {
      visit: 'Plyndre {{places, list}}',
      patrol: 'Patruljer {{places, list}}',
      talk: 'Snakk',
      silent: 'Hold tett',
      bribe: 'Bestikk med ${{bribe}}',
      deliver: 'Lever {{items, list}}',
      keep: 'Behold godset',
    },
    what: {
      crate: 'en kasse',
      art: 'kunst',
      jewel: 'en juvel',
      gin: 'gin',
      cash: '${{cash}} til',
      haul: 'byttet',
      trade: 'én handel etterpå',
    },
    gain: {
      wins: '{{what}} oppfyller et krav som gir seier',
      completes: '{{what}} oppfyller et krav til {{points}} poeng',
      nears: '{{what}} hjelper mot et krav til {{points}} poeng',
      cash: 'det ligger ${{cash}} der',
      stock: '{{what}} kan passe til et senere krav',
    },
    visit: {
      company: '{{percent, number}} % sjanse for selskap der, og da må politiet avhøre dere først',
      bribe: '{{percent, number}} % sjanse for selskap der, og da kan en bestikkelse redde godset',
      safe: '{{percent, number}} % fritt for politi, og {{gain}}',
      risky: '{{percent, number}} % fare for politi, men {{gain}}',
      nothingToLose: 'du har ikke noe gods å miste, og {{gain}}',
    },
    patrol: {
      threat: '{{name}} kan vinne spillet {{at}}',
      loot_one: '{{percent, number}} % sjanse for å møte {{name}}, som har {{count}} vare',
      loot_other: '{{percent, number}} % sjanse for å møte {{name}}, som har {{count}} varer',
      spoil:
        'ikke noe gods er på vei dit, men du møter en gangster i {{percent, number}} % av tilfellene',
    },
    talk: {
      alone: '{{percent, number}} % sjanse for at bare du snakker, og plyndrer alene',
      anyway: '{{percent, number}} % fare for at en annen snakker, og tier du, kan tysteren gå fri',
    },
    silent: {
      bribers:
        '{{percent, number}} % sjanse for at resten bestikker, og da plyndrer bare den som tier',
      shared:
        '{{percent, number}} % sjanse for at ingen snakker, så du plyndrer og ingen blir tatt',
      anyway:
        '{{percent, number}} % fare for at en annen snakker, og å tyste tilbake hjelper bare politiet',
    },
    bribe: {
      saves: '{{percent, number}} % fare for at en annen snakker, og da redder bare penger godset',
      escapes:
        '{{percent, number}} % fare for at en annen snakker, og da blir det én mindre å skylde på',
    },
    toSell: 'du kan selge varen straks for ${{cash}}',
    safeCash: 'penger kan ikke beslaglegges, men det kan gods',
    ready: 'du har allerede nok til et krav til {{points}} poeng',
    noBargain: 'ingen handel her er verdt prisen for deg',
    deliver: {
      wins: 'da vinner du spillet',
      first_one: 'ellers kan {{name}} ta {{points}} poeng',
      first: 'ellers kan {{name}} ta disse {{points}} poengene',
      safe_one: '{{points}} poeng kan ikke beslaglegges, men det kan gods',
      safe: '{{points}} poeng kan ikke beslaglegges, men det kan gods',
    },
    keep: {
      threat: 'et nytt krav kan gi {{name}} seieren',
      bigger: 'du er nær et krav til {{points}} poeng',
      later_one: 'det er verdt mer til senere krav enn {{points}} poeng nå',
      later: 'det er verdt mer til senere krav enn {{points}} poeng nå',
    },
  },
};
