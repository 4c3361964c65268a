export default {
  coach: {
    move: {
      visit: '洗劫{{places, list}}',
      patrol: '巡邏{{places, list}}',
      talk: '告密',
      silent: '保持沉默',
      bribe: '花 ${{bribe}} 行賄',
      deliver: '交出{{items, list}}',
      keep: '留著贓物',
    },
    what: {
      crate: '貨箱',
      art: '名畫',
      jewel: '珠寶',
      gin: '琴酒',
      cash: '這 ${{cash}} ',
      haul: '這趟的收穫',
      trade: '接著再交易一次就',
    },
    gain: {
      wins: '{{what}}能湊齊致勝的要求',
      completes: '{{what}}能湊齊 {{points}} 分的要求',
      nears: '{{what}}讓你更接近 {{points}} 分的要求',
      cash: '那裡有 ${{cash}}',
      stock: '{{what}}也許能用於之後的要求',
    },
    visit: {
      safe: '有 {{percent, number}}% 的機會避開警察，而且{{gain}}',
      risky: '有 {{percent, number}}% 的風險撞上警察，但{{gain}}',
      nothingToLose: '你沒有贓物可輸，而且{{gain}}',
    },
    patrol: {
      threat: '{{name}} {{at}}得手就可能獲勝',
      loot_other: '有 {{percent, number}}% 的機會撞見帶著 {{count}} 件贓物的 {{name}}',
      spoil: '不會有贓物送上門，但有 {{percent, number}}% 的機會撞見黑幫',
    },
    talk: {
      alone: '有 {{percent, number}}% 的機會只有你告密，獨自得手',
      anyway: '別人有 {{percent, number}}% 的可能告密，那時沉默也救不了你',
    },
    silent: {
      bribers: '其他人有 {{percent, number}}% 的可能都行賄，那時只有沉默才能得手',
      shared: '有 {{percent, number}}% 的機會沒人告密，你能得手，警察也沒收不到東西',
      anyway: '別人有 {{percent, number}}% 的可能告密，反咬一口只會便宜警察',
    },
    bribe: {
      saves: '別人有 {{percent, number}}% 的可能告密，那時只有行賄保得住贓物',
      escapes: '別人有 {{percent, number}}% 的可能告密，你行賄就少一個人替他頂罪',
    },
    toSell: '可以馬上賣掉，換得 ${{cash}}',
    safeCash: '贓物會被沒收，現金不會',
    ready: '你已經湊齊 {{points}} 分的要求',
    noBargain: '這裡的交易對你都不划算',
    deliver: {
      wins: '交貨就獲勝',
      first: '你不交，{{name}} 就可能拿走這 {{points}} 分',
      safe: '贓物會被沒收，到手的 {{points}} 分不會',
    },
    keep: {
      bigger: '你快湊齊 {{points}} 分的要求了',
      later: '留給之後的要求，比現在拿 {{points}} 分更划算',
    },
  },
};
