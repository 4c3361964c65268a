export default {
  print: {
    needs: 'Én vanlig terning.',
    tokens: 'En brikke for hver figur, lagmerker og brikker for Dobbel og Kløne.',
    setUp: {
      teams:
        'Del dere i like store lag, og sitt slik at lagene veksler. Trekk lodd om første plass.',
      characters:
        'Sorter figurene etter rolle, og legg bort morofigurene hvis dere ikke vil ha dem med. Hver spiller trekker en med sin rolle, eller velger i plassrekkefølge, og legger den åpent med et lagmerke på.',
      pieces: 'Sett figurenes brikker på startplaten, som regnes som felt 1.',
      deck: 'Stokk kortene, og del ut {{hand}} til hver. Første plass begynner.',
      tokens:
        'En Dobbel eller Kløne ligger foran spilleren til den er brukt. Når en evne gir en, tar du en brikke.',
    },
    play: 'Slik spiller dere',
    rulings: 'Husregler for evnene',
    abilityOf: '{{title}} ({{names, list}}): ',
  },
};
