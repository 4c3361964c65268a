export default {
  differences: {
    winningScore_other: '获胜需要{{count}}分，而不是{{was}}分。',
    bribe: '行贿要付${{count}}，而不是${{was}}。',
    buy: '在市场买一件货物要${{count}}，而不是${{was}}。',
    sell: '在市场卖一件货物可得${{count}}，而不是${{was}}。',
    plus: '{{some}} + {{more}}',
    demand_other: '{{cost}}（{{count}}分）',
    worth_other: '这些要求值{{count}}分，而不是{{was}}分：{{things, list}}。',
    recast: '老大要求{{now}}，而不是{{was}}。',
    added: '老大还会要求{{things, list}}。',
    dropped: '老大不再要求{{things, list}}。',
  },
};
