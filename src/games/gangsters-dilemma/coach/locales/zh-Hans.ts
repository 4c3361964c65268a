export default {
  coach: {
    move: {
      visit: '洗劫{{places, list}}',
      patrol: '巡逻{{places, list}}',
      talk: '告密',
      silent: '保持沉默',
      bribe: '花 ${{bribe}} 行贿',
      deliver: '交出{{items, list}}',
      keep: '留着赃物',
    },
    what: {
      crate: '货箱',
      art: '名画',
      jewel: '珠宝',
      gin: '金酒',
      cash: '这 ${{cash}} ',
      haul: '这趟的收获',
      trade: '接着再交易一次就',
    },
    gain: {
      wins: '{{what}}能凑齐制胜的要求',
      completes: '{{what}}能凑齐 {{points}} 分的要求',
      nears: '{{what}}让你更接近 {{points}} 分的要求',
      cash: '那里有 ${{cash}}',
      stock: '{{what}}也许能用于之后的要求',
    },
    visit: {
      safe: '有 {{percent, number}}% 的机会避开警察，而且{{gain}}',
      risky: '有 {{percent, number}}% 的风险撞上警察，但{{gain}}',
      nothingToLose: '你没有赃物可输，而且{{gain}}',
    },
    patrol: {
      threat: '{{name}} {{at}}得手就可能获胜',
      loot_other: '有 {{percent, number}}% 的机会撞见带着 {{count}} 件赃物的 {{name}}',
      spoil: '不会有赃物送上门，但有 {{percent, number}}% 的机会撞见黑帮',
    },
    talk: {
      alone: '有 {{percent, number}}% 的机会只有你告密，独自得手',
      anyway: '别人有 {{percent, number}}% 的可能告密，那时沉默也救不了你',
    },
    silent: {
      bribers: '其他人有 {{percent, number}}% 的可能都行贿，那时只有沉默才能得手',
      shared: '有 {{percent, number}}% 的机会没人告密，你能得手，警察也没收不到东西',
      anyway: '别人有 {{percent, number}}% 的可能告密，反咬一口只会便宜警察',
    },
    bribe: {
      saves: '别人有 {{percent, number}}% 的可能告密，那时只有行贿保得住赃物',
      escapes: '别人有 {{percent, number}}% 的可能告密，你行贿就少一个人替他顶罪',
    },
    toSell: '可以马上卖掉，换得 ${{cash}}',
    safeCash: '赃物会被没收，现金不会',
    ready: '你已经凑齐 {{points}} 分的要求',
    noBargain: '这里的交易对你都不划算',
    deliver: {
      wins: '交货就获胜',
      first: '你不交，{{name}} 就可能拿走这 {{points}} 分',
      safe: '赃物会被没收，到手的 {{points}} 分不会',
    },
    keep: {
      bigger: '你快凑齐 {{points}} 分的要求了',
      later: '留给之后的要求，比现在拿 {{points}} 分更划算',
    },
  },
};
