export default {
  open: 'Print',
  title: 'Print and play',
  about: 'The board, the pieces and the rules in one PDF, to cut out and play at a real table.',
  language: 'Language',
  paper: { title: 'Paper', a4: 'A4', letter: 'Letter' },
  backs: { title: 'Card backs', without: 'No', with: 'Yes' },
  ink: { title: 'Ink', full: 'Full colour', save: 'Save ink' },
  download: 'Download the PDF',
  making: 'Making the PDF…',
  actualSize: 'Print it at actual size (100%), not fitted to the page.',
  done: 'The PDF is in your downloads. Print it at actual size (100%).',
  problems: {
    offline:
      'The server makes the PDF, and it can’t be reached. Check the connection and try again.',
    'printer-busy': 'The server is busy with other PDFs. Try again in a few seconds.',
    'too-fast': 'That was many PDFs at once. Try again in a minute.',
    'bad-edition': 'This edition has a mistake in it, so it can’t be printed.',
    unknown: 'The PDF could not be made. Try again.',
  },
};
