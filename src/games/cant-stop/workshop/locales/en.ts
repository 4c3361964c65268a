export default {
  parts: { mountain: 'Mountain' },
  ropes: {
    help: 'Pull a rope up or down.',
    title: 'Column {{column}}',
    spaces: 'Spaces to the top',
    mirror: 'Mirror',
  },
};
