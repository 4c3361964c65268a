export default {
  hint: '提示',
  ask: '请教练给个提示',
  notNow: '轮到你做选择时才有提示',
  thinking: '教练正在思考…',
  retry: '再试一次',
  lead: '{{move}}：',
  mix: '最好的打法是轮换着来，以下哪一种都可以。',
  share: '{{percent, number}}%',
  others_other: '其他 {{count}} 种',
  setting: {
    title: '提示',
    off: '关闭',
    on: '允许',
    aboutOff: '真人对局时，谁都不能问教练。',
    aboutOn: '人人都可以问教练。结果会写明谁用了几次。',
  },
};
