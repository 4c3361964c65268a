export default {
  print: {
    needs: 'Fire vanlige terninger.',
    tokens: 'Elleve leirer og fem flagg i hver av fire farger, og tre klatrere.',
    setUp: {
      pieces: 'Hver spiller tar leirene og flaggene i én farge. Fjellet er tomt fra start.',
      first: 'Trekk lodd om hvem som begynner. Så går terningene og de tre klatrerne mot venstre.',
    },
    turn: 'En tur',
    variant: '{{name}}: ',
    variants: 'Andre måter å spille på',
  },
};
