export default {
  editionTitle: { original: '原版', named: '自定义版本：{{name}}', unnamed: '自定义版本' },
};
