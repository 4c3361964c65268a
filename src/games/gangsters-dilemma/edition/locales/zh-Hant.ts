export default {
  differences: {
    winningScore_other: '獲勝需要{{count}}分，而不是{{was}}分。',
    bribe: '行賄要付${{count}}，而不是${{was}}。',
    buy: '在市場買一件貨物要${{count}}，而不是${{was}}。',
    sell: '在市場賣一件貨物可得${{count}}，而不是${{was}}。',
    plus: '{{some}} + {{more}}',
    demand_other: '{{cost}}（{{count}}分）',
    worth_other: '這些要求值{{count}}分，而不是{{was}}分：{{things, list}}。',
    recast: '老大要求{{now}}，而不是{{was}}。',
    added: '老大還會要求{{things, list}}。',
    dropped: '老大不再要求{{things, list}}。',
  },
};
